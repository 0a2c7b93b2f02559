"""The lesson format: the comments directly above a case give its title, view, explanation, question and answer.

This is a stored format, so every later release must parse it the same way. docs/lessons.md describes it.
"""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import accumulate, compress
from typing import Any, NamedTuple

from solver.core.text import apply_edits, normalize_characters
from solver.core.text_formatting import quote_text
from solver.parsing.parse import ParseResult
lazy from solver.parsing.labels import SectionKind, split_sections

_COMMENT = re.compile(r"\s*+(?P<sign>#++(?![\d!]|(?:include|define|pragma|endif)\b)|//++)(?P<words>.*)")
TRAILING_COMMENT = re.compile(r"([ \t]*+(?:#|//)[^\r\n]*+)")
FIELD_NAMES = ("title", "view", "say", "ask", "answer")
"""In the order in which they are written."""
_MULTILINE_FIELDS = ("say", "answer")
_FIELD = re.compile(rf"\s*({'|'.join(FIELD_NAMES)})\s*:(.*)", re.IGNORECASE)
_CODE = re.compile(r"^\s*\S+ ?= ?[-\d]|= ?[\[{]|\[\[|\{\{|[\]})];")
_ROW_OF_NUMBERS = re.compile(r"\d ++[-\d.]++ ++[-\d]")
_LINE_BREAK = re.compile("[\n\r\x85\u2028\u2029]")
_LINE = re.compile("[^\n\r\x85\u2028\u2029]*+(?:\r\n|.)|.+", re.DOTALL)
_LETTER = re.compile(r"[^\W\d_]")
_MARKDOWN_HEADING = re.compile(r"^ *+##.*(?=\n)", re.MULTILINE)


class Heading(NamedTuple):
    title: str = ""
    view: str = ""
    """The view key as written in the text, which may be unknown."""
    ask: str = ""
    view_line: int = 0
    say: str = ""
    """The explanation that is shown with the case. Like `answer`, it has one line for each of its comments."""
    answer: str = ""
    """The reply to `ask`."""


class Comment(NamedTuple):
    line: int
    field: str
    """The name of a `Heading` field, or "" for a blank line or a label."""
    value: str


def find_case_comments(text: str, parse: ParseResult[Any]) -> list[list[Comment]]:
    """Return the comments above each case of `parse`, nearest first.

    Comments above a case count belong to the case that follows it.
    """
    if "#" not in text and "//" not in text:
        return [[] for _ in parse.cases]
    lines, get_line_number = _split_raw_lines(text), parse.reader.tokens.get_line_number
    case_comments, previous_end = [], 0
    for start, end in parse.token_spans:
        previous_case_line = get_line_number(previous_end - 1) if previous_end else 0
        first_lines = sorted(
            {get_line_number(start), get_line_number(previous_end)} - {previous_case_line}, reverse=True
        )
        case_comments.append([comment for line in first_lines for comment in _iter_comments_above(lines, line)])
        previous_end = end
    return case_comments


def find_headings_above(text: str, line_numbers: Iterable[int]) -> list[Heading]:
    """Return the heading that the comments directly above each of `line_numbers` give."""
    lines = _split_raw_lines(text)
    return [build_heading(list(_iter_comments_above(lines, line_number))) for line_number in line_numbers]


def get_field_comments(comments: list[Comment]) -> list[Comment]:
    """Return those of `comments` that set a field, in text order. `comments` has the nearest to the case first."""
    field_comments, seen_fields = [], {""}
    for comment in comments:
        if comment.field in _MULTILINE_FIELDS or comment.field not in seen_fields:
            field_comments.append(comment)
        seen_fields.add(comment.field)
    return field_comments[::-1]


def build_heading(comments: list[Comment]) -> Heading:
    if not comments:
        return Heading()
    field_comments = get_field_comments(comments)
    title, view, say, ask, answer = (
        "\n".join(comment.value for comment in field_comments if comment.field == field and comment.value)
        for field in FIELD_NAMES
    )
    view_line = next((comment.line for comment in field_comments if comment.field == "view"), 0)
    return Heading(title, view.lower(), ask, view_line, say, answer)


def format_heading(heading: Heading) -> str:
    """Return the comment lines for the fields that `heading` sets."""
    return "".join(_format_field(field, value) for field in FIELD_NAMES if (value := getattr(heading, field)))


def normalize_value(field: str, value: str) -> str:
    """Return `value` as it is parsed from `field`: with single spaces, and line breaks only in a multiline field."""
    lines = value.splitlines() if field in _MULTILINE_FIELDS else [value]
    return "\n".join(" ".join(line.split()) for line in lines if line.strip())


def remove_notes(text: str) -> str:
    """Return `text` without each comment line whose field is set again by a later line of the same comment block."""
    kept_lines, seen_fields = [], set[str]()
    for line in reversed(split_lines(text)):
        parsed = _parse_comment(line.rstrip().replace("\ufeff", " "))
        if not parsed or parsed[0] not in seen_fields - {"", *_MULTILINE_FIELDS}:
            kept_lines.append(line)
        seen_fields = seen_fields | {parsed[0]} if parsed else set()
    return "".join(reversed(kept_lines))


