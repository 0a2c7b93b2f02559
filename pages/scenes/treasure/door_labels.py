"""Positions for the labels of doors that lie too close together to be labelled where they are."""

from cmath import rect
from collections.abc import Iterator, Sequence
from math import pi

from solver.treasure.pyramid import SIDE_LENGTH

LABEL_SPACING = 5.6
"""The minimum distance between the centres of two labels, in picture units."""
_DOOR_CLEARANCE = 3.8
"""The minimum distance from the centre of a label to any door but its own."""
_TREASURE_CLEARANCE = 7
"""The minimum distance from the centre of a label to the treasure."""
_OFFSETS = [rect(radius, sign * turn * pi / 6) for radius in (7, 12, 17, 22) for turn in range(7) for sign in (1, -1)]
"""The candidate offsets of a moved label, best first. The positive real axis points away from the current door."""


def position_labels(current_door: complex, doors: Sequence[complex], treasure: complex) -> list[complex]:
    """Return a position for the label of each of `doors`, clear of other labels, doors and `treasure`.

    Points are complex numbers. A label stays on its door if there is space, or if there is no space nearby either.
    """
    positions = [current_door]
    for door in doors:
        other_doors = [other_door for other_door in doors if other_door != door]
        free_positions = (
            candidate
            for candidate in _iterate_candidates(door, current_door)
            if abs(candidate - treasure) >= _TREASURE_CLEARANCE
            and all(abs(candidate - position) >= LABEL_SPACING for position in positions)
            and all(abs(candidate - other_door) >= _DOOR_CLEARANCE for other_door in other_doors)
        )
        positions.append(next(free_positions, door))
    return positions[1:]


def _iterate_candidates(door: complex, current_door: complex) -> Iterator[complex]:
    """Yield `door`, then the points around it that are inside the pyramid, nearest first."""
    yield door
    direction = (door - current_door) / abs(door - current_door) if door != current_door else 1
    for offset in _OFFSETS:
        candidate = door + direction * offset
        if 0 <= candidate.real <= SIDE_LENGTH and 0 <= candidate.imag <= SIDE_LENGTH:
            yield candidate
