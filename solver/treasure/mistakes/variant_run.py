"""Execution of a mistaken program on a pyramid, and inspection of its variables afterwards."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from textwrap import indent
from types import SimpleNamespace
from typing import Any

from solver.core import limits
from solver.core.code_snippet import CodeSnippet
from solver.treasure.geometry import ExactPoint
from solver.treasure.mistakes.divergence import PyramidDivergence
from solver.treasure.mistakes.reference import add_definitions
from solver.treasure.pyramid import Pyramid

_MAX_FLOAT_DENOMINATOR = 1000
"""With integer walls, a nonzero cross product is then at least 1e-6, far above a float's rounding error."""


@dataclass(frozen=True)
class MistakeProgram:
    body: CodeSnippet
    """The program without its imports and helpers."""
    find_cause: Callable[[VariantRun], PyramidDivergence | None]
    """Called only for a wrong answer. Returns None if the mistake's usual cause is absent."""

    @cached_property
    def snippet(self) -> CodeSnippet:
        return add_definitions(self.body)

    @cached_property
    def _recording_snippet(self) -> CodeSnippet:
        source = indent("\n".join(self.snippet.lines), "    ")
        return CodeSnippet(f"try:\n{source}\nfinally:\n    variables.update(locals())")

    def __call__(self, pyramid: Pyramid) -> VariantRun:
        limits.check_limit(len(pyramid.walls), limits.MAX_DOOR_METHOD_WALLS, "walls")
        variables = _convert_input(pyramid)
        answer = self._recording_snippet.run_with_globals(SimpleNamespace(**variables, variables=variables))
        return VariantRun(self, pyramid, answer, variables)


def _convert_input(pyramid: Pyramid) -> dict[str, Any]:
    """Return `walls`, `x` and `y` of `pyramid` for a snippet.

    Fractions are slow, so they are used only where floats could err.
    """
    has_integer_walls = pyramid.scale == 1
    walls = pyramid.walls if has_integer_walls else pyramid.exact_walls
    is_float_safe = has_integer_walls and all(value.denominator <= _MAX_FLOAT_DENOMINATOR for value in pyramid.treasure)
    x, y = pyramid.treasure_point if is_float_safe else pyramid.treasure
    return {"walls": [((x1, y1), (x2, y2)) for x1, y1, x2, y2 in walls], "x": x, "y": y}


@dataclass(frozen=True, eq=False)
class VariantRun:
    """One run of a program. Its points are in wall units."""

    program: MistakeProgram
    pyramid: Pyramid
    answer: int | None
    variables: dict[str, Any]
    """The snippet's variables when it returned."""

    @cached_property
    def treasure(self) -> ExactPoint:
        """The treasure as the program read it."""
        point = self.variables["treasure"]
        is_unchanged = point == (self.variables["x"], self.variables["y"])
        return self.pyramid.treasure_in_units if is_unchanged else self._convert_point(point)

    @cached_property
    def candidates(self) -> list[ExactPoint]:
        """Every point that the program treats as a door."""
        return [self._convert_point(point) for point in self.variables.get("doors", []) + self.variables["exits"]]

    @cached_property
    def door_counts(self) -> dict[ExactPoint, int]:
        """The program's count for each candidate that it reached, in the order of reaching them."""
        counts = list(self._counts.items())[1:] if self._is_search else self._counts.items()
        return {self._convert_point(point): count for point, count in counts}

    @cached_property
    def path(self) -> list[ExactPoint]:
        """The candidates through which the program leaves, from the treasure outwards. Empty if it chose no exit."""
        counts = self._counts
        path = [point for point in self.variables["exits"] if point in counts and counts[point] == self.answer][:1]
        while path and self._is_search and counts[path[0]] > 1:
            # In breadth-first search, a node's parent is its earliest neighbour.
            path.insert(0, next(point for point in counts if self.variables["can_see"](point, path[0])))
        return [self._convert_point(point) for point in path]

    @property
    def _is_search(self) -> bool:
        return "queue" in self.variables

    @property
    def _counts(self) -> dict[Any, int]:
        counts: dict[Any, int] = self.variables["distance" if self._is_search else "door_count"]
        return counts

    def _convert_point(self, point: tuple[float | Fraction, float | Fraction]) -> ExactPoint:
        """Convert a snippet's `point`, whose coordinates are multiples of half a unit, to wall units."""
        x, y = (int(Fraction(value) * 2 * self.pyramid.scale) for value in point)
        return x, y, 2
