"""Execution of a mistaken program on a board: one fast run for its answer, and one recorded run for its trace."""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cached_property
from threading import Lock

from solver.core.code_snippet import CodeSnippet
from solver.search import run_bfs
from solver.snakes.board import Board, Jump, resolve_chains
from solver.snakes.mistakes.divergence import BoardDivergence
from solver.snakes.mistakes.probe import (
    InfiniteLoopError,
    Probe,
    RecordingProbe,
    TableEntry,
    Trace,
    TurnLimitError,
    instrument_snippet,
)
from solver.snakes.mistakes.reference import INPUT_DEFINITIONS, SEARCH_BODY, SnippetGlobals
from solver.snakes.route import Throw, get_throws_on_path, solve

MAX_TURNS_PER_SQUARE = 5
"""A correct search takes one turn for each square at most."""
_MIN_TURN_LIMIT = 20_000
_SLOW_TURN_COUNT = 1_200_000
"""A real program needs seconds for this many turns."""
_recursion_limit_lock = Lock()

type Causes = Mapping[type[BoardDivergence], str]


@dataclass(frozen=True)
class MistakeProgram:
    body: CodeSnippet
    causes: Causes = field(default_factory=dict)
    """The divergence types that its faulty lines produce, each with a clause that gives the cause, or with ""."""
    misreads_input: bool = False
    """Whether the snippet only parses the input, and returns the jumps for the correct search to use."""
    get_chained_jumps: Callable[[Board], Mapping[int, int]] = lambda _: {}
    """Returns the jumps that it follows in a `while` loop, which never terminates if they contain a cycle."""
    queues_jumps: bool = False
    """Whether a throw ends on its landing square, and the jump is a separate move."""
    returns_early: bool = False
    """Whether it returns one more than the distance of the last square dequeued, without marking the top."""
    is_recursive: bool = False
    uses_stack: bool = False
    has_single_token: bool = False
    """Whether it moves a single token, and so has a route even when it returns -1."""
    no_route_clause: str = ""
    """A predicate that describes a run that returns -1, such as "gives up"."""
    targets_corner: bool = False

    @cached_property
    def snippet(self) -> CodeSnippet:
        return self.body.define_inputs(INPUT_DEFINITIONS)

    def __call__(self, board: Board) -> VariantRun:
        return VariantRun(self, board)

    def is_too_slow(self, board: Board) -> bool:
        """Return whether a real program would take seconds on `board`. An empty 10×10 board is not enough."""
        return self(board).run_search(Probe(board, MAX_TURNS_PER_SQUARE * board.top + _SLOW_TURN_COUNT)) is None


