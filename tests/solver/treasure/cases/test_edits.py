"""Tests of the user's edits to a pyramid."""

from fractions import Fraction

import pytest

from solver.errors import CaseError
from solver.treasure.cases.edits import add_wall, move_treasure, move_wall, remove_wall
from solver.treasure.pyramid import Pyramid

INTEGER_WALL, DECIMAL_WALL = (50, 0, 50, 100), (0, Fraction("20.5"), 100, 30)
PYRAMID = Pyramid.of([INTEGER_WALL, DECIMAL_WALL], (10, 10))


def test_move_treasure_rounds_to_nearest_tenth():
    assert move_treasure(PYRAMID, (33.333, 66.68)).treasure == (Fraction("33.3"), Fraction("66.7"))


def test_add_wall_rounds_to_integers():
    assert add_wall(PYRAMID, (0.2, 70.4), (99.9, 80.6)).exact_walls == [INTEGER_WALL, DECIMAL_WALL, (0, 70, 100, 81)]


def test_remove_wall_removes_matching_wall():
    assert remove_wall(PYRAMID, (0, 20.5), (100, 30)) == Pyramid.of([INTEGER_WALL], (10, 10))


def test_remove_wall_accepts_ends_in_either_order():
    pyramid = Pyramid.of([INTEGER_WALL, (0, 90, 100, 10)], (10, 10))
    assert remove_wall(pyramid, (50, 100), (50, 0)).walls == [(0, 90, 100, 10)]


@pytest.mark.parametrize(
    ("edit", "points", "reason"),
    [
        (move_treasure, [(50.01, 70)], "lies on the wall"),
        (move_treasure, [(120, 70)], "outside"),
        (move_wall, [(50, 0), (50, 100), (50, 0), (70, 1)], "along a side"),
        (move_wall, [(40, 0), (40, 100), (40, 0), (70, 100)], "no longer there"),
        (add_wall, [(50, 100), (50, 0)], "repeats"),
        (add_wall, [(0, 10), (0, 90)], "along a side"),
        (add_wall, [(0, 0), (100, 100)], "lies on the wall"),
    ],
)
def test_invalid_edit_raises_case_error(edit, points, reason):
    with pytest.raises(CaseError, match=reason):
        edit(PYRAMID, *points)


def test_move_wall_snaps_moved_end_and_preserves_other_end():
    expected_walls = [INTEGER_WALL, (0, Fraction("20.5"), 80, 100)]
    assert move_wall(PYRAMID, (0, 20.5), (100, 30), (0, 20.5), (80.3, 97.2)).exact_walls == expected_walls
    assert move_wall(PYRAMID, (100, 30), (0, 20.5), (80.3, 104), (0, 20.5)).exact_walls == expected_walls
