"""Tests of the pyramid scenes against independent geometry."""

import re
from fractions import Fraction
from itertools import combinations, pairwise
from math import dist
from random import Random

import numpy as np
import pytest

from pages.scenes.treasure.both_methods import build_both_methods_scene
from pages.scenes.treasure.door_search import build_door_search_scene
from pages.scenes.treasure.drawing import PyramidDrawing
from pages.scenes.treasure.line_sweep import build_line_sweep_scene
from pages.scenes.treasure.page import PAGE
from pages.scenes.treasure.room_map import build_room_map_scene
from solver.core.code_snippet import MAX_LINE_LENGTH
from solver.errors import InputError
from solver.treasure.cases.generate import generate_uniform_pyramid
from solver.treasure.doors import search_doors
from solver.treasure.exits import sweep
from solver.treasure.mistakes.reference import COUNT_CROSSINGS, SWEEP_WALL_ENDS, add_definitions
from solver.treasure.mistakes.variant_run import MistakeProgram
from solver.treasure.pyramid import Pyramid
from tests.pages.scenes.scene_checks import (
    check_scene,
    get_captions,
    get_headings,
    get_step_end_time,
    get_table_rows,
    get_visible_badges,
    get_visible_paths,
    make_line_color_predicate,
)
from tests.solver.samples import load_examples
from tests.solver.treasure.oracle import generate_coarse_pyramids, list_separating_walls
from tests.solver.treasure.snippet_runner import find_undefined_names, run_lines

NAMED_PYRAMIDS = {
    "no walls": Pyramid.of([], (50, 50)),
    "corner to corner": Pyramid.of([(0, 0, 100, 100), (0, 100, 100, 0)], (50, 20)),
    "a shared end": Pyramid.of([(50, 0, 20, 100), (50, 0, 80, 100), (0, 60, 100, 60)], (50, 40)),
    "three through a point": Pyramid.of([(50, 0, 50, 100), (0, 50, 100, 50), (0, 0, 100, 100)], (60, 70)),
    "decimal walls": Pyramid.of([(Fraction("0.25"), 0, Fraction("99.5"), 100)], (Fraction("0.5"), Fraction("0.125"))),
    "a hair from a wall": Pyramid.of([(30, 0, 30, 100), (0, 30, 100, 30)], (30 + Fraction(1, 10**30), 50)),
    "a best line through a junction": Pyramid.of(
        [(0, 0, 100, 100), (0, 50, 100, 100), (50, 100, 100, 50), (0, 100, 50, 0), (50, 100, 0, 0), (50, 0, 100, 100)],
        (Fraction("37.5"), 50),
    ),
    "30 walls": generate_uniform_pyramid(30, Random(1)),
}
RANDOM_PYRAMIDS = [
    *generate_coarse_pyramids(2, 15, range(8)),
    *generate_coarse_pyramids(4, 15, range(10)),
    *generate_coarse_pyramids(100, 8, range(9)),
]
parametrize_pyramids = pytest.mark.parametrize(
    "pyramids", [*([case] for case in NAMED_PYRAMIDS.values()), RANDOM_PYRAMIDS], ids=[*NAMED_PYRAMIDS, "random"]
)


@parametrize_pyramids
@pytest.mark.parametrize("view", PAGE.views, ids=lambda view: view.key)
def test_every_view_satisfies_scene_invariants(view, pyramids):
    for pyramid in pyramids:
        scene = view.build_scene(pyramid)
        check_scene(scene)
        assert int(scene.answer) == PAGE.problem.compute_answer(pyramid)


def get_highlighted_walls(picture, clock):
    return {
        (*start, *end) for start, end in get_visible_paths(picture.marks, clock, make_line_color_predicate("obstacle"))
    }


def get_separating_walls(pyramid, point):
    return {tuple(map(float, wall)) for wall in list_separating_walls(pyramid, point)}


def get_signed_distance(wall, point):
    x1, y1, x2, y2 = map(float, wall)
    return ((x2 - x1) * (point[1] - y1) - (y2 - y1) * (point[0] - x1)) / dist((x1, y1), (x2, y2))


