"""--check, --tricky and check.pyz, through the command line."""

import ast
import json
import shutil
import subprocess
import sys
from io import BytesIO
from zipfile import ZipFile

import pytest

from solver import catalog
from solver.checking.bundle import build_zipapp
from solver.cli.main import main
from tests.solver.checking.programs import CORRECT_PROGRAMS, ROOT, edit_program, save_file


def run_cli(*arguments, interpreter_arguments=("-m", "solver"), directory=ROOT):
    return subprocess.run(
        [sys.executable, *interpreter_arguments, *arguments], capture_output=True, text=True, cwd=directory, check=False
    )


def test_correct_command_exits_0_and_is_detected_as_uva(tmp_path):
    command = f'"{sys.executable}" "{save_file(tmp_path, "my program.py", CORRECT_PROGRAMS["uva.py"])}"'
    completed = run_cli("treasure", "--check", command, "--seconds", "0", "--json")
    report = json.loads(completed.stdout.splitlines()[-1])
    assert (completed.returncode, report["verdict"], report["format"], report["cases"]) == (0, "agrees", "uva", 1)


@pytest.mark.parametrize("file_or_command", ["no-such-file.py", "./no-such-command", ""])
def test_unrunnable_program_exits_2(file_or_command):
    completed = run_cli("snakes", "--format", "spoj", "--check", file_or_command)
    assert (completed.returncode, completed.stdout, completed.stderr[:7]) == (2, "", "error: ")


def test_bundle_needs_only_standard_library_and_links_to_its_server(tmp_path):
    (tmp_path / "check.pyz").write_bytes(build_zipapp("https://class.example/maze/"))
    save_file(tmp_path, "solver.py", edit_program("leetcode.py", "square + 6", "square + 7"))
    completed = run_cli(
        "snakes", "--check", "solver.py", "--json", interpreter_arguments=("-S", "check.pyz"), directory=tmp_path
    )
    report = json.loads(completed.stdout)
    assert (completed.returncode, report["verdict"], completed.stderr) == (1, "wrong", "")
    assert report["link"].startswith("https://class.example/maze/snakes?v=")


def test_bundle_reports_old_python_before_importing_the_package(tmp_path):
    with ZipFile(BytesIO(build_zipapp("https://class.example/"))) as archive:
        entry_point = archive.read("__main__.py").decode()
    ast.parse(entry_point, feature_version=(3, 7))
    # The package is not on the path, so importing it first would raise.
    completed = run_cli(
        interpreter_arguments=("-I", "-S", "-c", f"import sys; sys.version_info = (3, 11)\n{entry_point}"),
        directory=tmp_path,
    )
    assert (completed.returncode, completed.stderr) == (2, "error: check.pyz needs Python 3.15 or later\n")


def test_bundle_reports_missing_numpy(tmp_path):
    (tmp_path / "check.pyz").write_bytes(build_zipapp("https://class.example/"))
    board_path = save_file(tmp_path, "board.txt", "2 2 0 0")
    completed = run_cli(
        "snakes", board_path, "--expected", interpreter_arguments=("-S", "check.pyz"), directory=tmp_path
    )
    assert (completed.returncode, completed.stderr) == (
        2,
        "error: this needs numpy; install it with: pip install numpy scipy\n",
    )


@pytest.mark.parametrize(
    ("arguments", "expected_text"),
    [
        (["--tricky", "cases.in"], "--tricky > cases.in"),
        (["--tricky", "--into", ""], "needs a directory"),
        (["--homework", "2", "--into", ""], "needs a directory"),
    ],
)
def test_unusable_argument_is_an_error(arguments, expected_text, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit, match="2"):
        main(["snakes", *arguments])
    assert expected_text in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_parser_assumptions_go_to_stderr(tmp_path, capsys):
    text = "snakes = {33: 11}\nladders = {4: 25}"
    assumptions = catalog.read(catalog.SNAKES, text).assumptions
    assert main(["snakes", save_file(tmp_path, "board.txt", text)]) == 0
    assert capsys.readouterr().err.splitlines() == assumptions != []


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
def test_documented_shell_loop_tolerates_missing_newline_and_exit_code(tmp_path, capsys):
    text = edit_program("baekjoon.py", "print(throws[100])", "print(throws[100], end=''); sys.exit(3)")
    save_file(tmp_path, "solution", f"#!{sys.executable} -S\n{text}")
    (tmp_path / "solution").chmod(0o755)
    assert main(["snakes", "--tricky", "--format", "baekjoon", "--into", str(tmp_path / "cases")]) == 0
    cases = save_file(tmp_path, "tricky.in", capsys.readouterr().out)
    documentation = (ROOT / "docs" / "wrong-answer.md").read_text("utf-8")
    [loop] = [line for line in documentation.splitlines() if line.startswith("for f in")]
    subprocess.run(["bash", "-c", loop], cwd=tmp_path, check=True)
    assert main(["snakes", cases, "--compare", str(tmp_path / "output.txt")]) == 0


def test_existing_case_files_are_not_overwritten(tmp_path, capsys):
    save_file(tmp_path, "01.in", "mine")
    assert main(["treasure", "--tricky", "--into", str(tmp_path)]) == 2
    assert (tmp_path / "01.in").read_text() == "mine"
    assert "already holds" in capsys.readouterr().err
