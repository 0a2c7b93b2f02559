"""Every limit on input. docs/formats.md states them for users."""

from solver.errors import LimitError

MAX_TEXT_BYTES = 10_000_000
MAX_CASES = 20_000
MAX_TOKENS = 500_000
MAX_STRAY_NUMBER_ROWS = 20_000
MAX_DIGITS = 100
MAX_SQUARES = 1_000_000
MAX_TOTAL_SQUARES = 50_000_000
MAX_WALLS = 100_000
MAX_DOOR_METHOD_WALLS = 300
MAX_TOTAL_DOOR_PAIRS = 2_000_000
MAX_FAIR_DIE_SQUARES = 10_000
MAX_TOTAL_FAIR_DIE_SQUARES = 2_000_000
MAX_FAIR_DIE_JUMP_ENDS = 5_000
MAX_STUDENTS = 500


def check_limit(value: int, limit: int, quantity_name: str, line: int | None = None) -> None:
    """Raise LimitError, which rejects the whole input, if `value` exceeds `limit`."""
    if value > limit:
        formatted_value = f"{value:,}" if value < 10**15 else "far too many"
        raise LimitError(f"{formatted_value} {quantity_name}; the limit is {limit:,}", line)


def check_text_size(byte_count: int) -> None:
    """Raise LimitError if `byte_count` exceeds MAX_TEXT_BYTES. Callers need only read one byte past the limit."""
    if byte_count > MAX_TEXT_BYTES:
        raise LimitError(f"the text is longer than the limit of {MAX_TEXT_BYTES // 10**6} MB")
