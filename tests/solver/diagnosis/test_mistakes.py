"""Each mistake variant gives the same answers as an independent wrong solver, on random cases too."""

import sys
from fractions import Fraction
from functools import cache
from random import Random
from zlib import crc32

import pytest

from solver import catalog
from solver.core.code_snippet import MAX_LINE_LENGTH
from solver.snakes.board import Board
from solver.snakes.mistakes import programs, reference
from solver.snakes.mistakes.variant_run import MistakeProgram
from solver.treasure.cases.generate import generate_uniform_pyramid
from solver.treasure.pyramid import Pyramid
from tests.solver.diagnosis.solver_table import OBSERVED_MISTAKE_SOLVERS, TEXTBOOK_MISTAKE_SOLVERS
from tests.solver.samples import EDITIONS, SNAKES, TREASURE, parse_valid_cases
from tests.solver.snakes.oracle import ALL_RULES, count_fewest_throws, generate_random_boards, has_loop
from tests.solver.treasure.oracle import generate_coarse_pyramids

SOLVERS = [
    (key, solver, title)
    for key, solver, titles in TEXTBOOK_MISTAKE_SOLVERS + OBSERVED_MISTAKE_SOLVERS
    for title in titles[:2]
    if title != "UVa"
]
CENTRE_ROOM_WALLS = [(30, 0, 31, 100), (70, 0, 70, 100), (0, 30, 100, 30), (0, 70, 100, 70)]


@cache
def generate_varied_cases(title):
    if title == "POJ":
        near_wall_cases = [Pyramid.of(CENTRE_ROOM_WALLS, (Fraction(tenths, 10), 50)) for tenths in (304, 306, 696)]
        shared_end_case = Pyramid.of([(50, 0, 100, 50), (100, 50, 0, 50), (0, 50, 50, 0)], (50, 80))
        corner_case = Pyramid.of([(99, 100, 100, 99)], (Fraction("99.8"), Fraction("99.8")))
        random_cases = [generate_uniform_pyramid(count % 15, Random(count)) for count in range(45)]
        return [
            *generate_coarse_pyramids(4, 30, range(7)),
            *random_cases,
            *near_wall_cases,
            shared_end_case,
            corner_case,
        ]
    rules = ALL_RULES[title != "SPOJ"]
    all_boards = [
        *generate_random_boards(rules, 300 if title == "SPOJ" else 1500),
        Board(7, 7, [(2, 22), (20, 48), (25, 18)], rules),
    ]
    # LeetCode guarantees that no jump starts on the first or last square.
    return [board for board in all_boards if title == "SPOJ" or not {1, board.top} & set(board.jump_to)]


@pytest.mark.parametrize(("key", "solver", "title"), SOLVERS)
def test_some_variant_matches_wrong_solver_on_random_cases(key, solver, title):
    problem, edition = EDITIONS[title]
    [mistake] = [mistake for mistake in problem.stress_test_config.get_mistakes_for(edition) if mistake.key == key]
    # On a cycle of jumps, a program that chains them hangs or stops at an arbitrary square, so no variant can match it.
    cases = [case for case in generate_varied_cases(title) if key != "chained" or not has_loop(case)]
    cases += [mistake.counterexample(edition)] if key == "round-count" else []  # Random boards are winnable.
    solver_answers = [solver(case) for case in cases]
    assert solver_answers != list(map(problem.compute_answer, cases))
    answers_by_variant = [[variant(case).answer for case in cases] for variant in mistake.variants]
    assert solver_answers in [
        [-1 if answer is None else answer for answer in answers] for answers in answers_by_variant
    ]


@pytest.mark.parametrize(
    ("key", "title", "text", "expected", "actual"),
    [
        ("top-before-jump", "HackerRank", "1/1/3 100/1/79 8", 1, 17),
        ("overwrite", "HackerRank", "1/1/3 42/1/2 1", 11, 12),
        ("wrong-corner", "LeetCode", "[[1,-1,-1],[-1,-1,-1],[-1,-1,-1]]", 2, -1),
        ("shared-visited", "LeetCode", "[[4,2,-1],[3,4,1],[-1,-1,1]]", 2, -1),
    ],
)
def test_first_variant_reproduces_observed_wrong_answer(key, title, text, expected, actual):
    problem, edition = EDITIONS[title]
    [case] = parse_valid_cases(problem, text.replace("/", "\n"))
    [mistake] = [mistake for mistake in problem.stress_test_config.get_mistakes_for(edition) if mistake.key == key]
    assert (problem.compute_answer(case), mistake.variants[0](case).answer) == (expected, actual)


def test_unmodified_snippets_are_correct():
    for rules in ALL_RULES:
        for board in generate_random_boards(rules, 300):
            assert (
                MistakeProgram(reference.SEARCH_BODY)(board).answer
                == count_fewest_throws(board)
                == SNAKES.compute_answer(board)
            )
            for reader in reference.READ_PAIRS, reference.READ_GRID:
                assert reader.run_with_globals(reference.SnippetGlobals(board)) == dict(board.jumps)


