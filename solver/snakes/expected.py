"""The expected number of throws with a fair die, from every square on which the token can stop."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from solver.core import limits
from solver.errors import InputError
from solver.snakes.board import Board
from solver.snakes.numeric.absorption import FloatArray
from solver.snakes.numeric.matrix import build_graph
from solver.snakes.numeric.outcomes import THROWS, WON, BoolArray, compute_outcomes


@dataclass(frozen=True, eq=False)
class Expectation:
    board: Board
    reached: BoolArray
    trapped: BoolArray
    """A mask of the squares that the token can reach, and from which it can never win."""
    throws_left: FloatArray
    """The expected throws from each reached square; infinite where the token may become trapped."""
    win_chance: FloatArray

    @property
    def throws(self) -> float:
        return float(self.throws_left[self.board.rules.start])


def expectation(board: Board) -> Expectation:
    """Return the expected throws and the win probability from every square of `board`.

    Raise InputError if `board` exceeds the limits, or if a value overflows a float.
    """
    check_fair_die_limits([board])
    graph = build_graph(board)
    reached, trapped = _find_reached_and_trapped(board, graph)
    may_be_trapped = _find_reachable_squares(csr_array(graph.T), np.flatnonzero(trapped).tolist())
    with np.errstate(all="ignore"):
        values = compute_outcomes(board, reached & ~trapped, trapped)
    values[may_be_trapped, THROWS] = inf
    if not (np.isfinite(values[reached & ~may_be_trapped]).all() and np.isfinite(values[:, :THROWS]).all()):
        raise InputError("games on this board are too long to compute: beyond 1e308 throws, the range of a float")
    return Expectation(board, reached, trapped, values[:, THROWS], values[:, WON])


def compute_expected_throws(board: Board) -> float:
    """Return the expected throws from the start of `board`. If a trap is reachable, return infinity without solving."""
    _, trapped = _find_reached_and_trapped(board, build_graph(board))
    return inf if trapped.any() else expectation(board).throws


def check_fair_die_limits(boards: Sequence[Board]) -> None:
    """Raise LimitError if `boards` exceed the size limits for the fair die."""
    for board in boards:
        limits.check_limit(board.top, limits.MAX_FAIR_DIE_SQUARES, "squares on a board for the fair die")
        destination_count = len(set(board.destinations.values()))
        limits.check_limit(destination_count, limits.MAX_FAIR_DIE_JUMP_ENDS, "squares where jumps end for the fair die")
    square_count = sum(board.top for board in boards)
    limits.check_limit(square_count, limits.MAX_TOTAL_FAIR_DIE_SQUARES, "squares in all for the fair die")


def format_expected_throws(throws: float) -> str:
    """Format `throws` as the judge does: three decimals; nine significant digits from a million up; -1 for infinity."""
    if throws == inf:
        return "-1"
    return f"{throws:.3f}" if round(throws, 3) < 1e6 else f"{throws:.8e}"


def _find_reachable_squares(graph: csr_array, sources: list[int]) -> BoolArray:
    """Return a mask of the squares that are reachable in `graph` from any of `sources`."""
    if not sources:
        return np.zeros(graph.shape[0], bool)
    return np.isfinite(dijkstra(graph, indices=sources, unweighted=True, min_only=True))


def _find_reached_and_trapped(board: Board, graph: csr_array) -> tuple[BoolArray, BoolArray]:
    """Return masks of the squares reachable from the start, and of those among them that cannot reach the top."""
    reached = _find_reachable_squares(graph, [board.rules.start])
    return reached, reached & ~_find_reachable_squares(csr_array(graph.T), [board.top])
