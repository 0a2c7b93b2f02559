"""The straight line to an outer door, the walls that it crosses, and their numbers."""

from dataclasses import replace
from typing import cast

import numpy as np

from pages.scenes.treasure.drawing import MAX_INTERACTIVE_WALLS, PyramidDrawing, make_number_badge
from pages.scenes.types.columns import Column, Shapes, TemplateChoice, Text, create_number_text
from pages.scenes.types.legend import CIRCLE, LINE, LegendEntry
from pages.scenes.types.palette import Badge, Pen, create_line_trace, create_marker_trace
from pages.scenes.types.picture import UNBOUNDED, Mark, Times
from solver.treasure.geometry import get_perimeter_midpoint

EXIT_LINE = create_line_trace("route", 3, "8px,5px")
LINE_ENTRY = LegendEntry("straight line", ("route",), LINE, dashed=True)
CROSSED_ENTRY = LegendEntry("wall in the way", ("obstacle",), LINE)
BEST_ENTRY = LegendEntry("best exit", ("route",), CIRCLE)

_SWEEPING_LINE = Pen("route", 3, dashed=True)
_TIP_BADGE = Badge("disc", 31, "route", text_color="background")
_OUTWARD_NORMALS = ((0, -1), (1, 0), (0, 1), (-1, 0))


def highlight_walls(
    drawing: PyramidDrawing, wall_indices: Column, start_times: Times = 0, end_times: Times = UNBOUNDED
) -> Mark:
    """Return a mark that highlights the whole length of each wall in `wall_indices`."""
    return Mark(
        drawing.walls,
        create_line_trace("obstacle", 4.5 if drawing.is_detailed else 2.4),
        start_times,
        end_times,
        shape_indices=wall_indices,
    )


def highlight_separating_walls(drawing: PyramidDrawing, start_times: Times) -> Mark:
    """Return a mark that highlights the walls between the treasure and the best outer door."""
    separating_walls = set(drawing.pyramid.find_separating_walls(drawing.sweep.get_door_point(drawing.sweep.best_door)))
    return highlight_walls(
        drawing, np.flatnonzero([wall in separating_walls for wall in drawing.pyramid.walls]), start_times
    )


def shift_badges_outward(mark: Mark, pixels: float, sides: Column) -> list[Mark]:
    """Return a copy of `mark` for each side in `sides`, with that side's rows and its badge shifted out by `pixels`."""
    badge, start_times = cast(Badge, mark.style), mark.start_time
    return [
        replace(
            mark,
            style=replace(badge, offset=(x * pixels, y * pixels)),
            start_time=np.where(sides == side, start_times, UNBOUNDED),
        )
        for side, (x, y) in enumerate(_OUTWARD_NORMALS)
        if side in sides
    ]


def draw_tip_labels(
    lines: Shapes, labels: Text, sides: Column, start_times: Times, end_times: Times = UNBOUNDED, durations: Times = 0
) -> list[Mark]:
    """Return marks that show `labels` at the ends of `lines`, just outside the outer wall."""
    return shift_badges_outward(
        Mark(lines, _TIP_BADGE, start_times, end_times, durations, text=labels, endpoint="last"), 19, sides
    )


def draw_exit_door_counts(drawing: PyramidDrawing, start_times: Times, best_step: int) -> list[Mark]:
    """Return the exits' door counts, as many as fit. From `best_step`, the lowest are circled and have priority."""
    exits, door_counts = Shapes.from_points(drawing.exits), drawing.door_counts
    is_best = door_counts == door_counts.min()
    plain_badge = Badge("text", 19 if drawing.is_detailed else 15, avoids_overlap=True)
    ringed_badge = Badge(
        "disc", 28 if drawing.is_detailed else 24, "background", "route", "route", 2.5, avoids_overlap=True
    )
    ring_start_times = np.where(is_best, best_step, UNBOUNDED)
    count_mark = Mark(
        exits,
        plain_badge,
        start_times,
        ring_start_times,
        text=create_number_text(door_counts),
        hidden_while=("answer_hidden",),
    )
    return [
        *shift_badges_outward(
            replace(count_mark, style=ringed_badge, start_time=ring_start_times, end_time=UNBOUNDED),
            20,
            drawing.exit_sides,
        ),
        *shift_badges_outward(count_mark, 17, drawing.exit_sides),
        Mark(
            exits,
            create_marker_trace("background", 12, border_color="route", border_width=2.5),
            best_step,
            shape_indices=np.flatnonzero(is_best),
        ),
    ]


