"""The definition of a problem. The parser, the checker and the pages depend only on this interface."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Protocol

from solver.core.edition import Edition
from solver.core.literal import LiteralFinder
lazy from solver.core.stress_test_config import StressTestConfig

type _ConfigLoader[Case] = Callable[[], StressTestConfig[Case]]
"""An alias is evaluated on demand, whereas `dataclass` evaluates a field's annotation and so triggers lazy imports."""


class CaseSolution(Protocol):
    @property
    def answer(self) -> int:
        """The length of the shortest route, or -1 if there is none."""

    def describe_route(self) -> list[str]: ...

    def to_json(self) -> dict[str, object]: ...


@dataclass(frozen=True, eq=False, kw_only=True)
class Problem[Case]:
    name: str
    title: str
    editions: tuple[Edition[Case], ...]
    """The edition of the problem's original judge is first."""
    methods: Mapping[str, Callable[[Sequence[Case]], Iterator[CaseSolution]]]
    """The solvers by name, the default first.

    Each raises LimitError, before solving any case, if a limit is exceeded.
    """
    answer_template: str
    """The judge's output line, with {} for the answer."""
    get_size_key: Callable[[Case], tuple[int, ...]]
    """Returns a sort key that orders cases from smallest to largest."""
    get_parts: Callable[[Case], Sequence[Any]]
    """Returns the jumps or walls of a case, which shrinking may remove."""
    replace_parts: Callable[[Case, Sequence[Any]], Case]
    part_noun: str
    load_stress_test_config: _ConfigLoader[Case]
    allows_decimals: bool = False
    """Whether numbers may have decimals, so that a comma may be a decimal comma."""
    load_literal_finder: Callable[[], LiteralFinder] | None = None
    """Set if a case can be written as literals, such as `snakes = {16: 6}`."""
    check_total_size: Callable[[Sequence[Case]], None] = lambda cases: None
    """Raises LimitError if the total size of the cases exceeds a limit."""

    @cached_property
    def stress_test_config(self) -> StressTestConfig[Case]:
        """The configuration, loaded on first use because loading takes longer than solving a small case."""
        return self.load_stress_test_config()

    def solve_all(self, cases: Sequence[Case], method: str | None = None) -> Iterator[CaseSolution]:
        return self.methods[method or next(iter(self.methods))](cases)

    def solve_case(self, case: Case) -> CaseSolution:
        return next(self.solve_all([case]))

    def compute_answer(self, case: Case) -> int:
        return self.solve_case(case).answer

    @property
    def judge_names(self) -> list[str]:
        """The judges' names. As a format, a name selects every edition that shares it."""
        return list(dict.fromkeys(edition.name for edition in self.editions))

    @property
    def edition_keys(self) -> list[str]:
        """Every valid format argument: the judges' names, and the keys of their other editions."""
        return [edition.key for edition in self.editions]

    def edition(self, key: str | None = None) -> Edition[Case]:
        """Return the edition with `key`, or that of the problem's original judge if `key` is None."""
        return self.editions[0] if key is None else self.editions[self.edition_keys.index(key)]
