"""The parts shared by every scene of a board: its squares, and the path segments on which the token moves."""

from dataclasses import replace
from functools import cached_property, reduce
from math import ceil, sqrt

import numpy as np
from numpy.typing import ArrayLike

from pages.scenes.problem_page import check_drawing_limit
from pages.scenes.snakes.jumps import JumpDrawing
from pages.scenes.types.columns import Column, Shapes, TemplateChoice, TextTemplate, create_number_text
from pages.scenes.types.interaction import PathSegments
from pages.scenes.types.palette import HIGHLIGHT_PEN, Badge, Pen, create_ring_badge
from pages.scenes.types.picture import UNBOUNDED, Fill, HitTarget, Label, Mark, Picture, Shade
from pages.scenes.types.scene import CaseDescription, Worksheet
from solver.core.text_formatting import format_list
from solver.snakes.board import FACE_COUNT, Board, get_grid_position

QUESTION = "Fewest throws"
_HANDOUT_TASK = (
    "Write in each square the fewest throws that get the token there, nearest first. "
    "Skip the squares where it cannot stop. Then draw a best route."
)
_EDIT_HINT = "Click two squares to add a snake or a ladder. Drag its end to move it, or click it to remove it."
SQUARE_HIT_RADIUS = 0.71
"""The distance from a square's centre to its corners."""
UNVISITED_SHADE = Shade(0, ("unvisited",))
TOKEN_BADGE = Badge("disc", 15, "route", "background", border_width=3, size_units=0.52)

_MAX_SQUARES = 100_000
_MAX_DETAILED_SIDE = 27
"""With more squares per side than this, only the route's jumps are drawn in full, and the others are dots."""
_ARC_POINT_COUNT = 13
_HOP_HEIGHT = 0.13
"""Low enough that a route passes between each square's number and its distance."""
_WORKSHEET_JUMP_OPACITY = 0.4
_MAX_LISTED_JUMPS = 40
_JUMP_TEMPLATES = [
    "A jump from {0} to itself, which changes nothing",
    "A jump from {0} to {1}, which a later one from {0} replaces",
    "A ladder from {0} up to {1}",
    "A snake from {0} down to {1}",
]


def get_drawn_column_count(board: Board) -> int:
    """Return the number of columns drawn for `board`.

    A board over 15 squares long and over 3 times as long as it is wide is folded into a near square.
    """
    short_side, long_side = sorted((board.rows, board.columns))
    return ceil(sqrt(board.top)) if long_side > 15 and long_side > 3 * short_side else board.columns


