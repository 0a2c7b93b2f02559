"""Crashes, exceeded limits and unrunnable programs get the correct report, and leave no process or file behind."""

import os
import signal
import subprocess
import sys
import tempfile
import time

import psutil
import pytest

from solver.checking import process
from solver.checking.build_dir import CannotRunError
from solver.checking.report import format_report, to_json
from tests.solver.checking.programs import (
    CORRECT_PROGRAMS,
    ROOT,
    check_source,
    edit_program,
    edit_spoj_program,
    save_file,
    skip_without_sanitizer,
)

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="looks for processes in /proc")


@pytest.mark.parametrize(
    ("name", "edits", "expected_text"),
    [
        ("leetcode.py", ("min(square + 6, n * n)", "square + 6 + n * n"), ['"leetcode.py", line 13', "IndexError"]),
        ("leetcode.py", ("n - 1 - row", "(n - 1 - row) / 1"), ["TypeError"]),
        ("gfg.java", ("Math.min(here + 6, top)", "here + 6"), ["ArrayIndexOutOfBounds", "gfg.java:13"]),
        ("codingninjas.js", ("n - 1 - row", "n - row"), ["TypeError", "codingninjas.cjs:3"]),
        ("poj.c", ("    return 0;", "    fflush(stdout); return *(volatile int *)0;"), ["after its last answer"]),
        ("hackerrank.py", ("str(quickestWayUp(ladders, snakes))", "quickestWayUp(ladders, snakes)"), ["TypeError"]),
        ("baekjoon.py", ("print(throws[100])", "print(throws[100]); int(input())"), ["last answer", "ValueError"]),
    ],
)
def test_crash_report_includes_program_stderr(name, edits, expected_text, tmp_path):
    report = to_json(check_source(tmp_path, name, edit_program(name, *edits), name.partition(".")[0]))
    assert report["verdict"] == "crash"
    assert [fragment for fragment in expected_text if fragment not in report["got"]] == []
    assert "river" not in report["got"]


def test_crash_with_unflushed_output_is_minimized_to_its_case(tmp_path):
    text = edit_spoj_program("queue<int> q;", "queue<int> q; if (s == 6) abort();")
    report = to_json(check_source(tmp_path, "spoj.cpp", text, "spoj"))
    assert (report["verdict"], report["input"].split()[2:4], len(report["input"].splitlines())) == (
        "crash",
        ["6", "0"],
        7,
    )


_UNBOUNDED_RECURSION = """\
int search(int square, int top) {
    if (square == top) return 0;
    int best = 9999;
    for (int next = square + 1; next <= square + 6 && next <= top; next++)
        best = min(best, 1 + search(jump[next] ? jump[next] : next, top));
    return best;
}
int main"""


@pytest.mark.parametrize(
    ("edits", "expected_text"),
    [
        (
            ("int main", _UNBOUNDED_RECURSION, "dist[top])", "s ? search(0, top) : dist[top])"),
            "stack overflow on line 10",
        ),
        (("dist[0] = 0;", "dist[0] = *(volatile int *)0;"), "invalid address on line 14"),
    ],
)
def test_segmentation_fault_is_reported_with_cause_and_line(edits, expected_text, tmp_path):
    skip_without_sanitizer(tmp_path)
    result = check_source(tmp_path, "a.cpp", edit_spoj_program(*edits), "spoj", sanitizer_seconds=60, shrink_seconds=0)
    assert expected_text in to_json(result)["got"]
    assert expected_text in format_report(result)


@pytest.mark.parametrize(
    ("infinite_loop", "timeout_seconds", "verdict", "expected_text"),
    [
        ("while True: pass", 1, "timeout", "Time-out"),
        ("while True: print('x' * 9999)", 60, "crash", "Runaway output"),
        ("while True: board.append(bytearray(b'x') * 10**6)", 60, "crash", "Runaway memory"),
    ],
)
def test_exceeded_limit_is_reported(infinite_loop, timeout_seconds, verdict, expected_text, tmp_path, monkeypatch):
    monkeypatch.setattr(process, "MAX_MEMORY_BYTES", 2**28)
    text = edit_program(
        "leetcode.py", "        queue, seen", f"        if n == 2:\n            {infinite_loop}\n        queue, seen"
    )
    result = check_source(tmp_path, "leetcode.py", text, timeout_seconds=timeout_seconds)
    assert (to_json(result)["verdict"], to_json(result)["input"]) == (verdict, "[[-1,-1],[-1,-1]]\n")
    assert format_report(result).startswith(expected_text)


