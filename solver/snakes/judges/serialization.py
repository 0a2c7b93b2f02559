"""Helpers for formatting boards. A formatter raises CaseError for a board that its notation cannot represent."""

from collections.abc import Iterable
from math import isqrt

from solver.errors import CaseError
from solver.snakes.board import Board, Jump

ONE_JUMP_DESCRIPTION = "starts on 1, one jump per throw"


def format_jumps(jumps: Iterable[Jump], separator: str = " ") -> list[str]:
    return [f"{start}{separator}{end}" for start, end in jumps]


def partition_jumps(board: Board, ladders_first: bool = True) -> tuple[list[Jump], list[Jump]]:
    """Return the ladders and the snakes of `board`, or the snakes first if `ladders_first` is false.

    Overridden jumps are omitted if this order would make one of them take effect.
    """
    for jumps in (board.jumps, board.jump_to.items()):
        ladders = [(start, end) for start, end in jumps if start < end]
        snakes = [(start, end) for start, end in jumps if start > end]
        first, second = (ladders, snakes) if ladders_first else (snakes, ladders)
        if dict(first + second) == board.jump_to:
            break
    return first, second


def require_square_count(board: Board, square_count: int) -> Board:
    """Return `board`. Raise CaseError unless it has `square_count` squares."""
    if board.top != square_count:
        raise CaseError(f"this format holds only boards of {square_count} squares")
    return board


def get_side_length(board: Board) -> int:
    """Return the number of squares along a side of `board`. Raise CaseError if its size is not a perfect square."""
    if isqrt(board.top) ** 2 != board.top:
        raise CaseError("this format holds only square boards")
    return isqrt(board.top)
