"""Tests of the expected number of throws with a fair die."""

from fractions import Fraction
from math import inf

import pytest

from solver.errors import InputError, LimitError
from solver.snakes.board import Board
from solver.snakes.expected import check_fair_die_limits, expectation, format_expected_throws
from tests.solver.samples import MILTON_BRADLEY, SNAKES, SPOJ, build_snake_heavy_board, parse_valid_cases
from tests.solver.snakes.oracle import ALL_RULES, find_reachable_squares, generate_random_boards, solve_chain


def compute_exact_throws(board):
    start = board.rules.start
    return solve_chain(board, find_reachable_squares(board, start) - {board.top}, 1, lambda _: 0)[start]


def test_expectation_matches_spoj_sample():
    assert format_expected_throws(expectation(parse_valid_cases(SNAKES, SPOJ)[2]).throws) == "30.198"


def test_expectation_matches_published_milton_bradley_value():
    assert expectation(MILTON_BRADLEY).throws == pytest.approx(39.2251223082, abs=1e-10)


@pytest.mark.parametrize("rules", ALL_RULES)
def test_expectation_matches_exact_fractions_on_every_square(rules):
    start_probabilities = set()
    for board in generate_random_boards(rules, 300, max_columns=8):
        actual, top = expectation(board), board.top
        reached = find_reachable_squares(board, rules.start)
        trapped = {square for square in reached if top not in find_reachable_squares(board, square)}
        safe_squares = {square for square in reached if not trapped & find_reachable_squares(board, square)}
        win_probabilities = solve_chain(board, reached - trapped - {top}, 0, lambda end, top=top: end == top) | {top: 1}
        throws = solve_chain(board, safe_squares - {top}, 1, lambda _: 0) | {top: 0}
        assert set(actual.reached.nonzero()[0]) == reached
        assert set(actual.trapped.nonzero()[0]) == trapped
        for square in reached:
            win_probability = win_probabilities.get(square, 0)
            assert actual.throws_left[square] == pytest.approx(float(throws.get(square, inf)), rel=1e-12)
            assert actual.win_chance[square] == pytest.approx(float(win_probability), rel=1e-12)
        start_probabilities.add(win_probabilities.get(rules.start, 0))
    assert {0, 1} <= start_probabilities


def test_reachable_trap_gives_infinite_throws_and_nonzero_win_chance():
    board = Board(1, 20, [(1, 20), *((head, 7) for head in range(8, 14))])
    actual = expectation(board)
    assert actual.throws == inf
    assert actual.win_chance[0] == pytest.approx(1 / 6)


def test_unreachable_trap_is_ignored():
    board = Board(1, 30, [*((foot, 30) for foot in range(1, 7)), *((head, 10) for head in range(11, 17))])
    assert expectation(board).throws == 1


@pytest.mark.parametrize("top", [100, 200, 400])
def test_snake_heavy_boards_keep_precision(top):
    board = build_snake_heavy_board(top)
    assert abs(Fraction(expectation(board).throws) / compute_exact_throws(board) - 1) < 1e-9


def test_expectation_matches_published_snake_heavy_value():
    assert expectation(build_snake_heavy_board(200)).throws == pytest.approx(1.146e26, rel=1e-3)


def test_float_overflow_raises_input_error():
    with pytest.raises(InputError, match="range of a float"):
        expectation(build_snake_heavy_board(3000))


@pytest.mark.parametrize(
    ("boards", "message"),
    [
        ([Board(1, 10_001)], "squares on a board"),
        ([Board(100, 100)] * 201, "squares in all"),
        ([Board(100, 100, [(square, square + 1) for square in range(1, 5002)], ALL_RULES[1])], "where jumps end"),
    ],
)
def test_oversized_boards_raise_limit_error(boards, message):
    with pytest.raises(LimitError, match=message):
        check_fair_die_limits(boards)


@pytest.mark.parametrize(
    ("throws", "expected_text"),
    [(6, "6.000"), (999_999.9994, "999999.999"), (999_999.9996, "1.00000000e+06"), (inf, "-1")],
)
def test_format_expected_throws_matches_judge_format(throws, expected_text):
    assert format_expected_throws(throws) == expected_text
