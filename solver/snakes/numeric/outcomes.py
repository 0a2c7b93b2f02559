"""The outcomes of games with a fair die, from every square. The solvers never subtract, so no precision is lost.

A hub is a square where a jump ends. A segment is the part of a game up to and including its next jump. Within a segment
the token only moves up, so one back substitution sums it. What remains is a Markov chain on the hubs.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.linalg.lapack import dtbtrs
from scipy.sparse import csc_array, csr_array, dia_array

from solver.snakes.board import FACE_COUNT, Board
from solver.snakes.numeric.absorption import FloatArray, solve_absorbing_chain, solve_banded_chain
from solver.snakes.numeric.matrix import build_throw_table

BoolArray = NDArray[np.bool_]

WON, TRAPPED, THROWS = range(3)
"""The columns of the result: the probabilities of winning and of being trapped, and the expected throws until either.
"""

MIN_HUBS_FOR_ITERATION = 100
MIN_HUBS_FOR_BLOCKS = 1000
_MIN_BLOCK_SIZE = 100
_MIN_ITERATION_LIMIT = 300
_MAX_RELATIVE_ERROR = 1e-13
_COLUMN_BATCH_SIZE = 256


@dataclass(frozen=True, eq=False)
class _LinearSystem:
    """The transitions from every square, as counts of die faces. An overshoot only costs a throw, so it is omitted."""

    steps: FloatArray
    """The throws that take no jump, in LAPACK's upper band storage: the valid face count on the diagonal, -1 for each
    step.
    """
    jumps: csc_array
    """jumps[square, hub] is the number of faces that lead from that square to that hub by a jump."""
    rewards: FloatArray
    """For each square: the number of faces that win, the number that lead to a trap, and the cost of a throw."""

    def accumulate_until_jump(self, rewards: FloatArray) -> FloatArray:
        """Return the expected sum of `rewards` from each square, up to and including the token's next jump."""
        totals: FloatArray = dtbtrs(self.steps, rewards)[0]
        return totals


def compute_outcomes(board: Board, live: BoolArray, trapped: BoolArray) -> FloatArray:
    """Return the columns WON, TRAPPED and THROWS for each square of `board`.

    `live` and `trapped` mask the reachable squares from which the token can and cannot win.

    Reduction to the hubs always works, but takes cubic time. With many hubs, long jumps usually make the chain mix
    quickly, so that iteration converges, and short jumps make it banded, so that it can be solved in blocks.
    """
    system = _build_linear_system(board, live, trapped)
    hubs = np.flatnonzero(np.diff(system.jumps.indptr))
    max_move_length = FACE_COUNT + max(
        (abs(destination - landing) for landing, destination in board.destinations.items()), default=0
    )
    values = None
    if len(hubs) > max(MIN_HUBS_FOR_BLOCKS, 4 * max_move_length):
        values = _solve_by_blocks(system, max(max_move_length, _MIN_BLOCK_SIZE))
    elif len(hubs) > MIN_HUBS_FOR_ITERATION and not trapped.any():
        values = _solve_by_iteration(system, max_iterations=max(len(hubs) // 2, _MIN_ITERATION_LIMIT))
    if values is None:
        values = _solve_by_hubs(system, hubs)
    values[trapped, TRAPPED] = values[board.top, WON] = 1
    return values


def _build_linear_system(board: Board, live: BoolArray, trapped: BoolArray) -> _LinearSystem:
    top, destinations = board.top, build_throw_table(board)
    landing = np.arange(top + 1)[:, None] + np.arange(1, FACE_COUNT + 1)
    is_valid = (landing <= top) & live[:, None]
    wins, traps = is_valid & (destinations == top), is_valid & trapped[destinations]
    continues = is_valid & ~wins & ~traps
    steps = np.zeros((FACE_COUNT + 1, top + 1), order="F")
    steps[FACE_COUNT] = np.maximum(is_valid.sum(axis=1), 1)
    squares, faces = np.nonzero(continues & (destinations == landing))
    steps[FACE_COUNT - 1 - faces, landing[squares, faces]] = -1
    squares, faces = np.nonzero(continues & (destinations != landing))
    jumps = csc_array((np.ones(len(squares)), (squares, destinations[squares, faces])), shape=(top + 1, top + 1))
    rewards = np.column_stack([wins.sum(axis=1), traps.sum(axis=1), FACE_COUNT * is_valid.any(axis=1)])
    return _LinearSystem(steps, jumps, rewards.astype(float))


def _solve_by_hubs(system: _LinearSystem, hubs: NDArray[np.intp]) -> FloatArray:
    """Solve `system` for `hubs` alone, then substitute their values to return those of every square."""
    first_segment, jumps_to_hubs = system.accumulate_until_jump(system.rewards), system.jumps[:, hubs]
    if not len(hubs):
        return first_segment
    hub_system = np.empty((len(hubs), len(hubs) + 3))
    hub_system[:, -3:] = first_segment[hubs]
    for start in range(0, len(hubs), _COLUMN_BATCH_SIZE):
        columns = slice(start, min(start + _COLUMN_BATCH_SIZE, len(hubs)))
        hub_system[:, columns] = system.accumulate_until_jump(jumps_to_hubs[:, columns].toarray())[hubs]
    return system.accumulate_until_jump(
        system.rewards + jumps_to_hubs @ solve_absorbing_chain(hub_system, exit_count=2)
    )


def _solve_by_blocks(system: _LinearSystem, block_size: int) -> FloatArray:
    """Solve `system` as a banded chain. No throw may move the token more than `block_size` squares."""
    live_squares = np.flatnonzero(system.rewards[:, THROWS])
    steps = dia_array((np.abs(system.steps[:FACE_COUNT]), np.arange(FACE_COUNT, 0, -1)), shape=system.jumps.shape)
    transitions = csr_array(steps + system.jumps)[live_squares][:, live_squares]
    values = np.zeros_like(system.rewards)
    values[live_squares] = solve_banded_chain(
        transitions, system.rewards[live_squares], exit_count=2, block_size=block_size
    )
    return values


def _solve_by_iteration(system: _LinearSystem, max_iterations: int) -> FloatArray | None:
    """Solve `system` by advancing all games one segment at a time until the chain has mixed.

    Return None if that takes more than `max_iterations`. After mixing, every square's next segment has the same cost
    per win, so the remainder is one product. The largest deviation from that cost bounds the relative error, since each
    segment takes at least one throw.
    """
    is_live = (system.rewards[:, THROWS] > 0).astype(float)
    first_segment = system.accumulate_until_jump(system.rewards)
    segment = np.column_stack([first_segment[:, WON], is_live, first_segment[:, THROWS]])
    total_cost = np.zeros(len(is_live))
    for _ in range(max_iterations):
        won, unfinished, cost = segment.T
        cost_per_win = cost.sum() / won.sum() if cost.any() else 0
        if np.abs(cost - cost_per_win * won).max() <= _MAX_RELATIVE_ERROR:
            return np.column_stack([is_live, np.zeros(len(is_live)), total_cost + cost_per_win * unfinished])
        total_cost += cost
        segment = system.accumulate_until_jump(system.jumps @ segment)
    return None
