"""The door search scene: it builds the door graph, and then animates a breadth-first search that fills the rooms."""

from dataclasses import replace
from itertools import pairwise
from string import ascii_uppercase

import numpy as np

from pages.scenes.builders.steps import StepsBuilder
from pages.scenes.builders.timeline import BfsTimeline, format_level_heading
from pages.scenes.problem_page import check_drawing_limit
from pages.scenes.treasure import exit_line
from pages.scenes.treasure.door_graph import GRAPH_ENTRY, draw_blocked_sight_line, draw_door_graph
from pages.scenes.treasure.door_labels import position_labels
from pages.scenes.treasure.drawing import DOOR_ENTRY, MAX_COLOURED_WALLS, MAX_INTERACTIVE_WALLS, PyramidDrawing
from pages.scenes.treasure.interaction import add_interactions
from pages.scenes.treasure.walk import (
    MOVE_END_TIME,
    WALK_ENTRY,
    add_walk_steps,
    draw_door_numbers,
    draw_walk,
    format_numbered_door_list,
)
from pages.scenes.types.columns import Column, Shapes, TemplateChoice
from pages.scenes.types.explanation import Explanation, ViewLink
from pages.scenes.types.legend import CROSS, DIAMOND, FRAME, LINE, LegendEntry, build_legend, create_ramp_entry
from pages.scenes.types.palette import Badge, Pen, create_marker_trace
from pages.scenes.types.picture import UNBOUNDED, Fill, Mark, hide_marks_while
from pages.scenes.types.scene import Scene, Table, TableColumn
from solver.core.text_formatting import format_count
from solver.treasure.doors import DoorSolution, search_doors
from solver.treasure.mistakes.reference import SEARCH_DOORS, add_definitions
from solver.treasure.pyramid import Pyramid

_SNIPPET = add_definitions(SEARCH_DOORS)
_EXPLANATION = Explanation(
    _SNIPPET.lines,
    "The queue finishes each distance before it starts the next, so the first outer door found is a nearest one. "
    "Its distance is the number of walls that every route to it must cross, counting the outer wall.",
    link=ViewLink("See which walls a route must cross", "sides", step=0),
)
_LOOP_LINE, _TEST_LINE, _QUEUE_LINE, _END_LINE = (
    _SNIPPET.line_index_by_label[name] for name in ("loop", "test", "append", "end")
)
_JUNCTIONS_STEP, _DOORS_STEP, _SEARCH_STEP = 1, 2, 3
"""The indices of the steps at which these first appear. Turn k of the search is step _SEARCH_STEP + k."""
_DISCOVERY_TIME = 0.6
"""The time at which a new door is reached, as a fraction of its step."""
_MAX_DOTS_IN_VIEW = 1200
_SEARCH_SECONDS = 9
_MAX_MOVED_LABEL_SCALE = 25
"""From this many pixels per unit, each label is drawn on its door."""
_NEW_BADGE = Badge("tile", 22, "background", "route", "route", border_width=2.4, avoids_overlap=True)
_FOUND_BADGE = Badge("tile", 22, "unvisited", "muted", "muted", border_width=1, avoids_overlap=True, bold=False)
_QUEUED_BADGE = Badge("tile", 22, "background", "foreground", border_width=1.3, avoids_overlap=True)
_CURRENT_BADGE = Badge("disc", 28, "route", text_color="background", avoids_overlap=True, moves_aside=True)


class _TestedEdges:
    """The edges that the search tests: for each turn, a row for each door in sight, in the order of their discovery."""

    def __init__(self, result: DoorSolution, timeline: BfsTimeline) -> None:
        pairs = [
            (turn, door)
            for turn, node in enumerate(timeline.dequeued_nodes.tolist())
            for door in sorted(result.get_neighbours(node), key=timeline.order_index.item)
        ]
        self.turns, self.doors = np.array(pairs).T
        self.origins, self.steps = timeline.dequeued_nodes[self.turns], _SEARCH_STEP + 1 + self.turns
        self.is_new = timeline.parent[self.doors] == self.origins


