"""Run one check: build the program, search for a failure, classify the mistake and minimize the input."""

import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from math import inf
from pathlib import Path
from time import monotonic
from typing import NamedTuple

from solver.checking.build_dir import BuildDir
from solver.checking.classifier import MistakeClassifier
from solver.checking.failure_search import FailureSearch
from solver.checking.minimizer import FailureMinimizer, Twin
from solver.checking.prepare import prepare_program
from solver.checking.process import apply_judge_settings
from solver.checking.program import Program, Run, TestInput, Verdict
from solver.checking.runner import Runner
from solver.checking.sanitizer import describe_crash, describe_overrun
from solver.core.mistake import MistakeVariant
from solver.core.problem import Problem
from solver.core.text_formatting import format_count, quote_text
from solver.diagnosis import classification
from solver.diagnosis.edge_case_selection import get_edge_cases
from solver.diagnosis.shrinking import Cases, create_replacement_step

_CONFIRMATION_RUN_COUNT = 3
_MAX_FLAKY_FAILURES = 8
"""The search stops after this many failures that do not reproduce."""
_MIN_CONCLUSIVE_CASE_COUNT = 200
"""Agreement on fewer cases is reported as thin evidence."""
_SLOW_REMARK = "A run went past our limits, but no one case of it did so again. The judge may find it too slow."
_FLAKY_REMARK = "A run failed, but the same input then passed. Look for a variable that is read before it is set."
_HANG_EVIDENCE = (
    "A program with this mistake does far too much work on this case too and, like yours, even where there is no "
    "{part_noun} at all. That is a hint, since a hang has no answer to compare."
)


class CheckBudget(NamedTuple):
    search_seconds: float = 10
    max_case_count: float = inf
    """The search also stops after this many cases."""
    classification_seconds: float = 1.5
    """The time for each of the two rounds of classification; 0 disables it."""
    shrink_seconds: float = 8
    """A hang gets less, since confirming it is slow."""
    normalization_seconds: float = 1
    timeout_seconds: float = 3
    """The timeout of a run on small cases. A confirmation run gets two thirds more."""
    sanitizer_seconds: float = 2
    """The time for rerunning a C or C++ program under AddressSanitizer; 0 disables it."""


@dataclass
class CheckResult[Case]:
    program: Program[Case]
    case_count: int = 0
    failed_run: Run[Case] | None = None
    twin: Twin[Case] | None = None
    variant: MistakeVariant[Case] | None = None
    evidence: str = ""
    """The sentences that support `variant`."""
    remarks: list[str] = field(default_factory=list)
    """Notes that do not affect the verdict."""
    is_inconclusive: bool = False
    """Whether few cases ran, or a run exceeded a limit or failed without reproducing."""


def check_program[Case](
    problem: Problem[Case], file_or_command: str, format_key: str | None, budget: CheckBudget,
    show_progress: Callable[[str], None] = lambda _: None, announce: Callable[[str], None] = lambda _: None,
) -> CheckResult[Case]:  # fmt: skip
    """Check `file_or_command`, or raise CannotRunError. `announce` receives the early notice of a hang."""
    with (
        tempfile.TemporaryDirectory(prefix="check-", ignore_cleanup_errors=True) as directory_name,
        apply_judge_settings(Path(directory_name)),
    ):
        show_progress("building")
        program = prepare_program(problem, file_or_command, format_key, BuildDir(Path(directory_name)))
        return _Checker(program, budget, show_progress).run(announce)


