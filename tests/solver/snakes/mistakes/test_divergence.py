"""Tests of every divergence's fields, against an independent search and a run of the displayed snippet."""

import re
from dataclasses import replace
from functools import cache
from itertools import pairwise
from random import Random
from typing import NamedTuple

import pytest

from solver.snakes.board import ONE_JUMP_RULES, Board
from solver.snakes.cases.generate import add_random_jumps
from solver.snakes.mistakes import divergence as kinds
from solver.snakes.mistakes.causes import find_divergence
from solver.snakes.mistakes.programs import FIVE_FACES
from solver.snakes.mistakes.variant_run import MistakeProgram
from tests.solver.samples import EDITIONS, SNAKES
from tests.solver.snakes.mistakes.snippet_runner import (
    MAX_TURNS,
    RecordedRun,
    build_inputs,
    follow_jumps,
    run_snippet,
    search_jumps,
)
from tests.solver.snakes.oracle import (
    ALL_RULES,
    count_fewest_throws,
    generate_random_boards,
    list_destinations,
    simulate_throw,
    trace_bfs,
)

JUDGES = ["SPOJ", "LeetCode"]
BOARD_COUNT = 40


class Evidence(NamedTuple):
    board: Board
    run: RecordedRun
    distances: dict
    route: list
    """The squares of the route that the oracle's search finds, or [] if there is none."""


