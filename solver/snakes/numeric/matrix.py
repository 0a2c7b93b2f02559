"""A board as numpy and scipy arrays. Code that must run on the standard library alone must not import this module."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import breadth_first_order

from solver.snakes.board import FACE_COUNT, Board

IntArray = NDArray[np.int32]


def build_throw_table(board: Board) -> IntArray:
    """Return a table in which [square, face - 1] is the destination of that throw on `board`.

    A throw that overshoots the top leaves the token on its square.
    """
    top = board.top
    destinations = np.arange(top + 1 + FACE_COUNT, dtype=np.int32)
    destinations[list(board.destinations)] = list(board.destinations.values())
    table = np.empty((top + 1, FACE_COUNT), np.int32)
    for face in range(1, FACE_COUNT + 1):
        table[:, face - 1] = destinations[face : face + top + 1]
        for square in range(max(top + 1 - face, 0), top + 1):
            table[square, face - 1] = square
    return table


def build_graph(board: Board) -> csr_array:
    """Return the adjacency matrix of `board`, with six edges from every square, in the order of the die's faces."""
    weights, row_starts = _build_shared_csr_arrays(board.top + 1)
    return csr_array((weights, build_throw_table(board).ravel(), row_starts), shape=(board.top + 1,) * 2)


def find_shortest_path_with_scipy(board: Board) -> list[int]:
    """Return the same path on `board` as `find_shortest_path`, many times faster.

    A test asserts that they are equal.
    """
    _, parents = breadth_first_order(build_graph(board), board.rules.start, directed=True, return_predecessors=True)
    path, get_parent = [board.top], parents.item
    while (parent := get_parent(path[-1])) >= 0:
        path.append(parent)
    return path[::-1] if path[-1] == board.rules.start else []


@lru_cache(maxsize=1)
def _build_shared_csr_arrays(node_count: int) -> tuple[NDArray[np.float64], IntArray]:
    """Return the CSR weights and row offsets that all graphs of `node_count` nodes share.

    The arrays are read-only, because they are cached and must not be reordered.
    """
    weights, row_starts = (
        np.ones(node_count * FACE_COUNT),
        np.arange(0, node_count * FACE_COUNT + 1, FACE_COUNT, dtype=np.int32),
    )
    weights.flags.writeable = row_starts.flags.writeable = False
    return weights, row_starts