class _Checker[Case]:
    def __init__(self, program: Program[Case], budget: CheckBudget, show_progress: Callable[[str], None]) -> None:
        self._program, self._problem = program, program.problem
        self._budget, self._show_progress = budget, show_progress
        self._runner, self._result = Runner(program), CheckResult(program)
        self._search = FailureSearch(self._runner, budget.timeout_seconds)
        self._classifier = MistakeClassifier(self._runner, budget.classification_seconds, budget.timeout_seconds)
        self._search_deadline = monotonic() + budget.search_seconds

    def run(self, announce: Callable[[str], None]) -> CheckResult[Case]:
        result, flaky_remark = self._result, ""
        for failed_run in islice(self._search.find_failures(self._should_continue_search), _MAX_FLAKY_FAILURES):
            start_time = monotonic() - failed_run.status.seconds
            if failed_run.failure is Verdict.LIMIT_EXCEEDED:
                termination = failed_run.termination_text
                announce(f"Found an input on which your program {termination}. Shrinking it, and making sure…")
            self._analyze_failure(failed_run)
            if result.failed_run:
                break
            if not flaky_remark:
                self._search_deadline += monotonic() - start_time
            flaky_remark = _SLOW_REMARK if failed_run.failure is Verdict.LIMIT_EXCEEDED else _FLAKY_REMARK
        result.case_count, result.remarks = self._search.case_count, list(self._program.remarks)
        source = self._program.source
        if not result.failed_run:
            has_few_cases = result.case_count < _MIN_CONCLUSIVE_CASE_COUNT
            result.is_inconclusive = has_few_cases or bool(flaky_remark) or self._search.slow_case is not None
            result.remarks += filter(None, [flaky_remark, *self._generate_remarks()])
        # A program that passes the samples reads standard input, whichever files it opens.
        elif source and source.file_warning and result.case_count <= len(self._program.edition.execution.samples):
            result.remarks.append(source.file_warning)
        return result

    def _should_continue_search(self, sent_count: int) -> bool:
        self._show_progress(f"testing: {self._search.case_count:,} agree so far")
        return sent_count < self._budget.max_case_count and monotonic() < self._search_deadline

    def _analyze_failure(self, failed_run: Run[Case]) -> None:
        """Minimize `failed_run` and record it, unless it does not reproduce. Ctrl+C keeps the best run so far."""
        result, minimizer = self._result, FailureMinimizer(self._runner, failed_run)
        try:
            minimizer.isolate_failure()
            self._shrink(minimizer)
            result.failed_run = self._confirm_failure(minimizer)
            if result.failed_run:
                minimizer.history.append(result.failed_run)
                self._show_progress("looking for a twin")
                result.twin = minimizer.find_twin()
                self._find_cause(result.failed_run)
        except KeyboardInterrupt:
            result.failed_run = minimizer.best
        if result.failed_run and result.failed_run.failure is Verdict.WRONG_ANSWER:
            result.variant = minimizer.variant

    def _find_cause(self, failed_run: Run[Case]) -> None:
        """Record the cause of `failed_run` if it is a crash or a hang, which has no answer to compare."""
        self._show_progress("looking for the cause")
        test_input, budget = failed_run.test_input, self._budget
        if failed_run.failure is Verdict.LIMIT_EXCEEDED:
            if len(test_input.cases) == 1 and (mistake := self._classifier.classify_hang(failed_run)):
                self._result.variant = mistake.keyed_variants[0]
                self._result.evidence = _HANG_EVIDENCE.format(part_noun=self._problem.part_noun)
        elif failed_run.status.signal_name and budget.sanitizer_seconds:
            timeout_seconds = 2 * self._search.get_timeout(test_input) + budget.sanitizer_seconds
            failed_run.sanitizer_finding = describe_crash(self._program, test_input, timeout_seconds)

    def _shrink(self, minimizer: FailureMinimizer[Case]) -> None:
        config = self._problem.stress_test_config
        budget = self._budget
        (cases, stray_blank_lines) = minimizer.best.test_input
        if minimizer.best.failure is Verdict.LIMIT_EXCEEDED:
            minimizer.shrink(config.shrink_passes, self._create_time_limit(budget.shrink_seconds * 0.4))
            return
        if minimizer.best.failure is Verdict.WRONG_ANSWER and len(cases) == 1 and not stray_blank_lines:
            self._show_progress("trying the known mistakes")
            matches = self._classifier.classify_wrong_answer(minimizer.best)
            if matches and matches[0].shared_failure_count > 1:  # A single answer can match a mistake by chance.
                self._result.evidence = (
                    f"It was run on more cases, to compare. {classification.format_evidence(matches)}"
                )
                minimizer.require_variant(matches[0].variant, matches[0].example.case)
        replacement_count = 150 if self._program.cases_per_run > 1 else 30
        replacement_step = create_replacement_step(self._problem, self._program.edition, replacement_count)
        minimizer.shrink([*config.shrink_passes, replacement_step], self._create_time_limit(budget.shrink_seconds))
        minimizer.shrink(
            [*config.shrink_passes, config.simplify_pass], self._create_time_limit(budget.normalization_seconds)
        )

    def _create_time_limit(self, seconds: float) -> Callable[[Cases[Case]], bool]:
        deadline = monotonic() + seconds

        def should_continue(best: Cases[Case]) -> bool:
            part_count = sum(len(self._problem.get_parts(case)) for case in best)
            self._show_progress(f"shrinking a failure: {format_count(part_count, self._problem.part_noun)} left")
            return monotonic() < deadline

        return should_continue

    def _confirm_failure(self, minimizer: FailureMinimizer[Case]) -> Run[Case] | None:
        """Return the run of the simplest input that fails again with a longer timeout, or None."""
        self._show_progress("running the failure again")
        test_inputs = [minimizer.best.test_input] * _CONFIRMATION_RUN_COUNT
        if minimizer.best.failure is Verdict.LIMIT_EXCEEDED:
            # A timeout on many cases together does not show a hang.
            short_inputs = [run.test_input for run in reversed(minimizer.history) if len(run.test_input.cases) <= 2]
            # Shrinking uses short timeouts, so its final input may be slow without hanging.
            get_max_work = self._search.get_max_work
            larger_inputs = [
                candidate for candidate in short_inputs if get_max_work(candidate) > 1.6 * get_max_work(short_inputs[0])
            ]
            test_inputs = short_inputs[:1] + (larger_inputs[:1] or short_inputs[1:][-1:])

        def get_extended_timeout(test_input: TestInput[Case]) -> float:
            return self._search.get_timeout(test_input) + self._budget.timeout_seconds * 2 / 3

        with self._runner.run_all(test_inputs, get_extended_timeout) as runs:
            return next((run for run in runs if run.failure and not self._search.is_slow_on_large_case(run)), None)

    def _generate_remarks(self) -> Iterator[str]:
        """Yield the remarks on a program that passed."""
        if accepted_run := self._runner.last_accepted_run:
            if exit_code := accepted_run.status.code:
                yield f"It ends with exit code {exit_code}. Some judges call any code but 0 a runtime error."
            lines = accepted_run.stdout.splitlines()
            if self._program.edition.notation.blank_between_answers and not (lines[0].strip() and lines[-1].strip()):
                yield "It prints a blank line before the first answer or after the last. The judge may mind that."
        if (case := self._search.slow_case) is not None:
            seconds = self._search.get_timeout(TestInput((case,)))
            size = self._problem.stress_test_config.describe_size(case)
            yield f"It ran past {seconds:g} s, or out of memory, on a large case ({size}). The judge may mind that."
        yield from self._describe_unspecified_cases()
        if self._budget.sanitizer_seconds:
            self._show_progress("looking for array overruns")
            yield describe_overrun(self._program, self._search.get_initial_cases(), self._budget.sanitizer_seconds)
        if self._result.is_inconclusive:
            seconds = max(60, 6 * self._budget.search_seconds)
            yield (
                f"Only the {format_count(self._result.case_count, 'case')} that it finished could be checked, and some "
                f"mistakes show on one case in hundreds. For more evidence, add --seconds {seconds:g}."
            )

    def _describe_unspecified_cases(self) -> Iterator[str]:
        """Yield a remark for each kind of case that the statement leaves unspecified and the program fails."""
        problem, edition = self._problem, self._program.edition
        unspecified_cases = [edge_case for edge_case in get_edge_cases(problem, edition) if edge_case.caveat]
        runs = [
            (edge_case.caveat, self._runner.run(TestInput((edge_case.case,)), self._budget.timeout_seconds / 2))
            for edge_case in unspecified_cases
        ]
        for caveat, run in {caveat: run for caveat, run in reversed(runs) if run.failure}.items():
            actual_text = f"gives {quote_text(run.actual[0].text)}" if run.actual else "gives no answer"
            remark = f"Not counted: it {actual_text} on the case below, where our answer is {run.expected[0]}. {caveat}"
            if run.wrong_indices:
                for match in self._classifier.classify_wrong_answer(run)[:1]:
                    remark += f" Likely cause: “{match.variant.mistake.title}”. {match.variant.mistake.fix}"
            yield f"{remark}\n{self._program.format_input(run.test_input).strip()}"
