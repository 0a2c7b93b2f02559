"""The line sweep scene: a straight line tests each outer door in turn, and then a marker walks to the best one."""

import numpy as np

from pages.scenes.builders.steps import StepsBuilder
from pages.scenes.treasure import exit_line
from pages.scenes.treasure.drawing import DOOR_ENTRY, PyramidDrawing, describe_crossings
from pages.scenes.treasure.interaction import add_interactions
from pages.scenes.treasure.walk import (
    MOVE_END_TIME,
    WALK_ENTRY,
    add_walk_steps,
    draw_door_numbers,
    draw_walk,
    format_numbered_door_list,
)
from pages.scenes.types.explanation import Explanation, ViewLink
from pages.scenes.types.legend import LegendEntry, build_legend
from pages.scenes.types.picture import Picture, hide_marks_while
from pages.scenes.types.scene import Chart, Scene, compute_round_ticks
from solver.core.text_formatting import format_count, format_point
from solver.treasure.mistakes.reference import COUNT_CROSSINGS, SWEEP_WALL_ENDS, add_definitions
from solver.treasure.pyramid import SIDE_LENGTH, Point, Pyramid

_SNIPPET = add_definitions(COUNT_CROSSINGS)
_FASTER_CODE = [
    "",
    "# A faster way: the count changes only at",
    "# a wall's end, so one sort is enough.",
    *SWEEP_WALL_ENDS.lines,
]
EXPLANATION = Explanation(
    [*_SNIPPET.lines, *_FASTER_CODE],
    "Every route to an exit needs a door in each wall that the straight line to it crosses, and sliding the "
    "crossings to doors gives a route with no others, even at a junction. "
    "So the answer is the fewest crossings of any exit's line, plus 1 for the exit.",
    link=ViewLink("See it one wall at a time", "sides", 0),
)
CODE_LINES = _SNIPPET.line_index_by_label
_SIDE_NAMES = ("bottom", "right", "top", "left")
_SWEEP_SECONDS = 10
_SWEEP_SHADE_STRENGTH = 0.55


def build_line_sweep_scene(pyramid: Pyramid) -> Scene:
    drawing, steps_builder = PyramidDrawing(pyramid), StepsBuilder()
    walk, exit_count = drawing.sweep.walk, len(drawing.exits)
    start_caption = (
        f"Corners and wall ends cut the outer wall into {exit_count} pieces. Each has an outer door at its middle."
    )
    steps_builder.add_step("Start", start_caption, drawing.treasure, CODE_LINES["doors"])
    _add_sweep_steps(steps_builder, drawing)
    best_line_caption = f"No line crosses fewer walls than the one to {format_point(walk[-1])}."
    best_step = steps_builder.add_step("The best line", best_line_caption, walk[-1], CODE_LINES["end"], seconds=1.4)
    walk_step = add_walk_steps(steps_builder, walk, CODE_LINES["end"])
    steps_builder.add_step("Solved", _format_conclusion(drawing, walk), walk[-1], CODE_LINES["end"], seconds=0.4)
    steps, legend = steps_builder.build(is_trivial=not pyramid.walls), _build_legend(drawing, best_step, walk_step)
    answer = str(drawing.sweep.answer)
    scene = Scene(
        drawing.case_text,
        answer,
        steps,
        build_sweep_picture(drawing),
        legend,
        format_numbered_door_list(walk),
        EXPLANATION,
    )
    scene.chart = _build_chart(drawing, len(steps_builder))
    return add_interactions(scene, drawing, question_step=1)


def _format_conclusion(drawing: PyramidDrawing, walk: list[Point]) -> str:
    inner_door_count, tie_count = len(walk) - 1, drawing.sweep.crossed.count(len(walk) - 1)
    proof = f"Only the outer wall stands between the treasure and {format_point(walk[-1])}"
    if inner_door_count:
        walls_text = "orange wall" if inner_door_count == 1 else f"{inner_door_count} orange walls"
        proof = f"Every route to {format_point(walk[-1])} must pass the {walls_text} and the outer one"
    tie_text = f" The {tie_count} circled exits are equally good." if tie_count > 1 else ""
    return f"{proof}: {format_count(len(walk), 'door')}.{tie_text}"


