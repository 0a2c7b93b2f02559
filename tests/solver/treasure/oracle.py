"""A test oracle: the problem's geometry in fractions, and generators of pyramids with frequent degenerate cases."""

from fractions import Fraction
from functools import cache
from itertools import combinations, pairwise
from math import dist
from random import Random

from solver.treasure.pyramid import Pyramid

OUTER_WALLS = [(0, 0, 100, 0), (100, 0, 100, 100), (100, 100, 0, 100), (0, 100, 0, 0)]


def compute_cross_product(wall, point):
    x1, y1, x2, y2 = wall
    return (x2 - x1) * (point[1] - y1) - (y2 - y1) * (point[0] - x1)


def to_fraction_point(pyramid, exact_point):
    x, y, weight = exact_point
    return Fraction(x, weight * pyramid.scale), Fraction(y, weight * pyramid.scale)


def list_separating_walls(pyramid, point):
    """Return the walls of `pyramid` between the treasure and `point`."""
    point = [Fraction(value) for value in point]
    return [
        wall
        for wall in pyramid.exact_walls
        if compute_cross_product(wall, pyramid.treasure) * compute_cross_product(wall, point) < 0
    ]


def list_crossings(wall, other_walls):
    """Return the ends of `wall` and its crossings with `other_walls`, in order along it."""
    x1, y1, x2, y2 = wall
    cross_products = [
        (compute_cross_product(other, (x1, y1)), compute_cross_product(other, (x2, y2))) for other in other_walls
    ]
    ratios = {Fraction(start) / (start - end) for start, end in cross_products if start * end < 0} | {0, 1}
    return [(x1 + (x2 - x1) * ratio, y1 + (y2 - y1) * ratio) for ratio in sorted(ratios)]


class OraclePlan:
    def __init__(self, pyramid):
        self.walls, self.treasure = pyramid.exact_walls, pyramid.treasure
        self.doors = [
            (Fraction(p[0] + q[0], 2), Fraction(p[1] + q[1], 2))
            for wall in [*self.walls, *OUTER_WALLS]
            for p, q in pairwise(list_crossings(wall, self.walls))
        ]
        self.outer_doors = {door for door in self.doors if {0, 100} & set(door)}
        self._exact_doors = {(float(x), float(y)): (x, y) for x, y in self.doors}
        self._get_sides = cache(self._compute_sides)

    def _compute_sides(self, point):
        """Return the indices of the walls that have `point` on their left, and of those that have it on their right."""
        cross_products = [compute_cross_product(wall, point) for wall in self.walls]
        return {index for index, product in enumerate(cross_products) if product > 0}, {
            index for index, product in enumerate(cross_products) if product < 0
        }

    def count_walls_between(self, p, q):
        (p_left, p_right), (q_left, q_right) = self._get_sides(p), self._get_sides(q)
        return len(p_left & q_right) + len(p_right & q_left)

    def count_fewest_doors(self):
        frontier, unvisited, door_count = [self.treasure], self.doors, 0
        while self.outer_doors.isdisjoint(frontier):
            is_adjacent = [any(not self.count_walls_between(door, node) for node in frontier) for door in unvisited]
            frontier = [door for door, adjacent in zip(unvisited, is_adjacent, strict=True) if adjacent]
            unvisited = [door for door, adjacent in zip(unvisited, is_adjacent, strict=True) if not adjacent]
            door_count += 1
        return door_count

    def check_walk(self, walk):
        """Assert that `walk` is legal, and return its last door."""
        nearest_doors = [min(self._exact_doors, key=lambda door, point=point: dist(door, point)) for point in walk]
        assert nearest_doors == walk
        doors = [self._exact_doors[door] for door in nearest_doors]
        assert [door in self.outer_doors for door in doors] == [False] * (len(doors) - 1) + [True]
        assert not any(self.count_walls_between(p, q) for p, q in pairwise([self.treasure, *doors]))
        return doors[-1]


def generate_coarse_pyramids(division_count, pyramid_count, wall_counts):
    """Yield `pyramid_count` pyramids, each with a number of walls drawn from `wall_counts`.

    Wall ends lie on a grid of `division_count` intervals per side, and the treasure on a grid four times finer.
    """
    random = Random(division_count)
    coordinates = [Fraction(100 * index, division_count) for index in range(division_count + 1)]
    perimeter_points = [(x, y) for x in coordinates for y in coordinates if {x, y} & {0, 100}]
    candidate_walls = [
        (p, q) for p, q in combinations(perimeter_points, 2) if not any(p[i] == q[i] in (0, 100) for i in (0, 1))
    ]
    while pyramid_count:
        walls = [random.choice([p + q, q + p]) for p, q in random.sample(candidate_walls, random.choice(wall_counts))]
        treasure = [Fraction(25 * random.randrange(1, 4 * division_count), division_count) for _ in "xy"]
        if all(compute_cross_product(wall, treasure) for wall in walls):
            pyramid_count -= 1
            yield Pyramid.of(walls, treasure)


@cache
def generate_oracle_cases():
    """Return pairs of a pyramid and its `OraclePlan`."""
    pyramids = [
        *generate_coarse_pyramids(1, 10, range(3)),
        *generate_coarse_pyramids(2, 60, range(10)),
        *generate_coarse_pyramids(4, 50, range(12)),
        *generate_coarse_pyramids(8, 20, range(12)),
        *generate_coarse_pyramids(5, 2, [31, 36]),
        *generate_coarse_pyramids(100, 8, range(4, 12)),
    ]
    return [(pyramid, OraclePlan(pyramid)) for pyramid in pyramids]
