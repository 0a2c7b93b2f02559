"""Selection of the literals that declare boards, which are validated as data or offered from a program."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from math import isqrt

from solver.core import limits
from solver.core.edition import Edition
from solver.core.literal import SIZE_LITERAL_NAME, Literal, Note
from solver.core.offer import Offer
from solver.core.text import get_line_number, mask_text
from solver.core.text_formatting import format_count, format_line_ranges, quote_text
from solver.core.tokens import build_tokenizations
from solver.errors import CaseError, InputError
from solver.parsing.extract import format_literal_tokens
from solver.parsing.format_detection import find_literal_edition
from solver.parsing.lists import ARROW, TYPE_WORD
from solver.parsing.parse import try_parse
from solver.snakes.board import FACE_COUNT, Board
from solver.snakes.judges.dictionaries import DICTIONARIES, ONE_DICTIONARY, get_square_count
from solver.snakes.judges.editions import EDITIONS
from solver.snakes.judges.literals import BOARD_SIZE_NAME, DICTIONARY_NAMES, JUDGE_NOTATIONS, LENGTH, LiteralScanner
from solver.snakes.judges.records import DEFAULT_SQUARE_COUNT

_ADJACENT_NAMES = {pair for names in JUDGE_NOTATIONS for pair in pairwise(names)}
_NOTATIONS = [{*edition.notation.names, "moves"} for edition in EDITIONS if edition.notation.names]
_PLAIN_NAME = re.compile(rf"(?:{TYPE_WORD}|and|n|my|all|board|positions?|\d++|[ &])++", re.IGNORECASE)
_WORD_BOUNDARY = re.compile(r"_|(?<=[a-z])(?=[A-Z\d])")
_NOT_A_NOTE = re.compile(
    r"(?i)\W*+(?:(?:ask|view|say|answer) *+:|(?:(?:output|expected|answer)\W*+)++\d++\W*+\Z)|.*[\w=] ?[\[{]\W*+\d"
    rf"|\W*+\d++ *+(?:{ARROW}|,) *+\d++\W*+\Z"
)
"""Matches a lesson's field, an expected output, and a declaration or a jump that is commented out."""
_DIMENSIONS = re.compile(r"\b(\d\d?) ?(?:[xX×*]|by) ?(\d\d?)\b")
_NUMBER_IN_NOTE = re.compile(r"(?<![\d.])\d\d?+(?!\.?\d)")


def find_literals(text: str) -> list[Literal]:
    """Return the literals of the boards in `text`. Any other literal is left as code."""
    candidates = list(LiteralScanner(text).scan())
    dictionaries = _select_dictionaries(list(filter(_is_dictionary, candidates)))
    other_literals = [
        literal for literal in candidates if not _is_dictionary(literal) and literal.name != SIZE_LITERAL_NAME
    ]
    if all(literal.is_empty for literal in dictionaries) and (
        literals := _drop_unpaired(other_literals, allow_partial=True)
    ):
        return literals
    other_literals = _drop_unpaired(other_literals, allow_partial=False)
    # `N` may count anything, so it is a size only if it suits the jumps, as a side or as a number of squares.
    highest_square = _get_highest_square(dictionaries)
    plausible_sizes = range(isqrt(highest_square), max(DEFAULT_SQUARE_COUNT, 2 * highest_square) + 1)
    sizes = [
        literal._replace(name=SIZE_LITERAL_NAME)
        for literal in set(candidates) - set(other_literals)
        if literal.name == SIZE_LITERAL_NAME or (literal.name == "n" and _parse_int(literal.value) in plausible_sizes)
    ]
    return sorted(dictionaries + other_literals + sizes, key=lambda literal: literal.start) if dictionaries else []


def _parse_int(value: str) -> int:
    """Return `value` as a number, or -1 if it is not a short whole number."""
    return int(value) if re.fullmatch(r"\d{1,9}", value) else -1


