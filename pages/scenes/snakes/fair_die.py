"""The fair-die view: the token's probability distribution, one frame per step, and then the expected throws."""

from dataclasses import replace
from math import inf

import numpy as np

from pages.scenes.builders.steps import StepsBuilder
from pages.scenes.snakes.drawing import SQUARE_HIT_RADIUS, UNVISITED_SHADE, BoardDrawing
from pages.scenes.snakes.editing import build_edit_handles
from pages.scenes.snakes.fair_die_text import (
    describe_expectation,
    format_headline_statistics,
    format_percent,
    format_square_tooltip,
    format_statistics,
)
from pages.scenes.types.columns import Column, Shapes, TextTemplate
from pages.scenes.types.explanation import Explanation, ViewLink
from pages.scenes.types.legend import CROSS, SWATCH, LegendEntry, build_legend, create_ramp_entry
from pages.scenes.types.palette import DISTANCE_COLORS, create_marker_trace
from pages.scenes.types.picture import UNBOUNDED, Fill, HitTarget, Label, Mark, Shade
from pages.scenes.types.scene import Chart, Scene, compute_round_ticks
from solver.core.code_snippet import CodeSnippet
from solver.core.text_formatting import format_count
from solver.snakes.board import Board
from solver.snakes.expected import Expectation, expectation, format_expected_throws
from solver.snakes.mistakes.reference import INPUT_DEFINITIONS
from solver.snakes.numeric.game_lengths import LengthDistribution, compute_length_distribution
from solver.snakes.route import solve

_SNIPPET = CodeSnippet("""
    def move(square, die):
        if square + die > top:
            return square
        return destination[square + die]
    chance = Counter({start: 1})  #: start
    win_chances = []
    for throw in range(max_throws + 1):
        win_chances.append(chance.pop(top, 0))
        previous, chance = chance, Counter()
        for square in previous:
            share = previous[square] / 6
            for die in range(1, 7):
                next_square = move(square, die)
                chance[next_square] += share  #: spread
    # The average number of throws solves:
    #   average[top] = 0
    #   average[square] = 1 + the mean of  #: average
    #     average[move(square, die)]
""").define_inputs(
    INPUT_DEFINITIONS | {"max_throws": "how many throws to follow", "Counter": "a dict whose default is 0"}
)
_START_LINE, _SPREAD_LINE, _AVERAGE_LINE = (
    _SNIPPET.line_index_by_label[name] for name in ("start", "spread", "average")
)
_EXPLANATION = Explanation(
    code=_SNIPPET.lines,
    rationale="Where the token goes next depends only on where it is now, so the average number of throws left from "
    "a square is 1, plus the mean of those left after each of its six throws. That is one equation for each square, "
    "and solving them together gives the answer.",
    link=ViewLink("See every square's average", "fair-die"),
)
_HANDOUT_TASK = "Write in each square the chance that the token is on it after two throws of a fair die."
_SPREAD_SECONDS = 14
_MAX_CELLS_IN_FRAMES = 500_000
_MAX_LABELLED_SQUARES = 400
_MAX_CHART_POINTS = 600


