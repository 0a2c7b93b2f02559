"""The command line as a process: its imports, its progress output and its termination."""

import os
import pty
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path
from subprocess import PIPE

import pytest

from solver import __version__
from solver.cli import progress
from tests.solver.samples import POJ, SPOJ

ROOT = Path(__file__).parents[3]
INSTALLED_ENTRY_POINT = ["-c", "import launch; launch.main()"]


def start_solver(*arguments):
    """Start the solver with more output than a pipe buffers, so that it cannot exit before the output is read."""
    command = [sys.executable, "-m", "solver", *arguments]
    # A shell that runs the tests in the background ignores SIGINT, which the child would inherit.
    restore_sigint = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    process = subprocess.Popen(command, cwd=ROOT, stdin=PIPE, stdout=PIPE, stderr=PIPE, preexec_fn=restore_sigint)
    process.stdin.write(b"10 10 0 0\n" * 5000)
    process.stdin.close()
    return process


@pytest.mark.parametrize("entry_point", [["-m", "solver"], INSTALLED_ENTRY_POINT])
@pytest.mark.parametrize(
    ("arguments", "text", "expected_stdout"),
    [
        (["snakes"], SPOJ, "1\n-1\n3\n"),
        (["snakes"], "100 100 0 0", "1667\n"),
        (["treasure"], POJ, "Number of doors = 2\n"),
        (["treasure", "--method", "doors"], POJ, "Number of doors = 2\n"),
    ],
)
def test_judge_sized_case_imports_no_large_library(entry_point, arguments, text, expected_stdout):
    command = [sys.executable, "-X", "importtime", *entry_point, *arguments]
    result = subprocess.run(command, input=text, capture_output=True, text=True, cwd=ROOT)
    imported_modules = {line.split("|")[-1].strip() for line in result.stderr.splitlines()}
    assert (result.returncode, result.stdout) == (0, expected_stdout)
    assert "solver.cli" in imported_modules
    assert not imported_modules & {"numpy", "scipy", "streamlit"}


def test_non_unicode_console_receives_escapes(tmp_path):
    (output := tmp_path / "output.txt").write_text("答案\n", "utf-8")
    command = [sys.executable, "-m", "solver", "snakes", "--compare", output]
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    result = subprocess.run(command, input=b"1 1 0 0", capture_output=True, cwd=ROOT, env=environment)
    assert (result.returncode, result.stderr) == (1, b"")
    assert rb"\u7b54" in result.stdout


def test_answers_are_streamed_and_sigint_exits_130():
    with start_solver("snakes", "--json") as process:
        assert process.stdout.readline().startswith(b'{"answer": 17')
        process.send_signal(signal.SIGINT)
        assert process.stdout.read().count(b"\n") < 4999
        assert (process.wait(), process.stderr.read()) == (130, b"stopped\n")


def test_broken_pipe_exits_141_without_message():
    with start_solver("snakes", "--json") as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.wait(), process.stderr.read()) == (141, b"")


def test_terminal_progress_is_shown_then_erased(monkeypatch):
    master_descriptor, slave_descriptor = pty.openpty()
    monkeypatch.setattr(progress, "INITIAL_DELAY_SECONDS", 0)
    with (
        open(master_descriptor, "rb", buffering=0) as terminal_output,
        open(slave_descriptor, "w") as stderr,
        monkeypatch.context() as patch,
    ):
        patch.setattr(sys, "stderr", stderr)
        received = b""
        with progress.Progress() as status_line:
            for number in status_line.track_items([1, 2], 2):
                while b"case %d of 2" % number not in received:
                    received += terminal_output.read(100)
        print("end", file=stderr, flush=True)
        while b"end" not in received:
            received += terminal_output.read(100)
    *_, last_status, erased, next_line = received.rstrip().split(b"\r")
    assert (erased, next_line) == (b" " * len(last_status), b"end")


def test_progress_is_hidden_without_terminal(monkeypatch, capsys):
    monkeypatch.setattr(progress, "Thread", None)
    with progress.Progress("reading") as status_line:
        assert list(status_line.track_items("ab", 2)) == ["a", "b"]
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize(
    ("option", "expected"), [("--help", "export FILE OUTPUT"), ("--version", f"snakes-and-treasure {__version__}\n")]
)
def test_installed_command_prints_its_own_help_and_version(option, expected):
    assert expected in subprocess.check_output([sys.executable, *INSTALLED_ENTRY_POINT, option], text=True, cwd=ROOT)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("arguments", ["snakes", "snakes --tricky", "snakes --homework 1", "snakes --extract", "-h"])
def test_full_disk_exits_2_with_a_message(arguments):
    command, environment = (
        [sys.executable, *INSTALLED_ENTRY_POINT, *arguments.split()],
        os.environ | {"PYTHONUNBUFFERED": ""},
    )
    with open("/dev/full", "w") as output:
        result = subprocess.run(command, input=b"1 1 0 0", stdout=output, stderr=PIPE, cwd=ROOT, env=environment)
    assert (result.returncode, result.stderr.splitlines()[-1]) == (2, b"error: No space left on device")
    assert b"Traceback" not in result.stderr
