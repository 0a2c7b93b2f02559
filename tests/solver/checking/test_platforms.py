"""Behaviour that is specific to macOS and Windows, as far as it can be emulated on other platforms."""

import ctypes
import runpy
import shutil
import subprocess
import sys
from unittest.mock import Mock

import pytest

from solver.checking.build_dir import CannotRunError
from tests.solver.checking.programs import (
    CORRECT_PROGRAMS,
    ROOT,
    check_to_json,
    edit_program,
    install_script,
    save_file,
)

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="imitates other systems with POSIX tools")


@pytest.fixture
def mac_compiler(tmp_path, monkeypatch):
    """Install a `g++` that runs Clang, with libc++ if that is installed."""
    if not shutil.which("clang++"):
        pytest.skip("clang++ is missing")
    probe = ["clang++", "-stdlib=libc++", save_file(tmp_path, "probe.cpp", "#include <ciso646>\nint main() {}")]
    has_library = subprocess.run(probe, cwd=tmp_path, capture_output=True, check=False).returncode == 0
    install_script(tmp_path, monkeypatch, "g++", f'exec clang++ {"-stdlib=libc++" if has_library else ""} "$@"')


@pytest.mark.parametrize(
    "edits",
    [
        ("int main() {", "int clear() { dist[0] = 0; }\nint main() { clear();"),
        ("face <= 6", "face <= __gcd(12, 18) + std::__lg(9) - 3"),
        ("queue<int> q;", "queue<int> q; int unused[n][m] = {0}; if (unused[n - 1][m - 1]) abort();"),
        ("int main() {", "int count;\nint main() { count = set<int>().count(1);"),
    ],
)
@pytest.mark.usefixtures("mac_compiler")
def test_clang_compiles_gcc_extensions(edits, tmp_path):
    assert (
        check_to_json(tmp_path, "a.cpp", edit_program("spoj.cpp", *edits), "spoj", max_case_count=8)["verdict"]
        == "agrees"
    )


@pytest.mark.usefixtures("mac_compiler")
def test_ambiguous_user_name_remains_compile_error(tmp_path):
    text = "namespace a { int x; } using namespace a; int x, cin; int main() { return x; }"
    with pytest.raises(CannotRunError, match="'x' is ambiguous"):
        check_to_json(tmp_path, "a.cpp", text, "spoj")


def test_clang_with_msvc_target_gets_microsoft_linker_options(tmp_path, monkeypatch):
    # Like that Clang, the script rejects GNU linker options. It also requires the option for the stack size.
    script = f"""
        [ "$1" = --version ] && echo "clang version 19.1.5 Target: x86_64-pc-windows-msvc" && exit
        for option; do
            shift
            case $option in
                -lm | -Wl,--stack*) exit 1 ;;
                -Wl,/STACK:*) has_stack_size=1 ;;
                -fno-strict-return | -ferror-limit=0) ;;
                *) set -- "$@" "$option" ;;
            esac
        done
        [ "$has_stack_size" ] && exec "{shutil.which("gcc") or pytest.skip("gcc is missing")}" "$@"
    """
    install_script(tmp_path, monkeypatch, "gcc", script)
    assert check_to_json(tmp_path, "poj.c", CORRECT_PROGRAMS["poj.c"], "poj", max_case_count=0)["verdict"] == "agrees"


@pytest.mark.parametrize(
    "expression",
    [
        "readFileSync(path, 'utf8')",
        "readFileSync(openSync(path), 'utf8')",
        "(await createReadStream(path, 'utf8').toArray()).join('')",
        "await promises.readFile(path, 'utf8')",
        "await new Promise((resolve) => readFile(path, 'utf8', (_, text) => resolve(text)))",
    ],
)
def test_node_opens_stdin_path_that_does_not_exist(expression, tmp_path):
    """The relative path is missing on every platform, as /dev/stdin is on Windows."""
    header = "import { createReadStream, openSync, promises, readFile, readFileSync } from 'fs';\n"
    source = edit_program("gfg-stdin.js", 'require("fs").readFileSync("/dev/stdin", "utf8")', f"({expression})")
    source = f"{header}const path = './dev/stdin';\n{source}"
    assert check_to_json(tmp_path, "a.js", source, "gfg-stdin", max_case_count=0)["verdict"] == "agrees"


def test_node_stack_size_stays_within_stack_limit(tmp_path):
    path = save_file(tmp_path, "a.js", "function sink() { return 1 + sink(); }\nsink(require('fs').readFileSync(0));")
    command = [sys.executable, "-m", "solver", "snakes", "--format", "spoj", "--seconds", "0", "--check", path]
    limited_command = ["sh", "-c", 'ulimit -s 4096; exec "$@"', "sh", *command]
    completed = subprocess.run(limited_command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert "Maximum call stack size exceeded" in completed.stdout


def test_windows_counts_the_working_set_and_not_committed_memory(monkeypatch):
    def list_processes(job, kind, process_ids, size, _):
        process_ids.contents.listed, process_ids.contents.ids[:2] = 2, [11, 12]

    def get_memory_info(process, counters, size):
        counters.contents.working_set, counters.contents.committed = process.value * 2**20, 2**28

    kernel = Mock(QueryInformationJobObject=list_processes, K32GetProcessMemoryInfo=get_memory_info)
    kernel.CreateJobObjectW.return_value = 1
    kernel.OpenProcess.side_effect = lambda rights, inherit, process_id: process_id
    with monkeypatch.context() as patch:
        patch.setattr(ctypes, "WinDLL", lambda name: kernel, raising=False)
        patch.setattr(ctypes, "byref", ctypes.pointer)
        patch.setattr(sys, "platform", "win32")
        windows = runpy.run_path(str(ROOT / "solver" / "checking" / "process_group_windows.py"))
        assert windows["ProcessGroup"](11).get_memory_bytes() == 23 * 2**20
