"""Renders a text's cases in their views ahead of time, for assets/lesson.js."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain, islice
from typing import Any, NamedTuple

from pages.export.standalone import render_standalone_html
from pages.scenes.packing import pack_scene
from pages.scenes.problem_page import ProblemPage, Statement, View, serialize_views
from pages.state.batch import Batch
from pages.state.packed_scene import PackedScene, scene_build_semaphore
from solver.errors import InputError
from solver.parsing.public_text import get_public_text

MAX_EXPORTED_CASES = 200
MAX_SCENE_BYTES = 20_000_000
"""The limit on the total size of the packed scenes. Plotly and the player add 2 MB."""
_LIMITS_MESSAGE = (
    f"It takes up to {MAX_EXPORTED_CASES} cases that can be drawn, and {MAX_SCENE_BYTES // 10**6} MB of pictures."
)


@dataclass
class Slide:
    """The scenes and the heading of one case."""

    title: str
    scenes: dict[str, Any]
    """By view key: the packed scene or, in the exported file, its index in the list of scenes."""
    statements: dict[str, Statement]
    """By view key."""
    view: str | None = None
    """The key of the initial view, if the lesson sets one."""
    ask: str = ""
    answer: str = ""
    """The solver's answer, for the playlist."""
    say: str = ""
    reply: str = ""
    """The lesson's answer to `ask`."""
    remark: str = ""


class LessonFile(NamedTuple):
    html: str
    truncation_notice: str
    """The message for the user if the file omits some of the text's cases; otherwise empty."""


def build_lesson_file(
    batch: Batch[Any],
    hide: bool,
    report_progress: Callable[[float, str], None],
    current_scene: PackedScene | None = None,
) -> LessonFile:
    """Return the exported file for `batch`. It always includes `current_scene`, the scene on the page.

    Raise InputError if the text has an error, or if no case can be drawn.
    """
    if batch.error:
        raise InputError(batch.error.message, batch.error.line)
    page, slides = batch.page, dict[int, Slide]()

    def build_slide(case_index: int) -> Slide:
        report_progress(
            len(slides) / min(batch.case_count, MAX_EXPORTED_CASES), f"Drawing case {case_index + 1:,} for the file"
        )
        return _build_slide(
            batch, case_index, current_scene if current_scene and current_scene.case_index == case_index else None
        )

    slides.update(
        build_slides_within_limits(build_slide, current_scene.case_index if current_scene else 0, batch.case_count)
    )
    if not slides:
        raise InputError("no case of this text is small enough to draw")
    views = [
        view
        for key, view in page.views_by_key.items()
        if any(key in built_slide.scenes for built_slide in slides.values())
    ]
    counterexamples = {
        view.key: _draw_case(page, "A case where it fails", view.build_counterexample(batch.edition), [view])
        for view in views
        if view.build_counterexample
    }
    omission_notice = (
        f"The file holds only {len(slides):,} of the {batch.case_count:,} cases."
        if len(slides) < batch.case_count
        else ""
    )
    # A lesson often repeats a case, whose scenes are stored once.
    sorted_slides, scene_indexes = [slides[case_index] for case_index in sorted(slides)], dict[str, int]()
    for slide in (*sorted_slides, *counterexamples.values()):
        slide.scenes = {key: scene_indexes.setdefault(scene, len(scene_indexes)) for key, scene in slide.scenes.items()}
    lesson = {
        "scenes": list(scene_indexes),
        "views": serialize_views(views),
        "hide": hide,
        "slides": sorted_slides,
        "counterexamples": counterexamples,
        "omission_notice": omission_notice,
    }
    stored = get_public_text(page.problem, batch.text, batch.format_key)._replace(hide=hide)
    html = render_standalone_html(page.problem.title, lesson, stored)
    return LessonFile(html, omission_notice and f"{omission_notice} {_LIMITS_MESSAGE}")


def build_slides_within_limits(
    build_slide: Callable[[int], Slide], selected_index: int, case_count: int
) -> Iterator[tuple[int, Slide]]:
    """Yield (index, slide) from `selected_index` forwards, then backwards, until a size limit is reached."""
    remaining_bytes = MAX_SCENE_BYTES
    for case_index in islice(
        chain(range(selected_index, case_count), reversed(range(selected_index))), MAX_EXPORTED_CASES
    ):
        slide = build_slide(case_index)
        remaining_bytes -= sum(map(len, slide.scenes.values()))
        if remaining_bytes < 0 and case_index != selected_index:
            return
        if slide.scenes:
            yield case_index, slide


def _build_slide[Case](batch: Batch[Case], case_index: int, current_scene: PackedScene | None) -> Slide:
    """Return the slide for the case at `case_index`.

    The bug views would triple its size, so one is included only if the heading names it or `current_scene` shows it.
    """
    page, case, heading = batch.page, batch.get_case(case_index), batch.headings[case_index]
    key = current_scene.view.key if current_scene and current_scene.view.group == "bug" else heading.view
    views = [view for view in page.views_by_key.values() if view.group != "bug" or view.key in (key, heading.view)]
    slide = _draw_case(page, heading.title, case, views)
    if current_scene and current_scene.wrong_answer:
        key = "diagnosis"
        slide.scenes[key], slide.statements[key] = current_scene.packed_data, page.build_statement(case, key)
    return replace(
        slide,
        view=key if key in slide.scenes else None,
        ask=heading.ask,
        answer=page.format_answer(page.problem.compute_answer(case)),
        say=heading.say,
        reply=heading.answer,
        remark=page.format_view_notice(heading.view, slide.scenes),
    )


def _draw_case[Case](page: ProblemPage[Case], title: str, case: Case, views: Sequence[View[Case]]) -> Slide:
    """Return a slide with a scene for each of `views` that can show `case`."""
    scenes = {}
    for view in (view for view in views if view.is_applicable(case)):
        with scene_build_semaphore, suppress(InputError):  # the case exceeds the view's size limit
            scenes[view.key] = pack_scene(view.build_scene(case), compression_level=6)
    return Slide(title, scenes, {key: page.build_statement(case, key) for key in scenes})