def build_fair_die_scene(board: Board) -> Scene:
    expected, drawing = expectation(board), BoardDrawing(board)
    lengths = compute_length_distribution(expected, max_frame_count=min(200, _MAX_CELLS_IN_FRAMES // board.top))
    cumulative_win_chances = np.cumsum(lengths.probabilities)
    solution = solve(board)
    steps_builder = _build_steps(expected, lengths, cumulative_win_chances, solution.answer, drawing)
    last_step = len(steps_builder) - 1
    tooltips = [format_square_tooltip(expected, square) for square in drawing.squares.tolist()]
    trap_mark = Mark(
        Shapes.from_points(drawing.centers[expected.trapped]),
        create_marker_trace("wrong", 11, "x"),
        last_step,
        max_visible_rows=600,
    )
    target = HitTarget(drawing.cells, tooltips, radius_units=SQUARE_HIT_RADIUS, redacted_tooltip=drawing.square_names)
    return Scene(
        replace(drawing.case_text, question="Expected throws", task=_HANDOUT_TASK),
        "∞" if expected.throws == inf else format_expected_throws(expected.throws),
        steps_builder.build(),
        drawing.build_picture(
            _build_probability_fill(expected, lengths, cumulative_win_chances, drawing),
            [*drawing.jumps.draw_background(1), trap_mark],
            [target],
        ),
        legend=build_legend(
            LegendEntry(
                "where an unfinished game is likely to be", ("probability",), SWATCH, 0, last_step, filled=True
            ),
            create_ramp_entry("few to many throws left", last_step),
            LegendEntry("trapped", ("wrong",), CROSS, last_step) if expected.trapped.any() else None,
            *drawing.jumps.legend,
        ),
        summary=format_statistics(expected, lengths, solution),
        explanation=_EXPLANATION,
        summary_title="Statistics",
        answer_details=format_headline_statistics(lengths, solution),
        chart=_build_length_chart(lengths, expected.throws),
        handles=build_edit_handles(drawing),
    )


def _build_steps(
    expected: Expectation,
    lengths: LengthDistribution,
    cumulative_win_chances: Column,
    fewest_throws: int,
    drawing: BoardDrawing,
) -> StepsBuilder:
    steps_builder, board = StepsBuilder(), expected.board
    start = board.rules.start
    start_caption = f"Before the first throw, the token is certain to be on square {start}."
    steps_builder.add_step("Start", start_caption, drawing.centers[start], _START_LINE)
    for throw_count, frame in list(lengths.frames.items())[1:]:
        square = int(frame[: board.top].argmax())
        if not 0 <= fewest_throws <= throw_count:
            heading, progress_clause = "No wins yet", "no game is won yet"
        else:
            heading = "Most games are over" if cumulative_win_chances[throw_count] >= 0.5 else "Some games are over"
            progress_clause = f"{format_percent(cumulative_win_chances[throw_count])} of games are won"
        if frame[square]:
            progress_clause += f". Below the top, no square is likelier than {square} ({format_percent(frame[square])})"
        steps_builder.add_step(
            heading,
            f"After {format_count(throw_count, 'throw')}, {progress_clause}.",
            drawing.centers[square],
            _SPREAD_LINE,
        )
    # The distribution changes fastest at first, so each step is shorter than the previous one.
    weights = 1 / (np.arange(1, len(steps_builder)) + 3)
    steps_builder.set_durations(1, np.minimum(_SPREAD_SECONDS * weights / max(weights.sum(), 1), 1.2))
    steps_builder.add_step(
        "Expected throws left", describe_expectation(expected), drawing.centers[start], _AVERAGE_LINE
    )
    return steps_builder


def _build_probability_fill(
    expected: Expectation, lengths: LengthDistribution, cumulative_win_chances: Column, drawing: BoardDrawing
) -> Fill:
    frames = np.array(list(lengths.frames.values()))[:, drawing.start_square :]
    frames[:, -1] = cumulative_win_chances[list(lengths.frames)]
    last_step = len(frames)
    # Normalize each frame by its most probable square below the top; otherwise late frames would be blank.
    levels = np.sqrt(np.minimum(frames / np.maximum(frames[:, :-1].max(axis=1, initial=0), 1e-300)[:, None], 1))
    levels[:, -1] = frames[:, -1]
    throws_left = expected.throws_left[drawing.start_square :]
    is_finite = expected.reached[drawing.start_square :] & np.isfinite(throws_left)
    throw_labels = [_format_throw_label(value) for value in throws_left.tolist()]
    throws_left = np.where(is_finite, throws_left, 0)
    labels = drawing.build_labels(
        Label(throw_labels, "bottom", np.where(expected.reached[drawing.start_square :], last_step, UNBOUNDED))
    )
    if expected.board.top <= _MAX_LABELLED_SQUARES:
        labels.append(
            Label(
                TextTemplate("{0}%", [(100 * frames).round(1).ravel()]), "bottom", end_time=last_step, has_frames=True
            )
        )
    shades = [
        Shade(0, ("unvisited", "probability"), _compute_shade_levels(levels.ravel())),
        replace(UNVISITED_SHADE, start_time=last_step),
        Shade(
            np.where(is_finite, last_step, UNBOUNDED),
            DISTANCE_COLORS,
            _compute_shade_levels(throws_left / max(throws_left.max(), 1)),
        ),
        Shade(np.where(expected.trapped[drawing.start_square :], last_step, UNBOUNDED), ("wrong-background",)),
    ]
    return Fill(drawing.cells, shades, labels)


def _compute_shade_levels(fractions: Column) -> Column:
    """Map `fractions` in [0, 1] to 32 shade levels, which look the same as 256 and compress far better."""
    return np.asarray(np.ceil(fractions * 31) * 8, int)


def _format_throw_label(throws: float) -> str:
    if throws == inf:
        return "∞"
    if throws >= 99_999:
        return f"{throws:.1e}".replace("+", "")
    return f"{throws:.1f}" if throws < 999 else f"{throws:.0f}"


def _build_length_chart(lengths: LengthDistribution, mean: float) -> Chart:
    """Return the chart of `lengths`. On the last step the cursor marks `mean`, if that is within the plot."""
    max_throws = max(len(lengths.probabilities) - 1, 1)
    throws = np.arange(0, len(lengths.probabilities), 1 + max_throws // _MAX_CHART_POINTS)
    # Use Python floats, since packed columns keep only six decimal places.
    chances = [float(f"{100 * chance:.4g}") for chance in lengths.probabilities[throws]]
    edges = np.append(np.maximum(throws - 0.5, 0), max_throws + 0.5)
    cursor = [*lengths.frames, mean if mean <= max_throws else -1]
    ticks = compute_round_ticks(max_throws), compute_round_ticks(max(chances), "%")
    return Chart("How many throws a game takes", "accent", edges, chances, np.array(cursor), *ticks)
