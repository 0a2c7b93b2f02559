"""The door graph, in which two doors are joined if they can see each other."""

from dataclasses import replace
from itertools import combinations

import numpy as np

from pages.scenes.treasure.drawing import PyramidDrawing
from pages.scenes.types.columns import Shapes
from pages.scenes.types.legend import LINE, LegendEntry
from pages.scenes.types.palette import Pen, create_line_trace, create_marker_trace
from pages.scenes.types.picture import Mark

GRAPH_ENTRY = LegendEntry("doors that see each other", ("accent",), LINE)
_MAX_EDGES_IN_VIEW = 3000
_DENSE_GRAPH_MIN_SCALE = 15
"""After its own step, a dense graph would obscure the search, so it is drawn only from this many pixels per unit."""
_EDGES_DRAWN_TIME, _BLOCKED_TIME = 0.45, 0.8
"""Times within the step that draws the graph, as fractions of it."""


def draw_door_graph(drawing: PyramidDrawing, step: int) -> list[Mark]:
    """Return the edges, which grow during `step` and then fade. The treasure is joined to its room's doors."""
    points = np.vstack([drawing.doors, drawing.treasure])
    nodes_by_room = [list(doors) for doors in drawing.rooms.doors]
    nodes_by_room[0].append(len(drawing.doors))
    pairs = [pair for doors in nodes_by_room for pair in combinations(doors, 2)]
    edges, width = Shapes.from_curves(points[pairs].round(3)), 1.2 if drawing.is_detailed else 0.7
    marks = [
        Mark(edges, Pen("accent", width, opacity=0.55), step, step + _EDGES_DRAWN_TIME, _EDGES_DRAWN_TIME),
        Mark(
            edges, create_line_trace("accent", width, opacity=0.55), step + _EDGES_DRAWN_TIME, step + 1, is_static=True
        ),
        Mark(
            edges,
            create_line_trace("accent", width, opacity=0.25),
            step + 1,
            is_static=True,
            min_scale=0 if drawing.is_detailed else _DENSE_GRAPH_MIN_SCALE,
        ),
    ]
    return [replace(mark, max_visible_rows=_MAX_EDGES_IN_VIEW) for mark in marks]


def draw_blocked_sight_line(drawing: PyramidDrawing, step: int) -> list[Mark]:
    """Return marks for `step` that show two doors on opposite sides of a wall, and a cross where it blocks them."""
    rooms, doors, plan = drawing.rooms, drawing.doors, drawing.plan
    # Select a wall segment between two large rooms, other than the treasure's, so that it is easy to see.
    room_sizes = np.append(0, rooms.clearances[1:])
    blocking_door = int(
        np.minimum(room_sizes[plan.near_rooms[: drawing.inner_door_count]], room_sizes[plan.far_rooms]).argmax()
    )
    start, end = rooms.door_segments[blocking_door]
    normal = (end - start)[::-1] * (-1, 1)
    distances = np.abs((doors - start) @ normal)
    near_door, far_door = (
        max(rooms.doors[room[blocking_door]], key=distances.item) for room in (plan.near_rooms, plan.far_rooms)
    )
    fraction = distances[near_door] / (distances[near_door] + distances[far_door])
    intersection = doors[near_door] + fraction * (doors[far_door] - doors[near_door])
    wall_index = drawing.pyramid.walls.index(plan.doors[blocking_door][0])
    sight_line = Shapes.from_segments(doors[near_door], doors[far_door])
    start_time = step + _EDGES_DRAWN_TIME
    end_time = step + 1
    return [
        Mark(
            drawing.walls,
            create_line_trace("obstacle", 4),
            step + _BLOCKED_TIME,
            end_time,
            shape_indices=np.array([wall_index]),
        ),
        Mark(
            sight_line,
            create_line_trace("route", 3, "8px,5px"),
            start_time,
            end_time,
            _BLOCKED_TIME - _EDGES_DRAWN_TIME,
        ),
        Mark(Shapes.from_points(doors[[near_door, far_door]]), create_marker_trace("route", 12), start_time, end_time),
        Mark(
            Shapes.from_points(intersection),
            create_marker_trace("obstacle", 20, "x", "background"),
            step + _BLOCKED_TIME,
            end_time,
        ),
    ]
