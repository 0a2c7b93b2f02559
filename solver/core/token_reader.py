"""Reads records of numbers from a token list, and raises InputError with the line number of a malformed one."""

import re
from collections.abc import Iterable
from math import lcm
from typing import NamedTuple, NoReturn
lazy from decimal import Decimal

from solver.core import limits
from solver.core.text_formatting import format_count, format_list, quote_text, truncate_text
from solver.core.tokens import TokenList
from solver.errors import InputError

_INTEGER = re.compile(r"[+-]?\d+")
_DECIMAL = re.compile(r"[+-]?(\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?(\d{1,9}))?")
_QUOTED_TOKEN_COUNT = 21
"""Enough tokens to exceed a quotation's length, so that a truncated line gets its ellipsis."""


class RecordType(NamedTuple):
    """A group of `width` numbers that the judge writes on one line, such as a wall."""

    noun: str
    fields: str
    width: int
    description_template: str = ""
    """For sizes and counts, a sentence with {} for each number. The default is built from `noun`."""

    def describe_values(self, numbers: list[int]) -> str:
        """Return a sentence that states what `numbers`, one record of this type, mean."""
        return (
            self.description_template.format(*numbers)
            or f"{self.noun[0].upper()}{self.noun[1:]}: {format_list(numbers)}"
        )

    def __str__(self) -> str:
        return f"{self.noun} ({self.fields})" if self.fields else self.noun


