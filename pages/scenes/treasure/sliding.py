"""The construction that turns a straight line into a route: each crossing slides along its wall to a door."""

import numpy as np

from pages.scenes.treasure import exit_line
from pages.scenes.treasure.drawing import PyramidDrawing, make_number_badge
from pages.scenes.types.columns import Shapes, create_number_text
from pages.scenes.types.palette import create_line_trace
from pages.scenes.types.picture import Mark
from solver.core.text_formatting import format_point

_SLIDE_DURATION = 0.6
"""As a fraction of a step."""
_TOLERANCE = 0.001
"""The precision of `exit_line.compute_crossings`."""


class SlidingLine:
    """The line to the outer door at `exit_index`. It has one step for each inner wall that it crosses."""

    def __init__(self, drawing: PyramidDrawing, exit_index: int) -> None:
        self._drawing, self._exit_indices = drawing, np.array([exit_index])
        self.walk = drawing.sweep.find_walk_to(exit_index)
        self._crossings = exit_line.compute_crossings(drawing, self._exit_indices)[1]

    def describe_slides(self) -> list[str]:
        """Return the caption of each step."""
        captions = []
        for number, (crossing, door) in enumerate(zip(self._crossings, self.walk, strict=False), 1):
            door_text = f"the door at {format_point(door)}"
            if np.count_nonzero((self._crossings == crossing).all(axis=1)) > 1:
                caption = (
                    f"Crossing {number} is at a junction. A line just beside it crosses those walls one by one, "
                    f"so it too slides to a door, at {format_point(door)}."
                )
            elif np.abs(crossing - door).max() < _TOLERANCE:
                caption = f"Crossing {number} is already at {door_text}."
            else:
                caption = f"Crossing {number} slides along its wall to {door_text}, between the same two rooms."
            captions.append(caption)
        return captions

    def draw(self, numbers_time: float, first_step: int) -> list[Mark]:
        """Return marks that number the crossings at `numbers_time`, and slide one per step from `first_step`."""
        drawing, crossings, walk = self._drawing, self._crossings, np.array(self.walk)
        stroke, badge = create_line_trace("route", 5), make_number_badge(drawing)
        steps = first_step + np.arange(len(crossings))
        next_steps, labels = steps + 1, create_number_text(1 + np.arange(len(crossings)))
        previous_points, next_points = np.vstack([drawing.treasure, walk[:-1]]), np.vstack([crossings, walk[-1]])[1:]
        slide_paths = Shapes.from_segments(crossings, walk[:-1])
        original_line = Shapes.from_segments(drawing.treasure, walk[-1])
        return [
            Mark(original_line, create_line_trace("route", 2, "8px,5px", opacity=0.55), first_step),
            # The segments before the sliding crossing, the two that meet at it, and those after it.
            Mark(Shapes.from_segments(previous_points, walk), stroke, np.append(next_steps, first_step + len(steps))),
            *(
                Mark(slide_paths, stroke, steps, next_steps, _SLIDE_DURATION, pivots=Shapes.from_points(pivots))
                for pivots in (previous_points[:-1], next_points)
            ),
            Mark(Shapes.from_segments(crossings, next_points), stroke, first_step, steps),
            Mark(Shapes.from_points(walk[-1]), badge, numbers_time, text=[str(len(walk))]),
            *exit_line.draw_crossing_numbers(drawing, self._exit_indices, numbers_time, first_step),
            Mark(slide_paths, badge, steps, next_steps, _SLIDE_DURATION, text=labels, endpoint="last"),
            Mark(slide_paths, badge, next_steps, text=labels, endpoint="last"),
            Mark(slide_paths, badge, first_step, steps, text=labels, endpoint="first"),
        ]
