"""Tests of each claim of the proof view, for every exit, against independent geometry."""

import re
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import pairwise
from random import Random

import numpy as np
import pytest

from pages.scenes.treasure.sides import build_sides_scene
from solver.treasure.cases.generate import generate_uniform_pyramid
from solver.treasure.doors import search_doors
from solver.treasure.pyramid import Pyramid
from tests.pages.scenes.scene_checks import (
    check_scene,
    get_captions,
    get_headings,
    get_step_end_time,
    get_table_rows,
    get_visible_badges,
    render_text_rows,
)
from tests.pages.scenes.treasure.test_views import (
    NAMED_PYRAMIDS,
    RANDOM_PYRAMIDS,
    get_blocking_walls,
    get_highlighted_walls,
    get_separating_walls,
    get_signed_distance,
)
from tests.solver.treasure.oracle import compute_cross_product

PYRAMIDS = [*(pyramid for pyramid in NAMED_PYRAMIDS.values() if len(pyramid.walls) < 30), *RANDOM_PYRAMIDS[::4]]


def apply_variant(scene, variant):
    """Return `scene` as the player shows it after a click that selects `variant`."""
    shared = scene.variants.picture
    picture = replace(shared, fills=shared.fills + variant.fills, marks=shared.marks + variant.marks)
    return replace(scene, steps=variant.steps, table=variant.table, legend=variant.legend, picture=picture)


@cache
def list_exit_scenes():
    """Return (pyramid, exit point, scene) for every exit of every pyramid in PYRAMIDS."""
    exit_scenes = []
    for pyramid in PYRAMIDS:
        scene = build_sides_scene(pyramid)
        exits = scene.variants.target.shapes
        for x, y, variant in zip(exits.x.tolist(), exits.y.tolist(), scene.variants.items, strict=True):
            exit_scenes.append((pyramid, (Fraction(str(x)), Fraction(str(y))), apply_variant(scene, variant)))
    return exit_scenes


def parse_numbers(text):
    return [Fraction(number.replace("−", "-")) for number in re.findall(r"−?\d[\d.]*", text)]


def test_variants_satisfy_scene_invariants():
    for _, _, scene in list_exit_scenes()[::9]:
        check_scene(replace(scene, variants=None))


def test_cross_products_table_and_caption_match_oracle():
    for pyramid, exit_point, scene in list_exit_scenes():
        captions = get_captions(scene)
        notes = [render_text_rows(note, len(captions)) for note in scene.table.notes[1:]] if pyramid.walls else []
        for step, wall in enumerate(pyramid.exact_walls, 1):
            products = [compute_cross_product(wall, point) for point in (pyramid.treasure, exit_point)]
            signs = ["+" if product > 0 else "−" for product in products]
            for note, product, sign in zip(notes, products, signs, strict=True):
                assert f"= {sign}" in note[step]
                if "…" not in note[step]:
                    a, b, c, d, result = parse_numbers(note[step])
                    assert a * d - b * c == result == product
            verdict = "yes" if signs[0] != signs[1] else "no"
            assert list(get_table_rows(scene.table, step)[step - 1]) == [f"W{step}", *signs, verdict]
            assert captions[step].lower().startswith(verdict)


def test_half_planes_cover_pyramid_and_lie_on_labelled_side():
    for pyramid in PYRAMIDS:
        picture = build_sides_scene(pyramid).picture
        for index, wall in enumerate(pyramid.exact_walls):
            doubled_area = 0
            for row, (text, sign) in enumerate([("+", 1), ("−", -1)]):
                polygon = picture.fills[index].cells.get_row_points(row)
                assert all(sign * get_signed_distance(wall, point) > -1e-9 for point in polygon)
                x, y = polygon.T
                doubled_area += x @ np.roll(y, -1) - y @ np.roll(x, -1)
                sign_point = dict(get_visible_badges(picture.marks, get_step_end_time(index + 1), ""))[text]
                assert sign * get_signed_distance(wall, sign_point) > 0
            assert doubled_area == pytest.approx(20_000)


def count_doors_to_exit(pyramid, exit_point):
    """Return the fewest doors to `exit_point`, by the door search, and the locations of all doors."""
    solution = search_doors(pyramid)
    doors = [solution.plan.get_door_midpoint(door) for door in range(len(solution.plan.doors))]
    return len(solution.search.get_path_to(doors.index(tuple(map(float, exit_point))))) - 1, doors


def test_lower_bound_equals_door_search_and_route_reaches_it():
    for pyramid, exit_point, scene in list_exit_scenes():
        door_count, doors = count_doors_to_exit(pyramid, exit_point)
        headings, bound_step = get_headings(scene), len(pyramid.walls) + 1
        assert headings[bound_step].startswith(f"At least {door_count} door")
        assert headings[-2].startswith(f"Exactly {door_count} door")
        highlighted_walls = get_highlighted_walls(scene.picture, get_step_end_time(bound_step))
        assert highlighted_walls == get_separating_walls(pyramid, exit_point)
        for step in range(bound_step + 2, len(headings)):
            badges = get_visible_badges(scene.picture.marks, get_step_end_time(step), "route")
            route = [point for _, point in sorted(badges, key=lambda badge: int(badge[0]))]
            assert len(route) == door_count
            segments = pairwise([pyramid.treasure_point, *route])
            assert not any(get_blocking_walls(pyramid, *segment) for segment in segments)
        assert set(route) <= set(doors)
        assert route[-1] == tuple(map(float, exit_point))
        answer = search_doors(pyramid).answer
        ending = "as here" if door_count == answer else "at a circled exit"
        assert get_captions(scene)[-1].endswith(f": {answer}, {ending}.")


def test_cross_product_is_written_out():
    table = build_sides_scene(Pyramid.of([(70, 0, 85, 100)], (50, 50))).variants.items[1].table
    assert [render_text_rows(note, 2)[1] for note in table.notes[1:]] == [
        "★: (15, 100) × (−20, 50) = +2750",
        "exit: (15, 100) × (15, 0) = −1500",
    ]


def test_large_pyramid_offers_no_click():
    scene = build_sides_scene(generate_uniform_pyramid(100, Random(1)))
    check_scene(scene)
    assert scene.variants is None
    assert "click" not in get_captions(scene)[0]


def test_label_of_endpoint_on_top_or_bottom_is_directly_outside_it():
    picture = build_sides_scene(Pyramid([(20, 0, 37, 100)], (Fraction(50), Fraction(50)))).picture
    points = dict(get_visible_badges(picture.marks, get_step_end_time(1), ""))
    assert (points["A (20, 0)"], points["B (37, 100)"]) == ((20, -4), (37, 104))
