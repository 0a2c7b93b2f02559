"""Tests of both methods against a brute-force search over doors."""

import pytest

from solver.treasure.doors import search_doors
from solver.treasure.exits import sweep
from solver.treasure.geometry import separates_points
from tests.solver.samples import POJ, TREASURE, parse_valid_cases
from tests.solver.treasure.oracle import OraclePlan, generate_oracle_cases, list_separating_walls, to_fraction_point

GRID_INPUT = "4/30 0 30 100/70 0 70 100/0 30 100 30/0 70 100 70/"


def test_both_methods_find_shortest_legal_walk():
    for pyramid, oracle in generate_oracle_cases():
        expected_answer = oracle.count_fewest_doors()
        for solution in (sweep(pyramid), search_doors(pyramid)):
            assert solution.answer == len(solution.walk) == expected_answer
            oracle.check_walk(solution.walk)


def test_sweep_counts_crossed_walls_for_every_outer_door():
    for pyramid, oracle in generate_oracle_cases():
        solution = sweep(pyramid)
        counts = {
            to_fraction_point(pyramid, solution.get_door_point(door)): count
            for door, count in enumerate(solution.crossed)
        }
        assert counts == {door: oracle.count_walls_between(pyramid.treasure, door) for door in oracle.outer_doors}


def test_floor_plan_contains_every_door_once():
    for pyramid, oracle in generate_oracle_cases():
        plan = search_doors(pyramid).plan
        doors = sorted(map(plan.get_door_midpoint, range(len(plan.doors))))
        assert doors == sorted((float(x), float(y)) for x, y in oracle.doors)


@pytest.mark.parametrize("method", [sweep, search_doors])
@pytest.mark.parametrize(
    ("text", "answer"),
    [
        (POJ, 2),
        ("0/50 50", 1),
        (GRID_INPUT + "30.00000000001 50", 2),
        (GRID_INPUT + f"30.{'0' * 90}1 50", 2),
        (GRID_INPUT + f"29.{'9' * 90} 50", 1),
        ("3/0 0 100 100/0 100 100 0/50 0 50 100/40 20", 1),
        ("3/50.5 0 20.25 100/50.5 0 80.125 100/0 60.1 100 60.2/50 40", 2),
    ],
)
def test_methods_solve_known_cases(method, text, answer):
    [pyramid] = parse_valid_cases(TREASURE, text.replace("/", "\n"))
    solution = method(pyramid)
    assert solution.answer == len(solution.walk) == answer
    OraclePlan(pyramid).check_walk(solution.walk)


def test_separating_walls_match_oracle_for_every_outer_door():
    for pyramid, _ in generate_oracle_cases():
        solution = sweep(pyramid)
        for door in range(len(solution.crossed)):
            separating_walls = pyramid.with_walls(
                pyramid.find_separating_walls(solution.get_door_point(door))
            ).exact_walls
            assert separating_walls == list_separating_walls(
                pyramid, to_fraction_point(pyramid, solution.get_door_point(door))
            )


def test_separates_points_is_false_for_point_on_wall():
    left, on_wall, right = (99, 0, 2), (100, 7, 2), (101, 0, 2)
    assert [separates_points((50, 0, 50, 100), left, point) for point in (left, on_wall, right)] == [False, False, True]