class TokenReader:
    """A read index into `tokens`. If `by_line` is set, each record must fill exactly one line."""

    def __init__(self, tokens: TokenList, by_line: bool) -> None:
        self.tokens = tokens
        self.by_line = by_line
        self.index = 0
        self.matched_line_count = 0
        self.assumptions: dict[str, None] = {}

    @property
    def remaining_count(self) -> int:
        return len(self.tokens.values) - self.index

    @property
    def next_line_width(self) -> int:
        """The number of tokens on the next line; 0 at the end of the text, or if `by_line` is not set."""
        return self.tokens.line_widths[self.matched_line_count] if self.by_line and self.remaining_count else 0

    def peek_tokens(self, count: int = 1) -> list[str]:
        """Return the next `count` tokens without consuming them."""
        return self.tokens.values[self.index : self.index + count]

    def raise_error(self, index: int, message: str) -> NoReturn:
        """Raise InputError with `message` and the line number of the token at `index`."""
        raise InputError(message, self.tokens.get_line_number(index))

    def record_assumption(self, sentence: str) -> None:
        """Add `sentence`, an assumption about something that the text does not specify, unless it is a duplicate."""
        self.assumptions[sentence] = None

    def record_parts(self, start_indexes: Iterable[int], width: int) -> None:
        """Record that the case's next parts start at `start_indexes` and have `width` numbers each.

        It does nothing here. A subclass overrides it to map parts to their spans in the text.
        """

    def check_limit(self, index: int, value: int, limit: int, quantity_name: str) -> None:
        """Raise LimitError, with the line number of the token at `index`, if `value` exceeds `limit`."""
        if value > limit:
            limits.check_limit(value, limit, quantity_name, self.tokens.get_line_number(index))

    def read_ints(self, record: RecordType, count: int = 1, count_index: int | None = None) -> list[int]:
        """Consume `count` records and return their integers.

        `count_index` is the index of the token that gave `count`.
        """
        start = self._skip_records(record, count, count_index)
        return self._parse_ints(start, self.index, record)

    def read_counts(self, record: RecordType) -> list[int]:
        """Consume one record of sizes or counts and return it. Raise InputError if a number is negative."""
        start, numbers = self.index, self.read_ints(record)
        if min(numbers) < 0:
            self.raise_error(start, f"expected {record}, found the negative number {truncate_text(str(min(numbers)))}")
        return numbers

    def read_decimals(
        self, record: RecordType, count: int = 1, count_index: int | None = None
    ) -> tuple[list[int], int]:
        """Consume `count` records and return their exact values, as integer multiples of 1/scale, and that scale."""
        start = self._skip_records(record, count, count_index)
        if (ints := self._try_parse_ints(start, self.index)) is not None:
            return ints, 1
        ratios = [
            Decimal(self._get_decimal_token(index, record)).as_integer_ratio() for index in range(start, self.index)
        ]
        scale = lcm(*{denominator for _, denominator in ratios})
        return [numerator * (scale // denominator) for numerator, denominator in ratios], scale

    def reject_extra_record(self, record: RecordType, count_index: int) -> None:
        """Raise InputError if the next line has the form of another `record`, beyond the count at `count_index`."""
        if self.next_line_width == record.width and all(map(_DECIMAL.fullmatch, self.peek_tokens(record.width))):
            self.raise_extra_tokens_error(count_index)

    def raise_extra_tokens_error(self, count_index: int) -> NoReturn:
        """Raise InputError for the tokens that follow the records which the token at `count_index` counts."""
        get_line_number = self.tokens.get_line_number
        extra_tokens = [
            token
            for index, token in enumerate(self.peek_tokens(_QUOTED_TOKEN_COUNT), self.index)
            if get_line_number(index) == get_line_number(self.index)
        ]
        actual = quote_text(" ".join(extra_tokens))
        self.raise_error(
            self.index, f"{actual} is left over after all that line {get_line_number(count_index)} announces"
        )

    def accept_token(self, token: str) -> bool:
        """Consume `token` if it is next, and return whether it was."""
        is_match = self.peek_tokens() == [token]
        if is_match:
            self.index += 1
        return is_match

    def expect_token(self, token: str) -> None:
        """Consume `token`. Raise InputError if it is not next."""
        if not self.accept_token(token):
            actual = quote_text(self.peek_tokens()[0]) if self.remaining_count else "the end of the text"
            self.raise_error(self.index, f"expected “{token}”, found {actual}")

    def read_list(self, record: RecordType) -> list[int]:
        """Consume one pair of brackets, and return the integers between them."""
        self.expect_token("[")
        start = self.index
        try:
            self.index = self.tokens.values.index("]", start)
        except ValueError:
            self.index = len(self.tokens.values)
        numbers = self._parse_ints(start, self.index, record)
        self.expect_token("]")
        return numbers

    def _skip_records(self, record: RecordType, count: int, count_index: int | None) -> int:
        """Consume `count` records and return the index of their first token. Raise InputError if any is missing."""
        start, width = self.index, record.width
        present_count = min(count, self.remaining_count // width)
        if self.by_line:
            widths = self.tokens.line_widths[self.matched_line_count : self.matched_line_count + present_count]
            if widths.count(width) < present_count:
                present_count = next(line for line, line_width in enumerate(widths) if line_width != width)
            self.matched_line_count += present_count
        if present_count < count:
            self._raise_missing_record_error(record, count, present_count, count_index)
        self.index += count * width
        return start

    def _raise_missing_record_error(
        self, record: RecordType, count: int, present_count: int, count_index: int | None
    ) -> NoReturn:
        start, missing_index = self.index, self.index + present_count * record.width
        widths = self.tokens.line_widths[self.matched_line_count : self.matched_line_count + 1]
        width = sum(widths) if self.by_line else record.width
        # A stray token shifts all later tokens, so it is the more likely cause.
        for index in range(start, min(missing_index + width, len(self.tokens.values))):
            self._get_decimal_token(index, record)
        actual = " ".join(self.tokens.values[missing_index : missing_index + min(width, _QUOTED_TOKEN_COUNT)])
        message = f"expected {record}, found {quote_text(actual) if actual else 'the end of the text'}"
        if count_index is not None:
            line = self.tokens.get_line_number(count_index)
            message += f"; line {line} announces {truncate_text(f'{count:,}')}, with {present_count:,} so far"
        elif actual:
            message += f": {format_count(len(actual.split()), 'number')} in place of {record.width}"
        self.raise_error(missing_index, message)

    def _try_parse_ints(self, start: int, end: int) -> list[int] | None:
        """Return the tokens from `start` to `end` as integers, or None if the fast conversion does not apply."""
        try:
            return list(map(int, self.tokens.values[start:end])) if self.tokens.safe_for_int else None
        except ValueError:
            return None

    def _parse_ints(self, start: int, end: int, record: RecordType) -> list[int]:
        if (ints := self._try_parse_ints(start, end)) is not None:
            return ints
        for index in range(start, end):
            if not _INTEGER.fullmatch(token := self.tokens.values[index]):
                self.raise_error(index, f"{quote_text(token)} is not a whole number; expected {record}")
        return list(map(int, self.tokens.values[start:end]))

    def _get_decimal_token(self, index: int, record: RecordType) -> str:
        """Return the token at `index`. Raise InputError if it is not a decimal number within the limits."""
        token = self.tokens.values[index]
        if not (match := _DECIMAL.fullmatch(token)):
            self.raise_error(index, f"{quote_text(token)} is not a number; expected {record}")
        if match[2]:
            self.check_limit(index, int(match[2]), limits.MAX_DIGITS, "digits in a number")
        return token
