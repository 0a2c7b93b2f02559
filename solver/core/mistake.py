"""The types that describe a common mistake, and the point at which it diverges from the correct program."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from solver.core.code_snippet import CodeSnippet
from solver.core.edition import Edition


class VariantProgram(Protocol):
    """A short program that implements one variant of a mistake."""

    @property
    def snippet(self) -> CodeSnippet: ...

    def __call__(self, case: Any, /) -> Any:
        """Run the program on `case`.

        The result's `answer` is None if the run is too slow or its output is undefined.
        """


@dataclass(frozen=True)
class Mistake[Case]:
    key: str
    title: str
    fix: str
    """What to change, as one sentence."""
    variants: Sequence[VariantProgram]
    counterexample: Callable[[Edition[Case]], Case]
    """Returns a small case of the given edition, easy to draw, on which the first variant fails."""
    formats: Sequence[str] = ()
    """The names of the judges on which it is a mistake. Empty means all."""
    unconstrained_case: Case | None = None
    """A case that exposes the mistake, if no case within the judge's constraints does."""
    method: str = ""
    """The short name of a plausible but wrong algorithm. It is empty for an implementation error."""
    explains_limit_exceeded: Callable[[Case, bool], bool] | None = None
    """Returns whether the mistake explains a timeout on a case, given whether memory ran out.

    It is set only for a mistake that never gives a wrong number.
    """

    @property
    def keyed_variants(self) -> list[MistakeVariant[Case]]:
        return [MistakeVariant(self, variant_index) for variant_index in range(len(self.variants))]


@dataclass(frozen=True)
class MistakeVariant[Case]:
    """One variant of a mistake, identified by its index in `mistake.variants`."""

    mistake: Mistake[Case]
    variant_index: int

    @property
    def key(self) -> str:
        """The identifier that share links store, such as "greedy.0"."""
        return f"{self.mistake.key}.{self.variant_index}"

    @property
    def snippet(self) -> CodeSnippet:
        return self.mistake.variants[self.variant_index].snippet

    def run_case(self, case: Case) -> Any:
        return self.mistake.variants[self.variant_index](case)


class Divergence(Protocol):
    """Where a mistaken program departs from the correct one. An implementation derives both clauses from its facts."""

    @property
    def expected(self) -> str:
        """What the correct program does at this point, as a clause."""

    @property
    def actual(self) -> str:
        """What the mistaken program does at this point, as a clause."""

    @property
    def sentence(self) -> str:
        return format_sentence(f"{self.expected}, but {self.actual}")


def format_sentence(clause: str) -> str:
    """Return `clause` with an initial capital and a full stop."""
    return f"{clause[0].upper()}{clause[1:]}."
