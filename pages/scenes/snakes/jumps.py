"""Marks for a board's snakes and ladders: illustrations if there is space, otherwise dots and thin arrows."""

from dataclasses import replace
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from pages.scenes.snakes.detours import add_detours
from pages.scenes.snakes.outlines import build_arrowheads, build_ladder_outline, build_snake_outline
from pages.scenes.types.columns import Column, Shapes
from pages.scenes.types.legend import LegendEntry, build_legend
from pages.scenes.types.palette import Pen, convert_pen_to_trace
from pages.scenes.types.picture import UNBOUNDED, Fill, Mark, Shade, Times
from solver.snakes.board import Board

DETAIL_SCALE = 21
"""The minimum number of pixels per square at which details are drawn."""

_Layer = tuple[bool, Shapes, Pen]
"""Whether the layer applies to ladders or to snakes, one shape per jump, and the pen."""

_MAX_ILLUSTRATED_JUMPS = 90
"""With more jumps than this, only the route's jumps are drawn in full, and the others are dots."""
_MAX_LINES_IN_VIEW = 70
_MAX_OVERHANG = 0.4
"""How far a centre line may pass outside the centres of the outermost squares."""
_FADED_OPACITY = 0.24
_LADDER_ENTRY = LegendEntry("ladder", ("ladder",), "M4 0v16M12 0v16M4 4h8M4 12h8")
_SNAKE_ENTRY = LegendEntry("snake", ("obstacle",), "M13 3a1.5 1.5 0 1 0 0 .01M11 4C0 5 16 11 2 14")


