"""Benchmark the time and peak memory of each task at the judge's size, at ten times that, and at the limits."""

import subprocess
import sys
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

from bench.command_line import USER_ENVIRONMENT
from bench.inputs import generate_board, generate_decimal_pyramid_text, generate_dense_board, generate_pyramid, random
from bench.measure import Row, measure_medians, measure_milliseconds
from pages.export.command import render_lesson_html
from solver import catalog
from solver.core.edition import Edition
from solver.core.problem import Problem
from solver.diagnosis.compare import compare_output, diagnose_mistake
from solver.diagnosis.shrinking import shrink_counterexample
from solver.homework import assignments
from solver.snakes.board import Board
from solver.snakes.cases.generate import add_random_jumps
from solver.snakes.expected import expectation
from solver.snakes.judges.constraints import create_empty_board
from solver.snakes.mistakes import MISTAKES
from solver.snakes.problem import PROBLEM as SNAKES
from solver.treasure.doors import search_doors
from solver.treasure.exits import sweep
from solver.treasure.problem import PROBLEM as TREASURE
from solver.treasure.pyramid import Pyramid

Task = Callable[[], object]
_NO_SNAKES_VARIANT = next(mistake for mistake in MISTAKES if mistake.key == "no-snakes").keyed_variants[0]
_PEAK_MEMORY_SCRIPT = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:])
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""
"""A process inherits its parent's peak RSS, so this small intermediate process starts the measured one."""


def run_benchmark() -> Iterator[Row]:
    yield "Job", "Time", "At ten times", "Growth", "Memory", "At ten times", "Growth"
    for label, create_task in _generate_task_factories():
        tasks = [create_task(1), create_task(10)]
        base_ms, scaled_ms = measure_medians([partial(measure_milliseconds, task) for task in tasks], 5)
        base_megabytes, scaled_megabytes = map(_measure_peak_megabytes, tasks)
        time_cells = f"{base_ms:,.1f} ms", f"{scaled_ms:,.1f} ms", f"{scaled_ms / base_ms:.1f}×"
        yield (
            label,
            *time_cells,
            f"{base_megabytes:.2f} MB",
            f"{scaled_megabytes:.2f} MB",
            f"{scaled_megabytes / base_megabytes:.1f}×",
        )


def run_limits_benchmark() -> Iterator[Row]:
    """Yield the time and peak memory of one whole process for each maximal input."""
    yield "Input", "First line", "Time", "Memory"
    with TemporaryDirectory() as directory:
        for label, arguments, text in _generate_maximal_inputs(Path(directory, "output.txt")):
            (input_path := Path(directory, "input.txt")).write_text(text)
            yield label, *_measure_process([sys.executable, "-m", "solver", *arguments, str(input_path)])


def _generate_maximal_inputs(output_path: Path) -> Iterator[tuple[str, list[str], str]]:
    """Yield the label, arguments and text of each maximal input. Write the output for --compare to `output_path`."""
    json_arguments = ["treasure", "--json"]
    door_method_arguments = ["treasure", "--method", "doors"]
    spoj = SNAKES.edition()
    yield (
        "100,000 walls, --json, one with 96 decimals",
        json_arguments,
        generate_decimal_pyramid_text([6] * 99_999 + [96]),
    )
    yield "47,000 walls, --json, all with 96 decimals", json_arguments, generate_decimal_pyramid_text([96] * 47_000)
    yield (
        "44 cases of 300 such walls, door method",
        door_method_arguments,
        "".join(generate_decimal_pyramid_text([96] * 300) for _ in range(44)),
    )
    dense_text = spoj.write_all([generate_dense_board(10**9) for _ in range(200)])
    yield "200 boards with 4,800 jumps, --expected", ["snakes", "--expected"], dense_text
    short_jump_text = spoj.write_all([generate_dense_board(20) for _ in range(20)])
    yield "20 boards with 4,800 short jumps, --expected", ["snakes", "--expected"], short_jump_text
    sparse_text = spoj.write_all([generate_board(100, 200) for _ in range(200)])
    yield "200 boards with 200 jumps, --expected", ["snakes", "--expected"], sparse_text
    huge_boards = [generate_board(1000, 10_000) for _ in range(50)]
    output_path.write_text("".join(f"{_NO_SNAKES_VARIANT.run_case(board).answer}\n" for board in huge_boards))
    yield (
        "50 boards of a million squares, --compare",
        ["snakes", "--compare", str(output_path)],
        spoj.write_all(huge_boards),
    )


