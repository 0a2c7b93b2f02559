"""Exporting overwrites nothing of the user's, publishes no note, and keeps its settings."""

import os
import resource
import subprocess
import sys
from functools import partial
from html import unescape
from pathlib import Path

import pytest

from pages.export.command import render_lesson_html
from pages.export.lesson import build_lesson_file
from pages.scenes.snakes.page import PAGE as SNAKES
from pages.state.batch import parse_batch
from scripts.driver import ROOT
from solver.cli.main import main as run_solver
from solver.core.stored_text import StoredText, decode_file
from solver.errors import InputError
from tests.pages.export.test_lesson import parse_lesson_data, run_export

BOARD = "1 2 0 0\n"
RELEASED_EXPORT = Path(__file__).with_name("exported-0.3.0.html")
"""Exported by 0.3.0 with --hide, then stripped of its scenes, views, code and player styles."""


@pytest.fixture
def input_path(tmp_path):
    (path := tmp_path / "a.txt").write_text(BOARD)
    return path


def run_command(*arguments, **options):
    return subprocess.run([sys.executable, "-m", "launch", *arguments], cwd=ROOT, capture_output=True, **options)


def read_directory(directory):
    return {path.name: path.read_bytes() for path in directory.iterdir()}


@pytest.mark.parametrize("content", ["<!doctype html><h1>My course</h1>", BOARD])
def test_export_refuses_to_overwrite_unrelated_file(content, input_path, tmp_path, capsys):
    (output_path := tmp_path / "index.html").write_text(content)
    assert (run_export(input_path, output_path), output_path.read_text()) == (2, content)
    assert "not an earlier export" in capsys.readouterr().err


def test_export_refuses_to_overwrite_its_input_under_any_name(tmp_path, capsys):
    path = RELEASED_EXPORT.copy(tmp_path / "a.html")
    (tmp_path / "symbolic.html").symlink_to(path)
    (tmp_path / "hard.html").hardlink_to(path)
    for name in "a.html", "symbolic.html", "hard.html":
        assert run_export(path, tmp_path / name) == 2
        assert "is the input" in capsys.readouterr().err
    with path.open() as file:
        assert b"is the input" in run_command("export", "-", path, stdin=file).stderr
    assert path.read_bytes() == RELEASED_EXPORT.read_bytes()


def test_export_replaces_an_earlier_export_and_keeps_its_mode_and_link(input_path, tmp_path):
    (path := RELEASED_EXPORT.copy(tmp_path / "a.html")).chmod(0o640)
    (link_path := tmp_path / "link.html").symlink_to(path)
    assert run_export(input_path, link_path) == 0
    assert (decode_file(path.read_bytes()).text, path.stat().st_mode & 0o777) == (BOARD, 0o640)
    assert link_path.is_symlink()


@pytest.mark.parametrize(
    ("first_command", "second_command"),
    [
        ("export {0}/a.txt {0}/a.html", "export {0}/a.txt {0}/a.html --hide"),
        ("snakes --homework 1 --into {0}", "snakes --homework 3 --into {0}"),
    ],
)
def test_failed_write_leaves_every_file_unchanged(first_command, second_command, input_path, tmp_path):
    run_command(*first_command.format(tmp_path).split(), check=True)
    expected = read_directory(tmp_path)
    limit_file_size = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (5000, 5000))
    result = run_command(*second_command.format(tmp_path).split(), preexec_fn=limit_file_size)
    assert (result.returncode, result.stderr.endswith(b".html: File too large\n")) == (2, True)
    assert read_directory(tmp_path) == expected
    assert run_command(*second_command.format(tmp_path).split()).returncode == 0


def test_exported_file_keeps_format_and_hide(input_path, tmp_path, capsys):
    input_path.write_text(text := "snakes = {}\nladders = {2: 50, 50: 99}\n")
    first_path, second_path, third_path = (tmp_path / f"{name}.html" for name in "abc")

    def get_answer(*arguments):
        capsys.readouterr()
        assert run_solver(["snakes", *map(str, arguments)]) == 0
        return capsys.readouterr().out

    assert (
        run_export(input_path, first_path, "--format", "leetcode", "--hide") == run_export(first_path, second_path) == 0
    )
    assert decode_file(second_path.read_bytes()) == StoredText(text, "leetcode", True)
    assert second_path.read_bytes() == first_path.read_bytes()
    assert (get_answer(input_path), get_answer(second_path), get_answer(second_path, "--format=spoj")) == (
        "2\n",
        "10\n",
        "2\n",
    )
    assert run_export(first_path, third_path, "--no-hide") == run_export(first_path, tmp_path / "b.txt") == 0
    assert parse_lesson_data(third_path.read_text())["hide"] is False
    assert "--format leetcode" in capsys.readouterr().out


def test_released_export_returns_its_notes_and_a_new_export_omits_them(tmp_path):
    assert run_export(RELEASED_EXPORT, tmp_path / "a.txt") == run_export(RELEASED_EXPORT, tmp_path / "a.html") == 0
    public_text = "# Two ladders\n# ask: Which first?\n6 7 0 2\n2 16\n9 38\n"
    full_text = "# My note: last year they guessed four\n" + public_text.replace("0 2", "0 2  # from the exam")
    assert (tmp_path / "a.txt").read_text() == full_text
    assert decode_file((tmp_path / "a.html").read_bytes()) == StoredText(public_text, None, True)
    assert "last year" not in (tmp_path / "a.html").read_text()


def test_download_refuses_a_text_with_an_error_after_valid_cases():
    batch = parse_batch(SNAKES, BOARD * 2 + "6 7 0 1\n2 99\n" + BOARD, None)
    assert batch.case_count == 2
    with pytest.raises(InputError, match="line 4"):
        build_lesson_file(batch, False, lambda *_: None)


NOTEBOOK_SCRIPT = r"""
import sys, types
import solver, pages
sys.modules["IPython.display"] = types.SimpleNamespace(display_html=lambda html, raw: print(html))
from snakes_and_treasure import show
show("6 7 0 1\n2 99")
show("# A note\n# Café\n1 2 0 0\n", format="spoj", hide=True)
import solver, pages
assert solver.IS_MINE and pages.IS_MINE
"""


def test_show_displays_the_exported_file_beside_the_users_own_modules(tmp_path):
    for name in "solver", "pages", "launch":
        (tmp_path / f"{name}.py").write_text("IS_MINE = True")
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    command = [sys.executable, "-c", NOTEBOOK_SCRIPT]
    result = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, check=True)
    assert result.stderr.startswith("error: line 2")
    assert result.stdout.count("<iframe") == 1
    assert unescape(result.stdout.split('srcdoc="')[1].split('"')[0]) == render_lesson_html(
        "# Café\n" + BOARD, "spoj", True
    )
