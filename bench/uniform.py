"""Uniformly random cases, independent of the checker's generator, for retesting the mutants that survive it."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from random import Random
from typing import Any

from solver.checking.program import Program
from solver.errors import CaseError
from solver.snakes.board import Board
from solver.snakes.judges.constraints import BoardConstraints
from solver.treasure.judges.constraints import MAX_WALL_COUNT
from solver.treasure.pyramid import SIDE_LENGTH, Pyramid

_MAX_SIDE_CHOICES = 12


def generate_uniform_cases(program: Program[Any]) -> Iterator[Board | Pyramid]:
    random, constraints = Random(0), program.edition.rules.constraints
    while True:
        with suppress(CaseError):
            case = (
                _generate_board(constraints, random)
                if isinstance(constraints, BoardConstraints)
                else _generate_pyramid(random)
            )
            if program.meets_constraints(case):
                yield case


def _generate_board(constraints: BoardConstraints, random: Random) -> Board:
    rows = random.choice(constraints.rows[:_MAX_SIDE_CHOICES])
    columns = random.choice(constraints.columns[:_MAX_SIDE_CHOICES]) if constraints.columns else rows
    squares = range(1, rows * columns + 1)
    jumps = [(random.choice(squares), random.choice(squares)) for _ in range(random.choice(squares) - 1)]
    return Board(rows, columns, constraints.filter_allowed_jumps(jumps, len(squares)), constraints.rules)


def _generate_pyramid(random: Random) -> Pyramid:
    perimeter_points = [
        end
        for coordinate in range(1, SIDE_LENGTH)
        for end in ((coordinate, 0), (coordinate, SIDE_LENGTH), (0, coordinate), (SIDE_LENGTH, coordinate))
    ]
    ends = random.sample(perimeter_points, 2 * random.randint(0, MAX_WALL_COUNT))
    pairs = zip(ends[::2], ends[1::2], strict=True)
    walls = [
        (x1, y1, x2, y2)
        for (x1, y1), (x2, y2) in pairs
        if not (x1 == x2 in (0, SIDE_LENGTH) or y1 == y2 in (0, SIDE_LENGTH))
    ]
    return Pyramid(
        walls,
        (Fraction(random.randrange(1, 10 * SIDE_LENGTH), 10), Fraction(random.randrange(1, 10 * SIDE_LENGTH), 10)),
    )
