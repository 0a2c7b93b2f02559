"""Seeded random pyramids: typical ones for examples and homework, and adversarial ones for stress tests.

A seed must always give the same homework, so the behaviour of `generate_random_pyramid` and `build_homework_config`
must never change.
"""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import count
from math import hypot
from random import Random

from solver.core.edition import Edition
from solver.core.stress_test_config import HomeworkConfig
from solver.errors import CaseError
from solver.treasure.exits import sweep
from solver.treasure.geometry import Wall, get_oriented_equation, get_perimeter_point
from solver.treasure.judges.constraints import MAX_WALL_COUNT, has_concurrent_walls
from solver.treasure.pyramid import SIDE_LENGTH, Pyramid

_PERIMETER = 4 * SIDE_LENGTH
_WALL_END_POSITIONS = [
    position
    for offset in range(1, SIDE_LENGTH)
    for position in (offset, SIDE_LENGTH + offset, 3 * SIDE_LENGTH - offset, 4 * SIDE_LENGTH - offset)
]
"""Every integer perimeter position except the corners."""
_RAMP_UP_COUNT = 60
"""The number of generated pyramids over which the wall count grows to its maximum."""


def generate_uniform_pyramid(wall_count: int, random: Random) -> Pyramid:
    """Return a pyramid with `wall_count` integer walls that avoid the corners, and a treasure clear of every wall."""
    while True:
        walls = _generate_uniform_walls(wall_count, random)
        pyramid = _place_treasure(walls, random)
        if wall_count > MAX_WALL_COUNT or not has_concurrent_walls(pyramid):
            return pyramid


def generate_random_pyramid(wall_count: int, seed: int) -> Pyramid:
    """Return the pyramid with the highest answer among several with `wall_count` walls generated from `seed`."""
    random = Random(seed)
    layouts = [list(generate_uniform_pyramid(wall_count, random).walls) for _ in range(4)]
    candidates = (_place_treasure(walls, random) for walls in layouts for _ in range(12))
    return max(candidates, key=lambda pyramid: sweep(pyramid).answer)


def _generate_uniform_walls(wall_count: int, random: Random) -> list[Wall]:
    walls: dict[frozenset[int], Wall] = {}
    used_positions: set[int] = set()
    while len(walls) < wall_count:
        start_position, end_position = ends = random.sample(_WALL_END_POSITIONS, 2)
        if start_position // SIDE_LENGTH != end_position // SIDE_LENGTH and (
            wall_count > MAX_WALL_COUNT or used_positions.isdisjoint(ends)
        ):
            walls[frozenset(ends)] = _build_wall(start_position, end_position)
            used_positions.update(ends)
    return list(walls.values())


def _place_treasure(walls: list[Wall], random: Random) -> Pyramid:
    """Return a pyramid with `walls` and a random treasure that has a minimum clearance from each of them."""
    clearance = min(1, 5 / (1 + len(walls)))
    equations = [get_oriented_equation(wall, (0, 0, 1)) for wall in walls]
    while True:
        x, y = (Fraction(random.randrange(30, 971), 10) for _ in "xy")
        distances = (abs(a * float(x) + b * float(y) + c) / hypot(a, b) for a, b, c in equations)
        if all(distance > clearance for distance in distances):
            return Pyramid(walls, (x, y))


def _build_wall(start_position: int, end_position: int) -> Wall:
    """Return the wall between the perimeter positions `start_position` and `end_position`."""
    return (*get_perimeter_point(start_position, SIDE_LENGTH), *get_perimeter_point(end_position, SIDE_LENGTH))


def build_homework_config(_: Edition[Pyramid], difficulty: int) -> HomeworkConfig[Pyramid]:
    wall_count, answer_range = (6, 10, 16)[difficulty], range(2 + difficulty, 5 + difficulty)
    return HomeworkConfig(
        lambda random: generate_random_pyramid(wall_count, random.getrandbits(64)), answer_range, ["nearest-exit"]
    )