def check_crossing_numbers(badges, pyramid, walls, door):
    """Assert that `badges` count from 1 along the line, one on each of `walls`, with the last on `door`."""
    spans = [([*map(int, text.split("–"))], point) for text, point in badges]
    numbered = sorted((number, point) for bounds, point in spans for number in range(bounds[0], bounds[-1] + 1))
    numbers, points = zip(*numbered, strict=True)
    assert numbers == tuple(range(1, len(walls) + 2))
    assert points[-1] == pytest.approx(door)
    distances = [dist(pyramid.treasure_point, point) for point in points]
    assert distances == sorted(distances)
    assert distances[-1] == pytest.approx(
        sum(map(dist, [pyramid.treasure_point, *points], points, strict=False)), abs=0.01
    )
    assert all(min(abs(get_signed_distance(wall, point)) for point in points) < 0.001 for wall in walls)


@parametrize_pyramids
def test_sweep_counts_and_highlights_crossed_walls(pyramids):
    for pyramid in pyramids:
        scene, counts = build_line_sweep_scene(pyramid), []
        for step, heading in enumerate(get_headings(scene)):
            door = scene.steps.focus_points.x[step], scene.steps.focus_points.y[step]
            walls = get_separating_walls(pyramid, door)
            if heading == "Solved":
                badges = get_visible_badges(scene.picture.marks, get_step_end_time(step), "route")
                assert {int(text): point for text, point in badges} == dict(
                    enumerate(PyramidDrawing(pyramid).sweep.walk, 1)
                )
                assert get_highlighted_walls(scene.picture, get_step_end_time(step)) == walls
            if heading.startswith(("Lines to", "The best line")):
                assert get_highlighted_walls(scene.picture, get_step_end_time(step)) == walls
                check_crossing_numbers(
                    get_visible_badges(scene.picture.marks, get_step_end_time(step), "route"), pyramid, walls, door
                )
            if heading.startswith("Lines to"):
                counts.append(len(walls))
                caption = get_captions(scene)[step]
                assert re.search(f"outer (one|wall): {counts[-1] + 1} door", caption)
                assert caption.endswith(", the best so far.") == (counts[-1] < min(counts[:-1], default=999))
        assert int(scene.answer) == len(scene.summary) == min(counts) + 1
        assert scene.quiz.correct_rows.tolist() == [door for door, count in enumerate(counts) if count == min(counts)]
        assert scene.chart.heights == [count + 1 for count in counts]


@parametrize_pyramids
def test_snippet_door_counts_match_sweep(pyramids):
    for pyramid in pyramids:
        door_counts = MistakeProgram(COUNT_CROSSINGS, find_cause=None)(pyramid).door_counts
        expected = [
            (sweep(pyramid).get_door_point(door), crossing_count + 1)
            for door, crossing_count in enumerate(sweep(pyramid).crossed)
        ]
        assert list(door_counts.items()) == expected


@parametrize_pyramids
def test_code_tabs_define_every_name_and_return_the_answer(pyramids):
    tabs = [
        build_scene(NAMED_PYRAMIDS["no walls"]).explanation.code
        for build_scene in (build_line_sweep_scene, build_door_search_scene)
    ]
    assert tabs[0][-len(SWEEP_WALL_ENDS.lines) :] == SWEEP_WALL_ENDS.lines
    for lines in *tabs, add_definitions(SWEEP_WALL_ENDS).lines:
        assert find_undefined_names(lines) == set()
        assert max(map(len, lines)) <= MAX_LINE_LENGTH
        for pyramid in (pyramid for pyramid in pyramids if len(pyramid.walls) <= 6):
            assert run_lines(lines, pyramid) == sweep(pyramid).answer


@parametrize_pyramids
def test_door_search_code_finds_doors_in_the_animated_order(pyramids):
    for pyramid in (pyramid for pyramid in pyramids if len(pyramid.walls) <= 6):
        lines = [
            line.replace("return distance[exit]", "return distance")
            for line in build_door_search_scene(pyramid).explanation.code
        ]
        _treasure, *doors = [(float(x), float(y)) for x, y in run_lines(lines, pyramid)]
        result = search_doors(pyramid)
        assert doors == [result.plan.get_door_midpoint(door) for door in result.search.order[1 : len(doors) + 1]]


