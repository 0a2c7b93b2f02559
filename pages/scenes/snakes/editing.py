"""Board editing in the picture: the click and drag handles, and the edit that each action makes."""

from collections.abc import Sequence

import numpy as np

from pages.scenes.case_editor import CaseEditor, Size
from pages.scenes.snakes.drawing import TOKEN_BADGE, BoardDrawing, get_drawn_column_count
from pages.scenes.types.columns import Shapes, TextTemplate
from pages.scenes.types.interaction import EditHandle
from pages.scenes.types.palette import Pen
from pages.scenes.types.picture import HitTarget, Mark, create_step_intervals
from solver.core.text_formatting import format_chain
from solver.errors import CaseError
from solver.snakes.board import Board, get_square_at
from solver.snakes.cases.edits import add_jump, move_jump, remove_jump, resize_board


def build_edit_handles(drawing: BoardDrawing) -> list[EditHandle]:
    """Return the edit handles for `drawing`, in hit-test order.

    A click on the centre of a square with no jump starts a new jump, even if another jump passes over it.
    """
    jumps, centers = drawing.jumps, drawing.centers
    board_squares = drawing.squares[drawing.squares > 0]
    # Three points per jump: start, end, start. Every shape below is a slice of them.
    endpoints = Shapes.from_points(centers[jumps.endpoints[:, [0, 1, 0]]])
    first_point_indices = 3 * np.arange(len(jumps))
    row_times = create_step_intervals(len(jumps))

    def slice_endpoints(offset: int, size: int) -> Shapes:
        return endpoints.select_ranges(first_point_indices + offset, np.full(len(jumps), size))

    def make_add_handle(target: HitTarget) -> EditHandle:
        return EditHandle("add", "two_clicks", target, target.shapes, "Now click the square where it ends.")

    def make_drag_handle(action: str, endpoint_index: int) -> EditHandle:
        drag_line = slice_endpoints(endpoint_index, 2)
        drag_marks = [
            Mark(drag_line, Pen("route", 4, dashed=True, halo=True), *row_times, starts_at_pointer=True),
            Mark(drag_line, TOKEN_BADGE, *row_times, endpoint="first", starts_at_pointer=True),
        ]
        return EditHandle(
            action,
            "drag",
            HitTarget(slice_endpoints(endpoint_index, 1), [], radius_pixels=6, radius_units=0.45),
            slice_endpoints(0, 2),
            drag_marks=drag_marks,
        )

    hover_marks = [Mark(jumps.spines, Pen("wrong", 12, opacity=0.4), *row_times)]
    tooltip = TextTemplate("Remove {0} → {1}", list(jumps.endpoints.T))
    path_target = HitTarget(jumps.spines, tooltip, radius_pixels=9, hover_marks=hover_marks)
    dot_target = HitTarget(slice_endpoints(0, 1), tooltip, radius_units=0.5, hover_marks=hover_marks)
    center_handles = (
        [make_add_handle(drawing.build_square_target(board_squares[jumps.row_by_square[board_squares] < 0], 0.16))]
        if jumps.is_illustrated
        else []
    )
    return [
        make_drag_handle("move-start", 0),
        make_drag_handle("move-end", 1),
        *center_handles,
        EditHandle("remove", "click", path_target if jumps.is_illustrated else dot_target, slice_endpoints(0, 2)),
        make_add_handle(drawing.build_square_target(board_squares)),
    ]


def apply_edit(board: Board, action: str, points: Sequence[tuple[float, float]]) -> Board:
    """Return `board` after `action`. `points` are the jump's start and end and, for a drag, the drop point."""
    start, end, *drop_squares = (_get_square_at_point(board, point) for point in points)
    if action == "move-start":
        return move_jump(board, start, drop_squares[0], end)
    if action == "move-end":
        return move_jump(board, start, start, drop_squares[0])
    return add_jump(board, start, end) if action == "add" else remove_jump(board, start)


def _get_square_at_point(board: Board, point: tuple[float, float]) -> int:
    """Return the square of `board` at `point`. Raise CaseError if `point` is off the board."""
    column, row, column_count = round(point[0]), round(point[1]), get_drawn_column_count(board)
    if not (0 <= column < column_count and 0 < get_square_at(column, row, column_count) <= board.top):
        raise CaseError("that is off the board")
    return get_square_at(column, row, column_count)


def _resize_board(board: Board, size: Size) -> tuple[Board, list[str]]:
    resized = resize_board(board, size["Rows"], size["Columns"])
    return resized, [format_chain(jump) for jump in board.jump_to.items() if jump[0] not in resized.jump_to]


CASE_EDITOR = CaseEditor(
    "board",
    Board(6, 6),
    get_size=lambda board: {"Rows": board.rows, "Columns": board.columns},
    resize_case=_resize_board,
    resize_hint="Snakes and ladders keep their square numbers. One with an end beyond the last square is removed.",
    has_same_rules=lambda board, other_board: board.rules == other_board.rules,
)
