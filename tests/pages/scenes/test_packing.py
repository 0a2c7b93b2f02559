"""Tests that a packed scene round-trips and is small."""

from dataclasses import is_dataclass, replace
from random import Random

import numpy as np
import pytest

from pages.scenes.packing import pack_scene
from pages.scenes.snakes.page import PAGE as SNAKES
from pages.scenes.treasure.page import PAGE as TREASURE
from pages.scenes.types.columns import Shapes
from pages.scenes.types.palette import create_line_trace
from pages.scenes.types.picture import UNBOUNDED, Mark, Picture
from solver.snakes.board import Board
from solver.snakes.cases.generate import add_random_jumps
from solver.treasure.cases.generate import generate_uniform_pyramid
from tests.pages.scenes.scene_checks import unpack_scene
from tests.solver.samples import load_examples


def assert_deep_equal(expected, actual):
    if is_dataclass(expected):
        expected = vars(expected)
    if isinstance(expected, dict):
        for name, value in expected.items():
            assert_deep_equal(value, actual[name])
    elif isinstance(expected, np.ndarray):
        assert len(actual) == len(expected)
        assert np.abs(np.array(actual) - expected).max(initial=0) <= (1e-6 if expected.dtype.kind == "f" else 0)
    elif isinstance(expected, list | tuple):
        for pair in zip(expected, actual, strict=True):
            assert_deep_equal(*pair)
    else:
        assert actual == expected


@pytest.mark.parametrize("page", [SNAKES, TREASURE], ids=["snakes", "treasure"])
def test_every_view_round_trips(page):
    for view in page.views:
        scene = view.build_scene(next(iter(load_examples(page).values())))
        assert_deep_equal(scene, unpack_scene(pack_scene(scene)))


@pytest.mark.parametrize(
    "values",
    [
        [],
        [0],
        [0, 0],
        [127, -1, 255],
        [0, 40_000],
        [UNBOUNDED, -1, UNBOUNDED + 1, 0],
        [-0.5, 0.25, 99.999999],
        [1 / 3, -2 / 3],
        [99_999.25, -1.0],
        [UNBOUNDED, 0.001, 7.999],
    ],
)
def test_edge_case_columns_round_trip(values):
    column = np.array(values)
    scene = replace(
        SNAKES.views[0].build_scene(Board(1, 1)),
        picture=Picture((0, 1, 0, 1), [Mark(Shapes(column, -column), create_line_trace("foreground", 1))]),
    )
    assert_deep_equal(scene, unpack_scene(pack_scene(scene)))


@pytest.mark.parametrize(
    "view", [SNAKES.views_by_key[key] for key in ("fewest", "fair-die")], ids=lambda view: view.key
)
@pytest.mark.parametrize("max_jump_length", [None, 300, 20], ids=["long jumps", "short jumps", "tiny jumps"])
def test_large_board_packs_under_300_kb(view, max_jump_length):
    board = add_random_jumps(Board(100, 100), 100, 100, Random(1), max_jump_length)
    assert len(board.jumps) == 200
    assert len(pack_scene(view.build_scene(board))) < 300_000


def test_proofs_for_all_exits_of_30_walls_pack_under_200_kb():
    scene = TREASURE.views_by_key["sides"].build_scene(generate_uniform_pyramid(30, Random(1)))
    assert len(scene.variants.items) > 50
    assert len(pack_scene(scene, compression_level=6)) < 200_000
