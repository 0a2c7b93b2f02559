"""The form of a text that links and exported files hold: its cases and the lesson's fields, without private notes."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from solver.core.offer import ProgramError
from solver.core.problem import Problem
from solver.core.stored_text import StoredText
from solver.core.text import is_numeric_text
from solver.errors import CaseError, InputError
from solver.parsing import lesson
from solver.parsing.case_reader import Reading, read_cases

_PROSE = re.compile(r"[^\W\d]\w*|/\*")


def get_public_text(problem: Problem[Any], text: str, format_name: str | None) -> StoredText:
    """Return a text and a format that parse to the same cases and headings as `text` in `format_name`, and no more.

    A `text` that holds nothing else is returned unchanged, and so is a program. One with an error loses only the notes
    above its titles, since its cases cannot be distinguished from the remaining text.
    """
    if is_numeric_text(text):
        return StoredText(text, format_name)
    with suppress(InputError, CaseError):
        reading = read_cases(problem, text, format_name)
        if isinstance(reading.error, ProgramError):
            return StoredText(text, format_name)
        for candidate in () if reading.error else _generate_candidates(text, reading):
            for candidate_format in (format_name, reading.edition.key):
                if _is_equivalent(candidate, candidate_format, reading):
                    return StoredText(candidate, candidate_format)
    return StoredText(lesson.remove_notes(text), format_name)


def _generate_candidates(text: str, reading: Reading[Any]) -> Iterator[str]:
    """Yield the user's own lines unless one mixes data with prose, then the cases as their edition writes them."""
    if (filtered_text := _filter_lines(text, reading)) is not None:
        yield filtered_text
    write_case = reading.edition.notation.write_edit or reading.edition.notation.write
    headings = map(lesson.format_heading, reading.headings)
    yield reading.edition.notation.join_cases(
        [heading + write_case(case) for heading, case in zip(headings, reading.cases, strict=True)]
    )


def _filter_lines(text: str, reading: Reading[Any]) -> str | None:
    """Return the lines of `text` that hold fields, data or punctuation, or None if a data line also holds prose."""
    tokens = reading.parse.reader.tokens
    data_lines = set(map(tokens.get_line_number, range(len(tokens.values))))
    field_lines = {comment.line for comments in reading.comments for comment in lesson.get_field_comments(comments)}
    variables = {literal.variable for literal in reading.literals}
    kept_lines = []
    for line_number, line in enumerate(lesson.split_lines(text), 1):
        code = lesson.TRAILING_COMMENT.sub("", line)
        if line_number in field_lines or not line.strip():
            kept_lines.append(line)
        elif code.strip() and (line_number in data_lines or not re.search(r"\w", code)):
            if not variables.issuperset(_PROSE.findall(code)):
                return None
            kept_lines.append(code)
    return "".join(kept_lines)


def _is_equivalent(text: str, format_name: str | None, expected: Reading[Any]) -> bool:
    try:
        actual = read_cases(expected.problem, text, format_name)
    except InputError:
        return False
    return not actual.error and _get_content(actual) == _get_content(expected)


def _get_content(reading: Reading[Any]) -> object:
    return reading.edition.key, reading.cases, list(map(lesson.format_heading, reading.headings))
