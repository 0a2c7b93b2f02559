"""Shrink a failing input greedily. The predicate may run a real program or a known mistake."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import cycle, takewhile

from solver.core.edition import Edition
from solver.core.mistake import MistakeVariant
from solver.core.problem import Problem
from solver.core.stress_test_config import ShrinkPass, generate_chunk_removals
from solver.diagnosis.edge_case_selection import get_small_cases
from solver.errors import CaseError, LimitError

type Cases[Case] = tuple[Case, ...]
_MAX_SIZE, _MAX_PART_COUNT = 20_000, 1_000


def shrink_cases[Case](
    best: Cases[Case],
    steps: Sequence[ShrinkPass[Case]],
    find_failing: Callable[[Iterator[Cases[Case]]], Cases[Case] | None],
    should_continue: Callable[[Cases[Case]], bool],
) -> Cases[Case]:
    """Shrink `best` until no step yields a failing candidate or `should_continue` returns False, and return it.

    Candidates are generated lazily and not stored, so memory use stays near the size of the input.
    """
    all_steps: list[ShrinkPass[Cases[Case]]] = [_remove_cases, *(partial(_simplify_one_case, step) for step in steps)]
    stalled_step_count = 0
    for step in cycle(all_steps):
        stalled_step_count += 1
        while failing_cases := find_failing(takewhile(lambda _: should_continue(best), step(best))):  # noqa: B023
            best, stalled_step_count = failing_cases, 1
        if stalled_step_count == len(all_steps) or not should_continue(best):
            break
    return best


def _remove_cases[Case](cases: Cases[Case]) -> Iterator[Cases[Case]]:
    return (tuple(remaining_cases) for remaining_cases in generate_chunk_removals(cases) if remaining_cases)


def _simplify_one_case[Case](step: ShrinkPass[Case], cases: Cases[Case]) -> Iterator[Cases[Case]]:
    return (
        (*cases[:index], simpler_case, *cases[index + 1 :])
        for index, case in enumerate(cases)
        for simpler_case in step(case)
    )


def create_replacement_step[Case](
    problem: Problem[Case], edition: Edition[Case], random_case_count: int
) -> ShrinkPass[Case]:
    """Return a shrink step that yields smaller, unrelated cases, including up to `random_case_count` random ones.

    It handles failures that depend on exact positions and therefore do not shrink.
    """
    get_size = problem.get_size_key
    get_candidates = cache(lambda: sorted(get_small_cases(problem, edition, random_case_count), key=get_size))
    return lambda case: (
        candidate
        for candidate in get_candidates()
        if get_size(candidate) != get_size(case)
        and all(map(int.__le__, get_size(candidate), get_size(case), strict=False))
    )


def shrink_counterexample[Case](
    problem: Problem[Case],
    edition: Edition[Case],
    case: Case,
    variant: MistakeVariant[Case],
    should_continue: Callable[[Cases[Case]], bool],
) -> Case:
    """Shrink `case` while `variant` still gives a wrong answer and `should_continue` returns True, and return it."""
    steps = [*problem.stress_test_config.shrink_passes, problem.stress_test_config.simplify_pass]
    must_meet_constraints = edition.rules.constraints.is_satisfied_by(case)

    def is_failing(cases: Cases[Case]) -> bool:
        [smaller_case] = cases
        try:
            edition.notation.write(
                smaller_case
            )  # a case that breaks the judge's constraints need only fit the notation
            is_allowed = not must_meet_constraints or edition.rules.constraints.is_satisfied_by(smaller_case)
            return is_allowed and variant.run_case(smaller_case).answer != problem.compute_answer(smaller_case)
        except CaseError, LimitError:
            return False

    # One candidate of this size takes as long as all the small edge cases together.
    if edition.has_judge and (
        problem.get_size_key(case)[0] > _MAX_SIZE or len(problem.get_parts(case)) > _MAX_PART_COUNT
    ):
        case = next((candidate for candidate in get_small_cases(problem, edition, 0) if is_failing((candidate,))), case)
    return shrink_cases((case,), steps, lambda candidates: next(filter(is_failing, candidates), None), should_continue)[
        0
    ]
