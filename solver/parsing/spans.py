"""The text offsets of each part of a case, which link the text to the picture."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import accumulate, islice
from typing import Any, NamedTuple

from solver.core.token_reader import RecordType, TokenReader
from solver.core.tokens import find_token_spans
from solver.parsing.case_reader import Reading


class Span(NamedTuple):
    start: int
    end: int
    meaning: int | str
    """The index of a part, such as a jump or a wall. For a size or a count, a sentence."""


class _SpanRecorder(TokenReader):
    """A token reader that records (first token index, number count, meaning) while a case is parsed again."""

    def __init__(self, reader: TokenReader) -> None:
        super().__init__(reader.tokens, reader.by_line)
        self.counts: list[tuple[int, int, int | str]] = []
        self.parts: list[tuple[int, int, int | str]] = []

    def read_counts(self, record: RecordType) -> list[int]:
        token_index, numbers = self.index, super().read_counts(record)
        self.counts.append((token_index, record.width, record.describe_values(numbers)))
        return numbers

    def record_parts(self, start_indexes: Iterable[int], width: int) -> None:
        self.parts += [
            (start_index, width, part_index) for part_index, start_index in enumerate(start_indexes, len(self.parts))
        ]


def find_case_spans(reading: Reading[Any], index: int) -> list[Span]:
    """Return the spans of case `index` of `reading`, in text order. Those of the first case include the case count."""
    parse, (first_index, end_index) = reading.parse, reading.parse.token_spans[index]
    reader, tokens = _SpanRecorder(parse.reader), parse.reader.tokens
    reader.index, reader.matched_line_count = (
        first_index,
        bisect_right(list(accumulate(tokens.line_widths)), first_index),
    )
    reading.edition.notation.read(reader)
    if parse.has_case_count and index == 0:
        reader.counts.append((0, 1, f"The number of cases: {tokens.values[0]}"))
    token_offsets = list(islice(_iter_token_offsets(reading), end_index))
    spans = []
    for start_index, width, meaning in (*reader.counts, *reader.parts):
        number_indices = list(
            islice(
                (
                    token_index
                    for token_index in range(start_index, end_index)
                    if tokens.values[token_index] not in "[]"
                ),
                width,
            )
        )
        spans.append(Span(token_offsets[number_indices[0]][0], token_offsets[number_indices[-1]][1], meaning))
    return sorted(spans, key=lambda span: span.start)


def _iter_token_offsets(reading: Reading[Any]) -> Iterator[tuple[int, int]]:
    """Yield the start and end offsets of each token of `reading`.

    A literal yields one token for its canonical name, followed by the tokens of its value.
    """
    if not reading.literals:
        yield from find_token_spans(reading.parse.reader.tokens.text)
    for literal in reading.literals:
        yield literal.start, literal.value_start
        yield from (
            (literal.value_start + start, literal.value_start + end)
            for start, end in find_token_spans(literal.parser_text)
        )
