"""The interactions of both methods' scenes: walk out manually, predict the best exit, and edit the pyramid."""

import numpy as np

from pages.scenes.treasure.drawing import MAX_INTERACTIVE_WALLS, PyramidDrawing
from pages.scenes.treasure.editing import build_edit_handles
from pages.scenes.treasure.walk import WALKER_BADGE
from pages.scenes.types.columns import Shapes, TemplateChoice, TextTemplate
from pages.scenes.types.interaction import PathSegments, Quiz, TryIt
from pages.scenes.types.palette import Badge, Pen
from pages.scenes.types.picture import HitTarget
from pages.scenes.types.scene import Scene
from solver.core.text_formatting import format_count


def add_interactions(scene: Scene, drawing: PyramidDrawing, question_step: int) -> Scene:
    """Add the edit handles, a quiz at `question_step` and, for few walls, Try it to `scene`. Return `scene`."""
    if len(drawing.wall_endpoints) <= MAX_INTERACTIVE_WALLS:
        scene.path_segments, scene.try_it = _build_try_it(drawing)
    scene.quiz, scene.handles = _build_quiz(drawing, question_step), build_edit_handles(drawing)
    return scene


def _build_try_it(drawing: PyramidDrawing) -> tuple[PathSegments, TryIt]:
    """Return the Try it game, in which a state is a room or the outside, and a move ends just beyond a door."""
    rooms, plan = drawing.rooms, drawing.plan
    outside_state = len(rooms)
    opposite_rooms = np.array(
        [*plan.far_rooms, *[outside_state] * len(drawing.exits), *plan.near_rooms[: drawing.inner_door_count]]
    )
    x, y = (drawing.doors[rooms.incident_doors] - rooms.centers[rooms.incident_rooms]).T
    # Each room's doors are numbered clockwise.
    order = np.lexsort((np.arctan2(-x, -y), rooms.incident_rooms))
    origins = rooms.incident_rooms[order]
    door_points = drawing.doors[rooms.incident_doors[order]]
    destinations = opposite_rooms[order]
    doors_to_outside = np.append(rooms.exit_door_counts.min(axis=1), 0)
    target_points = np.where(
        (destinations == outside_state)[:, None], door_points, np.vstack([rooms.centers, (0, 0)])[destinations]
    )
    move_paths = Shapes.from_segments(
        door_points.round(3), (door_points + 0.4 * (target_points - door_points)).round(3)
    )
    door_coordinates = list(door_points.round(2).T)
    caption_templates = ["You go through the door at ({0}, {1}).", "You leave by the door at ({0}, {1})."]
    segments = PathSegments(move_paths, np.full(len(door_points), -1), WALKER_BADGE, Pen("route", 4, halo=True))
    return segments, TryIt(
        start_node=0,
        goal_node=outside_state,
        move_offsets=np.searchsorted(origins, np.arange(outside_state + 2)),
        destinations=destinations,
        first_segments=np.arange(len(door_points)),
        is_suboptimal=(doors_to_outside[destinations] != doors_to_outside[origins] - 1).astype(int),
        option_points=Shapes.from_points(door_points.round(3)),
        tooltips=TextTemplate("Door ({0}, {1})", door_coordinates),
        captions=TemplateChoice(caption_templates, (destinations == outside_state).astype(int), door_coordinates),
        move_noun="door",
        prompt="Walk out through as few doors as you can. Click a door of your room, or press its number.",
        optimum_text=f"The best route takes {format_count(drawing.sweep.answer, 'door')}.",
        option_style=Badge("disc", 25 if drawing.is_detailed else 19, "background", "route", "route", 2.5),
    )


def _build_quiz(drawing: PyramidDrawing, step: int) -> Quiz:
    best_exits = np.flatnonzero(drawing.door_counts == drawing.sweep.answer)
    tooltips = [f"That exit takes {format_count(door_count, 'door')}." for door_count in drawing.door_counts.tolist()]
    explanation = (
        f"The fewest is {drawing.sweep.answer}, by a circled exit. Walls on the way count, and distance does not."
    )
    target = HitTarget(
        Shapes.from_points(drawing.exits), tooltips, radius_pixels=30, redacted_tooltip=TextTemplate("This exit?")
    )
    steps = np.full(len(best_exits), step)
    return Quiz(
        "Which outer door is the best exit? Click it.",
        target,
        steps,
        correct_rows=best_exits,
        explanations=TextTemplate(explanation),
        advances_step=False,
    )
