"""Tests of a board's scenes against a reference breadth-first search."""

import re
from random import Random

import numpy as np
import pytest

from pages.scenes.snakes.drawing import TOKEN_BADGE, BoardDrawing
from pages.scenes.snakes.fair_die import build_fair_die_scene
from pages.scenes.snakes.fewest import build_fewest_throws_scene
from pages.scenes.snakes.page import PAGE
from pages.scenes.types.palette import DISTANCE_COLORS, create_marker_trace
from solver.core.code_snippet import MAIN_LINE_LENGTH
from solver.core.text_formatting import format_count
from solver.errors import CaseError, InputError
from solver.snakes.board import ONE_JUMP_RULES, Board, get_grid_position
from solver.snakes.cases.generate import add_random_jumps
from solver.snakes.route import solve
from tests.pages.scenes.scene_checks import (
    check_scene,
    get_captions,
    get_headings,
    get_move_points,
    get_step_end_time,
    get_visible_paths,
    make_line_color_predicate,
    render_text_rows,
)
from tests.solver.samples import MILTON_BRADLEY, build_snake_heavy_board
from tests.solver.snakes.mistakes.snippet_runner import run_snippet
from tests.solver.snakes.oracle import (
    ALL_RULES,
    compute_win_probabilities,
    count_fewest_throws,
    generate_random_boards,
    list_destinations,
    trace_bfs,
)

NAMED_BOARDS = {
    "1x1": Board(1, 1),
    "1x100": Board(1, 100, [(3, 40), (90, 7)]),
    "100x1": Board(100, 1, [(3, 40), (90, 7)]),
    "starts on the top": Board(1, 1, rules=ONE_JUMP_RULES),
    "a snake on the top": Board(1, 2, [(2, 1)]),
    "jumps to themselves": Board(3, 3, [(1, 1), (2, 2), (5, 5), (9, 9)], ONE_JUMP_RULES),
    "a loop of single jumps": Board(4, 4, [(3, 9), (9, 3), (1, 16)], ONE_JUMP_RULES),
    "a trap that can be missed": Board(5, 6, [(2, 25), *((head, 10) for head in range(11, 17))]),
    "one long chain": Board(6, 10, [(foot, foot + 1) for foot in range(2, 50)]),
    "snake-heavy": build_snake_heavy_board(60),
    "Milton Bradley": MILTON_BRADLEY,
    "crowded": add_random_jumps(Board(30, 34), 210, 210, Random(1)),
}
RANDOM_BOARDS = [board for rules in ALL_RULES for board in generate_random_boards(rules, 40)]
parametrize_boards = pytest.mark.parametrize(
    "boards", [*([board] for board in NAMED_BOARDS.values()), RANDOM_BOARDS], ids=[*NAMED_BOARDS, "random"]
)


def iter_turns_until_top(board):
    for turn in trace_bfs(board) if board.rules.start != board.top else ():
        yield turn
        if board.top in turn[2]:
            return


@parametrize_boards
@pytest.mark.parametrize("view", PAGE.views, ids=lambda view: view.key)
def test_every_view_satisfies_scene_invariants(view, boards):
    for board in filter(view.is_applicable, boards):
        check_scene(view.build_scene(board))


@pytest.mark.parametrize("build_scene", [build_fewest_throws_scene, build_fair_die_scene])
def test_labels_do_not_overlap_on_reachable_jump_start(build_scene):
    scene = build_scene(Board(30, 34, [(foot, foot + 2) for foot in range(2, 900, 2)], ONE_JUMP_RULES))
    assert "→{0}" in [getattr(label.text, "template", "") for label in scene.picture.fills[0].labels]
    check_scene(scene)


def test_unzoomed_large_board_draws_only_route_jumps():
    board = add_random_jumps(Board(100, 100), 100, 100, Random(1))
    scene = build_fewest_throws_scene(board)
    unzoomed_marks = [mark for mark in scene.picture.marks if mark.min_scale <= 6 < mark.max_scale]
    ladder_throws = [throw for throw in solve(board).route if throw.squares[0] < throw.squares[-1]]
    assert (
        len(
            get_visible_paths(
                unzoomed_marks,
                get_step_end_time(len(scene.steps.line_indices) - 1),
                make_line_color_predicate("ladder"),
            )
        )
        == len(ladder_throws)
        > 0
    )
    assert [len(fill.cells.x) for fill in scene.picture.fills if fill.discs] == [200]


