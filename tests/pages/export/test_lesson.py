"""The content of the exported file, and the export command."""

import json
import re
import subprocess
import sys

import pytest

from pages.export.command import main, render_lesson_html
from pages.export.lesson import (
    MAX_EXPORTED_CASES,
    MAX_SCENE_BYTES,
    Slide,
    build_lesson_file,
    build_slides_within_limits,
)
from pages.scenes.problem_page import LESSON_TITLE
from pages.scenes.snakes.page import PAGE as SNAKES
from pages.scenes.treasure.page import PAGE as TREASURE
from pages.state.batch import parse_batch
from pages.state.packed_scene import build_packed_scene
from scripts.driver import ROOT
from solver.core.link import WrongAnswer
from solver.core.stored_text import decode_file

TEXT = "# </script><b> $x\n# view: optional\n# ask: Why?\n6 7 0 2\n2 16\n9 38\n# view: gredy\n1 2 1 0\n2 1\n"


def parse_lesson_data(html):
    return json.loads(re.search('id="data">(.*?)</script>', html)[1])


def run_export(*argv):
    return main(["export", *map(str, argv)], "app")


def select_case_indexes(scene_bytes, selected_index, case_count):
    slide = Slide("", {"view": "x" * scene_bytes}, {})
    return [index for index, _ in build_slides_within_limits(lambda _: slide, selected_index, case_count)]


def test_slides_start_at_selected_case_and_respect_limits():
    assert select_case_indexes(1, 2, 4) == [2, 3, 1, 0]
    assert select_case_indexes(1, 5, 1000) == list(range(5, 5 + MAX_EXPORTED_CASES))
    assert select_case_indexes(MAX_SCENE_BYTES // 3, 8, 10) == [8, 9, 7]
    assert select_case_indexes(MAX_SCENE_BYTES + 1, 8, 10) == [8]


def test_slide_has_heading_default_views_and_named_view(capsys):
    html = render_lesson_html(TEXT, None, False)
    first, second = parse_lesson_data(html)["slides"]
    assert [first[item] for item in ("title", "view", "ask", "answer")] == [
        "</script><b> $x",
        "optional",
        "Why?",
        "3 throws",
    ]
    assert (second["view"], second["answer"]) == (None, "-1, no route")
    assert (
        list(first["scenes"]) == [*second["scenes"], "optional"] == [*(item.key for item in SNAKES.views), "optional"]
    )
    assert capsys.readouterr().err == "Line 7: there is no view “gredy”, so the usual one is shown.\n"
    assert "</script><b>" not in html
    assert decode_file(html.encode()[:1000]).text == TEXT


@pytest.mark.parametrize(
    ("view", "wrong_answer", "expected_view"),
    [
        ("overwrite", None, "overwrite"),
        ("fewest", WrongAnswer(1, actual_output="4"), "diagnosis"),
        ("graph", None, None),
    ],
)
def test_current_bug_or_diagnosis_view_is_exported(view, wrong_answer, expected_view):
    batch = parse_batch(SNAKES, TEXT, None)
    exported = build_lesson_file(batch, False, lambda *_: None, build_packed_scene(batch, 1, view, wrong_answer))
    assert [slide["view"] for slide in parse_lesson_data(exported.html)["slides"]] == ["optional", expected_view]


@pytest.mark.parametrize("page", [SNAKES, TREASURE], ids=["snakes", "treasure"])
def test_built_in_lesson_exports_under_3_mb(page):
    assert len(render_lesson_html(page.example_texts[LESSON_TITLE], None, False).encode()) < 3_000_000


def test_export_detects_problem_without_streamlit(tmp_path):
    code = "import sys, launch; sys.modules['streamlit'] = None; launch.main()"
    command = [sys.executable, "-c", code, "export", "-", tmp_path / "a.html", "--hide"]
    subprocess.run(command, input=b"# Empty\n0\n50 50\n", cwd=ROOT, check=True)
    lesson = parse_lesson_data((tmp_path / "a.html").read_text("utf-8"))
    assert (lesson["hide"], lesson["slides"][0]["answer"]) == (True, "1 door")


def test_text_round_trips_without_overwriting(tmp_path, capsys):
    text_path, html_path, restored_path = tmp_path / "a.txt", tmp_path / "a.html", tmp_path / "b.txt"
    text_path.write_text(TEXT)
    assert run_export(text_path, html_path) == run_export(html_path, restored_path) == 0
    assert restored_path.read_text() == TEXT
    text_path.write_text("newer")
    assert (run_export(html_path, text_path), text_path.read_text()) == (2, "newer")
    assert "already exists" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("text", "flags", "expected_message"),
    [
        ("", [], "the input is empty"),
        ("# One\n1 1 0 0\n# Two\n6 7 0 2\n2 16\n9 99\n", [], "line 6"),
        ("1000 1000 0 0", [], "small enough to draw"),
        ("1 1 0 0", ["--format", "nope"], "unknown format"),
    ],
)
def test_rejected_text_writes_no_file(text, flags, expected_message, tmp_path, capsys):
    (tmp_path / "a.txt").write_text(text)
    assert run_export(tmp_path / "a.txt", tmp_path / "a.html", *flags) == 2
    assert expected_message in capsys.readouterr().err
    assert not (tmp_path / "a.html").exists()


def test_slide_has_lesson_texts_and_notice_for_view_that_cannot_draw_it():
    text = "# view: graph\n# say: A\n# say: B\n# ask: C?\n# answer: D\n60 60 0 0\n# view: graph\n2 3 0 0\n"
    large_slide, small_slide = parse_lesson_data(render_lesson_html(text, None, False))["slides"]
    assert (large_slide["say"], large_slide["reply"], large_slide["view"]) == ("A\nB", "D", None)
    assert large_slide["remark"].startswith("This case is too large for “Search as a graph”")
    assert (small_slide["remark"], small_slide["statements"].keys()) == ("", small_slide["scenes"].keys())
