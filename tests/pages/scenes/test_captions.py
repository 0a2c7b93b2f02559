"""Tests that captions and legends match the picture."""

from pages.scenes.snakes.fair_die import build_fair_die_scene
from pages.scenes.snakes.fewest import build_fewest_throws_scene
from pages.scenes.snakes.page import PAGE as SNAKES
from pages.scenes.treasure.both_methods import build_both_methods_scene
from pages.scenes.treasure.door_search import build_door_search_scene
from pages.scenes.treasure.line_sweep import build_line_sweep_scene
from pages.scenes.treasure.page import PAGE as TREASURE
from pages.scenes.types.legend import CIRCLE
from solver.core.link import WrongAnswer
from solver.snakes.board import ONE_JUMP_RULES, Board
from solver.treasure.pyramid import Pyramid
from tests.pages.scenes.scene_checks import get_captions, get_table_rows

GRID_WALLS = [(30, 0, 30, 100), (70, 0, 70, 100), (0, 30, 100, 30), (0, 70, 100, 70)]


def get_first_turn_landings(board):
    return [landing for _, landing, _ in get_table_rows(build_fewest_throws_scene(board).table, 1)]


def test_row_names_start_and_end_of_jump():
    assert get_first_turn_landings(Board(7, 7, [(6, 38), (4, 2)]))[3:] == ["4, snake to 2", "5", "6, ladder to 38"]


def test_chain_caption_lists_jumps():
    short_chain, long_chain = (Board(7, 7, [(foot, foot + 5) for foot in range(4, last, 5)]) for last in (15, 40))
    for board, chain in (short_chain, "9 → 14 → 19"), (long_chain, "9 → 14 → … → 44"):
        text = " ".join(get_captions(build_fewest_throws_scene(board)))
        assert f"From 0, a 4 lands on 4, and its jumps lead on to {chain}." in text


def test_chain_from_snake_to_higher_square_is_not_called_snake():
    assert get_first_turn_landings(Board(7, 7, [(5, 2), (2, 40)]))[4] == "5, jumps to 40"


def test_treasure_is_not_counted_as_door():
    captions = get_captions(build_door_search_scene(Pyramid.of(GRID_WALLS, (50, 50))))
    assert captions[4:6] == [
        "The treasure leaves the queue. It sees 4 new doors.",
        "Door A leaves the queue. It sees outer door G, so the search stops.",
    ]


def test_exit_captions_count_outer_wall_and_report_tie():
    captions = get_captions(build_line_sweep_scene(Pyramid.of(GRID_WALLS, (50, 50))))
    assert captions[2] == "The line to (50, 0) crosses 1 wall and the outer one: 2 doors, the best so far."
    assert captions[-1].endswith("the outer one: 2 doors. The 4 circled exits are equally good.")


def test_initial_legend_does_not_reveal_answer():
    for build_scene in (build_fewest_throws_scene, build_fair_die_scene):
        scenes = (build_scene(Board(2, 5, [jump])) for jump in ((9, 1), (10, 1)))
        solvable_names, blocked_names = (
            [entry.name for entry in scene.legend if entry.start_step <= 1] for scene in scenes
        )
        assert solvable_names == blocked_names


def test_only_last_caption_states_answer():
    scene = build_fewest_throws_scene(Board(3, 4, [(11, 2), (3, 5)]))
    assert get_captions(scene)[6:] == [
        "Square 6 leaves the queue. It finds the top, so the search stops.",
        "The top was found from 6, and so on back to the start. Now play that route forwards. From 0, a 6 lands on 6.",
        "From 6, a 6 lands on 12.",
        "The best route takes 2 throws, from square 0 to 12.",
    ]


def test_self_jump_is_not_called_snake():
    assert build_fewest_throws_scene(Board(2, 4, [(2, 2)], ONE_JUMP_RULES)).summary[0] == "1. Throw a 1: 1 → 2"


def test_greedy_cycle_is_not_reported_as_finished():
    # Greedy climbs to 20, from where every throw slides back to 1.
    board = Board(5, 10, [(2, 20), *((head, 1) for head in range(21, 27)), (9, 27)])
    [greedy] = (view for view in SNAKES.views if view.key == "greedy")
    *_, last_turn, verdict = get_captions(greedy.build_scene(board))
    assert last_turn.endswith("while greedy goes in circles.")
    assert "greedy goes in circles." in verdict


def get_legend_names(scene):
    return {entry.name for entry in scene.legend}


def test_legend_omits_route_on_unsolvable_board():
    blocked_board = Board(1, 7, [(head, 1) for head in range(2, 8)], ONE_JUMP_RULES)
    for view in SNAKES.views:
        assert not get_legend_names(view.build_scene(blocked_board)) & {"route", "routes"}


def test_legend_lists_blocking_wall_only_if_highlighted():
    for treasure, is_highlighted in ((10, 10), False), ((50, 50), True):
        pyramid = Pyramid.of(GRID_WALLS, treasure)
        for scene in (
            build_both_methods_scene(pyramid),
            TREASURE.bug_scenes.build_wrong_answer_scene(WrongAnswer(0), [pyramid].__getitem__),
        ):
            assert ("wall in the way" in get_legend_names(scene)) == is_highlighted


def test_legend_has_ring_for_twin_with_moved_treasure():
    cases = [Pyramid.of(GRID_WALLS, (50, 50)), Pyramid.of(GRID_WALLS, (10, 10))]
    scene = TREASURE.bug_scenes.build_wrong_answer_scene(WrongAnswer(0, twin=1), cases.__getitem__)
    assert (scene.legend[-1].name, scene.legend[-1].svg_path) == ("the difference", CIRCLE)
