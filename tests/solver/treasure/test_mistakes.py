"""Tests of every divergence's fields, and of every displayed snippet's result, against geometry in fractions."""

from fractions import Fraction
from functools import cache
from itertools import pairwise
from math import dist
from random import Random

import pytest

from solver.core.text_formatting import format_point
from solver.diagnosis.edge_case_selection import get_edge_cases
from solver.treasure.cases.generate import generate_uniform_pyramid
from solver.treasure.mistakes import divergence
from solver.treasure.mistakes.causes import find_divergence
from solver.treasure.mistakes.reference import COUNT_CROSSINGS
from solver.treasure.mistakes.variant_run import MistakeProgram
from solver.treasure.problem import PROBLEM
from solver.treasure.pyramid import Pyramid
from tests.solver.treasure.oracle import (
    OUTER_WALLS,
    OraclePlan,
    compute_cross_product,
    generate_coarse_pyramids,
    list_crossings,
    list_separating_walls,
)
from tests.solver.treasure.snippet_runner import find_undefined_names, run_lines

VARIANTS = PROBLEM.stress_test_config.variants_by_key
GRID_WALLS = [(30, 0, 30, 100), (70, 0, 70, 100), (0, 30, 100, 30), (0, 70, 100, 70)]


@cache
def generate_test_cases():
    edition = PROBLEM.edition()
    pyramids = [
        *(mistake.counterexample(edition) for mistake in PROBLEM.stress_test_config.mistakes),
        *(edge_case.case for edge_case in get_edge_cases(PROBLEM, edition) if len(edge_case.case.walls) <= 5),
        *generate_coarse_pyramids(2, 40, range(8)),
        *generate_coarse_pyramids(4, 25, range(7)),
        *generate_coarse_pyramids(8, 8, range(6)),
        *(generate_uniform_pyramid(seed % 6 + 1, Random(seed)) for seed in range(12)),
        *(Pyramid.of(GRID_WALLS, (Fraction(x), 50)) for x in ("30.001", "69.9999999999999999999999", "0.3", "99.7")),
        # The only best exit is narrower than a unit, and far from a corner.
        Pyramid.of([(Fraction("50.1"), 0, 20, 100), (Fraction("50.3"), 0, 80, 100), (0, 60, 100, 60)], (50, 40)),
    ]
    return [(pyramid, OraclePlan(pyramid)) for pyramid in pyramids]


def to_fractions(point):
    return tuple(Fraction(str(value)) for value in point)


def find_walls_through(oracle, point):
    return [index for index, wall in enumerate(oracle.walls) if compute_cross_product(wall, to_fractions(point)) == 0]


def count_doors_to(oracle, exit_point):
    assert to_fractions(exit_point) in oracle.outer_doors
    return oracle.count_walls_between(oracle.treasure, to_fractions(exit_point)) + 1


def get_midpoint(wall):
    return Fraction(wall[0] + wall[2], 2), Fraction(wall[1] + wall[3], 2)


def list_tried_exits(key, oracle):
    """Return the exits that variant `key` tries, from the mistake's description and not from its snippet."""
    name, variant = key.split(".")
    if name == "one-end":
        return [wall[2 * int(variant) :][:2] for wall in oracle.walls]
    if name == "side-missed":
        return [door for door in oracle.outer_doors if compute_cross_product(OUTER_WALLS[int(variant)], door)]
    steps = [Fraction(2 * unit + 1, 2) for unit in range(99)]
    return [point for step in steps for point in [(step, 0), (step, 100), (0, step), (100, step)]]


