"""A pyramid: a square, its inner walls and the treasure, all in exact coordinates."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from math import gcd, lcm

from solver.core.text_formatting import truncate_text
from solver.errors import CaseError
from solver.treasure.geometry import ExactPoint, Wall, compute_orientation, get_perimeter_position, separates_points

SIDE_LENGTH = 100

Point = tuple[float, float]
Arc = tuple[int, int]
"""An interval of the outer wall, anticlockwise from one perimeter position to another."""


@dataclass
class Pyramid:
    """A case.

    Construction raises CaseError unless the walls are distinct and run from side to side, and the treasure is in a
    room.
    """

    walls: Sequence[Wall]
    """Each wall as x1, y1, x2, y2, in wall units of 1 / `scale`."""
    treasure: tuple[Fraction, Fraction]
    scale: int = 1
    hidden_arcs: list[Arc] = field(init=False, repr=False, compare=False)
    """For each wall, the arc of the outer wall that it separates from the treasure."""

    def __post_init__(self) -> None:
        side_length = self.side_length
        treasure = x, y, weight = self.treasure_in_units
        self.hidden_arcs = []
        touched_wall_index = None
        for wall_index, wall in enumerate(self.walls):
            x1, y1, x2, y2 = wall
            start, end = get_perimeter_position(x1, y1, side_length), get_perimeter_position(x2, y2, side_length)
            # A wall of zero length counts as lying along the side that it is on.
            if start < 0 or end < 0 or (x1 == x2 and not x1 % side_length) or (y1 == y2 and not y1 % side_length):
                raise CaseError(self._describe_invalid_wall(wall), wall_index)
            orientation = compute_orientation(wall, treasure)
            if not orientation:
                touched_wall_index = wall_index
            # The arc from a wall's start to its end lies to the wall's right.
            self.hidden_arcs.append((start, end) if orientation > 0 else (end, start))
        if not (0 < x < side_length * weight and 0 < y < side_length * weight):
            location = "on an outer wall" if 0 <= min(x, y) <= max(x, y) <= side_length * weight else "outside"
            raise CaseError(f"the treasure at {self._treasure_text} is {location}; expected 0 < x, y < {SIDE_LENGTH}")
        if touched_wall_index is not None:
            wall_text = self.describe_wall(self.walls[touched_wall_index])
            raise CaseError(
                f"the treasure at {self._treasure_text} lies on the wall {wall_text}", related_index=touched_wall_index
            )
        if len(set(self.hidden_arcs)) < len(self.hidden_arcs):
            raise self._build_duplicate_error()

    @classmethod
    def of(cls, walls: Iterable[Iterable[Fraction | int]], treasure: Iterable[Fraction | int]) -> Pyramid:
        """Build a pyramid from `walls` and `treasure` in the problem statement's coordinates."""
        exact_walls = [tuple(wall) for wall in walls]
        scale = lcm(*{value.denominator for wall in exact_walls for value in wall})
        x, y = map(Fraction, treasure)
        scaled_walls = [(int(a * scale), int(b * scale), int(c * scale), int(d * scale)) for a, b, c, d in exact_walls]
        return cls(scaled_walls, (x, y), scale)

    @property
    def side_length(self) -> int:
        return SIDE_LENGTH * self.scale

    @property
    def corner_positions(self) -> range:
        """The perimeter positions of the corners, starting and ending at (0, 0)."""
        return range(0, 5 * self.side_length, self.side_length)

    @property
    def treasure_in_units(self) -> ExactPoint:
        """The treasure's location in wall units."""
        (x, x_weight), (y, y_weight) = self.treasure[0].as_integer_ratio(), self.treasure[1].as_integer_ratio()
        x, y, weight = x * y_weight * self.scale, y * x_weight * self.scale, x_weight * y_weight
        divisor = gcd(x, y, weight)
        return x // divisor, y // divisor, weight // divisor

    @property
    def treasure_point(self) -> Point:
        return float(self.treasure[0]), float(self.treasure[1])

    @property
    def outer_walls(self) -> list[Wall]:
        """The four sides, anticlockwise from (0, 0)."""
        side_length = self.side_length
        return [
            (0, 0, side_length, 0),
            (side_length, 0, side_length, side_length),
            (side_length, side_length, 0, side_length),
            (0, side_length, 0, 0),
        ]

    @property
    def exact_walls(self) -> list[tuple[Fraction, ...]]:
        """The walls in the problem statement's coordinates."""
        return [tuple(Fraction(value, self.scale) for value in wall) for wall in self.walls]

    def with_walls(self, walls: Sequence[Wall]) -> Pyramid:
        return Pyramid(walls, self.treasure, self.scale)

    def find_separating_walls(self, point: ExactPoint) -> list[Wall]:
        """Return the walls that separate the treasure from `point`. A route to `point` needs a door in each."""
        treasure = self.treasure_in_units
        return [wall for wall in self.walls if separates_points(wall, treasure, point)]

    def to_float_point(self, point: ExactPoint) -> Point:
        """Convert `point` from wall units to the nearest floats in the problem statement's coordinates."""
        x, y, weight = point
        return x / (weight * self.scale), y / (weight * self.scale)

    def describe_wall(self, wall: Wall) -> str:
        x1, y1, x2, y2 = (Fraction(value, self.scale) for value in wall)
        return f"from {_format_point(x1, y1)} to {_format_point(x2, y2)}"

    @property
    def _treasure_text(self) -> str:
        return _format_point(*self.treasure)

    def _describe_invalid_wall(self, wall: Wall) -> str:
        reason = "lies along a side"
        if wall[:2] == wall[2:]:
            reason = "has no length"
        elif min(wall) < 0 or max(wall) > self.side_length:
            reason = "ends outside the pyramid"
        elif (
            min(
                get_perimeter_position(*wall[:2], self.side_length), get_perimeter_position(*wall[2:], self.side_length)
            )
            < 0
        ):
            reason = "stops short of the outer wall"
        return f"the wall {self.describe_wall(wall)} {reason}; expected it to run from one side to another"

    def _build_duplicate_error(self) -> CaseError:
        first_indices: dict[Arc, int] = {}
        wall_index = next(
            wall_index
            for wall_index, arc in enumerate(self.hidden_arcs)
            if first_indices.setdefault(arc, wall_index) != wall_index
        )
        message = f"the wall {self.describe_wall(self.walls[wall_index])} repeats an earlier one"
        return CaseError(message, wall_index, first_indices[self.hidden_arcs[wall_index]])


def format_decimal(value: Fraction) -> str:
    """Return the exact decimal expansion of `value`, whose denominator must divide a power of ten."""
    digit_count = value.denominator.bit_length()
    integer_part, fractional_part = divmod(abs(value.numerator) * 10**digit_count // value.denominator, 10**digit_count)
    sign = "-" if value < 0 else ""
    return f"{sign}{integer_part}.{fractional_part:0{digit_count}}".rstrip("0").rstrip(".")


def _format_point(x: Fraction, y: Fraction) -> str:
    return f"({truncate_text(format_decimal(x), 20)}, {truncate_text(format_decimal(y), 20)})"