def build_door_search_scene(pyramid: Pyramid) -> Scene:
    check_drawing_limit(len(pyramid.walls), MAX_COLOURED_WALLS, "walls")
    result = search_doors(pyramid)
    drawing = PyramidDrawing(pyramid, result.plan)
    timeline = BfsTimeline(result.search, result.exit_door)
    walk, edges = result.walk, _TestedEdges(result, timeline)
    names = ["★", *map(_format_door_name, range(len(timeline.discovered_nodes) - 1))]
    points = np.vstack([drawing.doors, drawing.treasure])
    junctions = np.unique(drawing.rooms.door_segments.reshape(-1, 2), axis=0)

    steps_builder = _build_intro_steps(drawing, len(junctions))
    _add_search_steps(steps_builder, result, timeline, points, names)
    walk_step = add_walk_steps(steps_builder, walk, _END_LINE)
    final_caption = (
        f"The best route takes {format_count(len(walk), 'door')}. It ends at the first outer door that was found."
    )
    steps_builder.add_step("Solved", final_caption, walk[-1], _END_LINE, seconds=0.4)
    marks = [
        *draw_door_graph(drawing, _SEARCH_STEP),
        *(draw_blocked_sight_line(drawing, _SEARCH_STEP) if pyramid.walls else []),
        *_draw_junctions_and_doors(drawing, junctions),
        *_draw_edges(edges, points),
        *_draw_labels(drawing, edges, timeline, points, names),
        *draw_walk(drawing, walk, walk_step),
        draw_door_numbers(drawing, walk, walk_step + MOVE_END_TIME + np.arange(len(walk))),
    ]
    targets = drawing.build_door_targets(exit_line.draw_clicked_exit_lines(drawing), start_time=_DOORS_STEP)
    picture = drawing.build_picture([_build_room_fill(drawing, timeline)], marks, targets)
    steps, legend = steps_builder.build(is_trivial=not pyramid.walls), _build_legend(drawing, walk_step)
    scene = Scene(
        drawing.case_text, str(result.answer), steps, picture, legend, format_numbered_door_list(walk), _EXPLANATION
    )
    scene.table = _build_table(drawing, edges, timeline, names)
    scene.queue = timeline.build_queue(names, _SEARCH_STEP, drawing.rooms.max_depth)
    return add_interactions(scene, drawing, question_step=_SEARCH_STEP)


def _build_legend(drawing: PyramidDrawing, walk_step: int) -> list[LegendEntry]:
    wall_count = len(drawing.wall_endpoints)
    return build_legend(
        *drawing.legend,
        LegendEntry("junction", ("foreground",), DIAMOND, _JUNCTIONS_STEP, _SEARCH_STEP, filled=True),
        DOOR_ENTRY.show_from_step(_DOORS_STEP),
        replace(GRAPH_ENTRY, start_step=_SEARCH_STEP, end_step=UNBOUNDED if drawing.is_detailed else _SEARCH_STEP + 1),
        LegendEntry("a wall blocks the view", ("obstacle",), CROSS, _SEARCH_STEP, _SEARCH_STEP + 1)
        if wall_count
        else None,
        create_ramp_entry("distance", _SEARCH_STEP + 1) if wall_count else None,
        LegendEntry("in the queue", ("foreground",), FRAME, _SEARCH_STEP + 1, walk_step),
        LegendEntry("how it was found", ("route",), LINE, _SEARCH_STEP + 1, walk_step),
        WALK_ENTRY.show_from_step(walk_step),
    )