@cache
def generate_boards(judge):
    rules, edition = ALL_RULES[judge != "SPOJ"], EDITIONS[judge][1]
    edge_cases = [
        edge_case.case
        for edge_case in SNAKES.stress_test_config.generate_edge_cases(edition)
        if edge_case.case.top <= 50
    ]
    sparse_boards = [add_random_jumps(Board(6, 6, [], rules), 3, 3, Random(seed)) for seed in range(BOARD_COUNT // 4)]
    overridden_cycle_board = Board(3, 4, [(3, 9), (9, 3), (9, 11)], rules)
    return [
        Board(1, 1, [], rules),
        overridden_cycle_board,
        *edge_cases,
        *sparse_boards,
        *generate_random_boards(rules, BOARD_COUNT),
    ]


def collect_evidence(board, run):
    distances, parents = {}, {}
    for square, distance, found_squares, _ in trace_bfs(board):
        distances[square] = distance
        parents |= dict.fromkeys(found_squares, square)
    route = [board.top] if board.top in distances else []
    while route and route[0] in parents:
        route.insert(0, parents[route[0]])
    return Evidence(board, run, distances, route)


def get_throw_squares(divergence):
    """Return the origin, the landing square and the end of the divergence's throw."""
    face, squares = divergence.throw
    return squares[0] - face, squares[0], squares[-1]


def check_throw(throw, board):
    face, squares = throw
    assert 1 <= face <= 6
    assert squares == simulate_throw(board, squares[0] - face, face)


def find_route_from(square, board):
    """Return the oracle's shortest route from `square` to the top of `board`, or [] if there is none."""
    return collect_evidence(replace(board, rules=board.rules._replace(start=square)), None).route


def check_throw_divergence(divergence, evidence):
    board, run, distances, route = evidence
    origin, _, end = get_throw_squares(divergence)
    check_throw(divergence.throw, board)
    if divergence.is_on_route:
        assert distances[origin] + 1 + len(find_route_from(end, board)) == len(route)
        assert list_destinations(board, origin).index(end) + 1 == divergence.throw.throw
    if divergence.is_on_route and not isinstance(run.result, dict):
        # The program gets no further than the origin along any shortest route.
        optimal_squares = {square for square, distance in run.turns if distance <= distances.get(square, -1)}
        assert origin in optimal_squares
        for square in optimal_squares - {board.top}:
            if distances[square] > distances[origin] and (remaining_route := find_route_from(square, board)):
                assert distances[square] + len(remaining_route) > len(route)
    if divergence.next_jump:
        later_moves = pairwise(find_route_from(end, board))
        paths = [
            simulate_throw(board, start, list_destinations(board, start).index(stop) + 1) for start, stop in later_moves
        ]
        assert divergence.next_jump == next(path[:2] for path in paths if len(path) > 1)


def check_wrong_result(divergence, evidence):
    assert divergence.expected_answer == count_fewest_throws(evidence.board)


def check_round_count(divergence, evidence):
    assert (evidence.route, list(evidence.run.variables["queue"]), divergence.top) == ([], [], evidence.board.top)
    assert divergence.round_count == evidence.run.result == evidence.run.variables["rounds"]


def check_wrong_start(divergence, evidence):
    assert divergence.expected_start == evidence.board.rules.start == 0
    assert divergence.actual_start == next(iter(evidence.run.variables["distance"])) != 0


def check_wrong_corner(divergence, evidence):
    assert divergence.corner == build_inputs(evidence.board)["corner"] != divergence.top == evidence.board.top
    assert divergence.gives_up == ("distance" not in evidence.run.variables)
    assert not divergence.gives_up or divergence.corner in dict(evidence.board.jumps)


def check_false_wall(divergence, evidence):
    heads = divergence.snake_heads
    assert heads == list(range(heads[0], heads[0] + 5))
    assert set(heads) <= build_inputs(evidence.board)["snake_heads"]
    assert (evidence.run.turns, divergence.expected_answer) == ([], len(evidence.route) - 1)
    if throw := divergence.passing_throw:
        check_throw(throw, evidence.board)
        assert evidence.distances[throw.squares[0] - throw.throw] >= 0
        assert throw.squares[0] - throw.throw < heads[0] < heads[-1] < throw.squares[-1]


def check_infinite_loop(divergence, evidence):
    run, (origin, landing, _) = evidence.run, get_throw_squares(divergence)
    jumps = run.result if isinstance(run.result, dict) else dict(evidence.board.jumps)
    assert isinstance(run.result, dict) or (run.is_stuck and run.tried_throws[-1] == (origin, landing))
    assert divergence.squares[0] == landing
    assert divergence.squares[-1] in divergence.squares[:-1]
    assert all(jumps[square] == end for square, end in pairwise(divergence.squares))


def check_repeated_enqueue(divergence, evidence):
    origin, landing, end = get_throw_squares(divergence)
    enqueued = [(evidence.board.rules.start, None, None), *evidence.run.enqueued]
    assert [append for append in enqueued if append[0] == end][1] == (end, origin, landing)
    assert evidence.run.turns[divergence.turn - 1][0] == origin


def check_wrong_end(divergence, evidence):
    board, run, actual, expected = evidence.board, evidence.run, divergence.actual_squares, divergence.throw.squares
    origin, landing, end = get_throw_squares(divergence)
    assert actual[0] == landing
    assert divergence.is_on_route or actual[-1] not in list_destinations(board, origin)
    if isinstance(divergence, kinds.MisreadJump):
        assert actual == follow_jumps(run.result, landing, board.rules.chains_jumps)
        square = actual[divergence.fork_index]
        assert run.result.get(square, square) != dict(board.jumps).get(square, square)
        return
    assert actual != expected
    assert set(pairwise(actual)) <= set(board.jumps)
    if divergence.is_on_route:
        assert (origin, landing) in run.tried_throws
    else:  # the program marks the wrong end, or returns from the origin as if it had
        marked_squares = {write.square for write in run.writes}
        assert actual[-1] in marked_squares or (actual[-1], run.variables["square"]) == (board.top, origin)
    is_replaced = not set(pairwise(actual)) <= set(dict(board.jumps).items())
    if isinstance(divergence, kinds.SkippedJump):
        assert actual == expected[: len(actual)]
    elif isinstance(divergence, kinds.ExtraJump):
        assert (actual[: len(expected)], actual[divergence.fork_index]) == (expected, end)
    else:
        assert is_replaced


def check_untried_throw(divergence, evidence):
    run, (origin, landing, _) = evidence.run, get_throw_squares(divergence)
    if isinstance(divergence, kinds.AvoidedSnake):
        assert (origin, landing) in run.skipped_throws
        assert any(end < start for start, end in pairwise(divergence.throw.squares))
    elif isinstance(divergence, kinds.VisitedLanding):
        assert (origin, landing) in run.skipped_throws
    else:
        assert (origin, landing) not in run.tried_throws
        assert divergence.throw.throw == 6


def check_visited_end(divergence, evidence):
    run, (origin, landing, end) = evidence.run, get_throw_squares(divergence)
    assert end not in run.variables["distance"]
    assert end in [square for _, square in run.tried_throws[: run.tried_throws.index((origin, landing))]]


def check_passed_square(divergence, evidence):
    origin, _, end = get_throw_squares(divergence)
    squares = [square for square, _ in evidence.run.turns]
    assert end < origin
    assert end not in squares[squares.index(origin) :]


def check_unnoticed_win(divergence, evidence):
    _, landing, end = get_throw_squares(divergence)
    assert landing != end == evidence.board.top
    assert evidence.run.variables["distance"][end] == evidence.distances[end] != evidence.run.result


def check_still_queued(divergence, evidence):
    assert divergence.square in divergence.throw.squares
    assert divergence.square in evidence.run.variables["queue"]


def check_other_throw_chosen(divergence, evidence):
    (origin, _, end), (face, squares) = get_throw_squares(divergence), divergence.actual_throw
    check_throw(divergence.actual_throw, evidence.board)
    assert (squares[0] - face, evidence.run.turns[divergence.turn - 1][0]) == (origin, origin)
    later_squares = [square for square, _ in evidence.run.turns[divergence.turn :]]
    assert end != squares[-1] == [*later_squares, evidence.run.variables.get("next_square")][0]
    assert "greedy" not in divergence.cause or squares[-1] == max(list_destinations(evidence.board, origin))


def check_wrong_distance(divergence, evidence):
    origin, landing, end = get_throw_squares(divergence)
    writes = [write for write in evidence.run.writes if write.square == divergence.square]
    assert divergence.expected_distance < divergence.actual_distance
    if isinstance(divergence, kinds.OverwrittenDistance):
        first_distance = 0 if end == evidence.board.rules.start else writes[0].distance
        assert divergence.expected_distance == evidence.distances[end] == first_distance
        assert (end, divergence.actual_distance, origin, landing) in writes
        return
    [write] = writes
    assert divergence.square in divergence.throw.squares
    assert divergence.expected_distance == evidence.distances[origin] + 1
    assert divergence.actual_distance == write.distance
    if isinstance(divergence, kinds.JumpCounted):
        assert write.landing is None
        assert (write.source, write.square) in pairwise(divergence.throw.squares)
    else:
        assert divergence.source_square == write.source
        assert (divergence.actual_throw and divergence.actual_throw.squares[0]) == write.landing


CHECKS = {
    kinds.WrongResult: check_wrong_result,
    kinds.RoundCountReturned: check_round_count,
    kinds.WrongStart: check_wrong_start,
    kinds.WrongCorner: check_wrong_corner,
    kinds.FalseWall: check_false_wall,
    kinds.InfiniteLoop: check_infinite_loop,
    kinds.RepeatedEnqueue: check_repeated_enqueue,
    kinds.WrongEnd: check_wrong_end,
    kinds.UntriedThrow: check_untried_throw,
    kinds.VisitedEnd: check_visited_end,
    kinds.PassedSquare: check_passed_square,
    kinds.UnnoticedWin: check_unnoticed_win,
    kinds.StillQueued: check_still_queued,
    kinds.OtherThrowChosen: check_other_throw_chosen,
    kinds.WrongDistance: check_wrong_distance,
}


def check_variant(variant, board):
    """Check the answer and the divergence of `variant` on `board`, and return that divergence."""
    variant_run, run = variant.run_case(board), run_snippet(variant.snippet.lines, board)
    if isinstance(run.result, dict):
        assert variant_run.answer == search_jumps(run.result, board)
    elif len(run.turns) > MAX_TURNS:
        assert len(variant_run.trace.turns) > MAX_TURNS
    else:
        assert variant_run.answer == run.result
        assert [(entry.square, entry.distance) for entry in variant_run.trace.turns] == run.turns

    divergence = find_divergence(variant_run)
    if variant.mistake.explains_limit_exceeded:
        enqueued_squares = [board.rules.start, *(square for square, _, _ in run.enqueued)]
        assert bool(divergence) == (len(set(enqueued_squares)) < len(enqueued_squares))
        assert variant_run.answer in (None, count_fewest_throws(board))
    else:
        assert bool(divergence) == (variant_run.answer != count_fewest_throws(board))
    if divergence:
        evidence = collect_evidence(board, run)
        [check] = (check for kind, check in CHECKS.items() if isinstance(divergence, kind))
        check(divergence, evidence)
        if isinstance(divergence, kinds.ThrowDivergence):
            check_throw_divergence(divergence, evidence)
        assert not re.search(r"None|[{}]", divergence.sentence)
    return divergence


@pytest.mark.parametrize("key", [mistake.key for mistake in SNAKES.stress_test_config.mistakes])
def test_divergence_fields_match_oracle_for_every_variant(key):
    # A link may name any mistake on any judge's board.
    [mistake] = (mistake for mistake in SNAKES.stress_test_config.mistakes if mistake.key == key)
    explained_count = 0
    for judge in JUDGES:
        for variant in mistake.keyed_variants:
            # For speed, the boards are partitioned among a mistake's variants.
            boards = generate_boards(judge)[
                variant.variant_index :: 12 if mistake.explains_limit_exceeded else len(mistake.variants)
            ]
            for board in [mistake.counterexample(EDITIONS[judge][1]), *boards]:
                divergence = check_variant(variant, board)
                explained_count += bool(divergence) and not isinstance(divergence, kinds.WrongResult)
    assert explained_count


def test_divergence_without_cause_states_only_answers():
    program_without_causes = MistakeProgram(FIVE_FACES.body)
    divergence = find_divergence(program_without_causes(Board(1, 7, [], ONE_JUMP_RULES)))
    assert divergence.sentence == "The right answer is 1, but this code returns 2."
    assert divergence.highlights == kinds.Highlights()


def test_switch_to_another_shortest_route_is_not_the_divergence():
    # The stack's first throw, a 6, is as good as the 3 of the drawn route. Its second is not.
    divergence = check_variant(
        SNAKES.stress_test_config.variants_by_key["depth-first.0"], Board(6, 7, [(2, 16), (9, 38)])
    )
    assert get_throw_squares(divergence) == (6, 9, 38)
    assert divergence.actual_throw.squares == [12]
