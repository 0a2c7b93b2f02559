"""Selection and order of the edge cases. tests/solver/test_generated_cases.py checks their constraints."""

import pytest

from solver.diagnosis.edge_case_selection import (
    format_edge_case_input,
    get_edge_cases,
    get_edge_cases_for_input,
    get_small_cases,
    select_screening_cases,
)
from tests.solver.samples import JUDGES, SNAKES, TREASURE, parse_valid_cases
from tests.solver.treasure.constraints import has_shared_wall_end, is_within_constraints


@pytest.mark.parametrize("key", JUDGES)
def test_edge_cases_are_deterministic_sorted_by_size_and_round_trip(key):
    problem, edition = TREASURE if key in TREASURE.edition_keys else SNAKES, JUDGES[key]
    specified_cases = [
        edge_case.case for edge_case in get_edge_cases_for_input(problem, edition) if not edge_case.caveat
    ]
    assert get_edge_cases(problem, edition) == get_edge_cases.__wrapped__(problem, edition)
    assert len(specified_cases) >= 10
    assert parse_valid_cases(problem, format_edge_case_input(problem, edition), key)[: len(specified_cases)] == sorted(
        specified_cases, key=problem.get_size_key
    )


@pytest.mark.parametrize("key", ["hackerrank", "hackerrank-older"])
def test_hackerrank_input_has_ten_boards_with_jumps_to_first_and_last_square(key):
    assert format_edge_case_input(SNAKES, JUDGES[key]).startswith("10\n")
    assert {1, 100} <= {
        end for edge_case in get_edge_cases_for_input(SNAKES, JUDGES[key]) for _, end in edge_case.case.jumps
    }


def test_spoj_input_has_stray_blank_lines():
    assert "\n\n" in format_edge_case_input(SNAKES, JUDGES["spoj"]).strip()


def test_only_pyramids_with_caveat_share_wall_ends():
    for edge_case in get_edge_cases_for_input(TREASURE, JUDGES["poj"]):
        assert is_within_constraints(edge_case.case)
        assert has_shared_wall_end(edge_case.case) == bool(edge_case.caveat)


@pytest.mark.parametrize("key", JUDGES)
def test_screening_cases_expose_every_mistake_that_edge_cases_expose(key):
    problem, edition = TREASURE if key in TREASURE.edition_keys else SNAKES, JUDGES[key]
    screening_cases = select_screening_cases(problem, edition)
    assert len(screening_cases) == 8
    assert parse_valid_cases(problem, edition.write_all(screening_cases), key) == screening_cases
    assert all(
        edition.rules.constraints.is_satisfied_by(case) and not edition.rules.constraints.get_ambiguity_reason(case)
        for case in screening_cases
    )

    def is_exposed(variant, cases):
        return any(variant.run_case(case).answer not in (None, problem.compute_answer(case)) for case in cases)

    for mistake in problem.stress_test_config.get_mistakes_for(edition):
        for variant in mistake.keyed_variants:
            assert is_exposed(variant, screening_cases) or not is_exposed(
                variant, get_small_cases(problem, edition, 0)
            ), variant.key
