"""A subtraction-free solver for absorbing Markov chains, which loses no precision however slow absorption is.

The method is state reduction (Grassmann, Taksar and Heyman), applied recursively to halves so that the work is matrix
products.
"""

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

FloatArray = NDArray[np.float64]


def solve_absorbing_chain(system: FloatArray, exit_count: int) -> FloatArray:
    """Solve x = transitions @ x + rewards in place, and return x.

    `system` holds the transition columns, then the rewards.

    The first `exit_count` reward columns are absorption probabilities: with the transitions they sum to 1 in each row.
    So a state's self-loop probability is never needed, and nothing is subtracted from 1.
    """
    _eliminate_states(system, len(system), exit_count)
    return system[:, len(system) :]


def solve_banded_chain(transitions: csr_array, rewards: FloatArray, exit_count: int, block_size: int) -> FloatArray:
    """Return x as `solve_absorbing_chain` does, for `transitions` that span at most `block_size` states.

    Each block of states is solved in terms of the next block, and the results are back-substituted.
    """
    solved_blocks = [np.zeros((0, min(block_size, len(rewards)) + rewards.shape[1]))]
    for start in range(0, len(rewards), block_size):
        rows = transitions[start : start + block_size]
        row_count = rows.shape[0]
        system = np.hstack([rows[:, start : start + 2 * block_size].toarray(), rewards[start : start + block_size]])
        via_previous_block = rows[:, max(start - block_size, 0) : start] @ solved_blocks[-1]
        system[:, :row_count] += via_previous_block[:, :row_count]
        system[:, -rewards.shape[1] :] += via_previous_block[:, row_count:]
        next_block_size = system.shape[1] - row_count - rewards.shape[1]
        solved_blocks.append(solve_absorbing_chain(system, next_block_size + exit_count))
    values = [solved_blocks.pop()]
    for block in reversed(solved_blocks[1:]):
        values.append(block[:, : len(values[-1])] @ values[-1] + block[:, len(values[-1]) :])
    return np.vstack(values[::-1])


def _eliminate_states(rows: FloatArray, state_count: int, exit_count: int) -> None:
    """Eliminate the states of `rows` in place, so that the later columns hold their values on leaving those states.

    The first `state_count` columns are transitions, and the next `exit_count` are absorption probabilities.
    """
    row_count = len(rows)
    if row_count == 1:
        rows[0, 1:] /= rows[0, 1 : state_count + exit_count].sum()
        return
    half = row_count // 2
    upper_rows, lower_rows = rows[:half], rows[half:]
    _eliminate_states(upper_rows, state_count, exit_count)
    lower_rows[:, half:] += lower_rows[:, :half] @ upper_rows[:, half:]
    _eliminate_states(lower_rows[:, half:], state_count - half, exit_count)
    upper_rows[:, row_count:] += upper_rows[:, half:row_count] @ lower_rows[:, row_count:]
