"""Build the user's file or command into a Program, and detect the judge that it was written for."""

import os
import re
import shutil
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from textwrap import indent
from threading import Event
from typing import Any, NamedTuple

from solver.checking.build import build_source
from solver.checking.build_dir import BuildDir, CannotRunError
from solver.checking.program import Program, Run, TestInput, Verdict
from solver.checking.source import LANGUAGES, Source
from solver.checking.terminal import format_block
from solver.core.edition import Edition, FunctionCall
from solver.core.problem import Problem
from solver.diagnosis.edge_case_selection import get_small_cases

_PROBE_TIMEOUT_SECONDS = 3
_MAX_SAMPLE_LINES = 12
_NO_ANSWERS, _CANNOT_RUN = -1.0, -2.0
"""Scores below 0, the score of a program whose answers are all wrong."""
_PYTHON_2_REMARK = (
    "It looks like Python 2 and does worse as Python 3, so it was run by Python 2's rules, where / rounds down "
    "and map gives a list. If you submit it as Python 3, it will fail."
)


class _Probe(NamedTuple):
    """A program's run on its judge's samples."""

    program: Program[Any]
    run: Run[Any]

    @property
    def has_one_answer_per_case(self) -> bool:
        """Whether the program printed one answer for each case, and nothing else."""
        lines = [line for line in self.run.stdout.splitlines() if line.strip()]
        return len(self.run.actual) == len(self.run.expected) == len(lines)

    @property
    def score(self) -> float:
        """The fraction of correct answers, or _NO_ANSWERS unless there is one answer for each case."""
        return 1 - len(self.run.wrong_indices) / len(self.run.expected) if self.has_one_answer_per_case else _NO_ANSWERS

    @property
    def similarity_key(self) -> tuple[float, bool, bool, float, int]:
        """A sort key that is highest for the run whose output is closest to the expected one."""
        pairs = zip(self.run.actual, self.run.expected, strict=False)
        total_error = sum(abs((actual.value or 0) - expected) for actual, expected in pairs)
        case_count, has_output = len(self.run.expected), bool(self.run.stdout.strip())
        return self.score, not self.run.status.code, has_output, -total_error / case_count, case_count


def prepare_program[Case](
    problem: Problem[Case], file_or_command: str, format_key: str | None, build_dir: BuildDir
) -> Program[Case]:
    """Build `file_or_command` for its judge. A judge's name as `format_key` selects all of its formats."""
    judges = _get_judges(problem, format_key)
    source = _read_source(file_or_command)
    if source is None:
        return _detect_judge(
            Program(problem, judges[0], None, _parse_command(file_or_command), build_dir, Path.cwd()), format_key
        )

    @cache
    def build_program(judge: Edition[Any], call: FunctionCall[Any] | None) -> Program[Case]:
        program = Program(problem, judge, call, build_source(source, call, build_dir), build_dir, source=source)
        may_be_python_2 = call and judge.execution.has_python_2 and source.may_be_python_2
        return _select_python_version(program) if may_be_python_2 else program

    calling_judge = _find_calling_judge(source, judges)
    if calling_judge is None and (snake_case := _find_snake_case_call(source, judges)):
        return _require_sample_answer(build_program(*snake_case), format_key)
    if calling_judge is None:
        _reject_unknown_function(problem, source, judges)
        standalone_program = _detect_judge(build_program(judges[0], None), format_key)
        if (
            not standalone_program.edition.execution.reads_input
            and not _run_probe(standalone_program).has_one_answer_per_case
        ):
            raise _create_missing_function_error(source, judges)
        return standalone_program
    if not source.reads_input:
        return build_program(calling_judge, calling_judge.execution.call)
    if calling_judge.execution.reads_input:
        standalone_program = _detect_judge(
            build_program(calling_judge, None), format_key, default_key=calling_judge.key
        )
        # The main from the judge's template may have been edited so that it prints nothing.
        run = _run_probe(standalone_program).run
        if run.stdout.strip() or run.status.code:
            return standalone_program
        return build_program(calling_judge, calling_judge.execution.call)
    stdin_judges = [judge for judge in judges if judge.execution.reads_input]
    if _is_standalone_program(source, partial(build_program, calling_judge), calling_judge, stdin_judges):
        return _detect_judge(build_program(calling_judge, None), format_key)
    return build_program(calling_judge, calling_judge.execution.call)


