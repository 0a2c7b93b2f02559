"""Tests that every generated case meets its judge's constraints, restated here from the problem statements."""

from itertools import islice

import pytest

from solver.diagnosis.edge_case_selection import get_edge_cases
from solver.snakes.cases.generate import generate_stress_boards
from solver.treasure.cases.generate import generate_stress_pyramids
from tests.solver.samples import JUDGES, SNAKES, TREASURE, parse_valid_cases
from tests.solver.treasure.constraints import has_shared_wall_end, is_within_constraints


def is_valid_for_spoj(board):
    def has_loop(square, visited):
        return square in visited or any(
            has_loop(end, {*visited, square}) for start, end in board.jumps if start == square
        )

    is_within_limits = max(board.rows, board.columns) <= 100 and all(end != board.top for _, end in board.jumps)
    return is_within_limits and (len(board.jumps) > 30 or not any(has_loop(start, ()) for start, _ in board.jumps))


def is_valid_for_leetcode(board, max_side=20):
    return 2 <= board.rows == board.columns <= max_side and not {1, board.top} & set(board.jump_to)


def is_valid_for_hackerrank(board):
    squares, ladder_count = [square for jump in board.jumps for square in jump], len(board.ladders)
    are_counts_valid = 1 <= ladder_count <= 15 and 1 <= len(board.jumps) - ladder_count <= 15
    return (
        board.top == 100
        and are_counts_valid
        and len(set(squares)) == len(squares)
        and not {1, 100} & set(board.jump_to)
    )


def is_valid_for_baekjoon(board):
    return (
        is_valid_for_hackerrank(board)
        and not {1, 100} & set(board.jump_to.values())
        and SNAKES.compute_answer(board) > 0
    )


def is_valid_for_older_gfg(board):
    return board.top == 30 and 1 <= len(board.jumps) == len(board.jump_to) <= 10 and 1 not in board.jump_to


VALIDATORS = {
    "spoj": is_valid_for_spoj,
    "leetcode": is_valid_for_leetcode,
    "codingninjas": lambda board: is_valid_for_leetcode(board, 100),
    "baekjoon": is_valid_for_baekjoon,
    "gfg": lambda board: 1 <= board.rows == board.columns <= 1000 and 0 < len(board.ladders) < len(board.jumps),
    **dict.fromkeys(["hackerrank", "hackerrank-older", "interviewbit"], is_valid_for_hackerrank),
    **dict.fromkeys(["gfg-older", "gfg-stdin"], is_valid_for_older_gfg),
}


def test_every_judged_format_has_validator():
    assert set(VALIDATORS) == {edition.key for edition in SNAKES.editions if edition.has_judge}


@pytest.mark.parametrize("key", VALIDATORS)
def test_boards_meet_constraints_and_round_trip(key):
    edition = SNAKES.edition(key)
    edge_cases = [edge_case.case for edge_case in get_edge_cases(SNAKES, edition)]
    boards = [*JUDGES[key].execution.samples, *edge_cases, *islice(generate_stress_boards(JUDGES[key]), 500)]
    assert [board for board in boards if not VALIDATORS[key](board)] == []
    if key in ("hackerrank-older", "gfg-older", "gfg-stdin"):
        unspecified_cases = [edge_case.case for edge_case in get_edge_cases(SNAKES, edition) if edge_case.caveat]
        assert all(board in unspecified_cases for board in boards if SNAKES.compute_answer(board) < 0)
    assert parse_valid_cases(SNAKES, edition.write_all(boards), key) == boards
    assert max(board.rows for board in boards) == edition.rules.constraints.rows[-1]


def test_stress_pyramids_meet_constraints():
    pyramids = list(islice(generate_stress_pyramids(TREASURE.edition()), 100))
    assert all(is_within_constraints(pyramid) and not has_shared_wall_end(pyramid) for pyramid in pyramids)
    assert max(len(pyramid.walls) for pyramid in pyramids) == 30


@pytest.mark.parametrize("key", ["spoj", "leetcode", "hackerrank"])
def test_stress_boards_detect_every_known_mistake(key):
    boards = [board for board in islice(generate_stress_boards(JUDGES[key]), 300) if board.top <= 400]
    variants = [
        variant
        for mistake in SNAKES.stress_test_config.get_mistakes_for(SNAKES.edition(key))
        for variant in mistake.keyed_variants
    ]
    undetected_keys = {
        candidate.mistake.key
        for candidate in variants
        if all(candidate.run_case(case).answer == SNAKES.compute_answer(case) for case in boards)
    }
    # Where jumps share no square, none can be chained.
    assert undetected_keys == ({"chained"} if key == "hackerrank" else set())
