"""The scene of both methods: each crossing of the best line slides along its wall, until the line is a route."""

from dataclasses import replace

import numpy as np

from pages.scenes.builders.side_by_side import Pane, join_panes
from pages.scenes.builders.steps import StepsBuilder
from pages.scenes.treasure import exit_line
from pages.scenes.treasure.door_graph import GRAPH_ENTRY, draw_door_graph
from pages.scenes.treasure.drawing import PyramidDrawing
from pages.scenes.treasure.line_sweep import EXPLANATION
from pages.scenes.treasure.sliding import SlidingLine
from pages.scenes.treasure.walk import WALK_ENTRY, draw_door_numbers, format_numbered_door_list
from pages.scenes.types.columns import Shapes
from pages.scenes.types.legend import build_legend
from pages.scenes.types.palette import create_line_trace
from pages.scenes.types.picture import UNBOUNDED, Fill, Mark, Picture
from pages.scenes.types.scene import Scene
from solver.core.text_formatting import format_count
from solver.treasure.doors import search_doors
from solver.treasure.pyramid import Pyramid

_EQUIVALENCE_PROOF = (
    "Every route to an exit needs a door in each wall that the straight line to it crosses, so the search cannot beat "
    "the best line. Sliding that line's crossings to doors makes a route, so the search finds one as short."
)
_SEARCH_STEP, _LINE_STEP, _FIRST_SLIDE_STEP = 1, 2, 3
"""Step indices."""


def build_both_methods_scene(pyramid: Pyramid) -> Scene:
    search = search_doors(pyramid)
    drawing = PyramidDrawing(pyramid, search.plan)
    sweep, line = drawing.sweep, SlidingLine(drawing, drawing.sweep.best_door)
    left_pane = Pane(
        _build_search_picture(drawing), "Search the door graph", result=format_count(search.answer, "door")
    )
    right_pane = Pane(
        _build_line_picture(drawing, line), "Draw a straight line", result=format_count(sweep.answer, "door")
    )
    return Scene(
        drawing.case_text,
        str(sweep.answer),
        _build_steps(drawing, line).build(),
        join_panes(left_pane, right_pane),
        legend=build_legend(
            *drawing.legend,
            GRAPH_ENTRY,
            drawing.rooms.create_legend_entry(_SEARCH_STEP) if pyramid.walls else None,
            WALK_ENTRY.show_from_step(_SEARCH_STEP),
            exit_line.LINE_ENTRY.show_from_step(_LINE_STEP),
            exit_line.CROSSED_ENTRY.show_from_step(_LINE_STEP) if sweep.answer > 1 else None,
        ),
        summary=format_numbered_door_list(line.walk),
        explanation=replace(EXPLANATION, rationale=_EQUIVALENCE_PROOF),
    )


def _build_steps(drawing: PyramidDrawing, line: SlidingLine) -> StepsBuilder:
    steps_builder, walk = StepsBuilder(), line.walk
    start_caption = (
        f"The search has a graph of {format_count(len(drawing.doors), 'door')}. "
        f"The other method draws {len(drawing.exits)} straight lines, one to each exit."
    )
    steps_builder.add_step("Start", start_caption, drawing.treasure, seconds=2)
    search_caption = "The search spreads from door to door. This is one of the shortest routes out."
    steps_builder.add_step("Search the door graph", search_caption, walk[-1], seconds=3)
    line_caption = "This line crosses the fewest walls. But a route must cross them at doors."
    if len(walk) == 1:
        line_caption = "This line meets no inner wall."
    steps_builder.add_step("Draw a straight line", line_caption, walk[-1], seconds=3)
    steps_builder.start_chapter("The line becomes a route", "Each crossing slides to a door.")
    steps_builder.add_steps(line.describe_slides(), walk[:-1])
    steps_builder.allocate_time_by_weight(_FIRST_SLIDE_STEP, 9)
    final_caption = "The line is now a route with the same count, and no route to its exit can avoid those walls."
    if len(walk) == 1:
        final_caption = "The treasure's room has an outer door, so the line is already a route."
    steps_builder.add_step("Why they agree", final_caption, walk[-1], seconds=0.4)
    return steps_builder


def _build_pane_picture(drawing: PyramidDrawing, fills: list[Fill], marks: list[Mark]) -> Picture:
    marks = [
        drawing.treasure_clearance,
        *drawing.draw_doors(),
        exit_line.highlight_separating_walls(drawing, _LINE_STEP + 0.6),
        *marks,
    ]
    return replace(drawing.build_picture(fills, marks, drawing.build_door_targets([])), padding=11)


def _build_search_picture(drawing: PyramidDrawing) -> Picture:
    """Return the left picture, which fills the rooms level by level, and then draws the best line's walk."""
    rooms, walk = drawing.rooms, drawing.sweep.walk
    fill_times = np.where(rooms.depths < len(walk), _SEARCH_STEP + (0.5 * rooms.depths / len(walk)).round(3), UNBOUNDED)
    route_mark = Mark(
        Shapes.from_paths([[drawing.treasure, *walk]]), create_line_trace("route", 5), _SEARCH_STEP + 0.5, duration=0.3
    )
    marks = [*draw_door_graph(drawing, 0), route_mark, draw_door_numbers(drawing, walk, _SEARCH_STEP + 0.8)]
    return _build_pane_picture(drawing, [Fill(rooms.polygons, [rooms.build_shade(fill_times)])], marks)


def _build_line_picture(drawing: PyramidDrawing, line: SlidingLine) -> Picture:
    """Return the right picture, which draws the line to each exit, and then bends the best `line` into a route."""
    best_exits, best_line_time = np.array([drawing.sweep.best_door]), _LINE_STEP + 0.6
    lines = Shapes.from_segments(drawing.treasure, drawing.exits)
    marks = [
        Mark(lines, create_line_trace("route", 1.2, opacity=0.45), 0, best_line_time, 0.6),
        Mark(lines, exit_line.EXIT_LINE, _LINE_STEP, _FIRST_SLIDE_STEP, 0.6, shape_indices=best_exits),
        *line.draw(best_line_time, _FIRST_SLIDE_STEP),
    ]
    return _build_pane_picture(drawing, [], marks)
