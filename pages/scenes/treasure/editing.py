"""The handles that edit a pyramid in its picture, and the edit that each of their actions applies."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

import numpy as np

from pages.scenes.case_editor import CaseEditor
from pages.scenes.treasure import exit_line
from pages.scenes.treasure.drawing import MAX_INTERACTIVE_WALLS, TREASURE_MARKER, PyramidDrawing
from pages.scenes.types.columns import Shapes, TextTemplate, create_number_text
from pages.scenes.types.interaction import DropPreview, EditHandle
from pages.scenes.types.palette import DISTANCE_COLORS, create_line_trace, create_ring_badge
from pages.scenes.types.picture import Fill, HitTarget, Mark, Shade, create_step_intervals
from solver.treasure.cases.edits import add_wall, move_treasure, move_wall, remove_wall
from solver.treasure.pyramid import SIDE_LENGTH, Point, Pyramid

# The treasure is off the centre, since a wall may not pass through it.
CASE_EDITOR = CaseEditor("pyramid", Pyramid([], (Fraction("46.3"), Fraction("57.1"))))

_PERIMETER_POINTS = np.array(
    [
        point
        for offset in range(SIDE_LENGTH)
        for point in (
            (offset, 0),
            (SIDE_LENGTH, offset),
            (SIDE_LENGTH - offset, SIDE_LENGTH),
            (0, SIDE_LENGTH - offset),
        )
    ]
)


def build_edit_handles(drawing: PyramidDrawing, background: tuple[Fill, list[Mark]] | None = None) -> list[EditHandle]:
    """Return the edit handles. If given, `background` replaces the room colours while the treasure is dragged."""
    treasure, perimeter_points = Shapes.from_points(drawing.treasure), Shapes.from_points(_PERIMETER_POINTS)
    hover_marks = [
        Mark(perimeter_points, create_ring_badge("route", 15), *create_step_intervals(len(_PERIMETER_POINTS)))
    ]
    new_endpoint_target = HitTarget(
        perimeter_points,
        TextTemplate("A wall's end at ({0}, {1})", [perimeter_points.x, perimeter_points.y]),
        radius_pixels=12,
        hover_marks=hover_marks,
    )
    directed_walls = Shapes.from_curves(np.vstack([drawing.wall_endpoints, drawing.wall_endpoints[:, ::-1]]))
    drag_line = Mark(
        directed_walls,
        create_line_trace("route", 4),
        *create_step_intervals(2 * len(drawing.wall_endpoints)),
        starts_at_pointer=True,
    )
    endpoint_target = HitTarget(Shapes.from_points(drawing.wall_endpoints.transpose(1, 0, 2)), [], radius_pixels=14)
    removal_highlight = Mark(
        drawing.walls, create_line_trace("wrong", 4), *create_step_intervals(len(drawing.wall_endpoints))
    )
    wall_target = HitTarget(drawing.walls, TextTemplate("Remove this wall"), 6, hover_marks=[removal_highlight])
    return [
        EditHandle(
            "move",
            "drag_or_clicks",
            HitTarget(treasure, ["Drag the treasure"], radius_pixels=18),
            event_points=treasure,
            prompt="Now click its new place.",
            drag_marks=[Mark(treasure, TREASURE_MARKER, starts_at_pointer=True)],
            preview=_build_drag_preview(drawing, background)
            if len(drawing.wall_endpoints) <= MAX_INTERACTIVE_WALLS
            else None,
        ),
        EditHandle("move-end", "drag", endpoint_target, directed_walls, drag_marks=[drag_line]),
        EditHandle(
            "add",
            "two_clicks",
            new_endpoint_target,
            perimeter_points,
            "Now click the wall's other end, on another side.",
        ),
        EditHandle("remove", "click", wall_target, drawing.walls),
    ]


def _build_drag_preview(drawing: PyramidDrawing, background: tuple[Fill, list[Mark]] | None) -> DropPreview:
    """Return the answer and a best exit for every room, since they depend only on the treasure's room."""
    rooms = drawing.rooms
    best_exits, answers = rooms.exit_door_counts.argmin(axis=1), create_number_text(rooms.exit_door_counts.min(axis=1))
    room, wall = np.nonzero(rooms.is_behind_wall != rooms.is_behind_wall[rooms.exit_rooms[best_exits]])
    lines = Shapes.from_segments(drawing.treasure, drawing.exits[best_exits])
    row_times = create_step_intervals(len(rooms))
    fill, labels = background or (_build_fill_per_room(drawing), [])
    marks = [
        *drawing.wall_marks,
        *labels,
        exit_line.highlight_walls(drawing, wall, room, room + 1),
        Mark(lines, exit_line.EXIT_LINE, *row_times, starts_at_pointer=True),
        *exit_line.draw_tip_labels(lines, answers, drawing.exit_sides[best_exits], *row_times),
    ]
    return DropPreview(rooms.polygons, answers, replace(drawing.build_picture([fill], [], []), marks=marks))


def _build_fill_per_room(drawing: PyramidDrawing) -> Fill:
    """Return a fill that has, for each room as the treasure's, the colours of all the rooms."""
    wall_counts = drawing.rooms.count_walls_between(np.arange(len(drawing.rooms)))
    levels = 255 * wall_counts // np.maximum(wall_counts.max(axis=1), 2)[:, None]
    return Fill(drawing.rooms.polygons, [Shade(0, DISTANCE_COLORS, levels.ravel())])


def apply_edit(pyramid: Pyramid, action: str, points: Sequence[Point]) -> Pyramid:
    """Return `pyramid` after the handle's `action` at `points`. Raise CaseError if the edit is invalid."""
    if action == "move":
        return move_treasure(pyramid, points[-1])
    if action == "move-end":
        moved_end, fixed_end, drop_point = points
        return move_wall(pyramid, moved_end, fixed_end, drop_point, fixed_end)
    return add_wall(pyramid, *points) if action == "add" else remove_wall(pyramid, *points)
