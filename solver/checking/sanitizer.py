"""Run a C or C++ program under AddressSanitizer, to explain a crash or to find an overrun that changes no answer."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import batched
from statistics import mode
from threading import Event
from time import monotonic
from typing import NamedTuple

from solver.checking.build_c import build_c
from solver.checking.build_dir import CannotRunError
from solver.checking.process import read_head
from solver.checking.program import Program, TestInput

_COMPILER_OPTIONS = ("-O0", "-g", "-fsanitize=address", "-fno-common")
_RUNTIME_OPTIONS = "detect_leaks=0:detect_stack_use_after_return=0"
_INVALID_ACCESS = r"[\w-]*(?:buffer-overflow|buffer-underflow|use-after)[\w-]*"
_CRASH_DESCRIPTIONS = {"stack-overflow": "a stack overflow", "SEGV": "an invalid address", "FPE": "a division error"}


class _SanitizerReport(NamedTuple):
    kind: str
    """AddressSanitizer's name for it, such as heap-buffer-overflow."""
    location: str
    """A phrase such as " on line 7", or empty if no stack frame is in the user's source."""


def describe_overrun[Case](program: Program[Case], cases: Sequence[Case], timeout_seconds: float) -> str:
    """Return a remark on the first invalid memory access of `program` on `cases`, or "" if none is found."""
    test_inputs = map(TestInput[Case], batched(cases, program.cases_per_run, strict=False))
    error = _find_memory_error(program, test_inputs, timeout_seconds)
    if not error or not re.fullmatch(_INVALID_ACCESS, error.kind):
        return ""
    return (
        f"It uses memory that is not its own{error.location}, such as past an array's end (AddressSanitizer: "
        f"{error.kind}). The answers are right here, but on the judge that may crash or change them."
    )


def describe_crash[Case](program: Program[Case], test_input: TestInput[Case], timeout_seconds: float) -> str:
    """Return the memory error of `program` on `test_input` as a noun phrase with its line, or "" if none is found."""
    error = _find_memory_error(program, [test_input], timeout_seconds)
    if error and re.fullmatch(_INVALID_ACCESS, error.kind):
        return f"an invalid memory access{error.location}: {error.kind}"
    if error and error.kind in _CRASH_DESCRIPTIONS:
        return _CRASH_DESCRIPTIONS[error.kind] + error.location
    return ""


def _find_memory_error[Case](
    program: Program[Case], test_inputs: Iterable[TestInput[Case]], timeout_seconds: float
) -> _SanitizerReport | None:
    """Return the first error on `test_inputs`.

    Return None also for another language, or a compiler with no sanitizer.
    """
    if program.source is None or program.source.language not in ("C", "C++"):
        return None
    log_path = program.build_dir.path / "sanitizer-log"
    build_dir = replace(
        program.build_dir, extra_environment={"ASAN_OPTIONS": f'{_RUNTIME_OPTIONS}:log_path="{log_path}"'}
    )
    try:
        command = build_c(program.source, program.call, build_dir, _COMPILER_OPTIONS)
        sanitized_program = replace(program, command=command, build_dir=build_dir)
        deadline = monotonic() + timeout_seconds
        for test_input in test_inputs:
            run = sanitized_program.run(test_input, timeout_seconds, Event())
            if run.failure or run.status.code or monotonic() > deadline:
                break
    except CannotRunError:
        return None
    log = "".join(map(read_head, log_path.parent.glob(f"{log_path.name}.*")))
    return _parse_log(log, program.source.safe_stem)


def _parse_log(log: str, source_stem: str) -> _SanitizerReport | None:
    if not (header := re.search(r"ERROR: AddressSanitizer: ([\w-]+)", log)):
        return None
    line_numbers = re.findall(rf"source[/\\]{re.escape(source_stem)}\.c(?:pp)?:(\d+)", log)
    if not line_numbers:
        return _SanitizerReport(header[1], "")
    # The top frame of a stack overflow is arbitrary; the most frequent one is the recursive call.
    line_number = mode(line_numbers) if header[1] == "stack-overflow" else line_numbers[0]
    return _SanitizerReport(header[1], f" on line {line_number}")
