"""The fewest-throws view: breadth-first search on the board, followed by the token moving along the route."""

from dataclasses import replace
from zlib import crc32

import numpy as np

from pages.scenes.builders.steps import StepsBuilder
from pages.scenes.builders.timeline import format_level_heading
from pages.scenes.snakes import captions
from pages.scenes.snakes.bfs_animation import BfsAnimation
from pages.scenes.snakes.drawing import SQUARE_HIT_RADIUS
from pages.scenes.snakes.editing import build_edit_handles
from pages.scenes.snakes.route import draw_route
from pages.scenes.snakes.throws import Throws
from pages.scenes.snakes.try_it import MAX_PLAYABLE_SQUARES, build_try_it
from pages.scenes.types.columns import Column, Shapes, TextTemplate, create_number_text
from pages.scenes.types.explanation import Explanation, ViewLink
from pages.scenes.types.interaction import PathSegments, Quiz
from pages.scenes.types.legend import CIRCLE, FRAME, LINE, LegendEntry, build_legend, create_ramp_entry
from pages.scenes.types.palette import create_ring_badge
from pages.scenes.types.picture import HitTarget, Mark, ParentPointers, Picture, hide_marks_while
from pages.scenes.types.scene import Dice, Scene, Steps, Substeps
from solver.snakes.board import FACE_COUNT, Board
from solver.snakes.mistakes.reference import SEARCH

EXPLANATION = Explanation(
    SEARCH.lines,
    "The queue finishes each distance before it starts the next, so no throw adds more than 1 to the distance. "
    "No route can therefore reach a square in fewer throws than the search did.",
    link=ViewLink("See it in the graph", "graph"),
)
_BACKTRACKING_CAPTION = (
    "From the last square, follow each square back to the one that found it. Then play that route forwards."
)
_CODE_LINES = SEARCH.line_index_by_label
_MAX_GRAPH_SQUARES = 420
_SEARCH_SECONDS, _ROUTE_SECONDS = 12.8, 4.8
_INITIAL_TURN_SECONDS = 3.3, 3.3, 1
_SEQUENTIAL_TURN_SECONDS = 7
"""The duration of a turn whose throws are animated one after another, when it is played alone."""
_ROUTE_SHADE_OPACITY, _SOLVED_SHADE_OPACITY = 0.5, 0.85
"""The opacity of the distance shades while the token moves, and once the route is complete."""


def build_fewest_throws_scene(board: Board) -> Scene:
    animation = BfsAnimation(board)
    drawing = animation.drawing
    scene = build_search_scene(animation, _build_picture(animation), captions.describe_outcome(animation.solution))
    scene.legend += drawing.jumps.legend
    if animation.solution.answer < 0:
        scene.legend.append(LegendEntry("sends the token back", ("obstacle",), CIRCLE, animation.search_end_step))
    scene.handles = build_edit_handles(drawing)
    scene.quiz = build_quiz(animation, scene.picture.targets[0], drawing.squares)
    if board.top <= MAX_PLAYABLE_SQUARES and board.rules.start != board.top:
        scene.try_it = build_try_it(drawing, animation.solution, first_segment=board.top + 1)
    scene.path_segments = _build_path_segments(animation, include_all_throws=scene.try_it is not None)
    return scene


def build_search_scene(animation: BfsAnimation, picture: Picture, final_caption: str) -> Scene:
    """Return a scene with the steps and text of `animation` for any `picture` of it, ending on `final_caption`."""
    solution, timeline, search_end_step = animation.solution, animation.timeline, animation.search_end_step
    route, throws = solution.route, animation.throws
    queue = timeline.build_queue(create_number_text(timeline.discovered_nodes), 0, animation.max_depth)
    queue.enqueue_times = np.append(0, (throws.result_times * throws.is_sequential)[throws.is_new])
    return Scene(
        animation.drawing.case_text,
        str(solution.answer),
        _build_steps(animation, final_caption),
        picture,
        legend=_build_legend(animation),
        summary=captions.format_route_lines(route) or [final_caption],
        explanation=EXPLANATION,
        answer_details=captions.get_answer_details(solution),
        layout_group=str(crc32(repr(animation.board).encode())) if fits_graph_view(animation.board) else "",
        table=throws.build_table(),
        queue=queue,
        dice=Dice("Throws", np.array([throw.throw for throw in route]), search_end_step) if route else None,
    )


