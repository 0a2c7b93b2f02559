"""Round-trip tests: cases are formatted and parsed again, in every edition."""

from random import Random

import pytest

from solver import catalog
from solver.errors import CaseError, InputError
from solver.snakes.board import ONE_JUMP_RULES, Board
from solver.snakes.judges.constraints import create_empty_board
from tests.solver.samples import EDITIONS, NOTATIONS, SNAKES, TREASURE, parse_valid_cases
from tests.solver.treasure.oracle import generate_coarse_pyramids


def generate_boards(edition):
    random = Random(edition.title)
    while True:
        empty_board = create_empty_board(edition, random.randint(2, 12))
        shuffled_squares = random.sample(range(1, empty_board.top + 1), empty_board.top)
        index_pairs = [sorted(random.sample(range(empty_board.top), 2)) for _ in range(random.randrange(9))]
        yield empty_board.with_jumps(
            [(shuffled_squares[first], shuffled_squares[second]) for first, second in index_pairs]
        )


def generate_batches(title):
    problem, edition = NOTATIONS[title]
    cases = generate_boards(edition) if problem is SNAKES else generate_coarse_pyramids(8, 200, range(6))
    return [[next(cases) for _ in range(size)] for size in [1, 1, 2, 3] * 20]


@pytest.mark.parametrize("title", NOTATIONS)
def test_formatted_cases_are_detected_and_round_trip(title):
    problem, edition = NOTATIONS[title]
    for cases in generate_batches(title):
        text = edition.write_all(cases)
        assert parse_valid_cases(problem, text) == parse_valid_cases(problem, text, edition.name) == cases
        assert catalog.read(problem, text).edition is edition


@pytest.mark.parametrize("title", EDITIONS)
@pytest.mark.parametrize("is_format_given", [False, True])
def test_single_line_input_gives_same_answers_or_ambiguity_error(title, is_format_given):
    problem, edition = NOTATIONS[title]
    error_messages = []
    for cases in generate_batches(title):
        try:
            parsed_cases = parse_valid_cases(
                problem, " ".join(edition.write_all(cases).split()), edition.name if is_format_given else None
            )
        except InputError as error:
            error_messages.append(str(error))
        else:
            assert list(map(problem.compute_answer, parsed_cases)) == list(map(problem.compute_answer, cases))
    assert len(error_messages) < 5
    assert all("reads both" in message and title in message for message in error_messages)


@pytest.mark.parametrize("title", NOTATIONS)
def test_replace_case_preserves_surrounding_text(title):
    problem, edition = NOTATIONS[title]
    first, old_case, last = generate_batches(title)[3]
    text_with_placeholder = edition.notation.join_cases(
        [edition.notation.write(first), "@", edition.notation.write(last)]
    )
    template = f"\ufeffSample Input\n{text_with_placeholder}\nSample Output\n7\n".replace("\n", "\xa0\r\n")
    text = template.replace("@", edition.notation.write(old_case).rstrip())
    for [new_case] in generate_batches(title)[::4]:
        replaced = catalog.read(problem, text).replace_case(text, 1, new_case)
        prefix, suffix = template.split("@")
        assert replaced.startswith(prefix)
        assert replaced.endswith(suffix)
        assert parse_valid_cases(problem, replaced) == [first, new_case, last]


def test_replace_case_in_text_with_decimal_commas():
    text = "0\n1,5 2,5\n0\n3,5 4,5\n"
    reading = catalog.read(TREASURE, text)
    replaced = reading.replace_case(text, 1, reading.cases[0])
    assert replaced == "0\n1,5 2,5\n0\n1.5 2.5\n"
    assert parse_valid_cases(TREASURE, replaced) == [reading.cases[0]] * 2


@pytest.mark.parametrize("name", ["leetcode", "hackerrank", "baekjoon", "gfg", "interviewbit"])
def test_format_rejects_unrepresentable_board(name):
    with pytest.raises(CaseError, match="holds only"):
        SNAKES.edition(name).notation.write(Board(3, 7, [], ONE_JUMP_RULES))
