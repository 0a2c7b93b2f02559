"""The shrink passes for a board, and its neighbours: the candidates for a passing case that differs by one change."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import accumulate, combinations, islice, pairwise, permutations, product
from math import prod

from solver.core.stress_test_config import generate_chunk_removals
from solver.core.text_formatting import format_count
from solver.errors import CaseError
from solver.snakes.board import FACE_COUNT, Board, Jump
from solver.snakes.route import solve

_MAX_JUMPS_FOR_PAIRS = 8
"""Pairs of jumps are tried only on boards with at most this many jumps."""
_SMALL_SHAPES = [(rows, rows + extra_columns) for rows in range(1, 12) for extra_columns in (0, 1)]


def describe_size(board: Board) -> str:
    return f"{format_count(board.top, 'square')}, {format_count(len(board.jumps), 'jump')}"


def estimate_graph_size(board: Board) -> int:
    """Return the approximate size of the graph that a program searches on `board`."""
    return board.top + len(board.jumps)


def shrink_jumps(board: Board) -> Iterator[Board]:
    """Yield copies of `board` with fewer jumps: chunks removed, then pairs removed, then pairs merged."""
    yield from _build_valid_boards(board, generate_chunk_removals(board.jumps))
    if len(board.jumps) <= _MAX_JUMPS_FOR_PAIRS:
        for first, second in combinations(board.jumps, 2):
            yield from _build_valid_boards(board, [[jump for jump in board.jumps if jump not in (first, second)]])
        for first, second in permutations(board.jumps, 2):
            merged_jumps = [(first[0], second[1]) if jump == first else jump for jump in board.jumps if jump != second]
            yield from _build_valid_boards(board, [merged_jumps])


def shrink_dimensions(board: Board) -> Iterator[Board]:
    """Yield copies of `board` with fewer squares, the smallest first."""
    for rows, columns in _list_smaller_shapes(board):
        yield from _build_valid_boards(board, _compress_jumps(board, rows * columns), rows, columns)


def simplify_board(board: Board) -> Iterator[Board]:
    """Yield copies of `board` that are easier to draw or trace.

    Each has a more square shape, or one jump moved so that the answer is lower, or equal with lower square numbers.
    """
    if not _is_nearly_square(board.rows, board.columns):
        for shape in [shape for shape in _SMALL_SHAPES if prod(shape) >= board.top][:4]:
            yield from _build_valid_boards(board, _compress_jumps(board, prod(shape)), *shape)
    complexity = _measure_complexity(board)
    for index, (start, end) in enumerate(board.jumps):
        moved_jumps = [(start, target) for target in _list_move_targets(end, board.top)] + [
            (target, end) for target in _list_move_targets(start, board.top)
        ]
        moved_jumps += [(start - shift, end - shift) for shift in (4 * FACE_COUNT, FACE_COUNT, 1)]
        jump_lists = (_replace_jump(board, index, jump) for jump in moved_jumps if (jump[0] < jump[1]) == (start < end))
        yield from (
            candidate
            for candidate in _build_valid_boards(board, jump_lists)
            if _measure_complexity(candidate) < complexity
        )


def generate_neighbours(board: Board) -> Iterator[tuple[Board, str]]:
    """Yield boards that differ from `board` by one change, the simplest first, each with that change as text."""
    for index, jump in enumerate(board.jumps):
        for neighbour in _build_valid_boards(board, [[*board.jumps[:index], *board.jumps[index + 1 :]]]):
            yield neighbour, f"{_describe_jump(jump)} is gone"
    for step in (1, -1, 2, -2, FACE_COUNT, -FACE_COUNT):
        for index, (start, end) in enumerate(board.jumps):
            for neighbour in _build_valid_boards(board, [_replace_jump(board, index, (start, end + step))]):
                yield neighbour, f"{_describe_jump((start, end))} ends on {end + step} instead"
            for neighbour in _build_valid_boards(board, [_replace_jump(board, index, (start + step, end))]):
                yield neighbour, f"{_describe_jump((start, end))} starts on {start + step} instead"
        for row_step, column_step in ((step, step), (step, 0), (0, step)):
            for neighbour in _build_valid_boards(
                board, [board.jumps], board.rows - row_step, board.columns - column_step
            ):
                yield neighbour, f"the board is {neighbour.rows}×{neighbour.columns}, not {board.rows}×{board.columns}"
    for jump in product(range(2, FACE_COUNT + 2), (board.top - 1, board.top)):
        for neighbour in _build_valid_boards(board, [[*board.jumps, jump]]):
            yield neighbour, f"{_describe_jump(jump)} is added"


def _build_valid_boards(
    board: Board, jump_lists: Iterable[Iterable[Jump]], rows: int | None = None, columns: int = 0
) -> Iterator[Board]:
    """Yield a board for each of `jump_lists` that the rules of `board` allow. The shape defaults to that of `board`."""
    shape = (board.rows, board.columns) if rows is None else (rows, columns)
    for jumps in jump_lists:
        # Where the last jump from a square overrides the others, the order must match the input's: snakes, then
        # ladders.
        ordered_jumps = sorted(jumps, key=lambda jump: board.rules.chains_jumps and jump[0] < jump[1])
        with suppress(CaseError):
            yield Board(*shape, ordered_jumps, board.rules)


def _replace_jump(board: Board, index: int, jump: Jump) -> list[Jump]:
    return [*board.jumps[:index], jump, *board.jumps[index + 1 :]]


def _list_smaller_shapes(board: Board) -> list[tuple[int, int]]:
    """Return shapes with fewer squares than `board`, the smallest first. A nearly square board stays nearly square."""

    def get_sides_up_to(side: int) -> set[int]:
        return {*range(1, min(side, 7)), side // 4, side // 2, side * 3 // 4, side - 2, side - 1, side} - {0, -1}

    shapes = {(side, side) for side in get_sides_up_to(board.rows)}
    if board.rules.chains_jumps:  # only boards with these rules may be non-square
        shapes |= {*product(get_sides_up_to(board.rows), get_sides_up_to(board.columns)), *_SMALL_SHAPES}
    if _is_nearly_square(board.rows, board.columns):
        shapes = {shape for shape in shapes if _is_nearly_square(*shape)}
    return sorted((shape for shape in shapes if prod(shape) < board.top), key=lambda shape: (prod(shape), shape))


def _is_nearly_square(rows: int, columns: int) -> bool:
    return max(rows, columns) <= 2 * min(rows, columns)


def _compress_jumps(board: Board, top: int) -> Iterator[list[Jump]]:
    """Yield the jumps of `board` renumbered for `top` squares, in the same order, by removing unused squares."""
    used_squares = sorted({1, board.top, *(square for jump in board.jumps for square in jump)})
    gaps, excess = [high - low for low, high in pairwise(used_squares)], board.top - top
    wide_gap_indices = (index for index in reversed(range(len(gaps))) if gaps[index] > excess)
    gap_lists = [[*gaps[:index], gaps[index] - excess, *gaps[index + 1 :]] for index in islice(wide_gap_indices, 3)]
    if len(used_squares) <= top and not gap_lists:
        gap_lists += [_reduce_gaps(gaps, excess, FACE_COUNT), _reduce_gaps(gaps, excess, 1)]
    for new_gaps in gap_lists:
        new_squares = dict(zip(used_squares, accumulate(new_gaps, initial=1), strict=True))
        yield [(new_squares[start], new_squares[end]) for start, end in board.jumps]
    if not gap_lists or len(board.jumps) > _MAX_JUMPS_FOR_PAIRS:
        yield [(start, min(end, top)) for start, end in board.jumps if start < top]


def _reduce_gaps(gaps: list[int], excess: int, unit: int) -> list[int]:
    """Return `gaps` reduced by `excess` in total, the widest first, in multiples of `unit` and then of 1.

    Removing whole throws first preserves the squares that repeated sixes land on.
    """
    gaps = list(gaps)
    for size in (unit, 1):
        for index in sorted(range(len(gaps)), key=lambda index: -gaps[index]):
            reduction = min(gaps[index] - 1, excess) // size * size
            gaps[index], excess = gaps[index] - reduction, excess - reduction
    return gaps


def _list_move_targets(square: int, top: int) -> list[int]:
    """Return the squares to try in place of `square` as an end of a jump. Some may be outside 1 to `top`."""
    return [
        top - 1,
        2,
        square + 8 * FACE_COUNT,
        square // 2,
        square + 2 * FACE_COUNT,
        square - 2 * FACE_COUNT,
        square - FACE_COUNT,
        square - 1,
    ]


def _measure_complexity(board: Board) -> tuple[int, int]:
    """Return a sort key for how hard `board` is to trace by hand: its answer, then the sum of its jumps' squares."""
    return solve(board).answer, sum(map(sum, board.jumps))


def _describe_jump(jump: Jump) -> str:
    start, end = jump
    return f"the {'ladder' if start < end else 'snake' if end < start else 'jump'} from {start} to {end}"
