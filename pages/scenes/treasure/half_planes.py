"""The two sides of each wall: their shading and labels, and the cross product that tells a point's side."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from pages.scenes.treasure.drawing import PyramidDrawing
from pages.scenes.treasure.exit_line import shift_badges_outward
from pages.scenes.types.columns import Column, Shapes, TextTemplate
from pages.scenes.types.legend import SWATCH, LegendEntry
from pages.scenes.types.palette import Badge
from pages.scenes.types.picture import Fill, Mark, Shade
from solver.core.text_formatting import truncate_text
from solver.treasure.geometry import ExactPoint, Wall, compute_orientation, get_perimeter_point, get_perimeter_position
from solver.treasure.pyramid import SIDE_LENGTH, Pyramid, format_decimal

FORMULA = "AB × AP, with (a, b) × (c, d) = ad − bc"
_SIDE_COLORS = ("gold", "accent")
"""The colours of the positive and the negative side."""
_MAX_NUMBER_LENGTH = 12
_MIN_SIGN_DISTANCE = 12
"""Between a side's sign and the line to the best exit."""
_LABEL_HALF_SIZE = np.array([13, 3.5])
"""Half the width and height of the space for an endpoint's label, in picture units."""
_LABEL_MARGIN = 4
"""From the outer wall to the centre of a label outside it."""
_LABEL_CLEARANCE = Badge("text", 70, avoids_overlap=True)
"""An invisible badge, which hides the walls' names that a label would cover."""
_LABEL_OFFSETS = np.array(list(product(range(-30, 31, 2), repeat=2)))


class CrossProduct(NamedTuple):
    sign: str
    calculation: str


def compute_cross_product(wall: Wall, point: ExactPoint, scale: int) -> CrossProduct:
    """Return (B − A) × (`point` − A) for `wall` from A to B, exactly. Both are in units of 1 / `scale`."""
    (x1, y1, x2, y2), (x, y, weight) = wall, point
    wall_vector = _format_vector((x2 - x1, y2 - y1), scale)
    point_vector = _format_vector((x - x1 * weight, y - y1 * weight), weight * scale)
    value = compute_orientation(wall, point)
    sign, magnitude = "+" if value > 0 else "−", _format_ratio(abs(value), weight * scale**2)
    return CrossProduct(sign, f"{wall_vector} × {point_vector} = {sign}{magnitude}")


def _format_vector(numerators: Sequence[int], denominator: int) -> str:
    return f"({', '.join(_format_ratio(numerator, denominator) for numerator in numerators)})"


@lru_cache(4096)
def _format_ratio(numerator: int, denominator: int) -> str:
    """Return the ratio as a decimal. An ellipsis replaces the digits that do not fit."""
    digits = truncate_text(format_decimal(Fraction(abs(numerator), denominator)), _MAX_NUMBER_LENGTH)
    return f"−{digits}" if numerator < 0 else digits


