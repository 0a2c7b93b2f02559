"""The types of divergence between a run and the correct method.

Each derives its sentence and highlights from its fields.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from solver.core.mistake import Divergence
from solver.core.text_formatting import format_count, format_point, truncate_text
from solver.treasure.pyramid import Point, format_decimal


class Highlights(NamedTuple):
    wall_indices: Sequence[int] = ()
    """The walls that the program counts wrongly."""
    faulty_points: Sequence[Point] = ()
    missed_points: Sequence[Point] = ()
    """The doors that the program never tries."""


@dataclass(frozen=True)
class PyramidDivergence(Divergence):
    """The two answers alone, for a run with no known cause. Each subclass adds the fields of one cause."""

    expected_answer: int
    actual_answer: int | None

    @property
    def expected(self) -> str:
        return self.format_clauses()[0]

    @property
    def actual(self) -> str:
        return self.format_clauses()[1]

    def format_clauses(self) -> tuple[str, str]:
        """Return the expected behaviour and the actual behaviour, each as a clause."""
        outcome = (
            "finds no way out" if self.actual_answer is None else f"gives {format_count(self.actual_answer, 'door')}"
        )
        return f"the answer is {format_count(self.expected_answer, 'door')}", f"the code {outcome}"

    def get_highlights(self) -> Highlights:
        return Highlights()

    def _format_best_exit(self, best_exit: Point) -> str:
        return f"the exit {format_point(best_exit)} needs only {format_count(self.expected_answer, 'door')}"


@dataclass(frozen=True)
class OmittedOuterDoor(PyramidDivergence):
    """The line to `exit` crosses `actual_answer` inner walls, and the program adds nothing to that."""

    exit: Point

    def format_clauses(self) -> tuple[str, str]:
        return (
            f"the exit {format_point(self.exit)} needs {format_count(self.expected_answer, 'door')}",
            "only inner walls are counted, and the door in the outer wall is left out",
        )

    def get_highlights(self) -> Highlights:
        return Highlights(faulty_points=[self.exit])


@dataclass(frozen=True)
class SharedEnd(PyramidDivergence):
    """The program leaves at `point`, where the walls `wall_indices` end, and counts none of them."""

    point: Point
    wall_indices: Sequence[int]

    def format_clauses(self) -> tuple[str, str]:
        return (
            f"every exit needs at least {format_count(self.expected_answer, 'door')}",
            f"the code aims at {format_point(self.point)}, where walls meet and no door can be. "
            f"Its line only touches those {len(self.wall_indices)} walls, so it counts none of them",
        )

    def get_highlights(self) -> Highlights:
        return Highlights(self.wall_indices, [self.point])


@dataclass(frozen=True)
class CountedTouches(PyramidDivergence):
    """The walls `wall_indices` end at `point`. The program counts them as crossed, which gives `door_count` there."""

    best_exit: Point
    point: Point
    wall_indices: Sequence[int]
    door_count: int

    def format_clauses(self) -> tuple[str, str]:
        return (
            self._format_best_exit(self.best_exit),
            f"the code aims at {format_point(self.point)} instead. It counts the {len(self.wall_indices)} walls that "
            f"only end there as crossed, and gets {self.door_count}",
        )

    def get_highlights(self) -> Highlights:
        return Highlights(self.wall_indices, [self.point], [self.best_exit])


@dataclass(frozen=True)
class UntriedExit(PyramidDivergence):
    """The program tries no point of `segment`, the part of the outer wall that contains `best_exit`."""

    best_exit: Point
    segment: tuple[Point, Point]
    restriction: str
    """How the program limits its exits on any case, as a predicate: "skips the top side"."""

    def format_clauses(self) -> tuple[str, str]:
        start, end = map(format_point, self.segment)
        return (
            self._format_best_exit(self.best_exit),
            f"the code {self.restriction}, so it tries no point from {start} to {end}",
        )

    def get_highlights(self) -> Highlights:
        return Highlights(missed_points=[self.best_exit])


@dataclass(frozen=True)
class NearestExit(PyramidDivergence):
    """The program tries only `nearest_exit`, which needs `actual_answer` doors."""

    best_exit: Point
    nearest_exit: Point

    def format_clauses(self) -> tuple[str, str]:
        return (
            self._format_best_exit(self.best_exit),
            f"only the nearest exit, {format_point(self.nearest_exit)}, is tried, and it needs {self.actual_answer}",
        )

    def get_highlights(self) -> Highlights:
        return Highlights(missed_points=[self.best_exit])


@dataclass(frozen=True)
class WallWithinTolerance(PyramidDivergence):
    """Wall `wall_index` separates the treasure from `exit`, and lies `distance` from the treasure.

    The program skips it.
    """

    exit: Point
    wall_index: int
    distance: float

    def format_clauses(self) -> tuple[str, str]:
        return (
            f"every exit needs at least {format_count(self.expected_answer, 'door')}",
            f"the treasure is {self.distance:.2g} off the marked wall. The tolerance takes that for 0, "
            f"so the line to {format_point(self.exit)} crosses that wall uncounted",
        )

    def get_highlights(self) -> Highlights:
        return Highlights([self.wall_index])


@dataclass(frozen=True)
class MovedTreasure(PyramidDivergence):
    """The program reads `treasure` as `read_point`, which lies on or beyond each of the walls `wall_indices`."""

    treasure: tuple[Fraction, Fraction]
    read_point: Point
    wall_indices: Sequence[int]

    def format_clauses(self) -> tuple[str, str]:
        # Rounding could make the two points print identically.
        x, y = (truncate_text(format_decimal(value), 20) for value in self.treasure)
        walls = "wall" if len(self.wall_indices) == 1 else "walls"
        return (
            f"the treasure lies at ({x}, {y})",
            f"it is read as {format_point(self.read_point)}, which is no longer on its side of the marked {walls}",
        )

    def get_highlights(self) -> Highlights:
        return Highlights(self.wall_indices, [self.read_point])


@dataclass(frozen=True)
class MissingDoor(PyramidDivergence):
    """A shortest walk uses `door`, which is not among the program's doors."""

    door: Point

    def format_clauses(self) -> tuple[str, str]:
        return (
            f"a shortest walk uses the door at {format_point(self.door)}",
            "the code has no door there: it gives that wall just one, in the middle of its whole length",
        )

    def get_highlights(self) -> Highlights:
        return Highlights(missed_points=[self.door])


@dataclass(frozen=True)
class DoorAtCrossing(PyramidDivergence):
    """The program's path uses a door at `point`, which lies on the inner walls `wall_indices`."""

    point: Point
    wall_indices: Sequence[int]
    is_on_outer_wall: bool

    def format_clauses(self) -> tuple[str, str]:
        wall_count = len(self.wall_indices) + self.is_on_outer_wall
        return (
            "a door leads through one wall only",
            f"the code's door at {format_point(self.point)}, the middle of a whole wall, lies where {wall_count} walls "
            "meet, and counts as one door for them all",
        )

    def get_highlights(self) -> Highlights:
        return Highlights(self.wall_indices, [self.point])
