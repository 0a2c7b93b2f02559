"""The graphics of a scene, and their timing. Step s lasts from time s until s + 1, so 3.5 is halfway through step 3."""

from dataclasses import dataclass, field, replace
from typing import Literal

import numpy as np

from pages.scenes.types.columns import Column, Shapes, Text
from pages.scenes.types.palette import Style

UNBOUNDED = 900_000
"""A value larger than any time, scale or row count in a scene."""
Times = float | Column
"""One value for all rows, or a column with one value per row."""
VisibilityFlag = Literal["answer_hidden", "answer_visible", "fast_forward", "normal_speed", "selected", "game_active"]
"""A condition of the player, on which a part of a scene can be hidden. "selected" holds after a click on a target."""
VisibilityFlags = tuple[VisibilityFlag, ...]


@dataclass
class Mark:
    """Rows of shapes in one style. Each row is visible from its `start_time` until its `end_time`."""

    shapes: Shapes
    style: Style
    start_time: Times = 0
    end_time: Times = UNBOUNDED
    duration: Times = 0
    """The time in which a row's path is drawn from its first point to its last."""
    shape_indices: Column | None = None
    """The index in `shapes` that each row draws. By default, row i draws shape i."""
    text: Text | None = None
    endpoint: Literal["first", "last"] | None = None
    """If set, only this endpoint is drawn. The last point of a partly drawn path is a marker that moves along it."""
    pivots: Shapes | None = None
    """If set, only the line from each row's pivot to its last point is drawn, so the line rotates about the pivot."""
    starts_at_pointer: bool = False
    is_static: bool = False
    """Whether this Plotly trace rarely changes. Such traces share a separate figure, which is rarely redrawn."""
    max_visible_rows: int = UNBOUNDED
    """The mark is hidden while more rows than this are inside the viewport."""
    min_scale: Times = 0
    max_scale: float = UNBOUNDED
    """The mark is visible only from `min_scale` up to `max_scale` pixels per unit."""
    hidden_while: VisibilityFlags = ()


@dataclass
class Shade:
    """The colour of each cell from its `start_time`. A later shade is drawn over an earlier one."""

    start_time: Times
    colors: tuple[str, ...]
    level: int | Column = 0
    """The position on the ramp of `colors`, from 0 to 255.

    A column longer than the cell count has one frame per step.
    """
    opacity: float = 1
    hidden_while: VisibilityFlags = ()


@dataclass
class Outline:
    """A border around each cell, from its `start_time` until its `end_time`."""

    start_time: Column
    end_time: Column
    color: str
    dashed: bool = False
    hidden_while: VisibilityFlags = ()


@dataclass
class Label:
    """Text in each cell, drawn if it fits.

    With `has_frames`, it has one frame per step, and a value of 0 is omitted.
    """

    text: Text
    alignment: Literal["top", "bottom", "middle"]
    start_time: Times = 0
    end_time: Times = UNBOUNDED
    has_frames: bool = False
    hidden_while: VisibilityFlags = ()


@dataclass
class CellMotion:
    """An animation in which the cells of a fill become discs of diameter `size`, and move to `centers`."""

    start_time: float
    duration: float
    centers: Shapes
    size: float | Column


@dataclass
class Fill:
    """A set of cells: unit squares centred on integer points, discs centred on any points, or polygons."""

    cells: Shapes
    shades: list[Shade]
    labels: list[Label] = field(default_factory=list)
    outlines: list[Outline] = field(default_factory=list)
    discs: bool = False
    size: float = 1
    cell_ids: Column | None = None
    """If the next scene has the same `layout_group`, each cell moves to the position of its ID there."""
    motions: list[CellMotion] = field(default_factory=list)
    """In chronological order. Each continues from the result of the previous one."""


@dataclass
class ParentPointers:
    """For each row of a target, its parent row or -1, and the first path segment from that parent to the row."""

    parents: Column
    first_segments: Column


@dataclass
class HitTarget:
    """Rows that can be hovered or clicked within `radius_pixels` or `radius_units`.

    The first target in range is hit.
    """

    shapes: Shapes
    tooltip: Text
    radius_pixels: float = 0
    radius_units: float = 0
    start_step: int = 0
    end_step: int = UNBOUNDED
    hover_marks: list[Mark] = field(default_factory=list)
    click_marks: list[Mark] = field(default_factory=list)
    """Both lists of marks are drawn with the hit row's index as the step."""
    parent_pointers: ParentPointers | None = None
    """If set, a click moves the scene's marker to the clicked row."""
    redacted_tooltip: Text | None = None
    """Replaces `tooltip` while the answer is hidden."""


@dataclass
class Picture:
    """The layers, from the bottom: fills, marks that are Plotly traces, then pens and badges."""

    bounds: tuple[float, float, float, float]
    """Left, right, bottom, top."""
    marks: list[Mark]
    fills: list[Fill] = field(default_factory=list)
    targets: list[HitTarget] = field(default_factory=list)
    input_items: list[HitTarget] = field(default_factory=list)
    """The items of the case's text, once per drawing of the case.

    Row i is part i; it has no points if it is not drawn.
    """
    is_grid: bool = False
    """Whether a unit is a cell, which limits the zoom and sets the stride of the keyboard cursor."""
    has_axes: bool = False
    is_wide: bool = False
    """Whether it consists of two drawings side by side."""
    padding: float = 2
    """The margin around `bounds`, in pixels."""


def hide_marks_while(flag: VisibilityFlag, marks: list[Mark]) -> list[Mark]:
    """Return copies of `marks` that are hidden while `flag` is set, and on no other condition."""
    return [replace(mark, hidden_while=(flag,)) for mark in marks]


def create_step_intervals(row_count: int) -> tuple[Column, Column]:
    """Return the start times and end times that make row i visible during step i only."""
    return np.arange(row_count), 1 + np.arange(row_count)


def compute_ramp_levels(values: Column, max_value: float) -> Column:
    """Map `values` from the range 0 to `max_value` onto shade levels from 0 to 255, clipping those outside it."""
    return np.asarray(np.rint(255 * np.clip(values / max(max_value, 1), 0, 1)), int)
