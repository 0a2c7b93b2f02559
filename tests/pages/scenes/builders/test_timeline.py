"""Tests of the queue's contents on each turn of a breadth-first search."""

from pages.scenes.builders.timeline import BfsTimeline
from solver.search import run_bfs


def test_timeline_records_queue_after_every_turn():
    timeline = BfsTimeline(run_bfs(0, [[2, 1], [3, 4], [4, 0, 4], [5], [5], [], [0]].__getitem__, 7), goal=6)
    queues = [
        timeline.order[dequeued_count:enqueued_count].tolist()
        for dequeued_count, enqueued_count in enumerate(timeline.enqueued_counts)
    ]
    assert queues == [[0], [2, 1], [1, 4], [4, 3], [3, 5], [5], []]
    assert timeline.order_index.tolist() == [0, 2, 1, 4, 3, 5, -1]
    assert [timeline.order[level].tolist() for level in timeline.level_slices] == [[0], [2, 1], [4, 3], [5]]


def test_timeline_ends_on_turn_that_discovers_goal():
    timeline = BfsTimeline(run_bfs(0, [[2, 1], [3], [4], [], []].__getitem__, 5), goal=4)
    assert (timeline.dequeued_nodes.tolist(), timeline.discovered_nodes.tolist()) == ([0, 2], [0, 2, 1, 4])
