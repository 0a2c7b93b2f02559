"""The scene of one case, packed for the player, or the error that prevented building it."""

from dataclasses import dataclass, replace
from functools import cached_property
from threading import Semaphore
from typing import Any

from pages.scenes.packing import pack_scene
from pages.scenes.problem_page import View
from pages.state.batch import Batch
from solver.core.link import WrongAnswer
from solver.errors import InputError
from solver.parsing.spans import Span, find_case_spans

scene_build_semaphore = Semaphore(2)
"""Limits concurrent builds, since the largest scenes take a second and 300 MB to build."""


@dataclass
class PackedScene:
    batch: Batch[Any]
    case_index: int
    views: list[View[Any]]
    """The views that are available for the case."""
    view: View[Any]
    packed_data: str = ""
    wrong_answer: WrongAnswer | None = None
    """Set if the scene shows a wrong answer instead of the view."""
    error: str = ""
    """The reason why no scene was built."""
    answer: int | None = None
    """Set only if there is no scene to show it."""

    @cached_property
    def spans(self) -> list[Span]:
        return (
            find_case_spans(self.batch.parse_result, self.case_index)
            if self.batch.parse_result and self.batch.case_count
            else []
        )


def build_packed_scene[Case](
    batch: Batch[Case], case_index: int, view_key: str, wrong_answer: WrongAnswer | None
) -> PackedScene:
    """Build and pack the scene of case `case_index`: that of `wrong_answer` if it is drawable, or else of `view_key`.

    An unknown `view_key` selects the main view. An InputError is stored in the result's `error`.
    """
    page, case = batch.page, batch.get_case(case_index) if batch.case_count else None
    views = page.get_applicable_views(batch.edition, case)
    view = next(
        (view for view in (*views, *page.create_mistake_views(batch.edition)) if view.key == view_key), page.views[0]
    )
    packed_scene = PackedScene(batch, case_index, views, view)
    if case is None:
        return packed_scene
    try:
        with scene_build_semaphore:
            packed_scene.wrong_answer = wrong_answer = wrong_answer and _filter_wrong_answer(
                batch, case, replace(wrong_answer, case=case_index)
            )
            scene = (
                page.bug_scenes.build_wrong_answer_scene(wrong_answer, batch.get_case)
                if wrong_answer
                else view.build_scene(case)
            )
            packed_scene.packed_data = pack_scene(scene)
    except InputError as error:
        return PackedScene(batch, case_index, views, view, error=str(error), answer=page.problem.compute_answer(case))
    return packed_scene


def _filter_wrong_answer[Case](batch: Batch[Case], case: Case, wrong_answer: WrongAnswer) -> WrongAnswer | None:
    """Return `wrong_answer` without a mistake that does not affect `case`, or a twin that is not in `batch`.

    Return None if nothing remains to draw.
    """
    variant = batch.problem.stress_test_config.variants_by_key.get(wrong_answer.mistake)
    is_applicable = variant and variant.mistake in batch.problem.stress_test_config.get_mistakes_for(batch.edition)
    divergence = variant and is_applicable and batch.problem.stress_test_config.find_divergence(variant.run_case(case))
    twin_index = wrong_answer.twin if wrong_answer.twin in range(batch.case_count) else None
    wrong_answer = replace(wrong_answer, mistake=wrong_answer.mistake if divergence else "", twin=twin_index)
    return None if wrong_answer == WrongAnswer(wrong_answer.case) else wrong_answer
