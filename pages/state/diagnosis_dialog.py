"""The state of the dialog that diagnoses a wrong answer."""

from dataclasses import dataclass
from typing import Any

from pages.state.batch import Batch, lock_if_large
from solver.diagnosis.compare import Diagnosis, ProgressCallback, compare_output, diagnose_mistake
from solver.diagnosis.output import Comparison


@dataclass
class DiagnosisDialogState:
    is_open: bool = False
    is_comparing: bool = False
    """Whether the dialog asks for the program's output, rather than offering the checker."""
    program_output: str = ""
    _result: tuple[Comparison, Diagnosis[Any]] | None = None
    _result_key: tuple[str, str | None, str] | None = None
    """The text, format key and program output from which `_result` was computed."""

    def compare_output(self, batch: Batch[Any], report_progress: ProgressCallback) -> None:
        """Compare `program_output` with the answers of `batch`. Raise InputError if the output cannot be parsed."""
        with lock_if_large(batch.text):
            cases = batch.get_cases()
            comparison = compare_output(batch.problem, batch.edition, cases, self.program_output, report_progress)
            self._result = comparison, diagnose_mistake(batch.problem, batch.edition, cases, comparison)
        self._result_key = batch.text, batch.format_key, self.program_output

    def get_result(self, batch: Batch[Any]) -> tuple[Comparison, Diagnosis[Any]] | None:
        """Return the last comparison and diagnosis, or None if `batch` or `program_output` has changed since."""
        return self._result if self._result_key == (batch.text, batch.format_key, self.program_output) else None
