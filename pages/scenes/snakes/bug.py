"""The board-specific content of the wrong-answer scene: a program's search, and the throw at which it diverges."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from pages.scenes.builders.bug import BugSceneBuilder, Comparison, MethodTrace, StepDescription, WrongMethod
from pages.scenes.problem_page import check_drawing_limit
from pages.scenes.snakes.captions import format_route_lines
from pages.scenes.snakes.drawing import UNVISITED_SHADE, BoardDrawing, make_die_badge
from pages.scenes.snakes.editing import build_edit_handles
from pages.scenes.snakes.fewest import EXPLANATION
from pages.scenes.snakes.queue_history import QueueHistory
from pages.scenes.snakes.route import draw_route
from pages.scenes.types.columns import Shapes, create_number_text
from pages.scenes.types.legend import CIRCLE, CROSS, FRAME, SWATCH, LegendEntry, build_legend, create_ramp_entry
from pages.scenes.types.palette import DISTANCE_COLORS, Badge, Pen, create_ring_badge
from pages.scenes.types.picture import (
    UNBOUNDED,
    Fill,
    Label,
    Mark,
    Outline,
    Shade,
    VisibilityFlags,
    compute_ramp_levels,
)
from solver.core.text_formatting import format_chain, format_count
from solver.snakes.board import Board
from solver.snakes.mistakes.causes import find_divergence
from solver.snakes.mistakes.divergence import BoardDivergence, Highlights, InfiniteLoop, RepeatedEnqueue, get_origin
from solver.snakes.mistakes.probe import TableEntry
from solver.snakes.mistakes.reference import SEARCH_BODY
from solver.snakes.mistakes.variant_run import MAX_TURNS_PER_SQUARE, MistakeProgram, VariantRun
from solver.snakes.problem import PROBLEM
from solver.snakes.route import Throw, solve

_MAX_SUPPORTED_SQUARES, _MAX_TURNS = 10_000, 100_000
_MAX_DISTANCE_LAYERS = 4
"""If a square's distance is written more often than this, only the first few values and the last are drawn."""
_DISTANCE_LABEL_FLAGS: tuple[VisibilityFlags, ...] = (), ("answer_hidden",)
"""For the other squares and for the top, whose distance is the answer."""
_LANDING_TIME = 0.4
"""The time within a step at which a throw lands."""
_CROSS_POINTS = np.array([(-1, -1), (1, 1), (0, 0), (-1, 1), (1, -1)])
_ENQUEUE_COUNT_BADGE = Badge("tile", 16, "wrong", text_color="background", size_units=0.42)
_WRONG_METHODS = {
    "greedy": WrongMethod(
        "greedy",
        "Greedy keeps only the throw that ends furthest on, but a higher square can be more throws from the top. "
        "Breadth-first search keeps every throw, so it cannot miss a ladder.",
    ),
    "depth-first": WrongMethod(
        "depth-first search",
        "A queue finishes one distance before it starts the next, so a square is first found by a shortest route. "
        "A stack takes the newest square first, so a longer route can mark a square and shut the shortest one out.",
    ),
    "table": WrongMethod(
        "the table",
        "The table throws from each square once, in order of number, which is safe only if no throw ends lower down. "
        "A snake does, so breadth-first search goes in order of distance instead.",
    ),
}