def _get_kind(literal: Literal) -> str:
    """Return the name that a dictionary shares with its entries, such as "snake"."""
    return literal.name.removesuffix("s")


def _is_dictionary(literal: Literal) -> bool:
    return _get_kind(literal) + "s" in DICTIONARY_NAMES


def _select_dictionaries(literals: list[Literal]) -> list[Literal]:
    """Return either the snakes and ladders or the jumps in `literals`, without counters such as `snakes_hit = []`."""
    plain_literals = {
        literal for literal in literals if _PLAIN_NAME.fullmatch(_WORD_BOUNDARY.sub(" ", literal.variable))
    }
    plain_kinds = {_get_kind(literal) for literal in plain_literals if not literal.is_empty}
    # Any other name counts only if it holds jumps, of a kind that no plain name holds.
    variables = {
        literal.variable for literal in literals if not literal.is_empty and _get_kind(literal) not in plain_kinds
    }
    selected = [literal for literal in literals if literal in plain_literals or literal.variable in variables]
    kinds = {_get_kind(literal) for literal in selected if not literal.is_empty} or set(map(_get_kind, selected))
    is_one_dictionary = "jump" in kinds and not {"snake", "ladder"} <= kinds
    return [literal for literal in selected if (_get_kind(literal) == "jump") == is_one_dictionary]


def _drop_unpaired(literals: list[Literal], allow_partial: bool) -> list[Literal]:
    """Drop each literal that is not next to the rest of its notation. `allow_partial` keeps the non-empty lists."""
    kept_literals, next_name = list[Literal](), ""
    for index, literal in reversed(list(enumerate(literals))):
        previous_name = literals[index - 1].name if index else ""
        if literal.name == LENGTH:
            if next_name == "move" and (previous_name != "move" or literal.value.isdigit()):
                kept_literals.append(literal)
            continue
        is_complete = literal.name in ("board", "move") or (allow_partial and not literal.is_empty)
        is_last_part = literal.is_list and (is_complete or (previous_name, literal.name) in _ADJACENT_NAMES)
        if is_last_part or (literal.name, next_name) in _ADJACENT_NAMES:
            kept_literals.append(literal)
            next_name = literal.name
    return kept_literals[::-1]


def _resolve_lengths(literals: list[Literal], text: str, is_data: bool) -> list[Literal]:
    """Replace each allocation of `moves` by the N that it gives.

    Raise InputError if it may count from 1 or, if `is_data`, if its length is not N.
    """
    resolved = list[Literal]()
    for literal in literals:
        if literal.name != LENGTH:
            resolved.append(literal)
            continue
        stated_size = resolved[-1].value if resolved and resolved[-1].name == "n" else ""
        length = stated_size if stated_size and literal.value.lower() == "n" else literal.value
        message = ""
        if str(_parse_int(length) - 1) in (stated_size, str(DEFAULT_SQUARE_COUNT)) or re.search(
            r"\A1 ?\+|\+ ?1\Z", length
        ):
            message = "so it may count from 1 or from 0; write “jumps = {3: 22}”, counted from 1, and “size = …”"
        elif not stated_size and length.isdigit():
            resolved.append(literal._replace(name="n"))
        elif is_data and length != stated_size:
            message = "which is not a stated number of squares N"
        if message:
            raise InputError(
                f"moves has the length {quote_text(length)}, {message}", get_line_number(text, literal.start)
            )
    return resolved


def _get_highest_square(literals: Iterable[Literal]) -> int:
    values = " ".join(literal.value for literal in literals if _is_dictionary(literal))
    return max(map(int, re.findall(r"\d{1,9}", values)), default=0)


