"""Tests of the user's edits to a board."""

import pytest

from solver.errors import CaseError
from solver.snakes.board import Board
from solver.snakes.cases.edits import add_jump, move_jump, remove_jump

BOARD = Board(2, 10, [(6, 1), (6, 12)])


def test_add_jump_does_not_mutate_original():
    assert add_jump(BOARD, 12, 19).destinations == {6: 19, 12: 19}
    assert BOARD.destinations == {6: 12}


def test_remove_jump_also_removes_overridden_jumps():
    assert remove_jump(BOARD, 6).jump_to == {}


@pytest.mark.parametrize(
    ("jump", "reason"),
    [((3, 3), "two different"), ((6, 9), "already leaves"), ((12, 6), "loop"), ((0, 4), "off the board")],
)
def test_add_jump_rejects_invalid_jump(jump, reason):
    with pytest.raises(CaseError, match=reason):
        add_jump(BOARD, *jump)


def test_move_jump_keeps_index_and_removes_overridden_jumps():
    board = Board(2, 10, [(6, 1), (3, 9), (6, 12), (15, 2)])
    assert move_jump(board, 3, 3, 19).jumps == [(6, 1), (3, 19), (6, 12), (15, 2)]
    assert move_jump(board, 6, 7, 12).jumps == [(7, 12), (3, 9), (15, 2)]


@pytest.mark.parametrize(
    ("move", "reason"),
    [((4, 4, 9), "no jump leaves"), ((3, 6, 9), "already leaves"), ((3, 12, 6), "loop"), ((3, 9, 9), "two different")],
)
def test_move_jump_rejects_invalid_move(move, reason):
    with pytest.raises(CaseError, match=reason):
        move_jump(Board(2, 10, [(3, 9), (6, 12)]), *move)
