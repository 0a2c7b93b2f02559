"""Inputs at the limits stay cheap. Each test checks the optimization responsible, so none depends on timing."""

from fractions import Fraction
from random import Random

import numpy as np
import pytest

from solver.diagnosis.compare import compare_output, diagnose_mistake
from solver.snakes.board import Board
from solver.snakes.cases.generate import add_random_jumps
from solver.snakes.expected import compute_expected_throws, expectation
from solver.snakes.numeric import outcomes
from solver.treasure import floor_plan, walk
from solver.treasure.cases import generate
from solver.treasure.doors import search_doors
from solver.treasure.exits import sweep
from solver.treasure.pyramid import Pyramid
from tests.solver.samples import SNAKES
from tests.solver.snakes.oracle import ALL_RULES
from tests.solver.treasure.oracle import OraclePlan

EPSILON = Fraction(1, 10**96)


@pytest.fixture
def spy_on_results(monkeypatch):
    """Return a function that patches a module's function and returns the list that collects its results."""

    def install_spy(module, name):
        results, original = [], getattr(module, name)
        monkeypatch.setattr(
            module, name, lambda *args, **kwargs: results.append(original(*args, **kwargs)) or results[-1]
        )
        return results

    return install_spy


def test_high_precision_wall_does_not_scale_other_equations(spy_on_results):
    integer_pyramid = generate.generate_random_pyramid(12, seed=1)
    pyramid = Pyramid.of(
        [*integer_pyramid.walls, (0, 3 + EPSILON, 3 + EPSILON, 0)],
        [value + EPSILON for value in integer_pyramid.treasure],
    )
    orders = spy_on_results(walk, "_sort_walls_along_line")
    OraclePlan(pyramid).check_walk(sweep(pyramid).walk)
    [(equations, _)] = orders
    assert sum(max(map(abs, equation)) > 20_000 for equation in equations) == 1


def test_high_precision_crossings_use_float_sort_keys(spy_on_results):
    integer_pyramid = generate.generate_random_pyramid(12, seed=2)
    decimal_pyramid = Pyramid.of(
        [
            [coordinate + EPSILON if coordinate % 100 else coordinate for coordinate in wall]
            for wall in integer_pyramid.walls
        ],
        integer_pyramid.treasure,
    )
    keys = spy_on_results(floor_plan, "_compute_sort_keys")
    assert search_doors(decimal_pyramid).answer == sweep(integer_pyramid).answer
    assert {type(key) for wall_keys in keys for key in wall_keys} == {float}


def test_crossings_with_equal_floats_are_ordered_exactly():
    pyramid = Pyramid.of([(50 + EPSILON, 0, 50 + EPSILON, 100), (0, 0, 100, 100), (0, 50, 100, 50)], (20, 30))
    doors = search_doors(pyramid).plan
    assert (len(doors.doors), len(doors.rooms)) == (len(OraclePlan(pyramid).doors), 7)


def test_diagnosis_runs_variants_only_on_small_cases():
    small, huge = Board(5, 5, [(2, 19)]), Board(300, 300)

    def diagnose_output(cases, output):
        return diagnose_mistake(
            SNAKES, SNAKES.edition(), cases, compare_output(SNAKES, SNAKES.edition(), cases, output)
        )

    hint, matches, _ = diagnose_output([huge, small], "18000\n3\n")
    assert "five-faces.0" in [match.variant.key for match in matches]
    assert (matches[0].example.case_index, matches[0].program_failure_count) == (1, 1)
    assert "1 of the 2 cases" in hint
    assert "not tried on the largest" in hint
    assert "too large to try" in diagnose_output([huge], "18000\n").hint


@pytest.mark.parametrize("rules", ALL_RULES)
def test_dense_board_skips_cubic_solve_with_equal_expectations(rules, spy_on_results, monkeypatch):
    for seed in range(3):
        board = add_random_jumps(Board(40, 50, rules=rules), 250, 200, Random(seed))
        with monkeypatch.context() as patch:
            patch.setattr(outcomes, "MIN_HUBS_FOR_ITERATION", board.top)
            expected = expectation(board)
        solver_results = spy_on_results(outcomes, "solve_absorbing_chain")
        actual = expectation(board)
        assert solver_results == []
        np.testing.assert_allclose(actual.throws_left, expected.throws_left, rtol=1e-11)
        np.testing.assert_allclose(actual.win_chance, expected.win_chance, rtol=1e-11)


@pytest.mark.parametrize("trap", [[], [(1500, 1520), *((head, 1509) for head in range(1510, 1516))]])
@pytest.mark.parametrize("rules", ALL_RULES)
def test_dense_short_jumps_are_solved_in_blocks(rules, trap, spy_on_results, monkeypatch):
    scattered = add_random_jumps(Board(40, 50, rules=rules), 300, 300, Random(1), max_length=12)
    board = scattered.with_jumps([jump for jump in scattered.jumps if not 1480 < jump[0] < 1530] + trap)
    expected = expectation(board)
    monkeypatch.setattr(outcomes, "MIN_HUBS_FOR_BLOCKS", 100)
    block_results = spy_on_results(outcomes, "solve_banded_chain")
    actual = expectation(board)
    assert (len(block_results), actual.trapped.any()) == (1, bool(trap))
    np.testing.assert_allclose(actual.throws_left, expected.throws_left, rtol=1e-11)
    np.testing.assert_allclose(actual.win_chance, expected.win_chance, rtol=1e-11)


def test_reachable_trap_gives_infinite_expectation_without_solving(spy_on_results):
    solver_results = spy_on_results(outcomes, "_build_linear_system")
    assert compute_expected_throws(Board(1, 20, [(1, 20), *((head, 7) for head in range(8, 14))])) == np.inf
    assert solver_results == []
