"""Tests of the searches' tables, code lines and labels against plain simulations."""

from itertools import combinations
from math import dist
from random import Random

import numpy as np

from pages.scenes.packing import pack_scene
from pages.scenes.snakes.drawing import BoardDrawing
from pages.scenes.snakes.fewest import build_fewest_throws_scene
from pages.scenes.treasure.door_labels import LABEL_SPACING
from pages.scenes.treasure.door_search import build_door_search_scene
from pages.scenes.treasure.page import PAGE as TREASURE
from solver.snakes.board import Board
from solver.snakes.cases.generate import add_random_jumps
from tests.pages.scenes.scene_checks import get_step_end_time, get_table_rows, get_visible_paths, get_visible_rows
from tests.solver.samples import MILTON_BRADLEY, load_examples
from tests.solver.snakes.oracle import ALL_RULES, generate_random_boards, list_destinations

BOARDS = [Board(1, 1), MILTON_BRADLEY, *(board for rules in ALL_RULES for board in generate_random_boards(rules, 8))]


def simulate_turns(board):
    """Yield the throws of each turn as (landing, destination, distance), where the distance is None unless new."""
    distances, queue = {board.rules.start: 0}, [board.rules.start]
    while queue and board.top not in distances:
        origin, throws = queue.pop(0), []
        for landing, destination in enumerate(list_destinations(board, origin)[: board.top - origin], origin + 1):
            throws.append((landing, destination, None if destination in distances else distances[origin] + 1))
            if destination not in distances:
                distances[destination] = distances[origin] + 1
                queue.append(destination)
        yield throws


def is_purple_die(style):
    return getattr(style, "shape", "") == "pips" and style.fill_color == "route"


def test_rows_and_purple_dice_match_simulated_throws():
    for board in BOARDS:
        scene, centers, turns = (
            build_fewest_throws_scene(board),
            BoardDrawing(board).centers,
            list(simulate_turns(board)),
        )
        assert len(scene.table.first_rows) == len(turns)
        for step, throws in enumerate(turns, 1):
            rows = [
                (int(face), int(text.split(",")[0]), int(text.split()[-1]), result)
                for face, text, result in get_table_rows(scene.table, step)
            ]
            assert rows == [
                (face, landing, destination, f"new, at distance {distance}" if distance else "already found")
                for face, (landing, destination, distance) in enumerate(throws, 1)
            ]
            assert get_visible_paths(scene.picture.marks, get_step_end_time(step), is_purple_die) == [
                [tuple(centers[landing] + 0.25)] for landing, _, distance in throws if distance
            ]


def test_only_answer_distance_is_redacted():
    door_scene = build_door_search_scene(load_examples(TREASURE)["Deep among 30 walls"])
    for scene in build_fewest_throws_scene(MILTON_BRADLEY), door_scene:
        table = scene.table
        table.first_rows[0], table.end_rows[0] = 0, len(table.is_accented)
        results = {row[-1] for row in get_table_rows(table, table.start_step, is_answer_hidden=True)}
        assert results == {"new", "already found", *(f"new, at distance {d}" for d in range(1, int(scene.answer)))}


def test_first_two_turns_test_one_throw_at_a_time():
    for board in BOARDS:
        scene = build_fewest_throws_scene(board)
        table, substeps = scene.table, scene.steps.substeps
        throws = [throw for turn in list(simulate_turns(board))[:2] for throw in turn]
        assert np.count_nonzero(table.fill_times) == len(throws)
        assert (np.diff(substeps.times) > 0).all()
        for row, (_, destination, distance) in enumerate(throws):
            test_line, result_line = (
                scene.explanation.code[substeps.line_indices[substeps.times <= times[row]][-1]]
                for times in (table.fill_times, table.result_times)
            )
            assert "not in distance" in test_line
            assert ("queue.append" in result_line) == bool(distance)
            if distance:
                shade_time = scene.picture.fills[0].shades[1].start_time[destination - board.rules.start]
                queue_index = scene.queue.items.columns[0].tolist().index(destination)
                assert shade_time == scene.queue.enqueue_times[queue_index] == table.result_times[row]


def test_large_board_scene_is_under_300_kilobytes():
    scene = build_fewest_throws_scene(add_random_jumps(Board(100, 100), 100, 100, Random(2)))
    assert len(pack_scene(scene)) < 300_000


def test_each_door_row_has_label_that_overlaps_no_other():
    scene = build_door_search_scene(load_examples(TREASURE)["Deep among 30 walls"])
    table = scene.table
    marks = [
        mark
        for mark in scene.picture.marks
        if getattr(mark.style, "shape", "") == "tile" and mark.text and mark.min_scale == 0
    ]
    for step in range(table.start_step, table.start_step + len(table.first_rows), 9):
        labels = {
            mark.text.templates[mark.text.template_indices[row]]: (
                mark.style.text_color,
                mark.shapes.get_row_points(row)[0],
            )
            for mark in marks
            for row in get_visible_rows(mark, get_step_end_time(step))
        }
        assert {name: color for name, (color, _) in labels.items()} == {
            title.split()[-1]: "muted" if result == "already found" else "route"
            for title, result in get_table_rows(table, step)
        }
        points = [point for _, point in labels.values()]
        assert all(dist(*pair) > LABEL_SPACING - 0.02 for pair in combinations(points, 2))