class BoardDrawing:
    """A board's geometry. Squares are unit cells centred on integer points. Square 0, if used, is left of square 1."""

    def __init__(self, board: Board) -> None:
        check_drawing_limit(board.top, _MAX_SQUARES, "squares")
        self.board, self.start_square = board, board.rules.start
        self.column_count = get_drawn_column_count(board)
        self.row_count = ceil(board.top / self.column_count)
        self.bounds = self.start_square - 1.5, self.column_count - 0.5, -0.5, self.row_count - 0.4
        self.is_detailed = max(self.row_count, self.column_count) <= _MAX_DETAILED_SIDE
        self.squares = np.arange(self.start_square, board.top + 1)
        self.centers = np.vstack(
            [(-1.0, 0.0), np.column_stack(get_grid_position(np.arange(1, board.top + 1), self.column_count))]
        )
        self.cells = Shapes.from_points(self.centers[self.start_square :])
        self.square_names = TextTemplate("Square {0}", [self.squares])
        self.jumps = JumpDrawing(board, self.centers, self.is_detailed)
        self.case_text = CaseDescription(
            QUESTION, self._describe_board(), _HANDOUT_TASK, self._format_note(), _EDIT_HINT
        )

    def _format_note(self) -> str:
        board, notes = self.board, []
        if self.column_count != board.columns:
            notes.append(f"{board.rows} × {board.columns}, folded into rows of {self.column_count}.")
        if len(board.jump_to) < len(board.jumps):
            notes.append("Of several jumps from one square, only the last counts.")
        if len(self.jumps) and not self.jumps.is_illustrated:
            notes.append("Each dot starts a snake or a ladder. Point at it, or zoom in.")
        return " ".join(notes)

    def _describe_board(self) -> str:
        board = self.board
        jumps_by_kind = {
            "Ladders": self.jumps.endpoints[self.jumps.is_ladder],
            "Snakes": self.jumps.endpoints[~self.jumps.is_ladder],
        }
        sentences = [f"{name}: {_format_jump_list(ends)}" for name, ends in jumps_by_kind.items() if len(ends)]
        rule = "follows jump after jump" if board.rules.chains_jumps else "takes at most one jump after each throw"
        return (
            ". ".join([f"Squares 1 to {board.top}. The token starts on {self.start_square}, and {rule}", *sentences])
            + "."
        )

    def build_picture(self, fill: Fill, marks: list[Mark], targets: list[HitTarget]) -> Picture:
        fills, padding = [fill, *self.jumps.draw_dots()], 2 if self.is_detailed else 10
        return Picture(self.bounds, marks, fills, targets, [self.jump_target], is_grid=True, padding=padding)

    def build_worksheet(self) -> Worksheet:
        marks = self.jumps.draw(np.arange(len(self.jumps)), opacity=_WORKSHEET_JUMP_OPACITY)
        centers_by_square = {square: self.centers[square] for square in self.squares.tolist()}
        return Worksheet(self.case_text, self.bounds, marks, centers_by_square)

    def build_labels(self, *value_labels: Label) -> list[Label]:
        """Return the square numbers, `value_labels` and, for jumps drawn as dots, each jump's destination.

        A destination is shown only until a value label uses its corner.
        """
        labels = [Label(create_number_text(self.squares), "top"), *value_labels]
        if not self.jumps.is_illustrated:
            jump_ends = self.jumps.jump_to[self.start_square :]
            end_times = reduce(
                np.minimum, [label.start_time for label in value_labels], np.full(len(jump_ends), UNBOUNDED)
            )
            labels.append(
                Label(TextTemplate("→{0}", [jump_ends]), "bottom", np.where(jump_ends, 0, UNBOUNDED), end_times)
            )
        return labels

    def build_square_target(self, squares: Column, radius: float = SQUARE_HIT_RADIUS) -> HitTarget:
        return HitTarget(
            Shapes.from_points(self.centers[squares]), TextTemplate("Square {0}", [squares]), radius_units=radius
        )

    def build_jump_target(
        self, shapes: Shapes, shape_rows: Column, hover_marks: list[Mark], radius: float
    ) -> HitTarget:
        """Return a hit target with one row per input jump. `shape_rows` has its row in `shapes`, or -1 if not drawn."""
        starts, ends = self.input_jumps.T
        template_indices = np.select([starts == ends, self.jumps.jump_to[starts] != ends, starts < ends], [0, 1, 2], 3)
        first_point_indices, sizes = (np.append(column, 0)[shape_rows] for column in shapes.row_spans)
        tooltips = TemplateChoice(_JUMP_TEMPLATES, template_indices, [starts, ends])
        return HitTarget(
            shapes.select_ranges(first_point_indices, sizes), tooltips, radius_units=radius, hover_marks=hover_marks
        )

    @cached_property
    def input_jumps(self) -> Column:
        """The (start, end) of each jump, in input order."""
        return np.array(self.board.jumps, int).reshape(-1, 2)

    @cached_property
    def input_jump_rows(self) -> Column:
        """For each input jump, its row in `jumps`, or -1 if it has no effect."""
        starts, ends = self.input_jumps.T
        return np.asarray(np.where(self.jumps.jump_to[starts] == ends, self.jumps.row_by_square[starts], -1))

    @cached_property
    def jump_target(self) -> HitTarget:
        jumps, drawn_indices = self.jumps, np.flatnonzero(self.input_jump_rows >= 0)
        jump_rows = self.input_jump_rows[drawn_indices]
        highlight = Mark(jumps.spines, HIGHLIGHT_PEN, drawn_indices, drawn_indices + 1, shape_indices=jump_rows)
        end_ring = replace(highlight, style=create_ring_badge("gold", 14, 0.9), endpoint="first")
        marks = [*jumps.draw(jump_rows, drawn_indices, drawn_indices + 1), end_ring, replace(end_ring, endpoint="last")]
        if jumps.is_illustrated:
            return self.build_jump_target(jumps.spines, self.input_jump_rows, marks, radius=0.3)
        return self.build_jump_target(
            Shapes.from_points(self.centers[jumps.endpoints[:, 0]]),
            self.input_jump_rows,
            [highlight, *marks],
            radius=0.5,
        )

    def build_throw_arcs(self, origins: Column, faces: Column) -> Shapes:
        return Shapes.from_curves(self._compute_arc_points(origins, origins + faces, 0.14 + 0.085 * faces))

    def _compute_arc_points(self, starts: Column, ends: Column, heights: ArrayLike) -> Column:
        """Return arc points from squares `starts` to `ends`, curving upwards, or outwards at the end of a row."""
        start, direction = self.centers[starts], self.centers[ends] - self.centers[starts]
        normal = np.column_stack([-direction[:, 1], direction[:, 0]]) / np.hypot(*direction.T)[:, None]
        outward_component = np.where(
            direction[:, 0], normal[:, 1], normal[:, 0] * (start[:, 0] - self.column_count / 2 + 0.6)
        )
        peak_offset = normal * (np.sign(outward_component) * heights)[:, None]
        fractions = np.linspace(0, 1, _ARC_POINT_COUNT)[:, None]
        return np.asarray(
            start[:, None] + direction[:, None] * fractions + peak_offset[:, None] * 4 * fractions * (1 - fractions)
        ).round(2)

    @cached_property
    def _path_points(self) -> tuple[Shapes, int]:
        """The points of the hops between consecutive squares and then of the jumps' spines, and the points per hop."""
        hop_points = self.centers
        if self.is_detailed:
            squares = np.arange(self.board.top)
            heights = np.where(np.diff(self.centers[:, 1]), 0, _HOP_HEIGHT)
            hop_points = np.vstack(
                [self._compute_arc_points(squares, squares + 1, heights)[:, :-1].reshape(-1, 2), self.centers[-1]]
            )
        spines = self.jumps.spines
        path_points = Shapes(np.append(hop_points[:, 0], spines.x), np.append(hop_points[:, 1], spines.y))
        return path_points, _ARC_POINT_COUNT - 1 if self.is_detailed else 1

    def build_hop_paths(self, origins: ArrayLike, faces: ArrayLike) -> Shapes:
        """Return the square-by-square path of each throw of `faces` from `origins`."""
        path_points, stride = self._path_points
        return path_points.select_ranges(np.asarray(origins) * stride, np.asarray(faces) * stride + 1)

    def build_path_segments(self, origins: Column, faces: Column) -> PathSegments:
        """Return the token's path segments. Segment i is throw i, and the jumps' segments follow all the throws'."""
        path_points, stride = self._path_points
        jumps, (hop_starts, hop_sizes) = self.jumps, self.build_hop_paths(origins, faces).row_spans
        spine_starts, spine_sizes = jumps.spines.row_spans
        starts = np.append(hop_starts, spine_starts + self.board.top * stride + 1)
        chained_rows = (
            jumps.row_by_square[jumps.endpoints[:, 1]] if self.board.rules.chains_jumps else np.full(len(jumps), -1)
        )
        next_jump_rows = np.append(jumps.row_by_square[origins + faces], chained_rows)
        shapes = path_points.select_ranges(starts, np.append(hop_sizes, spine_sizes))
        return PathSegments(
            shapes,
            np.where(next_jump_rows >= 0, next_jump_rows + len(origins), -1),
            TOKEN_BADGE,
            make_trail_pen("route"),
        )

    def get_throws_from(self, squares: Column) -> tuple[Column, Column]:
        """Return the index in `squares` and the face of every throw from `squares` that stays on the board."""
        square_indices, faces = np.nonzero(squares[:, None] + np.arange(FACE_COUNT) < self.board.top)
        return square_indices, faces + 1


def _format_jump_list(ends: Column) -> str:
    text = format_list([f"{start}→{end}" for start, end in ends[:_MAX_LISTED_JUMPS]], _MAX_LISTED_JUMPS)
    return f"{text} (of {len(ends):,})" if len(ends) > _MAX_LISTED_JUMPS else text


def make_trail_pen(color: str) -> Pen:
    return Pen(color, 3.5, halo=True)


def make_die_badge(color: str, size: float = 0.38) -> Badge:
    return Badge("pips", 13, "background", color, color, border_width=1.4, size_units=size)