def _is_standalone_program(
    source: Source,
    build_program: Callable[[FunctionCall[Any] | None], Program[Any]],
    calling_judge: Edition[Any],
    stdin_judges: Sequence[Edition[Any]],
) -> bool:
    """Return whether `source`, which has both a main and the judge's function, scores higher through its main."""
    function_score = program_score = _CANNOT_RUN
    with suppress(CannotRunError):
        function_score = _run_probe(build_program(calling_judge.execution.call)).score
    if function_score == 1 or not stdin_judges:
        return False
    with suppress(CannotRunError):
        program_score = max(probe.score for probe in _run_probes(build_program(None), stdin_judges))
    if max(function_score, program_score) <= _NO_ANSWERS:
        return not source.has_identifier("Solution")
    return program_score > function_score


def _select_python_version[Case](program: Program[Case]) -> Program[Case]:
    """Return `program` under Python 2's rules if it fails fewer cases that way, and otherwise unchanged."""
    as_python_2 = replace(program, command=[*program.command, "python2"], remarks=(_PYTHON_2_REMARK,))
    return min(program, as_python_2, key=_count_failures)


def _count_failures(program: Program[Any]) -> tuple[int, bool]:
    """Return the number of cases that `program` gets wrong or loses to a crash, and whether it exceeds a limit."""
    # The samples alone may not depend on how / rounds.
    cases = (*program.edition.execution.samples, *get_small_cases(program.problem, program.edition, 0))
    try:
        run = program.run(TestInput(cases), _PROBE_TIMEOUT_SECONDS, Event())
    except CannotRunError:
        return len(cases), False
    lost_count = len(cases) - len(run.actual) if run.failure is Verdict.RUNTIME_ERROR else 0
    return len(run.wrong_indices) + lost_count, run.failure is Verdict.LIMIT_EXCEEDED


def _get_judges(problem: Problem[Any], format_key: str | None) -> list[Edition[Any]]:
    judges = [
        edition for edition in problem.editions if edition.has_judge and format_key in (None, edition.key, edition.name)
    ]
    if not judges:
        raise CannotRunError(f"no judge runs programs on the notation {format_key}")
    return judges


def _read_source(file_or_command: str) -> Source | None:
    path = Path(file_or_command)
    if path.suffix.lower() not in LANGUAGES or (
        len(file_or_command.split()) > 1 and not os.path.isfile(file_or_command)
    ):
        return None
    try:
        return Source.read(path)
    except OSError as error:
        raise CannotRunError(f"cannot read {file_or_command}: {error.strerror}") from None


def _parse_command(file_or_command: str) -> Sequence[str] | str:
    if not file_or_command.strip():
        raise CannotRunError("--check needs a source file or a command")
    if not os.path.isfile(file_or_command):
        return file_or_command
    if not shutil.which(os.path.abspath(file_or_command)):
        raise CannotRunError(
            f"{file_or_command} is no program, nor a .py, .c, .cpp, .java or .js file; name a command to run it"
        )
    return [os.path.abspath(file_or_command)]


def _find_calling_judge(source: Source, judges: Sequence[Edition[Any]]) -> Edition[Any] | None:
    return next(
        (judge for judge in judges if judge.execution.call and source.has_identifier(judge.execution.call.name)), None
    )


def _find_snake_case_call(
    source: Source, judges: Sequence[Edition[Any]]
) -> tuple[Edition[Any], FunctionCall[Any]] | None:
    """Return the judge whose function `source` names in snake_case, and the call under that name."""
    if source.reads_input and any(judge.execution.reads_input for judge in judges):
        return None  # In a whole program, such a name is a helper's.
    for judge in judges:
        if judge.execution.call and source.has_function(
            name := re.sub("(?=[A-Z])", "_", judge.execution.call.name).lower()
        ):
            return judge, judge.execution.call._replace(name=name)
    return None


def _require_sample_answer[Case](program: Program[Case], format_key: str | None) -> Program[Case]:
    """Return `program` if `format_key` or a correct sample answer confirms its judge.

    Otherwise raise CannotRunError.
    """
    if format_key or (probe := _run_probe(program)).score > 0:
        return program
    raise CannotRunError("\n".join(_describe_failed_detection(program, [probe])))


def _reject_unknown_function(problem: Problem[Any], source: Source, judges: Sequence[Edition[Any]]) -> None:
    """Raise CannotRunError if `source` has only functions that none of `judges` calls, and so would print nothing."""
    if source.reads_input:
        return
    all_judges = _get_judges(problem, None)
    snake_case = _find_snake_case_call(source, all_judges)
    if other_judge := _find_calling_judge(source, all_judges) or (snake_case and snake_case[0]):
        raise CannotRunError(f"{source.name} has the function of another judge; use --format {other_judge.key}")
    if any(judge.execution.call for judge in judges) and source.has_functions:
        raise _create_missing_function_error(source, judges)


