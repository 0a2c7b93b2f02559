"""Tests of case counts that are added, missing, repeated or wrong. A slash represents a line break."""

import pytest

from solver import catalog
from tests.solver.samples import SNAKES, TREASURE

BOARD, OTHER_BOARD = "1/2 90/1/50 3", "0/1/99 2"


@pytest.mark.parametrize(
    ("problem", "text", "key", "expected"),
    [
        (SNAKES, "2/10 10 0 0/5 5 0 1/3 24", "spoj", [17, 2]),
        (SNAKES, "1/10 10 0 0/2/5 5 0 0/1 1 0 0", "spoj", [17, 5, 1]),
        (SNAKES, f"{BOARD}/{OTHER_BOARD}", "hackerrank", [3, 17]),
        (SNAKES, OTHER_BOARD, "hackerrank", [17]),
        (SNAKES, "1/2 9/1/20 3", "hackerrank", [17]),
        (SNAKES, f"2/{BOARD}/{OTHER_BOARD}/1/{BOARD}", "hackerrank", [3, 17, 3]),
        (SNAKES, "1/1,1/2,90/50,3/1/1,1/2,96/50,3", "hackerrank-older", [3, 2]),
        (SNAKES, "2/1/3 28/2/2 9 25 4", "gfg-stdin", [2, 5]),
        (SNAKES, "3/-1 -1 -1/-1 -1 -1/-1 9 -1", "codingninjas", [1]),
        (SNAKES, "2/2/-1 -1/-1 3/3/-1 -1 -1/-1 -1 -1/-1 -1 -1", "codingninjas", [1, 2]),
        (SNAKES, "2/[[-1,-1],[-1,3]]/[[-1,-1],[-1,1]]", "leetcode", [1, 1]),
        (TREASURE, "1//0/50 50/2//0/5 5//1/0 50 100 50/5 5", "uva", [1, 1, 1]),
    ],
)
def test_unambiguous_case_counts_are_parsed(problem, text, key, expected):
    reading = catalog.read(problem, text.replace("/", "\n"))
    assert (reading.error, reading.edition.key, list(map(problem.compute_answer, reading.cases))) == (
        None,
        key,
        expected,
    )


@pytest.mark.parametrize(
    ("problem", "text", "key", "line", "cause"),
    [
        (SNAKES, "3/10 10 0 0/5 5 0 0", "spoj", 1, "line 1 announces 3 cases, but the text holds 2"),
        (SNAKES, "2/10 10 0 0", "spoj", 1, "line 1 announces 2 cases, but the text holds 1"),
        (SNAKES, "1/10 10 0 0/5 5 0 0", "spoj", 3, "line 1 announces 1 case, but another starts here"),
        (SNAKES, f"1/{BOARD}/{BOARD}", "hackerrank", 6, "line 1 announces 1 case, but another"),
        (SNAKES, f"1/{BOARD}/2/{BOARD}", "hackerrank", 6, "line 6 announces 2 cases, but the text holds 1"),
        (SNAKES, "3/2/3 28 4 9/2/2 9 25 4", "gfg-stdin", 1, "line 1 announces 3 cases"),
        (TREASURE, "1/0/50 50/0/5 5", "uva", 4, "line 1 announces 1 case, but another"),
        (TREASURE, "1/0/50 50/3/0/5 5", "uva", 4, "line 4 announces 3 cases"),
    ],
)
def test_wrong_case_count_is_reported(problem, text, key, line, cause):
    reading = catalog.read(problem, text.replace("/", "\n"))
    assert (reading.edition.key, reading.error.line) == (key, line)
    assert f"the count on {cause}" in reading.error.message
