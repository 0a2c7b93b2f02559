"""Run one process with limits on time, memory and output, and kill its descendants afterwards."""

import signal
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from enum import Enum
from pathlib import Path
from threading import Event
from time import monotonic
from typing import NamedTuple

if sys.platform == "win32":
    from solver.checking.process_group_windows import ProcessGroup
    from solver.checking.process_group_windows import apply_judge_settings as apply_judge_settings
    from solver.checking.process_group_windows import get_node_stack_bytes as get_node_stack_bytes
else:
    from solver.checking.process_group_posix import ProcessGroup
    from solver.checking.process_group_posix import apply_judge_settings as apply_judge_settings
    from solver.checking.process_group_posix import get_node_stack_bytes as get_node_stack_bytes

MAX_MEMORY_BYTES = 2**30
MAX_OUTPUT_BYTES = 2**25
_POLL_SECONDS = 0.01
_POLLS_PER_MEASUREMENT = 5
INPUT_FILE, STDOUT_FILE, STDERR_FILE, ANSWERS_FILE = "judge-input", "judge-output", "judge-errors", "judge-answers"
"""The files of a run. Unlike pipes they never block, and /dev/stdin can be reopened."""

_memory_by_group: dict[ProcessGroup, int] = {}
"""The resident bytes of each running process group. Their sum is limited too, since runs are parallel."""


class Limit(Enum):
    TIME = "time"
    MEMORY = "memory"
    OUTPUT = "output"


class ExitStatus(NamedTuple):
    code: int
    """Negative for a signal."""
    seconds: float
    exceeded: Limit | None
    output_bytes: int

    @property
    def signal_name(self) -> str:
        if self.code >= 0xC0000000:
            return f"Windows exception {self.code:#X}"
        return (signal.strsignal(-self.code) or f"signal {-self.code}") if self.code < 0 else ""


class RunCancelledError(Exception):
    """The run was cancelled, because its result is no longer needed."""


def run_process(
    command: Sequence[str] | str,
    working_directory: Path,
    environment: Mapping[str, str],
    io_directory: Path,
    timeout_seconds: float,
    cancel_event: Event,
) -> ExitStatus:
    """Run `command`, through the shell if it is a string. Raise RunCancelledError once `cancel_event` is set.

    The process reads INPUT_FILE in `io_directory`, and writes STDOUT_FILE and STDERR_FILE there.
    """
    with (
        open(io_directory / INPUT_FILE, "rb") as stdin,
        open(io_directory / STDOUT_FILE, "wb") as stdout,
        open(io_directory / STDERR_FILE, "wb") as stderr,
    ):
        start_time = monotonic()
        process = subprocess.Popen(
            command, stdin=stdin, stdout=stdout, stderr=stderr, cwd=working_directory, env=environment,
            shell=isinstance(command, str), start_new_session=True,
        )  # fmt: skip
    group = ProcessGroup(process.pid)
    try:
        exceeded = _enforce_limits(process, group, io_directory, start_time + timeout_seconds, cancel_event)
    finally:
        _memory_by_group.pop(group, None)
        group.kill()
        process.kill()
        process.wait()
    return ExitStatus(process.returncode, monotonic() - start_time, exceeded, _get_output_bytes(io_directory))


def _enforce_limits(
    process: subprocess.Popen[bytes], group: ProcessGroup, io_directory: Path, deadline: float, cancel_event: Event
) -> Limit | None:
    """Wait for `process`. Return the first limit that it exceeds, or None if it exits."""
    while not _poll_for_exit(process):
        if cancel_event.is_set():
            raise RunCancelledError
        output_bytes = _get_output_bytes(io_directory)
        memory_bytes = group.get_memory_bytes()
        is_timed_out = monotonic() > deadline
        _memory_by_group[group] = memory_bytes
        if sum(all_memory_bytes := list(_memory_by_group.values())) > 2 * MAX_MEMORY_BYTES and memory_bytes == max(
            all_memory_bytes
        ):
            return Limit.MEMORY
        # A slow language times out before it reaches these limits, so lower ones apply after the deadline.
        if output_bytes > MAX_OUTPUT_BYTES // (32 if is_timed_out else 1):
            return Limit.OUTPUT
        if memory_bytes > MAX_MEMORY_BYTES // (4 if is_timed_out else 1):
            return Limit.MEMORY
        if is_timed_out:
            return Limit.TIME
    return None


def _poll_for_exit(process: subprocess.Popen[bytes]) -> bool:
    """Return whether `process` exits within a few polls. One long `wait` would back off, and notice it later."""
    for _ in range(_POLLS_PER_MEASUREMENT):
        with suppress(subprocess.TimeoutExpired):
            process.wait(_POLL_SECONDS)
            return True
    return False


def _get_output_bytes(io_directory: Path) -> int:
    return sum(
        path.stat().st_size
        for name in (STDOUT_FILE, STDERR_FILE, ANSWERS_FILE)
        if (path := io_directory / name).exists()
    )


def read_head(path: Path, max_bytes: int = 2**20) -> str:
    with suppress(FileNotFoundError), open(path, "rb") as file:
        return file.read(max_bytes).decode(errors="replace")
    return ""


def read_head_and_tail(path: Path, max_bytes: int = 2**15) -> str:
    """Return the first and last `max_bytes` of `path`, since a crash message may be at either end."""
    with open(path, "rb") as file:
        head = file.read(max_bytes)
        file.seek(max(path.stat().st_size - max_bytes, len(head)))
        return (head + file.read(max_bytes)).decode(errors="replace")
