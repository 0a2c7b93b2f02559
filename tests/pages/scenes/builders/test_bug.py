"""Tests of the wrong-answer scene, for both problems."""

from itertools import pairwise

import pytest

from pages.scenes.snakes.page import PAGE as SNAKES
from pages.scenes.treasure.page import PAGE as TREASURE
from solver.core.link import WrongAnswer
from solver.diagnosis.edge_case_selection import get_edge_cases
from solver.snakes.board import Board
from solver.treasure.pyramid import Pyramid
from tests.pages.scenes.scene_checks import check_scene, get_captions, get_headings
from tests.solver.samples import load_examples
from tests.solver.snakes.oracle import ALL_RULES, generate_random_boards
from tests.solver.treasure.oracle import generate_coarse_pyramids

parametrize_formats = pytest.mark.parametrize(
    ("page", "format_key"), [(SNAKES, "spoj"), (SNAKES, "leetcode"), (TREASURE, "poj")]
)

# The step counts of the first six examples, on which version 1 links depend. Never change these.
RELEASED_STEP_COUNTS = {
    "greedy": [74, 15, 24, 38, 9, 23],
    "depth-first": [80, 16, 25, 37, 20, 20],
    "table": [90, 23, 45, 68, 49, 20],
    "nearest-exit": [25, 8, 21, 14, 17, 78],
}


def generate_small_cases(page, format_key):
    edge_cases = [edge_case.case for edge_case in get_edge_cases(page.problem, page.problem.edition(format_key))]
    if page is TREASURE:
        return [*(case for case in edge_cases if len(case.walls) <= 8), *generate_coarse_pyramids(4, 6, range(6))]
    rules = ALL_RULES[format_key != "spoj"]
    return [
        Board(1, 1, rules=rules),
        *generate_random_boards(rules, 30),
        *(case for case in edge_cases if case.top <= 150),
    ]


@pytest.mark.parametrize("key", RELEASED_STEP_COUNTS)
def test_wrong_method_step_counts_match_release(key):
    page = SNAKES if key in SNAKES.views_by_key else TREASURE
    scenes = [page.views_by_key[key].build_scene(case) for case in load_examples(page).values()]
    assert [len(scene.steps.durations) for scene in scenes] == RELEASED_STEP_COUNTS[key]


@parametrize_formats
def test_mistake_scene_opens_at_divergence_with_faulty_lines(page, format_key):
    problem, edition, cases = page.problem, page.problem.edition(format_key), generate_small_cases(page, format_key)
    for mistake in problem.stress_test_config.get_mistakes_for(edition):
        for variant in mistake.keyed_variants:
            failing_cases = [
                case
                for case in [mistake.counterexample(edition), *cases]
                if problem.stress_test_config.find_divergence(variant.run_case(case))
            ]
            assert failing_cases, variant.key
            for case in failing_cases[: 2 if variant.variant_index else 4]:
                scene = page.bug_scenes.build_wrong_answer_scene(WrongAnswer(0, variant.key), [case].__getitem__)
                check_scene(scene)
                assert scene.answer == str(problem.compute_answer(case))
                assert scene.initial_step == scene.pause_step
                assert get_headings(scene)[scene.pause_step] == "Here it goes wrong"
                assert get_headings(scene).count("Here it goes wrong") == 1
                assert (
                    get_captions(scene)[scene.pause_step]
                    == problem.stress_test_config.find_divergence(variant.run_case(case)).sentence
                )
                assert (scene.explanation.code, scene.explanation.fix) == (variant.snippet.lines, mistake.fix)
                assert scene.explanation.faulty_lines


@parametrize_formats
def test_mistake_view_offers_counterexample_only_without_divergence(page, format_key):
    edition = page.problem.edition(format_key)
    for view in page.create_mistake_views(edition):
        failing_scene = view.build_scene(view.build_counterexample(edition))
        assert (failing_scene.counterexample_label, failing_scene.initial_step) == ("", None)
        assert failing_scene.pause_step is not None
        for case in generate_small_cases(page, format_key)[:3]:
            scene = view.build_scene(case)
            check_scene(scene)
            assert (
                bool(scene.counterexample_label)
                == (scene.pause_step is None)
                != get_headings(scene)[-1].endswith(("fails", "work"))
            )


@parametrize_formats
def test_every_menu_view_has_description(page, format_key):
    views = page.get_applicable_views(page.problem.edition(format_key), None)
    fixes = {mistake.key: mistake.fix for mistake in page.problem.stress_test_config.mistakes}
    assert all(view.description for view in views)
    assert {fixes[view.key] in view.description for view in views if view.group == "bug"} == {True}


@parametrize_formats
def test_twin_is_drawn_beside_case_of_any_size(page, format_key):
    for case, twin in pairwise(generate_small_cases(page, format_key)[:12]):
        single_scene, twin_scene = (
            page.bug_scenes.build_wrong_answer_scene(WrongAnswer(0, twin=twin_index), [case, twin].__getitem__)
            for twin_index in (None, 1)
        )
        check_scene(single_scene)
        check_scene(twin_scene)
        assert (single_scene.picture.is_wide, twin_scene.picture.is_wide) == (False, True)


@pytest.mark.parametrize(
    ("actual_output", "expected_text"),
    [
        ("-1", "Your program prints -1"),
        ("crash", "Your program crashes"),
        ("crash: KeyError: 7", "Your program crashes: KeyError: 7"),
        ("time-out", "Your program runs out of time"),
        ("runaway memory", "Your program runs out of memory"),
        ("wrong output: no blank line", "Your program prints its answers wrongly: no blank line"),
        ("<b>9", "Your program's result: “<b>9”"),
    ],
)
def test_scene_describes_actual_output(actual_output, expected_text):
    assert (
        TREASURE.bug_scenes.build_wrong_answer_scene(
            WrongAnswer(0, actual_output=actual_output), lambda _: Pyramid.of([], (50, 50))
        ).answer_details
        == expected_text
    )


@pytest.mark.parametrize(
    ("page", "key", "cause"),
    [
        (SNAKES, "free-edge-queue", "so square 5 marks 11 first, as 2 throws"),
        (TREASURE, "tolerance", "the treasure is 1e-11 off the marked wall"),
        (TREASURE, "slip-through", "the code aims at (50, 0), where walls meet"),
    ],
)
def test_divergence_names_cause_and_contiguous_faulty_lines(page, key, cause):
    view = page.views_by_key[key]
    scene = view.build_scene(view.build_counterexample(page.problem.editions[0]))
    assert cause in get_captions(scene)[scene.pause_step]
    assert all(second == first + 1 for first, second in pairwise(scene.explanation.faulty_lines))


def test_treasure_mistake_reaches_divergence_within_five_seconds():
    edition = TREASURE.problem.edition("poj")
    for view in TREASURE.create_mistake_views(edition):
        scene = view.build_scene(view.build_counterexample(edition))
        assert scene.steps.durations[: scene.pause_step].sum() < 5, view.key