def check_divergence_fields(actual_divergence, key, pyramid, oracle, path):
    expected, actual = actual_divergence.expected_answer, actual_divergence.actual_answer
    if best_exit := getattr(actual_divergence, "best_exit", None):
        assert count_doors_to(oracle, best_exit) == expected < actual
    match actual_divergence:
        case divergence.OmittedOuterDoor():
            assert count_doors_to(oracle, actual_divergence.exit) == expected == actual + 1
            assert path == [actual_divergence.exit]
        case divergence.SharedEnd():
            assert path == [actual_divergence.point]
            assert to_fractions(actual_divergence.point) not in oracle.doors
            assert actual_divergence.wall_indices == find_walls_through(oracle, actual_divergence.point)
            assert len(actual_divergence.wall_indices) >= 2
            assert len(list_separating_walls(pyramid, to_fractions(actual_divergence.point))) + 1 == actual < expected
        case divergence.CountedTouches():
            crossed_count = len(list_separating_walls(pyramid, to_fractions(actual_divergence.point)))
            assert actual_divergence.wall_indices == find_walls_through(oracle, actual_divergence.point)
            assert len(actual_divergence.wall_indices) >= 2
            assert (
                crossed_count
                < expected
                < actual_divergence.door_count
                == crossed_count + len(actual_divergence.wall_indices)
            )
        case divergence.UntriedExit():
            start, end = map(to_fractions, actual_divergence.segment)
            assert (start, end) in [
                segment for side in OUTER_WALLS for segment in pairwise(list_crossings(side, oracle.walls))
            ]
            assert get_midpoint(start + end) == to_fractions(actual_divergence.best_exit)
            low, high = sorted([start, end])
            assert not [
                (x, y) for x, y in list_tried_exits(key, oracle) if low[0] <= x <= high[0] and low[1] <= y <= high[1]
            ]
        case divergence.NearestExit():
            assert count_doors_to(oracle, actual_divergence.nearest_exit) == actual
            min_distance = min(dist(door, oracle.treasure) for door in oracle.outer_doors)
            assert dist(actual_divergence.nearest_exit, oracle.treasure) == pytest.approx(min_distance)
        case divergence.WallWithinTolerance():
            wall = oracle.walls[actual_divergence.wall_index]
            assert path == [actual_divergence.exit]
            assert wall in list_separating_walls(pyramid, to_fractions(actual_divergence.exit))
            assert 0 < abs(compute_cross_product(wall, oracle.treasure)) <= 1e-8
            assert actual_divergence.distance == pytest.approx(
                abs(compute_cross_product(wall, oracle.treasure)) / dist(wall[:2], wall[2:]), abs=0
            )
        case divergence.MovedTreasure():
            assert actual_divergence.treasure == oracle.treasure
            assert actual_divergence.read_point == tuple(map([int, round][int(key[-1])], oracle.treasure))
            signs = [
                compute_cross_product(wall, oracle.treasure)
                * compute_cross_product(wall, to_fractions(actual_divergence.read_point))
                for wall in oracle.walls
            ]
            assert actual_divergence.wall_indices == [index for index, sign in enumerate(signs) if sign <= 0] != []
        case divergence.MissingDoor():
            walk = PROBLEM.solve_case(pyramid).walk
            oracle.check_walk(walk)
            assert actual_divergence.door in walk
            assert len(walk) == expected
            assert to_fractions(actual_divergence.door) not in map(
                get_midpoint, [*oracle.walls, *OUTER_WALLS * int(key[-1])]
            )
            assert key.endswith("1") or to_fractions(actual_divergence.door) not in oracle.outer_doors
        case divergence.DoorAtCrossing():
            assert actual_divergence.point in path
            assert len(path) == actual < expected
            assert not any(
                oracle.count_walls_between(*pair) for pair in pairwise([oracle.treasure, *map(to_fractions, path)])
            )
            assert to_fractions(actual_divergence.point) in map(get_midpoint, [*oracle.walls, *OUTER_WALLS])
            assert actual_divergence.wall_indices == find_walls_through(oracle, actual_divergence.point)
            assert actual_divergence.is_on_outer_wall == bool({0, 100} & set(actual_divergence.point))
            assert len(actual_divergence.wall_indices) + actual_divergence.is_on_outer_wall >= 2
        case _:
            pytest.fail(f"no cause was found: {actual_divergence} on {pyramid}")


@pytest.mark.parametrize("key", VARIANTS)
def test_divergence_fields_and_snippet_result_match_oracle(key):
    variant, wrong_count = VARIANTS[key], 0
    for pyramid, oracle in generate_test_cases():
        run = variant.run_case(pyramid)
        actual_divergence, expected = find_divergence(run), oracle.count_fewest_doors()
        assert run_lines(variant.snippet.lines, pyramid) == run.answer
        assert (actual_divergence is None) == (run.answer == expected)
        if not actual_divergence:
            continue
        wrong_count += 1
        assert (actual_divergence.expected_answer, actual_divergence.actual_answer) == (expected, run.answer)
        check_divergence_fields(
            actual_divergence, key, pyramid, oracle, [pyramid.to_float_point(point) for point in run.path]
        )
        highlights, sentence = (
            actual_divergence.get_highlights(),
            PROBLEM.stress_test_config.find_divergence(run).sentence,
        )
        assert all(format_point(point) in sentence for point in [*highlights.faulty_points, *highlights.missed_points])
        assert highlights.wall_indices or "marked" not in sentence
    assert wrong_count


@pytest.mark.parametrize("key", VARIANTS)
def test_snippet_defines_every_name(key):
    assert find_undefined_names(VARIANTS[key].snippet.lines) == set()


def test_divergence_without_cause_states_only_answers():
    program = MistakeProgram(
        COUNT_CROSSINGS.replace_lines("crossed += 1", "crossed += 2"), find_cause=lambda _run: None
    )
    run = program(Pyramid.of(GRID_WALLS, (50, 50)))
    assert (
        PROBLEM.stress_test_config.find_divergence(run).sentence == "The answer is 2 doors, but the code gives 3 doors."
    )
    assert not any(find_divergence(run).get_highlights())
