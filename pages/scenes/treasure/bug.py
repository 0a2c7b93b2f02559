"""The Treasure Hunt part of a wrong-answer scene: the exits that a program tests, and the line that it selects."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from pages.scenes.builders.bug import BugSceneBuilder, Comparison, MethodTrace, StepDescription, WrongMethod
from pages.scenes.treasure import exit_line
from pages.scenes.treasure.drawing import PyramidDrawing, can_colour_rooms
from pages.scenes.treasure.line_sweep import EXPLANATION, build_sweep_picture
from pages.scenes.treasure.walk import WALKER_BADGE, draw_walk, format_numbered_door_list
from pages.scenes.types.columns import Column, Shapes, create_number_text
from pages.scenes.types.legend import CIRCLE, CROSS, LINE, LegendEntry, build_legend
from pages.scenes.types.palette import Badge, Pen, create_line_trace, create_marker_trace, create_ring_badge
from pages.scenes.types.picture import UNBOUNDED, Mark, Picture
from solver.core.text_formatting import format_count, format_point
from solver.treasure.geometry import separates_points
from solver.treasure.mistakes.causes import find_divergence
from solver.treasure.mistakes.divergence import Highlights
from solver.treasure.mistakes.variant_run import VariantRun
from solver.treasure.problem import PROBLEM
from solver.treasure.pyramid import SIDE_LENGTH, Point, Pyramid

_COUNT_LABEL_OFFSET = 6
"""The distance from the outer wall to an exit's count label."""
_MAX_COUNT_LABELS = 100
_PALE_SHADE_STAGE = 0, 0.45
_WRONG_METHODS = {
    "nearest-exit": WrongMethod(
        "the nearest-exit rule",
        "The doors needed for an exit depend on the walls between it and the treasure, not on how far away it is. "
        "The nearest exit can lie behind many walls, so the crossings are counted for every exit.",
    )
}


def compare_with_mistake(run: VariantRun) -> Comparison:
    """Return the traces of the correct method and of `run`.

    Each outer door has a step. In the next step both methods select an exit, and any divergence is shown.
    """
    drawing, divergence = PyramidDrawing(run.pyramid), find_divergence(run)
    highlights = divergence.get_highlights() if divergence else Highlights()
    sweep, choice_step = drawing.sweep, 1 + len(drawing.exits)
    search_steps: list[StepDescription] = [
        (f"finds that the exit {format_point(door)} needs {format_count(crossing_count + 1, 'door')}", door)
        for door, crossing_count in zip(drawing.exits.tolist(), sweep.crossed, strict=True)
    ]
    search_steps.append(_describe_chosen_exit(drawing, sweep.walk))
    traces = [
        _build_trace(drawing, build_sweep_picture(drawing), sweep.answer, search_steps, sweep.walk),
        _build_mistaken_trace(drawing, run, highlights),
    ]
    legend = build_legend(
        *drawing.legend,
        drawing.create_room_fill_entry(0),
        exit_line.CROSSED_ENTRY.show_from_step(1) if run.pyramid.walls else None,
    )
    if not divergence:
        return Comparison(traces, legend, drawing.case_text)
    legend += build_legend(
        LegendEntry("counted wrongly", ("wrong",), LINE, choice_step) if highlights.wall_indices else None,
        LegendEntry("it goes wrong", ("wrong",), CROSS, choice_step) if highlights.faulty_points else None,
        LegendEntry("missed", ("wrong",), CIRCLE, choice_step) if highlights.missed_points else None,
    )
    return Comparison(traces, legend, drawing.case_text, divergence, choice_step, sweep.walk[-1], is_search_fast=True)


