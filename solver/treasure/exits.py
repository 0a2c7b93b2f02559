"""The exit method: count the walls between the treasure and each outer door, with one sort."""

from collections import defaultdict
from dataclasses import dataclass

from solver.treasure.geometry import ExactPoint, get_perimeter_midpoint
from solver.treasure.pyramid import Point, Pyramid
from solver.treasure.walk import describe_doors, find_walk

PERIMETER_END: ExactPoint = (0, 1, 2)
"""The point of the outer wall half a unit before the perimeter returns to (0, 0). No wall ends between the two."""


@dataclass(frozen=True, eq=False)
class SweepSolution:
    pyramid: Pyramid
    breakpoints: list[int]
    """The perimeter positions of corners and wall ends, then the perimeter's length.

    An outer door lies between each pair.
    """
    crossed: list[int]
    """For each outer door, the number of walls that the straight line from the treasure to it crosses."""

    @property
    def answer(self) -> int:
        return min(self.crossed) + 1

    @property
    def best_door(self) -> int:
        """The index of the first outer door with the fewest crossings."""
        return self.crossed.index(min(self.crossed))

    @property
    def walk(self) -> list[Point]:
        """The coordinates of the doors on the route, from the treasure outwards."""
        return self.find_walk_to(self.best_door)

    def describe_route(self) -> list[str]:
        return describe_doors(self.walk)

    def to_json(self) -> dict[str, object]:
        return {"answer": self.answer, "doors": self.walk}

    def get_door_point(self, door: int) -> ExactPoint:
        """Return the location of the outer door with index `door`, in wall units."""
        return get_perimeter_midpoint(self.breakpoints[door], self.breakpoints[door + 1], self.pyramid.side_length)

    def find_walk_to(self, door: int) -> list[Point]:
        """Return the doors along the straight line to the outer door with index `door`, which need not be the best."""
        return find_walk(self.pyramid, self.get_door_point(door))


def sweep(pyramid: Pyramid) -> SweepSolution:
    """Solve `pyramid` by one sweep of its perimeter, which counts the walls crossed to reach each outer door."""
    count_deltas = defaultdict(int)
    for corner in pyramid.corner_positions:
        count_deltas[corner] = 0
    for start, end in pyramid.hidden_arcs:
        count_deltas[start] += 1
        count_deltas[end] -= 1
    breakpoints = sorted(count_deltas)
    crossed_count = len(pyramid.find_separating_walls(PERIMETER_END))
    crossed = []
    for position in breakpoints[:-1]:
        crossed_count += count_deltas[position]
        crossed.append(crossed_count)
    return SweepSolution(pyramid, breakpoints, crossed)