@pytest.mark.parametrize("name", ["1x100", "100x1"])
def test_thin_board_is_folded_and_edited_in_drawn_coordinates(name):
    scene = build_fewest_throws_scene(NAMED_BOARDS[name])
    assert scene.picture.bounds[1:4:2] == (9.5, 9.6)
    assert "folded into rows of 10" in scene.description.note
    assert (
        PAGE.apply_edit(NAMED_BOARDS[name], "add", [get_grid_position(12, 10), get_grid_position(55, 10)]).jump_to[12]
        == 55
    )
    assert (
        PAGE.apply_edit(
            NAMED_BOARDS[name],
            "move-end",
            [get_grid_position(candidate_square, 10) for candidate_square in (3, 40, 77)],
        ).jump_to[3]
        == 77
    )
    assert PAGE.apply_edit(
        NAMED_BOARDS[name], "move-start", [get_grid_position(candidate_square, 10) for candidate_square in (3, 40, 5)]
    ).jump_to == {5: 40, 90: 7}
    for off_board_point in (10, 3), (-1, 0), (4, 10), (4, -1):
        with pytest.raises(CaseError, match="off the board"):
            PAGE.apply_edit(
                NAMED_BOARDS[name], "move-end", [get_grid_position(3, 10), get_grid_position(40, 10), off_board_point]
            )


@parametrize_boards
def test_captions_queue_and_shades_match_reference_bfs(boards):
    for board in boards:
        scene, turns, start = build_fewest_throws_scene(board), list(iter_turns_until_top(board)), board.rules.start
        assert scene.answer == str(count_fewest_throws(board))
        assert sum(heading.startswith("Search") for heading in get_headings(scene)) == len(turns)
        fill, queue, captions = scene.picture.fills[0], scene.queue, get_captions(scene)
        shade = next(shade for shade in fill.shades if shade.colors == DISTANCE_COLORS)
        [current_outline] = [outline for outline in fill.outlines if outline.color == "route"]
        for step, (origin, distance, new_squares, expected_queue) in enumerate(turns, 1):
            found_text = format_count(len(new_squares), "new square") if new_squares else "no new square"
            assert captions[step] == f"Square {origin} leaves the queue. " + (
                "It finds the top, so the search stops."
                if board.top in new_squares
                else f"Its throws find {found_text}."
            )
            assert queue.items.columns[0][queue.heads[step] : queue.tails[step]].tolist() == expected_queue
            assert current_outline.start_time[origin - start] == step
            for square in new_squares:
                assert int(shade.start_time[square - start]) == step
                assert (
                    shade.level[square - start] == queue.color_levels[distance + 1] > queue.color_levels[distance] - 1
                )
        if scene.quiz:
            assert (scene.quiz.correct_rows + start).tolist() == [turn[0] for turn in turns[1:]]


@parametrize_boards
def test_token_visits_route_squares_and_jumps_in_order(boards):
    for board in boards:
        scene, centers = build_fewest_throws_scene(board), BoardDrawing(board).centers
        if route := solve(board).route:
            [token] = [mark for mark in scene.picture.marks if mark.style == TOKEN_BADGE and mark.endpoint]
            assert (np.diff(token.start_time) >= 0).all()
            for step, (face, squares) in enumerate(route, scene.dice.start_step):
                segments = [
                    token.shapes.get_row_points(segment)
                    for segment in token.shape_indices[token.start_time.astype(int) == step]
                ]
                points = iter(map(tuple, np.vstack(segments).tolist()))
                assert all(
                    tuple(centers[square]) in points
                    for square in [*range(squares[0] - face, squares[0]), *dict.fromkeys(squares)]
                )
                assert tuple(segments[-1][-1]) == tuple(centers[squares[-1]])


@parametrize_boards
def test_click_moves_token_along_shortest_route(boards):
    for board in boards:
        scene, centers, start = build_fewest_throws_scene(board), BoardDrawing(board).centers, board.rules.start
        parent_pointers = scene.picture.targets[0].parent_pointers
        for origin, _, new_squares, _ in trace_bfs(board):
            for square in new_squares:
                points = get_move_points(scene.path_segments, parent_pointers.first_segments[square - start])
                assert (parent_pointers.parents[square - start], points[0], points[-1]) == (
                    origin - start,
                    tuple(centers[origin]),
                    tuple(centers[square]),
                )


