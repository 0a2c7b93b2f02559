"""Parsing of a text's cases, and replacement of an edited case in that text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from solver.core import limits
from solver.core.edition import Edition
from solver.core.literal import ExtractionResult, Literal
from solver.core.problem import Problem
from solver.core.text import PARAGRAPH, get_line_number, is_numeric_text, normalize_characters, replace_code_punctuation
from solver.core.text_formatting import format_list
from solver.core.token_reader import TokenReader
from solver.core.tokens import TokenList, build_tokenizations
from solver.errors import CaseError, InputError, LimitError
from solver.parsing import lesson
from solver.parsing.format_detection import select_best_parse
from solver.parsing.parse import ParseResult
lazy from solver.parsing.extract import extract_data
lazy from solver.parsing.rewrite import rewrite_literals, rewrite_numbers

_MAXIMUM_HINT_LENGTH = 100_000
"""A longer text is not parsed a second time only to improve its error message."""


@dataclass(eq=False)
class Reading[Case]:
    """The cases of a text, parsed with one edition. If `error` is set, `cases` holds the cases before it."""

    edition: Edition[Case]
    cases: list[Case]
    error: InputError | None
    is_recognized: bool
    """Whether there is evidence for the edition. If false, no message should name the edition."""
    skipped_lines: list[range]
    """The line numbers of the outputs, prose and code that were not parsed."""
    program_output: str
    """The output of the user's program, if the text is a judge's result panel."""
    assumptions: list[str]
    """One sentence for each assumed value that the text does not specify, such as the rules or the board's size."""
    comments: list[list[lesson.Comment]]
    """For each case, the comments directly above it."""
    problem: Problem[Case]
    format_name: str | None
    parse: ParseResult[Case]
    literals: Sequence[Literal]

    @property
    def headings(self) -> list[lesson.Heading]:
        """The heading of each case."""
        return list(map(lesson.build_heading, self.comments))

    def set_heading_field(self, text: str, index: int, field: str, value: str) -> str:
        """Return the parsed `text` with `field` (one of `lesson.FIELD_NAMES`) of case `index` set to `value`.

        An empty `value` removes the field. Raise InputError if no comment can be inserted above that case.
        """
        value = lesson.normalize_value(field, value)
        line = self.parse.reader.tokens.get_line_number(self.parse.token_spans[index][0])
        edited_text = lesson.set_field(text, self.comments[index], line, field, value)
        reading = read_cases(self.problem, edited_text, self.format_name)
        if reading.cases == self.cases and getattr(reading.headings[index], field) == value:
            return edited_text
        if reading.error and reading.literals and not reading.cases:
            raise InputError(reading.error.message)
        raise InputError("a comment cannot stand above this case; begin the case on a line of its own")

    def replace_case(self, text: str, index: int, case: Case) -> str:
        """Return the parsed `text` with case `index` replaced by `case`.

        Raise CaseError if the notation cannot represent `case`.
        """
        write_case = self.edition.notation.write_edit or self.edition.notation.write
        if self.edition.notation.names:
            edited_text = self._replace_literals(text, index, write_case(case))
        else:
            tokens = self.parse.reader.tokens
            start, end = tokens.get_span(*self.parse.token_spans[index])
            edited_text = rewrite_numbers(text, tokens.text, (start, end), self.edition.notation.write(case))
            if not re.search(r"[#/(\[]", text[start:end]):
                return edited_text
        # A case may differ from its parsed form in what no notation shows, such as a common denominator.
        expected = read_cases(
            self.problem, self.edition.notation.join_cases([write_case(case)]), self.format_name or self.edition.key
        ).cases
        if read_cases(self.problem, edited_text, self.format_name).cases[index : index + 1] != expected:
            raise CaseError("in this text, the edited case would not be found again; paste it on its own")
        return edited_text

    def _replace_literals(self, text: str, index: int, case_text: str) -> str:
        # Each literal is one name followed by numbers, so the names before a token count the literals before it.
        tokens = self.parse.reader.tokens.values
        first, last = (sum(map(str.isalpha, tokens[:token_index])) for token_index in self.parse.token_spans[index])
        return rewrite_literals(
            text, self.literals[first:last], case_text, _extract_data(self.problem, case_text).literals
        )


