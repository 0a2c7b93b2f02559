"""The key to a board's worksheet: each square's distance, and the squares of every best route."""

import numpy as np

from pages.scenes.snakes.drawing import BoardDrawing
from pages.scenes.types.columns import Shapes
from pages.scenes.types.key_sheet import KeySheet
from pages.scenes.types.palette import create_line_trace
from pages.scenes.types.picture import Mark
from solver.snakes.board import Board
from solver.snakes.route import find_squares_on_shortest_routes, solve

_CAPTION = (
    "Each square shows the fewest throws after which the token stops there; it cannot stop on an empty one. "
    "A square is framed if the token stops there on some best route. "
    "A legal route is a best one if it stops only on framed squares, each one throw further than the last."
)
_FRAME_CORNERS = 0.46 * np.array([(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)])
_VALUE_OFFSET, _VALUE_SIZE = (0.22, -0.22), 0.34


def build_key_sheet(board: Board) -> KeySheet:
    centers, solution = BoardDrawing(board).centers, solve(board)
    from_start = np.array(solution.search.depth)
    is_reached = from_start >= 0
    frames = Shapes.from_curves(centers[[*find_squares_on_shortest_routes(solution)]][:, None] + _FRAME_CORNERS)
    return KeySheet(
        _CAPTION,
        from_start[is_reached].tolist(),
        centers[is_reached] + _VALUE_OFFSET,
        np.full(is_reached.sum(), _VALUE_SIZE),
        [Mark(frames, create_line_trace("route", 3))],
    )