def compare_with_mistake(mistaken_run: VariantRun) -> Comparison:
    """Return the traces of the correct search and of `mistaken_run` on the same board."""
    drawing = BoardDrawing(mistaken_run.board)
    correct_run, divergence = MistakeProgram(SEARCH_BODY)(mistaken_run.board), find_divergence(mistaken_run)
    check_drawing_limit(_count_search_steps(mistaken_run), _MAX_TURNS, "turns")
    divergence_step = _find_divergence_step(correct_run, mistaken_run, divergence) if divergence else UNBOUNDED
    route_start_step = 1 + max(map(_count_search_steps, (correct_run, mistaken_run)))
    step_count = route_start_step + max(len(correct_run.route), len(mistaken_run.route)) + 1
    # The ramp ends just past the correct distances, so that a very long wrong route does not compress their colours.
    max_distance = 1 + max(entry.distance for entry in correct_run.trace.table.entries)
    shows_enqueue_counts = isinstance(divergence, RepeatedEnqueue) and drawing.is_detailed
    traces = []
    for run, run_drawing in ((correct_run, drawing), (mistaken_run, BoardDrawing(mistaken_run.board_as_read))):
        fill = _build_distance_fill(run_drawing, run, max_distance, divergence_step)
        queue_history = QueueHistory(run, _count_search_steps(run))
        fill.outlines[:0] = queue_history.build_outlines(run_drawing.squares, _LANDING_TIME, route_start_step)
        route = [throw for throw, _ in run.route]
        marks = [*run_drawing.jumps.draw_background(1), *_draw_discoveries(run_drawing, run, divergence_step)]
        marks += draw_route(run_drawing, route, route_start_step, "route" if run is correct_run else "wrong")
        if divergence:
            marks += (_draw_expected if run is correct_run else _draw_actual)(
                run_drawing, fill, divergence.highlights, divergence_step
            )
        if run is mistaken_run:  # misread jumps are not faded
            misread_squares = [
                square for square, end in run_drawing.board.jump_to.items() if end != drawing.board.jump_to.get(square)
            ]
            marks += run_drawing.jumps.draw(
                [row for row in run_drawing.jumps.row_by_square[misread_squares] if row >= 0], end_time=route_start_step
            )
            marks += [_draw_enqueue_counts(run_drawing, run)] if shows_enqueue_counts else []
        search_steps = _describe_turns(run_drawing, run)
        start_square = run.trace.turns[0].square if search_steps else run_drawing.start_square
        traces.append(_build_trace(run_drawing, fill, marks, run.answer, start_square, search_steps, route))
        traces[-1].queue = queue_history.build_frames(step_count, max_distance)
    traces[1].picture.input_items = [drawing.jump_target] if mistaken_run.board_as_read == mistaken_run.board else []
    traces[1].no_route_clause = mistaken_run.program.no_route_clause
    legend = build_legend(
        create_ramp_entry("throws, by each method's count"),
        LegendEntry("waiting", ("foreground",), FRAME, 0, route_start_step, dashed=True),
        *drawing.jumps.legend,
    )
    comparison = Comparison(traces, legend, drawing.case_text, handles=build_edit_handles(drawing))
    if isinstance(divergence, InfiniteLoop):
        traces[1].result_text, traces[1].search_end_clause = "never ends", "is stuck in the loop for ever"
    if RepeatedEnqueue in mistaken_run.program.causes:
        heading = "This code wastes work" if divergence else "No square is queued twice here"
        comparison.verdict = heading, _compare_dequeue_counts(correct_run, mistaken_run)
        for trace, run in zip(traces, (correct_run, mistaken_run), strict=True):
            trace.result_text, trace.search_end_clause = _describe_dequeue_count(run)
    if not divergence:
        return comparison
    expected_throw, _, crossed_squares, missed_square, _ = divergence.highlights
    legend += build_legend(
        LegendEntry("it goes wrong", ("wrong",), CROSS, divergence_step) if crossed_squares else None,
        LegendEntry("missed", ("wrong",), FRAME, divergence_step, divergence_step + 1, dashed=True)
        if missed_square is not None
        else None,
        LegendEntry("times queued", ("wrong",), SWATCH, divergence.turn, filled=True) if shows_enqueue_counts else None,
    )
    focus_square, *_ = expected_throw.squares if expected_throw else crossed_squares or [mistaken_run.board.top]
    return replace(
        comparison,
        divergence=divergence,
        divergence_step=divergence_step,
        divergence_point=drawing.centers[focus_square],
    )


