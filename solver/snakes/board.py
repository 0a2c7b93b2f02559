"""A board and its rules."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

lazy import numpy as np
lazy from numpy.typing import NDArray

from solver.core.text_formatting import format_chain, truncate_text
from solver.errors import CaseError

FACE_COUNT = 6

Jump = tuple[int, int]
"""A snake or a ladder: its start square and its end square."""


class Rules(NamedTuple):
    start: int
    chains_jumps: bool
    """Whether a jump that ends on the start of another jump continues with that jump."""


SPOJ_RULES = Rules(start=0, chains_jumps=True)
ONE_JUMP_RULES = Rules(start=1, chains_jumps=False)


@dataclass
class Board:
    """Squares 1 to `rows` × `columns`.

    Construction raises CaseError for a jump off the board or a loop of chained jumps.
    """

    rows: int
    columns: int
    jumps: Sequence[Jump] = field(default=(), compare=False)
    """The jumps in input order. If several start on one square, the last overrides the others."""
    rules: Rules = SPOJ_RULES
    jump_to: dict[int, int] = field(init=False, repr=False)
    """The end square of each effective jump, by its start square."""
    destinations: dict[int, int] = field(init=False, repr=False, compare=False)
    """For each start square in `jump_to`, the square where a token that lands on it stops."""

    def __post_init__(self) -> None:
        if self.rows < 1 or self.columns < 1:
            raise CaseError("a board needs at least one row and one column")
        top = self.top
        for jump_index, (start, end) in enumerate(self.jumps):
            if not (0 < start <= top and 0 < end <= top):
                square = truncate_text(str(end if 0 < start <= top else start))
                raise CaseError(f"square {square} is off the board, whose squares are 1 to {top}", jump_index)
        self.jump_to = dict(self.jumps)
        self.destinations, loops = resolve_chains(self.jump_to) if self.rules.chains_jumps else (self.jump_to, [])
        if loops:
            raise self._build_loop_error(loops[0])

    @property
    def top(self) -> int:
        """The number of the last square, which is the goal."""
        return self.rows * self.columns

    @property
    def ladders(self) -> list[Jump]:
        return [(start, end) for start, end in self.jump_to.items() if start < end]

    def get_destination(self, landing: int) -> int:
        """Return the square where a token that lands on `landing` stops, after any jumps."""
        return self.destinations.get(landing, landing)

    def build_destination_table(self) -> list[int]:
        """Return `get_destination` of every square, as a list indexed from square 0."""
        table = list(range(self.top + 1))
        for landing, destination in self.destinations.items():
            table[landing] = destination
        return table

    def get_jump_path(self, landing: int, max_length: int | None = None) -> list[int]:
        """Return `landing`, then the end of each jump taken from it.

        A path longer than `max_length` is truncated, and its last item is still the destination.
        """
        squares = list(islice(follow_jumps(self.jump_to, landing), max_length if self.rules.chains_jumps else 2))
        return [*squares[:-1], self.get_destination(landing)]

    def with_jumps(self, jumps: Sequence[Jump]) -> Board:
        return Board(self.rows, self.columns, jumps, self.rules)

    def _build_loop_error(self, loop: list[int]) -> CaseError:
        loop_squares = set(loop)
        closing_index = max(jump_index for jump_index, (start, _) in enumerate(self.jumps) if start in loop_squares)
        return CaseError(f"the jumps form a loop, {format_chain([*loop, loop[0]], max_count=12)}", closing_index)


def follow_jumps(jump_to: Mapping[int, int], square: int) -> Iterator[int]:
    """Yield `square`, then the end of each successive jump in `jump_to`. The iterator is infinite on a loop."""
    yield square
    while square in jump_to:
        square = jump_to[square]
        yield square


def resolve_chains(jump_to: Mapping[int, int]) -> tuple[dict[int, int], list[list[int]]]:
    """Return the destination of each chain in `jump_to`, by start square, and the list of loops.

    Each loop is broken by dropping the jump from its first square.
    """
    destinations, loops = dict(jump_to), []
    for chain_start in [start for start, end in jump_to.items() if end in jump_to]:
        path_indices: dict[int, int] = {}
        for square in follow_jumps(destinations, chain_start):
            if square in path_indices:
                loops.append(list(path_indices)[path_indices[square] :])
                break
            path_indices[square] = len(path_indices)
        # Path compression: every square on the path now maps to the destination, so no chain is traversed twice.
        destinations.update(dict.fromkeys(path_indices, square))
        del destinations[square]
    return destinations, loops


def get_grid_position[Squares: (int, NDArray[np.int64])](square: Squares, columns: int) -> tuple[Squares, Squares]:
    """Return the column and row of `square`, which may be an array of squares.

    Both count from 0 at the bottom left. Rows alternate in direction.
    """
    row, offset = divmod(square - 1, columns)
    return offset + row % 2 * (columns - 1 - 2 * offset), row


def get_square_at(column: int, row: int, columns: int) -> int:
    """Return the square at `column` and `row`. This is the inverse of `get_grid_position`."""
    return row * columns + (columns - column if row % 2 else column + 1)
