"""The input constraints of POJ and UVa."""

from itertools import combinations
from math import gcd, hypot

from solver.treasure.geometry import ExactPoint, LineEquation, get_oriented_equation
from solver.treasure.pyramid import SIDE_LENGTH, Pyramid

MAX_WALL_COUNT = 30
UNSPECIFIED_SHARED_END_MESSAGE = (
    "Two walls share an end here. The statement leaves that open, so an accepted solution may fail it."
)
_CLEARANCE = 0.05
"""The minimum distance from the treasure to any wall, so that no usual floating-point tolerance affects the answer."""


class PyramidConstraints:
    def is_satisfied_by(self, pyramid: Pyramid) -> bool:
        x, y = pyramid.treasure_point
        return (
            pyramid.scale == 1
            and len(pyramid.walls) <= MAX_WALL_COUNT
            and not self.get_ambiguity_reason(pyramid)
            and not any(
                end % SIDE_LENGTH == 0 for arc in pyramid.hidden_arcs for end in arc
            )  # no wall ends in a corner
            and all(abs(a * x + b * y + c) > _CLEARANCE * hypot(a, b) for a, b, c in _get_wall_equations(pyramid))
            and not has_concurrent_walls(pyramid)
        )

    def get_ambiguity_reason(self, pyramid: Pyramid) -> str:
        """Return why the statement does not define the answer to `pyramid`, or "" if it does."""
        ends = {end for arc in pyramid.hidden_arcs for end in arc}
        return UNSPECIFIED_SHARED_END_MESSAGE if len(ends) < 2 * len(pyramid.walls) else ""


CONSTRAINTS = PyramidConstraints()


def has_concurrent_walls(pyramid: Pyramid) -> bool:
    """Return whether three walls of `pyramid` intersect at one interior point."""
    points = find_intersections(pyramid)
    return len(set(points)) < len(points)


def find_intersections(pyramid: Pyramid) -> list[ExactPoint]:
    """Return (x, y, weight) in lowest terms for each two walls that cross at (x / weight, y / weight)."""
    points = []
    for (a, b, c), (p, q, r) in combinations(_get_wall_equations(pyramid), 2):
        x, y, weight = b * r - c * q, c * p - a * r, a * q - b * p
        if weight < 0:
            x, y, weight = -x, -y, -weight
        if 0 < x < SIDE_LENGTH * weight and 0 < y < SIDE_LENGTH * weight:
            divisor = gcd(x, y, weight)
            points.append((x // divisor, y // divisor, weight // divisor))
    return points


def _get_wall_equations(pyramid: Pyramid) -> list[LineEquation]:
    treasure = pyramid.treasure_in_units
    return [get_oriented_equation(wall, treasure) for wall in pyramid.walls]
