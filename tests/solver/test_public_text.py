"""The public form of a text has the same cases and headings, and no private note."""

from random import Random

import pytest

from pages.scenes.problem_page import load_problem_page
from solver import catalog
from solver.core.stored_text import StoredText
from solver.parsing.public_text import get_public_text
from tests.solver.samples import SAMPLES, SNAKES


def get_content(problem, text, format_name):
    reading = catalog.read(problem, text, format_name)
    assert reading.error is None
    return reading.edition.key, reading.cases, [heading._replace(view_line=0) for heading in reading.headings]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("# secret\n# Title\n6 7 0 1\n2 16\n", "# Title\n6 7 0 1\n2 16\n"),
        ("// secret\r\n// Title\r\n1 2 0 0 // secret\r\n// secret", "// Title\r\n1 2 0 0\r\n"),
        ("# ask: secret\n# ask: Why?\n1 2 0 0\n", "# ask: Why?\n1 2 0 0\n"),
        (
            "# secret\n# T\n# say: A\n# say: B\n# answer: C\n1 2 0 0\n",
            "# T\n# say: A\n# say: B\n# answer: C\n1 2 0 0\n",
        ),
        ("# say: A\n# say: B\n1 2 0 0 /* secret */\n", "# say: A\n# say: B\n1 2 0 0\n"),
        ("# say: A\n# say: B\n6 7 0 1\n2 99\n", "# say: A\n# say: B\n6 7 0 1\n2 99\n"),
        ("# secret\n# title:\n1 2 0 0\n", "# title:\n1 2 0 0\n"),
        ("# secret\n# 1 1 0 0\n1 2 0 0\n", "1 2 0 0\n"),
        ("# Title\n1 2 0 0 /* secret */\n", "# Title\n1 2 0 0\n"),
        ("# Title\n6 7 0 1\n# secret\n2 16\n", "# Title\n6 7 0 1\n2 16\n"),
        ("Input\n1 2 0 0\nOutput\n1\n", "1 2 0 0\n"),
        ("Input: board = [[-1,-1],[-1,3]] Output: 1", "[[-1,-1],[-1,3]]\n"),
        ("snakes = {\n 16: 6, # secret\n}\nladders={}\nsize=40", "snakes = {\n 16: 6,\n}\nladders={}\nsize=40"),
        ("# secret\n# Title\n6 7 0 1\n2 99\n", "# Title\n6 7 0 1\n2 99\n"),
    ],
)
def test_public_text_omits_notes(text, expected):
    assert get_public_text(SNAKES, text, None) == StoredText(expected)


@pytest.mark.parametrize("name", catalog.PROBLEM_NAMES)
def test_built_in_examples_are_unchanged(name):
    page = load_problem_page(name)
    for text in page.example_texts.values():
        assert get_public_text(page.problem, text, None) == StoredText(text)


@pytest.mark.parametrize("title", SAMPLES)
def test_randomly_annotated_sample_keeps_its_cases_and_loses_its_notes(title):
    (problem, sample, _), random = SAMPLES[title], Random(title)
    prefixes = [
        "",
        "",
        "\n",
        "# secret\n# Title\n",
        "// secret\n\n// title: Example 1\n# ask: Why?\n",
        "# say: A\n# say: 2 3\n# answer: 7\n",
    ]
    for _ in range(20):
        suffixes = ["", "", " # secret", random.choice(["", " /* secret */"])]
        lines = (line and random.choice(prefixes) + line + random.choice(suffixes) for line in sample.splitlines())
        text = "\n".join([*lines, "# secret"])
        public = get_public_text(problem, text, None)
        assert "secret" not in public.text
        assert get_content(problem, public.text, public.format_name) == get_content(problem, text, None)
        assert get_public_text(problem, public.text, public.format_name) == public
