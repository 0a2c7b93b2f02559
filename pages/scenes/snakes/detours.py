"""Detours that keep a jump's centre line clear of the other jumps' ends, so that each end belongs to one jump."""

import numpy as np

from pages.scenes.types.columns import Column

_CLEARANCE = 0.38
"""The distance to keep from the centre of a square. It is under 0.5, so a line always fits between two squares."""
_POINTS_PER_UNIT = 8
_BEND_LENGTH = 1.1
"""The distance along a jump over which a detour decays."""
_TOLERANCE = 0.02


def add_detours(spine: Column, obstacles: Column) -> Column:
    """Return `spine`, bent smoothly to pass each of the points `obstacles` on the side where it already lies.

    Obstacles at the ends of `spine` are ignored. If no other is in the way, `spine` itself is returned.
    """
    length = float(np.hypot(*(spine[-1] - spine[0])))
    tangent = (spine[-1] - spine[0]) / length
    basis = np.array([tangent, tangent[::-1] * (-1, 1)])
    # A position is measured along the chord from the first point, and an offset perpendicular to the chord.
    spine_positions, spine_offsets = basis @ (spine - spine[0]).T
    is_foreign = (obstacles != spine[0]).any(axis=1) & (obstacles != spine[-1]).any(axis=1)
    obstacle_positions, obstacle_offsets = basis @ (obstacles[is_foreign] - spine[0]).T
    positions = np.linspace(0, length, round(length * _POINTS_PER_UNIT) + 1)
    offsets = np.interp(positions, spine_positions, spine_offsets)

    squared_reaches = _CLEARANCE**2 - (positions[:, None] - obstacle_positions) ** 2
    reaches = np.where(squared_reaches > 0, np.sqrt(np.abs(squared_reaches)), -np.inf)
    passes_left = np.interp(obstacle_positions, spine_positions, spine_offsets) > obstacle_offsets - _TOLERANCE
    min_offsets = (obstacle_offsets + reaches).max(axis=1, where=passes_left, initial=-np.inf)
    max_offsets = (obstacle_offsets - reaches).min(axis=1, where=~passes_left, initial=np.inf)
    shifts = _fit_smooth_curve(positions, min_offsets - offsets, max_offsets - offsets)
    return np.asarray(spine[0] + np.column_stack([positions, offsets + shifts]) @ basis) if shifts.any() else spine


def _fit_smooth_curve(positions: Column, min_values: Column, max_values: Column) -> Column:
    """Return a smooth value for each of `positions`: 0 at both ends, and from `min_values` to `max_values` between.

    Each iteration pins the value that is furthest out of range, and interpolates the pins with a Matérn kernel.
    """
    values, pins = np.zeros(len(positions)), {0: 0.0, len(positions) - 1: 0.0}
    for _ in positions:
        clipped_values = np.clip(values, min_values, max_values)
        # Rounding makes ties, and so the drawing, independent of the platform's floating-point error.
        errors = np.abs(clipped_values - values).round(6)
        if errors.max() < _TOLERANCE:
            break
        pins[int(errors.argmax())] = clipped_values[errors.argmax()]
        distances = np.abs(positions[:, None] - positions[list(pins)]) / _BEND_LENGTH
        kernel = (1 + distances) * np.exp(-distances)
        values = kernel @ np.linalg.solve(kernel[list(pins)], list(pins.values()))
    return values
