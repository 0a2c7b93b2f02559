"""A user's text as links and exported files store it: deflated, in URL-safe Base64."""

import re
from typing import NamedTuple
lazy import zlib
lazy from base64 import b64decode, urlsafe_b64encode

from solver.core import limits
from solver.core.text import decode_text
from solver.errors import InputError

_LESSON_METADATA = re.compile(rb'<meta name="lesson-(text|format|hide)" content="([\w-]*)')
_EXPORTED_WITHOUT_TEXT = b"main > .player {"
_HIDE_IN_LESSON_DATA = b'"hide": true, "slides"'
"""A file of 0.3.0 records `hide` only there, and its format nowhere."""


class StoredText(NamedTuple):
    """A text, and the settings that are stored with it."""

    text: str
    format_name: str | None = None
    hide: bool = False


def pack_text(text: str) -> str:
    return urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def unpack_text(packed: str, error_message: str) -> str:
    """Return the text that `pack_text` encoded as `packed`. Raise InputError with `error_message` if it is corrupt."""
    decompressor = zlib.decompressobj()
    try:
        data = decompressor.decompress(b64decode(packed + "==", "-_"), limits.MAX_TEXT_BYTES + 1)
    except ValueError, zlib.error:
        raise InputError(error_message) from None
    limits.check_text_size(len(data))
    if not decompressor.eof:
        raise InputError(error_message)
    return decode_text(data)


def decode_file(data: bytes) -> StoredText:
    """Return the content of a text file, or the text and settings in the head of an exported HTML file.

    Raise InputError if `data` is neither, or is damaged.
    """
    if metadata := parse_export_metadata(data):
        text = unpack_text(metadata.get("text", ""), "this exported file is damaged, or was cut short")
        hide = metadata["hide"] == "1" if "hide" in metadata else _HIDE_IN_LESSON_DATA in data
        return StoredText(text, metadata.get("format") or None, hide)
    if _is_html(data) and _EXPORTED_WITHOUT_TEXT in data:
        raise InputError("this file was exported by an earlier release, which kept the pictures but not the text")
    return StoredText(decode_text(data))


def parse_export_metadata(data: bytes) -> dict[str, str]:
    """Return the values of the `lesson-…` meta elements, by suffix. It is empty unless `data` is an exported file."""
    head = data.partition(b"</head>")[0] if _is_html(data) else b""
    return {name.decode(): value.decode() for name, value in _LESSON_METADATA.findall(head)}


def _is_html(data: bytes) -> bool:
    return data[:100].lower().lstrip().startswith(b"<!doctype html>")