def compare_with_twin(pyramid: Pyramid, twin: Pyramid | None) -> Comparison:
    """Return the traces of `pyramid` and `twin`, highlighting any wall or treasure position that only one has."""
    drawings, traces = [PyramidDrawing(case) for case in (pyramid, twin) if case], []
    for drawing, other_drawing in zip(drawings, reversed(drawings), strict=True):
        unique_walls = [
            endpoints
            for endpoints in drawing.wall_endpoints.tolist()
            if endpoints not in other_drawing.wall_endpoints.tolist()
        ]
        moved_treasure = [drawing.treasure] if other_drawing.treasure != drawing.treasure else []
        marks = [
            Mark(Shapes.from_points(moved_treasure), create_ring_badge("gold", 44)),
            *drawing.draw_doors(),
            *exit_line.draw_exit_door_counts(drawing, 1, 1),
            exit_line.highlight_separating_walls(drawing, 1),
            *draw_walk(drawing, drawing.sweep.walk, 1),
        ]
        picture = drawing.build_picture(
            drawing.build_room_fills(_PALE_SHADE_STAGE), marks, drawing.build_door_targets([])
        )
        picture.marks.insert(
            0, Mark(Shapes.from_paths(unique_walls), create_line_trace("gold", 13, opacity=0.6), is_static=True)
        )  # below the walls
        traces.append(_build_trace(drawing, picture, drawing.sweep.answer, [], drawing.sweep.walk))
    legend = build_legend(
        *drawings[0].legend,
        exit_line.CROSSED_ENTRY.show_from_step(1) if any(drawing.sweep.answer > 1 for drawing in drawings) else None,
        LegendEntry("the difference", ("gold",), CIRCLE if twin.walls == pyramid.walls else LINE) if twin else None,
    )
    return Comparison(traces, legend, drawings[0].case_text)


def _build_trace(
    drawing: PyramidDrawing,
    picture: Picture,
    answer: int | None,
    search_steps: list[StepDescription],
    walk: Sequence[Point],
) -> MethodTrace:
    route_steps: list[StepDescription] = [(f"goes through {format_point(door)}", door) for door in walk]
    start_step = f"starts from the treasure at {format_point(drawing.treasure)}", drawing.treasure
    return MethodTrace(picture, answer, start_step, search_steps, route_steps, format_numbered_door_list(walk))


def _describe_chosen_exit(drawing: PyramidDrawing, walk: Sequence[Point]) -> StepDescription:
    if not walk:
        return "chooses no exit", drawing.treasure
    return f"chooses the exit {format_point(walk[-1])}", walk[-1]


def _build_mistaken_trace(drawing: PyramidDrawing, run: VariantRun, highlights: Highlights) -> MethodTrace:
    """Return the trace of `run`, with its tested points distributed over the correct method's steps."""
    pyramid, exit_count = run.pyramid, len(drawing.exits)
    points = np.array([pyramid.to_float_point(point) for point in run.door_counts]).reshape(-1, 2)
    steps, choice_step = 1 + np.arange(len(points)) * exit_count // max(len(points), 1), 1 + exit_count
    tested_counts = np.searchsorted(steps, np.arange(1, choice_step), side="right").tolist()
    search_steps: list[StepDescription] = [
        (f"has tested {format_count(tested_count, 'candidate exit')}", drawing.treasure)
        for tested_count in tested_counts
    ]
    treasure, route_points = pyramid.to_float_point(run.treasure), [pyramid.to_float_point(point) for point in run.path]
    walk, route_marks = _draw_mistaken_route(drawing, run, route_points, choice_step + 1)
    separating_walls = [
        index
        for index, wall in enumerate(pyramid.walls)
        if route_points and separates_points(wall, run.treasure, run.path[-1])
    ]
    marks = [
        exit_line.highlight_walls(drawing, np.array(separating_walls, int), choice_step),
        Mark(
            drawing.walls,
            create_line_trace("wrong", 6),
            choice_step,
            shape_indices=np.array(highlights.wall_indices, int),
        ),
        Mark(
            Shapes.from_points(points),
            create_marker_trace("background", 9 if len(points) <= _MAX_COUNT_LABELS else 4, border_color="wall"),
            steps,
        ),
        Mark(Shapes.from_paths([[treasure, *route_points]]), exit_line.EXIT_LINE, choice_step),
        *_draw_answer_label(route_points, run.answer, choice_step),
        *_draw_door_counts(run, points, steps, choice_step),
        *route_marks,
    ]
    picture = drawing.build_picture(drawing.build_room_fills(_PALE_SHADE_STAGE), marks, drawing.build_door_targets([]))
    picture.marks.append(
        Mark(
            Shapes.from_points(highlights.faulty_points),
            create_marker_trace("wrong", 22, "x", "background"),
            choice_step,
        )
    )
    picture.marks.append(
        Mark(Shapes.from_points(highlights.missed_points), create_ring_badge("wrong", 30), choice_step)
    )
    return _build_trace(
        drawing, picture, run.answer, [*search_steps, _describe_chosen_exit(drawing, route_points)], walk
    )


