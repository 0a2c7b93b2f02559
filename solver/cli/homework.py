"""--homework: generate a different case for each student."""

import json
from argparse import Namespace
from typing import Any

from solver.cli.atomic_write import write_directory
from solver.cli.progress import Progress
from solver.core.problem import Problem
from solver.core.text_formatting import format_count, format_list
from solver.homework import Assignment, assignments, build_homework_files


def run_command(problem: Problem[Any], options: Namespace) -> int:
    """Print each case with its answer key entry or, with --into, write the files. Return the exit code."""
    seed, difficulty = options.seed or "1", options.difficulty or "medium"
    pending_assignments = assignments(problem, problem.edition(options.format), seed, difficulty, options.homework)
    completed_assignments = []
    with Progress() as progress:
        for assignment in progress.track_items(pending_assignments, options.homework, "student"):
            completed_assignments.append(assignment)
            if options.into is None:
                progress.clear_line()
                print(_format_json(assignment) if options.json else f"{assignment.key}\n{assignment.text}", flush=True)
    if options.into is not None:
        sheets = options.draw_sheets(problem.name, completed_assignments) if options.draw_sheets else {}
        write_directory(options.into, build_homework_files(completed_assignments) | sheets)
        written_items = [format_count(len(completed_assignments), "case"), "the answer key", *sheets]
        print(f"Wrote {format_list(written_items)} into {options.into}.")
        if not sheets:
            print("For sheets to print, run this with the snakes-and-treasure command, or use the page.")
    return 0


def _format_json(assignment: Assignment[Any]) -> str:
    return json.dumps(
        {"student": assignment.student, "input": assignment.text, "answer": assignment.answer, "way": assignment.route}
    )
