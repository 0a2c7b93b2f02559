"""Breadth-first search on any graph. The result is plain data, from which any step can be drawn."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import NamedTuple

UNVISITED = -1
NeighbourFunction = Callable[[int], Iterable[int]]


class SearchResult(NamedTuple):
    order: list[int]
    """The nodes in the order in which they were dequeued, which is also the order in which they were enqueued."""
    parent: list[int]
    """For each node, the node that discovered it; UNVISITED for the start and for unreached nodes."""
    depth: list[int]
    """For each node, its distance from the start, or UNVISITED."""

    def is_reached(self, node: int) -> bool:
        return self.depth[node] != UNVISITED

    def get_path_to(self, node: int) -> list[int]:
        """Return the nodes from the start to `node`, or [] if `node` was not reached."""
        path = [node] if self.is_reached(node) else []
        while (node := self.parent[node]) != UNVISITED:
            path.append(node)
        return path[::-1]


def run_bfs(start: int, get_neighbours: NeighbourFunction, node_count: int, goal: int | None = None) -> SearchResult:
    """Search from `start` in a graph of nodes 0 to `node_count` - 1, and return the search tree.

    Neighbours are visited in the order that `get_neighbours` gives. If `goal` is given, the search stops once it is
    discovered.
    """
    order = []
    parent = [UNVISITED] * node_count
    depth = [UNVISITED] * node_count
    depth[start] = 0
    queue = deque([start])
    while queue:
        if goal is not None and depth[goal] != UNVISITED:
            break
        node = queue.popleft()
        order.append(node)
        for neighbour in get_neighbours(node):
            if depth[neighbour] == UNVISITED:
                depth[neighbour] = depth[node] + 1
                parent[neighbour] = node
                queue.append(neighbour)
    return SearchResult(order, parent, depth)
