"""Search for a failing input: the samples, the edge cases, then seeded random cases from small to large."""

from collections.abc import Callable, Iterator
from itertools import chain, count, islice

from solver.checking.program import Run, TestInput, Verdict
from solver.checking.runner import CORE_COUNT, Runner
from solver.diagnosis.edge_case_selection import MAX_SMALL_CASE_WORK, get_specified_edge_cases

_HUGE_WORK = 500_000
_MAX_WORK_PER_RUN = 40_000
_SEEDED_BEFORE_HUGE = 100
_LARGE_CASE_TIMEOUT_FACTOR = 4
_FAST_RUN_SECONDS, _SLOW_RUN_SECONDS = 0.3, 1.0
_OUTPUT_BYTES_PER_SECOND = 2**23
"""This much debug output counts as one second of run time, which keeps a batch below the output limit."""


class FailureSearch[Case]:
    def __init__(self, runner: Runner[Case], timeout_seconds: float) -> None:
        self.case_count = 0
        self.slow_case: Case | None = None
        """A large case that exceeded a limit. The judge's limit is unknown, so this is not a failure."""
        self._runner, self._program, self._timeout_seconds = runner, runner.program, timeout_seconds
        self._get_work = self._program.problem.stress_test_config.estimate_graph_size
        self._batch_size = 8
        self._max_fast_work = MAX_SMALL_CASE_WORK // 2
        self._max_work = _HUGE_WORK

    def get_timeout(self, test_input: TestInput[Case]) -> float:
        return self._timeout_seconds * (
            _LARGE_CASE_TIMEOUT_FACTOR if self.get_max_work(test_input) > MAX_SMALL_CASE_WORK else 1
        )

    def find_failures(self, should_continue: Callable[[int], bool]) -> Iterator[Run[Case]]:
        """Yield each failed run. `should_continue` receives the number of cases sent after the samples."""
        test_inputs = self._generate_inputs(should_continue)
        while failed_run := self._find_first_failure(test_inputs):
            yield failed_run

    def get_initial_cases(self) -> list[Case]:
        """Return the edge cases and the first random ones, except those too large for a fast run."""
        cases = islice(self._generate_cases(), _SEEDED_BEFORE_HUGE)
        return [case for case in cases if self._get_work(case) <= self._max_work]

    def is_slow_on_large_case(self, run: Run[Case]) -> bool:
        """Return whether `run` exceeded a limit on a case far larger than any that ran fast; if so, record it."""
        if run.failure is not Verdict.LIMIT_EXCEEDED or self.get_max_work(run.test_input) <= 2 * self._max_fast_work:
            return False
        self.slow_case = max(run.test_input.cases, key=self._get_work)
        return True

    def _find_first_failure(self, test_inputs: Iterator[TestInput[Case]]) -> Run[Case] | None:
        with self._runner.run_all(test_inputs, self.get_timeout, max_pending=2 * CORE_COUNT) as runs:
            for run in runs:
                self._adjust_batch_size(run)
                if not self.is_slow_on_large_case(run):
                    self.case_count += run.failing_index + 1 if run.failure else len(run.expected)
                    if run.failure:
                        return run
        return None

    def _adjust_batch_size(self, run: Run[Case]) -> None:
        """Grow the batches after a fast `run`. After a slow one, shrink them and lower the maximum case size."""
        max_work = self.get_max_work(run.test_input)
        cost_seconds = (
            run.status.seconds
            - (self._runner.startup_seconds or 0)
            + run.status.output_bytes / _OUTPUT_BYTES_PER_SECOND
        )
        if cost_seconds > _SLOW_RUN_SECONDS or run.failure is Verdict.LIMIT_EXCEEDED:
            if max_work > MAX_SMALL_CASE_WORK:
                self._max_work = max(MAX_SMALL_CASE_WORK, min(self._max_work, max_work // 2))
            self._batch_size = max(2, len(run.expected) // (8 if run.failure else 2))
        elif cost_seconds < _FAST_RUN_SECONDS and not run.failure:
            self._max_fast_work = max(self._max_fast_work, max_work)
            self._batch_size = max(self._batch_size, 2 * len(run.expected))

    def get_max_work(self, test_input: TestInput[Case]) -> int:
        return max(map(self._get_work, test_input.cases))

    def _generate_inputs(self, should_continue: Callable[[int], bool]) -> Iterator[TestInput[Case]]:
        samples = iter(self._program.edition.execution.samples)
        while batch := tuple(islice(samples, self._program.cases_per_run)):
            yield TestInput(batch)
        cases, sent_count = self._generate_cases(), 0
        for batch_index in count():
            if not should_continue(sent_count):
                return
            batch = tuple(self._take_batch(cases))
            sent_count += len(batch)
            yield TestInput(batch, self._program.edition.notation.stray_blank_lines and batch_index % 3 == 1)

    def _take_batch(self, cases: Iterator[Case]) -> Iterator[Case]:
        total_work = 0
        for case in islice(cases, min(self._batch_size, self._program.cases_per_run)):
            yield case
            if (total_work := total_work + self._get_work(case)) > _MAX_WORK_PER_RUN:
                return

    def _generate_cases(self) -> Iterator[Case]:
        """Yield the cases in test order. Huge edge cases follow the first random ones, which are cheaper."""
        edge_cases = get_specified_edge_cases(self._program.problem, self._program.edition)
        seeded_cases = self._program.problem.stress_test_config.generate_random_cases(self._program.edition, 0)
        random_cases = (case for case in seeded_cases if self._get_work(case) <= self._max_work)
        regular_cases = (case for case in edge_cases if self._get_work(case) <= _HUGE_WORK)
        huge_cases = (case for case in edge_cases if self._get_work(case) > _HUGE_WORK)
        for case in chain(regular_cases, islice(random_cases, _SEEDED_BEFORE_HUGE), huge_cases, random_cases):
            if self.slow_case is None or self._get_work(case) <= self._max_work:
                yield case