def _format_door_name(index: int) -> str:
    """Return the name of the door at `index`: A, B … Z, AA. Numbers are reserved for counts."""
    return (_format_door_name(index // 26 - 1) if index >= 26 else "") + ascii_uppercase[index % 26]


def _build_intro_steps(drawing: PyramidDrawing, junction_count: int) -> StepsBuilder:
    steps_builder = StepsBuilder()
    walls_text = format_count(len(drawing.wall_endpoints), "inner wall")
    rooms_text = format_count(len(drawing.rooms), "room")
    for heading, caption in {
        "Walls": f"With {walls_text}, the pyramid has {rooms_text}.",
        "Junctions": f"The walls meet at {junction_count:,} junctions, which cut them into pieces.",
        "Doors": f"A door can go in the middle of each piece. That gives {len(drawing.doors):,} doors.",
    }.items():
        steps_builder.add_step(heading, caption, drawing.treasure)
    blocked_text = "The dashed pair cannot: a wall is in the way. " if len(drawing.wall_endpoints) else ""
    graph_caption = (
        f"Doors that see each other are joined. {blocked_text}Doors in the treasure's room are at distance 1."
    )
    steps_builder.add_step("The door graph", graph_caption, drawing.treasure, _LOOP_LINE, seconds=3.5)
    return steps_builder


def _add_search_steps(
    steps_builder: StepsBuilder, result: DoorSolution, timeline: BfsTimeline, points: Column, names: list[str]
) -> None:
    captions = [
        (f"Door {name}" if turn else "The treasure")
        + f" leaves the queue. It sees {format_count(new_count, 'new door') if new_count else 'no new door'}."
        for turn, (name, new_count) in enumerate(zip(names, np.diff(timeline.enqueued_counts).tolist(), strict=False))
    ]
    subject, exit_name = captions[-1].split(".")[0], names[timeline.order_index[result.exit_door]]
    captions[-1] = f"{subject}. It sees outer door {exit_name}, so the search stops."
    code_lines = np.where(timeline.discovers_node, _QUEUE_LINE, _TEST_LINE)
    for depth, level in enumerate(timeline.level_slices):
        summary = "Each new door in sight joins the back of the queue."
        steps_builder.start_chapter(format_level_heading(depth, "the treasure", "doors"), summary)
        steps_builder.add_steps(captions[level], points[timeline.dequeued_nodes[level]], code_lines[level])
    steps_builder.allocate_time_by_chapter(_SEARCH_STEP + 1, _SEARCH_SECONDS)


def _draw_junctions_and_doors(drawing: PyramidDrawing, junctions: Column) -> list[Mark]:
    """Return the marks of `junctions` and the doors. Before the search, a higher limit on visible doors applies."""
    dots = Mark(
        Shapes.from_points(junctions),
        create_marker_trace("foreground", 8 if drawing.is_detailed else 5, "diamond"),
        _JUNCTIONS_STEP,
        _SEARCH_STEP,
    )
    inner_mark, outer_mark = drawing.draw_doors(_DOORS_STEP)
    all_doors_mark = replace(inner_mark, end_time=_SEARCH_STEP, max_visible_rows=_MAX_DOTS_IN_VIEW)
    return [
        replace(dots, is_static=True, max_visible_rows=_MAX_DOTS_IN_VIEW),
        all_doors_mark,
        replace(inner_mark, start_time=_SEARCH_STEP),
        outer_mark,
    ]


def _build_table(drawing: PyramidDrawing, edges: _TestedEdges, timeline: BfsTimeline, names: list[str]) -> Table:
    """Return a table with a row for each of `edges`: the door that is seen, and whether it is new."""
    is_outer = timeline.discovered_nodes >= drawing.inner_door_count
    titles = [
        f"Outer door {name}" if is_exit else f"Door {name}" for name, is_exit in zip(names, is_outer, strict=True)
    ]
    column = TableColumn(TemplateChoice(titles, timeline.order_index[edges.doors], []))
    return timeline.build_table([column], edges.turns, edges.is_new, _SEARCH_STEP + 1)


def _draw_edges(edges: _TestedEdges, points: Column) -> list[Mark]:
    """Return marks for `edges`: grey to a door that was already found, and purple, leaving a trace, to a new one."""
    shapes = Shapes.from_segments(points[edges.origins], points[edges.doors])

    def draw_rows(mask: Column, pen: Pen) -> Mark:
        steps = edges.steps[mask]
        return Mark(
            shapes, pen, steps, steps + 1, _DISCOVERY_TIME, np.flatnonzero(mask), hidden_while=("fast_forward",)
        )

    tree = draw_rows(edges.is_new, Pen("route", 1.4, opacity=0.4))
    return [
        replace(tree, end_time=edges.steps[-1] + 1, hidden_while=()),
        draw_rows(~edges.is_new, Pen("muted", 2, dashed=True)),
        draw_rows(edges.is_new, Pen("route", 3)),
    ]


def _draw_labels(
    drawing: PyramidDrawing, edges: _TestedEdges, timeline: BfsTimeline, points: Column, names: list[str]
) -> list[Mark]:
    """Return the labels of the doors in sight, the current door and the queue, in descending priority."""
    nodes, end_step = timeline.discovered_nodes[1:], _SEARCH_STEP + timeline.turn_count + 1
    doors = Shapes.from_points(points[nodes])
    dequeue_steps = np.minimum(_SEARCH_STEP + 2 + np.arange(len(nodes)), end_step)
    queued = Mark(
        doors,
        _QUEUED_BADGE,
        _SEARCH_STEP + timeline.enqueue_turn[nodes] + _DISCOVERY_TIME,
        dequeue_steps,
        text=names[1:],
    )
    current = Mark(doors, _CURRENT_BADGE, dequeue_steps, np.minimum(dequeue_steps + 1, end_step), text=names[1:])

    def draw_seen_doors(positions: Column) -> list[Mark]:
        return [
            Mark(
                Shapes.from_points(positions[mask]),
                badge,
                edges.steps[mask] + _DISCOVERY_TIME,
                edges.steps[mask] + 1,
                text=TemplateChoice(names, timeline.order_index[edges.doors[mask]], []),
            )
            for mask, badge in ((edges.is_new, _NEW_BADGE), (~edges.is_new, _FOUND_BADGE))
        ]

    door_points = points[edges.doors]
    is_sparse = len(drawing.wall_endpoints) <= MAX_INTERACTIVE_WALLS
    label_points = _position_all_labels(edges, points) if is_sparse else door_points
    leaders = Mark(
        Shapes.from_segments(door_points, label_points),
        Pen("foreground", 1),
        edges.steps + _DISCOVERY_TIME,
        edges.steps + 1,
        max_scale=_MAX_MOVED_LABEL_SCALE,
    )
    turn_marks = [
        leaders,
        *(replace(mark, max_scale=_MAX_MOVED_LABEL_SCALE) for mark in draw_seen_doors(label_points)),
        *(replace(mark, min_scale=_MAX_MOVED_LABEL_SCALE) for mark in draw_seen_doors(door_points)),
    ]
    return [
        replace(queued, style=replace(_QUEUED_BADGE, size_pixels=7, avoids_overlap=False), text=None),
        *hide_marks_while("fast_forward", turn_marks),
        # A detailed picture labels its queue, and those labels cannot move aside.
        replace(drawing.treasure_clearance, start_time=end_step if drawing.is_detailed else 0),
        *hide_marks_while("fast_forward", [current]),
        replace(queued, min_scale=0 if drawing.is_detailed else _MAX_MOVED_LABEL_SCALE, max_visible_rows=20),
    ]


def _position_all_labels(edges: _TestedEdges, points: Column) -> Column:
    """Return the position of the label of each of `edges`. The labels of one turn do not overlap."""
    complex_points = points @ (1, 1j)
    treasure = complex(complex_points[-1])
    origins, doors = complex_points[edges.origins].tolist(), complex_points[edges.doors].tolist()
    row_offsets = np.searchsorted(edges.turns, np.arange(edges.turns[-1] + 2)).tolist()
    positions = np.concatenate(
        [position_labels(origins[start], doors[start:end], treasure) for start, end in pairwise(row_offsets)]
    )
    return np.column_stack([positions.real, positions.imag]).round(2)


def _build_room_fill(drawing: PyramidDrawing, timeline: BfsTimeline) -> Fill:
    """Return a fill that colours each room when the search first dequeues one of its doors."""
    rooms = drawing.rooms
    entry_turns = np.full(len(rooms), UNBOUNDED)
    np.minimum.at(entry_turns, rooms.incident_rooms, timeline.order_index[rooms.incident_doors])
    start_times = np.where(entry_turns < timeline.turn_count, _SEARCH_STEP + 1 + entry_turns, UNBOUNDED)
    start_times[0] = _SEARCH_STEP + 1
    return Fill(rooms.polygons, [rooms.build_shade(start_times)])
