"""Formatting of counts, lists and quotations, for messages and captions."""

from collections.abc import Sequence


def format_count(count: int, noun: str) -> str:
    """Return `count` followed by `noun`, plural unless `count` is 1: '1 wall', '2 walls'."""
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def truncate_text(text: str, max_length: int = 40) -> str:
    """Truncate `text` to `max_length` characters with an ellipsis, at a word boundary if the second half has one."""
    if len(text) <= max_length:
        return text
    boundary = text.rfind(" ", max_length // 2, max_length)
    return text[: max_length - 1 if boundary < 0 else boundary].rstrip() + "…"


def quote_text(text: str) -> str:
    """Return `text` in quotation marks, truncated and with control characters escaped."""
    return (
        "“"
        + "".join(character if character.isprintable() else ascii(character)[1:-1] for character in truncate_text(text))
        + "”"
    )


def format_list(items: Sequence[object], max_count: int = 8) -> str:
    """Return `items` as '4, 5 and 6'. Items beyond `max_count` are replaced by their count."""
    labels = [str(item) for item in items[:max_count]]
    if len(items) > max_count:
        labels.append(f"{len(items) - max_count:,} more")
    return " and ".join(filter(None, [", ".join(labels[:-1]), *labels[-1:]]))


def format_line_ranges(ranges: Sequence[range]) -> str:
    """Return `ranges` of line numbers as 'line 3' or 'lines 1–4 and 9'."""
    noun = "line" if sum(map(len, ranges)) == 1 else "lines"
    labels = [
        f"{line_range.start}–{line_range[-1]}" if len(line_range) > 1 else line_range.start for line_range in ranges
    ]
    return f"{noun} {format_list(labels, max_count=4)}"


def format_point(point: Sequence[float]) -> str:
    """Return `point` rounded to two decimals, as '(30, 12.57)'."""
    return f"({round(point[0], 2):g}, {round(point[1], 2):g})"


def format_chain(squares: Sequence[int], max_count: int = 8) -> str:
    """Return `squares` as '6 → 66 → 88', with an ellipsis for the middle if there are more than `max_count`."""
    labels = squares if len(squares) <= max_count else [*squares[: max_count - 2], "…", squares[-1]]
    return " → ".join(map(str, labels))