def compare_with_twin(board: Board, twin: Board | None) -> Comparison:
    """Return the correct route's traces on `board` and `twin`. Ring both ends of each jump that only one has."""
    differing_jumps = set(board.jump_to.items()) ^ set(twin.jump_to.items()) if twin else set()
    drawings, traces = [BoardDrawing(drawn_board) for drawn_board in (board, twin) if drawn_board], []
    for drawing in drawings:
        solution = solve(drawing.board)
        squares = sorted({square for jump in differing_jumps for square in jump if square <= drawing.board.top})
        rings = Mark(Shapes.from_points(drawing.centers[squares]), create_ring_badge("gold", 14, 0.92))
        marks = [*drawing.jumps.draw_background(), rings, *draw_route(drawing, solution.route, 1)]
        fill = Fill(drawing.cells, [UNVISITED_SHADE], drawing.build_labels())
        traces.append(_build_trace(drawing, fill, marks, solution.answer, drawing.start_square, [], solution.route))
    legend = build_legend(
        *drawings[0].jumps.legend, LegendEntry("the difference", ("gold",), CIRCLE) if differing_jumps else None
    )
    return Comparison(traces, legend, drawings[0].case_text)


def _build_trace(
    drawing: BoardDrawing,
    fill: Fill,
    marks: list[Mark],
    answer: int | None,
    start_square: int,
    search_steps: list[StepDescription],
    route: list[Throw],
) -> MethodTrace:
    route_steps: list[StepDescription] = [
        (f"throws a {face} ({format_chain([squares[0] - face, *squares], max_count=5)})", drawing.centers[squares[-1]])
        for face, squares in route
    ]
    picture = drawing.build_picture(fill, marks, [drawing.build_square_target(drawing.squares)])
    start_step = f"starts on square {start_square}", drawing.centers[start_square]
    return MethodTrace(picture, answer, start_step, search_steps, route_steps, format_route_lines(route))


def _count_search_steps(run: VariantRun) -> int:
    """Return the number of search steps for `run`: one per turn up to a limit; the last step covers any excess."""
    return min(len(run.trace.turns), MAX_TURNS_PER_SQUARE * run.board.top)


def _describe_turns(drawing: BoardDrawing, run: VariantRun) -> list[StepDescription]:
    turns, step_count = run.trace.turns, _count_search_steps(run)
    search_steps: list[StepDescription] = [
        (_describe_turn(turn, run.board.top), drawing.centers[turn.square]) for turn in turns[:step_count]
    ]
    if len(turns) > step_count:
        search_steps[-1] = f"makes dequeues {step_count:,} to {len(turns):,}, drawn as one step", search_steps[-1][1]
    return search_steps


def _describe_turn(turn: TableEntry, top: int) -> str:
    """Return a predicate for `turn`. It omits the distance of `top`, which is the answer."""
    # A faulty method's count can differ from the square's distance.
    count_text = f" ({format_count(turn.distance, 'throw')} by its count)"
    return f"throws from {turn.square}" + ("" if turn.square == top else count_text)


def _describe_dequeue_count(run: VariantRun) -> tuple[str, str]:
    """Return the number of dequeues in `run` as a title, and as a predicate for the end of its search."""
    dequeues = format_count(len(run.trace.turns), "dequeue")
    if run.answer is None:
        return f"over {dequeues}", f"was stopped, unfinished, after {dequeues}"
    return dequeues, f"has finished, after {dequeues}"


def _compare_dequeue_counts(correct_run: VariantRun, mistaken_run: VariantRun) -> str:
    """Return a caption with the answers and dequeue counts of `correct_run` and `mistaken_run`."""
    outcome = "is still running" if mistaken_run.answer is None else f"returns {mistaken_run.answer}"
    correct_dequeues, mistaken_dequeues = (
        format_count(len(run.trace.turns), "dequeue") for run in (correct_run, mistaken_run)
    )
    return (
        f"Breadth-first search returns {correct_run.answer} after {correct_dequeues}, "
        f"while the buggy code {outcome} after {mistaken_dequeues}."
    )


def _find_divergence_step(correct_run: VariantRun, mistaken_run: VariantRun, divergence: BoardDivergence) -> int:
    """Return the first step by which both runs have reached `divergence`."""
    throw = divergence.highlights.expected_throw
    origin = get_origin(throw) if throw else None
    origin_turns = (turn for turn, entry in enumerate(correct_run.trace.turns, 1) if entry.square == origin)
    return max(min(divergence.turn, _count_search_steps(mistaken_run)), next(origin_turns, 0))