@pytest.mark.parametrize(
    ("name", "text", "format_key", "expected_text"),
    [
        ("a.py", edit_program("leetcode.py", "n = len(board)", "n = = 1"), None, 'a.py", line 3'),
        ("a.java", edit_program("gfg.java", "n * n;", "n * n"), None, "a.java:3: error"),
        ("a.c", edit_program("hackerrank-older.c", "int boards;", ""), None, "a.c:4"),
        ("a.js", edit_program("codingninjas.js", "= [0];", "= [0;"), None, "SyntaxError"),
        ("a.py", edit_program("leetcode.py", "range(", "xrange("), None, "Python 2"),
        ("a.py", "print input()", "baekjoon", "Python 2"),
        ("a.py", "import no_such_package\n" + CORRECT_PROGRAMS["baekjoon.py"], "baekjoon", "no_such_package"),
        ("a.py", CORRECT_PROGRAMS["leetcode.py"], "spoj", "use --format leetcode"),
        ("a.py", "def solve(board): return 1", "leetcode", "snakesAndLadders"),
        ("a.py", "def solve(board): return 1\nprint(solve(int(input())))", "leetcode", "snakesAndLadders"),
        ("a.py", "input(); print('?')", None, "say which judge"),
        ("a.rs", "fn main() {}", "spoj", "name a command"),
    ],
)
def test_unrunnable_program_raises_without_verdict(name, text, format_key, expected_text, tmp_path):
    with pytest.raises(CannotRunError, match=expected_text):
        check_source(tmp_path, name, text, format_key)


def test_program_that_reads_no_input_is_run(tmp_path):
    assert to_json(check_source(tmp_path, "a.py", "raise SystemExit(3)", "hackerrank"))["verdict"] == "crash"


def _is_running(pid):
    """Return whether `pid` is alive after 30 seconds. A killed process exits sooner, and a leaked one sleeps longer."""
    try:
        process = psutil.Process(int(pid))
        deadline = time.monotonic() + 30
        while process.status() != psutil.STATUS_ZOMBIE:
            if time.monotonic() > deadline:
                return True
            time.sleep(0.05)
    except psutil.NoSuchProcess:
        pass
    return False


@linux_only
def test_no_child_process_or_temporary_file_remains(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    prelude = f"""import subprocess, tempfile
open("leftover", "w"), tempfile.mkstemp()
children = [subprocess.Popen(["sleep", "600"], start_new_session=own).pid for own in (False, True)]
print(*children, file=open({str(tmp_path / "pids")!r}, "a"), flush=True)
"""
    assert (
        check_source(
            tmp_path, "baekjoon.py", prelude + CORRECT_PROGRAMS["baekjoon.py"], "baekjoon", max_case_count=3
        ).failed_run
        is None
    )
    assert sorted(os.listdir(tmp_path)) == ["baekjoon.py", "pids"]
    assert not any(map(_is_running, (tmp_path / "pids").read_text().split()))


@linux_only
@pytest.mark.parametrize("signal_number", [signal.SIGINT, signal.SIGTERM])
def test_interrupted_check_cleans_up(signal_number, tmp_path):
    os.mkfifo(fifo := tmp_path / "started")
    text = f"import os, time\ninput()\nprint(os.getpid(), file=open({str(fifo)!r}, 'w'), flush=True)\ntime.sleep(600)"
    command = [
        sys.executable,
        "-m",
        "solver",
        "snakes",
        "--format",
        "spoj",
        "--check",
        save_file(tmp_path, "a.py", text),
    ]
    with subprocess.Popen(
        command,
        cwd=ROOT,
        env=os.environ | {"TMPDIR": str(tmp_path)},
        stderr=subprocess.PIPE,
        # A test run in the background ignores SIGINT, and a child would inherit that.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as checker:
        with open(fifo) as pid_file:
            pid = pid_file.readline().strip()
        checker.send_signal(signal_number)
        assert b"Traceback" not in checker.communicate()[1]
    assert (checker.returncode, _is_running(pid)) == (128 + signal_number, False)
    assert sorted(os.listdir(tmp_path)) == ["a.py", "started"]
