"""The graph view: breadth-first search with one column of squares per distance, then the proof that it is optimal."""

from dataclasses import replace

import numpy as np

from pages.scenes.builders.concatenation import concatenate_steps
from pages.scenes.snakes.bfs_animation import BfsAnimation
from pages.scenes.snakes.captions import describe_outcome
from pages.scenes.snakes.drawing import UNVISITED_SHADE
from pages.scenes.snakes.fewest import build_quiz, build_search_scene
from pages.scenes.snakes.graph_proof import ROUTE_CAPTION, GraphProof
from pages.scenes.snakes.throw_graph import NEW_EDGE_PEN, OLD_EDGE_PEN, ThrowGraph
from pages.scenes.types.columns import Column, Shapes, create_number_text
from pages.scenes.types.interaction import PathSegments
from pages.scenes.types.legend import ARROW, LegendEntry
from pages.scenes.types.palette import DISTANCE_COLORS, HIGHLIGHT_PEN, Badge, Pen, create_ring_badge
from pages.scenes.types.picture import (
    UNBOUNDED,
    Fill,
    HitTarget,
    Label,
    Mark,
    ParentPointers,
    Picture,
    hide_marks_while,
)
from pages.scenes.types.scene import Scene
from solver.snakes.board import Board

_MAX_READABLE_SIZE = 40
_TRAIL_PEN = Pen("route", 4.5)
_TREE_PENS = {
    0: ("throw", Pen("muted", 1.1, opacity=0.4, has_arrowhead=True)),
    1: ("ladder", Pen("ladder", 2, has_arrowhead=True)),
    -1: ("snake", Pen("obstacle", 2, has_arrowhead=True)),
}
"""The legend name and the pen of a tree edge, by the sign of its jump."""


def build_graph_scene(board: Board) -> Scene:
    animation = BfsAnimation(board)
    graph = ThrowGraph(animation)
    proof = GraphProof(graph, solved_step=animation.search_end_step + len(animation.solution.route))
    tree_marks, tree_legend = _draw_tree(graph, proof.edges_step)
    picture = _build_picture(graph, proof, tree_marks)
    scene = build_search_scene(animation, picture, ROUTE_CAPTION if len(proof.steps) else _describe_outcome(animation))
    scene.steps.focus_points = Shapes.from_points(graph.centers[_get_focus_nodes(animation)])
    if len(proof.steps):
        scene.steps = concatenate_steps(scene.steps, proof.steps.build())
        scene.queue = scene.queue and proof.extend_queue(scene.queue)
        scene.dice = scene.dice and replace(scene.dice, end_step=proof.edges_step)
    scene.legend = _filter_search_legend(scene.legend, proof) + tree_legend + proof.legend
    # After a click, the marker moves between disc centres.
    segments = Shapes.from_segments(graph.centers[np.maximum(_get_parent_nodes(graph), 0)], graph.centers)
    scene.path_segments = PathSegments(
        segments, np.full(len(graph.squares), -1), _create_node_ring(graph), replace(_TRAIL_PEN, opacity=0.5)
    )
    scene.quiz = build_quiz(animation, replace(picture.targets[0], hover_marks=[]), graph.squares)
    note = "A column for each distance. Point at a square to see its throws."
    if max(graph.bounds) > _MAX_READABLE_SIZE:
        note += " Zoom in for detail."
    task = "Draw a column of squares for each distance, and join each square to the one that finds it."
    scene.description = replace(scene.description, note=note, task=task)
    return scene


def _describe_outcome(animation: BfsAnimation) -> str:
    """Return the last caption. Unlike the board's, it names no blocking square, since the graph omits those."""
    if animation.solution.answer >= 0:
        return describe_outcome(animation.solution)
    highest_square = animation.timeline.discovered_nodes.max()
    return (
        f"No route to the top: every throw from these squares ends on one of them, and the highest is {highest_square}."
    )


def _filter_search_legend(legend: list[LegendEntry], proof: GraphProof) -> list[LegendEntry]:
    """Return `legend` without the colour ramp, which the column labels replace. No entry shows during `proof`."""
    entries = [entry for entry in legend if entry.colors != DISTANCE_COLORS]
    return [replace(entry, end_step=min(entry.end_step, proof.edges_step)) for entry in entries] + [
        entry.show_from_step(proof.last_step) for entry in entries if entry.end_step > proof.last_step
    ]


def _build_picture(graph: ThrowGraph, proof: GraphProof, tree_marks: list[Mark]) -> Picture:
    animation, squares = graph.animation, graph.squares
    discovery_times = np.minimum(animation.discovery_times[squares], proof.completion_step)
    # Hide undiscovered nodes while the answer is hidden, since the number of columns reveals it.
    shades = [
        replace(UNVISITED_SHADE, hidden_while=("answer_hidden",)),
        replace(animation.build_shade(squares), start_time=discovery_times),
        *proof.shades,
    ]
    labels = [
        Label(create_number_text(squares), "middle", 0, discovery_times, hidden_while=("answer_hidden",)),
        Label(create_number_text(squares), "middle", discovery_times),
    ]
    outlines = animation.build_outlines(squares)
    fill = Fill(graph.nodes, shades, labels, outlines, discs=True, size=graph.diameter, cell_ids=squares)
    column_times = discovery_times[graph.first_nodes]
    marks = [
        *tree_marks,
        *_draw_turns(graph),
        *proof.marks,
        *_draw_route(graph, proof),
        *graph.draw_column_labels(column_times),
    ]
    fills, targets = [graph.build_bands(column_times), fill], _build_node_targets(graph, proof.completion_step)
    return Picture(graph.bounds, marks, fills, targets, [_build_jump_target(graph)], is_grid=True)


