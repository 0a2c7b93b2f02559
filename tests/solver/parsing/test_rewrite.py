"""Tests that after an edit, each comment is still on the line of its jump or wall."""

import re
from random import Random

import pytest

from solver import catalog
from tests.solver.parsing.test_round_trip import generate_batches
from tests.solver.samples import NOTATIONS, SNAKES, TREASURE, parse_valid_cases


def get_commented_lines(text):
    return {comment: numbers.strip() for numbers, comment in re.findall(r"(.*)(# note \w+)", text)}


@pytest.mark.parametrize("title", ["SPOJ", "HackerRank", "Baekjoon", "GeeksforGeeks' article", "POJ", "UVa"])
def test_adding_and_removing_parts_moves_no_comment(title):
    problem, edition = NOTATIONS[title]
    random = Random(title)
    for [case, *_] in generate_batches(title)[:40]:
        parts = list(problem.get_parts(case))
        # A formatter may omit a jump that is overridden by another from the same square.
        if len(parts) < 2 or len({part[0] for part in parts}) < len(parts):
            continue
        index = random.randrange(len(parts))
        reduced_case = problem.replace_parts(case, parts[:index] + parts[index + 1 :])
        for old_case, new_case in (case, reduced_case), (reduced_case, case):
            old_lines, new_lines = (edition.write_all([version]).splitlines() for version in (old_case, new_case))
            text = "".join(f"{line}  # note n{number}\n" if line else "\n" for number, line in enumerate(old_lines))
            edited = catalog.read(problem, text, edition.key).replace_case(text, 0, new_case)
            assert sorted(edition.write_all(parse_valid_cases(problem, edited, edition.key)).splitlines()) == sorted(
                new_lines
            )
            old_comments, new_comments = get_commented_lines(text), get_commented_lines(edited)
            assert len(new_comments) == len(old_comments) - (new_case is reduced_case), edited
            # Only the first line and the counts may have other numbers.
            changed_lines = [
                old_comments[comment] for comment in new_comments if old_comments[comment] != new_comments[comment]
            ]
            assert all(line == old_lines[0] or line.isdigit() for line in changed_lines), edited
            assert len(edited.splitlines()) == len(new_lines)


@pytest.mark.parametrize(
    ("text", "jumps", "expected"),
    [
        (
            "jumps = {  # all\n  16: 6,  # a\n  # long\n  47: 26,  # b\n  4: 25,  # c\n}",
            [(47, 26), (4, 25)],
            "jumps = {  # all\n  # long\n  47: 26,  # b\n  4: 25,  # c\n}",
        ),
        ("jumps = {\n  16: 6,  # a\n}", [(16, 6), (4, 25)], "jumps = {\n  16: 6,  # a\n  4: 25,\n}"),
        (
            "snakes.put(16, 6); // a\nsnakes.put(47, 26); // b\nladders.put(4, 25); // c\n",
            [(47, 26), (4, 25), (9, 31)],
            "snakes.put(47, 26); // b\nladders.put(4, 25); // c\nladders[9] = 31;\n",
        ),
        ("Ladders: 4→25 # a\nSnakes: 33→11 # b", [(4, 25), (9, 31)], "Ladders: 4→25, 9→31 # a\nSnakes: none # b"),
        ("10 10 0 2\n2 16 (short)\n9 38 (long)", [(9, 38)], "10 10 0 1\n9 38 (long)"),
    ],
)
def test_edit_keeps_comments_with_their_jumps(text, jumps, expected):
    reading = catalog.read(SNAKES, text)
    assert reading.replace_case(text, 0, reading.cases[0].with_jumps(jumps)) == expected


def test_edit_keeps_brackets_of_treasure():
    text = "1\n(0, 10) (100, 10)\n(50, 50)\n"
    reading = catalog.read(TREASURE, text)
    assert reading.replace_case(text, 0, TREASURE.replace_parts(reading.cases[0], [])) == "0\n(50, 50)\n"
