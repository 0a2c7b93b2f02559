"""Tests of breadth-first search, on a graph small enough to verify by hand."""

import pytest

from solver.search import run_bfs

ADJACENCY_LISTS = [[2, 1], [3, 4], [4, 0, 4], [5], [5], [], [0]]


@pytest.fixture
def search_result():
    return run_bfs(0, ADJACENCY_LISTS.__getitem__, len(ADJACENCY_LISTS))


def test_bfs_visits_neighbours_in_given_order(search_result):
    assert search_result.order == [0, 2, 1, 4, 3, 5]


def test_bfs_records_depth_of_each_node(search_result):
    assert search_result.depth == [0, 1, 1, 2, 2, 3, -1]


def test_get_path_to_returns_shortest_path_or_empty_list(search_result):
    assert [search_result.get_path_to(node) for node in (0, 5, 6)] == [[0], [0, 2, 4, 5], []]
