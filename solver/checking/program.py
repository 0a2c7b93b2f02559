"""The user's program, and the result of running it on an input in one judge's format."""

import re
import signal
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import chain
from pathlib import Path
from threading import Event
from typing import NamedTuple

from solver.checking import process
from solver.checking.build_dir import BuildDir, CannotRunError
from solver.checking.process import ExitStatus, Limit
from solver.checking.source import Source
from solver.core.edition import Argument, Edition, FunctionCall
from solver.core.problem import Problem
from solver.core.text_formatting import truncate_text
from solver.diagnosis.output import CRASH_PATTERN, Comparison, parse_output

_MISSING_DEPENDENCY_PATTERN = (
    r"ModuleNotFoundError|Cannot find module|ReferenceError: (?:_|\w*PriorityQueue|Deque) is not|judge finds no"
    r"|is not recognized as an internal|Error: (?:Main method|Could not find or load main class)"
)
_OUT_OF_MEMORY_PATTERN = r"MemoryError|bad_alloc|heap out of memory"
_PYTHON_2_ERROR_PATTERN = (
    r"(?:NameError|AttributeError).*'(?:xrange|raw_input|long|iter(?:items|keys|values)|has_key|maxint)'"
)
_DRIVER_FRAME_PATTERN = r"JudgeDriver|driver\.cjs|\.reflect\.|\bnode:|^Node\.js v|^\s*$"
_COMMAND_NOT_RUN_EXIT_CODES = (126, 127, 9009)
_CONTEXT_LINE_COUNT = 6


class Verdict(Enum):
    WRONG_ANSWER = auto()
    PRESENTATION_ERROR = auto()
    RUNTIME_ERROR = auto()
    LIMIT_EXCEEDED = auto()


class TestInput[Case](NamedTuple):
    """The cases of one run."""

    cases: tuple[Case, ...]
    has_stray_blank_lines: bool = False


@dataclass(kw_only=True)
class Run[Case](Comparison):
    """One run of the program: its answers and its exit status."""

    test_input: TestInput[Case]
    status: ExitStatus
    stdout: str
    """The text that the judge would read: standard output, or the file at OUTPUT_PATH."""
    stderr: str
    """The lines of standard error around the crash message, or its last lines."""
    sanitizer_finding: str = ""
    """For a crash, the memory error that AddressSanitizer reports on the same input."""

    @cached_property
    def failure(self) -> Verdict | None:
        """The verdict, or None if the run is accepted."""
        if self.status.exceeded:
            return Verdict.LIMIT_EXCEEDED
        # An exit code alone is not a crash, since that of `void main` is arbitrary.
        has_crashed = self.status.code and (len(self.actual) < len(self.expected) or CRASH_PATTERN.search(self.stderr))
        if has_crashed or self.status.signal_name:
            return Verdict.RUNTIME_ERROR
        if self.wrong_indices:
            return Verdict.WRONG_ANSWER
        return Verdict.PRESENTATION_ERROR if self.findings else None

    @property
    def failing_index(self) -> int:
        """The index of the case that most likely failed: the first with a wrong answer, or with no answer."""
        return [*self.wrong_indices, min(len(self.actual), len(self.expected) - 1)][0]

    @property
    def termination_text(self) -> str:
        """A verb phrase that describes the crash or the exceeded limit."""
        seconds = f"{self.status.seconds:.1f} s"
        match self.status.exceeded:
            case Limit.TIME:
                return f"was still running after {seconds}"
            case Limit.MEMORY:
                return f"took more and more memory, and was stopped after {seconds}"
            case Limit.OUTPUT:
                return f"printed without end, and was stopped after {seconds}"
        timing = " after its last answer" if len(self.actual) == len(self.expected) else ""
        finding = f"; AddressSanitizer reports {self.sanitizer_finding}" if self.sanitizer_finding else ""
        return f"crashed{timing} ({self.status.signal_name or f'exit code {self.status.code}'}{finding})"


