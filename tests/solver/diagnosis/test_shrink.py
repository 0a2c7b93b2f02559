"""Shrinking a counterexample to a known mistake."""

from itertools import count
from random import Random

import pytest

from solver.diagnosis.edge_case_selection import get_edge_cases
from solver.diagnosis.shrinking import shrink_counterexample
from solver.snakes.board import Board
from solver.snakes.cases.generate import add_random_jumps
from tests.solver.samples import EDITIONS, SNAKES


def is_counterexample(problem, variant, case):
    return variant.run_case(case).answer != problem.compute_answer(case)


def get_first_variant(key):
    return next(
        mistake.keyed_variants[0]
        for mistake in SNAKES.stress_test_config.get_mistakes_for(SNAKES.edition())
        if mistake.key == key
    )


@pytest.mark.parametrize("title", ["SPOJ", "LeetCode", "Baekjoon", "POJ"])
def test_shrunk_case_is_minimal_valid_counterexample(title):
    problem, edition = EDITIONS[title]
    cases = [candidate.case for candidate in get_edge_cases(problem, edition) if not candidate.caveat]
    cases = [
        case for case in reversed(cases) if problem.get_size_key(case)[0] <= 150 and len(problem.get_parts(case)) <= 20
    ]
    shrunk_count = 0
    for variant in (mistake.keyed_variants[0] for mistake in problem.stress_test_config.get_mistakes_for(edition)):
        for case in [case for case in cases if is_counterexample(problem, variant, case)][:1]:
            shrunk_case = shrink_counterexample(problem, edition, case, variant, lambda best: True)
            parts = list(problem.get_parts(shrunk_case))
            reduced_cases = [
                problem.replace_parts(shrunk_case, parts[:index] + parts[index + 1 :]) for index in range(len(parts))
            ]
            assert is_counterexample(problem, variant, shrunk_case)
            assert edition.rules.constraints.is_satisfied_by(shrunk_case)
            assert not any(
                edition.rules.constraints.is_satisfied_by(candidate) and is_counterexample(problem, variant, candidate)
                for candidate in reduced_cases
            )
            shrunk_count += problem.get_size_key(shrunk_case) < problem.get_size_key(case)
    assert shrunk_count > 3


def test_shrinking_returns_best_case_when_should_continue_is_false():
    variant, attempt_counter, best_history = get_first_variant("five-faces"), count(1), []
    board = add_random_jumps(Board(30, 30), 40, 40, Random(1), max_length=5)

    def should_continue(best):
        best_history.append(best)
        return next(attempt_counter) <= 2

    shrunk_case = shrink_counterexample(SNAKES, SNAKES.edition(), board, variant, should_continue)
    assert (shrunk_case,) == best_history[-1] != (board,)
    assert is_counterexample(SNAKES, variant, shrunk_case)
    assert len(best_history) < 7


def test_huge_board_is_replaced_by_small_edge_case():
    attempt_counter, board = count(), Board(1000, 1000, [(head, 1) for head in range(6, 60_000, 6)])
    shrunk_case = shrink_counterexample(
        SNAKES, SNAKES.edition(), board, get_first_variant("optional"), lambda best: next(attempt_counter) < 30
    )
    assert shrunk_case.top < 100


@pytest.mark.parametrize("key", ["optional", "five-faces", "start-on-one"])
def test_single_row_board_is_reshaped_to_near_square(key):
    board = Board(1, 60, [(6, 1)])
    shrunk_case = shrink_counterexample(SNAKES, SNAKES.edition(), board, get_first_variant(key), lambda best: True)
    assert is_counterexample(SNAKES, get_first_variant(key), shrunk_case)
    assert max(shrunk_case.rows, shrunk_case.columns) <= 2 * min(shrunk_case.rows, shrunk_case.columns) <= 8
