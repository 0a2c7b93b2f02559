"""Runs one command, and maps its result or exception to an exit code."""

import gc
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from contextlib import suppress
from io import TextIOWrapper
from typing import Any, NoReturn

from solver import catalog
from solver.cli.options import parse_options
from solver.core.problem import Problem
from solver.errors import InputError
lazy from solver.cli import answers, check, compare, edge_cases, extract, homework

EXIT_ERROR, EXIT_INTERRUPTED, EXIT_BROKEN_PIPE = 2, 130, 141


def run_and_exit(program_name: str, command: Callable[[Sequence[str], str], int] | None = None) -> NoReturn:
    """Run `command`, by default `main`, on the process's arguments, and exit with its exit code."""
    # At the default threshold, garbage collection would take a large share of the time to parse a large input.
    gc.set_threshold(1_000_000)
    # Importing scipy eagerly would load 440 modules that are never used, which takes longer than most solving.
    sys.set_lazy_imports("all")
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        try:
            sys.exit((command or main)(sys.argv[1:], program_name))
        finally:
            gc.freeze()  # exempts all objects from the collections at interpreter shutdown
            sys.stdout.flush()
    except BrokenPipeError:
        exit_code = EXIT_BROKEN_PIPE
    except OSError as error:
        exit_code = EXIT_ERROR
        with suppress(OSError):
            print(f"error: {error.strerror or error}{f': {error.filename}' if error.filename else ''}", file=sys.stderr)
    # The interpreter flushes both streams at exit, which must not fail again.
    for stream in sys.stdout, sys.stderr:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    sys.exit(exit_code)


def main(
    argv: Sequence[str],
    program_name: str = "python -m solver",
    draw_sheets: Callable[..., dict[str, str]] | None = None,
) -> int:
    """Run the command that `argv` selects, and return its exit code.

    `draw_sheets` renders the homework sheets. The caller supplies it, because it depends on pages/.
    """
    options = parse_options(argv, program_name)
    options.draw_sheets = draw_sheets
    return run_with_error_handling(lambda: _select_command(options)(catalog.problem_named(options.problem), options))


def run_with_error_handling(command: Callable[[], int]) -> int:
    """Return the exit code of `command`. If it raises an expected exception, print a message and return its code."""
    try:
        return command()
    except InputError as error:
        sys.stdout.flush()
        print(f"error: {error}", file=sys.stderr)
        return EXIT_ERROR
    except ModuleNotFoundError as error:
        # check.pyz runs without installed packages, but the fair die needs numpy and scipy.
        print(f"error: this needs {error.name}; install it with: pip install numpy scipy", file=sys.stderr)
        return EXIT_ERROR
    except KeyboardInterrupt:
        print("stopped", file=sys.stderr)
        return EXIT_INTERRUPTED


def _select_command(options: Namespace) -> Callable[[Problem[Any], Namespace], int]:
    """Return the command that `options` select. Imports are lazy, since they take longer than most solving."""
    if options.check is not None:
        return check.run_command
    if options.extract:
        return extract.run_command
    if options.tricky:
        return edge_cases.run_command
    if options.homework is not None:
        return homework.run_command
    if options.compare is not None:
        return compare.run_command
    return answers.run_command
