"""The proof that counting crossings gives the fewest doors.

The walls that separate an exit from the treasure are a lower bound for that exit, and sliding the straight line's
crossings to doors reaches it. Every route ends at an exit, so the answer is the minimum over the exits.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import cache

import numpy as np

from pages.scenes.builders.steps import StepsBuilder
from pages.scenes.treasure import exit_line
from pages.scenes.treasure.drawing import DOOR_ENTRY, MAX_INTERACTIVE_WALLS, PyramidDrawing
from pages.scenes.treasure.half_planes import (
    FORMULA,
    CrossProduct,
    build_side_entries,
    compute_cross_product,
    draw_half_planes,
    draw_wall_names,
    format_wall_names,
)
from pages.scenes.treasure.line_sweep import CODE_LINES, EXPLANATION
from pages.scenes.treasure.sliding import SlidingLine
from pages.scenes.treasure.walk import format_numbered_door_list
from pages.scenes.types.columns import Shapes, TemplateChoice, Text
from pages.scenes.types.legend import LegendEntry, build_legend
from pages.scenes.types.palette import Badge, Pen
from pages.scenes.types.picture import Fill, Mark, Picture
from pages.scenes.types.scene import Scene, SceneVariant, SceneVariants, Steps, Table, TableColumn
from solver.core.text_formatting import format_count, format_point
from solver.treasure.pyramid import Pyramid

_FIRST_WALL_STEP = 1
_READING_SECONDS = 5.5
"""The duration of a step that makes a new argument."""
_MAX_REPEATED_SECONDS, _MAX_REPEATED_TOTAL_SECONDS = 2.5, 9
"""The limits for each step that repeats an argument, and for a run of them."""
_MAX_TABLE_ROWS = 5
"""A longer table gives up one of these rows to the line that tells its range."""
_LABEL_OFFSETS = ((0, -25), (19, 22), (0, 25), (-19, 22))
"""From an exit to its label, in pixels, by the index of its side."""
_SIGN_TEST_LINE = [line.strip() for line in EXPLANATION.code].index("if a * b < 0:")
_SEPARATING_CAPTION = "Yes. Treasure and exit are on opposite sides, and there is no way round."
_SAME_SIDE_CAPTION = "No. Treasure and exit are on the same side, so the straight line misses it."
_DEFINITION_NOTES = (
    "Which side of wall AB is a point P on?",
    "See the sign of the cross product of",
    "the vectors AB = B − A and AP = P − A.",
)
_SINGLE_CROSSING_NOTES = (
    "Why is no wall crossed twice?",
    "Walls are straight too, and two",
    "straight lines cross at most once.",
)
_CONVEXITY_NOTES = (
    "Why no new wall? A room is convex:",
    "it lies on one side of every wall, and so",
    "does a line between two of its doors.",
)


def build_sides_scene(pyramid: Pyramid) -> Scene:
    """Return the proof for the best exit. With few walls, a click on another exit plays the proof for that one."""
    drawing = PyramidDrawing(pyramid)
    picture, best_exit = _build_shared_picture(drawing), drawing.sweep.best_door
    treasure_products = [
        compute_cross_product(wall, pyramid.treasure_in_units, pyramid.scale) for wall in pyramid.walls
    ]
    wall_names = draw_wall_names(drawing)
    # Variants of equal length share these marks.
    draw_outer_labels = cache(lambda step: [*exit_line.draw_exit_door_counts(drawing, step, step), *wall_names])
    variants = {
        exit_index: _ExitProof(drawing, exit_index, treasure_products).build_variant(draw_outer_labels)
        for exit_index in (range(len(drawing.exits)) if _has_variants(drawing) else [best_exit])
    }
    best = variants[best_exit]
    limit_note = f"With over {MAX_INTERACTIVE_WALLS} walls, this view shows one exit only."
    return Scene(
        drawing.case_text if _has_variants(drawing) else replace(drawing.case_text, note=limit_note),
        str(drawing.sweep.answer),
        best.steps,
        replace(picture, fills=picture.fills + best.fills, marks=picture.marks + best.marks),
        best.legend,
        best.summary,
        replace(EXPLANATION, link=None),
        table=best.table,
        variants=SceneVariants(picture.targets[0], picture, [*variants.values()]) if _has_variants(drawing) else None,
    )


def _has_variants(drawing: PyramidDrawing) -> bool:
    return len(drawing.pyramid.walls) <= MAX_INTERACTIVE_WALLS


def _get_bound_step(drawing: PyramidDrawing) -> int:
    """Return the index of the step that states the lower bound. The next one numbers the line's crossings."""
    return _FIRST_WALL_STEP + len(drawing.pyramid.walls)


