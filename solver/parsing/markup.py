"""Removal of Markdown, HTML, code comments and string quotes, with all offsets preserved."""

import re

from solver.core.literal import Note
from solver.core.text import PARAGRAPH, SOFT_BREAK, apply_edits, mask_text
from solver.parsing.labels import split_sections

# Each alternative begins with a literal character, which lets the search skip numbers quickly.
_FENCE = r"```[a-zA-Z+#]*+"
_HEADING = r"##++"
_QUOTATION = r">(?<![^\n]>)>*+"
_BOLD = r"\*(?<!/\*)\*(?![/=])|_(?<!\w_)(?!_\w{1,20}__(?:\(| ==))_?(?=\w)|_(?<=\w_)_?(?![\w(]| ==)"  # not __init__(
_TAG = r"</?(?:pre|code|strong|b|p|br|div|span|h\d)\b[^<>\n]{0,80}+>"
_ITEM_NUMBER = r"^\d{1,3}+[.)](?= [^\n]{0,80}?[^-+.,eE\d\s\[\]])"  # 1. Input
_MARKUP = re.compile("|".join([_FENCE, _HEADING, _QUOTATION, _BOLD, _TAG, _ITEM_NUMBER]), re.M)
_QUOTES = str.maketrans(dict.fromkeys("`\"'\\", " "))

_SLASH_COMMENT = r"/(?<!:/)/(?!= ).*"
_HASH_COMMENT = r"#(?<!\w#)(?!\d|define).*"  # not "C#", "#2" or "#define"
_HASH_IN_A_LIST = r"#(?:(?<=[\]},]#)|(?<=[\]},] #)|(?<=[\]},]  #)).*"
_BLOCK_COMMENT = r"/\*(?:[^*/]++|\*(?!/)|/(?!\*))*+\*/"
_AFTER_NUMBER = r"(?:(?<=[\d)][ \t].)|(?<=[\d)]  .)|(?<=   .)|(?<=\d\())"
_BRACKETED_NOTE = rf"[(\[]{_AFTER_NUMBER}[^\W\d][\w ,:'!?>→-]*+[)\]](?=[^\S\n]*+$)"  # 2 16 (ladder)
_COMMENT = re.compile("|".join([_SLASH_COMMENT, _HASH_COMMENT, _HASH_IN_A_LIST, _BLOCK_COMMENT, _BRACKETED_NOTE]), re.M)
_DOCSTRING = re.compile(r"(\"{3}|'{3})(?s:.)*?\1")
_COMMENT_OR_DOCSTRING = re.compile(f"{_DOCSTRING.pattern}|{_COMMENT.pattern}", re.MULTILINE)
_DATA_LINE = re.compile(r"^[-.,\d \t]++$|[\[{=→>] *+-?\d", re.MULTILINE)
_NUMERIC_LINES = re.compile(r"^(?:[ \t]*+[\d(\[][-.,\d \t()\[\]]*+(?:\n\s*|\Z))++", re.MULTILINE)
_POINT_BRACKETS = re.compile(r"[)\]] ?- ?[(\[]|[()\[\]]")
_STARTS_WITH_DIGIT = re.compile(r"^[ \t]*+\d", re.MULTILINE)
_COMMENT_MARKER = re.compile(r"[/*]|#(?!\d)")

_LONG_STRING = r'''"""[^"]*+"""|\'\'\'[^']*+\'\'\'|"\([^"]*\)"|`[^`]*+`'''
_STRING = rf"""(?:{_LONG_STRING}|"(?:[^"\n]|(?<=\\)\n)*+"|'(?<![^\W_rbf]')[^'\n]*+')"""
_QUOTED_NUMBERS = r"""["'][-+.,\d ]++["']"""
_JOINED_STRINGS = re.compile(  # "1\n" + "2 3\n", or a list of lines
    rf"(?:[rbfR@](?=[\"']))?(?:(?P<lines>{_QUOTED_NUMBERS}(?:,\s*+{_QUOTED_NUMBERS})++)|{_STRING}(?:[\s+\\]*+{_STRING})*+)"
)
_BETWEEN_LINES = re.compile(r"""(?<=["']),""")
_ESCAPED_BREAK = re.compile(r"\\n(?![a-z]{2})")
_NOT_CONTENT = re.compile(r"""\\[rt]|\A[rbfR@]|(?<=")\(|\)(?="\Z)|(?<=["'`])[\s+\\]++(?=["'`])""")
_ROW_OF_NUMBERS = re.compile(r"""(?:^|["'`(]|\\n)\s*+-?[\d.]++(?:(?:[ \t,]|\\t)++-?[\d.]++)++ *+(?:$|["'`)\\])""", re.M)


