"""--check: run the user's program on generated cases. The exit code is 1 if it fails on one."""

import json
import signal
import sys
from argparse import Namespace
from typing import Any

from solver.checking.check import CheckBudget, check_program
from solver.checking.report import format_report, to_json
from solver.cli.progress import Progress
from solver.core.problem import Problem


def run_command(problem: Problem[Any], options: Namespace) -> int:
    # These signals must unwind the stack too, to kill child processes and remove temporary files.
    for signal_name in {"SIGTERM", "SIGHUP"} & set(dir(signal)):
        signal.signal(getattr(signal, signal_name), lambda signal_number, _: sys.exit(128 + signal_number))
    budget = CheckBudget() if options.seconds is None else CheckBudget(options.seconds)
    with Progress() as progress:

        def print_notice(message: str) -> None:
            progress.clear_line()
            print(message, file=sys.stderr, flush=True)

        result = check_program(problem, options.check, options.format, budget, progress.set_text, print_notice)
    print(json.dumps(to_json(result)) if options.json else format_report(result))
    return 1 if result.failed_run else 0