def _compute_side_polygons(pyramid: Pyramid, wall: Wall) -> list[Column]:
    """Return the parts of `pyramid` to the left and to the right of `wall`."""
    side_length = pyramid.side_length
    start, end = get_perimeter_position(*wall[:2], side_length), get_perimeter_position(*wall[2:], side_length)
    polygons = []
    # The anticlockwise arc from a wall's end to its start lies to its left.
    for first, last in (end, start), (start, end):
        corners = range((first // side_length + 1) * side_length, last + 4 * side_length * (last < first), side_length)
        points = [(*get_perimeter_point(position, side_length), 1) for position in (first, *corners, last)]
        polygons.append(np.array([pyramid.to_float_point(point) for point in points]))
    return polygons


def draw_half_planes(drawing: PyramidDrawing, first_step: int) -> tuple[list[Fill], list[Mark]]:
    """Return the fills and marks that show the sides of one wall per step, from `first_step`."""
    pyramid, steps = drawing.pyramid, first_step + np.arange(len(drawing.pyramid.walls))
    polygon_pairs = [_compute_side_polygons(pyramid, wall) for wall in pyramid.walls]
    levels = np.array([0, 255])
    # Each fill covers the previous one, and the last restores the background.
    fills = [
        Fill(Shapes.from_paths([polygon.tolist() for polygon in pair]), [Shade(step, _SIDE_COLORS, levels, 0.3)])
        for step, pair in enumerate(polygon_pairs, first_step)
    ]
    square = Shapes.from_paths([[(0, 0), (SIDE_LENGTH, 0), (SIDE_LENGTH, SIDE_LENGTH), (0, SIDE_LENGTH)]])
    fills.append(Fill(square, [Shade(first_step + len(steps), ("background",))]))
    marks, line_points = [], np.linspace(drawing.treasure, drawing.exits[drawing.sweep.best_door], 12)
    for index, (sign, name) in enumerate(zip("+−", "AB", strict=True)):
        sign_points = [_choose_sign_point(pair[index], line_points) for pair in polygon_pairs]
        endpoints, other_endpoints = drawing.wall_endpoints[:, index], drawing.wall_endpoints[:, 1 - index]
        labels = [f"{name} {_format_vector(wall[2 * index : 2 * index + 2], pyramid.scale)}" for wall in pyramid.walls]
        label_points = [
            _choose_label_point(*pair, drawing.treasure) for pair in zip(endpoints, other_endpoints, strict=True)
        ]
        marks += [
            Mark(Shapes.from_points(sign_points), Badge("text", 60), steps, steps + 1, text=[sign] * len(steps)),
            Mark(Shapes.from_points(endpoints), Badge("disc", 11, "foreground"), steps, steps + 1),
            Mark(Shapes.from_points(label_points), Badge("text", 18), steps, steps + 1, text=labels),
            Mark(Shapes.from_points(label_points), _LABEL_CLEARANCE, steps, steps + 1),
        ]
    return fills, marks


def format_wall_names(wall_indices: Column) -> TextTemplate:
    """Return W1, W2 … for `wall_indices`. Bare numbers are reserved for crossings and door counts."""
    return TextTemplate("W{0}", [wall_indices + 1])


def draw_wall_names(drawing: PyramidDrawing) -> list[Mark]:
    """Return marks that name the walls, as many as fit, each outside the pyramid at its first endpoint."""
    walls, side_length = drawing.pyramid.walls, drawing.pyramid.side_length
    sides = np.array([get_perimeter_position(*wall[:2], side_length) // side_length for wall in walls])
    badge = Badge("text", 17 if drawing.is_detailed else 13, text_color="muted", avoids_overlap=True)
    mark = Mark(drawing.walls, badge, text=format_wall_names(np.arange(len(walls))), endpoint="first")
    return shift_badges_outward(mark, 22, sides)


def _choose_sign_point(polygon: Column, line_points: Column) -> Column:
    """Return the centre of `polygon` or, if one of `line_points` is near it, a clearer point towards a corner."""
    center = polygon.mean(axis=0)
    candidates = np.vstack([center, center + 0.4 * (polygon - center)])
    distances = np.linalg.norm(candidates[:, None] - line_points, axis=2).min(axis=1)
    return np.asarray(candidates[np.minimum(distances, _MIN_SIGN_DISTANCE).argmax()].round(2))


def _choose_label_point(endpoint: Column, other_endpoint: Column, treasure: ArrayLike) -> Column:
    """Return the point for the label of `endpoint`: outside the top or bottom side, or else the nearest one inside.

    The left and right margins are too narrow for a label. A label inside is clear of the wall.
    """
    if (y := endpoint[1]) in (0, SIDE_LENGTH):
        x = np.clip(endpoint[0], _LABEL_HALF_SIZE[0], SIDE_LENGTH - _LABEL_HALF_SIZE[0])
        return np.array([x, y + _LABEL_MARGIN if y else -_LABEL_MARGIN])
    candidates = np.clip(endpoint + _LABEL_OFFSETS, _LABEL_HALF_SIZE, SIDE_LENGTH - _LABEL_HALF_SIZE)
    normal = (other_endpoint - endpoint)[::-1] * (-1, 1)
    overlaps_wall = np.abs((candidates - endpoint) @ normal) < np.abs(normal) @ _LABEL_HALF_SIZE
    # The vector to the treasure and the line to the exit crowd the treasure's side, so a label prefers the other.
    is_on_treasure_side = ((candidates - endpoint) @ normal) * ((np.asarray(treasure) - endpoint) @ normal) > 0
    costs = np.hypot(*(candidates - endpoint).T) + _LABEL_HALF_SIZE[0] / 2 * is_on_treasure_side
    return np.asarray(candidates[np.lexsort((costs, overlaps_wall))[0]])


def build_side_entries(start_step: int, end_step: int) -> list[LegendEntry]:
    return [
        LegendEntry(name, (color,), SWATCH, start_step, end_step, filled=True)
        for name, color in zip(("+ is left of A → B", "− is right"), _SIDE_COLORS, strict=True)
    ]