def _get_occluded_ranges(drawing: PyramidDrawing) -> tuple[Column, Column, Column]:
    """Return the ranges of outer doors that each wall occludes: wall indices, start indices and exclusive ends."""
    exit_by_offset, exit_count = (
        {offset: door for door, offset in enumerate(drawing.sweep.breakpoints)},
        len(drawing.exits),
    )
    ranges = []
    for wall, (start, end) in enumerate(drawing.pyramid.hidden_arcs):
        start_index, end_index = exit_by_offset[start], exit_by_offset[end]
        ranges += (
            [(wall, start_index, end_index)]
            if start_index < end_index
            else [(wall, start_index, exit_count), (wall, 0, end_index)]
        )
    walls, start_indices, end_indices = np.array(ranges, int).reshape(-1, 3).T
    return walls, start_indices, end_indices


def compute_crossings(drawing: PyramidDrawing, exit_indices: Column) -> tuple[Column, Column]:
    """Return the line index and the point of each crossing of an inner wall by the lines to `exit_indices`.

    Each line's crossings are in the order of its walk.
    """
    walls, start_indices, end_indices = _get_occluded_ranges(drawing)
    line_indices, range_indices = np.nonzero(
        (start_indices <= exit_indices[:, None]) & (exit_indices[:, None] < end_indices)
    )
    starts, ends = drawing.wall_endpoints[walls[range_indices]].transpose(1, 0, 2)
    directions = drawing.exits[exit_indices[line_indices]] - drawing.treasure
    (wall_x, wall_y), (line_x, line_y), (x, y) = (ends - starts).T, directions.T, (starts - drawing.treasure).T
    determinants = line_x * wall_y - line_y * wall_x
    # A wall that is within floating-point error of the line appears parallel to it.
    determinants[determinants == 0] = 1
    fractions = np.clip((x * wall_y - y * wall_x) / determinants, 0, 1)
    order = np.lexsort(((line_x * wall_x + line_y * wall_y) / determinants, fractions.round(9), line_indices))
    return line_indices[order], (drawing.treasure + directions * fractions[:, None])[order].round(3)


def draw_crossing_numbers(
    drawing: PyramidDrawing, exit_indices: Column, start_times: Times, end_times: Times = UNBOUNDED
) -> list[Mark]:
    """Return badges that number the crossings of the lines to `exit_indices`. Coincident ones share a badge: 1–2."""
    if len(exit_indices) > 1 and len(drawing.wall_endpoints) > MAX_INTERACTIVE_WALLS:
        return []
    line_indices, points = compute_crossings(drawing, exit_indices)
    crossing_numbers = 1 + np.arange(len(line_indices)) - np.searchsorted(line_indices, line_indices)
    _, rows, counts = np.unique(np.column_stack([line_indices, points]), axis=0, return_index=True, return_counts=True)
    # In order along the line, so that of two close badges the later one moves aside.
    rows, counts = np.sort(rows), counts[np.argsort(rows)]
    text = TemplateChoice(
        ["{0}", "{0}–{1}"], np.minimum(counts - 1, 1), [crossing_numbers[rows], crossing_numbers[rows] + counts - 1]
    )
    start_times, end_times = (
        np.broadcast_to(values, len(exit_indices))[line_indices[rows]] for values in (start_times, end_times)
    )
    return [Mark(Shapes.from_points(points[rows]), make_number_badge(drawing), start_times, end_times, text=text)]


