"""Instrumentation that bounds and records the run of a search snippet.

A turn is one pass of its loop over the throws.
"""

import re
from collections import deque
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Literal

from solver.core.code_snippet import CodeSnippet
from solver.snakes.board import Board
from solver.snakes.mistakes.reference import SnippetGlobals


class TurnLimitError(Exception):
    pass


class InfiniteLoopError(Exception):
    """Raised instead of following a cycle of jumps."""


@cache
def instrument_snippet(snippet: CodeSnippet) -> CodeSnippet:
    """Return `snippet` with its distance table, its throws and each `next_square` passed through a `Probe`."""
    text = "\n".join(snippet.lines)
    text = re.sub(r"^distance = (.+)", r"distance = watch_table(\1)", text, flags=re.MULTILINE)
    text = re.sub(r"for landing in (.+):", r"for landing in begin_turn(square, \1):", text)
    return CodeSnippet(re.sub(r"( +)(next_square = .+)", r"\1\2\n\1if is_recording: record_end(next_square)", text))


class Probe(SnippetGlobals):
    """Snippet globals that stop a run after `max_turns` turns, or when it lands on one of `looping_squares`."""

    is_recording = False

    def __init__(self, board: Board, max_turns: int, looping_squares: Container[int] = ()) -> None:
        super().__init__(board)
        self._remaining_turns, self._looping_squares = max_turns, looping_squares

    def watch_table(self, distance: dict[int, int]) -> dict[int, int]:
        return distance

    def begin_turn(self, square: int, landings: Iterable[int]) -> Iterable[int]:
        if not self._remaining_turns:
            raise TurnLimitError
        self._remaining_turns -= 1
        return map(self._check_landing, landings) if self._looping_squares else landings

    def _check_landing(self, landing: int) -> int:
        if landing in self._looping_squares:
            raise InfiniteLoopError
        return landing


@dataclass(frozen=True, eq=False, repr=False)
class TableEntry:
    """One write to the distance table."""

    square: int
    distance: int
    turn: int
    landing: int | None
    """The landing square being tried, or None outside the loop over the throws."""
    source: TableEntry | None
    """The entry that `distance` was computed from."""

    @property
    def path(self) -> list[TableEntry]:
        """The entries from the start to this one."""
        path = [self]
        while source := path[-1].source:
            path.append(source)
        return path[::-1]


class RecordingTable(dict[int, int]):
    """A distance table that records each write, with the entry that was read last as its source."""

    def __init__(self) -> None:
        self.entries: list[TableEntry] = []
        self.latest: dict[int, TableEntry] = {}
        self.turn = 0
        self.landing: int | None = None
        self._last_read: TableEntry | None = None

    def __getitem__(self, square: int) -> int:
        self._last_read = self.latest[square]
        return self._last_read.distance

    def __setitem__(self, square: int, distance: int) -> None:
        super().__setitem__(square, distance)
        self.latest[square] = TableEntry(square, distance, self.turn, self.landing, self._last_read)
        self.entries.append(self.latest[square])


@dataclass
class Trace:
    turns: list[TableEntry] = field(default_factory=list)
    """For each turn from 1, the square thrown from, with its distance at that time."""
    table: RecordingTable = field(default_factory=RecordingTable)
    ends: dict[tuple[int, int | None], int | None] = field(default_factory=dict)
    """For each turn and landing square tried, the last value of `next_square`, or None if it was not assigned."""
    enqueued: list[tuple[int, int, int | None]] = field(default_factory=list)
    """The square, the turn and the landing square of each append to the queue."""
    dequeued: list[TableEntry] = field(default_factory=list)
    queue_operations: list[tuple[Literal["append", "popleft", "pop"], int]] = field(default_factory=list)
    """Each operation on the queue, or on the call stack of a recursive search, with its square."""
    turn_offsets: list[int] = field(default_factory=list)
    """For each turn, the index in `queue_operations` of the operation that starts it."""
    looping_landing: int | None = None
    """The landing square from which the run follows a cycle of jumps, on its last turn."""


class RecordingProbe(Probe):
    is_recording = True

    def __init__(self, board: Board, max_turns: int, looping_squares: Container[int], is_recursive: bool) -> None:
        super().__init__(board, max_turns, looping_squares)
        self.trace = trace = Trace()
        self._turn, self._turn_offset, self._is_recursive = 0, 0, is_recursive

        def record_removal(operation: Literal["popleft", "pop"], square: int) -> int:
            self._turn_offset = len(trace.queue_operations)
            trace.queue_operations.append((operation, square))
            return square

        class RecordingQueue(deque[int]):
            def __init__(self, squares: list[int]) -> None:
                trace.queue_operations.extend(("append", square) for square in squares)
                super().__init__(squares)

            def append(self, square: int) -> None:
                trace.queue_operations.append(("append", square))
                trace.enqueued.append((square, trace.table.turn, trace.table.landing))
                super().append(square)

            def popleft(self) -> int:
                trace.dequeued.append(trace.table.latest[self[0]])
                return record_removal("popleft", super().popleft())

            def pop(self) -> int:  # type: ignore[override]
                return record_removal("pop", super().pop())

        self.deque = RecordingQueue

    def watch_table(self, distance: dict[int, int]) -> dict[int, int]:
        [(start, start_distance)] = distance.items()
        self.trace.table[start] = start_distance
        return self.trace.table

    def begin_turn(self, square: int, landings: Iterable[int]) -> Iterator[int]:
        landings = super().begin_turn(square, landings)
        self.trace.turns.append(self.trace.table.latest[square])
        self._turn = self.trace.table.turn = turn = len(self.trace.turns)
        operations = self.trace.queue_operations
        self.trace.turn_offsets.append(len(operations) if self._is_recursive else self._turn_offset)
        if self._is_recursive:
            operations.append(("append", square))
        for landing in landings:
            self._turn, self.trace.table.landing = turn, landing  # a recursive call may have changed the turn
            self.trace.ends[turn, landing] = None
            yield landing
        self.trace.table.landing = None
        if self._is_recursive:
            operations.append(("pop", square))

    def record_end(self, next_square: int) -> None:
        self.trace.ends[self._turn, self.trace.table.landing] = next_square

    def _check_landing(self, landing: int) -> int:
        if landing in self._looping_squares:
            self.trace.looping_landing = landing
        return super()._check_landing(landing)
