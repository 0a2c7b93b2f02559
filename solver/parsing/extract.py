"""Extraction of possible cases: the labels, answers, prose and code around them are replaced with spaces.

Every step replaces characters one for one, so the kept text retains its offsets and line numbers.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import compress, count, islice, pairwise
from typing import Any

from solver.core import limits
from solver.core.literal import ExtractionResult, Literal
from solver.core.offer import Offer, ProgramError
from solver.core.problem import Problem
from solver.core.text import apply_edits, get_line_number, get_line_text, mask_text, replace_code_punctuation
from solver.core.text_formatting import quote_text
from solver.errors import InputError, LimitError
from solver.parsing.allow_list import classify_lines, drop_explanations
from solver.parsing.labels import ANSWER_KINDS, Section, SectionKind, split_sections
from solver.parsing.lists import TERMINATOR
from solver.parsing.markup import (
    blank_comments,
    blank_docstrings,
    blank_markup,
    blank_point_brackets,
    extract_comments,
    find_comments,
    unquote_strings,
)
from solver.parsing.prose import ProseFilter

_WORD = re.compile(r"[^-+.,;eE0-9\s\[\]{}]\w*+")
_COLUMN_GAP = re.compile(r"[ \t|]*+").fullmatch
_STARTS_WITH_NUMBER = re.compile(r"[-\s|:]*+\d").match
_HAS_WORD_CHARACTER = re.compile(r"\w").search


def extract_data(problem: Problem[Any], text: str) -> ExtractionResult:
    """Return the part of `text` to parse. For a program that holds a literal, the result has only an error."""
    if next(islice(_WORD.finditer(text), limits.MAX_TOKENS, None), None):
        raise LimitError(f"more words than the limit of {limits.MAX_TOKENS:,}")
    plain_text = blank_markup(text)
    code = blank_comments(plain_text)
    # A docstring is a comment beside a literal, but may itself hold a judge's input.
    code_without_docstrings = blank_docstrings(code)
    if code_without_docstrings != code and not all(
        literal.is_empty for literal in _find_literals(problem, code_without_docstrings)[2]
    ):
        code = code_without_docstrings
    extracted = _extract_from_code(problem, text, plain_text, code)
    # A solution's only case is often in a comment.
    if code != plain_text and not extracted.text.strip() and not extracted.error:
        return _extract_from_code(problem, text, plain_text, extract_comments(plain_text), in_comments=True)
    return extracted


def _find_literals(problem: Problem[Any], code: str) -> tuple[str, list[Section], list[Literal]]:
    """Return `code` without quotes and debugging output, its sections and its literals."""
    active_text = replace_code_punctuation(unquote_strings(code))
    sections = split_sections(active_text)
    active_text = _blank_regions(active_text, _find_debug_sections(sections))
    if not problem.load_literal_finder:
        return active_text, sections, []
    return active_text, sections, problem.load_literal_finder().find_literals(_blank_labels(active_text, sections))


def _extract_from_code(
    problem: Problem[Any], original: str, text: str, code: str, in_comments: bool = False
) -> ExtractionResult:
    """Extract from `code`, the part of `text` to search. `text` is `original` without its markup."""
    active_text, sections, literals = _find_literals(problem, code)
    literals = drop_explanations(literals, sections)
    remainder = _blank_regions(active_text, literals)
    if literals and problem.load_literal_finder:
        finder = problem.load_literal_finder()
        code_offset, prose = classify_lines(remainder, original, sections, literals, in_comments)
        try:
            if code_offset is None:
                literals = finder.validate_literals(
                    literals, prose if in_comments else prose + find_comments(text), active_text
                )
            elif offer := finder.build_offer(literals, active_text):
                raise _create_program_error(original, code_offset, offer)
            else:
                literals, remainder = [], active_text
        except InputError as error:
            return ExtractionResult("", literals, error=error.with_traceback(None))
    if not literals:
        _reject_side_by_side_table(active_text, sections)
        active_text = remainder = blank_point_brackets(active_text)
    spans = ProseFilter(problem, bool(literals)).find_data_spans(remainder, sections)
    numbers = apply_edits(mask_text(active_text), [(start, end, remainder[start:end]) for start, end in spans])
    kept_text = apply_edits(
        numbers, [(literal.start, literal.end, format_literal_tokens(literal, active_text)) for literal in literals]
    )
    return ExtractionResult(
        kept_text,
        literals,
        _find_skipped_lines(_blank_labels(text, sections), kept_text),
        _extract_program_output(active_text, sections),
    )


def _create_program_error(text: str, code_offset: int, offer: Offer) -> ProgramError:
    line_number = get_line_number(text, code_offset)
    source_line = quote_text(" ".join(get_line_text(text, line_number).split()))
    return ProgramError(f"{source_line} is not data, and code is never run", line_number, offer)


def _reject_side_by_side_table(text: str, sections: list[Section]) -> None:
    """Raise InputError if `text` is a table with "Input" and "Output" columns, which mixes answers into the case."""
    for left, right in pairwise(sections):
        is_pair = (left.kind, right.kind) == (SectionKind.INPUT, SectionKind.OUTPUT)
        if is_pair and _COLUMN_GAP(text, left.start, left.end) and _STARTS_WITH_NUMBER(text, right.start):
            message = "the input and the output stand side by side; paste the input alone"
            raise InputError(message, text.count("\n", 0, left.start) + 1)


def _blank_regions(text: str, regions: Iterable[Section | Literal]) -> str:
    return apply_edits(
        text, [(region.start, region.end, mask_text(text[region.start : region.end])) for region in regions]
    )


def _blank_labels(text: str, sections: list[Section]) -> str:
    """Return `text` with the labels of `sections` blanked.

    An output label becomes `TERMINATOR`, so that an unclosed list does not include the answers.
    """
    replacements = (
        TERMINATOR + mask_text(section.label[1:]) if section.kind in ANSWER_KINDS else mask_text(section.label)
        for section in sections
    )
    return apply_edits(
        text,
        [
            (section.start - len(replacement), section.start, replacement)
            for section, replacement in zip(sections, replacements, strict=True)
        ],
    )


def format_literal_tokens(literal: Literal, text: str) -> str:
    """Return the name and value of `literal` for an edition's parser, on the lines that they have in `text`."""
    return f" {literal.name} {mask_text(text[literal.start : literal.value_start])}{literal.parser_text}"


