"""Tests of the distribution of game lengths."""

from itertools import accumulate

import pytest

from solver.snakes.board import Board
from solver.snakes.expected import expectation
from solver.snakes.numeric.game_lengths import compute_length_distribution, compute_shortest_game_probability
from solver.snakes.route import solve
from tests.solver.samples import MILTON_BRADLEY, build_snake_heavy_board
from tests.solver.snakes.oracle import ALL_RULES, compute_win_probabilities, generate_random_boards


def test_statistics_match_published_milton_bradley_values():
    solution, distribution = solve(MILTON_BRADLEY), compute_length_distribution(expectation(MILTON_BRADLEY))
    assert (solution.answer, distribution.median, distribution.mode) == (7, 32, 22)
    assert float(compute_shortest_game_probability(solution)) == pytest.approx(0.00151106, abs=5e-9)


@pytest.mark.parametrize("rules", ALL_RULES)
def test_statistics_match_exact_fractions(rules):
    for board in generate_random_boards(rules, 60, max_columns=6):
        board_expectation, solution = expectation(board), solve(board)
        distribution = compute_length_distribution(board_expectation)
        exact_probabilities = compute_win_probabilities(board, len(distribution.probabilities) + 30)
        expected_probabilities = exact_probabilities[: len(distribution.probabilities)]
        assert distribution.probabilities.tolist() == pytest.approx(list(map(float, expected_probabilities)), rel=1e-11)
        assert distribution.tail_probability == pytest.approx(
            board_expectation.win_chance[rules.start] - sum(expected_probabilities), abs=1e-12
        )
        assert distribution.median == next(
            (
                throw_count
                for throw_count, cumulative in enumerate(accumulate(exact_probabilities))
                if 2 * cumulative >= 1
            ),
            None,
        )
        assert distribution.mode == (
            exact_probabilities.index(max(exact_probabilities)) if any(exact_probabilities) else None
        )
        assert compute_shortest_game_probability(solution) == next(filter(None, exact_probabilities), 0)


def test_truncated_distribution_reports_tail_and_no_median():
    distribution = compute_length_distribution(expectation(build_snake_heavy_board(200)), max_frame_count=40)
    assert distribution.tail_probability == pytest.approx(1)
    assert distribution.median is None
    assert len(distribution.frames) <= 41
    assert {0, 1, len(distribution.probabilities) - 1} <= set(distribution.frames)


def test_frames_include_trapped_probability():
    distribution = compute_length_distribution(
        expectation(Board(1, 20, [(1, 20), *((head, 7) for head in range(8, 14))]))
    )
    assert (distribution.median, distribution.mode, distribution.tail_probability) == (None, 1, 0)
    assert distribution.frames[1].sum() == pytest.approx(1)


def test_frames_propagate_trapped_probability():
    frames = compute_length_distribution(expectation(Board(1, 2, [(2, 1)]))).frames
    assert frames[1].tolist() == pytest.approx([2 / 3, 1 / 3, 0])
    assert frames[2].tolist() == pytest.approx([4 / 9, 5 / 9, 0])