def _measure_process(command: list[str]) -> Row:
    """Run `command`, and return its time to the first line, its total time and its peak memory."""
    start_time, wrapped_command = perf_counter(), [sys.executable, "-c", _PEAK_MEMORY_SCRIPT, *command]
    with subprocess.Popen(wrapped_command, stdout=subprocess.PIPE, env=USER_ENVIRONMENT) as process:
        assert process.stdout
        process.stdout.readline()
        first_line_seconds, kilobytes = perf_counter() - start_time, int(process.stdout.readlines()[-1])
    return f"{first_line_seconds:.1f} s", f"{perf_counter() - start_time:.1f} s", f"{kilobytes / 1000:.0f} MB"


def _generate_task_factories() -> Iterator[tuple[str, Callable[[int], Task]]]:
    """Yield each task's label, and a function that creates the task for a scale factor."""
    for edition in SNAKES.editions:
        yield f"Read {edition.title}, 100 boards", partial(_create_board_parse_task, edition)
    for treasure_edition in TREASURE.editions:
        yield (
            f"Read {treasure_edition.title}, 100 cases",
            partial(_create_parse_task, TREASURE, treasure_edition, generate_pyramid(30)),
        )
    yield "Find the board in a program of 1,000 lines", _create_extract_task
    yield (
        "Exit method with its walk, 30 walls",
        lambda scale: partial(_compute_exit_route, generate_pyramid(30 * scale)),
    )
    yield "Door method, 30 walls (100× the doors)", lambda scale: partial(search_doors, generate_pyramid(30 * scale))
    yield "Compare, 10 boards of 100×100", _create_compare_task
    yield "Shrink, 100×100 with 200 jumps", _create_shrink_task
    yield "Expected throws, 100 squares", lambda scale: partial(expectation, _generate_scaled_board(10, 20, scale))
    yield "Expected throws, 1,000 squares", lambda scale: partial(expectation, _generate_scaled_board(31.6, 200, scale))
    for problem in catalog.load_problems():
        yield f"Hard homework for 10, {problem.title}", partial(_create_homework_task, problem)
    yield "Scene and export, 100×100", lambda scale: partial(_export_board, _generate_scaled_board(100, 200, scale))


def _generate_scaled_board(side_length: float, jump_count: int, scale: int) -> Board:
    return generate_board(round(side_length * scale**0.5), jump_count * scale)


def _create_board_parse_task(edition: Edition[Board], scale: int) -> Task:
    return _create_parse_task(SNAKES, edition, add_random_jumps(create_empty_board(edition, 20), 15, 15, random), scale)


def _create_parse_task(problem: Problem[Any], edition: Edition[Any], case: Any, scale: int) -> Task:
    return partial(catalog.read, problem, edition.write_all([case] * 100 * scale))


def _create_extract_task(scale: int) -> Task:
    code_lines = (f"print(play({seed}, snakes, ladders))\n" for seed in range(1000 * scale))
    return partial(catalog.read, SNAKES, "".join(["snakes = {16: 6}\nladders = {2: 38}\n", *code_lines]))


def _create_compare_task(scale: int) -> Task:
    boards = [generate_board(100, 200) for _ in range(10 * scale)]
    output = "\n".join(str(_NO_SNAKES_VARIANT.run_case(board).answer) for board in boards)
    return lambda: diagnose_mistake(
        SNAKES, SNAKES.edition(), boards, compare_output(SNAKES, SNAKES.edition(), boards, output)
    )


def _create_shrink_task(scale: int) -> Task:
    while _NO_SNAKES_VARIANT.run_case(case := _generate_scaled_board(100, 200, scale)).answer == SNAKES.compute_answer(
        case
    ):
        pass
    return partial(shrink_counterexample, SNAKES, SNAKES.edition(), case, _NO_SNAKES_VARIANT, lambda _: True)


def _create_homework_task(problem: Problem[Any], scale: int) -> Task:
    return lambda: list(assignments(problem, problem.edition(), str(random.random()), "hard", 10 * scale))


def _compute_exit_route(case: Pyramid) -> object:
    return sweep(case).walk


def _export_board(case: Board) -> str:
    return render_lesson_html(SNAKES.edition().notation.write(case), None, False)


def _measure_peak_megabytes(task: Task) -> float:
    tracemalloc.start()
    task()
    _, peak_bytes = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak_bytes / 1e6
