"""Joins two pictures into one, each with a title above it and optionally its method's queue below it."""

from dataclasses import fields, is_dataclass, replace
from math import ceil
from typing import Any, NamedTuple

import numpy as np

from pages.scenes.builders.queue_row import ROW_HEIGHT, QueueFrames, draw_queue_row
from pages.scenes.types.columns import Column, Shapes
from pages.scenes.types.palette import Badge
from pages.scenes.types.picture import Mark, Picture

_MAX_TITLE_SIZE, _GAP = 0.062, 0.04
"""Fractions of a picture's longer side."""
_MAX_TITLE_LENGTH = 28
"""A title with more characters is drawn smaller, so that it fits above its picture."""
_TYPICAL_SIDE_PIXELS = 400
"""A picture's side length on a laptop, used to convert its padding from pixels to units."""
_MIN_SIDE_LENGTH = 4
"""The player does not scale a smaller picture up any further, so its text would be too small."""


class Pane(NamedTuple):
    picture: Picture
    title: str
    title_color: str = "foreground"
    result: str = ""
    """Appended to the title, unless the answer is hidden."""
    queue: QueueFrames | None = None

    @property
    def full_title(self) -> str:
        return f"{self.title}: {self.result}" if self.result else self.title


def join_panes(left: Pane, right: Pane) -> Picture:
    """Return one picture of `left` and `right` on a shared clock. Its targets support hover, but not click."""
    left_picture, right_picture = left.picture, right.picture
    side_length = max(_MIN_SIDE_LENGTH, *np.diff(left_picture.bounds)[::2], *np.diff(right_picture.bounds)[::2])
    margin = side_length * max(left_picture.padding, right_picture.padding) / _TYPICAL_SIDE_PIXELS
    pane_width = side_length + 2 * margin
    # The offset is an integer, so that grid cells stay on integer coordinates.
    right_picture = _translate_x(
        right_picture,
        ceil(_get_center_x(left_picture) + pane_width + _GAP * side_length - _get_center_x(right_picture)),
        {},
    )
    top = max(left_picture.bounds[3], right_picture.bounds[3]) + margin
    bottom = min(left_picture.bounds[2], right_picture.bounds[2]) - margin
    title_length = max(_MAX_TITLE_LENGTH, len(left.full_title), len(right.full_title))
    title_size = _MAX_TITLE_SIZE * side_length * _MAX_TITLE_LENGTH / title_length
    row_height = ROW_HEIGHT * side_length if left.queue or right.queue else 0
    marks, fills = left_picture.marks + right_picture.marks, left_picture.fills + right_picture.fills
    for pane, center_x in ((left, _get_center_x(left_picture)), (right, _get_center_x(right_picture))):
        marks += _draw_titles(pane, (center_x, top + 0.55 * title_size), title_size)
        if pane.queue:
            row_center = center_x, bottom - 0.55 * row_height
            row_marks, row_fills = draw_queue_row(pane.queue, row_center, side_length, pane.title_color)
            marks += row_marks
            fills += row_fills
    return Picture(
        bounds=(
            _get_center_x(left_picture) - pane_width / 2,
            _get_center_x(right_picture) + pane_width / 2,
            bottom - row_height,
            top + 1.15 * title_size,
        ),
        marks=marks,
        fills=fills,
        targets=[
            replace(target, click_marks=[], parent_pointers=None)
            for target in left_picture.targets + right_picture.targets
        ],
        input_items=left_picture.input_items + right_picture.input_items,
        is_grid=left_picture.is_grid,
        is_wide=True,
        padding=max(2, left_picture.padding / 4),  # on a phone, the margin alone is too narrow for a badge
    )


def _get_center_x(picture: Picture) -> float:
    return (picture.bounds[0] + picture.bounds[1]) / 2


def _draw_titles(pane: Pane, center: tuple[float, float], size: float) -> list[Mark]:
    title = Mark(Shapes.from_points(center), Badge("text", 0, text_color=pane.title_color, size_units=size))
    return [
        replace(title, text=[pane.title], hidden_while=("answer_visible",)),
        replace(title, text=[pane.full_title], hidden_while=("answer_hidden",)),
    ]


def _translate_x(value: Any, offset: int, translated_columns: dict[int, Column]) -> Any:
    """Return a copy of `value` with its shapes moved right by `offset`.

    `translated_columns` caches x columns by id, so shapes that shared their points still share them.
    """
    if isinstance(value, Shapes):
        return replace(value, x=translated_columns.setdefault(id(value.x), value.x + offset))
    if isinstance(value, list) and value and is_dataclass(value[0]):
        return [_translate_x(item, offset, translated_columns) for item in value]
    if not is_dataclass(value) or isinstance(value, type):
        return value
    copy = replace(
        value,
        **{field.name: _translate_x(getattr(value, field.name), offset, translated_columns) for field in fields(value)},
    )
    if isinstance(copy, Picture):
        copy.bounds = copy.bounds[0] + offset, copy.bounds[1] + offset, *copy.bounds[2:]
    return copy