def draw_exit_lines(
    drawing: PyramidDrawing,
    exit_indices: Column,
    start_times: Times,
    end_times: Times = UNBOUNDED,
    numbers_end_time: float = UNBOUNDED,
) -> list[Mark]:
    """Return the lines to `exit_indices`, numbered at the door and, until `numbers_end_time`, at each crossing."""
    lines = Shapes.from_segments(drawing.treasure, drawing.exits[exit_indices])
    door_counts = drawing.door_counts[exit_indices]
    return [
        Mark(lines, EXIT_LINE, start_times, end_times),
        *draw_crossing_numbers(drawing, exit_indices, start_times, np.minimum(end_times, numbers_end_time)),
        *draw_tip_labels(
            lines, create_number_text(door_counts), drawing.exit_sides[exit_indices], start_times, end_times
        ),
    ]


def draw_clicked_exit_lines(drawing: PyramidDrawing) -> list[Mark]:
    """Return the click marks for the outer doors' hit target: each door's line, and the walls that it crosses."""
    exit_indices = np.arange(len(drawing.exits))
    lines = draw_exit_lines(drawing, exit_indices, exit_indices, exit_indices + 1)
    return [highlight_walls(drawing, *_get_occluded_ranges(drawing)), *lines, drawing.treasure_mark]


def draw_sweep(drawing: PyramidDrawing, first_step: int) -> list[Mark]:
    """Return the sweeping line, which visits one outer door per step from `first_step`.

    In each step its tip moves along the outer wall, past a breakpoint: a corner or a wall's end.
    """
    sweep, pyramid, exit_count = drawing.sweep, drawing.pyramid, len(drawing.exits)
    # With few walls, the line pauses at each door, so that its numbers can be read.
    move_duration = 0.5 if drawing.is_detailed else 0.998
    breakpoints = np.array(
        [
            pyramid.to_float_point(get_perimeter_midpoint(offset, offset, pyramid.side_length))
            for offset in sweep.breakpoints[:-1]
        ]
    )
    starts = np.vstack([breakpoints[0], drawing.exits[:-1]])
    length_before, length_after = np.hypot(*(breakpoints - starts).T), np.hypot(*(drawing.exits - breakpoints).T)
    steps = first_step + np.arange(exit_count)
    breakpoint_times = steps + (
        move_duration * np.clip(length_before / np.maximum(length_before + length_after, 1e-9), 0.02, 0.97)
    ).round(3)
    breakpoint_times[0] = first_step
    # Two segments per step: up to the breakpoint with the old count, and from it with the new count.
    segments = Shapes.from_segments(np.stack([starts, breakpoints], 1), np.stack([breakpoints, drawing.exits], 1))
    start_times = np.column_stack([steps, breakpoint_times]).ravel()
    end_times = np.append(start_times[1:], first_step + exit_count)
    durations = np.column_stack([breakpoint_times, steps + move_duration]).ravel() - start_times
    door_counts, sides = (
        np.append(values[0], np.repeat(values, 2)[:-1]) for values in (drawing.door_counts, drawing.exit_sides)
    )
    walls, start_indices, end_indices = _get_occluded_ranges(drawing)
    breakpoint_times = np.append(breakpoint_times, first_step + exit_count)
    return [
        highlight_walls(drawing, walls, breakpoint_times[start_indices], breakpoint_times[end_indices]),
        Mark(
            segments,
            _SWEEPING_LINE,
            start_times,
            end_times,
            durations,
            pivots=Shapes.from_points([drawing.treasure] * len(start_times)),
        ),
        *draw_crossing_numbers(drawing, np.arange(exit_count), steps + move_duration, steps + 1),
        *draw_tip_labels(segments, create_number_text(door_counts), sides, start_times, end_times, durations),
    ]
