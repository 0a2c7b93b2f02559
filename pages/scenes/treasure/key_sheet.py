"""The key to a pyramid's worksheet: each room's depth, and the doors of every best route."""

from functools import partial
from math import dist

import numpy as np

from pages.scenes.treasure.drawing import PyramidDrawing
from pages.scenes.types.columns import Column, Shapes
from pages.scenes.types.key_sheet import KeySheet
from pages.scenes.types.palette import create_line_trace, create_marker_trace
from pages.scenes.types.picture import Mark
from solver.treasure.pyramid import Pyramid

_CAPTION = (
    "Each room shows how many walls lie between it and the treasure. "
    "A door is filled in if it lies on some best route. "
    "A route is a best one if it uses only filled doors, with the rooms' numbers going up by 1. "
    "The thick line is one of them."
)
_MAX_VALUE_SIZE = 3.2


def build_key_sheet(pyramid: Pyramid) -> KeySheet:
    drawing = PyramidDrawing(pyramid)
    rooms, plan = drawing.rooms, drawing.plan
    exit_depths = rooms.depths[rooms.exit_rooms]
    is_best_exit = exit_depths == exit_depths.min()
    # A room is on a best route if its distances to the treasure and to a best exit sum to the minimum.
    walls_to_best_exit = rooms.count_walls_between(rooms.exit_rooms[is_best_exit]).min(axis=1)
    is_room_on_best_route = rooms.depths + walls_to_best_exit == exit_depths.min()
    # A door's near room is one wall closer to the treasure than its far room, so the far room decides.
    is_door_on_best_route = np.append(is_room_on_best_route[plan.far_rooms], is_best_exit)
    return KeySheet(
        _CAPTION,
        rooms.depths.tolist(),
        _compute_value_points(drawing),
        np.minimum(1.8 * rooms.clearances, _MAX_VALUE_SIZE),
        [
            Mark(
                Shapes.from_paths([[drawing.treasure, *drawing.sweep.walk]]),
                create_line_trace("route", 6, opacity=0.3),
            ),
            Mark(Shapes.from_points(drawing.doors[is_door_on_best_route]), create_marker_trace("route", 11)),
        ],
    )


def _compute_value_points(drawing: PyramidDrawing) -> Column:
    """Return each room's centre. If the treasure covers its room's centre, use another point of that convex room."""
    points, doors = drawing.rooms.centers.copy(), drawing.doors[drawing.rooms.doors[0]]
    if dist(points[0], drawing.treasure) < _MAX_VALUE_SIZE:
        points[0] = (points[0] + max(doors, key=partial(dist, drawing.treasure))) / 2
    return points
