"""Tests of the captions in a board's mistake views, on cases with known results."""

import pytest

from pages.scenes.snakes import bug
from pages.scenes.snakes.page import PAGE
from solver.snakes.mistakes.divergence import get_origin
from solver.snakes.route import solve
from tests.pages.scenes.scene_checks import check_scene, get_captions, get_headings, render_text_rows
from tests.solver.samples import SNAKES, load_examples, parse_valid_cases
from tests.solver.snakes.mistakes.snippet_runner import run_snippet
from tests.solver.snakes.oracle import ALL_RULES, count_fewest_throws, generate_random_boards

EXAMPLES = load_examples(PAGE)
MILTON_BRADLEY, SMALL_BOARD = EXAMPLES["Milton Bradley board"], EXAMPLES["A small first board"]


def build_scene(key, board):
    if isinstance(board, str):
        [board] = parse_valid_cases(SNAKES, board.replace(" / ", "\n"))
    scene = PAGE.views_by_key[key].build_scene(board)
    check_scene(scene)
    return scene


def get_divergence_caption(scene):
    return get_captions(scene)[scene.pause_step]


def test_free_edge_queue_reports_square_with_wrong_distance():
    assert get_divergence_caption(build_scene("free-edge-queue", SMALL_BOARD)) == (
        "Square 14 can be reached in 2 throws, by a 1 from 13, "
        "but jumps wait their turn in the queue, so square 8 marks 14 first, as 3 throws."
    )


def test_one_jump_reports_illegal_throw():
    assert get_divergence_caption(build_scene("one-jump", "5 7 2 0 / 5 1 / 6 5")) == (
        "From 0, a 6 lands on 6 and jumps on to 5 → 1, "
        "but the code stops after one jump, so the token stays on 5 without taking the snake there."
    )


def test_chained_reports_infinite_loop_on_jump_cycle():
    scene = build_scene("chained", "[[-1,-1,-1,-1],[-1,-1,-1,2],[-1,-1,-1,-1],[-1,12,-1,-1]]")
    assert get_divergence_caption(scene).endswith("the token goes 2 → 12 → 2 and round that loop for ever.")
    assert get_headings(scene)[-1] == "This code fails"
    assert get_captions(scene)[-1] == "Breadth-first search answers 2 throws, while the buggy code never ends."


def test_first_jump_reports_infinite_loop_when_kept_jumps_form_cycle():
    scene = build_scene("first-jump", "3 4 1 2 / 9 3 / 3 9 / 9 11")
    assert "3 → 9 → 3" in get_divergence_caption(scene)
    assert get_captions(scene)[-1].endswith("the buggy code never ends.")


def test_late_mark_shows_answer_and_dequeue_count_in_released_steps():
    scene = build_scene("late-mark", MILTON_BRADLEY)
    captions, run = get_captions(scene), run_snippet(scene.explanation.code, MILTON_BRADLEY)
    assert (run.result, len(run.turns), len(captions)) == (7, 1185, 1 + 500 + 7 + 1)
    assert captions[500].endswith("the buggy code makes dequeues 500 to 1,185, drawn as one step.")
    assert get_headings(scene)[-1] == "This code wastes work"
    assert (
        captions[-1]
        == "Breadth-first search returns 7 after 65 dequeues, while the buggy code returns 7 after 1,185 dequeues."
    )
    badges = {
        line for mark in scene.picture.marks if isinstance(mark.text, list) for line in render_text_rows(mark.text, 0)
    }
    enqueued_squares = [square for square, _, _ in run.enqueued]
    assert f"×{max(map(enqueued_squares.count, set(enqueued_squares)))}" in badges


def test_never_mark_reports_append_and_unfinished_run():
    scene = build_scene("never-mark", "10 10 0 0")
    assert "but the append stands outside the test, so a" in get_divergence_caption(scene)
    assert get_captions(scene)[-1].endswith("the buggy code is still running after 20,000 dequeues.")


def test_greedy_divergence_is_on_drawn_route():
    scene = build_scene("greedy", "6 7 1 2 / 13 3 / 2 16 / 9 38")
    assert scene.summary[:2] == ["Breadth-first search:", "1. Throw a 3: 0 → 3"]
    assert get_divergence_caption(scene).startswith(
        "A shortest route throws a 3 from 0 to 3 and later takes the ladder on 9, but"
    )


@pytest.mark.parametrize("rules", ALL_RULES)
def test_every_variant_shows_own_result_and_route_named_in_caption(rules):
    boards = list(generate_random_boards(rules, len(SNAKES.stress_test_config.variants_by_key) + 2))
    for index, variant in enumerate(SNAKES.stress_test_config.variants_by_key.values()):
        for board in boards[index : index + 3]:
            run = variant.run_case(board)
            comparison = bug.compare_with_mistake(run)
            assert [trace.answer for trace in comparison.traces] == [count_fewest_throws(board), run.answer]
            if (
                getattr(comparison.divergence, "is_on_route", False)
                and get_origin(comparison.divergence.throw) in solve(board).path
            ):
                assert any(
                    line.endswith(comparison.divergence.throw.describe()) for line in comparison.traces[0].route_lines
                )
