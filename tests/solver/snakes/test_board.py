"""Tests of board validation and of the squares' grid positions."""

import pytest

from solver.errors import CaseError
from solver.snakes.board import ONE_JUMP_RULES, Board, get_grid_position, get_square_at


def test_grid_positions_alternate_direction_from_bottom_left():
    positions = [(0, 0), (1, 0), (2, 0), (2, 1), (1, 1), (0, 1), (0, 2)]
    assert [get_grid_position(square, 3) for square in range(1, 8)] == positions
    assert [get_square_at(column, row, 3) for column, row in positions] == list(range(1, 8))


def test_loop_error_lists_only_squares_in_loop():
    with pytest.raises(CaseError, match=r"loop, 5 → 9 → 7 → 5$") as error_info:
        Board(1, 20, [(2, 5), (5, 9), (9, 7), (7, 5), (11, 12)])
    assert error_info.value.part_index == 3


def test_overridden_jump_does_not_form_loop():
    assert Board(3, 10, [(20, 5), (5, 20), (5, 28)]).destinations == {20: 28, 5: 28}


def test_one_jump_rules_allow_loops():
    assert Board(3, 3, [(2, 5), (5, 2), (4, 4)], ONE_JUMP_RULES).get_jump_path(2) == [2, 5]


def test_truncated_jump_path_ends_at_destination():
    board = Board(1, 20, [(foot, foot + 1) for foot in range(2, 12)])
    assert [board.get_jump_path(landing, max_length=4) for landing in (2, 10, 15)] == [
        [2, 3, 4, 12],
        [10, 11, 12],
        [15],
    ]