def _group_by_board(literals: Iterable[Literal]) -> list[list[Literal]]:
    """Split `literals`, without sizes, where a name is reassigned or the notation changes."""
    groups, names = list[list[Literal]](), set[str]()
    for literal in (literal for literal in literals if literal.name != SIZE_LITERAL_NAME):
        is_same_notation = literal.name in names or any({*names, literal.name} <= notation for notation in _NOTATIONS)
        if not groups or not is_same_notation or (literal.name in names and not literal.is_entry):
            groups.append([])
            names.clear()
        groups[-1].append(literal)
        names |= {literal.name, literal.name + "s"} if literal.is_entry else {literal.name}
    return groups


def _find_note_numbers(note: str) -> list[int]:
    """Return the numbers below 100 in `note`. Dimensions such as "6x6" count as their product."""
    multiplied = _DIMENSIONS.sub(lambda match: str(int(match[1]) * int(match[2])), note)
    return list(map(int, _NUMBER_IN_NOTE.findall(multiplied)))


def validate_literals(literals: list[Literal], notes: list[Note], text: str) -> list[Literal]:
    """Return the literals to parse. Raise InputError if the sizes or `notes` make a board's size ambiguous."""
    literals = _resolve_lengths(literals, text, is_data=True)
    groups, sizes = _group_by_board(literals), [literal for literal in literals if literal.name == SIZE_LITERAL_NAME]
    if len(sizes) != len(groups) and any(int(size.value) not in (10, DEFAULT_SQUARE_COUNT) for size in sizes):
        size_count, board_count = format_count(len(sizes), "size"), format_count(len(groups), "board")
        message = f"found {size_count} for {board_count}; give each board one size"
        raise InputError(message, get_line_number(text, sizes[-1].start))
    if sizes:
        return literals
    line_ends = [
        max(group[-1].end, text.find("\n", group[-1].end, next_group[0].start))
        for group, next_group in pairwise(groups)
    ]
    highest_squares = [_get_highest_square(group) for group in groups]
    for note in sorted(note for note in notes if not _NOT_A_NOTE.match(note.text)):
        index = bisect_left(line_ends, note.start)
        # A comment after a jump often repeats its squares.
        follows_jump = bool(text[max(note.start - 80, 0) : note.start].rpartition("\n")[2].strip())
        minimum = max(highest_squares[index] + follows_jump, FACE_COUNT + 2)
        numbers = [number for number in _find_note_numbers(note.text) if number >= minimum]
        if numbers and _is_dictionary(groups[index][0]):
            message = f"{numbers[0]} may be the board's size; add a line “size = {numbers[0]}” or “size = 100”"
            raise InputError(message, get_line_number(text, note.start))
    return literals


def build_offer(literals: list[Literal], text: str) -> Offer | None:
    """Return an offer of the valid boards of the program `text`, or None if it holds no board.

    Raise InputError if it holds only invalid boards.
    """
    declared = [
        literal for literal in _resolve_lengths(literals, text, is_data=False) if literal.name != SIZE_LITERAL_NAME
    ]
    non_empty = [literal for literal in declared if not literal.is_empty]
    # A program often creates a dictionary empty, before or after the one that holds its board.
    is_one_board = all(map(_is_dictionary, non_empty)) and len(_group_by_board(non_empty)) < 2
    boards, lines, errors, edition = list[Board](), list[range](), list[InputError](), None
    offset, line_number = 0, 1
    for group in _group_by_board(non_empty if is_one_board else declared):
        line_number += text.count("\n", offset, group[0].start)
        offset = group[0].start
        try:
            parsed = _parse_group(group, text)
        except InputError as error:
            errors.append(InputError(error.message, line_number + (error.line or 1) - 1))
            continue
        if parsed and edition in (None, parsed[0]):
            edition = parsed[0]
            boards.append(parsed[1])
            lines.append(range(line_number, line_number + text.count("\n", offset, group[-1].end) + 1))
    if not edition:
        if errors:
            raise errors[0]
        return None
    summary = _summarize_boards(boards, lines)
    if not edition.rules.with_rules_of:
        return Offer(summary, None, partial(_format_boards, edition, boards), lines)
    size = _get_default_size(literals)
    for judge in EDITIONS:
        if (
            judge.notation.function_name
            and re.search(judge.notation.function_name, text, re.IGNORECASE)
            and size == DEFAULT_SQUARE_COUNT
        ):
            return Offer(summary, None, partial(_format_boards, judge, boards), lines)
    return Offer(summary, size, partial(_format_boards, edition, boards), lines)


