"""The route animation, one throw per step: the die shows its face, and the token moves and takes the jumps."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from pages.scenes.snakes.drawing import TOKEN_BADGE, BoardDrawing, make_die_badge, make_trail_pen
from pages.scenes.snakes.jumps import DETAIL_SCALE
from pages.scenes.types.columns import Column, Shapes, create_number_text
from pages.scenes.types.palette import create_line_trace
from pages.scenes.types.picture import UNBOUNDED, Mark, hide_marks_while
from solver.snakes.route import Throw

_MOVE_START_TIME, _MOVE_END_TIME = 0.1, 0.95
"""The times within a step at which the token starts and stops moving."""
_JUMP_DURATION_IN_HOPS = 5


def draw_route(drawing: BoardDrawing, route: Sequence[Throw], first_step: int, color: str = "route") -> list[Mark]:
    """Return marks that play `route` from `first_step`, and leave the token on its last square."""
    if not route:
        return []
    faces, landings = np.array([(throw.throw, throw.squares[0]) for throw in route]).T
    steps, end_step = first_step + np.arange(len(route)), first_step + len(route)
    throw_indices, jump_rows = _get_jumps_on_route(drawing, route)
    # Order the segments: each throw's segment, followed by those of its jumps.
    order = np.argsort(np.append(np.arange(len(route)), throw_indices), kind="stable")
    segment_rows = np.append(np.arange(len(route)), len(route) + jump_rows)[order]
    weights = np.append(faces + 1, np.full(len(jump_rows), _JUMP_DURATION_IN_HOPS))[order]
    start_times, durations = schedule_segments(np.append(steps, steps[throw_indices])[order], weights)
    segments = drawing.build_path_segments(landings - faces, faces).shapes
    is_hop = segment_rows < len(route)
    hop_paths = drawing.build_hop_paths(landings - faces, faces)
    token, die_points = replace(TOKEN_BADGE, fill_color=color), Shapes.from_points(drawing.centers[landings] + 0.25)
    marks = [
        *drawing.jumps.draw_emphasized(jump_rows, steps[throw_indices]),
        Mark(hop_paths, make_trail_pen(color), start_times[is_hop], end_step, durations[is_hop]),
        Mark(hop_paths, create_line_trace("background", 6.5), end_step),
        Mark(hop_paths, create_line_trace(color, 3.5), end_step),
        Mark(
            die_points,
            make_die_badge(color),
            steps,
            text=create_number_text(faces),
            min_scale=DETAIL_SCALE,
            max_visible_rows=150,
        ),
        Mark(Shapes.from_points(drawing.centers[landings[0] - faces[0]]), token, first_step, start_times[0]),
        Mark(
            segments,
            token,
            start_times,
            np.append(start_times[1:], UNBOUNDED),
            durations,
            shape_indices=segment_rows,
            endpoint="last",
        ),
    ]
    return hide_marks_while("selected", marks)


def _get_jumps_on_route(drawing: BoardDrawing, route: Sequence[Throw]) -> tuple[Column, Column]:
    """Return the throw index and the row of each jump on `route`, omitting jumps from a square to itself."""
    jump_starts = [(throw_index, square) for throw_index, throw in enumerate(route) for square in throw.squares[:-1]]
    throw_indices, squares = np.array(jump_starts, int).reshape(-1, 2).T
    jump_rows = drawing.jumps.row_by_square[squares]
    return throw_indices[jump_rows >= 0], jump_rows[jump_rows >= 0]


def schedule_segments(steps: Column, weights: Column) -> tuple[Column, Column]:
    """Return each segment's start time and duration. Segments with equal `steps` share that step by `weights`."""
    _, first_indices, groups = np.unique(steps, return_index=True, return_inverse=True)
    preceding_weights = np.cumsum(weights) - weights
    time_per_weight = (_MOVE_END_TIME - _MOVE_START_TIME) / np.bincount(groups, weights)[groups]
    return (
        steps + _MOVE_START_TIME + (preceding_weights - preceding_weights[first_indices][groups]) * time_per_weight
    ).round(3), (weights * time_per_weight).round(3)