def _build_distance_fill(drawing: BoardDrawing, run: VariantRun, max_distance: int, divergence_step: int) -> Fill:
    """Return a fill that shows the distance stored by `run` for each square, and outlines the dequeued square."""
    entries_by_cell: dict[int, list[TableEntry]] = defaultdict(list)
    for entry in run.trace.table.entries:
        entries_by_cell[entry.square - drawing.start_square].append(entry)
    layer_count = min(max(map(len, entries_by_cell.values()), default=0), _MAX_DISTANCE_LAYERS)
    start_times = np.full((layer_count + 1, len(drawing.squares)), float(UNBOUNDED))
    distances = np.zeros((layer_count, len(drawing.squares)), int)
    step_count = _count_search_steps(run)
    for cell, entries in entries_by_cell.items():
        for layer, entry in enumerate([*entries[:-1][: _MAX_DISTANCE_LAYERS - 1], entries[-1]]):
            start_times[layer, cell] = min(entry.turn, step_count) + _LANDING_TIME if entry.turn else 0
            distances[layer, cell] = entry.distance
    shades = [
        Shade(start_times[layer_index], DISTANCE_COLORS, compute_ramp_levels(distances[layer_index], max_distance))
        for layer_index in range(layer_count)
    ]
    is_top = drawing.squares == run.board.top
    labels = [
        Label(text, "bottom", np.where(mask, start_times[layer], UNBOUNDED), start_times[layer + 1], hidden_while=flags)
        for layer, text in enumerate(map(create_number_text, distances))
        for mask, flags in zip((~is_top, is_top), _DISTANCE_LABEL_FLAGS, strict=True)
    ]
    drawn_turns = list(enumerate(run.trace.turns[:step_count], 1))
    turn_by_square = {entry.square: turn for turn, entry in reversed(drawn_turns) if turn != divergence_step}
    dequeue_steps = np.array([turn_by_square.get(square, UNBOUNDED) for square in drawing.squares.tolist()])
    current_outline = Outline(dequeue_steps, dequeue_steps + 1, "route", hidden_while=("fast_forward",))
    return Fill(drawing.cells, [UNVISITED_SHADE, *shades], drawing.build_labels(*labels), [current_outline])


def _draw_discoveries(drawing: BoardDrawing, run: VariantRun, divergence_step: int) -> list[Mark]:
    """Return marks for the throws that discover a square, except in `divergence_step`, which draws its own throw."""
    if not drawing.is_detailed:
        return []
    step_count = _count_search_steps(run)
    discoveries = [
        (run.get_throw_to(entry), entry.turn)
        for entry in run.trace.table.entries
        if entry.source and run.is_found_by_throw(entry) and entry.turn != divergence_step and entry.turn <= step_count
    ]
    return [
        replace(mark, hidden_while=("fast_forward",)) for mark in _draw_throws(drawing, discoveries, Pen("route", 2.2))
    ]


def _draw_throws(drawing: BoardDrawing, throws: Sequence[tuple[Throw, int]], pen: Pen) -> list[Mark]:
    """Return the arc, die and jumps of each (throw, step) pair in `throws`, visible during that step."""
    if not throws:
        return []
    faces, landings, steps = np.array([(throw.throw, throw.squares[0], step) for throw, step in throws]).T
    arcs = drawing.build_throw_arcs(landings - faces, faces)
    jump_steps = [
        (drawing.jumps.row_by_square[square], step) for throw, step in throws for square in throw.squares[:-1][:20]
    ]
    rows, row_steps = np.array([jump_step for jump_step in jump_steps if jump_step[0] >= 0], int).reshape(-1, 2).T
    die_points = Shapes.from_points(drawing.centers[landings] + 0.25)
    return [
        *drawing.jumps.draw(rows, row_steps, row_steps + 1),
        Mark(arcs, pen, steps, steps + 1, _LANDING_TIME),
        Mark(
            die_points, make_die_badge(pen.color), steps + _LANDING_TIME / 2, steps + 1, text=create_number_text(faces)
        ),
    ]


