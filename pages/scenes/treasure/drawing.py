"""The parts that every scene of a pyramid shares: its walls, its doors and the treasure."""

from functools import cached_property

import numpy as np

from pages.scenes.problem_page import check_drawing_limit
from pages.scenes.treasure.rooms import RoomGeometry
from pages.scenes.types.columns import Shapes, TextTemplate
from pages.scenes.types.legend import CIRCLE, LINE, LegendEntry
from pages.scenes.types.palette import HIGHLIGHT_PEN, Badge, create_line_trace, create_marker_trace, create_ring_badge
from pages.scenes.types.picture import Fill, HitTarget, Mark, Picture, create_step_intervals
from pages.scenes.types.scene import CaseDescription, Worksheet
from solver.core.text_formatting import format_count, format_list, format_point
from solver.treasure.exits import sweep
from solver.treasure.floor_plan import FloorPlan, build_floor_plan
from solver.treasure.pyramid import SIDE_LENGTH, Point, Pyramid

QUESTION = "Number of doors"
_HANDOUT_TASK = (
    "Write in each room, where it fits, how many walls lie between it and the treasure. "
    "Then draw a route out with the fewest doors. The door in the outer wall counts too."
)
_EDIT_HINT = "Drag the treasure or a wall's end. Click a wall to remove it, or two points on the outer wall to add one."
TREASURE_MARKER = create_marker_trace("gold", 27, "star", "foreground", 1.2)
DOOR_ENTRY = LegendEntry("door", ("wall",), CIRCLE)
MAX_INTERACTIVE_WALLS = 32
"""Slightly above the judges' limit. Features whose size is quadratic in the room count are offered up to this."""
MAX_COLOURED_WALLS = 100

_MAX_WALLS = 300
_MAX_DETAILED_WALLS = 12
_MAX_DOORS_IN_VIEW = 130
_MAX_LISTED_WALLS = 40
_TREASURE_ENTRY = LegendEntry("treasure", ("gold",), "M8 0l2 6h6l-5 4 2 6-5-4-5 4 2-6-5-4h6z", filled=True)


