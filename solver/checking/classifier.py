"""Run a failing program on further cases, to find the known mistake that explains its failure."""

from collections.abc import Sequence
from itertools import batched, islice, takewhile
from time import monotonic

from solver.checking.process import Limit
from solver.checking.program import Run, TestInput, Verdict
from solver.checking.runner import Runner
from solver.core.mistake import Mistake
from solver.diagnosis import classification
from solver.diagnosis.edge_case_selection import get_small_cases

_RANDOM_CASE_COUNT = 400
_MAX_WORK = 60_000
_MAX_RUNS_PER_ROUND = 24
_MAX_BATCH_SIZE = 50


class MistakeClassifier[Case]:
    def __init__(self, runner: Runner[Case], round_seconds: float, timeout_seconds: float) -> None:
        self._runner, self._program = runner, runner.program
        self._problem, self._edition = runner.program.problem, runner.program.edition
        self._round_seconds, self._timeout_seconds = round_seconds, timeout_seconds

    def classify_wrong_answer(self, failed_run: Run[Case]) -> list[classification.Match[Case]]:
        """Return the matching mistakes. One round of cases finds candidates, and a second separates them."""
        if not self._round_seconds:
            return []
        problem, edition, [failing_case] = self._problem, self._edition, failed_run.test_input.cases
        cases = get_small_cases(problem, edition, _RANDOM_CASE_COUNT)
        cases = [case for case in cases if case != failing_case and not problem.stress_test_config.may_hang(case)]
        answers = self._collect_answers(cases)
        remaining_cases = cases[len(answers) :]
        answers += failed_run.get_answers([failing_case], [0])
        matches = classification.rank_matches(problem, edition, answers, _MAX_WORK)
        if candidates := [match.variant for match in matches[:6]]:
            remaining_cases = classification.rank_distinguishing_cases(problem, candidates, remaining_cases)
            if matches[0].shared_failure_count < 3:
                remaining_cases = self._find_more_counterexamples(matches[0]) + remaining_cases
            if remaining_cases:
                answers += self._collect_answers(remaining_cases)
                matches = classification.rank_matches(problem, edition, answers, _MAX_WORK)
        return classification.select_best_matches(matches)

    def classify_hang(self, failed_run: Run[Case]) -> Mistake[Case] | None:
        """Return a mistake only if it and the program both exceed a limit on `failed_run` and on a control case.

        The control case has no parts, since many other faults in the handling of jumps hang too.
        """
        problem, edition, [failing_case] = self._problem, self._edition, failed_run.test_input.cases
        mistakes = [
            mistake
            for mistake in problem.stress_test_config.get_mistakes_for(edition)
            if _can_explain_hang(mistake, failed_run)
        ]
        if mistakes and problem.get_parts(failing_case):
            control_case = problem.replace_parts(
                max(get_small_cases(problem, edition, 0), key=problem.get_size_key), []
            )
            control_run = self._runner.run(TestInput((control_case,)), self._timeout_seconds)
            mistakes = [mistake for mistake in mistakes if _can_explain_hang(mistake, control_run)]
        return mistakes[0] if mistakes else None

    def _find_more_counterexamples(self, match: classification.Match[Case]) -> list[Case]:
        """Return more cases that the mistake in `match` fails. Neighbours are correlated, so only a few are used."""
        neighbours = [
            case for case, _ in islice(self._problem.stress_test_config.generate_neighbours(match.example.case), 30)
        ]
        cases = [match.variant.mistake.counterexample(self._edition), *neighbours]
        return classification.rank_distinguishing_cases(
            self._problem, [match.variant], filter(self._program.meets_constraints, cases)
        )[:3]

    def _collect_answers(self, cases: Sequence[Case]) -> list[classification.Answer[Case]]:
        """Return the program's answers to as many of `cases` as one round allows."""
        deadline = monotonic() + self._round_seconds
        batches = batched(cases, min(self._program.cases_per_run, _MAX_BATCH_SIZE), strict=False)
        batches_before_deadline = takewhile(lambda _: monotonic() < deadline, islice(batches, _MAX_RUNS_PER_ROUND))
        test_inputs = (TestInput(batch) for batch in batches_before_deadline)
        with self._runner.run_all(test_inputs, lambda _: self._timeout_seconds) as runs:
            return [answer for run in runs for answer in run.get_answers(run.test_input.cases, run.answered_indices)]


def _can_explain_hang[Case](mistake: Mistake[Case], run: Run[Case]) -> bool:
    """Return whether `run` exceeded a limit on its one case, and a program with `mistake` would too."""
    if run.failure is not Verdict.LIMIT_EXCEEDED or mistake.explains_limit_exceeded is None:
        return False
    return mistake.explains_limit_exceeded(run.test_input.cases[0], run.status.exceeded is Limit.MEMORY)
