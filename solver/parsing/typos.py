"""Typo detection: the intended edition of a text is the one for which one corrected line makes it valid."""

import re
from collections.abc import Iterator
from string import digits

from solver.core.tokens import TokenList
from solver.parsing.parse import ParseResult, try_parse

_MIN_LINE_COUNT, _MAX_LINE_COUNT = 3, 120
"""Fewer lines can match an edition by chance. Later lines are ignored, as the earlier ones identify the edition."""
_MAX_LINE_WIDTH = 40
_COMMON_NUMBERS = [str(number) for number in (*range(16), 100)]


def compute_correction_cost[Case](failed_parse: ParseResult[Case]) -> int | None:
    """Return the cost (0 to 2) of the simplest valid correction to the failing line of `failed_parse`, if any."""
    tokens = failed_parse.reader.tokens
    lines = tokens.get_first_lines(_MAX_LINE_COUNT)
    if len(lines) < _MIN_LINE_COUNT or max(map(len, lines)) > _MAX_LINE_WIDTH:
        return None
    invalid_line_indices = (index for index, line in enumerate(lines) if any(map(_has_invalid_character, line)))
    index = min(next(invalid_line_indices, len(lines)), failed_parse.reader.matched_line_count)
    if index >= len(lines):
        # Every line has the expected width, so the typo is in a value.
        return 1 if index == len(tokens.line_widths) and not failed_parse.is_count_toggled else None
    line_texts, is_truncated = [" ".join(line) for line in lines], len(tokens.line_widths) > len(lines)
    for cost, line in _generate_corrections(lines[index]):
        line_texts[index] = " ".join(line)
        parse = try_parse(
            failed_parse.edition,
            TokenList("\n".join(line_texts)),
            by_line=True,
            has_case_count=failed_parse.has_case_count,
        )
        if parse.reader.matched_line_count == len(lines) and (is_truncated or not parse.error):
            return cost
    return None


def _has_invalid_character(token: str) -> bool:
    return not re.fullmatch(r"-?\d++(?:\.\d++)?", token)


def _generate_corrections(line: list[str]) -> Iterator[tuple[int, list[str]]]:
    """Yield (cost, tokens) for each possible correction of `line`, in order of increasing cost."""
    partitions = [(line[:index], token, line[index + 1 :]) for index, token in enumerate(line)]
    for before, token, after in partitions:
        if _has_invalid_character(token):
            for replacement in ["", " ", "-", *digits]:
                yield 0, [*before, re.sub(r"(?!^-)[^\d.]++", replacement, token), *after]
            return
    for before, token, after in partitions:
        for index in range(1, len(token)):
            yield 0, [*before, token[:index], token[index:], *after]
        if after:
            yield 0, [*before, token + after[0], *after[1:]]
    for before, _, after in partitions:
        if before or after:
            yield 1, before + after
    for index in range(min(len(line), 4) + 1):
        for number in _COMMON_NUMBERS:
            yield 2, [*line[:index], number, *line[index:]]
