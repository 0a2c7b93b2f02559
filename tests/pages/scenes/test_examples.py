"""Tests that each example has the property it demonstrates, and that released lesson links are fully restored."""

from collections import Counter
from itertools import combinations

import pytest

from pages.scenes.problem_page import LESSON_TITLE
from pages.scenes.snakes.page import PAGE as SNAKES
from pages.scenes.treasure.page import PAGE as TREASURE
from solver import catalog
from solver.snakes.route import solve
from tests.solver.diagnosis import wrong_snakes, wrong_treasure
from tests.solver.samples import MILTON_BRADLEY, POJ, load_examples, parse_valid_cases
from tests.solver.snakes.oracle import count_fewest_throws
from tests.solver.treasure.oracle import compute_cross_product, list_separating_walls

CASES = load_examples(SNAKES) | load_examples(TREASURE)


def test_examples_are_distinct_and_parse_individually():
    for page in SNAKES, TREASURE:
        cases = list(load_examples(page).values())
        assert len(cases) >= 6
        assert all(first != second for first, second in combinations(cases, 2))
        assert [parse_valid_cases(page.problem, page.example_texts[name])[0] for name in load_examples(page)] == cases


def test_milton_bradley_example_takes_seven_throws():
    assert CASES["Milton Bradley board"] == MILTON_BRADLEY
    assert count_fewest_throws(MILTON_BRADLEY) == 7


def test_first_example_is_small_and_has_several_levels():
    board = CASES["A small first board"]
    assert board.top <= 30
    assert count_fewest_throws(board) >= 3


def test_two_ladders_example_fails_greedy():
    board = CASES["Two ladders"]
    assert wrong_snakes.solve_greedily(board) > count_fewest_throws(board)
    assert board.jump_to[2] > 9
    assert 9 in [throw.squares[0] for throw in solve(board).route]


def test_snake_example_needs_snake_for_shortest_route():
    board = CASES["A snake between two ladders"]
    assert count_fewest_throws(board) < min(
        wrong_snakes.solve_ignoring_snakes(board), wrong_snakes.solve_avoiding_snakes(board)
    )


def test_chained_ladders_example_takes_several_jumps_in_one_throw():
    board = CASES["Chained ladders"]
    assert max(len(throw.squares) for throw in solve(board).route) > 3
    assert wrong_snakes.solve_with_one_jump(board) > count_fewest_throws(board)


def test_row_of_snakes_example_is_solvable_without_any_one_snake():
    board = CASES["A row of snakes"]
    snakes = [(start, end) for start, end in board.jumps if start > end]
    assert (count_fewest_throws(board), len(snakes)) == (-1, 6)
    assert all(
        count_fewest_throws(board.with_jumps([jump for jump in board.jumps if jump != snake])) > 0 for snake in snakes
    )


def test_sample_and_empty_pyramid_have_expected_answers():
    assert [CASES["The judge's sample"]] == parse_valid_cases(TREASURE.problem, POJ)
    assert wrong_treasure.solve_correctly(CASES["The judge's sample"]) == 2
    assert (len(CASES["No walls"].walls), wrong_treasure.solve_correctly(CASES["No walls"])) == (0, 1)


def test_near_side_example_has_three_walls_near_and_none_far():
    pyramid = CASES["Near one side"]
    x, y = pyramid.treasure
    assert x < min(y, 100 - y, 100 - x)
    assert (len(list_separating_walls(pyramid, (0, y))), len(list_separating_walls(pyramid, (100, y)))) == (3, 0)


def test_shared_end_example_is_undercounted_if_endpoints_are_ignored():
    pyramid = CASES["A shared wall end"]
    assert max(Counter(end for wall in pyramid.exact_walls for end in (wall[:2], wall[2:])).values()) == 2
    assert wrong_treasure.solve_through_wall_ends(pyramid) < wrong_treasure.solve_correctly(pyramid)


def test_crossing_example_has_exit_line_through_intersection():
    pyramid = CASES["A line through a junction"]
    assert (
        "Outer door (15, 0): the line crosses 2 walls and the outer one: 3 doors"
        in TREASURE.views[0].build_scene(pyramid).picture.targets[0].tooltip
    )
    for line in [*list_separating_walls(pyramid, (15, 0)), (*pyramid.treasure, 15, 0)]:
        assert compute_cross_product(line, (30, 30)) == 0


def test_deep_example_needs_at_least_eight_doors():
    pyramid = CASES["Deep among 30 walls"]
    assert len(pyramid.walls) == 30
    assert wrong_treasure.solve_correctly(pyramid) >= 8


@pytest.mark.parametrize("page", [SNAKES, TREASURE])
def test_lesson_cases_have_title_question_and_supported_view(page):
    parse_result = catalog.read(page.problem, page.example_texts[LESSON_TITLE])
    assert (parse_result.error, parse_result.skipped_lines) == (None, [])
    for case, heading in zip(parse_result.cases, parse_result.headings, strict=True):
        view = page.views_by_key[heading.view]
        assert (bool(heading.title), heading.ask[-1], view.is_applicable(case)) == (True, "?", True)
        # A wrong method is shown on a case where it fails, so no counterexample is offered.
        assert not view.build_scene(case).counterexample_label
