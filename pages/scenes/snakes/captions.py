"""Captions for a board. Only the last step's caption states the answer."""

from collections.abc import Sequence

import numpy as np

from pages.scenes.builders.timeline import BfsTimeline
from pages.scenes.snakes.drawing import BoardDrawing
from pages.scenes.types.columns import Column, TemplateChoice
from solver.core.text_formatting import format_chain, format_count
from solver.snakes.board import FACE_COUNT, Board
from solver.snakes.route import Solution, Throw

UNREACHABLE_SQUARE_TEXT = "the token never stops here"


def describe_throw(origin: object, face: object, squares: Sequence[int]) -> str:
    """Return a clause such as 'From 14, a 6 lands on 20, and its ladder leads to 38'.

    `squares` is the landing square followed by the end of each jump.
    """
    return f"From {origin}, a {face} {describe_landing(squares)}"


def describe_landing(squares: Sequence[int]) -> str:
    """Return the 'lands on' clause for `squares`: the landing square followed by the end of each jump."""
    landing_square, *jump_ends = squares
    if len(jump_ends) > 1:
        return f"lands on {landing_square}, and its jumps lead on to {format_chain(jump_ends, max_count=4)}"
    if not jump_ends or jump_ends == [landing_square]:
        return f"lands on {landing_square}"
    return f"lands on {landing_square}, and its {_get_jump_kind(landing_square, jump_ends[0])} leads to {jump_ends[0]}"


def _get_jump_kind(start: int, end: int) -> str:
    return "ladder" if start < end else "snake"


def format_throw_caption(throw: Throw) -> str:
    return describe_throw(throw.squares[0] - throw.throw, *throw) + "."


def build_search_captions(board: Board, timeline: BfsTimeline) -> list[str]:
    """Return one caption template per turn. {0} is the dequeued square."""
    templates = [
        f"Square {{0}} leaves the queue. Its throws find {_format_new_square_count(count)}."
        for count in range(FACE_COUNT + 1)
    ]
    captions = [templates[count] for count in np.diff(timeline.enqueued_counts).tolist()]
    if timeline.depth[board.top] > 0:
        captions[-1] = "Square {0} leaves the queue. It finds the top, so the search stops."
    return captions


def _format_new_square_count(count: int) -> str:
    return format_count(count, "new square") if count else "no new square"


def summarize_level(new_square_count: int) -> str:
    return f"Throws from this distance find {_format_new_square_count(new_square_count)}."


def get_blocking_squares(solution: Solution) -> list[int]:
    """Return the squares whose jumps make the top unreachable, for a `solution` with no route."""
    highest_square = max(solution.search.order)
    return list(range(highest_square + 1, min(highest_square + FACE_COUNT, solution.board.top) + 1))


def get_answer_details(solution: Solution) -> str:
    return "-1 means no route" if solution.answer < 0 else ""


def describe_outcome(solution: Solution) -> str:
    board = solution.board
    if solution.answer >= 0:
        throws_text = format_count(solution.answer, "throw")
        return f"The best route takes {throws_text}, from square {board.rules.start} to {board.top}."
    blocking_squares = get_blocking_squares(solution)
    if blocking_squares == [board.top]:
        reason = f"the top square carries the token back, {format_chain(board.get_jump_path(board.top), max_count=4)}"
    else:
        reason = f"each of {blocking_squares[0]} to {blocking_squares[-1]} sends the token back"
    return f"No route to {board.top}: the token gets as far as {blocking_squares[0] - 1}, but {reason}."


def format_route_lines(route: Sequence[Throw]) -> list[str]:
    return [f"{number}. {throw.describe()}" for number, throw in enumerate(route, 1)]


def build_square_tooltips(drawing: BoardDrawing, timeline: BfsTimeline, squares: Column) -> TemplateChoice:
    """Return the tooltip of each of `squares`: its distance, its parent and its jump."""
    depth, parent, jump_ends = timeline.depth[squares], timeline.parent[squares], drawing.jumps.jump_to[squares]
    distance_templates = [
        UNREACHABLE_SQUARE_TEXT,
        "the start",
        "1 throw from the start",
        "{1} throws, the last from {2}",
    ]
    jump_templates = ["", "; a ladder leads to {3}", "; a snake leads to {3}"]
    distance_indices = np.minimum(depth + 1, len(distance_templates) - 1)
    jump_indices = np.select([jump_ends > squares, jump_ends > 0], [1, 2], 0)
    templates = [f"Square {{0}}: {distance}{jump}" for distance in distance_templates for jump in jump_templates]
    return TemplateChoice(
        templates,
        distance_indices * len(jump_templates) + jump_indices,
        [squares, depth, np.maximum(parent, 0), jump_ends],
    )