def test_door_search_highlights_expected_code_lines():
    scene = build_door_search_scene(load_examples(PAGE)["Deep among 30 walls"])
    assert {scene.explanation.code[line].strip() for line in scene.steps.line_indices if line >= 0} == {
        "while queue:",
        "if door in distance:",
        "queue.append(door)",
        "return distance[exit]",
    }


def test_wall_is_highlighted_when_line_tip_passes_its_endpoint():
    """Check step 2, whose first half moves the tip from (10, 0) to (60, 0), passing (20, 0) at time 2.1."""
    picture = build_line_sweep_scene(Pyramid.of([(20, 0, 0, 20)], (5, 5))).picture
    assert (get_highlighted_walls(picture, 2.09), get_highlighted_walls(picture, 2.11)) == (set(), {(20, 0, 0, 20)})


@parametrize_pyramids
def test_door_search_queue_is_fifo_and_hidden_on_last_step(pyramids):
    for pyramid in pyramids:
        scene, depths = build_door_search_scene(pyramid), {"★": 0}
        queue, captions = scene.queue, get_captions(scene)
        queues = [queue.items[head:tail] for head, tail in zip(queue.heads, queue.tails, strict=True)]
        for step, (before, after) in enumerate(pairwise(queues), queue.start_step + 1):
            current, new_doors = before[0], after[len(before) - 1 :]
            assert after == before[1:] + new_doors
            assert depths.keys().isdisjoint(new_doors)
            depths |= dict.fromkeys(new_doors, depths[current] + 1)
            assert captions[step].startswith("The treasure" if current == "★" else f"Door {current} ")
            rows = get_table_rows(scene.table, step)
            assert [title.split()[-1] for title, result in rows if result.startswith("new")] == new_doors
        assert depths[re.search(r"outer door (\w+),", captions[step])[1]] == int(scene.answer)
        assert queue.levels.tolist() == list(depths.values())
        last_step = len(captions) - 1
        assert queue.end_step <= last_step
        assert {"in the queue", "straight line"}.isdisjoint(
            key.name for key in scene.legend if key.start_step <= last_step < key.end_step
        )
        assert not get_highlighted_walls(scene.picture, get_step_end_time(last_step))
        numbers = sorted(
            int(text) for text, _ in get_visible_badges(scene.picture.marks, get_step_end_time(last_step), "route")
        )
        assert numbers == list(range(1, int(scene.answer) + 1))


def get_blocking_walls(pyramid, first_point, second_point):
    """Return the walls that have `first_point` and `second_point` on opposite sides, beyond a tolerance."""
    sides = (
        (wall, get_signed_distance(wall, first_point), get_signed_distance(wall, second_point))
        for wall in pyramid.exact_walls
    )
    return [
        tuple(map(float, wall))
        for wall, first_distance, second_distance in sides
        if min(first_distance, second_distance) < -0.002 and max(first_distance, second_distance) > 0.002
    ]


def test_graph_joins_mutually_visible_doors_and_shows_blocked_pair():
    for pyramid in generate_coarse_pyramids(4, 15, range(1, 7)):
        scene = build_door_search_scene(pyramid)
        clock = get_step_end_time(get_headings(scene).index("The door graph"))
        edges = set(map(frozenset, get_visible_paths(scene.picture.marks, clock, make_line_color_predicate("accent"))))
        walls = [*pyramid.exact_walls, *pyramid.outer_walls]
        for pair in combinations(set().union(*edges), 2):
            is_on_one_wall = any(all(abs(get_signed_distance(wall, end)) < 0.002 for end in pair) for wall in walls)
            assert (frozenset(pair) in edges) == (not is_on_one_wall and not get_blocking_walls(pyramid, *pair))
        [sight_line] = get_visible_paths(scene.picture.marks, clock, make_line_color_predicate("route"))
        assert get_blocking_walls(pyramid, *sight_line) == list(get_highlighted_walls(scene.picture, clock))


