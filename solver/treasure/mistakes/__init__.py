"""The known mistakes, the most common first. reference.py has the correct code, and programs.py the mistaken."""

from collections.abc import Callable
from fractions import Fraction

from solver.core.mistake import Mistake
from solver.treasure.cases.edge_cases import GRID_WALLS
from solver.treasure.geometry import Wall
from solver.treasure.mistakes import programs
from solver.treasure.pyramid import Pyramid


def _make_pyramid_factory(treasure: str, *walls: Wall) -> Callable[[object], Pyramid]:
    return lambda _edition: Pyramid.of(walls, map(Fraction, treasure.split()))


_TREASURE_NEAR_WALL = _make_pyramid_factory("30.00000000001 50", *GRID_WALLS)
_HORIZONTAL_WALL = (0, 60, 100, 60)

# Links identify a mistake by its key and its variant's index, so neither may ever change. Append new variants.
MISTAKES: list[Mistake[Pyramid]] = [
    Mistake(
        "outer-door", "The outer door is not counted",
        "Add one for the door in the outer wall.",
        [programs.OUTER_DOOR], _make_pyramid_factory("50 45", *GRID_WALLS),
    ),
    Mistake(
        "slip-through", "The line slips through a shared wall end",
        "Aim halfway between neighbouring wall ends, where the doors are, not at the ends.",
        [programs.SHARED_END_MISSED],
        _make_pyramid_factory("50 40", (50, 0, 20, 100), (50, 0, 80, 100), _HORIZONTAL_WALL),
    ),
    Mistake(
        "touch-counts", "Touching a wall's end counts as crossing it",
        "Aim halfway between neighbouring wall ends, count only true crossings, and add one.",
        [programs.TOUCH_COUNTS], _make_pyramid_factory("50 80", (50, 0, 100, 50), (100, 50, 0, 50), (0, 50, 50, 0)),
    ),
    Mistake(
        "wrong-room", "The treasure loses its decimals",
        "Read the treasure's x and y as decimals, and keep them so.",
        programs.WRONG_ROOM, _make_pyramid_factory("30.6 50", (30, 0, 31, 100), *GRID_WALLS[1:]),
    ),
    Mistake(
        "one-end", "Only one end of each wall is aimed at",
        "Try an exit beside both ends of every wall.",
        programs.ONE_END, _make_pyramid_factory("50 40", (30, 100, 40, 0), (70, 100, 60, 0), _HORIZONTAL_WALL),
    ),
    Mistake(
        "side-missed", "One side of the pyramid is never tried",
        "Try the outer doors on all four sides.",
        programs.SIDE_MISSED, _make_pyramid_factory("50 40", (40, 0, 20, 100), (60, 0, 80, 100), _HORIZONTAL_WALL),
    ),
    Mistake(
        "last-unit", "Exits are tried at 0.5 to 98.5 only",
        "Let the loop reach 99.5, as range(100) does.",
        [programs.LAST_UNIT], _make_pyramid_factory("80 80", (99, 100, 0, 60), (100, 99, 60, 0), (100, 30, 30, 100)),
    ),
    Mistake(
        "whole-wall", "Each wall has one door, at its midpoint",
        "Cut each wall at its junctions, and put a door in the middle of every piece.",
        programs.WHOLE_WALL,
        _make_pyramid_factory(
            "40 70", (50, 100, 0, 20), (0, 60, 100, 50), (80, 0, 40, 100), (0, 70, 100, 60), (90, 0, 100, 40)
        ),
    ),
    Mistake(
        "tolerance", "A tolerance of 1e-8 hides a wall",
        "Compare with 0 itself: the treasure lies on no wall, however near one it is.",
        [programs.TOLERANCE], _TREASURE_NEAR_WALL, unconstrained_case=_TREASURE_NEAR_WALL(None),
    ),
    Mistake(
        "nearest-exit", "Head for the nearest exit",
        "Try every outer door, since what counts is the walls on the way, not the distance.",
        [programs.NEAREST_EXIT], _make_pyramid_factory("40 28", (0, 22, 100, 15), (0, 8, 60, 0), (80, 0, 70, 100)),
        method="The nearest exit",
    ),
]  # fmt: skip
