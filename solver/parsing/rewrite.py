"""Replacement of a case in a text. Each comment stays with its jump or wall, and is removed with it."""

import re
from collections import defaultdict, deque
from collections.abc import Hashable, Iterator, Sequence
from decimal import Decimal
from itertools import batched
from typing import NamedTuple

from solver.core.literal import DEFAULT_SIZE, SIZE_LITERAL_NAME, Literal
from solver.core.text import SOFT_BREAK, TextEdit, apply_edits
from solver.parsing.lists import NUMBER
from solver.parsing.markup import find_comments

type Pair = tuple[str, ...]

_LINE_TAIL = re.compile(r";?(?:[ \t]*+(?:(?:#|//)[^\r\n]*+|/\*.*?\*/|[(\[][^\W\d][^\r\n]*[)\]]))?")
_OPEN_POINT = re.compile(r"[(\[][-.,\d ]*+\Z")
_WRITTEN_PAIR = re.compile(r"\[\d+, \d+\]|\d+[:,] \d+")
_REST_OF_LINE = re.compile(r"[ \t]*\r?\n")


class _Row(NamedTuple):
    """One line of numbers or one jump, with the comment lines and blank lines above it as `prefix`."""

    numbers: list[re.Match[str]]
    prefix: str
    text: str


def _match_rows(old_keys: Sequence[Sequence[Hashable]], new_keys: Sequence[Sequence[Hashable]]) -> list[int | None]:
    """Return for each new row the index of its old row, if any. Each row has two keys: exact, then approximate."""
    sources: list[int | None] = [None] * len(new_keys)
    for precision in range(2):
        matched, unmatched = set(sources), defaultdict[Hashable, deque[int]](deque)
        for index, keys in enumerate(old_keys):
            if index not in matched:
                unmatched[keys[precision]].append(index)
        for index, keys in enumerate(new_keys):
            if sources[index] is None and unmatched[keys[precision]]:
                sources[index] = unmatched[keys[precision]].popleft()
    return sources


def _get_line_keys(lines: Sequence[Sequence[str]]) -> list[tuple[Hashable, Hashable]]:
    """Return the keys for `_match_rows`. A header or a count may equal another line, so it matches by index."""
    keys: list[tuple[Hashable, Hashable]] = [(("header", len(lines[0])), None)]
    return keys + [(tuple(map(Decimal, line)) if len(line) > 1 else "count", min(len(line), 5)) for line in lines[1:]]


def _get_prefixes(rows: Sequence[_Row], sources: Sequence[int | None]) -> tuple[list[str], str]:
    """Return the prefix of each new row, and the unassigned prefix. A removed row's prefix moves to the next row."""
    prefixes, pending, kept_indices = dict[int | None, str](), "", set(sources)
    for index, row in enumerate(rows):
        pending += row.prefix
        if index in kept_indices:
            prefixes[index], pending = pending, ""
    return [prefixes.get(source, "") for source in sources], pending


def _replace_numbers(
    old_numbers: Sequence[re.Match[str]], new_numbers: Sequence[str], offset: int = 0
) -> list[TextEdit]:
    pairs = zip(old_numbers, new_numbers, strict=True)
    return [(offset + match.start(), offset + match.end(), number) for match, number in pairs if match[0] != number]


def _get_tail_end(text: str, offset: int) -> int:
    """Return the offset after the semicolon and the comment that follow `offset`."""
    tail = _LINE_TAIL.match(text, offset)
    return tail.end() if tail else offset


