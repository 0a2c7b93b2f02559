"""--tricky: print edge cases that expose wrong solutions, for a student who runs the program manually."""

import sys
from argparse import Namespace
from collections.abc import Sequence
from typing import Any

from solver.cli.atomic_write import write_directory
from solver.core.edition import Edition
from solver.core.problem import Problem
from solver.core.stress_test_config import EdgeCase
from solver.diagnosis.edge_case_selection import format_edge_case_input, get_edge_cases_for_input
from solver.errors import InputError


def run_command(problem: Problem[Any], options: Namespace) -> int:
    edition = problem.edition(options.format)
    if not edition.has_judge:
        raise InputError(f"no judge runs programs on the notation {edition.key}, so it has no tricky cases")
    cases = get_edge_cases_for_input(problem, edition)
    if options.into is not None:
        # Any other input file in the directory would be run together with these.
        write_directory(options.into, _build_files(problem, edition, cases), exclusive_suffix=".in")
    print(format_edge_case_input(problem, edition), end="")
    for case_number, edge_case in enumerate(cases, 1):
        if edge_case.caveat:
            print(f"case {case_number}: {edge_case.caveat}", file=sys.stderr)
    if edition.notation.one_per_run and options.into is None:
        advice = f"--into DIRECTORY writes these {len(cases)} as files"
        print(f"{edition.title} gives a program one case a run; {advice}.", file=sys.stderr)
    return 0


def _build_files(problem: Problem[Any], edition: Edition[Any], cases: Sequence[EdgeCase[Any]]) -> dict[str, str]:
    """Return, by file name, an input and an output for each of `cases`, and notes on what each tests."""
    files, notes = {}, []
    for case_number, edge_case in enumerate(cases, 1):
        answer = problem.compute_answer(edge_case.case)
        notes.append(f"Case {case_number} gives {answer}. {edge_case.purpose} {edge_case.caveat}".strip())
        files[f"{case_number:02}.in"] = edition.write_all([edge_case.case])
        files[f"{case_number:02}.out"] = problem.answer_template.format(answer) + "\n"
    return files | {"notes.txt": "\n".join(notes) + "\n"}
