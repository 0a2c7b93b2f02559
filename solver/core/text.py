"""Normalizes the characters that saving and copying introduce into a text.

Characters are replaced one for one, so an offset in the normalized text is the same offset in the user's text.
"""

import json
import re
from collections.abc import Iterable

from solver.core import limits
from solver.errors import InputError

TextEdit = tuple[int, int, str]
"""The start offset, the end offset and the replacement text."""

_HOMOGLYPH_TABLE = str.maketrans(
    dict.fromkeys("\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\x1a", " ")
    | dict.fromkeys("\u2212\u2010\u2011\u2012\u2013\u2014\uff0d", "-")
    | dict.fromkeys("\r\x85\u2028\u2029", "\n")
    | {"\uff0c": ",", "\uff1a": ":"}
)
_CODE_PUNCTUATION_TABLE = str.maketrans("{};", "[] ")
_MASK_TABLE = bytes(byte if byte == ord("\n") else ord(" ") for byte in range(256))

PARAGRAPH = re.compile(r"\S.*+(?:\n[^\S\n]*+\S.*+)*+")
SOFT_BREAK = "\x1e"
"""Ends a line of a case but not a line of the text, as the `\\n` in a string literal does."""


def decode_text(data: bytes) -> str:
    """Decode `data` as UTF-8, or as the UTF-16 that Windows saves. Raise InputError if it is invalid or too long."""
    limits.check_text_size(len(data))
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = error.object[: error.start].decode(error.encoding).count("\n") + 1
        raise InputError("the file is not UTF-8 text; save it as UTF-8 and try again", line) from None


def normalize_characters(text: str) -> str:
    """Return `text` with one kind of line break and of minus sign, and with spaces for invisible characters."""
    return text.replace("\r\n", " \n").translate(_HOMOGLYPH_TABLE)


def replace_code_punctuation(text: str) -> str:
    """Return `text` with braces replaced by square brackets, and semicolons by spaces."""
    return text.translate(_CODE_PUNCTUATION_TABLE)


def normalize_text(text: str) -> str:
    """Return `text` with both its characters and its code punctuation normalized."""
    return replace_code_punctuation(normalize_characters(text))


def is_numeric_text(text: str) -> bool:
    """Return whether `text` has only digits, signs, points, separators and white space, and no "---"."""
    return text.isascii() and not text.encode().translate(None, b"0123456789 \t\n.,;+-") and "---" not in text


def mask_text(text: str) -> str:
    """Return `text` with every character except line breaks replaced by a space."""
    return text.encode("ascii", "replace").translate(_MASK_TABLE).decode()


def apply_edits(text: str, edits: Iterable[TextEdit]) -> str:
    """Return `text` with `edits` applied. They must be sorted by offset and must not overlap."""
    parts, copied_end = [], 0
    for start, end, replacement in edits:
        parts += [text[copied_end:start], replacement]
        copied_end = end
    return "".join([*parts, text[copied_end:]])


def get_line_number(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def get_line_text(text: str, line_number: int) -> str:
    """Return the stripped line of `text` with the one-based `line_number`, as InputError counts lines."""
    lines = normalize_characters(text).split("\n", line_number)
    start = sum(len(line) + 1 for line in lines[: line_number - 1])
    return text[start : start + len(lines[line_number - 1])].strip()