@pytest.mark.parametrize("title", EDITIONS)
def test_each_mistake_has_small_counterexample_in_each_format(title):
    problem, edition = EDITIONS[title]
    for mistake in problem.stress_test_config.get_mistakes_for(edition):
        case = mistake.counterexample(edition)
        [parsed_case] = catalog.read(problem, edition.write_all([case]), edition.name).cases
        assert parsed_case == case
        assert len(problem.get_parts(case)) <= 6
        variant_run = mistake.variants[0](case)
        assert problem.stress_test_config.find_divergence(variant_run), mistake.key
        assert mistake.explains_limit_exceeded or variant_run.answer != problem.compute_answer(case), mistake.key


@pytest.mark.parametrize("problem", [SNAKES, TREASURE])
def test_every_snippet_has_few_faulty_lines_and_fits_panel(problem):
    for variant in (variant for mistake in problem.stress_test_config.mistakes for variant in mistake.keyed_variants):
        assert 1 <= len(variant.snippet.faulty_line_indexes) <= 3, variant.key
        assert len(variant.snippet.lines) <= (30 if problem is SNAKES else 65), variant.key
        assert [line for line in variant.snippet.lines if len(line) > MAX_LINE_LENGTH] == []


def test_divergence_sentence_states_cause():
    problem, edition = EDITIONS["LeetCode"]
    [mistake] = [
        mistake for mistake in problem.stress_test_config.get_mistakes_for(edition) if mistake.key == "shared-visited"
    ]
    assert problem.stress_test_config.find_divergence(
        mistake.keyed_variants[1].run_case(mistake.counterexample(edition))
    ).sentence == (
        "From 3, a 5 lands on 8 and its ladder leads to 19, but square 8 is already visited, so that throw is skipped."
    )


def test_late_marking_is_correct_or_exceeds_step_limit():
    for board in generate_random_boards(ALL_RULES[1], 100):
        assert programs.LATE_MARK(board).answer in (None, count_fewest_throws(board))
    assert programs.LATE_MARK(Board(2, 3)).answer == 1
    assert programs.LATE_MARK(Board(100, 100)).answer is None


def test_recursive_variant_handles_largest_board_and_restores_recursion_limit():
    recursion_limit = sys.getrecursionlimit()
    assert programs.DEPTH_FIRST[2](Board(100, 100)).answer == 10_000
    assert sys.getrecursionlimit() == recursion_limit


# A checksum of each variant's answers, as released with version 1 of the links. Never change these.
RELEASED_CHECKSUMS = {
    "optional": [2078624292, 3214700251, 43089793],
    "chained": [2172245942],
    "no-snakes": [2305540341, 2305540341, 462048960],
    "greedy": [3839314759, 3186438359],
    "zigzag": [2090526705],
    "depth-first": [2770639484, 397411097, 704878349],
    "table": [2305540341],
    "top-before-jump": [836383742],
    "overwrite": [4213865512],
    "wrong-corner": [2037966105],
    "shared-visited": [1146330421],
    "seen-end": [43089793],
    "free-edge-queue": [2082597317],
    "jump-costs": [2616126308],
    "five-snakes": [3269806102],
    "five-faces": [1505690553],
    "zigzag-from-top": [3328495111],
    "one-jump": [3418013373],
    "first-jump": [1660797609],
    "start-on-one": [3891416273],
    "touch-top": [2876227028],
    "outer-door": [3582468913],
    "slip-through": [3982621163],
    "touch-counts": [1538071838],
    "last-unit": [924857357],
    "whole-wall": [642792808, 1388980928],
    "tolerance": [470640590],
    "nearest-exit": [2935015645],
    "side-missed": [3822332557, 3137376481, 1553636886, 804376777],
    "one-end": [3052634362, 959459567],
    "wrong-room": [2247033295, 2458017837],
}


@pytest.mark.parametrize("key", RELEASED_CHECKSUMS)
def test_variant_answers_match_released_checksums(key):
    for title in "LeetCode", "SPOJ", "POJ":
        problem, edition = EDITIONS[title]
        if mistakes := [
            mistake for mistake in problem.stress_test_config.get_mistakes_for(edition) if mistake.key == key
        ]:
            break
    # On a cycle of jumps, the released answer of "chained" differed from that of its snippet, which may not terminate.
    cases = [case for case in generate_varied_cases(title) if key != "chained" or not has_loop(case)]
    answers = [[variant(case).answer for case in cases] for variant in mistakes[0].variants]
    assert [
        crc32(repr(variant_answers).encode()) for variant_answers in answers[: len(RELEASED_CHECKSUMS[key])]
    ] == RELEASED_CHECKSUMS[key]
