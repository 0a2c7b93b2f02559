"""Benchmark the command line against the two baseline programs, timing whole processes."""

import os
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.inputs import generate_snakes_text, generate_treasure_text
from bench.measure import Row, format_comparison_row, measure_medians, measure_milliseconds

BASELINE_DIRECTORY = Path(__file__).with_name("baselines")
# Containers often turn Python's bytecode cache and output buffer off; users have both on.
USER_ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}


def run_benchmark() -> Iterator[Row]:
    yield "Input", "Ours", "Baseline", "Speed-up"
    with TemporaryDirectory() as directory:
        door_graph_path = f"{directory}/door_graph"
        subprocess.run(["cc", "-O2", "-o", door_graph_path, BASELINE_DIRECTORY / "door_graph.c", "-lm"], check=True)
        textbook_command = [sys.executable, str(BASELINE_DIRECTORY / "textbook_bfs.py")]
        for label, problem, baseline_command, text in (
            (
                "2,000 boards of 100×100 with 200 jumps",
                "snakes",
                textbook_command,
                generate_snakes_text(100, 200, 2000),
            ),
            ("One board of 10×10", "snakes", textbook_command, generate_snakes_text(10, 16)),
            ("One board of 100×100 with 200 jumps", "snakes", textbook_command, generate_snakes_text(100, 200)),
            (
                "One board of 1000×1000 with 20,000 jumps",
                "snakes",
                textbook_command,
                generate_snakes_text(1000, 20_000),
            ),
            ("2,000 cases of 30 walls", "treasure", [door_graph_path], generate_treasure_text(30, 2000)),
            ("One case of 30 walls", "treasure", [door_graph_path], generate_treasure_text(30)),
        ):
            runs = [
                partial(_run_command, command, text)
                for command in ([sys.executable, "-m", "solver", problem], baseline_command)
            ]
            if runs[0]() != runs[1]():
                label += " (the outputs differ)"
            yield format_comparison_row(
                label, *measure_medians([partial(measure_milliseconds, run) for run in runs], 5)
            )


def _run_command(command: list[str], stdin_text: str) -> str:
    return subprocess.run(
        command, input=stdin_text, capture_output=True, text=True, check=True, env=USER_ENVIRONMENT
    ).stdout
