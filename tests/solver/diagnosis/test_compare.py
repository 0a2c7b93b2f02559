"""Wrong solvers are detected and classified; correct solvers and unknown mistakes are not classified."""

from functools import cache

import pytest

from solver.core.link import WrongAnswer
from solver.diagnosis.compare import compare_output, describe_difference, describe_unspecified_case, diagnose_mistake
from solver.diagnosis.edge_case_selection import get_edge_cases_for_input
from tests.solver.diagnosis import wrong_snakes, wrong_treasure
from tests.solver.diagnosis.solver_table import (
    OBSERVED_MISTAKE_SOLVERS,
    SNAKES_JUDGES,
    TEXTBOOK_MISTAKE_SOLVERS,
    TREASURE_JUDGES,
    UNKNOWN_MISTAKE_SOLVERS,
)
from tests.solver.samples import EDITIONS, SNAKES, TREASURE, parse_valid_cases


@cache
def load_edge_cases(title):
    """Return the edge cases of the format `title`, except the largest boards, which take the test solvers seconds."""
    problem, edition = EDITIONS[title]
    return [
        edge_case.case
        for edge_case in get_edge_cases_for_input(problem, edition)
        if problem.get_size_key(edge_case.case)[0] < 10**4 + 1
    ]


def diagnose_solver(title, solver, cases=None):
    problem, edition = EDITIONS[title]
    cases = cases or load_edge_cases(title)
    lines = [problem.answer_template.format(solver(case)) for case in cases]
    return diagnose_output(problem, edition, cases, ("\n\n" if title == "UVa" else "\n").join(lines))


def diagnose_output(problem, edition, cases, output):
    comparison = compare_output(problem, edition, cases, output)
    return comparison, diagnose_mistake(problem, edition, cases, comparison)


def get_mistake_keys(result):
    return [match.variant.mistake.key for match in result[1].matches]


@pytest.mark.parametrize(
    ("key", "solver", "title"),
    [
        (key, wrong_solver, title)
        for key, wrong_solver, titles in TEXTBOOK_MISTAKE_SOLVERS + OBSERVED_MISTAKE_SOLVERS
        for title in titles
    ],
)
def test_known_mistake_is_detected_and_classified(key, solver, title):
    result = diagnose_solver(
        title, solver, [case for case in load_edge_cases(title) if EDITIONS[title][0].get_size_key(case)[0] < 900]
    )
    assert key in get_mistake_keys(result)
    # A forward-only table mostly gives the same answers as avoiding snakes. HackerRank's ten boards cannot distinguish
    # every mistake.
    assert get_mistake_keys(result)[0] == key or key in ("table", "no-snakes") or title == "HackerRank"
    assert (result[0].is_accepted, result[0].findings) == (key in ("slip-through", "touch-counts"), [])


def test_second_bug_keeps_classification_and_is_counted_in_evidence():
    first_case, *other_cases = cases = load_edge_cases("LeetCode")[:-1]
    result = diagnose_solver(
        "LeetCode", lambda case: 7 if case is first_case else max(wrong_snakes.solve_with_five_faces(case), 0), cases
    )
    shared_failure_count = sum(
        wrong_snakes.solve_with_five_faces(case) != wrong_snakes.solve_correctly(case) for case in other_cases
    )
    assert get_mistake_keys(result) == ["five-faces"]
    assert f"behaves like this on {shared_failure_count} of the {len(result[0].wrong_indices)} cases" in result[1].hint


def test_shared_wall_end_is_remark_and_does_not_mask_other_mistake():
    comparison, _ = diagnose_solver("POJ", wrong_treasure.solve_through_wall_ends)
    assert comparison.is_accepted
    assert "share an end" in describe_unspecified_case(comparison)
    assert get_mistake_keys(diagnose_solver("POJ", lambda case: wrong_treasure.solve_through_wall_ends(case) - 1)) == [
        "outer-door"
    ]


def test_crash_on_trailing_unspecified_cases_is_remark():
    problem, edition = EDITIONS["UVa"]
    lines = [problem.answer_template.format(problem.compute_answer(case)) for case in load_edge_cases("UVa")[:-2]]
    comparison = compare_output(problem, edition, load_edge_cases("UVa"), "\n\n".join([*lines, "ZeroDivisionError"]))
    assert comparison.is_accepted
    assert "got no answer" in describe_unspecified_case(comparison)


def test_every_mistake_has_wrong_solver_or_unconstrained_case():
    mistakes = [
        mistake
        for problem in (SNAKES, TREASURE)
        for mistake in problem.stress_test_config.mistakes
        if not mistake.explains_limit_exceeded
    ]
    assert {mistake.key for mistake in mistakes if not mistake.unconstrained_case} == {
        key for key, _, _ in TEXTBOOK_MISTAKE_SOLVERS + OBSERVED_MISTAKE_SOLVERS
    }


def test_tolerance_mistake_is_detected_by_unconstrained_case():
    [unconstrained_case] = [
        mistake.unconstrained_case for mistake in TREASURE.stress_test_config.mistakes if mistake.key == "tolerance"
    ]
    assert diagnose_solver("POJ", wrong_treasure.solve_with_tolerance)[0].is_accepted
    assert "tolerance" in get_mistake_keys(
        diagnose_solver("POJ", wrong_treasure.solve_with_tolerance, [unconstrained_case])
    )
    assert get_mistake_keys(
        diagnose_solver("POJ", wrong_treasure.solve_with_tolerance, [unconstrained_case, *load_edge_cases("POJ")])
    ) == ["tolerance"]


@pytest.mark.parametrize("title", SNAKES_JUDGES + TREASURE_JUDGES)
def test_correct_solver_is_accepted(title):
    comparison, diagnosis = diagnose_solver(
        title, wrong_snakes.solve_correctly if title in SNAKES_JUDGES else wrong_treasure.solve_correctly
    )
    assert (comparison.is_accepted, diagnosis.matches, diagnosis.hint) == (True, (), "")