@parametrize_pyramids
def test_sliding_line_crosses_no_additional_wall(pyramids):
    for pyramid in pyramids:
        scene, walk = build_both_methods_scene(pyramid), sweep(pyramid).walk
        [shift] = {
            x for (x, _), *_ in get_visible_paths(scene.picture.marks, 0, make_line_color_predicate("foreground"))
        } - {0}
        for step, heading in enumerate(get_headings(scene)):
            if heading in ("The line becomes a route", "Why they agree"):
                badges = sorted(
                    get_visible_badges(scene.picture.marks, get_step_end_time(step), "route"),
                    key=lambda badge: int(badge[0]),
                )
                polyline = [(x - shift, y) for _, (x, y) in badges if x >= shift]
                assert len(polyline) == len(walk)
                assert not any(
                    get_blocking_walls(pyramid, *segment) for segment in pairwise([pyramid.treasure_point, *polyline])
                )
        assert np.allclose(polyline, walk)
        assert [point for _, point in badges if point[0] < shift] == walk


def test_coincident_crossings_share_badge():
    walls = [(30, 0, 30, 100), (0, 30, 100, 30)]
    scene = build_line_sweep_scene(Pyramid.of(walls, (40, 50)))
    assert get_visible_badges(scene.picture.marks, get_step_end_time(1), "route") == [("1–2", (30, 30)), ("3", (15, 0))]


def iter_pyramids_by_room(pyramid, polygons):
    """Yield each room whose area exceeds 1, and `pyramid` with its treasure at that room's centre."""
    for room in range(len(polygons.starts)):
        x, y = polygons.get_row_points(room).T
        if x @ np.roll(y, -1) - y @ np.roll(x, -1) > 2:
            yield room, Pyramid(pyramid.walls, (Fraction(x.mean()), Fraction(y.mean())), pyramid.scale)


@parametrize_pyramids
def test_drag_preview_map_and_try_it_match_solver_in_each_room(pyramids):
    for pyramid in pyramids:
        scene = build_line_sweep_scene(pyramid)
        preview, try_it, expected_by_room = scene.handles[0].preview, scene.try_it, {}
        [map_counts] = [target.tooltip.columns[0] for target in build_room_map_scene(pyramid).picture.targets]
        for room, moved_pyramid in iter_pyramids_by_room(pyramid, preview.zones):
            expected_by_room[room] = PAGE.problem.compute_answer(moved_pyramid)
            assert preview.answers.columns[0][room] == map_counts[room] == expected_by_room[room]
            [(_, exit_point)] = get_visible_paths(
                preview.picture.marks, get_step_end_time(room), make_line_color_predicate("route")
            )
            assert get_highlighted_walls(preview.picture, get_step_end_time(room)) == get_separating_walls(
                moved_pyramid, exit_point
            )
            assert len(get_separating_walls(moved_pyramid, exit_point)) == expected_by_room[room] - 1
        assert len(expected_by_room) > len(map_counts) / 2
        expected_by_room[try_it.goal_node] = 0
        moves = [(room, move) for room in expected_by_room for move in range(*try_it.move_offsets[room : room + 2])]
        for room, move in moves:
            if try_it.destinations[move] in expected_by_room:
                assert abs(expected_by_room[room] - expected_by_room[try_it.destinations[move]]) <= 1
                assert try_it.is_suboptimal[move] == (
                    expected_by_room[try_it.destinations[move]] != expected_by_room[room] - 1
                )


@pytest.mark.parametrize(("build_scene", "max_walls"), [(build_line_sweep_scene, 300), (build_door_search_scene, 100)])
def test_scene_enforces_wall_limit(build_scene, max_walls):
    walls = [(Fraction(index, 4), 0, Fraction(index, 4), 100) for index in range(1, max_walls + 2)]
    check_scene(build_scene(Pyramid.of(walls[:-1], (90, 50))))
    with pytest.raises(InputError, match=f"up to {max_walls} walls, and the case has {max_walls + 1}"):
        build_scene(Pyramid.of(walls, (90, 50)))
