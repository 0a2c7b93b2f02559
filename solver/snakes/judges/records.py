"""Helpers for parsing boards: numbers are converted to jumps and boards, and every error has a line number."""

from array import array
from collections.abc import Iterable, Sequence
from math import isqrt
from typing import NamedTuple

from solver.core import limits
from solver.core.text_formatting import format_count, truncate_text
from solver.core.token_reader import RecordType, TokenReader
from solver.errors import CaseError
from solver.snakes.board import ONE_JUMP_RULES, Board, Jump, Rules, get_square_at

DEFAULT_SQUARE_COUNT = 100

SNAKE = RecordType("a snake", "head tail", 2)
LADDER = RecordType("a ladder", "foot top", 2)
JUMP = RecordType("a jump", "from to", 2)
SIDE = RecordType("the board's side n", "", 1)
JUMP_COUNT = RecordType("the number of jumps N", "", 1)


class JumpList(NamedTuple):
    """Parsed jumps with the token index at which each starts, so that an error can report its line."""

    jumps: list[Jump]
    token_indices: Iterable[int]
    numbers_per_jump: int = 2


def pair_numbers(reader: TokenReader, kind: RecordType, numbers: list[int], number_indices: Sequence[int]) -> JumpList:
    """Return `numbers`, whose token indices are `number_indices`, as jumps of `kind`.

    Raise InputError if their count is odd, a snake goes up or a ladder goes down.
    """
    if len(numbers) % 2:
        reader.raise_error(
            number_indices[len(numbers) - 1], f"expected {kind}, found only {truncate_text(str(numbers[-1]))}"
        )
    jumps = list(zip(numbers[::2], numbers[1::2], strict=True))
    token_indices = number_indices[: len(numbers) : 2]
    if kind is not JUMP:
        is_ladder = kind is LADDER
        for token_index, (start, end) in zip(token_indices, jumps, strict=True):
            if start == end or (start < end) != is_ladder:
                jump_text = f"{truncate_text(str(start))} to {truncate_text(str(end))}"
                reader.raise_error(
                    token_index, f"{kind.noun} must go {'up' if is_ladder else 'down'}, not from {jump_text}"
                )
    return JumpList(jumps, token_indices)


def build_board(
    reader: TokenReader, size_index: int, rows: int, columns: int, rules: Rules, *jump_lists: JumpList
) -> Board:
    """Return the board with the jumps in `jump_lists`.

    Raise InputError at the line of the invalid jump, or at token `size_index` if the size is invalid.
    """
    check_square_count(reader, size_index, rows * columns)
    for jump_list in jump_lists:
        reader.record_parts(jump_list.token_indices, jump_list.numbers_per_jump)
    try:
        return Board(rows, columns, [jump for jump_list in jump_lists for jump in jump_list.jumps], rules)
    except CaseError as error:
        token_indices = [token_index for jump_list in jump_lists for token_index in jump_list.token_indices]
        reader.raise_error(size_index if error.part_index is None else token_indices[error.part_index], str(error))


def build_board_from_rows(reader: TokenReader, size_index: int, rows: list[tuple[int, list[int]]]) -> Board:
    """Return the board for `rows`, top row first. Each row is (index of its first token, cell values)."""
    side = len(rows)
    jumps, token_indices = [], []
    for row, (first_index, cells) in enumerate(rows):
        if len(cells) != side:
            width_text = format_count(len(cells), "square")
            reader.raise_error(
                first_index, f"row {row + 1} has {width_text}; expected {side}, as many as there are rows"
            )
        for column in (column for column, end in enumerate(cells) if end != -1):
            jumps.append((get_square_at(column, side - 1 - row, side), cells[column]))
            token_indices.append(first_index + column)
    return build_board(
        reader, size_index, side, side, ONE_JUMP_RULES, JumpList(jumps, token_indices, numbers_per_jump=1)
    )


def compute_dimensions(reader: TokenReader, size_index: int, square_count: int) -> tuple[int, int]:
    """Return the rows and columns of the most nearly square board with `square_count` squares."""
    check_square_count(reader, size_index, square_count)
    rows = max((rows for rows in range(1, isqrt(square_count) + 1) if square_count % rows == 0), default=1)
    return rows, square_count // rows


def check_square_count(reader: TokenReader, size_index: int, square_count: int) -> None:
    """Raise LimitError at token `size_index` if `square_count` exceeds the limit."""
    reader.check_limit(size_index, square_count, limits.MAX_SQUARES, "squares on a board")


def read_jump_lines(reader: TokenReader, count_index: int, *declared_counts: tuple[RecordType, int]) -> list[JumpList]:
    """Read one jump per line for each (kind, count) in `declared_counts`, which token `count_index` declares.

    All lines are read before any is validated: with a line missing, a ladder would be reported as a snake that goes up.
    """
    number_lists = [(kind, reader.index, reader.read_ints(kind, count, count_index)) for kind, count in declared_counts]
    return [pair_numbers(reader, kind, numbers, range(start, reader.index)) for kind, start, numbers in number_lists]


def read_jumps_on_line(reader: TokenReader, kind: RecordType, name: str, count: int) -> JumpList:
    """Read `count` jumps of `kind` from one line. `name` is their noun in error messages."""
    first_index = reader.index
    numbers = (
        reader.read_ints(RecordType(truncate_text(format_count(count, name)), kind.fields, 2 * count)) if count else []
    )
    return pair_numbers(reader, kind, numbers, range(first_index, reader.index))


def read_flat_list(reader: TokenReader, kind: RecordType) -> JumpList:
    first_index = reader.index + 1
    return pair_numbers(reader, kind, reader.read_list(kind), range(first_index, reader.index))


def read_pair_list(reader: TokenReader, name: str, kind: RecordType) -> JumpList:
    """Read `name = [[from, to], …` up to, but excluding, the closing bracket. Empty inner lists are ignored."""
    reader.expect_token(name)
    reader.expect_token("[")
    jumps, token_indices = list[Jump](), array("i")
    while reader.peek_tokens() == ["["]:
        jump_list = read_flat_list(reader, kind)
        if len(jump_list.jumps) > 1:
            reader.raise_error(reader.index - 1, f"expected {kind}, found {2 * len(jump_list.jumps)} numbers")
        jumps += jump_list.jumps
        token_indices.extend(jump_list.token_indices)
    return JumpList(jumps, token_indices)
