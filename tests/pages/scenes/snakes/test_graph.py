"""Tests of the graph and model views: the edges that they draw, and the claims of their captions."""

import re
from collections import Counter

import numpy as np
import pytest

from pages.scenes.problem_page import LESSON_TITLE
from pages.scenes.snakes.fewest import build_fewest_throws_scene
from pages.scenes.snakes.graph import build_graph_scene
from pages.scenes.snakes.graph_model import build_model_scene
from pages.scenes.snakes.page import PAGE
from solver import catalog
from solver.snakes.board import ONE_JUMP_RULES, SPOJ_RULES, Board
from tests.pages.scenes.scene_checks import get_captions, get_headings, get_step_end_time, get_visible_paths
from tests.solver.diagnosis import wrong_snakes
from tests.solver.samples import MILTON_BRADLEY
from tests.solver.snakes.oracle import (
    compute_win_probabilities,
    count_fewest_throws,
    generate_random_boards,
    list_destinations,
    trace_bfs,
)

SMALL_BOARD = Board(4, 5, [(17, 4), (3, 13)])
BOARDS = [
    SMALL_BOARD,
    MILTON_BRADLEY,
    *(board for rules in (SPOJ_RULES, ONE_JUMP_RULES) for board in generate_random_boards(rules, 15)),
]
PROOF_BOARDS = [board for board in BOARDS if count_fewest_throws(board) > 1]


def list_throws(board, squares):
    """Return (origin, destination) for every throw from `squares` that stays on `board`."""
    return [(square, end) for square in squares for end in list_destinations(board, square)[: board.top - square]]


def get_distances(board):
    return {square: distance for square, distance, _, _ in trace_bfs(board)}


def get_graph_centers(scene):
    fill = scene.picture.fills[-1]
    return dict(zip(fill.cell_ids.tolist(), zip(fill.cells.x, fill.cells.y, strict=True), strict=True))


def count_arrows(marks, step, centers, color, dashed=None):
    """Count the `color` arrows visible at the end of `step`, by the squares of `centers` nearest to their ends."""

    def is_selected(style):
        return getattr(style, "has_arrowhead", False) and style.color == color and dashed in (None, style.dashed)

    squares, points = list(centers), np.array(list(centers.values()))
    return Counter(
        tuple(squares[np.hypot(*(points - path[end]).T).argmin()] for end in (0, -1))
        for path in get_visible_paths(marks, get_step_end_time(step), is_selected)
    )


def test_graph_has_column_per_distance_and_starts_with_board_steps():
    for board in BOARDS:
        scene, board_scene = build_graph_scene(board), build_fewest_throws_scene(board)
        board_captions = get_captions(board_scene)[:-1]
        assert scene.layout_group == board_scene.layout_group
        assert get_captions(scene)[: len(board_captions)] == board_captions
        centers = get_graph_centers(scene)
        columns = np.unique([x for x, _ in centers.values()], return_inverse=True)[1].tolist()
        assert dict(zip(centers, columns, strict=True)) == get_distances(board)


def test_search_step_draws_every_throw_and_colours_discoveries():
    for board in PROOF_BOARDS:
        scene = build_graph_scene(board)
        centers = get_graph_centers(scene)
        for step, (square, _, new_squares, _) in enumerate(trace_bfs(board), 1):
            grey_arrows = count_arrows(scene.picture.marks, step, centers, "muted")
            new_arrows = count_arrows(scene.picture.marks, step, centers, "route")
            assert set(new_arrows) == {(square, end) for end in new_squares}
            assert {edge for edge in grey_arrows | new_arrows if edge[0] == square} == set(list_throws(board, [square]))
            if board.top in new_squares or step == 8:
                break


def test_hovered_square_draws_all_its_throws():
    for board in BOARDS[:8]:
        scene = build_graph_scene(board)
        centers = get_graph_centers(scene)
        for row, square in enumerate(centers):
            arrows = count_arrows(scene.picture.targets[-1].hover_marks, row, centers, "foreground")
            assert arrows == Counter(list_throws(board, [square]))


def test_proof_draws_every_throw_and_counts_them_correctly():
    for board in PROOF_BOARDS:
        scene, distances = build_graph_scene(board), get_distances(board)
        centers, captions, drawn_arrows = get_graph_centers(scene), get_captions(scene), Counter()
        for step, (heading, caption) in enumerate(zip(get_headings(scene), captions, strict=True)):
            if heading != "Two columns at a time" and not caption.startswith("Every throw is drawn"):
                continue
            solid, dashed = (count_arrows(scene.picture.marks, step, centers, "muted", flag) for flag in (False, True))
            assert all(distances[end] == distances[origin] + 1 for origin, end in solid)
            assert all(distances[end] <= distances[origin] for origin, end in dashed)
            if numbers := [int(number) for number in re.findall(r"\d+", caption)]:
                assert {distances[origin] for origin, _ in solid + dashed} == {distances[numbers[0]]}
                assert numbers[1:] == [(solid + dashed).total(), solid.total(), dashed.total()]
            drawn_arrows += solid + dashed
        assert drawn_arrows == Counter(list_throws(board, distances))
        assert re.findall(r"\d+", captions[-1]) == [str(board.top), *[str(count_fewest_throws(board))] * 3]