def _draw_door_counts(run: VariantRun, points: Column, steps: Column, choice_step: int) -> list[Mark]:
    """Return a count label for each of `points`: on an inner door, or outside an exit until that is selected."""
    if len(points) > _MAX_COUNT_LABELS:
        return []
    on_outer_wall = (points == 0) | (points == SIDE_LENGTH)
    outside_points = points + _COUNT_LABEL_OFFSET * np.sign(points - SIDE_LENGTH / 2)
    label_points = Shapes.from_points(np.where(on_outer_wall, outside_points, points))
    is_inner = ~on_outer_wall.any(axis=1)
    end_times = np.array([choice_step if [point] == run.path[-1:] else UNBOUNDED for point in run.door_counts], int)
    styles = (
        (Badge("text", 17, avoids_overlap=True), ~is_inner),
        (Badge("disc", 20, "background", "wall", avoids_overlap=True), is_inner),
    )
    count_labels = create_number_text(np.array(list(run.door_counts.values()), int))
    return [
        Mark(
            label_points,
            badge,
            np.where(mask, steps, UNBOUNDED),
            end_times,
            text=count_labels,
            hidden_while=("answer_hidden",),
        )
        for badge, mask in styles
    ]


def _draw_answer_label(route_points: list[Point], answer: int | None, step: int) -> list[Mark]:
    if not route_points:
        return []
    x, y = route_points[-1]
    side = [y == 0, x == SIDE_LENGTH, y == SIDE_LENGTH, x == 0].index(True)
    return exit_line.draw_tip_labels(Shapes.from_points(route_points[-1]), [str(answer)], np.array([side]), step)


def _draw_mistaken_route(
    drawing: PyramidDrawing, run: VariantRun, route_points: list[Point], first_step: int
) -> tuple[list[Point], list[Mark]]:
    """Return the points and the marks of the route of `run`, animated from `first_step`.

    The route goes from door to door if the answer is that of a real walk, and otherwise along `route_points`.
    """
    sweep = drawing.sweep
    for door, crossing_count in enumerate(sweep.crossed):
        if run.path == [sweep.get_door_point(door)] and run.answer == crossing_count + 1:
            return sweep.find_walk_to(door), draw_walk(drawing, sweep.find_walk_to(door), first_step, "wrong")
    segments = Shapes.from_segments([drawing.treasure, *route_points][:-1], route_points)
    steps = first_step + np.arange(len(route_points))
    walker_mark = Mark(segments, replace(WALKER_BADGE, fill_color="wrong"), steps, steps + 1, 0.9, endpoint="last")
    return route_points, [Mark(segments, Pen("wrong", 4), steps, duration=0.9), walker_mark]


BUG_SCENE_BUILDER = BugSceneBuilder(
    PROBLEM,
    "door",
    "Counting crossings",
    EXPLANATION,
    compare_with_mistake,
    compare_with_twin,
    can_colour_rooms,
    _WRONG_METHODS,
)
