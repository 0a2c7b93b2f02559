"""The results of extraction: literals found in code, and the text that is left to parse."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from solver.core.offer import Offer
from solver.errors import InputError

SIZE_LITERAL_NAME = "size"
"""The name of a literal that gives a case's size."""
DEFAULT_SIZE = 100
"""The size of a case that has no such literal."""


class Literal(NamedTuple):
    """A value that is written as in code, such as `snakes = {16: 6}`."""

    name: str
    """The canonical name, independent of the spelling in the text."""
    start: int
    value_start: int
    value: str
    """The text from `value_start` on, with every character outside numbers and brackets replaced by a space."""
    variable: str = ""
    """The variable that holds it, as the text spells it."""
    is_entry: bool = False
    """Whether it adds to its variable, as `snakes[16] = 6` does, rather than giving its whole value."""
    is_bare: bool = False
    """Whether it is a list without brackets, as in `Snakes: 16→6`. `value` then has "[" in place of the colon."""

    @property
    def parser_text(self) -> str:
        """The value as an edition's parser receives it."""
        return self.value + "]" if self.is_bare else self.value

    @property
    def end(self) -> int:
        return self.value_start + len(self.value)

    @property
    def is_list(self) -> bool:
        return "[" in self.value

    @property
    def is_empty(self) -> bool:
        return not any(map(str.isdigit, self.value))


class Note(NamedTuple):
    """A comment or a line of prose, and its offset in the text."""

    start: int
    text: str


class LiteralFinder(Protocol):
    """The functions of a problem whose cases can be written as literals. Each may raise InputError."""

    def find_literals(self, text: str, /) -> list[Literal]:
        """Return the literals in `text` that belong to a case, in order."""

    def validate_literals(self, literals: list[Literal], notes: list[Note], text: str, /) -> list[Literal]:
        """Return the literals to parse, for a `text` that is data."""

    def build_offer(self, literals: list[Literal], text: str, /) -> Offer | None:
        """Return the offer for a `text` that is a program, or None if its literals make no case."""


class ExtractionResult(NamedTuple):
    text: str
    """Bare numbers at their original offsets, and each literal as its name and value. Line numbers are preserved."""
    literals: Sequence[Literal] = ()
    skipped_line_ranges: Sequence[range] = ()
    program_output: str = ""
    error: InputError | None = None
    """Why no case of the text may be answered, as for a program. `text` is then empty."""
