"""Tests of random board generation."""

import pytest

from solver.snakes.cases.generate import generate_random_board
from tests.solver.samples import SNAKES, parse_valid_cases


@pytest.mark.parametrize("edition", SNAKES.editions, ids=lambda edition: edition.title)
@pytest.mark.parametrize("side", [1, 2, 3, 10, 17])
def test_random_board_is_deterministic_and_valid_for_format(edition, side):
    for seed in range(3):
        board = generate_random_board(edition, side, seed)
        squares = [square for jump in board.jumps for square in jump]
        assert board == generate_random_board(edition, side, seed)
        assert parse_valid_cases(SNAKES, edition.write_all([board])) == [board]
        assert len(squares) == len(set(squares) - {1, board.top})
