"""Parse a program's output, pasted or captured from a run, and pair it with the expected answers."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cache, cached_property
from typing import NamedTuple

from solver.core.text import normalize_text
from solver.core.text_formatting import format_count, quote_text
from solver.diagnosis.classification import Answer

CRASH_PATTERN = re.compile(
    r"Traceback|Exception|Segmentation fault|core dumped|panicked|terminate called|\wError\b|^(?:Aborted|Killed)\b",
    re.MULTILINE,
)
CRASH_PLACEHOLDER = "crashed"
"""The text that the documented shell loop, which runs one case at a time, prints for a missing answer."""
CHECK_INSTRUCTIONS = "To test it, give its file to --check; “Check my program” on the page has the command"

_NUMBER_PATTERN = re.compile(r"-?\d{1,100}(?:\.\d{1,100})?(?:[eE][+-]?\d{1,2})?")
_SOURCE_CODE_PATTERN = re.compile(
    r"^[ \t]*(?:#include\b|(?:def|function) \w+\(|(?:public )?class \w+.{0,40}[:{]|import \w|from \w+ import"
    r"|using namespace|(?:int|void) \w+\(|(?:var|let|const) \w+ =|(?:for|while) ?\(|print\()",
    re.MULTILINE,
)


class ActualAnswer(NamedTuple):
    """One answer as printed. `value` is None if the line contains no integer."""

    text: str
    value: int | None


@dataclass
class Comparison:
    """A program's answers, paired with the expected answers by case index."""

    expected: list[int]
    actual: list[ActualAnswer] = field(default_factory=list)
    """The answers to the leading cases, as far as output lines can be aligned with cases."""
    findings: list[str] = field(default_factory=list)
    """Messages about crashes and about errors in the output's format or length."""
    unspecified_reasons: dict[int, str] = field(default_factory=dict)
    """By index, why the statement leaves a case unspecified. Such cases do not affect the verdict."""

    @property
    def answered_indices(self) -> list[int]:
        """The indices of the specified cases, except those on which the program crashed or which it never reached."""
        return [
            index
            for index, actual in enumerate(self.actual)
            if actual.text != CRASH_PLACEHOLDER and index not in self.unspecified_reasons
        ]

    @cached_property
    def wrong_indices(self) -> list[int]:
        return [index for index in self.answered_indices if self.actual[index].value != self.expected[index]]

    @property
    def unspecified_mismatch_indices(self) -> list[int]:
        """The indices of the unspecified cases whose actual answer differs from the expected one."""
        return [
            index
            for index in self.unspecified_reasons
            if index < len(self.actual) and self.actual[index].value != self.expected[index]
        ]

    @property
    def is_accepted(self) -> bool:
        return not self.wrong_indices and not self.findings

    def get_answers[Case](self, cases: Sequence[Case], indices: Iterable[int]) -> list[Answer[Case]]:
        return [Answer(index, cases[index], self.expected[index], self.actual[index].value) for index in indices]


def is_source_code(text: str) -> bool:
    return _SOURCE_CODE_PATTERN.search(text) is not None


def parse_output(
    comparison: Comparison, text: str, answer_template: str, expects_blank_lines: bool, is_truncated: bool
) -> None:
    """Set the actual answers and findings of `comparison` from `text`, one `answer_template` line per case.

    If `is_truncated`, missing answers are not a finding.
    """
    lines, expected_count = [line.strip() for line in text.strip().splitlines()], len(comparison.expected)
    # The cache is for infinite loops, which print the same few lines millions of times.
    comparison.actual = actual_answers = list(
        map(cache(lambda line: ActualAnswer(line, _parse_answer(line))), filter(None, lines))
    )
    answer_pattern = re.compile(re.escape(answer_template).replace(r"\{\}", r"-?(?:0|[1-9][0-9]*)"))
    if (
        len(actual_answers) == 1 < expected_count
        and len(numbers := _NUMBER_PATTERN.findall(actual_answers[0].text)) == expected_count
    ):
        comparison.actual = [ActualAnswer(number, _parse_answer(number)) for number in numbers]
        comparison.findings.append("Wrong output format: all the answers are on one line; each needs its own.")
        return
    _drop_non_answer_lines(comparison, answer_pattern)
    _check_answer_format(comparison, answer_pattern, answer_template)
    if expects_blank_lines and not comparison.findings and lines[1::2] != [""] * (len(actual_answers) - 1):
        comparison.findings.append("Wrong output format: this judge wants one blank line between answers.")
    missing_indices = range(len(comparison.actual), expected_count)
    if len(comparison.actual) > expected_count or not (
        is_truncated or all(index in comparison.unspecified_reasons for index in missing_indices)
    ):
        _report_line_count_mismatch(comparison)