def fits_graph_view(board: Board) -> bool:
    return board.top <= _MAX_GRAPH_SQUARES


def _build_legend(animation: BfsAnimation) -> list[LegendEntry]:
    search_end_step, answer = animation.search_end_step, animation.solution.answer
    last_step = search_end_step + max(answer, 0)
    return build_legend(
        create_ramp_entry("distance", 0, last_step, hidden_while=("game_active",)),
        create_ramp_entry(f"distance 0 to {animation.max_depth}", last_step),
        LegendEntry(
            "in the queue", ("foreground",), FRAME, 0, search_end_step, dashed=True, hidden_while=("game_active",)
        ),
        LegendEntry("current square", ("route",), FRAME, 1, search_end_step, hidden_while=("fast_forward",)),
        LegendEntry("route", ("route",), LINE, search_end_step) if answer > 0 else None,
    )


def _build_steps(animation: BfsAnimation, final_caption: str) -> Steps:
    steps_builder, timeline, centers = StepsBuilder(), animation.timeline, animation.drawing.centers
    start = animation.board.rules.start
    start_caption = f"The queue starts with square {start}. A square's distance is the fewest throws that reach it."
    steps_builder.add_step("Start", start_caption, centers[start], _CODE_LINES["start"])
    turn_captions = captions.build_search_captions(animation.board, timeline)
    code_lines = _get_code_lines(animation)
    dequeued_squares = timeline.dequeued_nodes
    for depth, level in enumerate(timeline.level_slices):
        new_square_count = int(timeline.enqueued_counts[level.stop] - timeline.enqueued_counts[level.start])
        steps_builder.start_chapter(
            format_level_heading(depth, "the start", "squares"), captions.summarize_level(new_square_count)
        )
        steps_builder.add_steps(
            turn_captions[level], centers[dequeued_squares[level]], code_lines[level], dequeued_squares[level, None]
        )
    steps_builder.allocate_time_by_chapter(1, _SEARCH_SECONDS, _INITIAL_TURN_SECONDS)
    _add_final_steps(steps_builder, animation, final_caption)
    steps = steps_builder.build(is_trivial=animation.solution.answer in (0, 1) or animation.board.top <= FACE_COUNT)
    steps.substeps = _build_substeps(animation.throws)
    return steps


def _build_substeps(throws: Throws) -> Substeps:
    """Return the code lines that each sequential throw runs: its jump, the visited test and, if new, the enqueue."""
    rows = throws.is_sequential
    times = np.column_stack([throws.start_times[rows], throws.arrival_times[rows], throws.result_times[rows]])
    result_lines = np.where(throws.is_new[rows], _CODE_LINES["queue"], _CODE_LINES["test"])
    lines = np.column_stack(np.broadcast_arrays(_CODE_LINES["jump"], _CODE_LINES["test"], result_lines))
    return Substeps(times.ravel(), lines.ravel(), _SEQUENTIAL_TURN_SECONDS)


def _get_code_lines(animation: BfsAnimation) -> Column:
    """Return the code line to highlight at the end of each turn. On the last turn it is the loop's condition."""
    throws, discovers_square = animation.throws, animation.timeline.discovers_node
    # A sequential turn ends on the line of its last throw.
    last_rows = np.flatnonzero(throws.is_sequential & (np.diff(throws.turns, append=-1) != 0))
    discovers_square[throws.turns[last_rows]] = throws.is_new[last_rows]
    code_lines = np.where(discovers_square, _CODE_LINES["queue"], _CODE_LINES["test"])
    code_lines[-1:] = _CODE_LINES["loop"]
    return code_lines


def _add_final_steps(steps_builder: StepsBuilder, animation: BfsAnimation, final_caption: str) -> None:
    centers, solution = animation.drawing.centers, animation.solution
    if solution.answer < 0:
        blocked_point = centers[captions.get_blocking_squares(solution)[0]]
        steps_builder.add_step("The queue is empty", final_caption, blocked_point, _CODE_LINES["end"], seconds=3)
        return
    first_step = steps_builder.start_chapter("The route", _BACKTRACKING_CAPTION)
    route_captions = list(map(captions.format_throw_caption, solution.route))
    if route_captions:
        backtracking_clause = f"The top was found from {solution.path[-2]}" + (
            ", and so on back to the start" if solution.answer > 1 else ""
        )
        route_captions[0] = f"{backtracking_clause}. Now play that route forwards. {route_captions[0]}"
    steps_builder.add_steps(route_captions, centers[solution.path[1:]], _CODE_LINES["end"])
    # On a long route, give more time to the few throws that take a jump.
    has_jump = np.array([len(throw.squares) > 1 for throw in solution.route])
    steps_builder.allocate_time_by_weight(first_step, _ROUTE_SECONDS, np.where(has_jump, 1 + len(has_jump) / 12, 1))
    steps_builder.add_step("Solved", final_caption, centers[animation.board.top], _CODE_LINES["end"], seconds=0.4)


