"""The row under a picture that shows its method's queue or stack at every step."""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from pages.scenes.types.columns import Column, Shapes, TemplateChoice
from pages.scenes.types.palette import DISTANCE_COLORS, Badge
from pages.scenes.types.picture import Fill, Label, Mark, Shade, create_step_intervals

SLOT_COUNT = 7
ROW_HEIGHT = 0.11
_SLOT_PITCH, _DISC_SIZE, _FONT_SIZE = 0.082, 0.078, 0.036
_NAME_X, _LEFT_LABEL_X, _FIRST_SLOT_X, _RIGHT_LABEL_X = -0.44, -0.292, -0.17, 0.437
"""These sizes and offsets from the row's centre are fractions of its width."""
_SLOT_COLORS = ("background", *DISTANCE_COLORS)
"""Level 0 of this ramp hides an empty slot."""

type ContainerKind = Literal["Queue", "Stack", "Calls", "No queue"]
_END_LABELS = {"Queue": "← next", "Stack": "next →", "Calls": "newest"}


@dataclass
class QueueFrames:
    """The contents of a container at the end of each step."""

    kind: ContainerKind
    lengths: Column
    items: Column
    """For each step, the first `SLOT_COUNT` items in the order in which they would leave, padded with 0."""
    color_levels: Column
    """For each of `items`, its position on the ramp of `DISTANCE_COLORS`."""


def draw_queue_row(
    frames: QueueFrames, center: tuple[float, float], width: float, color: str
) -> tuple[list[Mark], list[Fill]]:
    """Return the marks and fills of a row of `width` around `center`. The end that items leave is named in `color`."""

    def draw_text(offset: float, text: str, text_color: str = "muted") -> Mark:
        style = Badge("text", 0, text_color=text_color, size_units=_FONT_SIZE * width, bold=text_color == color)
        return Mark(Shapes.from_points((center[0] + offset * width, center[1])), style, text=[text])

    if frames.kind == "No queue":
        return [draw_text(0, frames.kind)], []
    slot_offsets = _FIRST_SLOT_X + _SLOT_PITCH * np.arange(SLOT_COUNT)
    end_x, count_x = _LEFT_LABEL_X, _RIGHT_LABEL_X
    if frames.kind != "Queue":
        slot_offsets, end_x, count_x = slot_offsets[::-1], count_x, end_x
    step_count, omitted_counts = len(frames.lengths), frames.lengths - SLOT_COUNT
    start_times, end_times = create_step_intervals(step_count)
    count_mark = replace(
        draw_text(count_x, ""),
        start_time=start_times,
        end_time=end_times,
        shape_indices=np.zeros(step_count, int),
        text=TemplateChoice(
            ["empty", "{0} more", "+{0}", ""],
            np.select([frames.lengths == 0, omitted_counts > 99, omitted_counts > 0], [0, 2, 1], 3),
            [omitted_counts],
        ),
    )
    slots = Shapes(center[0] + slot_offsets * width, np.full(SLOT_COUNT, center[1]))
    marks = [draw_text(_NAME_X, frames.kind), draw_text(end_x, _END_LABELS[frames.kind], color), count_mark]
    return marks, [_build_slot_fill(frames, slots, _DISC_SIZE * width)]


def _build_slot_fill(frames: QueueFrames, slots: Shapes, disc_size: float) -> Fill:
    """Return a disc at each of `slots`, with the number and the colour of the item that it holds at each step."""
    is_occupied = (np.arange(SLOT_COUNT) < frames.lengths[:, None]).ravel().astype(int)
    stop_count = len(DISTANCE_COLORS)
    levels = is_occupied * (255 + (stop_count - 1) * frames.color_levels.ravel()) // stop_count
    # A label with frames is omitted where its first column is 0, and 0 is a valid item.
    text = TemplateChoice(["", "{1}"], is_occupied, [is_occupied, frames.items.ravel()])
    label = Label(text, "middle", end_time=len(frames.lengths), has_frames=True)
    return Fill(slots, [Shade(0, _SLOT_COLORS, levels)], [label], discs=True, size=disc_size)
