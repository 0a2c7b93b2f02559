"""The turns on which each node of a breadth-first search is enqueued and dequeued."""

import numpy as np

from pages.scenes.types.columns import Column, TemplateChoice, Text
from pages.scenes.types.picture import compute_ramp_levels
from pages.scenes.types.scene import Queue, Table, TableColumn
from solver.search import SearchResult


class BfsTimeline:
    """A complete search, played only until `goal` is discovered. A turn is one dequeue."""

    def __init__(self, search: SearchResult, goal: int) -> None:
        self.order, self.parent, self.depth = map(np.array, search)
        self._goal = goal
        self.order_index = np.full(len(self.parent), -1)
        """For each node, its index in `order`, or -1 if it is unreachable."""
        self.order_index[self.order] = np.arange(len(self.order))
        self.enqueue_turn = np.where(self.parent >= 0, self.order_index[self.parent] + 1, 0)
        """For each reachable node, the turn on which it is enqueued."""
        self.turn_count = int(self.enqueue_turn[goal]) if search.is_reached(goal) else len(self.order)
        enqueues_per_turn = np.bincount(self.enqueue_turn[self.order], minlength=self.turn_count + 1)
        self.enqueued_counts = enqueues_per_turn.cumsum()[: self.turn_count + 1]
        """The number of nodes enqueued after k turns. The queue is then order[k : enqueued_counts[k]]."""
        self.dequeued_nodes = self.order[: self.turn_count]
        self.discovered_nodes = self.order[: self.enqueued_counts[-1]]

    @property
    def level_slices(self) -> list[slice]:
        """For each depth, the slice of `dequeued_nodes` at that depth."""
        level_ends = np.bincount(self.depth[self.dequeued_nodes]).cumsum().tolist()
        return list(map(slice, [0, *level_ends], level_ends, strict=False))

    @property
    def discovers_node(self) -> Column:
        """For each turn, whether it enqueues a node."""
        return np.diff(self.enqueued_counts) > 0

    def build_queue(self, node_names: Text, start_step: int, max_depth: int) -> Queue:
        """Return the queue display, shown from `start_step`. `max_depth` is the depth at the end of the colour ramp."""
        depths = np.arange(self.depth[self.discovered_nodes[-1]] + 1)
        return Queue(
            items=node_names,
            heads=np.arange(self.turn_count + 1),
            tails=self.enqueued_counts,
            levels=self.depth[self.discovered_nodes],
            level_names=[f"distance {depth}" for depth in depths.tolist()],
            color_levels=compute_ramp_levels(depths, max_depth),
            start_step=start_step,
            end_step=start_step + self.turn_count + 1,
        )

    def build_table(self, columns: list[TableColumn], turns: Column, is_new: Column, start_step: int) -> Table:
        """Return a table with a row for each edge that the search tests: `columns`, then the visited test's result.

        `turns` has each row's index in `dequeued_nodes`, and `is_new` whether the row discovers a node.
        """
        depths = self.depth[self.dequeued_nodes][turns] + 1
        templates, template_indices = ["already found", "new, at distance {0}", "new"], is_new.astype(int)
        # The goal's distance is the answer.
        redacted_indices = template_indices + (is_new & (depths == self.depth[self._goal]))
        result_column = TableColumn(
            TemplateChoice(templates, template_indices, [depths]),
            alignment="right",
            redacted_text=TemplateChoice(templates, redacted_indices, [depths]),
        )
        row_offsets = np.searchsorted(turns, np.arange(self.turn_count + 1))
        return Table([*columns, result_column], start_step, row_offsets[:-1], row_offsets[1:], template_indices)


def format_level_heading(depth: int, start_name: str, plural_noun: str) -> str:
    """Return the heading of the turns that dequeue the nodes at `depth`. `start_name` names the one at depth 0."""
    return f"Searching from the {plural_noun} at distance {depth}" if depth else f"Searching from {start_name}"
