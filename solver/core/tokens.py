"""Splits normalized text into tokens, and maps each token to its line number."""

import re
from array import array
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, batched, chain, compress, count, islice
lazy from string import digits

from solver.core import limits
from solver.core.text import SOFT_BREAK

_TOKEN = re.compile(r"[\[\]]|[^\s\[\]]+")
_DECIMAL_COMMA = re.compile(r"(?<![\d.])(?<!\d,)(\d+),(\d+)(?![\d.]|,\d)")
_LINES_PER_BATCH = 200
"""A Python iteration for each line would take longer than splitting the line."""


class TokenList:
    """The numbers, names and brackets of a text, split at white space and commas."""

    def __init__(self, text: str) -> None:
        self.text = text.replace(",", " ")
        spaced_text = self.text.replace("[", " [ ").replace("]", " ] ")
        self.values: list[str] = []
        self._token_counts: list[int] = []
        # Equal tokens share one string, which reduces the memory for a large text by a third.
        interned: dict[str, str] = {}
        lines = spaced_text.split("\n")
        # Blank lines are filtered out without a Python loop, since a text may have millions.
        self._line_numbers = array("i", compress(count(1), map(str.strip, lines)))
        for batch in batched(map(str.split, filter(str.strip, lines)), _LINES_PER_BATCH, strict=False):
            tokens = list(chain.from_iterable(batch))
            self.values += map(interned.setdefault, tokens, tokens, strict=True)
            self._token_counts += map(len, batch)
        self.max_token_length = max(map(len, interned), default=0)
        self.line_widths = self._token_counts
        if SOFT_BREAK in text:
            self.line_widths = [
                len(line) for line in map(str.split, re.split(f"[\n{SOFT_BREAK}]", spaced_text)) if line
            ]
        # int() also accepts "1_0", so it is sufficient validation only if the text has no underscore.
        self.safe_for_int = "_" not in text

    @cached_property
    def shape(self) -> str:
        """One digit for each non-blank line: its token count, capped at 9."""
        return "".join([digits[min(width, 9)] for width in self.line_widths])

    @cached_property
    def _line_ends(self) -> Sequence[int]:
        return array("i", accumulate(self._token_counts))

    def get_line_number(self, index: int) -> int:
        """Return the line number of the token at `index`, or of the last token if `index` is past the end."""
        return self._line_numbers[bisect_right(self._line_ends, min(index, len(self.values) - 1))] if self.values else 1

    def is_line_start(self, index: int) -> bool:
        """Return whether the token at `index` is the first on its line, or `index` is the end of the text."""
        return index == len(self.values) or self.get_line_number(index) > self.get_line_number(index - 1)

    def get_first_lines(self, line_count: int) -> list[list[str]]:
        """Return the tokens of each of the first `line_count` non-blank lines."""
        tokens = iter(self.values)
        return [list(islice(tokens, width)) for width in self.line_widths[:line_count]]

    def get_span(self, start: int, end: int) -> tuple[int, int]:
        """Return the start and end offsets in the text of the tokens from index `start` up to `end`."""
        spans = list(islice(find_token_spans(self.text), start, end))
        return spans[0][0], spans[-1][1]


def find_token_spans(text: str) -> Iterator[tuple[int, int]]:
    """Return an iterator over the start and end offsets of each token in `text`."""
    return map(re.Match.span, _TOKEN.finditer(text.replace(",", " ")))


def build_tokenizations(text: str, allows_decimals: bool) -> list[TokenList]:
    """Tokenize `text` with commas as separators and also, if `allows_decimals`, as decimal commas.

    Return the distinct token lists. Raise LimitError if a number has too many digits.
    """
    text_with_points = _DECIMAL_COMMA.sub(r"\1.\2", text) if allows_decimals and "," in text else text
    tokenizations = [TokenList(text)] if text_with_points == text else [TokenList(text), TokenList(text_with_points)]
    tokens = tokenizations[-1]
    for index, token in enumerate(tokens.values if tokens.max_token_length > limits.MAX_DIGITS else ()):
        if len(token) > limits.MAX_DIGITS:
            limits.check_limit(
                sum(map(str.isdigit, token)), limits.MAX_DIGITS, "digits in a number", tokens.get_line_number(index)
            )
    return tokenizations
