"""Looks up the problems by name, and detects which problem a text is an input for."""

from collections.abc import Callable
from dataclasses import replace
from math import inf
from typing import Any, NamedTuple

from solver.core.offer import ProgramError
from solver.core.problem import Problem
from solver.errors import InputError
from solver.parsing.case_reader import Reading, read_cases
from solver.parsing.format_detection import AmbiguousError
from solver.parsing.parse import ParseResult
lazy from solver.diagnosis.output import CHECK_INSTRUCTIONS, is_source_code
lazy from solver.snakes.problem import PROBLEM as SNAKES
lazy from solver.treasure.problem import PROBLEM as TREASURE

_PROBLEM_LOADERS: dict[str, Callable[[], Problem[Any]]] = {"snakes": lambda: SNAKES, "treasure": lambda: TREASURE}
"""A problem is imported on first use, so that a command pays only for its own."""
PROBLEM_NAMES = tuple(_PROBLEM_LOADERS)
_MAX_CROSS_CHECK_LENGTH = 3_000_000
"""Parsing a longer text as the other problem too would double the peak memory, only to give a hint."""


class WrongProblemError(InputError):
    """The text is a valid input for the problem named `other_problem`."""

    def __init__(self, error: InputError, other_problem: Problem[Any]) -> None:
        hint = f"This looks like a {other_problem.title} case: use “{other_problem.name}” for it"
        super().__init__(f"{error.message}. {hint}", error.line)
        self.other_problem = other_problem.name


class SourceCodeError(InputError):
    """The text is a program that holds no case, or only one with an error."""


def problem_named(name: str) -> Problem[Any]:
    return _PROBLEM_LOADERS[name]()


def load_problems() -> list[Problem[Any]]:
    return list(map(problem_named, PROBLEM_NAMES))


def detect_problem(text: str) -> Problem[Any] | None:
    """Return the problem whose input `text` most resembles, valid or not, or None if it resembles neither."""
    evidence = {problem: _compute_evidence(problem, text) for problem in load_problems()}
    best_problem = max(evidence, key=evidence.__getitem__)
    return best_problem if evidence[best_problem] else None


def read[Case](problem: Problem[Case], text: str, format_name: str | None = None) -> Reading[Case]:
    """Parse `text` and return its cases up to the first invalid one, whose error is in the result.

    Raise InputError if `text` is empty, exceeds a limit, is ambiguous or is an input for another problem.
    """
    reading = read_cases(problem, text, format_name)
    if isinstance(reading.error, ProgramError):
        return reading
    if reading.error and not reading.cases and (source_code_error := build_source_code_error(text, reading)):
        return replace(reading, error=source_code_error)
    parse, error = reading.parse, reading.error
    # Bare numbers can parse as either problem by chance, and then the line breaks decide.
    if not (error or format_name or parse.uses_line_breaks) and len(parse.reader.tokens.line_widths) > 1:
        error = InputError(f"the lines are not laid out as {parse.edition.title}'s are")
    if error and len(text) <= _MAX_CROSS_CHECK_LENGTH:
        for other_problem in (candidate for candidate in load_problems() if candidate is not problem):
            evidence = _compute_evidence(other_problem, text)
            is_valid_input = evidence and (evidence.is_valid if parse.error else evidence.is_valid_by_lines)
            if is_valid_input and evidence > _get_parse_evidence(parse):
                raise WrongProblemError(error, other_problem)
    return reading


def build_source_code_error(text: str, reading: Reading[Any] | None = None) -> SourceCodeError | None:
    """Return the error for a `text` that is source code, or None if it is not.

    If `reading` has an error in what may be a case inside the program, the message includes it.
    """
    if not is_source_code(text):
        return None
    if reading and reading.error and (reading.is_recognized or reading.literals):
        return SourceCodeError(
            f"{reading.error.message}. This looks like a program. {CHECK_INSTRUCTIONS}", reading.error.line
        )
    return SourceCodeError(f"this is a program, not a test case. {CHECK_INSTRUCTIONS}")


class _Evidence(NamedTuple):
    """How well a text matches a problem. Fields are in order of priority, so the greater tuple is the better match."""

    is_valid_by_lines: bool = False
    negated_typo_cost: float = -inf
    """Greater than the default only if the text has exactly one typo."""
    shows_layout: bool = False
    is_valid: bool = False
    consumed_token_count: int = 0


def _compute_evidence(problem: Problem[Any], text: str) -> _Evidence | tuple[()]:
    """Return how well `text` matches `problem`, or an empty tuple if it does not match at all."""
    try:
        reading = read_cases(problem, text)
    except AmbiguousError:
        return _Evidence(is_valid=True)
    except InputError as error:
        # An error with a line number shows that the text was parsed up to that line.
        return _Evidence() if error.line else ()
    if reading.literals and not reading.parse.reader.tokens.values:
        return _Evidence(is_valid_by_lines=True, is_valid=True)
    return _get_parse_evidence(reading.parse) if reading.parse.has_evidence else ()


def _get_parse_evidence(parse: ParseResult[Any]) -> _Evidence:
    return _Evidence(
        is_valid_by_lines=parse.uses_line_breaks and not parse.error,
        negated_typo_cost=-inf if parse.typo_cost is None else -parse.typo_cost,
        shows_layout=parse.matches_layout or parse.has_case_in_layout,
        is_valid=not parse.error,
        consumed_token_count=parse.reader.index,
    )
