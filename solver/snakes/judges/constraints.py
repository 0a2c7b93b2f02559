"""The rules and input constraints of a judge's boards."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
lazy from graphlib import CycleError, TopologicalSorter

from solver.core.edition import Edition
from solver.errors import CaseError
from solver.search import run_bfs
from solver.snakes.board import FACE_COUNT, ONE_JUMP_RULES, Board, Jump, Rules
from solver.snakes.route import solve

ANY_COUNT = range(10**9)
UNSPECIFIED_CHAIN_MESSAGE = (
    "A jump ends on another here. The statement does not say if both are taken, so an accepted solution may differ."
)
UNSPECIFIED_UNWINNABLE_MESSAGE = (
    "This board cannot be won. The statement has no -1, so an accepted solution may print anything here."
)


@dataclass(frozen=True, eq=False)
class BoardConstraints:
    rows: range
    columns: range | None = None
    """None if boards must be square."""
    rules: Rules = ONE_JUMP_RULES
    count_per_kind: range = ANY_COUNT
    total_count: range = ANY_COUNT
    allows_start_at_edge: bool = False
    """Whether a jump may start on the first or the top square."""
    allows_end_on_first: bool = True
    allows_end_on_top: bool = True
    allows_shared_squares: bool = True
    """Whether a jump may end where another starts or ends."""
    allows_shared_starts: bool = False
    allows_self_jumps: bool = False
    is_always_winnable: bool = False
    is_chaining_unspecified: bool = False
    """Whether the statement does not specify if a jump that ends on another jump's start continues along it."""
    is_unwinnable_unspecified: bool = False
    """Whether the statement does not specify the output for an unwinnable board."""

    def is_satisfied_by(self, board: Board) -> bool:
        ladder_count = sum(1 for start, end in board.jumps if start < end)
        return (
            board.rows in self.rows
            and board.columns in (self.columns or [board.rows])
            and len(board.jumps) in self.total_count
            and ladder_count in self.count_per_kind
            and len(board.jumps) - ladder_count in self.count_per_kind
            and len(self.filter_allowed_jumps(board.jumps, board.top)) == len(board.jumps)
            and not (self.allows_shared_starts and _has_overridden_cycle(board))
            and not (self.is_always_winnable and solve(board).answer < 0)
            and not self.get_ambiguity_reason(board)
        )

    def get_ambiguity_reason(self, board: Board) -> str:
        """Return why the statement does not define the answer to `board`, or "" if it does."""
        if self.is_chaining_unspecified and is_chaining_significant(board):
            return UNSPECIFIED_CHAIN_MESSAGE
        if self.is_unwinnable_unspecified and solve(board).answer < 0:
            return UNSPECIFIED_UNWINNABLE_MESSAGE
        return ""

    def filter_allowed_jumps(self, jumps: Iterable[Jump], top: int) -> list[Jump]:
        """Return the `jumps` that are allowed together on a board of `top` squares. Earlier jumps take precedence."""
        forbidden_starts = set() if self.allows_start_at_edge else {1, top}
        forbidden_ends = {
            square
            for square, is_allowed in ((1, self.allows_end_on_first), (top, self.allows_end_on_top))
            if not is_allowed
        }
        allowed_jumps = []
        for start, end in jumps:
            is_on_board = 0 < start <= top and 0 < end <= top and (start != end or self.allows_self_jumps)
            if is_on_board and start not in forbidden_starts and end not in forbidden_ends:
                allowed_jumps.append((start, end))
                if not self.allows_shared_starts:
                    forbidden_starts.add(start)
                if not self.allows_shared_squares:
                    forbidden_starts.add(end)
                    forbidden_ends |= {start, end}
        return allowed_jumps


def get_board_constraints(edition: Edition[Board]) -> BoardConstraints:
    assert isinstance(edition.rules.constraints, BoardConstraints)
    return edition.rules.constraints


def create_empty_board(edition: Edition[Board], side: int) -> Board:
    """Return a board without jumps under the rules of `edition`: `side` × `side`, unless its size is fixed."""
    constraints = get_board_constraints(edition)
    if len(constraints.rows) > 1:
        return Board(side, side, (), constraints.rules)
    return Board(constraints.rows[0], (constraints.columns or constraints.rows)[0], (), constraints.rules)


def _has_overridden_cycle(board: Board) -> bool:
    """Return whether `board` has overridden jumps, and its jumps including those form a cycle or have a duplicate."""
    if len(board.jump_to) == len(board.jumps):
        return False
    sorter: TopologicalSorter[int] = TopologicalSorter()
    for start, end in board.jumps:
        sorter.add(start, end)
    try:
        sorter.prepare()
    except CycleError:
        return True
    return len(set(board.jumps)) < len(board.jumps)


def is_chaining_significant(board: Board) -> bool:
    """Return whether the answer to `board` could depend on how far a program follows a chain of jumps."""
    chain_starts = {start for start, end in board.jump_to.items() if end in board.jump_to}
    if not chain_starts:
        return False
    try:
        chained_board = Board(board.rows, board.columns, board.jumps, board.rules._replace(chains_jumps=True))
    except CaseError:
        return True

    def compute_min_throws(get_destinations: Callable[[int], list[int]]) -> int:
        def get_neighbours(square: int) -> list[int]:
            landings = range(square + 1, min(square + FACE_COUNT, board.top) + 1)
            return [
                destination
                for landing_square in landings
                for destination in (
                    get_destinations(landing_square)
                    if landing_square in chain_starts
                    else [board.get_destination(landing_square)]
                )
            ]

        return run_bfs(board.rules.start, get_neighbours, board.top + 1).depth[board.top]

    # The lower bound stops at any square along a chain; the upper bound avoids every chain.
    return compute_min_throws(lambda square: chained_board.get_jump_path(square)[1:]) != compute_min_throws(
        lambda square: []
    )
