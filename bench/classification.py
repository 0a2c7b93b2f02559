"""Benchmark --check on student-style wrong programs: correct and incorrect classifications, and time to a report."""

import tomllib
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from time import perf_counter

from bench.checker import write_temporary_source
from bench.measure import Row
from solver import catalog
from solver.checking.check import CheckBudget, check_program
from solver.checking.report import to_json


def run_benchmark(file_name: str) -> Iterator[Row]:
    yield "Program", "Verdict", "Named", "Seconds"
    programs = tomllib.loads(Path(__file__).with_name(file_name).read_text("utf-8"))["program"]
    true_positive_count, false_positive_count, durations = 0, 0, []
    for program in programs:
        start_time = perf_counter()
        verdict, mistake_key = _classify_program(program)
        durations.append(perf_counter() - start_time)
        if mistake_key and mistake_key == program.get("key"):
            true_positive_count += 1
        elif mistake_key:
            false_positive_count += 1
            mistake_key += " (falsely)"
        yield program["name"], verdict, mistake_key, f"{durations[-1]:.1f}"
    labelled_programs = [program for program in programs if program["mistake"]]
    modelled_programs = [program for program in programs if program.get("key")]
    for label, subset in (("a known mistake", labelled_programs), ("a mistake that has a model", modelled_programs)):
        yield (
            f"Truly named, of those with {label}",
            "",
            f"{true_positive_count} of {len(subset)} ({true_positive_count / len(subset):.0%})",
            "",
        )
    yield "Falsely named, of all", "", f"{false_positive_count} of {len(programs)}", ""
    yield "Median time to the report", "", "", f"{median(durations):.1f}"


def _classify_program(program: dict[str, str]) -> tuple[str, str]:
    """Return the verdict on `program`, and the key of its reported mistake or "".

    A mistake that affects only unspecified cases is reported in a remark.
    """
    problem = catalog.problem_named(program["problem"])
    with write_temporary_source(program["file"], program["source"]) as path:
        report = to_json(check_program(problem, str(path), program["format"], CheckBudget()))
    classification_text = str(report.get("mistake") or report["remarks"])
    return str(report["verdict"]), next(
        (mistake.key for mistake in problem.stress_test_config.mistakes if mistake.title in classification_text), ""
    )