def generate_stress_pyramids(edition: Edition[Pyramid], seed: int = 0) -> Iterator[Pyramid]:
    """Yield an infinite sequence of pyramids from `seed` that meet the constraints of `edition`, small ones first.

    The treasure lies behind many walls or close to one. There are few best exits, and they fall on any of the four
    sides.
    """
    random = Random(seed)
    for pyramid_number in count(1):
        max_wall_count = min(3 + pyramid_number * MAX_WALL_COUNT // _RAMP_UP_COUNT, MAX_WALL_COUNT)
        wall_count = max_wall_count if pyramid_number % 20 == 0 else round(random.triangular(1, max_wall_count, 2))
        walls = _generate_clustered_walls(wall_count, random)
        candidates = filter(None, (_place_treasure_near_wall(walls, random) for _ in range(random.choice((1, 4, 8)))))
        pyramid = max(candidates, key=_score_difficulty, default=None)
        if pyramid and edition.rules.constraints.is_satisfied_by(pyramid):
            yield _apply_symmetry(pyramid, random.randrange(8))


def _apply_symmetry(pyramid: Pyramid, symmetry: int) -> Pyramid:
    """Return `pyramid` under the square's rotation or reflection with index `symmetry`, from 0 to 7."""
    points: list[tuple[Fraction | int, Fraction | int]] = [pyramid.treasure]
    points += [end for wall in pyramid.walls for end in (wall[:2], wall[2:])]
    points = [(SIDE_LENGTH - x if symmetry & 1 else x, SIDE_LENGTH - y if symmetry & 2 else y) for x, y in points]
    treasure, *ends = [(y, x) if symmetry & 4 else (x, y) for x, y in points]
    return Pyramid.of([(*start, *end) for start, end in zip(ends[::2], ends[1::2], strict=True)], treasure)


def _generate_clustered_walls(wall_count: int, random: Random) -> list[Wall]:
    """Return up to `wall_count` walls whose ends cluster near the corners and each other, which makes narrow exits.

    Some walls are parallel to an axis.
    """
    step = random.choice((1, 1, 1, 5, 10))
    used_positions = [0, SIDE_LENGTH, 2 * SIDE_LENGTH, 3 * SIDE_LENGTH]

    def choose_position() -> int:
        nearby_position = random.choice(used_positions) + random.choice((-2, -1, -1, 1, 1, 2)) * step
        return nearby_position % _PERIMETER if random.random() < 0.3 else random.randrange(0, _PERIMETER, step)

    walls: list[Wall] = []
    for _ in range(4 * wall_count):
        start_position = choose_position()
        opposite_position = (
            3 * SIDE_LENGTH if start_position // SIDE_LENGTH % 2 == 0 else 5 * SIDE_LENGTH
        ) - start_position
        end_position = opposite_position % _PERIMETER if random.random() < 0.15 else choose_position()
        if (
            len(walls) < wall_count
            and start_position // SIDE_LENGTH != end_position // SIDE_LENGTH
            and start_position not in used_positions
            and end_position not in used_positions
        ):
            used_positions += [start_position, end_position]
            walls.append(_build_wall(start_position, end_position))
    return walls


def _place_treasure_near_wall(walls: list[Wall], random: Random) -> Pyramid | None:
    """Return a pyramid with `walls` and a random treasure, often close to a wall, or None if that is invalid."""
    x, y = random.triangular(0, SIDE_LENGTH), random.triangular(0, SIDE_LENGTH)
    if walls and random.random() < 0.4:
        (x1, y1, x2, y2), ratio = random.choice(walls), random.random() ** random.choice((1, 4))
        x, y = x1 + ratio * (x2 - x1) + random.uniform(-0.6, 0.6), y1 + ratio * (y2 - y1) + random.uniform(-0.6, 0.6)
    denominator = random.choice((1, 2, 10, 10, 10))
    with suppress(CaseError):
        return Pyramid(
            walls, (Fraction(round(x * denominator), denominator), Fraction(round(y * denominator), denominator))
        )
    return None


def _score_difficulty(pyramid: Pyramid) -> tuple[bool, int, int]:
    """Return a sort key for `pyramid`: whether its best exit is unique, its answer, and how narrow that exit is.

    A program that misses an exit fails only if that exit is the unique best.
    """
    solution = sweep(pyramid)
    return (
        solution.crossed.count(solution.answer - 1) == 1,
        solution.answer,
        solution.breakpoints[solution.best_door] - solution.breakpoints[solution.best_door + 1],
    )