def rewrite_numbers(text: str, parsed_text: str, span: tuple[int, int], case_text: str) -> str:
    """Return `text` with the numbers at `span` replaced by `case_text`.

    `parsed_text` is `text` with only its numbers.
    """
    start, end = span
    end += bool(text.startswith((")", "]"), end) and _OPEN_POINT.search(text, start, end))
    end = _get_tail_end(text, end)
    if SOFT_BREAK in parsed_text[start:end] or not re.search(r"[#/(\[]", text[start:end]):
        return apply_edits(text, [(*span, case_text)])
    rows, prefix, offset = list[_Row](), "", start
    for parsed_line in parsed_text[start : span[1]].split("\n"):
        line_end = offset + len(parsed_line)
        line = text[offset : end if line_end == span[1] else line_end].removesuffix("\r")
        if numbers := list(re.finditer(r"\S+", parsed_line)):
            rows.append(_Row(numbers, prefix, line))
        prefix, offset = "" if numbers else f"{prefix}{line}\n", line_end + 1
    lines = case_text.split("\n")
    new_rows = [line.replace(",", " ").split() for line in lines]
    old_rows = [[number[0] for number in row.numbers] for row in rows]
    sources = _match_rows(_get_line_keys(old_rows), _get_line_keys(new_rows))
    prefixes, last_prefix = _get_prefixes(rows, sources)
    for index, source in enumerate(sources):
        if source is not None and len(old_rows[source]) == len(new_rows[index]):
            lines[index] = apply_edits(rows[source].text, _replace_numbers(rows[source].numbers, new_rows[index]))
        elif source is not None:
            lines[index] += "".join(f"  {comment.text}" for comment in find_comments(rows[source].text))
    edited = [prefix + line for prefix, line in zip(prefixes, lines, strict=True)]
    return apply_edits(text, [(start, end, "\n".join(edited + last_prefix.splitlines()))])


def rewrite_literals(
    text: str, old_literals: Sequence[Literal], case_text: str, new_literals: Sequence[Literal]
) -> str:
    """Return `text` with `old_literals` replaced by `new_literals`, whose offsets refer to `case_text`."""
    changes = _edit_size(text, old_literals, new_literals)
    old_literals = [literal for literal in old_literals if literal.name != SIZE_LITERAL_NAME]
    entries = [literal for literal in old_literals if literal.is_entry]
    declarations = {literal.name: literal for literal in old_literals if not literal.is_entry}
    if new_entries := [literal for literal in new_literals if literal.is_entry]:
        statements = [case_text[literal.start : _get_tail_end(case_text, literal.end)] for literal in new_entries]
        changes += _edit_entries(text, entries, [_get_pairs(literal)[0] for literal in new_entries], statements)
    for literal in new_literals:
        declaration = declarations.get(literal.name)
        matching_entries = [entry for entry in entries if entry.name + "s" == literal.name]
        pairs, declared = _get_pairs(literal), set(_get_pairs(declaration) if declaration else [])
        if matching_entries:
            entry_pairs = [pair for pair in pairs if pair not in declared]
            statements = [f"{matching_entries[-1].variable}[{start}] = {end};" for start, end in entry_pairs]
            changes += _edit_entries(text, matching_entries, entry_pairs, statements)
            pairs = [pair for pair in pairs if pair in declared]
        if declaration:
            changes += _edit_declaration(text, declaration, literal, case_text, pairs)
        elif literal.is_empty:
            changes.append((old_literals[0].start, old_literals[0].start, f"{literal.name} = {{}}\n"))
    return apply_edits(text, sorted(changes, key=lambda change: change[:2]))


def _edit_size(text: str, old_literals: Sequence[Literal], new_literals: Sequence[Literal]) -> list[TextEdit]:
    """Return the edit that states the size of `new_literals`, or none if `old_literals` already give that size."""
    old_literal, new_literal = (
        next((literal for literal in literals if literal.name == SIZE_LITERAL_NAME), None)
        for literals in (old_literals, new_literals)
    )
    if not new_literal:
        return []
    size = int(new_literal.value)
    if not old_literal:
        line_start = text.rfind("\n", 0, old_literals[0].start) + 1
        return [] if size == DEFAULT_SIZE else [(line_start, line_start, f"{SIZE_LITERAL_NAME} = {size}\n")]
    # The old literal may give the side rather than the area.
    if size in (int(old_literal.value), int(old_literal.value) ** 2):
        return []
    return _replace_numbers(list(NUMBER.finditer(old_literal.value)), [str(size)], old_literal.value_start)


def _get_pairs(literal: Literal) -> list[Pair]:
    return list(batched(NUMBER.findall(literal.value), 2, strict=False))


def _match_pairs(old_pairs: Sequence[Pair], new_pairs: Sequence[Pair]) -> list[int | None]:
    return _match_rows([(pair, None) for pair in old_pairs], [(pair, None) for pair in new_pairs])


