"""The graph view's ending: the proof that no route is shorter, because no edge skips a column ahead."""

from dataclasses import replace

import numpy as np

from pages.scenes.builders.steps import StepsBuilder
from pages.scenes.snakes.throw_graph import NEW_EDGE_PEN, OLD_EDGE_PEN, ThrowGraph
from pages.scenes.types.columns import Shapes
from pages.scenes.types.legend import ARROW, LegendEntry
from pages.scenes.types.palette import Pen, create_ring_badge
from pages.scenes.types.picture import UNBOUNDED, Mark, Shade
from pages.scenes.types.scene import Queue
from solver.core.text_formatting import format_count, format_list
from solver.snakes.mistakes.reference import SEARCH

ROUTE_CAPTION = "This route goes one column to the right with every throw. A shorter one would have to skip a column."

_READING_SECONDS, _MAX_COLUMN_SECONDS, _ALL_COLUMNS_SECONDS = 4, 1.5, 6
_LEMMA_HEADING = "Why no throw skips ahead"
_LEMMA_STEP_COUNT = 3


class GraphProof:
    """The steps that follow `solved_step`, and their marks. If the answer is below 2, there are none to add."""

    def __init__(self, graph: ThrowGraph, solved_step: int) -> None:
        self._graph, self._first_step = graph, solved_step + 1
        self.steps, self.marks, self.legend = StepsBuilder(), list[Mark](), list[LegendEntry]()
        self.shades: list[Shade] = []
        """Drawn over the nodes' own shades."""
        self.completion_step = self.edges_step = overview_step = solved_step
        """The steps at which the nodes that the search did not need appear, and at which the tree disappears."""
        if graph.animation.solution.answer > 1:
            self.completion_step = self._first_step
            self._add_completion_step()
            self.edges_step = self._next_step
            self._add_lemma_steps()
            if graph.is_large:
                self._add_column_steps()
            overview_step = self._next_step
            self._add_conclusion_steps()
        self.last_step = self._next_step - 1
        self.marks += graph.draw_overview(overview_step)
        legend_step = self.edges_step + _LEMMA_STEP_COUNT if len(self.steps) else solved_step
        self.legend += graph.build_edge_legend(legend_step, overview_step)

    def extend_queue(self, queue: Queue) -> Queue:
        """Return the search's `queue`, shown again during the lemma as it was after the example node's turn."""
        gap = np.full(self.edges_step - queue.end_step, -1)
        heads, tails = (
            np.concatenate([indices, gap, np.full(_LEMMA_STEP_COUNT, indices[self._choose_example_node() + 1])])
            for indices in (queue.heads, queue.tails)
        )
        return replace(queue, heads=heads, tails=tails, end_step=self.edges_step + _LEMMA_STEP_COUNT)

    @property
    def _next_step(self) -> int:
        return self._first_step + len(self.steps)

    def _add_step(
        self, heading: str, caption: str, node: int, code_label: str, seconds: float = _READING_SECONDS
    ) -> int:
        """Append a step that focuses on `node` and highlights the line `code_label`. Return its index in the scene."""
        code_line = SEARCH.line_index_by_label[code_label]
        return self._first_step + self.steps.add_step(heading, caption, self._graph.centers[node], code_line, seconds)

    def _add_completion_step(self) -> None:
        graph = self._graph
        if remaining_count := len(graph.squares) - len(graph.animation.timeline.discovered_nodes):
            caption = (
                "The search stopped at the top. To see the whole graph, let it run until its queue is empty: "
                f"it finds {format_count(remaining_count, 'more square')}."
            )
            self._add_step("The whole graph", caption, -1, "loop")

    def _add_lemma_steps(self) -> None:
        """Add the steps for an example node: its throws that discover a square, the queue's order, its other throws."""
        graph, node = self._graph, self._choose_example_node()
        edges = np.flatnonzero(graph.origins == node)
        new_edges = np.intersect1d(edges, graph.tree_edges)
        new_squares = format_list(graph.squares[graph.destinations[new_edges]].tolist())
        self.steps.start_chapter(
            _LEMMA_HEADING,
            f"When any square, say {graph.squares[node]}, left the queue, its new squares went into the next column, "
            "and none had been found beyond that column.",
        )
        step = self._add_step(
            _LEMMA_HEADING,
            f"Go back to when any square, say {graph.squares[node]}, left the queue. "
            f"Its throws found {'square' if len(new_edges) == 1 else 'squares'} {new_squares}. "
            "A new square always goes into the next column.",
            node,
            "queue",
        )
        self._add_step(
            _LEMMA_HEADING,
            "New squares join the queue at the back, behind every waiting square of this column. "
            "So no square of the next column has left the queue yet.",
            node,
            "queue",
        )
        self._add_step(
            _LEMMA_HEADING,
            "Any other throw ends on a coloured square, already found. None is beyond the next column, "
            "since that column's throws have not been tried yet.",
            node,
            "test",
        )
        other_edges = np.setdiff1d(edges, new_edges)
        end_step = step + _LEMMA_STEP_COUNT
        self.marks += [
            Mark(graph.edges, OLD_EDGE_PEN, end_step - 1, end_step, 0.25, shape_indices=other_edges),
            Mark(graph.edges, NEW_EDGE_PEN, step, end_step, 0.25, shape_indices=new_edges),
            Mark(
                Shapes.from_points(graph.centers[node]), create_ring_badge("route", 8, graph.diameter), step, end_step
            ),
        ]
        # Show the state of the search at the end of the example node's turn.
        is_undiscovered = np.arange(len(graph.squares)) > graph.destinations[new_edges[-1]]
        self.shades += [
            Shade(np.where(is_undiscovered, step, UNBOUNDED), ("unvisited",)),
            replace(graph.animation.build_shade(graph.squares), start_time=end_step),
        ]
        self.legend += [
            LegendEntry("new", (NEW_EDGE_PEN.color,), ARROW, step, end_step),
            LegendEntry("already found", (OLD_EDGE_PEN.color,), ARROW, end_step - 1, end_step),
        ]

    def _choose_example_node(self) -> int:
        """Return the first node with the most kinds of edge, of those that discover a square before the last turn."""
        graph = self._graph
        # The kinds: 0 goes back, 1 stays in its column, 2 goes forward, and 3 also discovers its destination.
        kinds = 1 + np.sign(graph.depths[graph.destinations] - graph.depths[graph.origins])
        kinds[graph.tree_edges] = 3
        has_kind = np.zeros((len(graph.squares), 4), bool)
        has_kind[graph.origins, kinds] = True
        scores = has_kind.sum(axis=1) * has_kind[:, 3]
        return int(np.argmax(scores[: graph.animation.timeline.turn_count - 1]))

    def _add_column_steps(self) -> None:
        """Add a step for each column that has edges, which shows only those edges."""
        graph, first_step = self._graph, self._next_step
        depths, column_indices = np.unique(graph.depths[graph.origins], return_inverse=True)
        seconds = min(_MAX_COLUMN_SECONDS, _ALL_COLUMNS_SECONDS / len(depths))
        for column_index, node in enumerate(graph.first_nodes[depths].tolist()):
            is_forward = graph.is_forward[column_indices == column_index]
            caption = (
                f"From the column that holds square {graph.squares[node]}, "
                f"we check {format_count(len(is_forward), 'throw')}: {is_forward.sum()} to the next column, "
                f"and {(~is_forward).sum()} to the same column or back. None skips a column to the right."
            )
            self._add_step("Two columns at a time", caption, node, "loop", seconds)
        steps, pen = first_step + column_indices, Pen("muted", 1.5, has_arrowhead=True)
        self.marks += graph.draw_edges(graph.origins >= 0, pen, steps, steps + 1, dashed_opacity=0.6)

    def _add_conclusion_steps(self) -> None:
        graph, heading = self._graph, "Why no route is shorter"
        top, answer = graph.animation.board.top, graph.animation.solution.answer
        top_node = graph.animation.timeline.order_index[top]
        observation = (
            "These are all the throws that go to the right, and each goes just one column."
            if graph.is_large
            else "Every throw is drawn, and none goes more than one column to the right."
        )
        bound = "So every route needs a throw for each column that it advances."
        self._add_step(heading, f"{observation} {bound}", 0, "end")
        conclusion = (
            f"No throw goes more than one column to the right, and {top} is {answer} columns from the start. "
            f"So every route takes at least {answer} throws, and this one takes exactly {answer}."
        )
        self._add_step(heading, conclusion, top_node, "end")
