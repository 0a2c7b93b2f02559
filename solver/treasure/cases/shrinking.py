"""The shrink passes for a pyramid, and its neighbours: the candidates for a passing case that differs by one change."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import combinations, product

from solver.core.stress_test_config import generate_chunk_removals
from solver.core.text_formatting import format_count
from solver.errors import CaseError
from solver.treasure.geometry import Wall
from solver.treasure.judges.constraints import MAX_WALL_COUNT, find_intersections
from solver.treasure.pyramid import SIDE_LENGTH, Pyramid, format_decimal

_MAX_WALLS_FOR_PAIRS = 8
"""Pairs of walls are tried only in pyramids with at most this many walls."""
_ROUNDING_UNITS = (50, 10, 5, 1, Fraction(1, 2), Fraction(1, 10))


def describe_size(pyramid: Pyramid) -> str:
    return format_count(len(pyramid.walls), "wall")


def estimate_graph_size(pyramid: Pyramid) -> int:
    """Return the approximate number of door pairs in `pyramid`.

    Above the judges' wall limit, assume that all walls cross.
    """
    wall_count = len(pyramid.walls)
    crossing_count = len(find_intersections(pyramid)) if wall_count <= MAX_WALL_COUNT else wall_count**2 // 2
    return (3 * wall_count + 2 * crossing_count) ** 2 // 4


def shrink_walls(pyramid: Pyramid) -> Iterator[Pyramid]:
    """Yield copies of `pyramid` with fewer walls: chunks removed, then pairs removed."""
    yield from map(pyramid.with_walls, generate_chunk_removals(pyramid.walls))
    if len(pyramid.walls) <= _MAX_WALLS_FOR_PAIRS:
        for pair in combinations(pyramid.walls, 2):
            yield pyramid.with_walls([wall for wall in pyramid.walls if wall not in pair])


def round_coordinates(pyramid: Pyramid) -> Iterator[Pyramid]:
    """Yield valid copies of `pyramid` with one coordinate of the treasure or of a wall rounded."""
    x, y = pyramid.treasure
    yield from _replace_treasure(
        pyramid,
        [*((value, y) for value in _list_rounder_values(x)), *((x, value) for value in _list_rounder_values(y))],
    )
    for wall_index, coordinate_index in product(range(len(pyramid.walls)), range(4)):
        targets = _list_rounder_values(Fraction(pyramid.walls[wall_index][coordinate_index], pyramid.scale))
        for target in (target * pyramid.scale for target in targets if target.denominator == 1):
            yield from _replace_coordinate(pyramid, wall_index, coordinate_index, int(target))


def generate_neighbours(pyramid: Pyramid) -> Iterator[tuple[Pyramid, str]]:
    """Yield pyramids that differ from `pyramid` by one change, the simplest first, each with that change as text."""
    for wall in pyramid.walls:
        yield (
            pyramid.with_walls([other_wall for other_wall in pyramid.walls if other_wall != wall]),
            f"the wall {pyramid.describe_wall(wall)} is gone",
        )
    x, y = pyramid.treasure
    for step in (1, -1, 5, -5, 20, -20):
        for neighbour in _replace_treasure(pyramid, [(x + step, y), (x, y + step)]):
            yield neighbour, f"the treasure lies at ({', '.join(map(format_decimal, neighbour.treasure))}) instead"
        for (wall_index, wall), coordinate_index in product(enumerate(pyramid.walls), range(4)):
            for neighbour in _replace_coordinate(
                pyramid, wall_index, coordinate_index, wall[coordinate_index] + step * pyramid.scale
            ):
                new_ends = neighbour.describe_wall(neighbour.walls[wall_index])
                yield neighbour, f"the wall {pyramid.describe_wall(wall)} runs {new_ends} instead"
    if not pyramid.walls:
        for wall in (10, 0, 10, SIDE_LENGTH), (0, 10, SIDE_LENGTH, 10):
            for neighbour in _build_if_valid([wall], pyramid.treasure, 1):
                yield neighbour, f"a wall {neighbour.describe_wall(wall)} is added"


def _list_rounder_values(value: Fraction) -> list[Fraction]:
    """Return the multiples just below and above `value` of each of `_ROUNDING_UNITS`, until a unit divides `value`."""
    targets = []
    for unit in _ROUNDING_UNITS:
        if not value % unit:
            break
        targets += sorted((value - value % unit, value - value % unit + unit), key=lambda target: abs(target - value))
    return list(dict.fromkeys(targets))


def _replace_treasure(pyramid: Pyramid, treasures: Iterable[tuple[Fraction, Fraction]]) -> Iterator[Pyramid]:
    """Yield a copy of `pyramid` for each of `treasures` that is valid in it."""
    for treasure in treasures:
        yield from _build_if_valid(pyramid.walls, treasure, pyramid.scale)


def _replace_coordinate(pyramid: Pyramid, wall_index: int, coordinate_index: int, new_value: int) -> Iterator[Pyramid]:
    """Yield `pyramid` with coordinate `coordinate_index` of wall `wall_index` set to `new_value`, if that is valid."""
    x1, y1, x2, y2 = (
        new_value if index == coordinate_index else value for index, value in enumerate(pyramid.walls[wall_index])
    )
    return _build_if_valid(
        [*pyramid.walls[:wall_index], (x1, y1, x2, y2), *pyramid.walls[wall_index + 1 :]],
        pyramid.treasure,
        pyramid.scale,
    )


def _build_if_valid(walls: Sequence[Wall], treasure: tuple[Fraction, Fraction], scale: int) -> Iterator[Pyramid]:
    """Yield the pyramid with `walls`, `treasure` and `scale`, or nothing if it is invalid."""
    with suppress(CaseError):
        yield Pyramid(walls, treasure, scale)
