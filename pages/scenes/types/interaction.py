"""The user's interactions with a scene. They are plain data, so only edits need the server."""

from dataclasses import dataclass, field
from typing import Literal

from pages.scenes.types.columns import Column, Shapes, Text
from pages.scenes.types.palette import Badge, Pen
from pages.scenes.types.picture import HitTarget, Mark, Picture


@dataclass
class PathSegments:
    """The segments along which a marker can move, starting at the focus point of step 0.

    A move is one segment and its successors in `next_segments`.
    """

    shapes: Shapes
    next_segments: Column
    """For each segment, the index of the segment that must follow it, or -1."""
    marker_style: Badge
    trail_style: Pen


@dataclass
class TryIt:
    """The graph of the "Try it" game. The moves from node n are move_offsets[n] up to move_offsets[n + 1].

    The other columns have one row per move.
    """

    start_node: int
    goal_node: int
    move_offsets: Column
    destinations: Column
    first_segments: Column
    is_suboptimal: Column
    """Whether the move fails to reduce the distance to the goal by one."""
    option_points: Shapes
    """The point at which the picture shows each move as an option."""
    tooltips: Text
    captions: Text
    """The caption after each move."""
    move_noun: str
    """The singular noun for a move."""
    prompt: str
    optimum_text: str
    """A sentence that states the optimal result."""
    option_style: Badge
    user_route_style: Pen = field(default_factory=lambda: Pen("wrong", 4, dashed=True, halo=True, offset=(5, -8)))


@dataclass
class DropPreview:
    """The result of a drop in each zone. `picture` is drawn with the zone's index as the step."""

    zones: Shapes
    """Convex polygons, anticlockwise."""
    answers: Text
    picture: Picture


@dataclass
class EditHandle:
    """A target in Edit mode.

    It sends `action` with its row of `event_points`, followed for a drag by the drop point.
    """

    action: str
    gesture: Literal["click", "two_clicks", "drag", "drag_or_clicks"]
    """With "drag_or_clicks", either a drag or a click on the target and then a click on the destination."""
    target: HitTarget
    event_points: Shapes
    prompt: str = ""
    """The instruction shown after the first click."""
    drag_marks: list[Mark] = field(default_factory=list)
    """Drawn during a drag, with the dragged row's index as the step."""
    preview: DropPreview | None = None


@dataclass
class Quiz:
    """A question that is asked before each of `steps`, and answered by a click on `target`.

    correct_rows[i] is a correct row for steps[i]; a step with several correct rows is repeated.
    """

    question: str
    target: HitTarget
    steps: Column
    correct_rows: Column
    explanations: Text
    """One for each entry of `steps`. It is shown after the target's tooltip, which describes the guess."""
    advances_step: bool = True
    """Whether the step itself shows the answer, so that answering advances to it."""