@parametrize_boards
def test_try_it_lists_every_throw_and_flags_suboptimal_ones(boards):
    for board in boards:
        scene, centers = build_fewest_throws_scene(board), BoardDrawing(board).centers
        if not (try_it := scene.try_it):
            continue
        throws_to_top = {board.top: 0}
        for throws in range(1, board.top + 1):
            frontier = [
                candidate_square
                for candidate_square in range(board.top)
                if candidate_square not in throws_to_top
                and throws_to_top.keys() & list_destinations(board, candidate_square)
            ]
            throws_to_top |= dict.fromkeys(frontier, throws)
        for square in range(board.rules.start, board.top):
            moves = range(*try_it.move_offsets[square : square + 2])
            assert try_it.destinations[moves].tolist() == list_destinations(board, square)[: board.top - square]
            for move in moves:
                assert get_move_points(scene.path_segments, try_it.first_segments[move])[-1] == tuple(
                    centers[try_it.destinations[move]]
                )
                assert try_it.is_suboptimal[move] == (
                    square in throws_to_top
                    and throws_to_top.get(try_it.destinations[move]) != throws_to_top[square] - 1
                )


@parametrize_boards
def test_snippet_dequeues_same_squares_as_animation(boards):
    for board in boards:
        scene = build_fewest_throws_scene(board)
        run = run_snippet(scene.explanation.code, board)
        dequeued_squares = [square for square, _ in run.turns]
        assert run.result == int(scene.answer)
        assert dequeued_squares == scene.queue.items.columns[0][: scene.queue.heads[-1]].tolist()


def test_fair_die_snippet_computes_win_chance_per_throw():
    for board in RANDOM_BOARDS[:8]:
        run = run_snippet(build_fair_die_scene(board).explanation.code, board)
        assert run.variables["win_chances"] == pytest.approx(compute_win_probabilities(board, 5))


def test_main_snippets_fit_code_panel():
    for build_scene in build_fewest_throws_scene, build_fair_die_scene:
        assert max(map(len, build_scene(MILTON_BRADLEY).explanation.code)) <= MAIN_LINE_LENGTH


@parametrize_boards
def test_square_tooltip_shows_distance_parent_and_jump(boards):
    for board in boards:
        start = board.rules.start
        distance_texts = {start: "the start"}
        for origin, distance, new_squares, _ in trace_bfs(board):
            distance_texts |= dict.fromkeys(
                new_squares, f"{distance + 1} throws, the last from {origin}" if distance else "1 throw from the start"
            )
        for square, tooltip in enumerate(
            render_text_rows(build_fewest_throws_scene(board).picture.targets[0].tooltip, board.top + 1 - start), start
        ):
            end = board.jump_to.get(square, square)
            jump = f"; a {'ladder' if end > square else 'snake'} leads to {end}" if end != square else ""
            assert tooltip == f"Square {square}: {distance_texts.get(square, 'the token never stops here')}{jump}"


@parametrize_boards
def test_jumps_in_captions_match_board(boards):
    for board in boards:
        for caption in get_captions(build_fewest_throws_scene(board)):
            for face, start, kind, end in re.findall(
                r"a (\d) lands on (\d+), and its (ladder|snake) leads to (\d+)", caption
            ):
                origin = int(re.search(r"From (\d+)", caption)[1])
                assert (origin + int(face), list_destinations(board, origin)[int(face) - 1]) == (int(start), int(end))
                assert (kind == "ladder") == (int(start) < int(end))


def test_fair_die_statistics_match_geometric_distribution():
    """Check a 1×1 board: from square 0 only a 1 wins, so the game length is geometrically distributed."""
    scene = build_fair_die_scene(Board(1, 1))
    assert scene.answer == "6.000"
    assert scene.summary[:4] == [
        "Fewest throws = 1",
        "Median game: 4 throws",
        "Most common game: 1 throw",
        "Chance of a shortest game: 16.6667%",
    ]
    assert get_captions(scene)[2].startswith("After 2 throws, 30.6% of games are won")


def test_fair_die_marks_trap_and_reports_win_chance():
    scene = build_fair_die_scene(NAMED_BOARDS["a trap that can be missed"])
    assert scene.answer == "∞"
    assert "its chance of finishing is 19.4%" in get_captions(scene)[-1]
    crosses = get_visible_paths(
        scene.picture.marks, len(get_captions(scene)) - 1, lambda style: style == create_marker_trace("wrong", 11, "x")
    )
    assert [get_grid_position(10, 6)] in crosses


def test_oversized_board_raises_input_error():
    with pytest.raises(InputError, match="up to 100,000 squares, and the case has 100,001"):
        build_fewest_throws_scene(Board(1, 100_001))
