"""The Try it mode for a board: a state is a square, and a move is a throw."""

import numpy as np

from pages.scenes.snakes.captions import describe_throw
from pages.scenes.snakes.drawing import BoardDrawing, make_die_badge
from pages.scenes.types.columns import Shapes, TemplateChoice, TextTemplate
from pages.scenes.types.interaction import TryIt
from solver.core.text_formatting import format_count
from solver.snakes.route import Solution, compute_distances_to_top

MAX_PLAYABLE_SQUARES = 1_000
"""Try it is not offered on a larger board."""


def build_try_it(drawing: BoardDrawing, solution: Solution, first_segment: int) -> TryIt:
    """Return the Try it data. The scene's segments from `first_segment` on must be every throw, in square order."""
    board = drawing.board
    origins, faces = drawing.get_throws_from(np.arange(board.top + 1))
    landing_squares = origins + faces
    destinations = np.array(board.build_destination_table())[landing_squares]
    throws_to_top = np.array(compute_distances_to_top(board))
    lands_on_jump = drawing.jumps.row_by_square[landing_squares] >= 0
    template_by_square = {
        square: describe_throw("{0}", "{1}", board.get_jump_path(square, max_length=6)) + "."
        for square in board.jump_to
    }
    template_indices = np.where(lands_on_jump, np.searchsorted(sorted(template_by_square), landing_squares) + 1, 0)
    templates = [
        "From {0}, a {1} lands on {2}.",
        *(template_by_square[square] for square in sorted(template_by_square)),
    ]
    answer_sentence = (
        f"The best route takes {format_count(solution.answer, 'throw')}."
        if solution.answer >= 0
        else "The top cannot be reached."
    )
    return TryIt(
        board.rules.start,
        board.top,
        move_offsets=np.searchsorted(origins, np.arange(board.top + 2)),
        destinations=destinations,
        first_segments=first_segment + np.arange(len(origins)),
        is_suboptimal=(
            (throws_to_top[origins] > 0) & (throws_to_top[destinations] != throws_to_top[origins] - 1)
        ).astype(int),
        option_points=Shapes.from_points(drawing.centers[landing_squares]),
        tooltips=TextTemplate("Throw a {0}", [faces]),
        captions=TemplateChoice(templates, template_indices, [origins, faces, landing_squares]),
        move_noun="throw",
        prompt=f"Reach square {board.top} in as few throws as you can. Click a die, or press 1 to 6.",
        optimum_text=answer_sentence,
        option_style=make_die_badge("route", 0.5),
    )
