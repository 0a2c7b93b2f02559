"""Separation of numbers that could be a case from prose, by two rules.

Lines of numbers are kept, unless they are answers or a table in an explanation. A line with words is prose, unless it
contains a case or is a line of a case with a typo.

The kept text is then parsed, or rejected with its line number.
"""

import re
from collections.abc import Iterator
from functools import cache, partial
from typing import Any, NamedTuple

from solver.core import limits
from solver.core.problem import Problem
from solver.core.text import SOFT_BREAK
from solver.errors import LimitError
from solver.parsing.format_detection import count_cases
from solver.parsing.labels import ANSWER_KINDS, NUMBERED_TITLE, Section, SectionKind
from solver.parsing.lists import is_board_like

_NUMBER = r"[-+]?(?:\d++\.?\d*+|\.\d++)(?:[eE][-+]?\d++)?"
_SEPARATOR = r"(?:[^\S\n]|,)*+"
_WHOLE_NUMBERS = r"\d[\d ,]*+"  # the common line, and much faster to match
_LINE_OF_NUMBERS = rf"(?:{_WHOLE_NUMBERS}|(?:{_NUMBER}(?![^\s,]){_SEPARATOR})++)(?:\n|\Z)"
_BLOCK = re.compile(rf"(?P<numbers>(?:{_LINE_OF_NUMBERS}[\s,]*+)++)|[^\s,].*+")
_ROW_IN_PROSE = re.compile(rf"(?<![\w.]){_NUMBER}(?:[\s,]++{_NUMBER}){{2,}}+")
_BRACKETED = re.compile(r"[\[(][^\[\](),]*+,[^\[\]()]*+[\])]")  # arguments, a point or a path
_FOUR_NUMBERS = re.compile(rf"(?<!\S)(?:{_NUMBER}\s++){{3}}{_NUMBER}(?![\w.%])")
_TWO_LEADING_NUMBERS = re.compile(rf"{_NUMBER}\s++{_NUMBER}(?!\S)")
_NAMED_NUMBERS = re.compile(rf"(?:\w ?= ?{_NUMBER}[\s,]*+){{3,}}+")  # N=5 M=5 S=0 L=0
_MISTYPED_NUMBER = re.compile(r"\d.*|[^\s#]\d*+", re.ASCII)  # 1O, S or l0
_HEADING = re.compile(r"[^\W\da-z][^\W\d]*+\.? ?#?\d{1,3}+(?:\.\d++)?[.:)]?\s*+")
_IS_NUMBER = re.compile(_NUMBER).fullmatch


class _Block(NamedTuple):
    """Consecutive lines that hold only numbers, or one line of any other text."""

    text: str
    start: int
    is_numbers: bool
    follows_string: bool
    """Whether it is the code after a string literal, on the same line."""