def _build_shared_picture(drawing: PyramidDrawing) -> Picture:
    """Return the layers that do not depend on the exit."""
    fills, marks = draw_half_planes(drawing, _FIRST_WALL_STEP)
    inner_doors, outer_doors = drawing.draw_doors()
    # As badges, the doors are drawn above the highlighted walls.
    door_badge = Badge("disc", 9 if drawing.is_detailed else 7, "background", "wall", border_width=1.5)
    marks += [replace(inner_doors, style=door_badge, start_time=_get_bound_step(drawing)), outer_doors]
    exit_target, door_target = drawing.build_door_targets([])
    return drawing.build_picture(
        fills,
        [*marks, drawing.treasure_clearance],
        [exit_target, replace(door_target, start_step=_get_bound_step(drawing))],
    )


class _ExitProof:
    """The steps, table and marks for the outer door at `exit_index`, all derived from the same cross products."""

    def __init__(self, drawing: PyramidDrawing, exit_index: int, treasure_products: list[CrossProduct]) -> None:
        pyramid, exit_point = drawing.pyramid, drawing.sweep.get_door_point(exit_index)
        self._drawing, self._exit_index, self._line = drawing, exit_index, SlidingLine(drawing, exit_index)
        self._products = [
            (treasure_product, compute_cross_product(wall, exit_point, pyramid.scale))
            for wall, treasure_product in zip(pyramid.walls, treasure_products, strict=True)
        ]
        self._is_separating = np.array([first.sign != second.sign for first, second in self._products], bool)
        self._separating_count = int(self._is_separating.sum())
        self._doors_text = format_count(self._separating_count + 1, "door")
        self._wall_steps = _FIRST_WALL_STEP + np.arange(len(pyramid.walls))
        self._bound_step = _get_bound_step(drawing)
        self._line_step, self._first_slide_step = self._bound_step + 1, self._bound_step + 2
        self._route_step = self._first_slide_step + self._separating_count
        self._last_step = self._route_step + 1

    def build_variant(self, draw_outer_labels: Callable[[int], list[Mark]]) -> SceneVariant:
        """Return the variant. `draw_outer_labels` returns the walls' names, and the exits' counts from a given step."""
        return SceneVariant(
            self._build_steps(),
            self._build_table() if self._products else None,
            self._build_legend(),
            format_numbered_door_list(self._line.walk),
            [self._build_room_fill()],
            self._draw_marks(draw_outer_labels),
        )

    def _build_steps(self) -> Steps:
        drawing, walk, builder = self._drawing, self._line.walk, StepsBuilder()

        def add_statement(heading: str, caption: str, code_label: str = "count") -> None:
            builder.add_step(heading, caption, walk[-1], CODE_LINES[code_label], _READING_SECONDS)

        hint = " Or click another." if _has_variants(drawing) else ""
        add_statement(
            "Start with one exit",
            f"An exit is a door in the outer wall. Draw a straight line to the one at {format_point(walk[-1])}.{hint}",
            "doors",
        )
        captions = [
            _SEPARATING_CAPTION if is_separating else _SAME_SIDE_CAPTION for is_separating in self._is_separating
        ]
        builder.add_steps(captions, np.full((len(captions), 2), drawing.treasure), _SIGN_TEST_LINE)
        builder.set_headings(
            _FIRST_WALL_STEP, [f"Must a route cross wall W{index + 1}?" for index in range(len(captions))]
        )
        _set_repeated_durations(builder, _FIRST_WALL_STEP, self._is_separating.tolist())
        add_statement(f"At least {self._doors_text}", self._describe_bound())
        add_statement(f"Can {self._doors_text} be enough?", self._describe_line())
        builder.start_chapter("Slide each crossing to a door", "Each crossing slides along its wall to a door.")
        builder.add_steps(self._line.describe_slides(), walk[:-1], CODE_LINES["count"])
        _set_repeated_durations(builder, self._first_slide_step, [True] * self._separating_count)
        add_statement(
            f"Exactly {self._doors_text} for this exit",
            f"This route takes {self._doors_text}, and no route to this exit can take fewer.",
        )
        add_statement("The fewest over all exits", self._describe_minimum(), "end")
        return builder.build(is_scaled=False)

    def _describe_bound(self) -> str:
        if not self._separating_count:
            return "No inner wall separates this exit from the treasure. A route still needs the exit itself."
        walls_text = (
            "the orange wall" if self._separating_count == 1 else f"each of the {self._separating_count} orange walls"
        )
        return f"Every route to this exit needs a door in {walls_text}, and then the exit itself."

    def _describe_line(self) -> str:
        if not self._separating_count:
            return "Yes. The straight line meets no inner wall, so it is already a route."
        walls_text = "the orange wall" if self._separating_count == 1 else "each orange wall"
        return f"The line has one crossing with {walls_text}, and no others. But a route must use doors."

    def _describe_minimum(self) -> str:
        answer = self._drawing.sweep.answer
        ending = "as here" if answer == self._separating_count + 1 else "at a circled exit"
        return f"Every route ends at some exit, so the answer is the smallest count: {answer}, {ending}."

    def _build_table(self) -> Table:
        wall_count, step_count = len(self._products), self._last_step + 1
        # A table too long to show whole is followed by a copy of its separating rows, which the later steps show.
        walls = np.arange(wall_count)
        first_rows, end_rows = np.zeros(step_count, int), np.full(step_count, wall_count)
        if wall_count > _MAX_TABLE_ROWS:
            walls = np.append(walls, np.flatnonzero(self._is_separating))
            first_rows[self._bound_step :], end_rows[self._bound_step :] = wall_count, len(walls)
        signs = [[products[wall].sign for wall in walls.tolist()] for products in zip(*self._products, strict=True)]
        verdicts = ["yes" if is_separating else "no" for is_separating in self._is_separating[walls]]
        texts: list[Text] = [format_wall_names(walls), *signs, verdicts]
        current_rows = np.full(step_count, -1)
        current_rows[self._wall_steps] = np.arange(wall_count)
        return Table(
            [
                TableColumn(text, header, "center")
                for text, header in zip(texts, ("Wall", "Treasure", "Exit", "Separates?"), strict=True)
            ],
            start_step=0,
            first_rows=first_rows,
            end_rows=end_rows,
            is_accented=self._is_separating[walls].astype(int),
            fill_times=self._wall_steps[walls],
            current_rows=current_rows,
            color="obstacle",
            max_row_count=wall_count if wall_count <= _MAX_TABLE_ROWS else _MAX_TABLE_ROWS - 1,
            notes=[TemplateChoice.from_rows(lines) for lines in zip(*self._list_notes(), strict=True)],
        )

    def _list_notes(self) -> list[tuple[str, str, str]]:
        """Return the three lines above the table, for each step."""
        bound = f"needed: {format_count(self._separating_count, 'wall')} + the exit = {self._doors_text}"
        reached = f"reached: {format_count(self._separating_count, 'crossing')} + the exit = {self._doors_text}"
        return [
            _DEFINITION_NOTES,
            *(
                (FORMULA, f"★: {treasure_product.calculation}", f"exit: {exit_product.calculation}")
                for treasure_product, exit_product in self._products
            ),
            ("No door is in two walls.", bound, ""),
            _SINGLE_CROSSING_NOTES,
            *[_CONVEXITY_NOTES] * self._separating_count,
            ("Each crossing became one door.", bound, reached),
            ("The same holds for every exit:", "count = inner walls crossed + 1", ""),
        ]

    def _build_legend(self) -> list[LegendEntry]:
        return build_legend(
            *self._drawing.legend,
            DOOR_ENTRY.show_from_step(self._bound_step),
            *build_side_entries(_FIRST_WALL_STEP, self._bound_step),
            exit_line.CROSSED_ENTRY.show_from_step(self._bound_step) if self._separating_count else None,
            self._drawing.rooms.create_legend_entry(self._line_step) if self._products else None,
            exit_line.BEST_ENTRY.show_from_step(self._last_step),
        )

    def _build_room_fill(self) -> Fill:
        """Return the colours of the rooms that the line passes through, and at the last step those of all rooms."""
        drawing = self._drawing
        start_times = np.full(len(drawing.rooms), self._last_step)
        start_times[[drawing.plan.near_rooms[drawing.find_door(point)] for point in self._line.walk]] = self._line_step
        return Fill(drawing.rooms.polygons, [drawing.rooms.build_shade(start_times)])

    def _draw_marks(self, draw_outer_labels: Callable[[int], list[Mark]]) -> list[Mark]:
        drawing, exit_point, separating_walls = self._drawing, self._line.walk[-1], np.flatnonzero(self._is_separating)
        exit_shape, label_offset = Shapes.from_points(exit_point), _LABEL_OFFSETS[drawing.exit_sides[self._exit_index]]
        return [
            exit_line.highlight_walls(drawing, separating_walls, self._wall_steps[separating_walls]),
            Mark(Shapes.from_segments(drawing.treasure, exit_point), exit_line.EXIT_LINE, 0, self._first_slide_step),
            Mark(exit_shape, Badge("disc", 19, "background", "route", border_width=4), 0, self._line_step),
            Mark(
                exit_shape,
                Badge("text", 16, text_color="route", offset=label_offset, avoids_overlap=True),
                0,
                self._line_step,
                text=["exit"],
            ),
            *self._draw_vectors(),
            *self._line.draw(self._line_step, self._first_slide_step),
            *draw_outer_labels(self._last_step),
            drawing.treasure_mark,
        ]

    def _draw_vectors(self) -> list[Mark]:
        """Return the arrows of each wall's cross products: from its endpoint A to B, the treasure and the exit."""
        drawing, steps, marks = self._drawing, self._wall_steps, []
        for color, mask in ("obstacle", self._is_separating), ("foreground", ~self._is_separating):
            pen = Pen(color, 6, has_arrowhead=True)
            marks.append(Mark(drawing.walls, pen, steps[mask], steps[mask] + 1, shape_indices=np.flatnonzero(mask)))
        for point in drawing.treasure, self._line.walk[-1]:
            vectors = Shapes.from_segments(drawing.wall_endpoints[:, 0], np.tile(point, (len(steps), 1)))
            marks.append(Mark(vectors, Pen("foreground", 2.6, has_arrowhead=True), steps, steps + 1))
        return marks


def _set_repeated_durations(builder: StepsBuilder, first_step: int, argument_keys: list[bool]) -> None:
    """Time the steps from `first_step`, one for each of `argument_keys`. The first with each key is the slowest."""
    repeated_seconds = min(_MAX_REPEATED_SECONDS, _MAX_REPEATED_TOTAL_SECONDS / max(len(argument_keys), 1))
    seconds = np.full(len(argument_keys), float(repeated_seconds))
    seconds[[argument_keys.index(key) for key in set(argument_keys)]] = _READING_SECONDS - 1
    builder.set_durations(first_step, seconds)
