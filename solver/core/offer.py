"""A case that a program defines. The program may change it, so it is offered to the user and never answered."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from solver.errors import InputError


class Offer(NamedTuple):
    summary: str
    """Such as "Lines 3–4 of this program define a board with 2 snakes and 2 ladders", without a full stop."""
    default_size: int | None
    """The number of squares to prefill, or None if the notation fixes the size."""
    format_text: Callable[[int | None], str]
    """Return the declaration alone, for a board of the given size. Raises InputError if the board does not fit it."""
    line_ranges: Sequence[range]
    """For each case, the numbers of the program's lines that define it."""


class ProgramError(InputError):
    """The text is a program that holds a case. `line` is its first line of code."""

    def __init__(self, message: str, line: int, offer: Offer) -> None:
        super().__init__(message, line)
        self.offer = offer
