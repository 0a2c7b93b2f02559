"""What a problem supplies for finding, shrinking and explaining a program's failures, and for homework."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any

from solver.core.edition import Edition
from solver.core.mistake import Divergence, Mistake, MistakeVariant

type ShrinkPass[Case] = Callable[[Case], Iterable[Case]]
"""Yields cases that are strictly simpler than the given one, the largest reduction first."""


@dataclass(frozen=True)
class EdgeCase[Case]:
    """A case that is designed to expose wrong programs."""

    case: Case
    purpose: str
    """What the case tests."""
    caveat: str = ""
    """Set if the statement does not specify whether such a case may occur."""


@dataclass(frozen=True)
class HomeworkConfig[Case]:
    generate_case: Callable[[Random], Case]
    answer_range: range
    failing_mistake_keys: Sequence[str]
    """The keys of the plausible but wrong methods that must fail on each case."""


@dataclass(frozen=True, kw_only=True)
class StressTestConfig[Case]:
    generate_edge_cases: Callable[[Edition[Case]], list[EdgeCase[Case]]]
    """Returns the edge cases of an edition, the most discriminating first."""
    generate_random_cases: Callable[[Edition[Case], int], Iterator[Case]]
    """Yields, for a seed, an infinite sequence of cases that meet the judge's constraints, small ones first."""
    get_homework_config: Callable[[Edition[Case], int], HomeworkConfig[Case]]
    """Returns the configuration for an edition and a difficulty from 0 to 2."""

    estimate_graph_size: Callable[[Case], int]
    """Returns the approximate size of the graph that a program searches."""
    describe_size: Callable[[Case], str]
    shrink_passes: Sequence[ShrinkPass[Case]]
    simplify_pass: ShrinkPass[Case]
    """Yields cases that are easier to trace or to draw, but no smaller."""
    generate_neighbours: Callable[[Case], Iterable[tuple[Case, str]]]
    """Yields cases that differ by one small mutation, each with a description of the mutation."""

    mistakes: Sequence[Mistake[Case]]
    """Ordered from most to least likely."""
    find_divergence: Callable[[Any], Divergence | None]
    """Returns where a variant's run diverges from the correct program, or None if it does not."""
    estimate_variant_microseconds: Callable[[Case], int]
    """Returns the approximate running time of a mistake's variant on a case."""
    may_hang: Callable[[Case], bool] = lambda case: False
    """Returns whether a known mistake never terminates on the case, so that the case is no evidence against it."""

    def get_mistakes_for(self, edition: Edition[Case]) -> list[Mistake[Case]]:
        """Return the mistakes that apply to the judge of `edition`."""
        return [mistake for mistake in self.mistakes if not mistake.formats or edition.name in mistake.formats]

    @cached_property
    def variants_by_key(self) -> dict[str, MistakeVariant[Case]]:
        """Every variant of every mistake, by the key that share links store."""
        return {variant.key: variant for mistake in self.mistakes for variant in mistake.keyed_variants}


def generate_chunk_removals[Part](parts: Sequence[Part]) -> Iterator[list[Part]]:
    """Yield copies of `parts` with one chunk removed: all of it, then each half, each quarter, down to each item."""
    chunk_size = len(parts)
    while chunk_size:
        for start in range(0, len(parts), chunk_size):
            yield [*parts[:start], *parts[start + chunk_size :]]
        chunk_size = 0 if chunk_size == 1 else (chunk_size + 1) // 2
