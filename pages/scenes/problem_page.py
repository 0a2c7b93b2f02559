"""The per-problem configuration of a page: its views, examples, texts and editing functions."""

import re
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from importlib import import_module
from typing import Any, Literal, TypedDict

from pages.scenes.builders.bug import BugSceneBuilder
from pages.scenes.files import ASSETS_DIRECTORY
from pages.scenes.types.scene import Scene, Worksheet
from solver import catalog
from solver.core.edition import Edition
from solver.core.mistake import Mistake
from solver.core.problem import Problem
from solver.core.text_formatting import format_count
from solver.errors import InputError

LESSON_TITLE = "The lesson, to present"


class Statement(TypedDict):
    """The problem as Present and the exported file state it."""

    question: str
    rule: str


@dataclass(frozen=True)
class View[Case]:
    key: str
    """Stored in share links, so it never changes."""
    name: str
    build_scene: Callable[[Case], Scene]
    """Raises InputError, with the reason, for a case that the view cannot show."""
    description: str
    """One line on what the view shows."""
    group: Literal["main", "follow_up", "wrong_method", "bug"] = "main"
    """The menu section.

    A "follow_up" view answers another question about the case, "wrong_method" shows a plausible but incorrect
    algorithm, and "bug" shows a coding mistake.
    """
    is_applicable: Callable[[Case], bool] = lambda _: True
    """Whether the menu lists the view for a case."""
    build_counterexample: Callable[[Edition[Case]], Case] | None = None
    """For the view of a mistake, builds a small case on which the mistake gives a wrong answer."""


def create_mistake_view[Case](
    bug_scenes: BugSceneBuilder[Case], mistake: Mistake[Case], description: str = ""
) -> View[Case]:
    """Return the view of the first variant of `mistake`. `description` defaults to the mistake's fix."""
    return View(
        mistake.key,
        mistake.method or mistake.title,
        partial(bug_scenes.build_mistake_scene, mistake.keyed_variants[0]),
        description or f"Fix: {mistake.fix}",
        "wrong_method" if mistake.method else "bug",
        bug_scenes.supports_case,
        mistake.counterexample,
    )


def serialize_views(views: Sequence[View[Any]]) -> list[dict[str, str]]:
    """Return the menu entry of each of `views`, as the player's session holds it."""
    return [
        {"key": view.key, "name": view.name, "description": view.description, "group": view.group} for view in views
    ]


@dataclass(frozen=True)
class ProblemPage[Case]:
    problem: Problem[Case]
    headline: str
    """The problem, as a short question."""
    rule_text: str
    """The rule that a first-time visitor needs in order to understand the problem."""
    question: str
    answer_unit: str
    """The singular noun for what the answer counts."""
    views: Sequence[View[Case]]
    bug_scenes: BugSceneBuilder[Case]
    apply_edit: Callable[[Case, str, Sequence[tuple[float, float]]], Case]
    """Applies an edit action with the coordinates that the player sent. Raises CaseError for an illegal edit."""
    generate_random_case: Callable[[Edition[Case], int, int], Case]
    """Takes a format, a size and a seed."""
    size_name: str
    size_range: tuple[int, int, int]
    """The minimum, default and maximum size of a random case."""
    build_worksheet: Callable[[Case], Worksheet]
    build_statement: Callable[[Case, str], Statement]
    """Takes a case and the key of its view."""

    @cached_property
    def example_texts(self) -> dict[str, str]:
        """Input texts by title: each example, then all the examples in one text, then the lesson."""
        name = self.problem.name
        examples, lesson = (
            (ASSETS_DIRECTORY / "examples" / f"{file_stem}.txt").read_text("utf-8")
            for file_stem in (name, f"{name}-lesson")
        )
        titles = [heading.title for heading in catalog.read(self.problem, examples).headings]
        texts = {title: f"{text.strip()}\n" for title, text in zip(titles, examples.split("\n\n"), strict=True)}
        return texts | {"All examples, as a playlist": examples, LESSON_TITLE: lesson}

    @property
    def default_text(self) -> str:
        return next(iter(self.example_texts.values()))

    def restore_lesson_headings(self, text: str) -> str:
        """Return `text` with its headings if it is the first release's lesson, which had no comments.

        The first two cases identify the lesson; later cases may have been edited. Any other text is returned unchanged.
        """
        # Not the current lesson, whose cases and their order differ.
        lesson = (ASSETS_DIRECTORY / "released-lessons" / f"{self.problem.name}.txt").read_text("utf-8")
        prefix_tokens = re.sub("#.*", "", "\n".join(lesson.split("\n\n")[:2])).split()
        if "#" in text or text.split(maxsplit=len(prefix_tokens))[:-1] != prefix_tokens:
            return text
        with suppress(InputError):
            parsed_lesson, text_cases = catalog.read(self.problem, lesson), catalog.read(self.problem, text).cases
            for index, (case, heading, text_case) in enumerate(
                zip(parsed_lesson.cases, parsed_lesson.headings, text_cases, strict=False)
            ):
                for field in ("title", "view", "ask") if case == text_case else ("view",):
                    text = catalog.read(self.problem, text).set_heading_field(
                        text, index, field, getattr(heading, field)
                    )
        return text

    def format_view_notice(self, requested_key: str, available_keys: Collection[str]) -> str:
        """Return the notice that the view `requested_key` cannot show a case, or "" if it is in `available_keys`."""
        view = self.views_by_key.get(requested_key)
        if not view or requested_key in available_keys:
            return ""
        # A bug view may also be missing because its mistake is impossible in the case's format.
        reason = "cannot be shown in" if view.group == "bug" else "is too large for"
        return f"This case {reason} “{view.name}”, so another view is shown."

    def format_answer(self, answer: int) -> str:
        return format_count(answer, self.answer_unit) if answer >= 0 else "-1, no route"

    def create_mistake_views(self, edition: Edition[Case]) -> list[View[Case]]:
        """Return a view of each mistake that is possible in `edition`, the most likely first."""
        return [
            create_mistake_view(self.bug_scenes, mistake)
            for mistake in self.problem.stress_test_config.get_mistakes_for(edition)
        ]

    def get_applicable_views(self, edition: Edition[Case], case: Case | None) -> list[View[Case]]:
        """Return `views`, then the bug views of `edition`. If `case` is given, return only those that apply to it."""
        mistake_views = [view for view in self.create_mistake_views(edition) if view.group == "bug"]
        return [view for view in (*self.views, *mistake_views) if case is None or view.is_applicable(case)]

    @cached_property
    def views_by_key(self) -> dict[str, View[Case]]:
        """Every view that a link may name: `views`, and the bug views of all formats."""
        mistake_views = (
            view
            for edition in self.problem.editions
            for view in self.create_mistake_views(edition)
            if view.group == "bug"
        )
        return {view.key: view for view in (*self.views, *mistake_views)}


def check_drawing_limit(count: int, max_count: int, plural_noun: str) -> None:
    """Raise InputError if `count`, the number of `plural_noun` in the case, exceeds `max_count`."""
    if count > max_count:
        raise InputError(
            f"There is no animation: this view draws up to {max_count:,} {plural_noun}, and the case has {count:,}"
        )


def load_problem_page(problem_name: str) -> ProblemPage[Any]:
    """Import and return the page of `problem_name`. Only that one is imported, since importing views is slow."""
    page: ProblemPage[Any] = import_module(f"pages.scenes.{problem_name}.page").PAGE
    return page