def _edit_entries(text: str, entries: list[Literal], pairs: list[Pair], statements: list[str]) -> Iterator[TextEdit]:
    """Yield the edits that make `entries` hold `pairs`. `statements` has the text to add for each pair."""
    sources = _match_pairs([tuple(NUMBER.findall(entry.value)) for entry in entries], pairs)
    last_end = _get_tail_end(text, entries[-1].end)
    for pair, statement, source in zip(pairs, statements, sources, strict=True):
        if source is None:
            yield last_end, last_end, f"\n{_get_indent(text, entries[-1].start)}{statement}"
            continue
        entry = entries[source]
        if len(numbers := list(NUMBER.finditer(entry.value))) == len(pair):
            yield from _replace_numbers(numbers, pair, entry.value_start)
        else:
            yield entry.start, entry.end, statement.removesuffix(";")
    for index in set(range(len(entries))) - set(sources):
        start, end = entries[index].start, _get_tail_end(text, entries[index].end)
        line_start, line_break = start - len(_get_indent(text, start)), _REST_OF_LINE.match(text, end)
        is_whole_line = line_break and text[line_start - 1 : line_start] in ("", "\n")
        yield (line_start, line_break.end(), "") if line_break and is_whole_line else (start, end, "")


def _edit_declaration(
    text: str, old_literal: Literal, new_literal: Literal, case_text: str, pairs: list[Pair]
) -> list[TextEdit]:
    """Return the edits that make `old_literal` hold `pairs`. If the pair count changes, use `new_literal`'s syntax."""
    numbers = list(NUMBER.finditer(old_literal.value))
    if len(numbers) == sum(map(len, pairs)):
        return _replace_numbers(numbers, [number for pair in pairs for number in pair], old_literal.value_start)
    value = case_text[new_literal.value_start : new_literal.end].strip()
    items = {tuple(NUMBER.findall(item)): item for item in _WRITTEN_PAIR.findall(value[1:-1])}
    if not items.keys() >= set(pairs):  # a grid of another size
        return [(old_literal.value_start, old_literal.end, value)]
    if old_literal.is_bare:
        opening, closing, jumps = ": ", "" if pairs else "none", ["→".join(pair) for pair in pairs]
    else:
        opening, closing, jumps = value[0], value[-1], [items[pair] for pair in pairs]
    end = _get_tail_end(text, old_literal.end) if old_literal.is_bare and "\n" in old_literal.value else old_literal.end
    source_text = text[old_literal.value_start : end]
    if not find_comments(source_text):
        body = opening + ", ".join(jumps) + closing
        return [(old_literal.value_start + len(source_text) - len(source_text.lstrip()), end, body)]
    rows, first_comment, last_prefix = _split_rows(source_text, numbers)
    sources = _match_pairs(_get_pairs(old_literal), pairs)
    prefixes, removed_prefix = _get_prefixes(rows, sources)
    lines = [
        f"{prefix}  {jump},{'' if source is None else rows[source].text}\n"
        for prefix, jump, source in zip(prefixes, jumps, sources, strict=True)
    ]
    body = "".join([opening, first_comment, "\n", *lines, removed_prefix, last_prefix, closing])
    return [(old_literal.value_start, end, body.rstrip())]


def _split_rows(value: str, numbers: list[re.Match[str]]) -> tuple[list[_Row], str, str]:
    """Return a row for each jump in `value`, its comment as `text`, and the comments before and after all jumps."""
    rows, first_comment, prefix = list[_Row](), "", ""
    pairs, comments = deque(batched(numbers, 2, strict=True)), deque(find_comments(value))
    while pairs or comments:
        if pairs and (not comments or pairs[0][0].start() < comments[0].start):
            rows.append(_Row(list(pairs.popleft()), prefix, ""))
            prefix = ""
            continue
        comment = comments.popleft()
        if "\n" in value[rows[-1].numbers[-1].start() if rows else 0 : comment.start]:
            prefix += f"  {comment.text.rstrip()}\n"
        elif rows:
            rows[-1] = rows[-1]._replace(text=f"{rows[-1].text}  {comment.text.rstrip()}")
        else:
            first_comment += f"  {comment.text.rstrip()}"
    return rows, first_comment, prefix


def _get_indent(text: str, offset: int) -> str:
    prefix = text[max(offset - 80, 0) : offset]
    return prefix[len(prefix.rstrip(" \t")) :]
