"""Edits of the list of cases in a text: a case is added, duplicated, moved or deleted together with its comments.

Any other line, such as prose or an expected output, stays where it is.
"""

from collections.abc import Sequence
from typing import NamedTuple

from solver.core.literal import SIZE_LITERAL_NAME
from solver.core.text import is_numeric_text, normalize_characters
from solver.errors import CaseError, InputError, LimitError
from solver.parsing.case_reader import Reading, read_cases
from solver.parsing.lesson import Heading, format_heading, split_lines


class NewCase[Case](NamedTuple):
    case: Case
    heading: Heading = Heading()


class _Block[Case](NamedTuple):
    """A case, its heading, and the lines that hold both."""

    case: Case
    heading: Heading
    text: str


def rearrange_cases[Case](reading: Reading[Case], text: str, items: Sequence[int | NewCase[Case]]) -> str:
    """Return `text`, which `reading` has parsed, with `items` as its cases. An integer is an existing case's index.

    Raise CaseError if `text` has an error, its format cannot hold a new case, or its cases cannot be separated.
    Raise LimitError if the result exceeds a limit.
    """
    if reading.error:
        raise CaseError("the text has an error; correct it first")
    old_texts, gaps = _split_text(reading, text, len(items))
    old_blocks = list(map(_Block, reading.cases, reading.headings, old_texts, strict=True))
    blocks = [old_blocks[item] if isinstance(item, int) else _write_block(reading, item) for item in items]
    edited_text = _join_blocks([block.text for block in blocks], gaps)
    if _has_blocks(reading, edited_text, blocks):
        return edited_text
    # Cases that share a line cannot be moved as lines, but a text of bare numbers loses nothing if it is rewritten.
    if is_numeric_text(normalize_characters(text)):
        block_texts = [_write_block(reading, NewCase(block.case, block.heading)).text.rstrip() for block in blocks]
        if _has_blocks(reading, edited_text := reading.edition.notation.join_cases(block_texts), blocks):
            return edited_text
    raise CaseError("this text would be read differently afterwards; give each case lines of its own")


def _split_text[Case](reading: Reading[Case], text: str, case_count: int) -> tuple[list[str], list[str]]:
    """Return the text of each case with its comments, and the gaps before, between and after them.

    If `text` has case counts, the first gap states `case_count`, and the other counts are removed.
    """
    tokens, token_spans = reading.parse.reader.tokens, reading.parse.token_spans
    lines = split_lines(text.removeprefix("\ufeff"))
    lines[-1] += "" if lines[-1].endswith("\n") else "\n"
    case_texts, gaps = list[str](), list[str]()
    previous_end = previous_end_line = 0
    for (start, end), comments in zip(token_spans, reading.comments, strict=True):
        first_line = min([tokens.get_line_number(start), *(comment.line for comment in comments)])
        count_line = ""
        if start > previous_end:
            count_index = tokens.get_line_number(previous_end) - 1
            if not gaps:
                count_line = lines[count_index].replace(tokens.values[0], str(case_count), 1)
            lines[count_index] = ""
        end_line = tokens.get_line_number(end - 1)
        block = "".join(lines[first_line - 1 : end_line])
        blank_lines = block[: block.rfind("\n", 0, len(block) - len(block.lstrip())) + 1]
        gaps.append("".join([*lines[previous_end_line : first_line - 1], count_line, blank_lines]))
        case_texts.append(block.removeprefix(blank_lines))
        previous_end, previous_end_line = end, end_line
    return case_texts, [*gaps, "".join(lines[previous_end_line:])]


def _join_blocks(block_texts: Sequence[str], gaps: Sequence[str]) -> str:
    """Return `block_texts` between `gaps`. An added gap is a blank line, and an unused blank one is dropped."""
    first_gap, *inner_gaps, last_gap = gaps
    gap_count = len(block_texts) - 1
    separators = [*inner_gaps, *["\n"] * gap_count][:gap_count]
    remainder = "".join([*filter(str.strip, inner_gaps[gap_count:]), last_gap])
    return first_gap + "".join(map(str.__add__, block_texts, [*separators, remainder], strict=True))


def _write_block[Case](reading: Reading[Case], new_case: NewCase[Case]) -> _Block[Case]:
    """Return `new_case` in the format of `reading`. The block's case has that format's rules."""
    notation = reading.edition.notation
    # Either every case of a text states its size, or none does.
    states_sizes = any(literal.name == SIZE_LITERAL_NAME for literal in reading.literals)
    case_text = (
        notation.write_edit(new_case.case) if notation.write_edit and states_sizes else notation.write(new_case.case)
    )
    parsed = read_cases(reading.problem, notation.join_cases([case_text]), reading.format_name or reading.edition.key)
    if parsed.error:
        raise CaseError(parsed.error.message)
    return _Block(parsed.cases[0], new_case.heading, f"{format_heading(new_case.heading)}{case_text.rstrip()}\n")


def _has_blocks[Case](reading: Reading[Case], text: str, blocks: Sequence[_Block[Case]]) -> bool:
    """Return whether `text`, in the format of `reading`, has exactly the cases and headings of `blocks`."""
    try:
        parsed = read_cases(reading.problem, text, reading.format_name or reading.edition.key)
    except LimitError:
        raise
    except InputError:
        return False
    return (
        not parsed.error
        and parsed.cases == [block.case for block in blocks]
        and list(map(format_heading, parsed.headings)) == [format_heading(block.heading) for block in blocks]
    )
