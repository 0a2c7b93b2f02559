"""The floor plan: every door, and the rooms on either side of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from solver.treasure.geometry import LineEquation, Wall, get_oriented_equation
from solver.treasure.pyramid import Point, Pyramid

Ratio = tuple[int, int]
"""A fraction of a wall's length, from 0 to 1, as a numerator and a denominator."""


@dataclass(eq=False)
class FloorPlan:
    pyramid: Pyramid
    doors: list[tuple[Wall, Ratio, Ratio]] = field(default_factory=list)
    """Each door's wall, and the two crossings that it is halfway between. Inner doors come first."""
    near_rooms: list[int] = field(default_factory=list)
    """For each door, the room on the treasure's side of it."""
    far_rooms: list[int] = field(default_factory=list)
    """For each inner door, the room on its other side."""
    rooms: dict[int, int] = field(default_factory=lambda: {0: 0})
    """Each room's index, keyed by the bit mask of the walls that separate it from the treasure."""

    def get_door_midpoint(self, door: int) -> Point:
        wall, (a, b), (c, d) = self.doors[door]
        return self._interpolate_point(wall, (a * d + c * b, 2 * b * d))

    def get_door_ends(self, door: int) -> tuple[Point, Point]:
        """Return the two ends of the wall segment whose midpoint is `door`."""
        wall, start, end = self.doors[door]
        return self._interpolate_point(wall, start), self._interpolate_point(wall, end)

    def _interpolate_point(self, wall: Wall, ratio: Ratio) -> Point:
        (x1, y1, x2, y2), (numerator, denominator) = wall, ratio
        divisor = denominator * self.pyramid.scale
        return (x1 * denominator + (x2 - x1) * numerator) / divisor, (
            y1 * denominator + (y2 - y1) * numerator
        ) / divisor


def build_floor_plan(pyramid: Pyramid) -> FloorPlan:
    """Return the doors and rooms of `pyramid`, found by splitting each wall at its junctions.

    Walls that meet in one point make one crossing, and a shared end makes none.
    """
    plan, treasure = FloorPlan(pyramid), pyramid.treasure_in_units
    equations, rooms = [get_oriented_equation(wall, treasure) for wall in pyramid.walls], plan.rooms
    for index, wall in enumerate([*pyramid.walls, *pyramid.outer_walls]):
        separating_mask, crossings = _find_crossings(wall, equations)
        start = 0, 1
        for end, crossing_mask in [*crossings, ((1, 1), 0)]:
            plan.doors.append((wall, start, end))
            plan.near_rooms.append(rooms.setdefault(separating_mask, len(rooms)))
            if index < len(equations):
                plan.far_rooms.append(rooms.setdefault(separating_mask | 1 << index, len(rooms)))
            start, separating_mask = end, separating_mask ^ crossing_mask
    return plan


def _find_crossings(wall: Wall, equations: list[LineEquation]) -> tuple[int, list[tuple[Ratio, int]]]:
    """Return the walls in `equations` that separate the start of `wall` from the treasure, and its crossings.

    Sets of walls are bit masks. The crossings are in order along `wall`, each with the walls that cross there.
    """
    x1, y1, x2, y2 = wall
    separating_mask, ratios, wall_masks = 0, [], []
    for other_index, (a, b, c) in enumerate(equations):
        start_value, end_value = a * x1 + b * y1 + c, a * x2 + b * y2 + c
        if (start_value or end_value) > 0:
            separating_mask |= 1 << other_index
        if start_value < 0 < end_value or end_value < 0 < start_value:
            ratios.append((abs(start_value), abs(start_value - end_value)))
            wall_masks.append(1 << other_index)
    crossings: dict[float, tuple[Ratio, int]] = {}
    for key, ratio, crossing_mask in zip(_compute_sort_keys(ratios), ratios, wall_masks, strict=True):
        previous_mask = crossings[key][1] if key in crossings else 0
        crossings[key] = ratio, previous_mask | crossing_mask
    return separating_mask, [crossings[key] for key in sorted(crossings)]


def _compute_sort_keys(ratios: list[Ratio]) -> Sequence[float]:
    """Return keys that sort in the order of `ratios`, and are equal only where the ratios are.

    Rounding is monotonic, so floats suffice unless two of them are equal.
    """
    float_keys = [numerator / denominator for numerator, denominator in ratios]
    if len(set(float_keys)) == len(float_keys):
        return float_keys
    # Two distinct ratios differ by more than 2^-shift.
    shift = 2 * max(denominator for _, denominator in ratios).bit_length()
    return [(numerator << shift) // denominator for numerator, denominator in ratios]
