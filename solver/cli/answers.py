"""The default command: print the judge's output for the input."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import redirect_stdout
from math import inf
from typing import Any
lazy import json

from solver.cli.files import raise_reading_error, read_input
from solver.cli.progress import Progress
from solver.core.problem import Problem
from solver.core.text_formatting import format_line_ranges
from solver.errors import InputError
from solver.parsing.case_reader import Reading
lazy from solver.cli.compare import print_comparison
lazy from solver.snakes.expected import check_fair_die_limits, compute_expected_throws, format_expected_throws


def run_command(problem: Problem[Any], options: Namespace) -> int:
    reading = read_input(problem, options)
    answers = _generate_answer_lines(problem, reading.cases, options)
    with Progress() as progress:
        lines = progress.track_items(answers, len(reading.cases))
        for line in lines if options.json else reading.edition.notation.format_output_lines(lines):
            progress.clear_line()
            print(line, flush=True)
    _print_notes(problem, reading)
    raise_reading_error(reading)
    return 0


def _print_notes(problem: Problem[Any], reading: Reading[Any]) -> None:
    """Report the skipped lines and any program output in `reading` on standard error, apart from the answers."""
    if reading.skipped_lines:
        print(f"Skipped {format_line_ranges(reading.skipped_lines)}, as output or prose.", file=sys.stderr)
    if reading.program_output and not reading.error:
        with redirect_stdout(sys.stderr):
            print("The text also holds your program's output.")
            print_comparison(problem, reading, reading.program_output)


def _generate_answer_lines(problem: Problem[Any], cases: list[Any], options: Namespace) -> Iterator[str]:
    if options.expected:
        return _generate_expectation_lines(cases, options.json)
    solutions = problem.solve_all(cases, options.method)
    if options.json:
        return (json.dumps(solution.to_json()) for solution in solutions)
    return (problem.answer_template.format(solution.answer) for solution in solutions)


def _generate_expectation_lines(boards: list[Any], as_json: bool) -> Iterator[str]:
    check_fair_die_limits(boards)
    for case_number, board in enumerate(boards, 1):
        try:
            throws = compute_expected_throws(board)
        except InputError as error:
            raise InputError(f"case {case_number}: {error}") from None
        yield json.dumps({"expected": None if throws == inf else throws}) if as_json else format_expected_throws(throws)
