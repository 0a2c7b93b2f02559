"""A process and its descendants on Linux and macOS: a process group."""

import os
import resource
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

assert sys.platform != "win32"

_STACK_BYTES = 2**28


class ProcessGroup:
    def __init__(self, leader_pid: int) -> None:
        self._leader_pid = leader_pid

    def get_memory_bytes(self) -> int:
        """Return the resident set size. A limit on address space would break Java, Node and large unused arrays."""
        if Path("/proc/self/statm").exists():
            return _count_resident_pages(self._leader_pid) * resource.getpagesize()
        ps_result = subprocess.run(["ps", "-o", "rss=", "-g", str(self._leader_pid)], capture_output=True, check=False)
        return 1024 * sum(map(int, ps_result.stdout.split()))

    def kill(self) -> None:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self._leader_pid, signal.SIGKILL)


def _count_resident_pages(pid: int) -> int:
    page_count = 0
    with suppress(OSError):
        page_count = int(Path(f"/proc/{pid}/statm").read_bytes().split()[1])
        for children in Path(f"/proc/{pid}/task").glob("*/children"):
            page_count += sum(_count_resident_pages(int(child)) for child in children.read_bytes().split())
    return page_count


@contextmanager
def apply_judge_settings(temporary_directory: Path) -> Iterator[None]:
    """Give child processes a judge's stack size and no core dumps. Kill the remaining ones on exit."""
    original_limits = {kind: resource.getrlimit(kind) for kind in (resource.RLIMIT_STACK, resource.RLIMIT_CORE)}
    for (kind, (_, hard_limit)), soft_limit in zip(original_limits.items(), (_STACK_BYTES, 0), strict=True):
        with suppress(ValueError, OSError):
            resource.setrlimit(
                kind, (soft_limit if hard_limit == resource.RLIM_INFINITY else min(soft_limit, hard_limit), hard_limit)
            )
    try:
        yield
    finally:
        _kill_detached_processes(temporary_directory)
        for kind, limits in original_limits.items():
            with suppress(ValueError, OSError):
                resource.setrlimit(kind, limits)


def get_node_stack_bytes() -> int:
    """Return the stack size that a new process inherits. macOS may refuse to raise it to _STACK_BYTES."""
    limit, _ = resource.getrlimit(resource.RLIMIT_STACK)
    return _STACK_BYTES if limit == resource.RLIM_INFINITY else limit


def _kill_detached_processes(temporary_directory: Path) -> None:
    """Kill descendants that left their group. On Linux, `temporary_directory` in TMPDIR identifies them."""
    marker = b"TMPDIR=" + os.fsencode(temporary_directory)
    for proc_path in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if marker in (proc_path / "environ").read_bytes().split(b"\0"):
                os.kill(int(proc_path.name), signal.SIGKILL)