def _get_parent_nodes(graph: ThrowGraph) -> Column:
    return np.append(-1, graph.origins[graph.tree_edges])


def _create_node_ring(graph: ThrowGraph) -> Badge:
    return create_ring_badge("route", 12, graph.diameter + 0.04)


def _build_node_targets(graph: ThrowGraph, completion_step: int) -> list[HitTarget]:
    """Return the nodes' hit targets. Before `completion_step`, a node's edges may reveal undiscovered columns."""
    parent_pointers = ParentPointers(_get_parent_nodes(graph), np.arange(len(graph.squares)))
    target = replace(graph.build_node_target(completion_step), parent_pointers=parent_pointers)
    search_marks = hide_marks_while("answer_hidden", target.hover_marks)
    return [replace(target, start_step=0, end_step=completion_step, hover_marks=search_marks), target]


def _build_jump_target(graph: ThrowGraph) -> HitTarget:
    """Return the input jumps' hit target. A jump's shape is the first edge whose throw lands on it, if any."""
    drawing = graph.animation.drawing
    edge_by_landing = np.full(drawing.board.top + 1, -1)
    landings, first_edges = np.unique(graph.throws.landings, return_index=True)
    edge_by_landing[landings] = first_edges
    edges = np.where(drawing.input_jump_rows >= 0, edge_by_landing[drawing.input_jumps[:, 0]], -1)
    rows = np.flatnonzero(edges >= 0)
    highlight = Mark(
        graph.edges, HIGHLIGHT_PEN, rows, rows + 1, shape_indices=edges[rows], hidden_while=("answer_hidden",)
    )
    return drawing.build_jump_target(graph.edges, edges, [highlight], radius=0.2)


def _draw_turns(graph: ThrowGraph) -> list[Mark]:
    """Return marks for the throws of each turn. A throw is grey unless the visited test finds that it is new."""
    throws = graph.animation.throws
    grey_edges, new_edges = np.flatnonzero(throws.is_sequential | ~throws.is_new), np.flatnonzero(throws.is_new)
    durations, end_times = throws.arrival_times - throws.start_times, throws.steps + 1
    grey_mark = Mark(
        graph.edges,
        OLD_EDGE_PEN,
        throws.start_times[grey_edges],
        np.where(throws.is_new, throws.result_times, end_times)[grey_edges],
        durations[grey_edges],
        shape_indices=grey_edges,
        hidden_while=("fast_forward",),
    )
    new_mark = Mark(
        graph.edges,
        NEW_EDGE_PEN,
        np.where(throws.is_sequential, throws.result_times, throws.start_times)[new_edges],
        end_times[new_edges],
        (durations * ~throws.is_sequential)[new_edges],
        shape_indices=new_edges,
    )
    return [grey_mark, new_mark]


def _draw_tree(graph: ThrowGraph, end_step: int) -> tuple[list[Mark], list[LegendEntry]]:
    """Return the marks and the legend of the BFS tree. Each edge is visible after its turn, until `end_step`."""
    tree_edges = graph.tree_edges[: len(graph.animation.timeline.discovered_nodes) - 1]
    jump_signs = np.sign(graph.throws.destinations - graph.throws.landings)[tree_edges]
    marks, legend = [], []
    for jump_sign, (name, pen) in _TREE_PENS.items():
        if len(edges := tree_edges[jump_signs == jump_sign]):
            steps = graph.origins[edges] + 2
            marks.append(Mark(graph.edges, pen, steps, end_step, shape_indices=edges))
            legend.append(LegendEntry(name, (pen.color,), ARROW, int(steps.min()), end_step))
    return marks, legend


def _draw_route(graph: ThrowGraph, proof: GraphProof) -> list[Mark]:
    """Return marks that play the route. It is hidden during `proof`, and returns on the last step."""
    animation = graph.animation
    path = animation.timeline.order_index[animation.solution.path]
    if not len(path):
        return []
    steps, edges = animation.search_end_step + np.arange(len(path) - 1), graph.tree_edges[path[1:] - 1]
    end_step = proof.edges_step
    trail_pen, token = replace(_TRAIL_PEN, has_arrowhead=True), Badge("disc", 15, "route", "background")
    ring_times = np.append(animation.search_end_step, steps + 0.8)
    marks = [
        Mark(graph.edges, trail_pen, steps, end_step, 0.8, shape_indices=edges),
        Mark(graph.nodes, _create_node_ring(graph), ring_times, end_step, shape_indices=path),
    ]
    marks += [replace(mark, start_time=proof.last_step, end_time=UNBOUNDED, duration=0) for mark in marks]
    marks.append(Mark(graph.edges, token, steps, steps + 0.8, 0.8, shape_indices=edges, endpoint="last"))
    return hide_marks_while("selected", marks)


def _get_focus_nodes(animation: BfsAnimation) -> list[int]:
    """Return the node in focus at each step before the proof."""
    timeline, path = animation.timeline, animation.solution.path
    final_squares = [*path[1:], path[-1]] if path else [timeline.order.max()]
    return [0, *range(timeline.turn_count), *timeline.order_index[final_squares]]