class ProseFilter:
    def __init__(self, problem: Problem[Any], has_literals: bool) -> None:
        self._count_cases = cache(partial(count_cases, problem))
        self._has_literals = has_literals
        self._last_input: list[str] = []
        self._is_answered = False
        self._checked_row_count = 0

    def find_data_spans(self, text: str, sections: list[Section]) -> Iterator[tuple[int, int]]:
        """Yield the start and end offsets of each region of `text` that could be a case."""
        lines = text.replace(SOFT_BREAK, "\n")
        for section in sections:
            blocks = [
                _Block(
                    match[0],
                    match.start(),
                    bool(match["numbers"]),
                    SOFT_BREAK in text[max(match.start() - 4, 0) : match.start()],
                )
                for match in _BLOCK.finditer(lines, section.start, section.end)
                if re.search(r"\w", match[0])
            ]
            for index, block in enumerate(blocks):
                if data := self._extract_block_data(section.kind, blocks, index):
                    self._record_input(data)
                    yield block.start + len(block.text) - len(data), block.start + len(block.text)

    def _record_input(self, data: str) -> None:
        if self._is_answered:
            self._last_input, self._is_answered = [], False
        self._last_input.append(data)

    def _extract_block_data(self, kind: SectionKind, blocks: list[_Block], index: int) -> str:
        """Return the text to keep of `blocks[index]`: all of it, "", or the suffix after its answers."""
        block = blocks[index]
        if not block.is_numbers:
            if self._is_heading(blocks, index):
                return ""
            first_index = 1 if kind in ANSWER_KINDS else 0  # the first block holds the answers
            is_next_to_numbers = any(
                neighbour.is_numbers for neighbour in blocks[max(index - 1, first_index) : index + 2]
            )
            may_be_typo = is_next_to_numbers and not (block.follows_string and block.text.rstrip().endswith((")", "]")))
            is_data = self._has_inline_case(kind, block.text) or self._has_typo(block.text, may_be_typo)
        elif index == 0 and kind in ANSWER_KINDS:
            return self._strip_answers(block.text)
        else:
            is_data = (index == 0 and kind is SectionKind.INPUT) or not self._is_annotation(kind, block.text)
        return block.text if is_data else ""

    def _is_heading(self, blocks: list[_Block], index: int) -> bool:
        """Return whether `parts[index]` is a title such as "Exercise 1". An unknown word needs a valid case below."""
        if NUMBERED_TITLE.fullmatch(blocks[index].text):
            return True
        following = blocks[index + 1 : index + 2]
        is_above_numbers = bool(following) and following[0].is_numbers
        return is_above_numbers and bool(_HEADING.fullmatch(blocks[index].text)) and self._is_case(following[0].text)

    def _strip_answers(self, numbers: str) -> str:
        """Return `numbers` without the leading expected output: one answer per case, on one line or one per line."""
        self._is_answered, widths, previous_input = True, _count_numbers_per_line(numbers), "\n".join(self._last_input)
        answer_count = 1 if widths == [1] else self._count_cases(previous_input)
        if previous_input and not answer_count:
            answer_count = 1
        if widths[0] not in (1, answer_count) and self._is_case(numbers):
            return numbers
        if len(widths) > 1 and max(widths) > 1:
            return _drop_leading_numbers(
                numbers, _count_leading_answers(widths, answer_count, _count_numbers_per_line(previous_input))
            )
        remainder = _drop_leading_numbers(numbers, answer_count)
        return remainder if self._contains_case(remainder) else ""

    def _is_annotation(self, kind: SectionKind, numbers: str) -> bool:
        """Return whether `numbers` are unlabelled answers, or a row or table in an explanation."""
        widths, is_outside_input = (
            _count_numbers_per_line(numbers),
            kind not in (SectionKind.INPUT, SectionKind.HEADING),
        )
        if max(widths) == 1:
            return (is_outside_input or self._has_literals or bool(self._last_input)) and not self._contains_case(
                numbers
            )
        # Several lines of two numbers are most probably jumps.
        is_table = len(widths) == 1 or min(widths) == max(widths) > 2
        if not is_outside_input or not is_table or is_board_like(numbers):
            return False
        return not any(map(self._contains_case, {numbers.strip(), *numbers.strip().split("\n")}))

    def _has_inline_case(self, kind: SectionKind, line: str) -> bool:
        """Return whether the prose `line` may contain a case, possibly a corrupted one.

        Four consecutive numbers suffice, except in explanations and code, where such rows are common.
        """
        if is_board_like(line) or _NAMED_NUMBERS.fullmatch(line):
            return True
        if kind is not SectionKind.EXPLANATION and not self._has_literals and _FOUR_NUMBERS.search(line):
            return True
        return any(map(self._contains_case, _ROW_IN_PROSE.findall(_BRACKETED.sub("()", line))))

    def _has_typo(self, line: str, is_next_to_numbers: bool) -> bool:
        """Return whether `line` is numbers with a note ("24 2 a snake") or numbers with one invalid token ("24 Z")."""
        if _TWO_LEADING_NUMBERS.match(line):
            return True
        tokens = line.replace(",", " ").split()
        non_numbers = [token for token in tokens if not _IS_NUMBER(token)]
        if self._has_literals or len(non_numbers) != 1 or line.rstrip().endswith(":"):
            return False
        if len(tokens) == 1:
            return is_next_to_numbers and bool(_MISTYPED_NUMBER.fullmatch(tokens[0]))
        is_labelled_answer = len(tokens) == 2 and tokens[0].endswith(":") and bool(self._last_input)
        return len(tokens) > 3 or (is_next_to_numbers and not is_labelled_answer)

    def _contains_case(self, numbers: str) -> bool:
        """Return whether `numbers` contains a case. Raise LimitError if too many rows have been checked.

        The number of an unknown label, or an unlabelled answer, may precede or follow the case.
        """
        count = sum(_count_numbers_per_line(numbers))
        if count < 2:
            return False
        self._checked_row_count += 1
        if self._checked_row_count > limits.MAX_STRAY_NUMBER_ROWS:
            raise LimitError(
                f"more rows of numbers outside the cases than the limit of {limits.MAX_STRAY_NUMBER_ROWS:,}"
            )
        suffixes = [_drop_leading_numbers(numbers, skip_count) for skip_count in range(3 if count > 4 else 1)]
        truncated_suffixes = [suffix.rsplit(None, 1)[0] for suffix in suffixes if count > 4]
        return any(map(self._is_case, suffixes + truncated_suffixes))

    def _is_case(self, numbers: str) -> bool:
        # The answers 1 and -1 would also be a board of one square.
        return not ("-1" in numbers and max(_count_numbers_per_line(numbers)) == 1) and self._count_cases(numbers) > 0


def _count_numbers_per_line(numbers: str) -> list[int]:
    """Return the count of numbers on each non-blank line of `numbers`."""
    return [len(tokens) for line in numbers.replace(",", " ").split("\n") if (tokens := line.split())]


def _count_leading_answers(widths: list[int], answer_count: int, previous_widths: list[int]) -> int:
    """Return how many numbers precede the next case, at most `answer_count`, given the line `widths`.

    Answers may be missing, so the next case is expected to start like the previous one, with `previous_widths`.
    """
    if widths[0] == answer_count > 1:
        return answer_count
    if widths[:3] == previous_widths[:3] and widths[2:3] > [1]:
        return 0
    max_count = min(answer_count, next(index for index, width in enumerate(widths) if width > 1))
    return next((count for count in range(max_count, -1, -1) if [widths[count]] == previous_widths[:1]), max_count)


def _drop_leading_numbers(numbers: str, count: int) -> str:
    remainder = "".join(numbers.replace(",", " ").split(None, count)[count:])
    return numbers[len(numbers) - len(remainder) :]