@dataclass(frozen=True)
class Program[Case]:
    problem: Problem[Case]
    edition: Edition[Case]
    call: FunctionCall[Case] | None
    """Set if a driver calls a function in the program."""
    command: Sequence[str] | str
    build_dir: BuildDir
    working_directory: Path | None = None
    """The working directory of a user's command. A program built from source runs in a temporary one."""
    source: Source | None = None
    """None for a command."""
    remarks: tuple[str, ...] = ()
    """Notes for the user on how the program is run."""

    @property
    def cases_per_run(self) -> int:
        """1 if the judge's input holds a single case. A driver always accepts several."""
        return self.edition.execution.cases_per_run if self.call or not self.edition.notation.one_per_run else 1

    def meets_constraints(self, case: Case) -> bool:
        return self.edition.rules.constraints.is_satisfied_by(case)

    def format_input(self, test_input: TestInput[Case]) -> str:
        return self.edition.write_all(test_input.cases, test_input.has_stray_blank_lines)

    def run(self, test_input: TestInput[Case], timeout_seconds: float, cancel_event: Event) -> Run[Case]:
        with tempfile.TemporaryDirectory(dir=self.build_dir.path, ignore_cleanup_errors=True) as directory_name:
            io_directory = Path(directory_name)
            (io_directory / process.INPUT_FILE).write_bytes(self._format_stdin(test_input).encode())
            status = self._execute(io_directory, timeout_seconds, cancel_event)
            stdout = self._read_answers(io_directory)
            stderr = process.read_head_and_tail(io_directory / process.STDERR_FILE)
        if status.code and re.search(_OUT_OF_MEMORY_PATTERN, stderr):
            status = status._replace(exceeded=Limit.MEMORY)
        expected = list(map(self.problem.compute_answer, test_input.cases))
        run = Run(
            expected, test_input=test_input, status=status, stdout=stdout, stderr=self._extract_crash_message(stderr)
        )
        parse_output(
            run,
            stdout,
            self.problem.answer_template,
            self.edition.notation.blank_between_answers,
            bool(status.exceeded),
        )
        if run.failure is Verdict.RUNTIME_ERROR:
            self._check_environment_error(run)
        return run

    def _format_stdin(self, test_input: TestInput[Case]) -> str:
        if not self.call:
            return self.format_input(test_input)
        return "".join(_encode_arguments(self.call.arguments(case)) + "\n" for case in test_input.cases)

    def _execute(self, io_directory: Path, timeout_seconds: float, cancel_event: Event) -> ExitStatus:
        environment = self.build_dir.environment | {"OUTPUT_PATH": str(io_directory / process.ANSWERS_FILE)}
        try:
            status = process.run_process(
                self.command,
                self.working_directory or io_directory,
                environment,
                io_directory,
                timeout_seconds,
                cancel_event,
            )
        except OSError as error:
            raise CannotRunError(f"the program could not be started: {error.strerror}") from None
        # A shell reports a child that a signal killed as 128 plus the signal number.
        was_signalled = isinstance(self.command, str) and status.code - 128 in set(signal.Signals)
        return status._replace(code=128 - status.code) if was_signalled else status

    def _read_answers(self, io_directory: Path) -> str:
        """Return the contents of ANSWERS_FILE if the judge reads that, and otherwise standard output."""
        answers = process.read_head(io_directory / process.ANSWERS_FILE)
        if self.call or (answers and self.edition.execution.reads_output_path):
            return answers
        return process.read_head(io_directory / process.STDOUT_FILE)

    def _extract_crash_message(self, stderr: str) -> str:
        lines = [
            line
            for line in self.build_dir.strip_paths(stderr).strip().splitlines()
            if not re.search(_DRIVER_FRAME_PATTERN, line)
        ]
        # Debug output may precede the crash message, and a stack trace may precede or follow it.
        error_indices = [
            index for index, line in enumerate(lines) if CRASH_PATTERN.search(line) and not line[:1].isspace()
        ]
        error_index = error_indices[-1] if error_indices else len(lines)
        return "\n".join(
            truncate_text(line, 200)
            for line in lines[max(error_index - _CONTEXT_LINE_COUNT, 0) : error_index + _CONTEXT_LINE_COUNT]
        )

    def _check_environment_error(self, run: Run[Case]) -> None:
        """Raise CannotRunError if `run` crashed because this machine lacks something that the judge has."""
        if re.search(_PYTHON_2_ERROR_PATTERN, run.stderr):
            raise CannotRunError(f"the program is Python 2; name a command that runs that, or update it:\n{run.stderr}")
        is_shell_error = isinstance(self.command, str) and run.status.code in _COMMAND_NOT_RUN_EXIT_CODES
        if is_shell_error or re.search(_MISSING_DEPENDENCY_PATTERN, run.stderr):
            raise CannotRunError(f"the program could not be run:\n{run.stderr}")


def _encode_arguments(arguments: Sequence[Argument]) -> str:
    """Return a driver's input line: the argument count, then each one's depth, rows, columns and values."""
    numbers: list[object] = [len(arguments)]
    for argument in arguments:
        if isinstance(argument, int):
            numbers += [0, 1, 1, argument]
        elif rows := [row for row in argument if isinstance(row, list)]:
            numbers += [2, len(rows), len(rows[0]), *chain.from_iterable(rows)]
        else:
            numbers += [1, 1, len(argument), *argument]
    return " ".join(map(str, numbers))
