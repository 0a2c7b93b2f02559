"""--compare: check a program's saved output. The exit code is 1 if it differs."""

from argparse import Namespace
from typing import Any

from solver.cli.files import raise_reading_error, read_file, read_input
from solver.cli.progress import Progress
from solver.core.problem import Problem
from solver.diagnosis.classification import explain_mistake
from solver.diagnosis.compare import compare_output, describe_unspecified_case, diagnose_mistake, format_verdict
from solver.errors import InputError
from solver.parsing.case_reader import Reading


def run_command(problem: Problem[Any], options: Namespace) -> int:
    reading = read_input(problem, options)
    raise_reading_error(reading)
    try:
        output = read_file(options.compare).text
    except InputError as error:
        raise InputError(f"{error} [in the output, {options.compare}]") from None
    return print_comparison(problem, reading, output)


def print_comparison(problem: Problem[Any], reading: Reading[Any], output: str) -> int:
    """Compare `output` with the answers to `reading`, print the report, and return the exit code.

    The verdict is printed first, because classifying the mistake takes longer.
    """
    edition, cases = reading.edition, reading.cases
    with Progress() as progress:
        comparison = compare_output(
            problem, edition, cases, output, lambda fraction, message: progress.set_text(message)
        )
    print(
        *filter(None, [*comparison.findings, format_verdict(comparison), describe_unspecified_case(comparison)]),
        sep="\n",
        flush=True,
    )
    hint, matches, distinguishing_case = diagnose_mistake(problem, edition, cases, comparison)
    if not matches and hint:
        print(hint)
    for case_index in [matches[0].example.case_index] if matches else comparison.wrong_indices[:1]:
        print(f"\nCase {case_index + 1}:\n{edition.write_all([cases[case_index]])}", end="")
    if matches:
        print("\n" + "\n\n".join(explain_mistake(problem, matches[0].variant, matches[0].example.case, hint)))
    if distinguishing_case:
        print(f"\nThis case tells the mistakes apart:\n{edition.write_all([distinguishing_case])}", end="")
    return 0 if comparison.is_accepted else 1
