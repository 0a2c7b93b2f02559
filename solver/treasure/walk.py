"""The doors along the straight line from the treasure to an outer door, in O(n log n).

The line crosses each wall in one segment, which ends at that wall's nearest crossing on either side of the line; the
door is the segment's midpoint. Only the order of the walls along the line depends on the treasure, so everything else
is computed from each wall's own equation, in lowest terms.
"""

from collections.abc import Sequence
from math import gcd

from solver.core.text_formatting import format_point
from solver.treasure.geometry import ExactPoint, LineEquation, get_oriented_equation
from solver.treasure.pyramid import Point, Pyramid

_LEFT, _RIGHT = 1, -1


def find_walk(pyramid: Pyramid, outer_door: ExactPoint) -> list[Point]:
    """Return the doors of `pyramid` from the treasure to `outer_door`, inclusive."""
    equations, crossed_range = _sort_walls_along_line(pyramid, outer_door)
    left_crossings, right_crossings = (
        _find_nearest_crossings(equations, crossed_range, side) for side in (_LEFT, _RIGHT)
    )
    return [
        ((x * w2 + x2 * w) / (2 * w * w2), (y * w2 + y2 * w) / (2 * w * w2))
        for (x, y, w), (x2, y2, w2) in zip(left_crossings, right_crossings, strict=True)
    ]


def describe_doors(walk: Sequence[Point]) -> list[str]:
    return [
        f"{'Outer door' if number == len(walk) else 'Door'} at {format_point(door)}"
        for number, door in enumerate(walk, 1)
    ]


def _sort_walls_along_line(pyramid: Pyramid, outer_door: ExactPoint) -> tuple[list[LineEquation], range]:
    """Return every wall's equation in order along the line from the treasure to `outer_door`, and the range crossed.

    The line is infinite; the range holds the indices of the walls from the treasure to the door. The line is rotated
    anticlockwise by an infinitesimal angle, so that it meets no crossing and is parallel to no wall. Each equation is
    in the problem statement's coordinates, and is positive further along the line.
    """
    scale, treasure = pyramid.scale, pyramid.treasure_in_units
    x, y, weight = _divide_by_gcd(treasure[0], treasure[1], treasure[2] * scale)
    door_x, door_y, door_weight = _divide_by_gcd(outer_door[0], outer_door[1], outer_door[2] * scale)
    dx, dy = door_x * weight - x * door_weight, door_y * weight - y * door_weight
    oriented_equations = (get_oriented_equation(wall, treasure) for wall in [*pyramid.walls, *pyramid.outer_walls])
    equations = [_divide_by_gcd(a * scale, b * scale, c) for a, b, c in oriented_equations]
    distances = [-(a * x + b * y + c * weight) for a, b, c in equations]
    # The sort key is 1 / distance along the line, then its derivative under rotation, with enough bits to order
    # exactly.
    shift = 2 * max(distances).bit_length()
    inverse_distances = [
        (((a * dx + b * dy) << shift) // distance, ((b * dx - a * dy) << shift) // distance)
        for (a, b, _), distance in zip(equations, distances, strict=True)
    ]
    order = sorted(range(len(equations)), key=inverse_distances.__getitem__, reverse=True)
    indices_ahead = [wall for wall in order if inverse_distances[wall] > (0, 0)]
    equations_behind = _negate_equations([equations[wall] for wall in order[len(indices_ahead) :]])
    door_count = next(count for count, wall in enumerate(indices_ahead, 1) if wall >= len(pyramid.walls))
    return equations_behind + [equations[wall] for wall in indices_ahead], range(
        len(equations_behind), len(equations_behind) + door_count
    )


def _find_nearest_crossings(equations: list[LineEquation], index_range: range, side: int) -> list[ExactPoint]:
    """Return, for each of `equations` in `index_range`, its nearest crossing with another on `side` of the line."""
    earlier_crossings = _find_first_intersections(equations[: index_range.stop], side)[index_range.start :]
    later_crossings = _find_first_intersections(_negate_equations(equations[index_range.start :])[::-1], -side)[::-1]
    return [
        (x, y, w) if w and side * (a * y - b * x) * w2 < side * (a * y2 - b * x2) * w else (x2, y2, w2)
        for (a, b, _), (x, y, w), (x2, y2, w2) in zip(
            equations[index_range.start :], earlier_crossings, later_crossings, strict=False
        )
    ]


def _find_first_intersections(equations: list[LineEquation], side: int) -> list[ExactPoint]:
    """Return the first intersection on `side` of each of `equations` with an earlier one.

    A wall that has none gets its direction, with a weight of 0. The stack is the convex envelope of the earlier walls,
    each with the point where it leaves the envelope.
    """
    intersections = []
    envelope: list[tuple[LineEquation, ExactPoint]] = []
    for a, b, c in equations:
        intersection = -side * b, side * a, 0
        while envelope:
            (a2, b2, c2), (x, y, weight) = envelope[-1]
            if a * x + b * y + c * weight > 0:
                intersection = side * (b2 * c - b * c2), side * (a * c2 - a2 * c), side * (a2 * b - a * b2)
                break
            envelope.pop()
        envelope.append(((a, b, c), intersection))
        intersections.append(intersection)
    return intersections


def _negate_equations(equations: list[LineEquation]) -> list[LineEquation]:
    return [(-a, -b, -c) for a, b, c in equations]


def _divide_by_gcd(a: int, b: int, c: int) -> tuple[int, int, int]:
    divisor = gcd(a, b, c)
    return a // divisor, b // divisor, c // divisor
