"""Tests that each part of a case's text is an item of the picture, and that a first step hides the route."""

from random import Random

import numpy as np
import pytest

from pages.scenes.snakes.page import PAGE as SNAKES
from pages.scenes.treasure.page import PAGE as TREASURE
from solver.core.link import WrongAnswer
from solver.snakes.board import ONE_JUMP_RULES, Board, get_grid_position
from tests.pages.scenes.scene_checks import get_step_end_time, get_visible_rows, render_text_rows


@pytest.mark.parametrize("side", [5, 30])
def test_input_jump_has_tooltip_and_highlight_at_start_square(side):
    random = Random(side)
    for _ in range(10):
        jumps = [(random.randint(2, 12), random.randint(2, 24)) for _ in range(8)]
        scene = SNAKES.views[0].build_scene(Board(side, side, jumps, ONE_JUMP_RULES))
        [items] = scene.picture.input_items
        for item_index, ((start, end), sentence) in enumerate(
            zip(jumps, render_text_rows(items.tooltip, len(jumps)), strict=True)
        ):
            is_effective = start != end == dict(jumps)[start]
            expected_sentence = (
                f"A ladder from {start} up to {end}" if start < end else f"A snake from {start} down to {end}"
            )
            assert (
                (sentence == expected_sentence)
                == is_effective
                == any(len(get_visible_rows(mark, get_step_end_time(item_index))) for mark in items.hover_marks)
            )
            assert items.shapes.get_row_points(item_index)[:1].tolist() == (
                [list(get_grid_position(start, side))] if is_effective else []
            )


@pytest.mark.parametrize("view", TREASURE.views, ids=lambda view: view.key)
def test_every_view_lists_walls_then_treasure_as_items(view):
    pyramid = TREASURE.generate_random_case(TREASURE.problem.edition(), 5, 1)
    items = view.build_scene(pyramid).picture.input_items[0]
    paths = [items.shapes.get_row_points(row).ravel().tolist() for row in range(6)]
    assert paths == [*map(list, pyramid.walls), list(pyramid.treasure_point)]
    assert [sentence.split()[1] for sentence in items.tooltip] == [*["wall"] * 5, "treasure,"]


def test_twin_scene_hides_route_on_first_step():
    pyramid = TREASURE.generate_random_case(TREASURE.problem.edition(), 12, 1)
    cases = [pyramid, pyramid.with_walls(pyramid.walls[1:])]
    scene = TREASURE.bug_scenes.build_wrong_answer_scene(WrongAnswer(0, twin=1), cases.__getitem__)
    solution_marks = [
        mark for mark in scene.picture.marks if "route" in str(mark.style) or "obstacle" in str(mark.style)
    ]
    assert solution_marks
    assert not np.concatenate([get_visible_rows(mark, get_step_end_time(0)) for mark in solution_marks]).size