def _build_legend(drawing: PyramidDrawing, best_step: int, walk_step: int) -> list[LegendEntry]:
    wall_count = len(drawing.wall_endpoints)
    return build_legend(
        *drawing.legend,
        DOOR_ENTRY,
        drawing.create_room_fill_entry(1),
        exit_line.LINE_ENTRY.show_from_step(1),
        exit_line.CROSSED_ENTRY.show_from_step(1) if wall_count else None,
        exit_line.BEST_ENTRY.show_from_step(best_step),
        WALK_ENTRY.show_from_step(walk_step),
    )


def build_sweep_picture(drawing: PyramidDrawing) -> Picture:
    """Return a picture of the sweep from step 1, followed by one step for the best line, and then the walk."""
    best_step, best_exit, walk = 1 + len(drawing.exits), drawing.sweep.best_door, drawing.sweep.walk
    fills = drawing.build_room_fills((1, _SWEEP_SHADE_STRENGTH), (best_step, 1))
    line_marks = [
        *exit_line.draw_sweep(drawing, 1),
        exit_line.highlight_separating_walls(drawing, best_step),
        *exit_line.draw_exit_lines(drawing, np.array([best_exit]), best_step, numbers_end_time=best_step + 1),
    ]
    marks = [
        drawing.treasure_clearance,
        *drawing.draw_doors(),
        *exit_line.draw_exit_door_counts(drawing, 2 + np.arange(len(drawing.exits)), best_step),
        *hide_marks_while("selected", line_marks),
        *draw_walk(drawing, walk, best_step + 1),
        # The exit has its number already, at the tip of the line.
        draw_door_numbers(drawing, walk[:-1], best_step + 1 + MOVE_END_TIME + np.arange(len(walk) - 1)),
    ]
    return drawing.build_picture(fills, marks, drawing.build_door_targets(exit_line.draw_clicked_exit_lines(drawing)))


def _add_sweep_steps(steps_builder: StepsBuilder, drawing: PyramidDrawing) -> None:
    """Add a step for each outer door. The first two are slow, and then the line moves at a steady speed."""
    crossing_counts = drawing.sweep.crossed
    first_step = len(steps_builder)
    min_count = len(drawing.wall_endpoints) + 1
    captions = []
    for point, crossing_count in zip(drawing.exits.tolist(), crossing_counts, strict=True):
        best_clause = ", the best so far" if crossing_count < min_count else ""
        captions.append(f"The line to {format_point(point)} {describe_crossings(crossing_count)}{best_clause}.")
        min_count = min(min_count, crossing_count)
    for side, name in enumerate(_SIDE_NAMES):
        exit_indices = np.flatnonzero(drawing.exit_sides == side)
        steps_builder.start_chapter(
            f"Lines to the {name} side", "The line tries each outer door, and counts the walls it crosses."
        )
        steps_builder.add_steps(
            [captions[door] for door in exit_indices], drawing.exits[exit_indices], CODE_LINES["count"]
        )
    step_weights = np.hypot(*np.diff(drawing.exits, axis=0, prepend=[(0, 0)]).T) + SIDE_LENGTH / len(crossing_counts)
    seconds = np.maximum(
        _SWEEP_SECONDS * step_weights / step_weights.sum(), np.append([1.2, 1], np.zeros(len(step_weights) - 2))
    )
    steps_builder.set_durations(first_step, seconds, (np.arange(len(step_weights)) > 1) & (len(step_weights) > 10))


def _build_chart(drawing: PyramidDrawing, step_count: int) -> Chart:
    door_counts = drawing.door_counts.tolist()
    breakpoints = np.array([offset / drawing.pyramid.scale for offset in drawing.sweep.breakpoints])
    midpoints = (breakpoints[:-1] + breakpoints[1:]) / 2
    cursor = np.concatenate(
        [[0], midpoints, np.full(step_count - len(midpoints) - 1, midpoints[drawing.sweep.best_door])]
    )
    side_labels = {name: SIDE_LENGTH * (side + 0.5) for side, name in enumerate(_SIDE_NAMES)}
    title = "Doors needed, all round the outer wall"
    return Chart(title, "route", breakpoints, door_counts, cursor, side_labels, compute_round_ticks(max(door_counts)))