def _find_debug_sections(sections: list[Section]) -> Iterator[Section]:
    """Yield the sections with a program's debug output, which a result panel shows above the actual output."""
    for section, output, expected in zip(sections, sections[1:], sections[2:], strict=False):
        if section.label.lower().startswith(("stdout", "标准输出")) and (output.kind, expected.kind) == ANSWER_KINDS:
            yield section


def _extract_program_output(text: str, sections: list[Section]) -> str:
    """Return the actual outputs in a result panel: the output sections that an expected output follows."""
    outputs = [
        text[section.start : section.end].strip()
        for section, next_section in pairwise(sections)
        if (section.kind, next_section.kind) == ANSWER_KINDS
    ]
    return "".join(f"{output}\n" for output in outputs if output)


def _find_skipped_lines(text: str, kept_text: str) -> list[range]:
    """Return the ranges of lines of `text` that have a word character but are blank in `kept_text`."""
    line_ranges, extends_last_range = list[range](), False
    lines, kept_lines = text.split("\n"), kept_text.split("\n")
    for line_number in compress(count(1), map(str.strip, lines)):
        if kept_lines[line_number - 1].strip():
            extends_last_range = False
        elif _HAS_WORD_CHARACTER(lines[line_number - 1]):
            first_line = line_ranges.pop().start if extends_last_range else line_number
            line_ranges.append(range(first_line, line_number + 1))
            extends_last_range = True
    return line_ranges