def test_proof_example_shows_discoveries_and_queue_of_its_turn():
    for board in PROOF_BOARDS:
        scene = build_graph_scene(board)
        [(step, caption)] = (item for item in enumerate(get_captions(scene)) if item[1].startswith("Go back"))
        example_square, *named_squares = map(int, re.findall(r"\d+", caption))
        assert named_squares == next(new for square, _, new, _ in trace_bfs(board) if square == example_square)
        queue, order = scene.queue, list(get_distances(board))
        expected_queue = order[order.index(example_square) + 1 : order.index(named_squares[-1]) + 1]
        assert queue.items.columns[0][queue.heads[step] : queue.tails[step]].tolist() == expected_queue
        assert (queue.heads[step - 1], scene.dice.end_step) == (-1, step)


@pytest.mark.parametrize("build_scene", [build_graph_scene, build_model_scene])
def test_only_last_step_states_answer(build_scene):
    scene = build_scene(MILTON_BRADLEY)
    assert [bool(re.search(r"\b7 (throws|columns)", caption)) for caption in get_captions(scene)[-14:]].count(True) == 1
    assert not [entry for entry in scene.legend if "7" in entry.name]


@pytest.mark.parametrize(("snake_heads", "highest_square"), [(range(2, 8), 1), (range(5, 11), 4), ([15], 14)])
def test_no_route_caption_names_only_highest_drawn_square(snake_heads, highest_square):
    scene = build_graph_scene(Board(3, 5, [(head, 1) for head in snake_heads]))
    final_caption = get_captions(scene)[-1]
    assert final_caption.startswith("No route to the top")
    assert re.findall(r"\d+", final_caption) == [str(highest_square)]
    assert max(get_graph_centers(scene)) == highest_square
    assert scene.summary == [final_caption]
    assert scene.answer_details == "-1 means no route"


def test_cells_are_named_only_if_board_fits_graph_view():
    small_fill, large_fill = (build_fewest_throws_scene(Board(side, side)).picture.fills[0] for side in (10, 100))
    assert len(small_fill.cell_ids) == 101
    assert large_fill.cell_ids is None


def test_model_draws_throws_then_redirects_them_then_draws_all_edges():
    for board in BOARDS:
        scene, start = build_model_scene(board), board.rules.start
        fill, marks = scene.picture.fills[-1], scene.picture.marks
        centers = dict(enumerate(zip(fill.cells.x, fill.cells.y, strict=True), start))
        for step, (heading, caption) in enumerate(zip(get_headings(scene), get_captions(scene), strict=True)):
            numbers = [int(number) for number in re.findall(r"\d+", caption)]
            if heading == "Edges":
                origin, edge_count = numbers
                assert edge_count == len(list_throws(board, [origin]))
                expected = Counter((origin, origin + face) for face in range(1, edge_count + 1))
                assert count_arrows(marks, step, centers, "route") == expected
            elif heading == "A jump redirects an edge":
                origin, face, *_, destination = numbers
                assert list_destinations(board, origin)[face - 1] == destination != origin + face
                assert count_arrows(marks, step, centers, "route") == Counter(list_throws(board, [origin]))
            elif heading == "The graph":
                nodes = {start, board.top, *(end for _, end in list_throws(board, centers))}
                assert set(np.flatnonzero(fill.motions[1].size) + start) == nodes
                assert nodes.isdisjoint(numbers)
                assert count_arrows(marks, step, centers, "muted") == Counter(list_throws(board, nodes))


def test_model_moves_reachable_squares_into_column_per_distance():
    for board in BOARDS:
        flight = build_model_scene(board).picture.fills[-1].motions[-1]
        rows = np.flatnonzero(flight.size)
        columns = np.unique(flight.centers.x[rows], return_inverse=True)[1]
        assert dict(zip(rows + board.rules.start, columns, strict=True)) == get_distances(board)


def test_lesson_answers_match_their_boards():
    lesson = catalog.read(PAGE.problem, PAGE.example_texts[LESSON_TITLE])
    _, small, _, two_ladders, _, snake_shortcut, blocked, milton_bradley, _ = lesson.cases
    assert lesson.cases[1:3] == [SMALL_BOARD] * 2
    assert [count_fewest_throws(board) for board in lesson.cases] == [2, 3, 3, 3, 3, 4, -1, 7, 7]
    assert list(get_distances(small).values()).count(1) == 6
    assert wrong_snakes.solve_greedily(two_ladders) == 6
    assert wrong_snakes.solve_ignoring_snakes(snake_shortcut) == 5
    assert max(get_distances(blocked)) == 18
    distances = get_distances(milton_bradley)
    assert distances[84] == 4
    assert round(100 * float(compute_win_probabilities(milton_bradley, 7)[7]), 2) == 0.15