def blank_markup(text: str) -> str:
    return _MARKUP.sub(_blank_match, text)


def blank_comments(text: str) -> str:
    is_one_line = "\n" not in text.strip()
    return _COMMENT.sub(
        lambda match: " " + match[0][1:] if _is_heading(match, is_one_line) else mask_text(match[0]), text
    )


def extract_comments(text: str) -> str:
    """Blank all of `text` but the paragraphs of its comments that may hold a case or a label."""
    comments = [(*match.span(), _COMMENT_MARKER.sub(_blank_match, match[0])) for match in _COMMENT.finditer(text)]
    return PARAGRAPH.sub(_blank_unless_data, apply_edits(mask_text(text), comments))


def _blank_unless_data(paragraph: re.Match[str]) -> str:
    may_be_data = _DATA_LINE.search(paragraph[0]) or len(split_sections(paragraph[0])) > 1
    return paragraph[0] if may_be_data else mask_text(paragraph[0])


def find_comments(text: str) -> list[Note]:
    return [Note(match.start(), match[0]) for match in _COMMENT_OR_DOCSTRING.finditer(text)]


def blank_docstrings(text: str) -> str:
    return _DOCSTRING.sub(_blank_match, text)


def blank_point_brackets(text: str) -> str:
    """Blank the brackets of points such as `(50, 50)` on lines that adjoin a line of bare numbers."""

    def blank_brackets(block: re.Match[str]) -> str:
        return _POINT_BRACKETS.sub(_blank_match, block[0]) if _STARTS_WITH_DIGIT.search(block[0]) else block[0]

    return _NUMERIC_LINES.sub(blank_brackets, text) if _POINT_BRACKETS.search(text) else text


def unquote_strings(text: str) -> str:
    """Return `text` with its quotes blanked. A string with rows of numbers is split into lines by `SOFT_BREAK`."""
    if any(quote in text for quote in "`\"'"):
        text = _JOINED_STRINGS.sub(_expand_string_lines, text)
    return _ESCAPED_BREAK.sub(" " + SOFT_BREAK, text).translate(_QUOTES)


def _expand_string_lines(strings: re.Match[str]) -> str:
    """Return the matched `strings` between soft line breaks if they hold rows of numbers, otherwise unchanged."""
    text, prefix = strings[0], strings.string[max(strings.start() - 80, 0) : strings.start()]
    # Outside brackets, quoted numbers between commas are a spreadsheet's cells.
    if strings["lines"] and not prefix.rstrip().endswith(tuple("=([{")):
        return text
    has_lines = strings["lines"] or "\n" in text or "\\n" in text
    if not _ROW_OF_NUMBERS.search(text) or not (has_lines or prefix.rstrip().endswith(tuple("=([{"))):
        return text
    content = _BETWEEN_LINES.sub(SOFT_BREAK, text) if strings["lines"] else _NOT_CONTENT.sub(_blank_match, text)
    return SOFT_BREAK + content[1:-1] + SOFT_BREAK


def _blank_match(match: re.Match[str]) -> str:
    return mask_text(match[0])


def _is_heading(comment: re.Match[str], is_one_line: bool) -> bool:
    """Return whether `comment` is a Markdown heading such as "# Input": a label alone on its line.

    If `is_one_line`, the text has lost its line breaks, and the case may follow the label.
    """
    starts_line = is_one_line or comment.string[comment.start() - 1 : comment.start()] in ("", "\n")
    if not starts_line or not comment[0].startswith("#"):
        return False
    first_section, *labelled_sections = split_sections(comment[0])
    if not labelled_sections or comment[0][1 : first_section.end].strip():
        return False
    return is_one_line or not comment[0][labelled_sections[0].start :].strip()