def read_cases[Case](problem: Problem[Case], text: str, format_name: str | None = None) -> Reading[Case]:
    """Parse the cases in `text`, in the format `format_name` or else a detected one.

    Raise InputError if `text` is empty, ambiguous or exceeds a limit.
    """
    editions = [edition for edition in problem.editions if format_name in (None, edition.name, edition.key)]
    if not editions:
        raise InputError(f"unknown format; the formats are {format_list(problem.judge_names)}")
    extracted = _extract_data(problem, text)
    if extracted.literals and format_name:
        editions = _apply_chosen_rules(problem, editions)
    token_lists = build_tokenizations(extracted.text, problem.allows_decimals)
    if token_lists[0].values:
        best_parse = select_best_parse(problem, editions, token_lists, extracted.literals)
    else:
        best_parse = _create_empty_parse(editions[0], token_lists[0], extracted)
    if isinstance(best_parse.error, LimitError):
        raise best_parse.error
    if best_parse.error:
        line = _find_notation_change(best_parse, extracted.literals) or _find_judge_change(
            problem, editions, token_lists[-1]
        )
        if line:
            best_parse.error = InputError("the format changes here; give each format a text of its own", line)
    problem.check_total_size(best_parse.cases)
    comments = lesson.find_case_comments(text, best_parse)
    return Reading(
        best_parse.edition,
        best_parse.cases,
        best_parse.error,
        is_recognized=bool(format_name) or best_parse.has_evidence,
        skipped_lines=lesson.exclude_comment_lines(extracted.skipped_line_ranges, comments),
        comments=comments,
        program_output=extracted.program_output,
        assumptions=list(best_parse.reader.assumptions) if best_parse.cases else [],
        problem=problem,
        format_name=format_name,
        parse=best_parse,
        literals=extracted.literals,
    )


def _apply_chosen_rules[Case](problem: Problem[Case], editions: list[Edition[Case]]) -> list[Edition[Case]]:
    """Return the chosen format's `editions`, and the notations that fix no rules, played by that format's rules."""
    adapted_editions = [
        edition.rules.with_rules_of(editions[0]) for edition in problem.editions if edition.rules.with_rules_of
    ]
    return [edition for edition in editions if not edition.rules.with_rules_of] + adapted_editions


def _find_notation_change[Case](parse: ParseResult[Case], literals: Sequence[Literal]) -> int | None:
    """Return the line at which the failed `parse` meets a case in another notation, if it does."""
    tokens, names = parse.reader.tokens, parse.edition.notation.names
    index = parse.token_spans[-1][1] if parse.cases else 0
    token = "".join(tokens.values[index : index + 1])
    is_foreign = token in {literal.name for literal in literals} - set(names) or (names and token.isdigit())
    return tokens.get_line_number(index) if index and is_foreign and tokens.is_line_start(index) else None


def _find_judge_change[Case](problem: Problem[Case], editions: list[Edition[Case]], tokens: TokenList) -> int | None:
    """Return the line of the first paragraph that is another judge's valid input, if all before it are valid."""
    format_names = set[str]()
    for paragraph in PARAGRAPH.finditer(tokens.text if len(tokens.text) < _MAXIMUM_HINT_LENGTH else ""):
        try:
            parse = select_best_parse(problem, editions, [TokenList(paragraph[0])], [])
        except InputError:
            return None
        if parse.error:
            return None
        format_names.add(parse.edition.name)
        if len(format_names) > 1:
            return get_line_number(tokens.text, paragraph.start())
    return None


def _extract_data[Case](problem: Problem[Case], text: str) -> ExtractionResult:
    """Return the part of `text` to parse. Raise LimitError if `text` is too large."""
    limits.check_text_size(len(text.encode(errors="replace")))
    if is_numeric_text(text := normalize_characters(text)):
        return ExtractionResult(replace_code_punctuation(text))

    return extract_data(problem, lesson.convert_titles_to_comments(text))


def _create_empty_parse[Case](
    edition: Edition[Case], tokens: TokenList, extracted: ExtractionResult
) -> ParseResult[Case]:
    """Return a failed parse for a text without tokens. Raise InputError if the text is empty."""
    if extracted.error:
        return ParseResult(edition, TokenReader(tokens, by_line=False), error=extracted.error)
    if not extracted.skipped_line_ranges:
        raise InputError("the input is empty")
    error = InputError("found no case in this text; expected a judge's input", extracted.skipped_line_ranges[0].start)
    return ParseResult(edition, TokenReader(tokens, by_line=False), error=error)
