"""The docs' code runs, and their link targets exist."""

import re
from pathlib import Path

import pytest

from pages.scenes.problem_page import load_problem_page
from solver import catalog

ROOT = Path(__file__).parents[1]


def test_api_example_runs():
    [example] = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / "command-line.md").read_text("utf-8"), re.DOTALL)
    namespace = {}
    exec(example, namespace)
    assert namespace["solution"].answer == 3


@pytest.mark.parametrize("page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda page: page.name)
def test_link_targets_exist(page):
    targets = re.findall(r"\]\(([\w./-]+)[#)]", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_lessons_page_lists_every_view_and_its_example_parses():
    page = (ROOT / "docs" / "lessons.md").read_text("utf-8")
    assert [
        key for name in catalog.PROBLEM_NAMES for key in load_problem_page(name).views_by_key if f"`{key}`" not in page
    ] == []
    reading = catalog.read(catalog.problem_named("snakes"), page.split("```")[1])
    assert [heading.title for heading in reading.headings] == ["Why not greedy?", "A row of snakes"]
