"""Outlines along a spine (centre line): a ladder's rails and rungs, and a snake's head and tapering body."""

import numpy as np

from pages.scenes.types.columns import Column

_ARROWHEAD_LENGTH = 0.26
_TIP_INSET = 0.06


def build_ladder_outline(spine: Column, width: float) -> tuple[Column, Column, Column]:
    """Return a ladder along `spine`: one polyline for both rails and the rungs, the arrowhead, and an empty path."""
    length = _get_path_length(spine) - (_ARROWHEAD_LENGTH + _TIP_INSET) * min(width, _get_path_length(spine))
    center_points, normals = _interpolate_spine(
        spine, np.linspace(0, length, max(3, round(length / (0.25 * width)) + 1))
    )
    left_rail, right_rail = center_points + 0.1 * width * normals, center_points - 0.1 * width * normals
    rungs = np.stack([left_rail, right_rail, left_rail], axis=1)[1:].reshape(-1, 2)
    tip = center_points[-1] + _ARROWHEAD_LENGTH * width * normals[-1, ::-1] * (1, -1)
    arrowhead = build_arrowheads(center_points[-1:], tip[None], _ARROWHEAD_LENGTH * width, spread=0.72)[0]
    return np.vstack([left_rail[0], rungs, right_rail[::-1]]), arrowhead, arrowhead[:0]


def build_snake_outline(spine: Column, width: float) -> tuple[Column, Column, Column]:
    """Return a snake along `spine`: one polygon for the head, body and arrowhead, and then the two eyes."""
    radius, length = 0.165 * width, _get_path_length(spine) - _TIP_INSET
    body_length = max(length - _ARROWHEAD_LENGTH * width, 0.5 * length)
    head_distances = -radius * np.cos(np.linspace(0, 0.85 * np.pi, 9))
    body_distances = np.linspace(radius, max(body_length, radius), 6 + len(spine) // 2)
    half_widths = np.append(
        np.sqrt(np.abs(radius**2 - head_distances**2)), width * np.linspace(0.09, 0.022, len(body_distances))
    )
    distances = np.concatenate(
        [head_distances, body_distances, [body_distances[-1], body_distances[-1] + _ARROWHEAD_LENGTH * width]]
    )
    center_points, normals = _interpolate_spine(spine, distances)
    side_offsets = normals * np.append(half_widths, [0.125 * width, 0])[:, None]
    angles = np.linspace(0, 2 * np.pi, 8)
    eye = center_points[4] + 0.036 * width * np.column_stack([np.cos(angles), np.sin(angles)])
    eye_offset = 0.07 * width * normals[4]
    return (
        np.vstack([center_points + side_offsets, (center_points - side_offsets)[::-1]]),
        eye + eye_offset,
        eye - eye_offset,
    )


def _get_path_length(spine: Column) -> float:
    return float(np.hypot(*np.diff(spine, axis=0).T).sum())


def _interpolate_spine(spine: Column, distances: Column) -> tuple[Column, Column]:
    """Return the points at `distances` along `spine`, extrapolated past its ends, and their left unit normals."""
    directions = np.diff(spine, axis=0)
    lengths = np.hypot(*directions.T)
    start_distances, directions = np.cumsum(lengths) - lengths, directions / lengths[:, None]
    segment_indices = np.maximum(np.searchsorted(start_distances, distances, side="right") - 1, 0)
    return spine[segment_indices] + directions[segment_indices] * (distances - start_distances[segment_indices])[
        :, None
    ], directions[segment_indices, ::-1] * (-1, 1)


def build_arrowheads(previous_points: Column, tips: Column, length: float, spread: float = 0.45) -> Column:
    """Return a triangle of `length` at each of `tips`, pointing away from `previous_points`."""
    direction = tips - previous_points
    direction *= length / np.maximum(np.hypot(*direction.T), 1e-9)[:, None]
    barb_offset = spread * direction[:, ::-1] * (-1, 1)
    return np.stack([tips, tips - direction + barb_offset, tips - direction - barb_offset], axis=1)