def _build_picture(animation: BfsAnimation) -> Picture:
    drawing, route = animation.drawing, animation.solution.route
    squares, solved_step = drawing.squares, animation.search_end_step + len(route)
    shades = [animation.build_shade(squares)]
    if route and drawing.is_detailed:
        shades += [
            animation.build_shade(squares, animation.search_end_step, _ROUTE_SHADE_OPACITY),
            animation.build_shade(squares, solved_step, _SOLVED_SHADE_OPACITY),
        ]
    fill = animation.build_fill(shades)
    if fits_graph_view(animation.board):  # named cells are painted individually: too slow on a large board
        fill.cell_ids = squares
    final_marks = (
        _draw_blocking_squares(animation)
        if animation.solution.answer < 0
        else draw_route(drawing, route, animation.search_end_step)
    )
    return drawing.build_picture(
        fill,
        [*drawing.jumps.draw_background(1), *animation.draw_turns(), *final_marks],
        [_build_square_target(animation)],
    )


def _draw_blocking_squares(animation: BfsAnimation) -> list[Mark]:
    """Return marks that replay the throws from the highest reachable square, and ring the blocking squares."""
    drawing, blocking_squares = animation.drawing, captions.get_blocking_squares(animation.solution)
    rings = Mark(
        Shapes.from_points(drawing.centers[blocking_squares]),
        create_ring_badge("obstacle", 11, 0.86),
        animation.search_end_step + 0.35,
    )
    throws = Throws(drawing, animation.timeline, np.array([blocking_squares[0] - 1]), animation.search_end_step)
    return hide_marks_while("selected", [*throws.draw(), rings])


def _build_square_target(animation: BfsAnimation) -> HitTarget:
    """Return the squares' hit target. A click moves the token to the clicked square."""
    drawing = animation.drawing
    parent = animation.timeline.parent[drawing.start_square :]
    return HitTarget(
        drawing.cells,
        captions.build_square_tooltips(drawing, animation.timeline, drawing.squares),
        radius_units=SQUARE_HIT_RADIUS,
        parent_pointers=ParentPointers(np.where(parent >= 0, parent - drawing.start_square, -1), drawing.squares),
        redacted_tooltip=drawing.square_names,
    )


def _build_path_segments(animation: BfsAnimation, include_all_throws: bool) -> PathSegments:
    """Return the token's path segments. Segment s is the throw that discovered square s.

    With `include_all_throws`, every throw from every square follows, for Try it.
    """
    drawing = animation.drawing
    origins, faces = np.maximum(animation.timeline.parent, 0), animation.discovery_faces
    if include_all_throws:
        all_origins, all_faces = drawing.get_throws_from(np.arange(animation.board.top + 1))
        origins, faces = np.append(origins, all_origins), np.append(faces, all_faces)
    return drawing.build_path_segments(origins, faces)


def build_quiz(animation: BfsAnimation, target: HitTarget, squares: Column) -> Quiz | None:
    """Return the next-dequeue quiz, or None if it has no questions. `squares` has the square of each `target` row."""
    expected_squares = animation.timeline.dequeued_nodes[1:]
    if not len(expected_squares):
        return None
    row_by_square = np.zeros(animation.board.top + 1, int)
    row_by_square[squares] = np.arange(len(squares))
    explanation_template = "Square {0} leaves next: it has waited longest. A throw from {1} found it."
    return Quiz(
        "Which square leaves the queue next? Click it.",
        replace(target, tooltip=TextTemplate("You chose {0}.", [squares]), parent_pointers=None),
        steps=np.arange(2, animation.search_end_step),
        correct_rows=row_by_square[expected_squares],
        explanations=TextTemplate(
            explanation_template, [expected_squares, animation.timeline.parent[expected_squares]]
        ),
    )
