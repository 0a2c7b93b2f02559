"""The animation of a walk, one door per step: the marker moves from door to door, and each opens as it approaches."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from pages.scenes.builders.steps import StepsBuilder
from pages.scenes.treasure.drawing import PyramidDrawing, make_number_badge
from pages.scenes.types.columns import Column, Shapes, create_number_text
from pages.scenes.types.legend import LINE, LegendEntry
from pages.scenes.types.palette import Badge, Pen, create_line_trace, create_marker_trace
from pages.scenes.types.picture import Mark, Times, hide_marks_while
from solver.core.text_formatting import format_point
from solver.treasure.pyramid import Point
from solver.treasure.walk import describe_doors

WALKER_BADGE = Badge("disc", 21, "route", "background", border_width=3)
WALK_ENTRY = LegendEntry("route", ("route",), LINE)

_WALK_SECONDS = 6
_DOOR_OPEN_TIME, MOVE_END_TIME = 0.45, 0.9
"""Times within a step, as fractions of it."""
_DOOR_WIDTH = 5


def add_walk_steps(steps_builder: StepsBuilder, walk: Sequence[Point], code_line: int) -> int:
    """Add a step for each door of `walk`, highlighting `code_line`. Return the index of the first step."""
    first_step = steps_builder.start_chapter(
        "The route", "The route goes from door to door, through each wall in the way just once."
    )
    captions = [f"Door {number} is at {format_point(door)}." for number, door in enumerate(walk, 1)]
    captions[-1] = f"The last door leads outside, at {format_point(walk[-1])}."
    steps_builder.add_steps(captions, walk, code_line)
    steps_builder.allocate_time_by_weight(first_step, _WALK_SECONDS)
    return first_step


def draw_door_numbers(drawing: PyramidDrawing, walk: Sequence[Point], start_times: Times) -> Mark:
    """Return badges that number the doors of `walk`. The last has priority, so the total shows if not all fit."""
    rows = np.roll(np.arange(len(walk)), 1)
    row_start_times, badge = np.broadcast_to(start_times, len(walk))[rows], make_number_badge(drawing)
    return Mark(
        Shapes.from_points(walk),
        badge,
        row_start_times,
        shape_indices=rows,
        text=create_number_text(rows + 1),
        hidden_while=("selected",),
    )


def draw_walk(drawing: PyramidDrawing, walk: Sequence[Point], first_step: int, color: str = "route") -> list[Mark]:
    segments, steps = Shapes.from_segments([drawing.treasure, *walk[:-1]], walk), first_step + np.arange(len(walk))
    end_step = first_step + len(walk)
    open_door_marker = create_marker_trace(
        "background", 14 if drawing.is_detailed else 10, border_color=color, border_width=3
    )
    marks = [
        *(_draw_opening_doors(drawing, np.array(walk), steps, color) if drawing.is_detailed else []),
        Mark(segments, create_line_trace(color, 4.5), steps, duration=MOVE_END_TIME),
        Mark(segments, open_door_marker, steps + _DOOR_OPEN_TIME, endpoint="last"),
        Mark(
            segments,
            replace(WALKER_BADGE, fill_color=color),
            steps,
            np.minimum(steps + 1, end_step),
            MOVE_END_TIME,
            endpoint="last",
        ),
    ]
    return hide_marks_while("selected", marks)


def _draw_opening_doors(drawing: PyramidDrawing, walk: Column, steps: Column, color: str) -> list[Mark]:
    """Return marks that cut a gap at each door of `walk`, and swing the door open away from the walker."""
    door_segments = np.array([drawing.plan.get_door_ends(drawing.find_door(point)) for point in walk])
    tangents = door_segments[:, 1] - door_segments[:, 0]
    lengths = np.maximum(np.hypot(*tangents.T), 1e-9)
    tangents *= (np.minimum(_DOOR_WIDTH, 0.9 * lengths) / lengths)[:, None]
    normals, approach_directions = tangents[:, ::-1] * (-1, 1), walk - np.vstack([drawing.treasure, walk[:-1]])
    normals *= np.where((normals * approach_directions).sum(axis=1) < 0, -1, 1)[:, None]
    hinges, angles = walk - tangents / 2, np.linspace(0, 0.45 * np.pi, 8)[:, None]
    swing_arcs = Shapes.from_curves(
        (hinges[:, None] + tangents[:, None] * np.cos(angles) + normals[:, None] * np.sin(angles)).round(3)
    )
    return [
        Mark(
            Shapes.from_segments(hinges, hinges + tangents), create_line_trace("background", 6), steps + _DOOR_OPEN_TIME
        ),
        Mark(
            swing_arcs, Pen(color, 3), steps + _DOOR_OPEN_TIME, steps[-1] + 1, 0.35, pivots=Shapes.from_points(hinges)
        ),
    ]


def format_numbered_door_list(walk: Sequence[Point]) -> list[str]:
    return [f"{number}. {door}" for number, door in enumerate(describe_doors(walk), 1)]
