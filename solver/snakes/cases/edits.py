"""The user's edits to a board. Each returns a new board, or raises CaseError with the reason if the rules forbid it."""

from solver.errors import CaseError
from solver.snakes.board import Board


def add_jump(board: Board, start: int, end: int) -> Board:
    if start == end:
        raise CaseError("a jump needs two different squares")
    if board.jump_to.get(start, start) != start:
        raise CaseError(f"a jump already leaves square {start}; remove it first")
    return board.with_jumps([*board.jumps, (start, end)])


def remove_jump(board: Board, start: int) -> Board:
    """Remove every jump from `start`, including overridden ones, which would otherwise take effect."""
    return board.with_jumps([jump for jump in board.jumps if jump[0] != start])


def move_jump(board: Board, start: int, new_start: int, new_end: int) -> Board:
    """Replace the jump from `start` with one from `new_start` to `new_end`, at the same index in `board.jumps`."""
    if start not in board.jump_to:
        raise CaseError(f"no jump leaves square {start}")
    edited_board = add_jump(remove_jump(board, start), new_start, new_end)
    other_jumps = [jump for jump in edited_board.jumps if jump[0] != new_start]
    index = [square for square, _ in board.jumps].index(start)
    return board.with_jumps([*other_jumps[:index], (new_start, new_end), *other_jumps[index:]])


def resize_board(board: Board, rows: int, columns: int) -> Board:
    """Return `board` with `rows` and `columns`. Jumps keep their squares; one with an end off the board is removed."""
    square_count = rows * columns
    # If an effective jump is removed, a jump that it overrides must not take effect.
    jumps = [(start, end) for start, end in board.jumps if max(start, end, board.jump_to[start]) <= square_count]
    return Board(rows, columns, jumps, board.rules)
