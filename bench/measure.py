"""Timing functions for the benchmarks."""

from collections.abc import Callable
from statistics import median
from time import perf_counter

Row = tuple[str, ...]


def measure_medians(measurements: list[Callable[[], float]], run_count: int) -> list[float]:
    """Call each of `measurements` `run_count` times, and return the median of each.

    The calls are interleaved, so that background load affects all of them equally.
    """
    samples = [[measure() for measure in measurements] for _ in range(run_count)]
    return [median(column) for column in zip(*samples, strict=True)]


def measure_milliseconds(function: Callable[[], object]) -> float:
    start_time = perf_counter()
    function()
    return 1000 * (perf_counter() - start_time)


def format_comparison_row(label: str, app_ms: float, baseline_ms: float) -> Row:
    return label, f"{app_ms:,.0f} ms", f"{baseline_ms:,.0f} ms", f"{baseline_ms / app_ms:.2f}×"
