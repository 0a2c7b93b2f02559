"""A board's graph, with a node per reachable square and an edge per throw, laid out in a column per distance."""

from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from pages.scenes.snakes.bfs_animation import BfsAnimation
from pages.scenes.snakes.captions import build_square_tooltips
from pages.scenes.snakes.throws import Throws
from pages.scenes.types.columns import Column, Shapes, TextTemplate
from pages.scenes.types.legend import ARROW, LINE, LegendEntry, build_legend
from pages.scenes.types.palette import DISTANCE_COLORS, Badge, Pen
from pages.scenes.types.picture import UNBOUNDED, Fill, HitTarget, Mark, Shade, Times, compute_ramp_levels
from solver.core.text_formatting import format_count

Bounds = tuple[float, float, float, float]

NEW_EDGE_PEN = Pen("route", 3.4, has_arrowhead=True)
OLD_EDGE_PEN = Pen("muted", 2.2, opacity=0.7, has_arrowhead=True)
"""The pens of a throw that discovers a square, and of one that ends on a square already found."""
HOVER_PEN = Pen("foreground", 2.6, halo=True, has_arrowhead=True)

_MAX_DENSE_EDGE_COUNT = 200
"""With more edges than this, a picture of all of them is unreadable."""
_ASPECT_RATIO, _MIN_COLUMN_SPACING = 1.35, 2
_CURVE_POINT_COUNT = 13
_MAX_WORDED_COLUMN_COUNT = 6
_BAND_OPACITY = 0.22


