"""Format a program's input or output for a terminal."""

from textwrap import indent

from solver.core.text_formatting import truncate_text

_MAX_LINE_LENGTH = 2000


def format_block(text: str, max_line_count: int = 60) -> str:
    """Return `text` indented, truncated to `max_line_count` lines, and with spaces for its control characters."""
    lines = text.removesuffix("\n").split("\n", max_line_count)
    shown_lines = [truncate_text(line, _MAX_LINE_LENGTH) for line in lines[:max_line_count]]
    if len(lines) > max_line_count:
        shown_lines.append("…")
    return indent("\n".join(map(_replace_control_characters, shown_lines)), "    ")


def _replace_control_characters(line: str) -> str:
    return "".join(character if character.isprintable() else " " for character in line)