class JumpDrawing:
    """The effective jumps, one per row. If illustrations would obscure the board, the jumps are drawn as dots."""

    def __init__(self, board: Board, centers: Column, is_detailed: bool) -> None:
        self.endpoints = np.array([jump for jump in board.jump_to.items() if jump[0] != jump[1]], int).reshape(-1, 2)
        self.is_ladder = self.endpoints[:, 0] < self.endpoints[:, 1]
        self.row_by_square = np.full(board.top + 1, -1)
        """For each square, the row of the jump that starts on it, or -1."""
        self.row_by_square[self.endpoints[:, 0]] = np.arange(len(self))
        self.jump_to = np.append(self.endpoints[:, 1], 0)[self.row_by_square]
        """For each square, the end of its jump, or 0."""
        self.is_illustrated = is_detailed and len(self) <= _MAX_ILLUSTRATED_JUMPS
        self._start_points, self._end_points = centers[self.endpoints[:, 0]], centers[self.endpoints[:, 1]]
        self._max_point = centers.max(axis=0) + _MAX_OVERHANG
        self._side_length = float(np.ptp(centers, axis=0).max()) + 1

    def __len__(self) -> int:
        return len(self.endpoints)

    @property
    def legend(self) -> list[LegendEntry]:
        return build_legend(
            _LADDER_ENTRY if self.is_ladder.any() else None, None if self.is_ladder.all() else _SNAKE_ENTRY
        )

    @cached_property
    def spines(self) -> Shapes:
        """Each jump's centre line. If illustrated, it avoids other jumps' ends; a dot names its destination instead."""
        spines = self._build_direct_spines()
        if not self.is_illustrated:
            return spines
        end_points = np.vstack([self._start_points, self._end_points])
        paths = (add_detours(spines.get_row_points(row), end_points) for row in range(len(self)))
        return Shapes.from_paths([path.clip(-_MAX_OVERHANG, self._max_point).round(3).tolist() for path in paths])

    def _build_direct_spines(self) -> Shapes:
        """Return centre lines: straight for a ladder, wavy for a snake, and arched along a row to avoid overlap."""
        direction, is_snake = self._end_points - self._start_points, ~self.is_ladder
        length = np.hypot(*direction.T)
        arch_height = np.where((direction[:, 1] == 0) & (length > 1), 0.34, 0)
        wave_counts = np.clip(np.rint(length / 2.2), 1, 3 if self.is_illustrated else 1)
        points_per_wave = 24 if self.is_illustrated else 14 if len(self) < 1000 else 7
        point_counts = np.select(
            [is_snake, arch_height > 0], [wave_counts * points_per_wave, points_per_wave], 2
        ).astype(int)
        point_rows = np.repeat(np.arange(len(point_counts)), point_counts)
        fractions = (np.arange(len(point_rows)) - (np.cumsum(point_counts) - point_counts)[point_rows]) / (
            point_counts[point_rows] - 1
        )
        normals = np.column_stack([-direction[:, 1], direction[:, 0]]) / length[:, None]
        # The amplitude decays towards the tail, so that the arrowhead points at the end square.
        amplitude = (
            np.where(is_snake, 0.085 * length / wave_counts, 0)[point_rows]
            * np.sin(np.pi / 2 * np.minimum(1, 3 * (1 - fractions))) ** 2
        )
        offset = arch_height[point_rows] * 4 * fractions * (1 - fractions) + amplitude * np.sin(
            2 * np.pi * wave_counts[point_rows] * fractions
        )
        points = (
            self._start_points[point_rows]
            + direction[point_rows] * fractions[:, None]
            + normals[point_rows] * offset[:, None]
        )
        return Shapes.from_ragged_points(points.round(3 if self.is_illustrated else 2), point_counts)

    def draw_dots(self) -> list[Fill]:
        shade = Shade(0, ("obstacle", "ladder"), np.where(self.is_ladder, 255, 0))
        return (
            []
            if self.is_illustrated
            else [Fill(Shapes.from_points(self._start_points), [shade], discs=True, size=0.26)]
        )

    def draw_background(self, fade_step: int = UNBOUNDED) -> list[Mark]:
        """Return marks for all jumps. Illustrations fade from `fade_step` on, so that highlighted jumps stand out."""
        rows = np.arange(len(self))
        if self.is_illustrated:
            marks = self.draw(rows, 0, fade_step) + self.draw(rows, fade_step, opacity=_FADED_OPACITY)
            return [replace(mark, is_static=True) for mark in marks]
        lines = self.draw(rows, opacity=0.5)
        return [
            replace(mark, is_static=True, min_scale=DETAIL_SCALE, max_visible_rows=_MAX_LINES_IN_VIEW) for mark in lines
        ]

    def draw(
        self, rows: ArrayLike, start_time: Times = 0, end_time: Times = UNBOUNDED, opacity: float = 1
    ) -> list[Mark]:
        """Return marks for the jumps in `rows`, visible from `start_time` until `end_time`."""
        rows = np.asarray(rows, int)
        return self._draw_layers(self._layers, rows, rows, start_time, end_time, opacity)

    def draw_emphasized(self, rows: Column, start_time: Column) -> list[Mark]:
        """Return marks like `draw`. On a large board, widen them if `rows` is short, so they are visible unzoomed."""
        normal_marks = self.draw(rows, start_time)
        if self.is_illustrated or len(rows) > _MAX_ILLUSTRATED_JUMPS:
            return normal_marks
        layers = self._build_illustrated_layers(rows, max(1, self._side_length / 15))
        wide_marks = self._draw_layers(layers, rows, np.arange(len(rows)), start_time, UNBOUNDED, 1)
        threshold_scale = max(DETAIL_SCALE, 1500 / self._side_length)
        return [replace(mark, max_scale=threshold_scale) for mark in wide_marks] + [
            replace(mark, min_scale=threshold_scale) for mark in normal_marks
        ]

    def _draw_layers(
        self, layers: list[_Layer], rows: Column, shape_rows: Column, start_time: Times, end_time: Times, opacity: float
    ) -> list[Mark]:
        marks = []
        for is_ladder, shapes, pen in layers:
            if (mask := self.is_ladder[rows] == is_ladder).any():
                layer_start, layer_end = (
                    time[mask] if isinstance(time, np.ndarray) else time for time in (start_time, end_time)
                )
                faded_pen = pen if pen.color == "background" else replace(pen, opacity=opacity)
                # Jumps with per-row end times are drawn on the canvas, so that a step redraws neither Plotly figure.
                style = faded_pen if isinstance(end_time, np.ndarray) else convert_pen_to_trace(faded_pen)
                marks.append(Mark(shapes, style, layer_start, layer_end, shape_indices=shape_rows[mask]))
        return marks

    @cached_property
    def _layers(self) -> list[_Layer]:
        if self.is_illustrated:
            return self._build_illustrated_layers(np.arange(len(self)), 1)
        last_indices = np.add(*self.spines.row_spans) - 1
        previous_points = np.column_stack([self.spines.x[last_indices - 1], self.spines.y[last_indices - 1]])
        arrowhead_shapes = Shapes.from_curves(build_arrowheads(previous_points, self._end_points, 0.42).round(2))
        return [
            (True, self.spines, Pen("ladder", 2.2)),
            (True, arrowhead_shapes, Pen("ladder", 0)),
            (False, self.spines, Pen("obstacle", 2.2)),
            (False, arrowhead_shapes, Pen("obstacle", 0)),
        ]

    def _build_illustrated_layers(self, rows: Column, width: float) -> list[_Layer]:
        outlines = [
            (build_ladder_outline if self.is_ladder[row] else build_snake_outline)(
                self.spines.get_row_points(row), width
            )
            for row in rows
        ]
        bodies, *details = (
            Shapes.from_paths([outline[part_index].round(3).tolist() for outline in outlines])
            for part_index in range(3)
        )
        rail_width = 2.2 if self._side_length <= 14 else 1.6
        return [
            (True, bodies, Pen("ladder", rail_width)),
            (True, details[0], Pen("ladder", 0)),
            (False, bodies, Pen("obstacle", 0)),
            *((False, eye, Pen("background", 0)) for eye in details),
        ]
