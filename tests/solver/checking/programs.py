"""Programs to check, and a check that is limited by case count rather than by time."""

import os
import shutil
import subprocess
import sys
import tomllib
from math import inf
from pathlib import Path

import pytest

from solver import catalog
from solver.checking.check import CheckBudget, check_program
from solver.checking.report import to_json

ROOT = Path(__file__).parents[3]
CORRECT_PROGRAMS = tomllib.loads((ROOT / "bench" / "programs.toml").read_text("utf-8"))
UNUSUAL_PROGRAMS = tomllib.loads(Path(__file__).with_name("unusual_programs.toml").read_text("utf-8"))
STUDENT_PROGRAMS = {
    program["name"]: program["source"]
    for program in tomllib.loads((ROOT / "bench" / "students.toml").read_text("utf-8"))["program"]
}
_BUDGET = CheckBudget(
    search_seconds=inf,
    max_case_count=3000,
    classification_seconds=0,
    shrink_seconds=inf,
    normalization_seconds=0,
    timeout_seconds=60,
    sanitizer_seconds=0,
)
_TOOLS = {".c": "gcc", ".cpp": "g++", ".java": "javac", ".js": "node"}


def get_problem(name):
    return catalog.TREASURE if name.startswith(("poj", "uva")) else catalog.SNAKES


def edit_program(name, *pairs):
    """Return the correct program `name` with edits applied. `pairs` alternates old and new text."""
    text = CORRECT_PROGRAMS[name]
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


def edit_spoj_program(*pairs):
    """Return the edited spoj.cpp with only the headers that it needs, which compile in a third of the time."""
    return edit_program(
        "spoj.cpp", "#include <bits/stdc++.h>", "#include <cstdio>\n#include <cstdlib>\n#include <queue>", *pairs
    )


def save_file(directory, name, text):
    path = directory / name
    if (tool := _TOOLS.get(path.suffix)) and not shutil.which(tool):
        pytest.skip(f"{tool} is missing")
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return str(path)


def install_script(directory, monkeypatch, name, shell_code):
    """Put a shell script called `name` first on the PATH."""
    if sys.platform == "win32":
        pytest.skip("needs a POSIX shell")
    script_path = directory / name
    script_path.write_text(f"#!/bin/sh\n{shell_code}\n")
    script_path.chmod(0o755)
    monkeypatch.setenv("PATH", f"{directory}{os.pathsep}{os.environ['PATH']}")


def skip_without_sanitizer(directory):
    source_path = save_file(directory, "empty.c", "int main(void) { return 0; }")
    if subprocess.run(["gcc", "-fsanitize=address", source_path], cwd=directory, check=False).returncode:
        pytest.skip("gcc has no AddressSanitizer")


def check_source(directory, name, text, format_key=None, **budget_overrides):
    """Return the result of checking the source `text`. `budget_overrides` are fields of Budget."""
    budget = _BUDGET._replace(**budget_overrides)
    return check_program(get_problem(name), save_file(directory, name, text), format_key, budget)


def check_to_json(*arguments, **options):
    return to_json(check_source(*arguments, **options))
