"""Select and order a problem's edge cases, which the user interface calls tricky cases."""

from collections import Counter
from functools import cache
from itertools import combinations, islice

from solver.core.edition import Edition
from solver.core.problem import Problem
from solver.core.stress_test_config import EdgeCase

MAX_SMALL_CASE_WORK = 1500
"""Any efficient algorithm finishes immediately on a case of at most this much estimated work."""
SCREENING_CASE_COUNT = 8
_SEEDED_CANDIDATE_COUNT = 30
_MAX_CANDIDATE_WORK = 400
"""The maximum estimated cost of running a mistake on a candidate. Every variant runs on every candidate."""
_CORRECT_KEY = ""
"""The key of the correct solution, among the keys of mistake variants."""


@cache
def get_edge_cases[Case](
    problem: Problem[Case], edition: Edition[Case], max_count: int | None = None
) -> list[EdgeCase[Case]]:
    """Return up to `max_count` edge cases for `edition`, smallest first, with the unspecified ones last."""
    cases = problem.stress_test_config.generate_edge_cases(edition)[:max_count]
    return sorted(cases, key=lambda edge_case: (bool(edge_case.caveat), problem.get_size_key(edge_case.case)))


def get_specified_edge_cases[Case](problem: Problem[Case], edition: Edition[Case]) -> list[Case]:
    """Return the edge cases that the statement of `edition` specifies, smallest first. Only these affect a verdict."""
    return [edge_case.case for edge_case in get_edge_cases(problem, edition) if not edge_case.caveat]


def get_small_cases[Case](problem: Problem[Case], edition: Edition[Case], random_case_count: int) -> list[Case]:
    """Return the small cases among the specified edge cases and the first `random_case_count` seeded random cases."""
    cases = [
        *get_specified_edge_cases(problem, edition),
        *islice(problem.stress_test_config.generate_random_cases(edition, 1), random_case_count),
    ]
    return [case for case in cases if problem.stress_test_config.estimate_graph_size(case) <= MAX_SMALL_CASE_WORK]


def get_edge_cases_for_input[Case](problem: Problem[Case], edition: Edition[Case]) -> list[EdgeCase[Case]]:
    """Return as many edge cases as one input of `edition` may contain."""
    return get_edge_cases(
        problem, edition, edition.execution.cases_per_run if edition.notation.has_case_count else None
    )


def format_edge_case_input[Case](problem: Problem[Case], edition: Edition[Case]) -> str:
    return edition.write_all(
        [edge_case.case for edge_case in get_edge_cases_for_input(problem, edition)], edition.notation.stray_blank_lines
    )


@cache
def select_screening_cases[Case](problem: Problem[Case], edition: Edition[Case]) -> list[Case]:
    """Return the few cases of `edition` that best separate the known mistakes, smallest first.

    This is greedy set cover. Each case that is added must first expose as many mistakes as possible that no earlier
    case exposes, and then separate as many pairs of mistakes as possible.
    """
    candidates = [(case, _find_separated_pairs(problem, edition, case)) for case in _list_candidates(problem, edition)]
    separation_counts: Counter[tuple[str, str]] = Counter()

    def compute_gain(candidate: tuple[Case, set[tuple[str, str]]]) -> tuple[int, ...]:
        # A second exposure counts too, since one matching answer is weak evidence for a mistake.
        counts = Counter((pair[0] == _CORRECT_KEY, separation_counts[pair]) for pair in candidate[1])
        return counts[True, 0], counts[False, 0], counts[True, 1], counts[False, 1]

    selected = []
    for _ in range(min(SCREENING_CASE_COUNT, len(candidates))):
        case, pairs = best = max(candidates, key=compute_gain)
        candidates.remove(best)
        separation_counts.update(pairs)
        selected.append(case)
    return sorted(selected, key=problem.get_size_key)


def _list_candidates[Case](problem: Problem[Case], edition: Edition[Case]) -> list[Case]:
    """Return small cases that meet the constraints of `edition` and that its statement specifies, smallest first."""
    config, constraints = problem.stress_test_config, edition.rules.constraints
    counterexamples = [mistake.counterexample(edition) for mistake in config.get_mistakes_for(edition)]
    cases = {
        edition.notation.write(case): case
        for case in [*get_small_cases(problem, edition, _SEEDED_CANDIDATE_COUNT), *counterexamples]
        if config.estimate_variant_microseconds(case) <= _MAX_CANDIDATE_WORK
        and constraints.is_satisfied_by(case)
        and not constraints.get_ambiguity_reason(case)
        and not config.may_hang(case)
    }
    return sorted(cases.values(), key=problem.get_size_key)


def _find_separated_pairs[Case](problem: Problem[Case], edition: Edition[Case], case: Case) -> set[tuple[str, str]]:
    """Return the keys of each two programs that answer `case` differently. Variants of one mistake form no pair."""
    answers = [(_CORRECT_KEY, _CORRECT_KEY, problem.compute_answer(case))] + [
        (mistake.key, variant.key, variant.run_case(case).answer)
        for mistake in problem.stress_test_config.get_mistakes_for(edition)
        if not mistake.explains_limit_exceeded
        for variant in mistake.keyed_variants
    ]
    return {
        (first_key, second_key)
        for (first_mistake, first_key, first_answer), (second_mistake, second_key, second_answer) in combinations(
            answers, 2
        )
        if first_mistake != second_mistake and first_answer != second_answer
    }
