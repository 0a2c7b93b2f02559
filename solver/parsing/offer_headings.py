"""Keeps the lesson fields of a program's cases when an offer replaces the program."""

from itertools import pairwise
from typing import Any

from solver.core.offer import Offer
from solver.core.problem import Problem
from solver.parsing import lesson
from solver.parsing.case_reader import read_cases


def format_offer_text(problem: Problem[Any], program: str, offer: Offer, size: int | None) -> str:
    """Return `offer.format_text(size)`, with the heading that each case has in `program` above it."""
    text = offer.format_text(size)
    parse, lines = read_cases(problem, text).parse, lesson.split_lines(text)
    for (start, _), heading in zip(parse.token_spans, _find_headings(program, offer), strict=False):
        line_index = parse.reader.tokens.get_line_number(start) - 1
        lines[line_index] = lesson.format_heading(heading) + lines[line_index]
    return "".join(lines)


def _find_headings(program: str, offer: Offer) -> list[lesson.Heading]:
    """Return for each case the nearest heading since the previous case that has more than a title.

    If there is none, return the one directly above the case, since any comment on other code would pass for a title.
    """
    code_lines = [
        line_number
        for line_number, line in enumerate(lesson.split_lines(program), 1)
        if lesson.TRAILING_COMMENT.sub("", line).strip()
    ]
    headings_by_line = dict(zip(code_lines, lesson.find_headings_above(program, code_lines), strict=True))
    headings, no_heading = [], lesson.Heading()
    for previous_lines, case_lines in pairwise([range(1), *offer.line_ranges]):
        line_numbers = reversed(range(previous_lines.stop, case_lines.start + 1))
        candidates = [headings_by_line.get(line_number, no_heading) for line_number in line_numbers]
        lesson_headings = [heading for heading in candidates if heading._replace(title="") != no_heading]
        headings.append(next(iter(lesson_headings + candidates), no_heading))
    return headings