@pytest.mark.parametrize(
    ("solver", "title"), [(solver, title) for solver, titles in UNKNOWN_MISTAKE_SOLVERS for title in titles]
)
def test_unknown_mistake_reports_smallest_failing_case_without_classification(solver, title):
    (comparison, diagnosis), cases = diagnose_solver(title, solver), load_edge_cases(title)
    assert comparison.wrong_indices[0] == next(
        index for index, case in enumerate(cases) if solver(case) != comparison.expected[index]
    )
    assert not diagnosis.matches
    assert diagnosis.hint.startswith("None of the mistakes")


@pytest.mark.parametrize(
    ("title", "key", "text", "expected", "actual"),
    [
        ("SPOJ", "optional", "1 12 1 0/6 1", 3, 2),
        ("SPOJ", "one-jump", "1 11 2 0/5 1/6 5", 3, 2),
        ("SPOJ", "first-jump", "1 12 1 1/6 1/6 7", 2, 3),
        ("SPOJ", "start-on-one", "1 1 0 0", 1, 0),
        ("SPOJ", "touch-top", "1 2 1 0/2 1", -1, 1),
        ("Baekjoon", "no-snakes", "2 1/2 60/21 99/61 20", 4, 5),
        ("SPOJ", "greedy", "1 21 0 2/1 8/7 15", 3, 4),
        ("POJ", "outer-door", "0/50 50", 1, 0),
        ("POJ", "slip-through", "3/50 0 20 100/50 0 80 100/0 60 100 60/50 40", 2, 1),
        ("POJ", "touch-counts", "3/50 0 100 50/100 50 0 50/0 50 50 0/50 80", 1, 2),
        ("POJ", "last-unit", "1/99 100 100 99/99.8 99.8", 1, 2),
        ("POJ", "whole-wall", "5/50 100 0 20/0 60 100 50/80 0 40 100/0 70 100 60/90 0 100 40/40 70", 2, 3),
        ("POJ", "tolerance", "4/30 0 30 100/70 0 70 100/0 30 100 30/0 70 100 70/30.00000000001 50", 2, 1),
    ],
)
def test_textbook_counterexample_is_classified(title, key, text, expected, actual):
    problem = TREASURE if title == "POJ" else SNAKES
    result = diagnose_solver(title, lambda _: actual, parse_valid_cases(problem, text.replace("/", "\n")))
    assert result[0].expected == [expected]
    assert key in get_mistake_keys(result)
    assert "can fit by chance" in result[1].hint


def test_multiple_matches_are_ranked_and_have_distinguishing_case():
    _, (hint, matches, distinguishing_case) = result = diagnose_solver(
        "SPOJ", lambda _: 2, parse_valid_cases(SNAKES, "1 12 1 0\n6 1")
    )
    assert get_mistake_keys(result)[0] == "optional"
    assert "It could also be" in hint
    assert len({match.variant.run_case(distinguishing_case).answer for match in matches}) > 1


def test_wrong_indices_are_sorted_by_case_size():
    comparison, _ = diagnose_solver("SPOJ", lambda _: 2, parse_valid_cases(SNAKES, "9 9 0 0\n1 7 0 0\n1 1 0 0"))
    assert comparison.wrong_indices == [2, 0]


def _diagnose_spoj_output(text, output):
    return diagnose_output(SNAKES, SNAKES.edition(), parse_valid_cases(SNAKES, text), output)


def test_crash_on_one_case_is_finding_and_keeps_classification():
    comparison, _ = result = _diagnose_spoj_output("1 1 0 0\n1 7 0 0\n1 12 1 0\n6 1\n", "1\ncrashed\n2")
    assert (comparison.wrong_indices, comparison.answered_indices) == ([2], [0, 2])
    assert "crashed on case 2" in comparison.findings[0]
    assert "optional" in get_mistake_keys(result)
    assert not _diagnose_spoj_output("1 1 0 0\n1 7 0 0\n", "1\ncrashed")[0].is_accepted


def test_output_for_another_input_is_not_diagnosed():
    comparison, diagnosis = _diagnose_spoj_output("1 1 0 0", "0\n" * 30)
    assert (comparison.wrong_indices, diagnosis.matches, comparison.is_accepted) == ([], (), False)
    assert "cannot be lined up" in comparison.findings[0]


def test_hint_reports_constant_offset():
    assert "all 1 too high" in _diagnose_spoj_output("1 1 0 0\n1 7 0 0\n1 13 0 0\n", "2\n3\n4")[1].hint


@pytest.mark.parametrize("title", ["SPOJ", "LeetCode", "HackerRank", "POJ"])
def test_twin_difference_is_recovered_from_serialized_cases(title):
    problem, edition = EDITIONS[title]
    case, unrelated_case = load_edge_cases(title)[5], load_edge_cases(title)[-1]
    neighbours = [
        pair
        for pair in problem.stress_test_config.generate_neighbours(case)
        if edition.rules.constraints.is_satisfied_by(pair[0])
    ][:30]
    assert neighbours
    for twin, _ in neighbours:
        parsed_cases = parse_valid_cases(problem, edition.write_all([case, twin]), edition.key)
        assert describe_difference(problem, *parsed_cases) in [
            text for neighbour, text in neighbours if neighbour == twin
        ]
    assert describe_difference(problem, case, unrelated_case) == ""


def test_wrong_answer_applies_only_to_its_case_index():
    wrong_answer = WrongAnswer(1, "greedy.0", twin=2, actual_output="4")
    assert [wrong_answer.filter_by_case(index) for index in range(3)] == [None, wrong_answer, None]