def _parse_group(group: list[Literal], text: str) -> tuple[Edition[Board], Board] | None:
    """Return the notation and board of `group`, or None if it is empty or only a part of a judge's notation."""
    token_text = "".join(
        mask_text(text[previous_literal.end : literal.start]) + format_literal_tokens(literal, text)
        for previous_literal, literal in pairwise([group[0], *group])
    )
    edition = find_literal_edition(EDITIONS, group)
    names = set(map(_get_kind, group))
    is_partial = (
        edition and not edition.rules.with_rules_of and len(names) < len(edition.notation.names) and names != {"move"}
    )
    if not edition or is_partial or all(literal.is_empty for literal in group):
        return None
    if edition is DICTIONARIES and len(group) == 1 and not group[0].is_entry:
        edition, token_text = ONE_DICTIONARY, token_text.replace(group[0].name, "jumps", 1)
    elif edition is DICTIONARIES:
        token_text += "".join(f" {name}s []" for name in {"snake", "ladder"} - names)
    if edition.rules.with_rules_of:
        token_text += f" {SIZE_LITERAL_NAME} {limits.MAX_SQUARES}"
    parse = try_parse(
        edition, build_tokenizations(token_text, allows_decimals=False)[0], by_line=False, has_case_count=False
    )
    if parse.error:
        raise parse.error
    return edition, parse.cases[0]


def _get_default_size(literals: Sequence[Literal]) -> int:
    names = re.compile(BOARD_SIZE_NAME, re.IGNORECASE)
    sizes = {
        int(literal.value)
        for literal in literals
        if literal.name == SIZE_LITERAL_NAME and names.fullmatch(literal.variable)
    }
    highest_square = _get_highest_square(literals)
    square_count = get_square_count(min(sizes), highest_square) if len(sizes) == 1 else DEFAULT_SQUARE_COUNT
    return square_count if highest_square <= square_count <= limits.MAX_SQUARES else DEFAULT_SQUARE_COUNT


def _summarize_boards(boards: list[Board], lines: list[range]) -> str:
    ladder_count = len(boards[0].ladders)
    snake_count = sum(start > end for start, end in boards[0].jump_to.items())
    board_description = f"a board with {format_count(snake_count, 'snake')} and {format_count(ladder_count, 'ladder')}"
    subject = format_line_ranges(list(dict.fromkeys(lines))).capitalize()
    verb = "define" if subject.startswith("Lines") else "defines"
    description = board_description if len(boards) == 1 else format_count(len(boards), "board")
    return f"{subject} of this program {verb} {description}"


def _format_boards(edition: Edition[Board], boards: list[Board], size: int | None) -> str:
    """Return `boards` in the notation `edition`. Raise InputError if they do not fit `size` squares."""
    if not edition.rules.with_rules_of and not edition.notation.function_name:
        return edition.write_all(boards)
    size = size if size is not None and edition.notation.write_edit else DEFAULT_SQUARE_COUNT
    limits.check_limit(size, limits.MAX_SQUARES, "squares on a board")
    if size < 1 or size == 10:
        raise InputError(f"a size of {size} is not allowed; give the number of squares, such as 100 for a side of 10")
    try:
        resized = [replace(board, rows=1, columns=size) for board in boards]
    except CaseError as error:
        raise InputError(f"{error}; give a larger size, which in a program is named board_size") from None
    if edition.notation.write_edit:
        return edition.notation.join_cases(list(map(edition.notation.write_edit, resized)))
    return edition.write_all(resized)