def _draw_enqueue_counts(drawing: BoardDrawing, run: VariantRun) -> Mark:
    """Return a badge with the running enqueue count for each square that `run` enqueues more than once."""
    enqueue_counts, step_count = Counter([run.board.rules.start]), _count_search_steps(run)
    badges: dict[tuple[int, int], int] = {}
    for square, turn, _ in run.trace.enqueued:
        enqueue_counts[square] += 1
        if enqueue_counts[square] > 1:
            badges[square, min(turn, step_count)] = enqueue_counts[square]
    squares, steps = np.array(sorted(badges)).T
    end_times = np.append(np.where(np.diff(squares), UNBOUNDED, steps[1:] + _LANDING_TIME), UNBOUNDED)
    text = [f"×{count}" for _, count in sorted(badges.items())]
    return Mark(
        Shapes.from_points(drawing.centers[squares] + (-0.2, -0.22)),
        _ENQUEUE_COUNT_BADGE,
        steps + _LANDING_TIME,
        end_times,
        text=text,
    )


def _draw_expected(drawing: BoardDrawing, fill: Fill, marks: Highlights, step: int) -> list[Mark]:
    """Return the correct picture's marks at `step`, and add its outlines to `fill`."""
    if not (throw := marks.expected_throw):
        return []
    fill.outlines += [
        _build_square_outline(drawing, get_origin(throw), step, "route"),
        _build_square_outline(drawing, throw.squares[-1], step, "correct"),
    ]
    next_jump = drawing.jumps.draw(
        [drawing.jumps.row_by_square[square] for square in marks.next_jump[:1]], step, step + 1
    )
    return [*next_jump, *_draw_throws(drawing, [(throw, step)], Pen("route", 3.5, halo=True))]


def _draw_actual(drawing: BoardDrawing, fill: Fill, marks: Highlights, step: int) -> list[Mark]:
    """Return the mistaken picture's marks at `step`, and add its outlines to `fill`."""
    drawn_marks = []
    if throw := marks.actual_throw:
        fill.outlines.append(_build_square_outline(drawing, get_origin(throw), step, "route"))
        drawn_marks += _draw_throws(drawing, [(throw, step)], Pen("route", 3.5, halo=True))
    if marks.missed_square is not None:
        frame = _build_square_frame(drawing, marks.missed_square)
        drawn_marks.append(Mark(frame, Pen("wrong", 3.5, dashed=True), step + _LANDING_TIME, step + 1))
    elif throw:
        fill.outlines.append(_build_square_outline(drawing, throw.squares[-1], step, "wrong"))
    centres = drawing.centers[list(marks.crossed_squares)]
    if not drawing.is_detailed:
        drawn_marks.append(Mark(Shapes.from_points(centres), create_ring_badge("wrong", 34), step + _LANDING_TIME))
    strokes = Shapes.from_paths([(centre + 0.2 * _CROSS_POINTS).tolist() for centre in centres])
    return [*drawn_marks, Mark(strokes, Pen("wrong", 6, halo=True), step + _LANDING_TIME)]


def _build_square_frame(drawing: BoardDrawing, square: int) -> Shapes:
    return Shapes.from_curves(
        (drawing.centers[square] + 0.46 * np.array([(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)]))[None]
    )


def _build_square_outline(drawing: BoardDrawing, square: int, step: int, color: str) -> Outline:
    start_times = np.where(drawing.squares == square, step, UNBOUNDED)
    return Outline(start_times, start_times + 1, color)


def _supports_board(board: Board) -> bool:
    return board.top <= _MAX_SUPPORTED_SQUARES


BUG_SCENE_BUILDER = BugSceneBuilder(
    PROBLEM,
    "throw",
    "Breadth-first search",
    EXPLANATION,
    compare_with_mistake,
    compare_with_twin,
    _supports_board,
    _WRONG_METHODS,
)