class ThrowGraph:
    """Node i is the i-th square that the complete search finds. Edge i is row i of `throws`."""

    def __init__(self, animation: BfsAnimation, bounds: Bounds | None = None) -> None:
        """Lay out the graph of `animation` with one unit per row, or scaled to fit `bounds` if they are given."""
        self.animation, timeline = animation, animation.timeline
        self.squares = timeline.order
        self.depths = timeline.depth[self.squares]
        self.column_sizes = np.bincount(self.depths)
        self.first_nodes = np.cumsum(self.column_sizes) - self.column_sizes
        """The first node of each column."""
        self.throws = Throws(animation.drawing, timeline, self.squares, first_step=1)
        self.origins, self.destinations = self.throws.turns, timeline.order_index[self.throws.destinations]
        """The nodes at the ends of each edge."""
        self.is_forward = self.depths[self.destinations] > self.depths[self.origins]
        self.tree_edges = np.flatnonzero(self.throws.is_new)
        """For each node after the start, the edge that discovers it."""
        self.is_large = len(self.origins) > _MAX_DENSE_EDGE_COUNT
        self._compute_layout(bounds)
        self.nodes, self.edges = Shapes.from_points(self.centers), Shapes.from_curves(self._build_edge_curves())

    def _compute_layout(self, bounds: Bounds | None) -> None:
        """Set the geometry. Each column is in queue order, so no tree edges cross."""
        row_count, column_count = int(self.column_sizes.max()), len(self.column_sizes)
        footer_height = max(0.9, row_count / 13)
        height = row_count + 0.3 + footer_height
        spacing = max(_ASPECT_RATIO * height / (column_count - 0.25), _MIN_COLUMN_SPACING)
        width = spacing * (column_count - 0.25)
        self.bounds = left, right, bottom, top = bounds or (0, width, 0, height)
        self._scale = min((right - left) / width, (top - bottom) / height)
        self._spacing, self._band_height = spacing * self._scale, (row_count + 0.2) * self._scale
        self.diameter = float(np.interp(row_count, [8, 16], [0.76, 0.92])) * self._scale
        self._middle_y = (bottom + top + footer_height * self._scale) / 2
        self._label_y = self._middle_y - (self._band_height + footer_height * self._scale) / 2
        self._column_x = (left + right) / 2 + (np.arange(column_count) - (column_count - 1) / 2) * self._spacing
        rows = np.arange(len(self.depths)) - (self.first_nodes + (self.column_sizes - 1) / 2)[self.depths]
        self.centers = np.column_stack([self._column_x[self.depths], self._middle_y - rows * self._scale]).round(3)

    def _build_edge_curves(self) -> Column:
        """Return each edge's points. An edge within a column is an arc beside it, and a back edge bends down."""
        starts, ends = self.centers[self.origins], self.centers[self.destinations]
        direction = ends - starts
        is_within_column = (self.depths[self.origins] == self.depths[self.destinations])[:, None]
        arc_widths = np.minimum(0.8 * self._scale + 0.13 * np.abs(direction[:, 1:]), 0.5 * self._spacing)
        back_bends = ~self.is_forward[:, None] * np.array([0, -0.45 * self._scale])
        bends = np.where(is_within_column, arc_widths * np.array([1, 0]), back_bends)
        # An edge between columns leaves and enters them at a shallow angle, to clear the neighbouring nodes.
        tangents = np.where(is_within_column, direction / 8, direction * (0.3, 0.14))
        tangents[self.origins == self.destinations] = 0, 0.5 * self._scale
        return build_arrow_curves(starts, starts + tangents + bends, ends - tangents + bends, ends, self.diameter / 2)

    def draw_edges(
        self, mask: Column, pen: Pen, start_time: Times, end_time: Times = UNBOUNDED, dashed_opacity: float = 1
    ) -> list[Mark]:
        """Return marks for the edges in `mask`: with `pen` if forward, else dashed. Times are indexed by edge."""
        marks = []
        for style, is_in_group in (
            (replace(pen, dashed=True, opacity=dashed_opacity), ~self.is_forward),
            (pen, self.is_forward),
        ):
            edges = np.flatnonzero(mask & is_in_group)
            start, end = (time[edges] if isinstance(time, np.ndarray) else time for time in (start_time, end_time))
            marks.append(Mark(self.edges, style, start, end, shape_indices=edges))
        return marks

    def draw_overview(self, start_time: float) -> list[Mark]:
        """Return marks for all edges from `start_time` on. A large graph shows only its forward edges."""
        pen = Pen("muted", 1 if self.is_large else 1.4, opacity=0.6 if self.is_large else 0.8, has_arrowhead=True)
        return self.draw_edges(self.is_forward | (not self.is_large), pen, start_time, dashed_opacity=0.65)

    def build_edge_legend(self, start_step: int, overview_step: int) -> list[LegendEntry]:
        """Return the legend of the edges from `start_step` on, given that `draw_overview` starts at `overview_step`."""
        dashed_end_step = overview_step if self.is_large else UNBOUNDED
        dashed_entry = LegendEntry("same column or back", ("muted",), LINE, start_step, dashed_end_step, dashed=True)
        return build_legend(
            LegendEntry("next column", ("muted",), ARROW, start_step) if self.is_forward.any() else None,
            None if self.is_forward.all() else dashed_entry,
        )

    def build_node_target(self, start_step: int) -> HitTarget:
        """Return the nodes' hit target, active from `start_step`. Hovering over a node draws all its edges."""
        return HitTarget(
            self.nodes,
            build_square_tooltips(self.animation.drawing, self.animation.timeline, self.squares),
            radius_units=0.6 * self._scale,
            start_step=start_step,
            hover_marks=self.draw_edges(self.origins >= 0, HOVER_PEN, self.origins, self.origins + 1),
            redacted_tooltip=TextTemplate("Square {0}", [self.squares]),
        )

    def build_bands(self, start_times: Times) -> Fill:
        """Return a band behind each column. `start_times` has a row per column, or one value for all."""
        corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * (0.6 * self._scale, self._band_height / 2)
        polygons = self._get_column_points(self._middle_y)[:, None] + corners
        levels = compute_ramp_levels(np.arange(len(polygons)), self.animation.max_depth)
        return Fill(Shapes.from_curves(polygons.round(3)), [Shade(start_times, DISTANCE_COLORS, levels, _BAND_OPACITY)])

    def draw_column_labels(self, start_times: ArrayLike) -> list[Mark]:
        """Return each column's distance label. The top's label and all later ones reveal the answer."""
        depths, answer = np.arange(len(self.column_sizes)), self.animation.solution.answer
        is_worded = len(depths) <= _MAX_WORDED_COLUMN_COUNT
        texts = [format_count(depth, "throw") if is_worded else str(depth) for depth in depths.tolist()]
        points, style = (
            Shapes.from_points(self._get_column_points(self._label_y)),
            Badge("text", 19, avoids_overlap=True),
        )
        reveals_answer = (depths >= answer) & (answer > 0)
        public_times, redacted_times = (
            np.where(mask, start_times, UNBOUNDED) for mask in (~reveals_answer, reveals_answer)
        )
        return [
            Mark(points, style, public_times, text=texts),
            Mark(points, style, redacted_times, text=texts, hidden_while=("answer_hidden",)),
        ]

    def _get_column_points(self, y: float) -> Column:
        return np.column_stack(np.broadcast_arrays(self._column_x, y))


def build_arrow_curves(
    starts: Column, first_controls: Column, second_controls: Column, ends: Column, radius: float
) -> Column:
    """Return a cubic Bézier curve per row, between the rims of the discs of `radius` at `starts` and `ends`."""

    def get_rim_points(centers: Column, controls: Column) -> Column:
        return np.asarray(centers + (controls - centers) * radius / np.hypot(*(controls - centers).T)[:, None])

    rim_starts, rim_ends = get_rim_points(starts, first_controls), get_rim_points(ends, second_controls)
    control_points = np.stack([rim_starts, first_controls, second_controls, rim_ends], axis=1)
    fractions, powers = np.linspace(0, 1, _CURVE_POINT_COUNT)[:, None], np.arange(4)
    bernstein_weights = np.array([1, 3, 3, 1]) * fractions**powers * (1 - fractions) ** (3 - powers)
    return np.asarray(bernstein_weights @ control_points).round(3)
