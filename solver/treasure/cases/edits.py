"""The user's edits to a pyramid. Each returns a new one, or raises CaseError with the reason if the rules forbid it."""

from fractions import Fraction
from math import dist

from solver.errors import CaseError
from solver.treasure.geometry import Wall
from solver.treasure.pyramid import SIDE_LENGTH, Point, Pyramid

_TOLERANCE = 1e-4


def move_treasure(pyramid: Pyramid, destination: Point) -> Pyramid:
    """Move the treasure to `destination`, rounded to the nearest tenth to keep the input text readable."""
    return Pyramid(
        pyramid.walls, (round(Fraction(destination[0]), 1), round(Fraction(destination[1]), 1)), pyramid.scale
    )


def add_wall(pyramid: Pyramid, start: Point, end: Point) -> Pyramid:
    """Add a wall from `start` to `end`, rounded to integer coordinates as the judges require."""
    x1, y1, x2, y2 = (round(value) * pyramid.scale for value in (*start, *end))
    return pyramid.with_walls([*pyramid.walls, (x1, y1, x2, y2)])


def remove_wall(pyramid: Pyramid, start: Point, end: Point) -> Pyramid:
    """Remove the wall from `start` to `end`. If there is none, return an equal pyramid."""
    removed_wall = _find_wall_by_ends(pyramid, start, end)
    return _normalize_scale(pyramid.with_walls([wall for wall in pyramid.walls if wall != removed_wall]))


def move_wall(pyramid: Pyramid, old_start: Point, old_end: Point, new_start: Point, new_end: Point) -> Pyramid:
    """Move the wall from `old_start` to `old_end` so that it runs from `new_start` to `new_end`.

    An end that moves snaps to the nearest integer point of the outer wall; an unmoved end keeps its exact coordinates.
    """
    old_wall = _find_wall_by_ends(pyramid, old_start, old_end)
    if old_wall is None:
        raise CaseError("that wall is no longer there")
    moves = [(old_start, new_start), (old_end, new_end)]
    if _measure_end_distance(pyramid, old_wall, old_end, old_start) < _measure_end_distance(
        pyramid, old_wall, old_start, old_end
    ):
        moves.reverse()
    (x1, y1), (x2, y2) = (
        exact_point if dist(old_point, new_point) < _TOLERANCE else _snap_to_outer_wall(new_point, pyramid.scale)
        for exact_point, (old_point, new_point) in zip((old_wall[:2], old_wall[2:]), moves, strict=True)
    )
    return _normalize_scale(
        pyramid.with_walls([(x1, y1, x2, y2) if wall == old_wall else wall for wall in pyramid.walls])
    )


def _find_wall_by_ends(pyramid: Pyramid, start: Point, end: Point) -> Wall | None:
    """Return the wall whose ends are within `_TOLERANCE` of `start` and `end`, in either order, or None."""
    distances = {
        wall: min(_measure_end_distance(pyramid, wall, start, end), _measure_end_distance(pyramid, wall, end, start))
        for wall in pyramid.walls
    }
    return min(
        (wall for wall, distance in distances.items() if distance < _TOLERANCE), key=distances.__getitem__, default=None
    )


def _measure_end_distance(pyramid: Pyramid, wall: Wall, start: Point, end: Point) -> float:
    """Return the Euclidean distance between the four coordinates of `wall` and those of `start` and `end`."""
    return dist([value / pyramid.scale for value in wall], (*start, *end))


def _snap_to_outer_wall(point: Point, scale: int) -> tuple[int, int]:
    x, y = (min(max(round(value), 0), SIDE_LENGTH) for value in point)
    x, y = min([(0, y), (SIDE_LENGTH, y), (x, 0), (x, SIDE_LENGTH)], key=lambda candidate: dist(candidate, point))
    return x * scale, y * scale


def _normalize_scale(pyramid: Pyramid) -> Pyramid:
    return Pyramid.of(pyramid.exact_walls, pyramid.treasure)