class PyramidDrawing:
    """A pyramid's geometry as floats, for drawing only: the solver makes every decision in exact arithmetic."""

    def __init__(self, pyramid: Pyramid, plan: FloorPlan | None = None) -> None:
        """Compute the geometry of `pyramid`, reusing `plan` if given. Raise InputError if it has too many walls."""
        check_drawing_limit(len(pyramid.walls), _MAX_WALLS, "walls")
        self.pyramid, self.plan = pyramid, plan or build_floor_plan(pyramid)
        self.sweep = sweep(pyramid)
        self.treasure = pyramid.treasure_point
        self.wall_endpoints = np.reshape(
            [value / pyramid.scale for wall in pyramid.walls for value in wall], (-1, 2, 2)
        )
        self.walls = Shapes.from_segments(self.wall_endpoints[:, 0], self.wall_endpoints[:, 1])
        self.doors = np.array([self.plan.get_door_midpoint(door) for door in range(len(self.plan.doors))])
        self.inner_door_count = len(self.plan.far_rooms)
        """The number of doors in inner walls. They come first in `doors`."""
        self.inner_doors = Shapes.from_points(self.doors[: self.inner_door_count])
        self.exits = self.doors[self.inner_door_count :]
        """The outer doors, in the sweep's order."""
        self.door_counts = np.add(self.sweep.crossed, 1)
        """For each outer door, the number of doors on the route through it."""
        self.exit_sides = np.array([offset // pyramid.side_length for offset in self.sweep.breakpoints[:-1]])
        """For each outer door, the index of its side: anticlockwise, from 0 for the bottom."""
        self.is_detailed = len(self.wall_endpoints) <= _MAX_DETAILED_WALLS
        note = "Zoom in to see every door and number." if self.inner_door_count > _MAX_DOORS_IN_VIEW else ""
        self.case_text = CaseDescription(QUESTION, self._describe_pyramid(), _HANDOUT_TASK, note, _EDIT_HINT)
        self.treasure_mark = Mark(Shapes.from_points(self.treasure), TREASURE_MARKER)
        self.treasure_clearance = Mark(Shapes.from_points(self.treasure), Badge("text", 24, avoids_overlap=True))
        """An invisible badge on the treasure. Later badges with `avoids_overlap` do not cover it."""
        self.legend = [_TREASURE_ENTRY, LegendEntry("wall", ("wall",), LINE)]

    @cached_property
    def rooms(self) -> RoomGeometry:
        return RoomGeometry(self.plan)

    def find_door(self, point: Point) -> int:
        """Return the index of the door nearest to `point`."""
        return int(np.hypot(*(self.doors - point).T).argmin())

    def _describe_pyramid(self) -> str:
        wall_count = len(self.wall_endpoints)
        names = [
            "–".join(map(format_point, endpoints)) for endpoints in self.wall_endpoints[:_MAX_LISTED_WALLS].tolist()
        ]
        description = f"The treasure is at {format_point(self.treasure)}. {format_count(wall_count, 'inner wall')}"
        if wall_count > _MAX_LISTED_WALLS:
            description += f", the first {_MAX_LISTED_WALLS}"
        return f"{description}: {format_list(names, _MAX_LISTED_WALLS)}." if wall_count else f"{description}."

    def build_picture(self, fills: list[Fill], marks: list[Mark], targets: list[HitTarget]) -> Picture:
        """Return a picture with `marks` above the walls and below the treasure."""
        marks = [*self.wall_marks, *marks, self.treasure_mark]
        return Picture(
            (0, SIDE_LENGTH, 0, SIDE_LENGTH), marks, fills, targets, [self._item_target], has_axes=True, padding=35
        )

    def build_room_fills(self, *stages: tuple[int, float]) -> list[Fill]:
        """Return the room colours for `stages`, each a start step and a strength, or none if there are too many walls.

        They are hidden with the answer, since the palest room on the outer wall would reveal the best exit.
        """
        if not can_colour_rooms(self.pyramid):
            return []
        return [Fill(self.rooms.polygons, [self.rooms.build_shade(*stage, ("answer_hidden",)) for stage in stages])]

    def create_room_fill_entry(self, start_step: int) -> LegendEntry | None:
        """Return the legend entry for `build_room_fills`, or None if the rooms do not differ in colour."""
        is_coloured = self.pyramid.walls and can_colour_rooms(self.pyramid)
        return self.rooms.create_legend_entry(start_step, ("answer_hidden",)) if is_coloured else None

    def build_worksheet(self) -> Worksheet:
        marks = [*self.wall_marks, *self.draw_doors(), self.treasure_mark]
        return Worksheet(self.case_text, (0, SIDE_LENGTH, 0, SIDE_LENGTH), marks, ticks=range(0, SIDE_LENGTH + 1, 20))

    @cached_property
    def wall_marks(self) -> list[Mark]:
        outer_wall = Shapes.from_paths(
            [[(0, 0), (SIDE_LENGTH, 0), (SIDE_LENGTH, SIDE_LENGTH), (0, SIDE_LENGTH), (0, 0), (SIDE_LENGTH, 0)]]
        )
        width = 2 if self.is_detailed else 1 if len(self.wall_endpoints) <= 60 else 0.5
        return [
            Mark(self.walls, create_line_trace("wall", width), is_static=True),
            Mark(outer_wall, create_line_trace("foreground", 4), is_static=True),
        ]

    def draw_doors(self, start_time: int = 0) -> list[Mark]:
        """Return the inner and outer doors' marks, from `start_time`.

        Numerous inner doors appear only when zoomed in.
        """
        inner_marker, outer_marker = (
            create_marker_trace("background", size, border_color="wall")
            for size in ((8, 10) if self.is_detailed else (6, 7.5))
        )
        return [
            Mark(self.inner_doors, inner_marker, start_time, is_static=True, max_visible_rows=_MAX_DOORS_IN_VIEW),
            Mark(Shapes.from_points(self.exits), outer_marker, start_time, is_static=True),
        ]

    def build_door_targets(self, exit_marks: list[Mark], start_time: int = 0) -> list[HitTarget]:
        """Return the doors' hit targets, active from `start_time`. A click on an outer door draws its `exit_marks`."""
        tooltips = [
            f"Outer door {format_point(door)}: the line {describe_crossings(crossing_count)}"
            for door, crossing_count in zip(self.exits.tolist(), self.sweep.crossed, strict=True)
        ]
        position_tooltip, doors = TextTemplate("Outer door ({0}, {1})", list(self.exits.round(2).T)), self.inner_doors
        return [
            HitTarget(
                Shapes.from_points(self.exits),
                tooltips,
                14,
                start_step=start_time,
                click_marks=exit_marks,
                redacted_tooltip=position_tooltip,
            ),
            HitTarget(doors, TextTemplate("Door ({0}, {1})", [doors.x, doors.y]), 6, start_step=start_time),
        ]

    @cached_property
    def _item_target(self) -> HitTarget:
        """The hit target whose rows are the walls, followed by the treasure."""
        wall_count, row_times = len(self.wall_endpoints), create_step_intervals(len(self.wall_endpoints))
        tooltips = [
            f"A wall from {format_point(start)} to {format_point(end)}" for start, end in self.wall_endpoints.tolist()
        ]
        tooltips.append(f"The treasure, at ({self.treasure[0]:.15g}, {self.treasure[1]:.15g})")
        marks = [
            Mark(self.walls, create_line_trace("foreground", 4), *row_times),
            Mark(self.walls, HIGHLIGHT_PEN, *row_times),
            Mark(Shapes.from_points(self.treasure), create_ring_badge("gold", 44), wall_count),
        ]
        return HitTarget(
            Shapes.from_paths([*self.wall_endpoints.tolist(), [self.treasure]]),
            tooltips,
            radius_pixels=9,
            hover_marks=marks,
        )


def can_colour_rooms(pyramid: Pyramid) -> bool:
    """Return whether `pyramid` has few enough walls for room colours, and for the views that need them."""
    return len(pyramid.walls) <= MAX_COLOURED_WALLS


def make_number_badge(drawing: PyramidDrawing) -> Badge:
    """Return the badge that numbers the crossings of a line, and the doors of a walk."""
    return Badge(
        "disc",
        27 if drawing.is_detailed else 20,
        "route",
        "background",
        "background",
        border_width=1.5,
        avoids_overlap=True,
        moves_aside=True,
    )


def describe_crossings(crossing_count: int) -> str:
    if not crossing_count:
        return "crosses only the outer wall: 1 door"
    return f"crosses {format_count(crossing_count, 'wall')} and the outer one: {crossing_count + 1} doors"