def _parse_answer(line: str) -> int | None:
    """Return the last number in `line` if it is an integer, otherwise None. 'Case 2: 7' gives 7."""
    numbers = _NUMBER_PATTERN.findall(line if line.isascii() else normalize_text(line))
    value = Decimal(numbers[-1]) if numbers else None
    return int(value) if value is not None and value == int(value) else None


def _drop_non_answer_lines(comparison: Comparison, answer_pattern: re.Pattern[str]) -> None:
    """Remove the non-answer lines from `comparison` and add a finding, if that leaves one line for each case."""
    actual_answers = comparison.actual
    well_formed_answers = [actual for actual in actual_answers if answer_pattern.fullmatch(actual.text)]
    numeric_answers = [actual for actual in actual_answers if actual.value is not None]
    for kept_answers in (well_formed_answers, numeric_answers):
        if len(actual_answers) > len(kept_answers) == len(comparison.expected):
            non_answer = next(actual for actual in actual_answers if not answer_pattern.fullmatch(actual.text))
            comparison.actual = kept_answers
            comparison.findings.append(
                f"Wrong output format: {quote_text(non_answer.text)} is no answer; print nothing else."
            )
            return


def _check_answer_format(comparison: Comparison, answer_pattern: re.Pattern[str], answer_template: str) -> None:
    """Add a finding to `comparison` for the first numeric answer that does not match `answer_pattern`."""
    for number, actual in enumerate(comparison.actual, 1):
        if actual.value is not None and not answer_pattern.fullmatch(actual.text):
            expected_text = quote_text(answer_template.format(actual.value))
            non_ascii = next((character for character in actual.text if not character.isascii()), "")
            non_ascii_note = f" (it holds U+{ord(non_ascii):04X})" if non_ascii else ""
            comparison.findings.append(
                f"Wrong output format: answer {number} reads {quote_text(actual.text)}{non_ascii_note}; "
                f"the judge's form is {expected_text}."
            )
            return


def _report_line_count_mismatch(comparison: Comparison) -> None:
    """Add a finding about missing or extra lines, and truncate `comparison.actual` at its first wrong answer.

    From that line on, lines cannot be aligned with cases.
    """
    expected = comparison.expected
    line_count = len(comparison.actual)
    cases_text = format_count(len(comparison.expected), "case")
    wrong_indices = (
        index for index, answer in enumerate(expected[:line_count]) if comparison.actual[index].value != answer
    )
    matching_count = next(wrong_indices, min(line_count, len(expected)))
    comparison.actual = comparison.actual[:matching_count]
    lines_text = format_count(line_count, "line")
    if not line_count:
        finding = "Nothing was printed. If the program crashed, its answers may have been lost in its buffer."
    elif matching_count == line_count:
        finding = (
            f"The output stops early, after {line_count:,} of {cases_text}. Did it crash, or stop reading too soon?"
        )
    elif matching_count == len(expected):
        finding = f"The output has {lines_text} for {cases_text}. Does the reading loop go round once more?"
    else:
        finding = (
            f"The output has {lines_text} for {cases_text}, so from case {matching_count + 1:,} on its answers "
            "cannot be lined up. Is it the output for this input, one answer a case, without debugging lines?"
        )
    comparison.findings.append(finding)
