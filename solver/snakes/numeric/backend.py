"""The choice between scipy's search and the pure Python one."""

import sys
from collections.abc import Callable, Sequence
lazy from importlib.util import find_spec

from solver.snakes.board import Board
lazy from solver.snakes.numeric.matrix import find_shortest_path_with_scipy

PathFinder = Callable[[Board], list[int]]

_SCIPY_CALL_COST = 400
_SCIPY_IMPORT_COST = 1_000_000
"""Both costs are in squares: the pure Python search visits about this many in the same time."""


def select_path_finder(boards: Sequence[Board], default_finder: PathFinder) -> PathFinder:
    """Return `default_finder`, or a function that finds the same paths faster on `boards`."""
    square_count = sum(board.top for board in boards if board.top > _SCIPY_CALL_COST)
    if square_count < _SCIPY_IMPORT_COST and "scipy.sparse.csgraph" not in sys.modules:
        return default_finder
    if not find_spec("scipy"):  # check.pyz runs on the standard library alone
        return default_finder
    return lambda board: (find_shortest_path_with_scipy if board.top > _SCIPY_CALL_COST else default_finder)(board)
