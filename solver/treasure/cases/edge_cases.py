"""Edge cases: pyramids that make wrong solutions fail.

Only those with shared wall ends exceed the judges' constraints.
"""

from collections.abc import Iterator
from fractions import Fraction
from random import Random

from solver.core.edition import Edition
from solver.core.stress_test_config import EdgeCase
from solver.treasure.cases.generate import generate_random_pyramid, generate_uniform_pyramid
from solver.treasure.geometry import Wall
from solver.treasure.judges.constraints import UNSPECIFIED_SHARED_END_MESSAGE
from solver.treasure.pyramid import SIDE_LENGTH, Pyramid

GRID_WALLS: list[Wall] = [(30, 0, 30, 100), (70, 0, 70, 100), (0, 30, 100, 30), (0, 70, 100, 70)]


def generate_edge_cases(edition: Edition[Pyramid]) -> list[EdgeCase[Pyramid]]:
    """Return the edge cases, which are the same for every `edition`, since both judges have the same constraints."""
    random = Random(1066)
    deep_pyramids = [generate_random_pyramid(wall_count, seed=wall_count) for wall_count in range(6, 31, 2)]
    uniform_pyramids = [generate_uniform_pyramid(wall_count, random) for wall_count in (2, 3, 4, 5, 9, 15, 21, 30)]
    return [
        *_generate_handwritten_cases(),
        *(EdgeCase(pyramid, "A seeded random pyramid.") for pyramid in deep_pyramids + uniform_pyramids),
    ]


def _build_edge_case(walls: list[Wall], treasure: str, purpose: str, caveat: str = "") -> EdgeCase[Pyramid]:
    return EdgeCase(Pyramid.of(walls, map(Fraction, treasure.split())), purpose, caveat)


def _generate_handwritten_cases() -> Iterator[EdgeCase[Pyramid]]:
    yield _build_edge_case([], "50 50", "No walls: the outer door still counts.")
    yield _build_edge_case([(50, 0, 50, 100)], "20 30", "A vertical wall has no slope.")
    yield _build_edge_case([(99, 100, 100, 99)], "99.8 99.8", "The only best exit is in a side's last unit.")
    yield _build_edge_case([(1, 0, 0, 1)], "0.2 0.2", "The only best exit is in a side's first unit.")
    yield _build_edge_case([(99, 0, 100, 1)], "99.8 0.2", "The only best exit is at the bottom right corner.")
    yield _build_edge_case([(0, 99, 1, 100)], "0.2 99.8", "The only best exit is at the top left corner.")
    diverging_walls: list[Wall] = [(45, 0, 20, 100), (55, 0, 80, 100), (0, 60, 100, 60)]
    for side in ("bottom", "right", "top", "left"):
        yield _build_edge_case(diverging_walls, "50 50", f"The only best exit is on the {side} side.")
        diverging_walls = [(SIDE_LENGTH - y1, x1, SIDE_LENGTH - y2, x2) for x1, y1, x2, y2 in diverging_walls]
    yield _build_edge_case(
        [(50, 0, 20, 100), (50, 0, 80, 100), (0, 60, 100, 60)],
        "50 40",
        "No gap at a shared end.",
        UNSPECIFIED_SHARED_END_MESSAGE,
    )
    yield _build_edge_case(
        [(50, 0, 100, 50), (100, 50, 0, 50), (0, 50, 50, 0)],
        "50 80",
        "Every end is shared.",
        UNSPECIFIED_SHARED_END_MESSAGE,
    )
    converging_walls: list[Wall] = [(40, 0, 45, 100), (60, 0, 55, 100), (0, 60, 100, 60)]
    for walls in (converging_walls, [(x2, y2, x1, y1) for x1, y1, x2, y2 in converging_walls]):
        yield _build_edge_case(
            walls, "50 50", "The best exit lies between the walls' first ends, or between their second ends."
        )
    yield _build_edge_case(
        [(50, 0, 20, 100), (51, 0, 80, 100), converging_walls[2]], "50.5 40", "The only best exit is one unit wide."
    )
    yield _build_edge_case(GRID_WALLS, "40 40", "A line to the corner passes through a junction.")
    slanted_walls: list[Wall] = [(30, 0, 31, 100), *GRID_WALLS[1:]]
    yield _build_edge_case(slanted_walls, "30.6 50", "The treasure's decimals put it inside the middle room.")
    yield _build_edge_case(slanted_walls, "30.4 50", "The treasure's decimals put it outside the middle room.")
    yield _build_edge_case(
        [(30, 0, 32, 100), *GRID_WALLS[1:]], "31.4 55", "Rounding the treasure moves it across a wall."
    )
    corner_walls: list[Wall] = [(9, 0, 0, 1), (7, 0, 7, 100), (8, 0, 8, 100), (0, 50, 100, 50)]
    yield _build_edge_case(corner_walls, "7.5 0.23", "One wall is short, so a cross product below 1 is not yet zero.")
    off_centre_walls: list[Wall] = [
        (50, 100, 0, 20),
        (0, 60, 100, 50),
        (80, 0, 40, 100),
        (0, 70, 100, 60),
        (90, 0, 100, 40),
    ]
    yield _build_edge_case(
        off_centre_walls, "40 70", "Doors are at the middle of a room's wall, not of the whole wall."
    )
    offsets = [*range(6, 49, 6), *range(56, 99, 6)][:15]
    lattice_walls = [
        wall for offset in offsets for wall in ((offset, 0, offset, SIDE_LENGTH), (0, offset, SIDE_LENGTH, offset))
    ]
    yield _build_edge_case(lattice_walls, "51.5 52.25", "The most walls, with the treasure deep among them.")