def _create_missing_function_error(source: Source, judges: Sequence[Edition[Any]]) -> CannotRunError:
    names = " or ".join(judge.execution.call.name for judge in judges if judge.execution.call)
    message = f"{source.name} does not read the judge's input, and has no function named {names}"
    return CannotRunError(f"{message}\n{source.file_warning}".strip())


def _detect_judge[Case](
    program: Program[Case], format_key: str | None, default_key: str | None = None
) -> Program[Case]:
    """Return `program` with the judge on whose samples it scores highest, or `default_key` if that is ambiguous."""
    problem = program.problem
    # Coding Ninjas shares LeetCode's rules but not its limits, so only --format or its function selects it.
    judges = [
        judge
        for judge in _get_judges(problem, format_key)
        if judge.execution.reads_input or (format_key and judge.key.startswith(format_key))
    ]
    if len(judges) == 1:
        return replace(program, edition=judges[0])
    probes = _run_probes(program, sorted(judges, key=lambda judge: judge.key != default_key))
    best_probe = max(probes, key=lambda probe: probe.score)
    is_unambiguous = (
        best_probe.score > 0
        and len({probe.program.edition.name for probe in probes if probe.score == best_probe.score}) == 1
    )
    # Where all judges have the same constraints, a program that fails every sample may be checked under any.
    if format_key or is_unambiguous or len({judge.rules.constraints for judge in judges}) == 1:
        return best_probe.program
    if default_key:
        return _detect_judge(program, default_key)
    raise CannotRunError("\n".join(_describe_failed_detection(program, probes)))


def _describe_failed_detection(program: Program[Any], probes: Sequence[_Probe]) -> Iterator[str]:
    """Yield the lines of an error message: the failures in `probes`, then the request for --format."""
    if program.source and program.source.file_warning:
        yield program.source.file_warning
    crashes = [probe for probe in probes if probe.run.failure is Verdict.RUNTIME_ERROR]
    if crashes and not any(probe.has_one_answer_per_case for probe in probes):
        titles_by_message: dict[str, list[str]] = {}
        for crashed_program, run in crashes:
            message = run.stderr or run.status.signal_name or f"exit code {run.status.code}"
            titles_by_message.setdefault(message, []).append(crashed_program.edition.title)
        yield "The program answers no judge's sample."
        for message, titles in titles_by_message.items():
            yield f"On the sample of {'; '.join(titles)}, it crashes:\n{indent(message, '    ')}"
    closest = max(probes, key=lambda probe: probe.similarity_key)
    if closest.run.stdout.strip() or closest.run.failure is not Verdict.RUNTIME_ERROR:
        yield from _describe_sample_run(closest)
    judge_names = ", ".join(program.problem.judge_names)
    yield f"To go on, say which judge the program is for, with --format and one of {judge_names}"


def _describe_sample_run(probe: _Probe) -> Iterator[str]:
    """Yield the input of `probe`, the expected output, and the program's output."""
    program, run = probe
    expected_lines = program.edition.notation.format_output_lines(
        map(program.problem.answer_template.format, run.expected)
    )
    yield f"The samples do not show the judge. The program comes closest on that of {program.edition.title}:"
    yield format_block(program.format_input(run.test_input), _MAX_SAMPLE_LINES)
    yield "The right output is:"
    yield format_block("\n".join(expected_lines))
    if run.stdout.strip():
        yield f"Your program prints:\n{format_block(run.stdout, _MAX_SAMPLE_LINES)}"
    else:
        yield "Your program prints nothing."
    if run.status.exceeded:
        yield f"It {run.termination_text}."


def _run_probes(program: Program[Any], judges: Sequence[Edition[Any]]) -> list[_Probe]:
    """Probe all `judges` in parallel. If the first scores 1, cancel the rest, which may hang on their format."""
    cancel_event = Event()
    with ThreadPoolExecutor(len(judges)) as pool:
        try:
            probes = pool.map(lambda judge: _run_probe(replace(program, edition=judge), cancel_event), judges)
            first_probe = next(probes)
            return [first_probe] if first_probe.score == 1 else [first_probe, *probes]
        finally:
            cancel_event.set()


def _run_probe(program: Program[Any], cancel_event: Event | None = None) -> _Probe:
    samples = TestInput(tuple(program.edition.execution.samples[: program.cases_per_run]))
    return _Probe(program, program.run(samples, _PROBE_TIMEOUT_SECONDS, cancel_event or Event()))
