"""The model view: squares become nodes, throws become edges, jumps redirect them, and the nodes move into columns."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from pages.scenes.builders.steps import StepsBuilder
from pages.scenes.snakes.bfs_animation import BfsAnimation
from pages.scenes.snakes.captions import describe_throw, format_route_lines, get_answer_details
from pages.scenes.snakes.drawing import UNVISITED_SHADE, make_die_badge
from pages.scenes.snakes.throw_graph import HOVER_PEN, NEW_EDGE_PEN, Bounds, ThrowGraph, build_arrow_curves
from pages.scenes.types.columns import Column, Shapes, create_number_text
from pages.scenes.types.explanation import Explanation, ViewLink
from pages.scenes.types.legend import ARROW, LegendEntry
from pages.scenes.types.palette import Pen, create_ring_badge
from pages.scenes.types.picture import UNBOUNDED, CellMotion, Fill, Label, Mark, Picture, Shade
from pages.scenes.types.scene import Scene, Substeps
from solver.core.text_formatting import format_count
from solver.snakes.board import FACE_COUNT, Board
from solver.snakes.mistakes.reference import SEARCH

EXPLANATION = Explanation(
    SEARCH.lines,
    "What a throw can do depends only on the token's square, so a game is a route along the edges of this graph. "
    "Every edge costs one throw, with or without a snake or a ladder, so the fewest throws is the fewest edges.",
    link=ViewLink("See the search on this graph", "graph", 0),
)

_NOTE = "In the finished graph, point at a square to see its throws."
_NODE_STEP, _THROWS_STEP = 1, 2
_NODE_DIAMETER = 0.56
_STEP_SECONDS = 3
_FRAME_COUNT = 40
_BENDS, _MIN_CLEARANCE = np.linspace(-0.9, 0.9, 13), 0.4
_DIE_OFFSET = np.array([0.33, -0.33])
# Times within a step.
_GROWTH_DURATION, _REDIRECT_START_TIME, _REDIRECT_END_TIME, _FLIGHT_DURATION = 0.25, 0.3, 0.8, 0.7


class _Throw(NamedTuple):
    origin: int
    face: int


def build_model_scene(board: Board) -> Scene:
    return _ModelSceneBuilder(BfsAnimation(board)).build()


class _ModelSceneBuilder:
    def __init__(self, animation: BfsAnimation) -> None:
        self._board, self._drawing, self._solution = animation.board, animation.drawing, animation.solution
        self._graph = ThrowGraph(animation, _expand_bounds(self._drawing.bounds))
        self._steps, self._marks = StepsBuilder(), list[Mark]()
        self._destinations = np.array(self._board.build_destination_table())
        squares = self._drawing.squares
        self._is_node = np.isin(squares, [squares[0], squares[-1], *self._destinations[squares[1:]]])
        """For each square, whether it is the start, the top, or the destination of a throw."""

    def build(self) -> Scene:
        drawing, graph = self._drawing, self._graph
        self._add_node_steps()
        self._add_example_steps()
        graph_step = self._add_graph_step()
        column_step = self._add_column_step()
        jump_rows, edge_time = np.arange(len(drawing.jumps)), column_step + _FLIGHT_DURATION
        origin_indices, board_edges = self._build_board_edges()
        edge_pen = Pen("muted", 1.1, opacity=0.35 if graph.is_large else 0.65, has_arrowhead=True)
        marks = [
            *drawing.jumps.draw(jump_rows, 0, _NODE_STEP),
            *drawing.jumps.draw(jump_rows, _NODE_STEP, graph_step, opacity=0.3),
            *self._marks,
            Mark(board_edges, edge_pen, graph_step + 0.2, column_step, 0.5),
            *graph.draw_overview(edge_time),
            *graph.draw_column_labels(edge_time),
        ]
        board_target = replace(
            drawing.build_square_target(drawing.squares[self._is_node], radius=0.5),
            start_step=graph_step,
            end_step=column_step,
            hover_marks=[Mark(board_edges, HOVER_PEN, origin_indices, origin_indices + 1)],
        )
        fills = [graph.build_bands(edge_time), self._build_fill(graph_step, column_step)]
        task = "Draw a node for each square, and an arrow from it to the square where each of its throws ends."
        steps = self._steps.build()
        # A substep at the start of each step gives its animation the same duration when it is played alone.
        steps.substeps = Substeps(np.arange(column_step + 1), steps.line_indices, _STEP_SECONDS)
        return Scene(
            replace(drawing.case_text, note=_NOTE, task=task),
            str(self._solution.answer),
            steps,
            Picture(graph.bounds, marks, fills, [board_target, graph.build_node_target(column_step)], is_grid=True),
            legend=self._build_legend(graph_step, column_step),
            summary=format_route_lines(self._solution.route) or [self._describe_outcome()],
            explanation=EXPLANATION,
            answer_details=get_answer_details(self._solution),
        )

    def _add_step(self, heading: str, caption: str, square: int, code_label: str = "") -> int:
        """Append a step that focuses on `square` and highlights the line `code_label`, if any. Return its index."""
        code_line = SEARCH.line_index_by_label[code_label] if code_label else -1
        return self._steps.add_step(heading, caption, self._drawing.centers[square], code_line, _STEP_SECONDS)

    def _add_node_steps(self) -> None:
        start, top = self._board.rules.start, self._board.top
        caption = f"The token starts on {start}, and the top is {top}. To search for a route, first build a graph."
        self._add_step("The board", caption, start)
        caption = (
            "Each square becomes a node. The token's square is all we need to know: how it got there does not matter."
        )
        self._add_step("Nodes", caption, start)

    def _choose_example_throws(self) -> list[_Throw]:
        """Return a throw that jumps up and one that jumps down, if any. Prefer a 3 from a square with six throws."""
        throws = self._graph.throws
        jump_signs, is_near_top = (
            np.sign(throws.destinations - throws.landings),
            throws.origins + FACE_COUNT > self._board.top,
        )
        edges = np.lexsort([throws.landings, np.abs(throws.faces - 3), is_near_top])
        return [
            _Throw(throws.origins.item(edge), throws.faces.item(edge))
            for jump_sign in (1, -1)
            for edge in edges[jump_signs[edges] == jump_sign][:1]
        ]

    def _add_example_steps(self) -> None:
        """Add a step that draws one square's throws, then a step for each example throw, which redirects its edge."""
        board, examples = self._board, self._choose_example_throws()
        origin = examples[0].origin if examples else board.rules.start
        if not (throw_count := min(FACE_COUNT, board.top - origin)):
            return
        caption = (
            f"Each throw becomes an edge: an arrow to the square where it lands. You choose the throw, so {origin} has "
            f"{format_count(throw_count, 'edge')}."
        )
        self._add_step("Edges", caption, origin)
        self._draw_throws(origin, _THROWS_STEP, grows=True, redirects=False)
        for index, (origin, face) in enumerate(examples):
            jump_path = board.get_jump_path(origin + face, max_length=6)
            caption = (
                f"{describe_throw(origin, face, jump_path)}. So that edge ends on {jump_path[-1]} instead, "
                "and is still one throw."
            )
            step = self._add_step("A jump redirects an edge", caption, origin, "jump")
            self._draw_throws(origin, step, grows=index > 0, redirects=True)

    def _draw_throws(self, origin: int, step: int, grows: bool, redirects: bool) -> None:
        """Draw the throws from `origin` in `step`. If `redirects`, the tip of each arrow follows its jumps."""
        drawing, end_step = self._drawing, step + 1
        for face in range(1, min(FACE_COUNT, self._board.top - origin) + 1):
            jump_rows = drawing.jumps.row_by_square[self._board.get_jump_path(origin + face)[:-1]]
            jump_rows = jump_rows[(jump_rows >= 0) & redirects]
            tips, start_times = drawing.centers[[origin + face]], np.array([step])
            if len(jump_rows):
                # One row per frame, because the whole curve changes as its tip moves.
                tips = _resample_path(np.vstack([drawing.jumps.spines.get_row_points(row) for row in jump_rows]))
                start_times = step + np.append(0, np.linspace(_REDIRECT_START_TIME, _REDIRECT_END_TIME, len(tips) - 1))
                self._marks += drawing.jumps.draw(jump_rows, step, end_step)
            end_times = np.append(start_times[1:], end_step)
            durations = np.where(start_times == step, grows * _GROWTH_DURATION, 0)
            first_bend, last_bend = _choose_bends(drawing.centers[[origin]], tips[[0, -1]])
            curves = _build_board_curves(drawing.centers[[origin]], tips, np.linspace(first_bend, last_bend, len(tips)))
            pen = replace(NEW_EDGE_PEN, width=4 if len(jump_rows) else 2.2, halo=True)
            die_points, faces = Shapes.from_points(tips + _DIE_OFFSET), create_number_text([face] * len(tips))
            self._marks += [
                Mark(curves, pen, start_times, end_times, durations),
                Mark(die_points, make_die_badge("route", 0.26), start_times + durations, end_times, text=faces),
            ]
        ring = create_ring_badge("route", 8, _NODE_DIAMETER)
        self._marks.append(Mark(Shapes.from_points(drawing.centers[origin]), ring, step, end_step))

    def _add_graph_step(self) -> int:
        caption = "Do the same for every square. The edges now hold all the rules, so we no longer need the board."
        if len(dropped_squares := self._drawing.squares[~self._is_node]):
            caption += f" A square such as {dropped_squares[0]} drops out, because the token can never stop on it."
        return self._add_step("The graph", caption, self._board.rules.start)

    def _add_column_step(self) -> int:
        caption = f"Put each reachable node in the column for its distance. {self._describe_outcome()}"
        if self._graph.is_large:
            caption += " Only the edges to the right are drawn."
        return self._steps.add_step("The graph in columns", caption, self._graph.centers[0], seconds=_STEP_SECONDS)

    def _describe_outcome(self) -> str:
        top, answer = self._board.top, self._solution.answer
        if answer < 0:
            return f"Square {top} is not among them: there is no route to the top."
        return f"Breadth-first search finds these columns: {top} is {format_count(answer, 'throw')} from the start."

    def _build_board_edges(self) -> tuple[Column, Shapes]:
        """Return the origin of every edge, as an index into the nodes, and its curve on the board."""
        squares, centers = self._drawing.squares[self._is_node], self._drawing.centers
        origin_indices, faces = self._drawing.get_throws_from(squares)
        origins = squares[origin_indices]
        starts, ends = centers[origins], centers[self._destinations[origins + faces]]
        return origin_indices, _build_board_curves(starts, ends, _choose_bends(starts, ends))

    def _build_fill(self, graph_step: int, column_step: int) -> Fill:
        drawing, graph, animation = self._drawing, self._graph, self._graph.animation
        squares, nodes = drawing.squares, animation.timeline.order_index[drawing.squares]
        is_reachable = nodes >= 0
        column_centers = np.where(is_reachable[:, None], graph.centers[nodes], drawing.centers[squares])
        motions = [
            CellMotion(_NODE_STEP, 0.4, drawing.cells, _NODE_DIAMETER),
            CellMotion(graph_step, 0.2, drawing.cells, self._is_node * _NODE_DIAMETER),
            CellMotion(
                column_step, _FLIGHT_DURATION, Shapes.from_points(column_centers), is_reachable * graph.diameter
            ),
        ]
        shades = [
            UNVISITED_SHADE,
            Shade(_NODE_STEP, ("border",)),
            replace(animation.build_shade(squares), start_time=np.where(is_reachable, column_step, UNBOUNDED)),
        ]
        numbers = create_number_text(squares)
        end_times = np.select([is_reachable, self._is_node], [UNBOUNDED, column_step], graph_step)
        labels = [Label(numbers, "top", 0, _NODE_STEP), Label(numbers, "middle", _NODE_STEP, end_times)]
        return Fill(drawing.cells, shades, labels, motions=motions)

    def _build_legend(self, graph_step: int, column_step: int) -> list[LegendEntry]:
        return [
            *(replace(entry, end_step=graph_step) for entry in self._drawing.jumps.legend),
            LegendEntry("edge: one throw", ("route",), ARROW, _THROWS_STEP, graph_step),
            LegendEntry("edge: one throw", ("muted",), ARROW, graph_step, column_step),
            *self._graph.build_edge_legend(column_step, column_step),
        ]


