"""Parsing of tokens as the cases of one edition, including the case counts before them."""

from dataclasses import dataclass, field
from typing import NoReturn
lazy from copy import copy

from solver.core import limits
from solver.core.edition import Edition
from solver.core.text_formatting import format_count
from solver.core.token_reader import RecordType, TokenReader
from solver.core.tokens import TokenList
from solver.errors import InputError, LimitError

_CASE_COUNT = RecordType("the number of cases", "", 1)


@dataclass(eq=False)
class ParseResult[Case]:
    """The state and result of parsing tokens with one edition. If `error` is set, `cases` holds the cases before it."""

    edition: Edition[Case]
    reader: TokenReader
    has_case_count: bool = False
    cases: list[Case] = field(default_factory=list)
    token_spans: list[tuple[int, int]] = field(default_factory=list)
    error: InputError | None = None
    has_count_error: bool = False
    """Whether `error` is a wrong case count, while the cases themselves are valid."""
    typo_cost: int | None = None
    """The cost of the correction to the failing line that makes the text valid, if any. Lower is more probable."""

    @property
    def is_count_toggled(self) -> bool:
        """Whether this parse expects a case count that the edition does not have, or omits one that it has."""
        return self.has_case_count != self.edition.notation.has_case_count

    @property
    def matches_layout(self) -> bool:
        """Whether every line has the number of tokens that the edition specifies."""
        shape = self.reader.tokens.shape
        if not self.is_count_toggled:
            return self.edition.notation.matches_shape(shape)
        if self.has_case_count:
            return shape[0] == "1" and self.edition.notation.matches_shape(shape[1:])
        return self.edition.notation.matches_shape("1" + shape)

    @property
    def uses_line_breaks(self) -> bool:
        """Whether the parse respects the text's line breaks, or uses variable names that make them unnecessary."""
        return self.reader.by_line or bool(self.edition.notation.names)

    @property
    def has_evidence(self) -> bool:
        """Whether anything in the text indicates this edition."""
        reader = self.reader
        has_name_evidence = any(token in self.edition.notation.names for token in reader.tokens.values[:1])
        has_line_evidence = (
            self.typo_cost is not None or reader.matched_line_count > 1 or (reader.by_line and self.matches_layout)
        )
        return bool(self.cases) or has_name_evidence or has_line_evidence

    @property
    def has_case_in_layout(self) -> bool:
        """Whether a complete case matches the judge's line layout.

        One line must have several tokens, to exclude chance.
        """
        reader = self.reader
        if not reader.by_line or not self.cases:
            return False
        return self.token_spans[-1][1] > 2 and max(reader.tokens.line_widths[: reader.matched_line_count]) > 1

    def read_counted_batches(self) -> None:
        """Read a case count and its cases. When parsing by line, further such batches may follow."""
        reader = self.reader
        while reader.remaining_count:
            count_index, previous_case_count = reader.index, len(self.cases)
            declared_count = self._read_case_count()
            self.read_cases(previous_case_count + declared_count)
            if len(self.cases) < previous_case_count + declared_count:
                self._raise_count_error(
                    count_index,
                    declared_count,
                    f"the text holds {len(self.cases) - previous_case_count:,}",
                    count_index,
                )
            if reader.remaining_count and self._has_next_case():
                self._raise_count_error(count_index, declared_count, "another starts here", reader.index)
            if reader.remaining_count and reader.next_line_width != 1:
                reader.raise_extra_tokens_error(count_index)

    def read_cases(self, max_count: int | None = None) -> None:
        """Append cases to `cases` until the tokens end or there are `max_count` in total."""
        reader = self.reader
        while reader.remaining_count and len(self.cases) != max_count:
            start = reader.index
            if len(self.cases) == limits.MAX_CASES:
                raise LimitError(
                    f"more cases than the limit of {limits.MAX_CASES:,}", reader.tokens.get_line_number(start)
                )
            self.cases.append(self.edition.notation.read(reader))
            self.token_spans.append((start, reader.index))

    def _read_case_count(self) -> int:
        count_index = self.reader.index
        [count] = self.reader.read_counts(_CASE_COUNT)
        self.reader.check_limit(count_index, count, limits.MAX_CASES, "cases")
        if count == 0:
            self.reader.raise_error(count_index, "expected a count of at least one case, found 0")
        return count

    def _raise_count_error(self, count_index: int, declared_count: int, detail: str, error_index: int) -> NoReturn:
        self.has_count_error = bool(self.cases)
        line = self.reader.tokens.get_line_number(count_index)
        self.reader.raise_error(
            error_index, f"the count on line {line} announces {format_count(declared_count, 'case')}, but {detail}"
        )

    def _has_next_case(self) -> bool:
        try:
            self.edition.notation.read(copy(self.reader))
        except InputError:
            return False
        return True


def try_parse[Case](
    edition: Edition[Case], tokens: TokenList, by_line: bool, has_case_count: bool
) -> ParseResult[Case]:
    """Parse `tokens` with `edition`, storing any InputError in the result.

    If `by_line` is true, each record must fill one line.
    """
    parse = ParseResult(edition, TokenReader(tokens, by_line), has_case_count)
    try:
        if has_case_count:
            parse.read_counted_batches()
        else:
            parse.read_cases()
    except InputError as error:
        # A traceback would keep a reference to all tokens of the text.
        parse.error = error.with_traceback(None)
    return parse
