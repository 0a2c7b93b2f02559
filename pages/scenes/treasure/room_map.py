"""The room map scene: it colours each room by the doors needed to leave it, from the outer wall inwards."""

from dataclasses import replace

import numpy as np

from pages.scenes.builders.steps import StepsBuilder
from pages.scenes.treasure.drawing import PyramidDrawing
from pages.scenes.treasure.editing import build_edit_handles
from pages.scenes.treasure.line_sweep import EXPLANATION
from pages.scenes.types.columns import Column, Shapes, TextTemplate, create_number_text
from pages.scenes.types.legend import FRAME, LegendEntry, build_legend, create_ramp_entry
from pages.scenes.types.palette import DISTANCE_COLORS, Badge, create_line_trace
from pages.scenes.types.picture import UNBOUNDED, Fill, HitTarget, Mark, Shade, compute_ramp_levels
from pages.scenes.types.scene import Scene
from solver.core.text_formatting import format_count, format_point
from solver.treasure.pyramid import Pyramid

_FONT_SIZE = 17
_MAP_SECONDS = 12
_RATIONALE = (
    "A route from a room to an exit needs one door for each wall that separates them, and the exit itself. "
    "The map gives each room its smallest count over all the exits."
)


def build_room_map_scene(pyramid: Pyramid) -> Scene:
    drawing = PyramidDrawing(pyramid)
    rooms = drawing.rooms
    door_counts = rooms.exit_door_counts.min(axis=1)
    room_counts, max_door_count = np.bincount(door_counts).tolist(), int(door_counts.max())
    steps_builder = _build_steps(drawing, door_counts)
    last_step = len(steps_builder) - 1
    levels = compute_ramp_levels(door_counts - 1, max(max_door_count - 1, 2))
    centers = Shapes.from_points(rooms.centers.round(3))
    # A number shows once its room is large enough on the screen to hold it.
    min_scales = np.ceil(0.45 * _FONT_SIZE / np.maximum(rooms.clearances, 1e-3))
    count_labels = Mark(
        centers,
        Badge("text", _FONT_SIZE, avoids_overlap=True),
        door_counts,
        text=create_number_text(door_counts),
        min_scale=min_scales,
    )
    # An empty badge keeps other labels off the treasure, and its own room's label is drawn beside it.
    treasure = Shapes.from_points(drawing.treasure)
    treasure_badge = Badge("disc", 24, "background", "gold", offset=(22, 16), avoids_overlap=True)
    label_marks = [
        Mark(treasure, Badge("text", 16, avoids_overlap=True)),
        Mark(treasure, treasure_badge, door_counts[0], text=create_number_text(door_counts[:1])),
        replace(count_labels, start_time=np.append(UNBOUNDED, door_counts[1:])),
    ]
    # Each outline is traced twice, so that it has no open corner.
    safest_indices = np.flatnonzero((door_counts == max_door_count) & (door_counts > 1)).tolist()
    outlines = [np.tile(rooms.polygons.get_row_points(room), (2, 1)).tolist() for room in safest_indices]
    safest_mark = Mark(Shapes.from_paths(outlines), create_line_trace("route", 4), last_step)
    tooltip_target = HitTarget(
        centers,
        TextTemplate("Doors needed from this room: {0}", [door_counts]),
        radius_pixels=16,
        redacted_tooltip=TextTemplate("A room"),
    )
    fill = Fill(rooms.polygons, [Shade(door_counts, DISTANCE_COLORS, levels)])
    background = Fill(rooms.polygons, [Shade(0, DISTANCE_COLORS, levels)]), [replace(count_labels, start_time=0)]
    return Scene(
        replace(drawing.case_text, task="Write in each room the fewest doors between it and the outside.", note=""),
        str(drawing.sweep.answer),
        steps_builder.build(),
        drawing.build_picture([fill], [*label_marks, safest_mark], [tooltip_target]),
        legend=build_legend(
            *drawing.legend,
            create_ramp_entry("needs few to many doors", 1),
            LegendEntry("safest room", ("route",), FRAME, last_step) if max_door_count > 1 else None,
        ),
        summary=[
            f"Rooms that need {format_count(door_count, 'door')}: {room_counts[door_count]:,}"
            for door_count in range(1, max_door_count + 1)
        ],
        explanation=replace(EXPLANATION, rationale=_RATIONALE),
        summary_title="Rooms",
        answer_details=f"The safest room needs {format_count(max_door_count, 'door')}",
        handles=build_edit_handles(drawing, background),
    )


def _build_steps(drawing: PyramidDrawing, door_counts: Column) -> StepsBuilder:
    """Return the map's steps. Step k colours the rooms whose entry in `door_counts` is k."""
    steps_builder, centers, max_door_count = StepsBuilder(), drawing.rooms.centers, int(door_counts.max())
    steps_builder.add_step(
        "Start", "Where would the treasure be safest? Count the doors that each room needs.", drawing.treasure
    )
    for door_count in range(1, max_door_count + 1):
        room_centers = centers[door_counts == door_count]
        reason = "touching the outer wall" if door_count == 1 else "one wall further in"
        caption = (
            f"Rooms {reason} need {format_count(door_count, 'door')}. The pyramid has {len(room_centers):,} of those."
        )
        steps_builder.add_step(f"{format_count(door_count, 'door')} from the outside", caption, room_centers[0])
    steps_builder.allocate_time_by_weight(1, _MAP_SECONDS)
    safest_centers = centers[door_counts == max_door_count]
    tie_text = f" The {len(safest_centers)} outlined rooms are equally safe." if len(safest_centers) > 1 else ""
    doors_text = format_count(max_door_count, "door")
    final_caption = (
        f"The safest hiding place is near {format_point(safest_centers[0])}: it needs {doors_text}.{tie_text}"
    )
    steps_builder.add_step(
        "The safest room",
        final_caption if max_door_count > 1 else "Every room touches the outer wall.",
        safest_centers[0],
    )
    return steps_builder