@dataclass(frozen=True, eq=False)
class VariantRun:
    program: MistakeProgram
    board: Board

    @cached_property
    def jumps_as_read(self) -> Mapping[int, int]:
        if not self.program.misreads_input:
            return self.board.jump_to
        jumps = self.program.body.run_with_globals(SnippetGlobals(self.board))
        return {square: end for square, end in jumps.items() if end != square}

    @cached_property
    def board_as_read(self) -> Board:
        """The board that the program searches. It lacks one jump of each cycle, at which the run is stopped."""
        if not self.program.misreads_input:
            return self.board
        cycle_starts = {cycle[0] for cycle in resolve_chains(self._chained_jumps)[1]}
        return self.board.with_jumps([jump for jump in self.jumps_as_read.items() if jump[0] not in cycle_starts])

    @property
    def _chained_jumps(self) -> Mapping[int, int]:
        if self.program.misreads_input and self.board.rules.chains_jumps:
            return self.jumps_as_read
        return self.program.get_chained_jumps(self.board)

    @cached_property
    def _looping_squares(self) -> set[int]:
        """The squares from which the program would follow jumps without terminating."""
        final_squares, cycles = resolve_chains(self._chained_jumps)
        cycle_starts = {cycle[0] for cycle in cycles}
        return cycle_starts | {square for square, end in final_squares.items() if end in cycle_starts}

    @property
    def max_turns(self) -> int:
        return max(_MIN_TURN_LIMIT, MAX_TURNS_PER_SQUARE * self.board.top)

    @cached_property
    def answer(self) -> int | None:
        """The snippet's result, or None if it never terminates or needs more than `max_turns` turns."""
        if self.program.misreads_input and not self._looping_squares:
            return solve(self.board_as_read).answer
        return self.run_search(Probe(self.board_as_read, self.max_turns, self._looping_squares))

    @cached_property
    def trace(self) -> Trace:
        probe = RecordingProbe(self.board_as_read, self.max_turns, self._looping_squares, self.program.is_recursive)
        self.run_search(probe)
        return probe.trace

    @cached_property
    def route(self) -> list[tuple[Throw, int]]:
        """The throws that give its answer, each with the turn on which it found that throw's end."""
        program, trace, top = self.program, self.trace, self.board.top
        if self.answer is None or (self.answer == -1 and not program.has_single_token):
            return []
        last_entry: TableEntry | None
        if program.has_single_token:
            last_entry = trace.table.entries[-1]
        elif program.returns_early:
            last_entry = trace.dequeued[-1] if trace.dequeued else None
        else:
            last_entry = trace.table.latest.get(SnippetGlobals(self.board).corner if program.targets_corner else top)
        route: list[tuple[Throw, int]] = []
        for entry in last_entry.path[1:] if last_entry else []:
            if self.is_found_by_throw(entry):
                route.append((self.get_throw_to(entry), entry.turn))
            else:
                throw, _ = route.pop()
                route.append((Throw(throw.throw, [*throw.squares, entry.square]), entry.turn))
        if program.returns_early and last_entry and last_entry.square != top:
            route.append((Throw(top - last_entry.square, [top]), len(trace.turns)))
        return route

    def is_found_by_throw(self, entry: TableEntry) -> bool:
        """Return False if `entry` was written by a jump that was queued as a separate move."""
        return not self.program.queues_jumps or entry.landing is not None

    def get_throw_to(self, entry: TableEntry) -> Throw:
        """Return the throw for which the program wrote `entry`."""
        assert entry.source
        return self.build_throw(entry.source.square, entry.landing, entry.square)

    def build_throw(self, origin: int, landing: int | None, end: int) -> Throw:
        """Return the throw from `origin` by `landing` to `end`, legal or not. Without `landing`, return a legal one."""
        board = self.board_as_read
        if landing is None:
            return get_throws_on_path(board, [origin, end])[0]
        if board.get_destination(landing) == end:
            return Throw(landing - origin, board.get_jump_path(landing))
        squares = _find_jump_path(landing, end, board.jump_to.items(), board.top)
        return Throw(landing - origin, squares or _find_jump_path(landing, end, board.jumps, board.top))

    def run_search(self, probe: Probe) -> int | None:
        """Return the result of the search, or None if `probe` stops it."""
        snippet = instrument_snippet(SEARCH_BODY if self.program.misreads_input else self.program.body)
        with suppress(TurnLimitError, InfiniteLoopError):
            if self.program.is_recursive:
                with _raise_recursion_limit(self.board.top):
                    return int(snippet.run_with_globals(probe))
            return int(snippet.run_with_globals(probe))
        return None


def _find_jump_path(landing: int, end: int, jumps: Iterable[Jump], top: int) -> list[int]:
    """Return `landing` and the ends of the fewest `jumps` that lead on to `end`, or [] if none do."""
    if landing == end:
        return [landing]
    ends: dict[int, list[int]] = {}
    for square, jump_end in jumps:
        ends.setdefault(square, []).append(jump_end)
    return run_bfs(landing, lambda square: ends.get(square, []), top + 1, end).get_path_to(end)


@contextmanager
def _raise_recursion_limit(extra_depth: int) -> Iterator[None]:
    """Allow `extra_depth` more nested calls. That is safe, as Python-to-Python calls do not use the C stack."""
    with _recursion_limit_lock:
        original_limit = sys.getrecursionlimit()
        sys.setrecursionlimit(original_limit + extra_depth)
        try:
            yield
        finally:
            sys.setrecursionlimit(original_limit)
