"""Benchmark --check: its mutant detection rate, its time to a report, and its throughput against a shell loop.

`python -m bench.checker 20` tests 20 mutants of each program instead of three.
"""

import shlex
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from threading import Event
from time import perf_counter
from typing import Any

from bench.command_line import BASELINE_DIRECTORY, USER_ENVIRONMENT
from bench.measure import Row
from bench.mutants import PROGRAMS, Mutant, generate_mutants
from bench.uniform import generate_uniform_cases
from solver import catalog
from solver.checking.build_dir import BuildDir, CannotRunError
from solver.checking.check import CheckBudget, CheckResult, check_program
from solver.checking.prepare import prepare_program
from solver.checking.process import INPUT_FILE, apply_judge_settings
from solver.checking.program import Program, TestInput
from solver.core.problem import Problem

_SEARCH_SECONDS = 2
"""A fifth of the default; otherwise the equivalent mutants would take most of the benchmark's time."""
_THROUGHPUT_SECONDS = 2
_THROUGHPUT_PROGRAMS = ("spoj.cpp", "hackerrank.py", "gfg-stdin.js", "baekjoon.py", "baekjoon.java", "poj.c")


def run_benchmark(mutants_per_program: int = 3) -> Iterator[Row]:
    yield "Measure", "Ours", "Shell loop", "Ratio"
    for name in _THROUGHPUT_PROGRAMS:
        checker_rate, shell_loop_rate = _measure_checker_throughput(name), _measure_shell_loop_throughput(name)
        yield (
            f"Cases a second, {name}",
            f"{checker_rate:,.0f}",
            f"{shell_loop_rate:,.0f}",
            f"{checker_rate / shell_loop_rate:.1f}×",
        )
    yield from _benchmark_mutants(mutants_per_program)


def _benchmark_mutants(mutants_per_program: int) -> Iterator[Row]:
    durations, part_counts, unrunnable_count = [], [], 0
    missed_mutants, possibly_equivalent_mutants = list[Mutant](), list[Mutant]()
    for mutant in (mutant for name in PROGRAMS for mutant in _sample_mutants(name, mutants_per_program)):
        start_time = perf_counter()
        try:
            failed_run = _check_source(mutant.name, mutant.text, _SEARCH_SECONDS).failed_run
        except CannotRunError:
            unrunnable_count += 1
            continue
        if failed_run:
            durations.append(perf_counter() - start_time)
            part_counts.append(
                sum(len(_get_problem(mutant.name).get_parts(case)) for case in failed_run.test_input.cases)
            )
        elif _has_failure_on_independent_cases(mutant):
            missed_mutants.append(mutant)
        else:
            possibly_equivalent_mutants.append(mutant)
    yield (
        "Mutants caught, of those shown to be wrong",
        f"{len(durations)} of {len(durations) + len(missed_mutants)}",
        "",
        "",
    )
    yield (
        "Other mutants: right on every case tried, not compiling",
        f"{len(possibly_equivalent_mutants)}, {unrunnable_count}",
        "",
        "",
    )
    yield "Seconds to a shrunk case: median, longest", f"{median(durations):.1f}, {max(durations):.1f}", "", ""
    yield "Jumps or walls left: median, most", f"{median(part_counts):g}, {max(part_counts)}", "", ""
    for label, mutants in (("Missed", missed_mutants), ("Right on every case tried", possibly_equivalent_mutants)):
        yield from ((f"{label}: {mutant.name}, {mutant.description}", "", "", "") for mutant in mutants)


def _sample_mutants(name: str, mutants_per_program: int) -> list[Mutant]:
    mutants = list(generate_mutants(name))
    return Random(name).sample(mutants, min(mutants_per_program, len(mutants)))


def _get_problem(name: str) -> Problem[Any]:
    return next(problem for problem in catalog.load_problems() if Path(name).stem in problem.edition_keys)


@contextmanager
def write_temporary_source(name: str, text: str) -> Iterator[Path]:
    with TemporaryDirectory() as directory:
        (path := Path(directory, name)).write_text(text)
        yield path


def _check_source(name: str, text: str, search_seconds: float) -> CheckResult[Any]:
    with write_temporary_source(name, text) as path:
        return check_program(_get_problem(name), str(path), path.stem, CheckBudget(search_seconds))


@contextmanager
def _build_program(name: str, text: str) -> Iterator[Program[Any]]:
    with write_temporary_source(name, text) as path, apply_judge_settings(path.parent):
        yield prepare_program(_get_problem(name), str(path), path.stem, BuildDir(path.parent))


def _has_failure_on_independent_cases(mutant: Mutant) -> bool:
    """Return whether a surviving `mutant` fails on uniform cases, or on the checker's cases with another seed."""
    with _build_program(mutant.name, mutant.text) as program:
        for cases in (
            generate_uniform_cases(program),
            program.problem.stress_test_config.generate_random_cases(program.edition, 99),
        ):
            deadline = perf_counter() + _SEARCH_SECONDS
            while perf_counter() < deadline:
                if program.run(TestInput(tuple(islice(cases, program.cases_per_run))), 10, Event()).failure:
                    return True
    return False


def _measure_checker_throughput(name: str) -> float:
    """Return the cases per second of a whole check of the program `name`, including its build."""
    start_time = perf_counter()
    return _check_source(name, PROGRAMS[name], _THROUGHPUT_SECONDS).case_count / (perf_counter() - start_time)


def _measure_shell_loop_throughput(name: str) -> float:
    """Return the cases per second of a shell loop: a Python generator, a C reference, the program `name` and diff.

    Build time is excluded, which favours the loop.
    """
    with _build_program(name, PROGRAMS[name]) as program:
        judge = Path(name).stem
        reference_path = BASELINE_DIRECTORY / ("door_graph.c" if judge == "poj" else "one_jump_bfs.c")
        subprocess.run(["cc", "-O2", "-o", program.build_dir.path / "reference", reference_path, "-lm"], check=True)
        generator_command = shlex.join([sys.executable, str(BASELINE_DIRECTORY / "generator.py"), judge])
        run_command = f"OUTPUT_PATH=actual {shlex.join(program.command)}"
        # A JavaScript program's /dev/stdin is redirected to INPUT_FILE, so no other name works.
        loop_body = (
            f"{generator_command} $i > {INPUT_FILE}; ./reference {judge} < {INPUT_FILE} > expected; "
            f"{run_command} < {INPUT_FILE} > actual; diff -b expected actual || exit 1"
        )
        loop = f"for ((i = 0; SECONDS < end; i++)); do {loop_body}; done"
        script = f"end=$(({_THROUGHPUT_SECONDS} + SECONDS)); {loop}; echo $i"
        start_time = perf_counter()
        iteration_count = subprocess.check_output(
            ["bash", "-c", script], cwd=program.build_dir.path, env=USER_ENVIRONMENT
        )
        return int(iteration_count) / (perf_counter() - start_time)


if __name__ == "__main__":
    for row in run_benchmark(int(sys.argv[1])):
        print(*row, sep=" | ", flush=True)