def _expand_bounds(bounds: Bounds) -> Bounds:
    """Return `bounds` with a margin for the arcs, expanded to an aspect ratio that also suits the columns."""
    left, right, bottom, top = bounds
    half_width = max(right - left, 1.3 * (top - bottom)) / 2 + 0.2
    half_height = max(top - bottom, (right - left) / 1.4) / 2 + 0.2
    x, y = (left + right) / 2, (bottom + top) / 2
    return x - half_width, x + half_width, y - half_height, y + half_height


def _resample_path(points: Column) -> Column:
    """Return `_FRAME_COUNT` points at equal distances along the path `points`."""
    distances = np.append(0, np.hypot(*np.diff(points, axis=0).T).cumsum())
    sample_distances = np.linspace(0, distances[-1], _FRAME_COUNT)
    return np.column_stack([np.interp(sample_distances, distances, coordinates) for coordinates in points.T])


def _choose_bends(starts: Column, ends: Column) -> Column:
    """Return for each arrow from `starts` to `ends` the one of `_BENDS` that best clears the nodes between."""
    direction, normals = ends - starts, _compute_left_normals(ends - starts)
    fractions = np.linspace(0, 1, 25)[:, None]
    chord_points = direction[:, None] * fractions
    costs = []
    for bend in _BENDS:
        points = chord_points + normals[:, None] * bend * 3 * fractions * (1 - fractions)
        nearest_nodes = points.round()
        is_endpoint = (nearest_nodes == 0).all(axis=2) | (nearest_nodes == direction[:, None]).all(axis=2)
        distances = np.where(is_endpoint, 1, np.linalg.norm(points - nearest_nodes, axis=2))
        clearances = np.minimum(distances.min(axis=1), _MIN_CLEARANCE)
        # Among equally clear curves, prefer a flat one that arches upwards.
        costs.append(0.02 * abs(bend) - 0.01 * bend * normals[:, 1] - clearances)
    return np.asarray(_BENDS[np.argmin(costs, axis=0)])


def _compute_left_normals(directions: Column) -> Column:
    return np.asarray(directions[:, ::-1] * (-1, 1) / np.maximum(np.hypot(*directions.T), 0.01)[:, None])


def _build_board_curves(starts: Column, ends: Column, bends: Column) -> Shapes:
    """Return arrows from `starts` to `ends` whose control points are displaced to the left by `bends`."""
    direction = ends - starts
    is_loop = np.hypot(*direction.T)[:, None] < _NODE_DIAMETER
    offsets = np.where(is_loop, (0, 0.7), _compute_left_normals(direction) * bends[:, None])
    tangents = np.where(is_loop, (-0.4, 0), direction / 3)
    first_controls, second_controls = starts + tangents + offsets, ends - tangents + offsets
    return Shapes.from_curves(build_arrow_curves(starts, first_controls, second_controls, ends, _NODE_DIAMETER / 2))