def split_lines(text: str) -> list[str]:
    """Return the lines of `text` with their line breaks, numbered as in error messages."""
    return _LINE.findall(text)


def format_unknown_view_warnings(headings: Iterable[Heading], view_keys: Collection[str]) -> list[str]:
    """Return a warning for each of `headings` whose view is not in `view_keys`."""
    invalid_headings = (heading for heading in headings if heading.view and heading.view not in view_keys)
    return [
        f"Line {heading.view_line}: there is no view {quote_text(heading.view)}, so the usual one is shown."
        for heading in invalid_headings
    ]


def exclude_comment_lines(skipped_lines: Iterable[range], comments: list[list[Comment]]) -> list[range]:
    """Return `skipped_lines` without the lines of `comments`.

    A case follows its comments, so they can only be at the end of a range.
    """
    blocks, trimmed_ranges = {comment.line: block for block in comments for comment in block}, []
    for line_range in skipped_lines:
        comment_lines = (comment.line for comment in blocks.get(line_range[-1], []) if comment.line in line_range)
        trimmed_ranges.append(range(line_range.start, min(comment_lines, default=line_range.stop)))
    return [line_range for line_range in trimmed_ranges if line_range]


def convert_titles_to_comments(text: str) -> str:
    """Return `text` with "#" for the "##" of each lesson field, which could otherwise be parsed as a mistyped case."""
    return _MARKDOWN_HEADING.sub(
        lambda match: "#" + match[0][1:].replace("#", " ") if _is_field(match[0]) else match[0], text
    )


def set_field(text: str, comments: list[Comment], case_line: int, field: str, value: str) -> str:
    """Return `text` with the comment lines for `field` replaced, added or, if `value` is empty, removed.

    `comments` are those of the case that starts on `case_line`.
    """
    line_offsets = list(accumulate((len(line) + 1 for line in _split_raw_lines(text)), initial=0))
    spans = [
        (line_offsets[comment.line - 1], line_offsets[comment.line])
        for comment in get_field_comments(comments)
        if comment.field == field
    ]
    # An empty field keeps its line only if another comment would otherwise set that field.
    has_overridden_comment = sum(comment.field == field for comment in comments) > len(spans)
    field_text = _format_field(field, value) if value or has_overridden_comment else ""
    if not spans:
        later_fields = FIELD_NAMES[FIELD_NAMES.index(field) + 1 :]
        next_line = min((comment.line for comment in comments if comment.field in later_fields), default=case_line)
        spans = [(line_offsets[next_line - 1], line_offsets[next_line - 1])]
    return apply_edits(text, [(*spans[0], field_text), *((*span, "") for span in spans[1:])])


def _format_field(field: str, value: str) -> str:
    if field == "title" and _parse_comment(f"# {value}") == (field, value):
        return f"# {value}\n"
    return "".join(f"# {field}: {line}".rstrip() + "\n" for line in value.split("\n"))


def _split_raw_lines(text: str) -> list[str]:
    """Return the lines of `text`, numbered as in error messages but with dashes and colons not normalized."""
    return _LINE_BREAK.split(text.replace("\r\n", " \n").replace("\ufeff", " "))


def _iter_comments_above(lines: list[str], first_line: int) -> Iterator[Comment]:
    """Yield the comments above `first_line`, nearest first, and the blank line that starts their block, if any."""
    previous_line = first_line
    indices = range(first_line - 2, -1, -1)
    for index in compress(indices, map(str.strip, map(lines.__getitem__, indices))):
        if not (parsed := _parse_comment(lines[index])):
            if index + 2 < previous_line:
                yield Comment(index + 2, "", "")
            return
        previous_line = index + 1
        yield Comment(previous_line, *parsed)


def _is_field(line: str) -> bool:
    return (_parse_comment(line) or ("", ""))[0] != ""


def _parse_comment(line: str) -> tuple[str, str] | None:
    """Return the field name and value of `line`, or ("", "") for a blank line or a label.

    Return None if `line` is not a comment, or is a commented-out case.
    """

    if not (comment := _COMMENT.fullmatch(line)):
        return None if line.strip() else ("", "")
    comment_text = comment["words"]
    if field := _FIELD.fullmatch(comment_text):
        name, value = field[1].lower(), " ".join(field[2].split())
        # In a pasted statement, "## Answer: 3" and an empty "# Answer:" label the expected output.
        if name != "answer" or (value and not comment["sign"].startswith("##")):
            return name, value
    sections = split_sections(normalize_characters(comment_text))
    unlabelled = "".join(comment_text[section.start : section.end] for section in sections)
    if not _LETTER.search(unlabelled):
        return None if re.search(r"\d", unlabelled) else ("", "")
    # In a pasted statement, "## Output for the second board" is a label, and a heading may hold the case itself.
    is_statement = _ROW_OF_NUMBERS.search(comment_text) or any(
        section.kind is not SectionKind.HEADING for section in sections
    )
    if _CODE.search(comment_text) or (comment["sign"].startswith("##") and is_statement):
        return None
    return "title", " ".join(comment_text.split())
