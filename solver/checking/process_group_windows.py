"""A process and its descendants on Windows: a job object."""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import c_int64, c_size_t, c_uint32, c_void_p
from pathlib import Path

assert sys.platform == "win32"

_KERNEL = ctypes.WinDLL("kernel32")
_KERNEL.CreateJobObjectW.restype = _KERNEL.OpenProcess.restype = c_void_p
_EXTENDED_LIMITS, _KILL_ON_CLOSE, _QUOTA_AND_TERMINATE, _NO_ERROR_DIALOGS = 9, 0x2000, 0x0101, 0x0003
_PROCESS_ID_LIST, _QUERY_LIMITED_INFORMATION = 3, 0x1000


class _BasicLimits(ctypes.Structure):
    _fields_ = (
        ("times", c_int64 * 2), ("flags", c_uint32), ("working_set", c_size_t * 2),
        ("processes", c_uint32), ("affinity", c_size_t), ("priorities", c_uint32 * 2),
    )  # fmt: skip


class _Limits(ctypes.Structure):
    """JOBOBJECT_EXTENDED_LIMIT_INFORMATION."""

    _fields_ = (
        ("basic", _BasicLimits), ("transfers", c_int64 * 6), ("memory_limits", c_size_t * 2),
        ("peak_process_memory", c_size_t), ("peak_job_memory", c_size_t),
    )  # fmt: skip


class _ProcessIds(ctypes.Structure):
    """JOBOBJECT_BASIC_PROCESS_ID_LIST."""

    _fields_ = (("assigned", c_uint32), ("listed", c_uint32), ("ids", c_size_t * 256))


class _MemoryCounters(ctypes.Structure):
    """PROCESS_MEMORY_COUNTERS."""

    _fields_ = (
        ("size", c_uint32), ("page_faults", c_uint32), ("peak_working_set", c_size_t), ("working_set", c_size_t),
        ("pools", c_size_t * 4), ("committed", c_size_t), ("peak_committed", c_size_t),
    )  # fmt: skip


class ProcessGroup:
    def __init__(self, leader_pid: int) -> None:
        self._job = c_void_p(_KERNEL.CreateJobObjectW(None, None))
        limits = _Limits(_BasicLimits(flags=_KILL_ON_CLOSE))
        _KERNEL.SetInformationJobObject(self._job, _EXTENDED_LIMITS, ctypes.byref(limits), ctypes.sizeof(limits))
        process = c_void_p(_KERNEL.OpenProcess(_QUOTA_AND_TERMINATE, False, leader_pid))
        _KERNEL.AssignProcessToJobObject(self._job, process)
        _KERNEL.CloseHandle(process)

    def get_memory_bytes(self) -> int:
        """Return the working set size. Committed memory would include the untouched part of a large stack."""
        process_ids = _ProcessIds()
        _KERNEL.QueryInformationJobObject(
            self._job, _PROCESS_ID_LIST, ctypes.byref(process_ids), ctypes.sizeof(process_ids), None
        )
        return sum(map(_get_working_set_bytes, process_ids.ids[: process_ids.listed]))

    def kill(self) -> None:
        _KERNEL.CloseHandle(self._job)


def _get_working_set_bytes(process_id: int) -> int:
    """Return the working set size of `process_id`, or 0 if it has already exited."""
    counters = _MemoryCounters()
    process = c_void_p(_KERNEL.OpenProcess(_QUERY_LIMITED_INFORMATION, False, process_id))
    _KERNEL.K32GetProcessMemoryInfo(process, ctypes.byref(counters), ctypes.sizeof(counters))
    _KERNEL.CloseHandle(process)
    return int(counters.working_set)


def get_node_stack_bytes() -> int:
    """Return the stack size that node.exe is linked with."""
    return 8 * 2**20


@contextmanager
def apply_judge_settings(temporary_directory: Path) -> Iterator[None]:
    """Disable the crash dialog for child processes."""
    original_mode = _KERNEL.SetErrorMode(_NO_ERROR_DIALOGS)
    try:
        yield
    finally:
        _KERNEL.SetErrorMode(original_mode)
