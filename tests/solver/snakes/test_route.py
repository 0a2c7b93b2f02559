"""Tests of the fewest throws and the route."""

from dataclasses import replace

import pytest

from solver.snakes.board import ONE_JUMP_RULES, Board
from solver.snakes.numeric.matrix import find_shortest_path_with_scipy
from solver.snakes.route import compute_distances_to_top, search_board, solve
from tests.solver.snakes.oracle import (
    ALL_RULES,
    check_route,
    count_fewest_throws,
    generate_random_boards,
    simulate_throw,
    trace_bfs,
)


@pytest.mark.parametrize("rules", ALL_RULES)
def test_answers_match_brute_force(rules):
    boards = list(generate_random_boards(rules, 500))
    answers = [solve(board).answer for board in boards]
    assert answers == list(map(count_fewest_throws, boards))
    assert {-1, 1, 2, 3, 4} <= set(answers)


@pytest.mark.parametrize("rules", ALL_RULES)
def test_routes_are_legal_and_shortest(rules):
    for board in generate_random_boards(rules, 400):
        solution = solve(board)
        square = check_route(board, solution.route)
        assert all(squares == simulate_throw(board, squares[0] - face, face) for face, squares in solution.route)
        assert len(solution.route) == max(solution.answer, 0)
        assert (square == board.top) == (solution.answer >= 0)


@pytest.mark.parametrize("rules", ALL_RULES)
def test_search_tries_faces_in_ascending_order(rules):
    for board in generate_random_boards(rules, 100):
        assert solve(board).search.order == [square for square, *_ in trace_bfs(board)]


@pytest.mark.parametrize("step", [1, -1])
def test_long_chain_takes_one_throw_in_either_input_order(step):
    board = Board(200, 100, [(foot, foot + 1) for foot in range(6, 20_000)][::step])
    assert solve(board).route == [(6, list(range(6, 20_001)))]


def test_jump_on_start_square_is_not_taken():
    assert solve(Board(4, 4, [(1, 16)], ONE_JUMP_RULES)).answer == 3


@pytest.mark.parametrize("rules", ALL_RULES)
def test_scipy_path_equals_pure_python_path(rules):
    for board in [*generate_random_boards(rules, 300), *generate_random_boards(rules, 30, max_columns=400)]:
        assert find_shortest_path_with_scipy(board) == search_board(board).get_path_to(board.top) == solve(board).path


@pytest.mark.parametrize("rules", ALL_RULES)
def test_distances_to_top_match_brute_force(rules):
    for board in generate_random_boards(rules, 40):
        boards_by_start = [replace(board, rules=rules._replace(start=square)) for square in range(board.top + 1)]
        assert compute_distances_to_top(board) == list(map(count_fewest_throws, boards_by_start))
