"""Minimize a failed run: find the fewest and smallest cases on which the program fails with the same verdict."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from solver.checking.program import Run, TestInput, Verdict
from solver.checking.runner import Runner
from solver.core.mistake import MistakeVariant
from solver.core.stress_test_config import ShrinkPass
from solver.diagnosis.classification import is_reproduced_by
from solver.diagnosis.edge_case_selection import MAX_SMALL_CASE_WORK
from solver.diagnosis.shrinking import Cases, shrink_cases

_SCREENING_BATCH_SIZE = 40
_MAX_TWIN_CANDIDATES = 60
_MIN_TIMEOUT_SECONDS = 0.2


class Twin[Case](NamedTuple):
    """The nearest input on which the program is correct."""

    run: Run[Case]
    difference: str


class FailureMinimizer[Case]:
    def __init__(self, runner: Runner[Case], failed_run: Run[Case]) -> None:
        self.history = [failed_run]
        """The failed runs, each simpler than its predecessor."""
        self.variant: MistakeVariant[Case] | None = None
        """If set, every accepted input must reproduce this variant's wrong answer."""
        self._runner, self._program, self._problem = runner, runner.program, runner.program.problem
        self._rejected_hashes: set[int] = set()
        """Hashes of the inputs that did not reproduce the failure."""

    @property
    def best(self) -> Run[Case]:
        return self.history[-1]

    def isolate_failure(self) -> None:
        """Rerun the failing case by itself, then the input without blank lines. Keep the first run that fails."""
        cases, stray_blank_lines = self.best.test_input
        test_inputs = [TestInput((cases[self.best.failing_index],))] if len(cases) > 1 else []
        if stray_blank_lines:
            test_inputs.append(TestInput(cases))
        with self._runner.run_all(test_inputs, self._get_timeout) as runs:
            self.history += islice((run for run in runs if run.failure), 1)

    def require_variant(self, variant: MistakeVariant[Case], case: Case) -> None:
        """Require `variant` from now on, switching to `case` if the best run fails because of another bug."""
        self.variant = variant
        if not (self._matches_variant(self.best) or self._find_failing_candidate(iter([(case,)]))):
            self.variant = None

    def shrink(self, steps: Sequence[ShrinkPass[Case]], should_continue: Callable[[Cases[Case]], bool]) -> None:
        shrink_cases(self.best.test_input.cases, steps, self._find_failing_candidate, should_continue)

    def find_twin(self) -> Twin[Case] | None:
        max_count = _MAX_TWIN_CANDIDATES // (10 if self.best.failure is Verdict.LIMIT_EXCEEDED else 1)
        neighbours = self._generate_neighbours()[:max_count]
        with self._runner.run_all((test_input for test_input, _ in neighbours), self._get_timeout) as runs:
            for run, (_, difference) in zip(runs, neighbours, strict=True):
                if not run.failure:
                    return Twin(run, difference)
        return None

    def _generate_neighbours(self) -> list[tuple[TestInput[Case], str]]:
        problem, (cases, stray_blank_lines) = self._problem, self.best.test_input
        case = cases[self.best.failing_index]
        if stray_blank_lines:
            return [(TestInput(cases), "it has no blank lines")]
        if len(cases) > 1:
            return [(TestInput((case,)), "the failing case stands by itself")]
        if problem.stress_test_config.estimate_graph_size(case) > 20 * MAX_SMALL_CASE_WORK:
            return []
        valid_neighbours = (
            (TestInput((neighbour,)), difference)
            for neighbour, difference in problem.stress_test_config.generate_neighbours(case)
            if self._program.meets_constraints(neighbour)
        )
        ignored_parts = self._find_ignored_parts(case)
        # Neighbours that change an ignored part come first.
        return sorted(
            islice(valid_neighbours, _MAX_TWIN_CANDIDATES),
            key=lambda neighbour: ignored_parts.issubset(problem.get_parts(neighbour[0].cases[0])),
        )

    def _find_ignored_parts(self, case: Case) -> set[object]:
        """Return the parts of `case` without which the program's answer would be correct."""
        problem, actual_values = self._problem, [actual.value for actual in self.best.actual]
        parts, ignored_parts = problem.get_parts(case), set[object]()
        for removed_part in parts[:_MAX_TWIN_CANDIDATES]:
            reduced_case = problem.replace_parts(case, [part for part in parts if part != removed_part])
            if problem.compute_answer(reduced_case) in actual_values:
                ignored_parts.add(removed_part)
        return ignored_parts

    def _find_failing_candidate(self, candidates: Iterator[Cases[Case]]) -> Cases[Case] | None:
        test_inputs = (self.best.test_input._replace(cases=cases) for cases in candidates)
        new_inputs = filter(self._is_candidate, test_inputs)
        batch_size = min(_SCREENING_BATCH_SIZE, self._program.cases_per_run)
        if batch_size == 1 or self.best.failure is not Verdict.WRONG_ANSWER or len(self.best.test_input.cases) > 1:
            return self._run_until_failure(new_inputs)
        while batch := list(islice(new_inputs, batch_size)):
            if failing_cases := self._run_until_failure(self._filter_batch(batch)):
                return failing_cases
        return None

    def _is_candidate(self, test_input: TestInput[Case]) -> bool:
        cases = test_input.cases
        if hash(repr(test_input)) in self._rejected_hashes or not all(map(self._program.meets_constraints, cases)):
            return False
        return not self.variant or self.variant.run_case(cases[0]).answer != self._problem.compute_answer(cases[0])

    def _filter_batch(self, batch: list[TestInput[Case]]) -> Iterator[TestInput[Case]]:
        """Run all of `batch` as one input, and yield the members that were not answered correctly."""
        combined_input = batch[0]._replace(cases=tuple(test_input.cases[0] for test_input in batch))
        run = self._runner.run(combined_input, self._get_timeout(combined_input))
        for index, test_input in enumerate(batch):
            if index >= len(run.actual) or index in run.wrong_indices:
                yield test_input
            else:
                self._rejected_hashes.add(hash(repr(test_input)))

    def _run_until_failure(self, test_inputs: Iterable[TestInput[Case]]) -> Cases[Case] | None:
        with self._runner.run_all(test_inputs, self._get_timeout) as runs:
            for run in runs:
                if run.failure is self.best.failure and self._matches_variant(run):
                    self.history.append(run)
                    return run.test_input.cases
                self._rejected_hashes.add(hash(repr(run.test_input)))
        return None

    def _matches_variant(self, run: Run[Case]) -> bool:
        return not self.variant or is_reproduced_by(
            self._problem, self.variant, *run.get_answers(run.test_input.cases, [0])
        )

    def _get_timeout(self, test_input: TestInput[Case]) -> float:
        """Return a timeout slightly above the typical run time, since each candidate that hangs uses all of it."""
        typical_seconds = (
            self.best.status.seconds
            if self.best.failure is not Verdict.LIMIT_EXCEEDED
            else self._runner.startup_seconds or 0.1
        )
        return (_MIN_TIMEOUT_SECONDS + 3 * typical_seconds) * (1 if len(test_input.cases) == 1 else 3)
