"""The key sheets, checked against an enumeration of every best route."""

import re
from itertools import pairwise

import numpy as np
import pytest

from pages.export.sheets import KEY_SHEETS_FILE, SHEETS_FILE, render_sheet_files
from pages.scenes.problem_page import load_problem_page
from pages.scenes.snakes import key_sheet as board_key
from pages.scenes.treasure import key_sheet as pyramid_key
from solver.catalog import PROBLEM_NAMES
from solver.cli.atomic_write import write_directory
from solver.homework import DIFFICULTIES, assignments
from solver.snakes.board import get_square_at
from tests.solver.samples import SNAKES, TREASURE
from tests.solver.snakes.oracle import list_destinations, trace_bfs
from tests.solver.treasure.oracle import OraclePlan


def generate_assignments(problem, key=None, difficulty="medium", student_count=3):
    return list(assignments(problem, problem.edition(key), "secret", difficulty, student_count))


def enumerate_best_routes(start, get_neighbours, goals):
    """Return every shortest route from `start` to one of `goals`, by extending all routes one move at a time."""
    routes = [(start,)]
    while not any(route[-1] in goals for route in routes):
        neighbours = {node: set(get_neighbours(node)) for node in {route[-1] for route in routes}}
        routes = [(*route, node) for route in routes for node in neighbours[route[-1]]]
    return [route for route in routes if route[-1] in goals]


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("key", ["spoj", "leetcode", "gfg"])
def test_board_key_has_every_distance_and_frames_squares_of_all_best_routes(key, difficulty):
    for assignment in generate_assignments(SNAKES, key, difficulty):
        board, key_sheet = assignment.case, board_key.build_key_sheet(assignment.case)

        def get_square(point, board=board):
            return get_square_at(round(point[0]), round(point[1]), board.columns)

        distances = dict(zip(map(get_square, key_sheet.value_points), key_sheet.values, strict=True))
        assert distances == {square: distance for square, distance, *_ in trace_bfs(board)} | {
            board.top: assignment.answer
        }
        routes = enumerate_best_routes(
            board.rules.start, lambda square, board=board: list_destinations(board, square), {board.top}
        )
        [frames] = (mark.shapes for mark in key_sheet.marks)
        framed_squares = {get_square(frames.get_row_points(row)[0]) for row in range(len(frames.starts))}
        assert framed_squares == {square for route in routes for square in route}
        assert all(distances[end] == distances[start] + 1 for route in routes for start, end in pairwise(route))


@pytest.mark.parametrize("difficulty", ["easy", "medium"])
def test_pyramid_key_has_every_depth_and_marks_doors_of_all_best_routes(difficulty):
    for assignment in generate_assignments(TREASURE, difficulty=difficulty):
        plan, key_sheet = OraclePlan(assignment.case), pyramid_key.build_key_sheet(assignment.case)
        depths = [plan.count_walls_between(plan.treasure, tuple(point)) for point in key_sheet.value_points.tolist()]
        assert key_sheet.values == depths
        # Euler's formula gives the room count, where no three walls meet: a crossing adds two doors and one room.
        inner_door_count = len(plan.doors) - len(plan.outer_doors)
        assert 2 * len(depths) == 2 + len(plan.walls) + inner_door_count
        routes = enumerate_best_routes(
            plan.treasure,
            lambda node, plan=plan: [door for door in plan.doors if not plan.count_walls_between(node, door)],
            plan.outer_doors,
        )
        line, doors = (mark.shapes for mark in key_sheet.marks)
        drawn_route = [*map(tuple, line.get_row_points(0).tolist())]
        assert drawn_route in ([(float(x), float(y)) for x, y in route] for route in routes)
        expected_doors = {(float(x), float(y)) for route in routes for x, y in route[1:]}
        assert set(map(tuple, np.column_stack([doors.x, doors.y]).tolist())) == expected_doors


@pytest.mark.parametrize("problem_name", PROBLEM_NAMES)
def test_only_key_file_has_answers_and_both_files_can_be_extended(problem_name, tmp_path):
    page = load_problem_page(problem_name)
    student_assignments = generate_assignments(page.problem)
    for student_count in 2, 3:
        write_directory(str(tmp_path), render_sheet_files(page, student_assignments[:student_count]))
    blank_html, key_html = ((tmp_path / name).read_text("utf-8") for name in (SHEETS_FILE, KEY_SHEETS_FILE))
    assert key_html.count(f"{page.question} = {student_assignments[0].answer}<") == 3
    assert key_html.count('class="value"') > 60
    assert not re.search(r'class="value"|best route:|secret| = \d', blank_html)
