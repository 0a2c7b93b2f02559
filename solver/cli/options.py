"""The command line's options, and validation of their combinations."""

from argparse import Action, ArgumentParser, ArgumentTypeError, HelpFormatter, Namespace
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from solver import __version__, catalog
from solver.core.problem import Problem


def parse_options(argv: Sequence[str], program_name: str) -> Namespace:
    parser = _build_parser(program_name)
    options = parser.parse_intermixed_args(argv)
    _validate_options(parser, options, catalog.problem_named(options.problem))
    return options


class _Parser(ArgumentParser):
    format_option: Action

    def format_help(self, *args: Any, **kwargs: Any) -> str:
        """Return the help text. The formats are filled in only here, because listing them imports every problem."""
        formats = "; ".join(", ".join(problem.edition_keys) for problem in catalog.load_problems())
        self.format_option.help = f"{formats} (default: detected from the text)"
        return super().format_help(*args, **kwargs)


def _build_parser(program_name: str) -> ArgumentParser:
    # add_argument creates a formatter, which without `width` imports shutil and its compression modules.
    parser = _Parser(program_name, formatter_class=partial(HelpFormatter, width=80))
    parser.description = "Print the judge's output for a judge's input."
    parser.add_argument("problem", choices=catalog.PROBLEM_NAMES)
    parser.add_argument("file", nargs="?", default="-", help="the input; by default, standard input")
    parser.format_option = parser.add_argument("--format", type=str.lower)
    parser.add_argument("--json", action="store_true", help="one object per case, with its route or doors")
    parser.add_argument("--method", help="for treasure: exits (the default) or doors")
    command_group = parser.add_mutually_exclusive_group()
    command_group.add_argument("--expected", action="store_true", help="snakes only: expected throws with a fair die")
    command_group.add_argument(
        "--extract", action="store_true", help="print the board that a program defines, as an input"
    )
    command_group.add_argument("--tricky", action="store_true", help="print cases that catch wrong solutions")
    command_group.add_argument("--compare", metavar="OUTPUT", help="check a program's output; exit 1 if it differs")
    command_group.add_argument(
        "--homework", metavar="STUDENTS", type=int, help="make a case for each student, and the key"
    )
    command_group.add_argument(
        "--check", metavar="PROGRAM", help="run a source file or a command; find a small failing case"
    )
    parser.add_argument(
        "--seconds", type=_parse_seconds, help="for --check: the time limit of the search (default: 10)"
    )
    parser.add_argument("--seed", help="for --homework: any word or number; it fixes the set (default: 1)")
    parser.add_argument("--difficulty", type=str.lower, help="for --homework: easy, medium (the default) or hard")
    parser.add_argument("--into", metavar="DIRECTORY", help="for --homework or --tricky: write one file for each case")
    parser.add_argument("--version", action="version", version=f"snakes-and-treasure {__version__}")
    parser.formatter_class = HelpFormatter
    return parser


def _validate_options(parser: ArgumentParser, options: Namespace, problem: Problem[Any]) -> None:
    is_homework = options.homework is not None
    if options.format not in (None, *problem.edition_keys):
        parser.error(f"--format for {problem.name} is one of {', '.join(problem.edition_keys)}")
    if options.method not in (None, *problem.methods):
        parser.error(f"--method for {problem.name} is {' or '.join(problem.methods)}")
    if options.expected and problem.name != "snakes":
        parser.error("--expected is for snakes only")
    if options.json and (options.extract or options.tricky or options.compare or options.into):
        parser.error("--json cannot be combined with --extract, --tricky, --compare or --into")
    if options.compare == options.file == "-":
        parser.error("the input and the output cannot both be standard input")
    if (options.seed or options.difficulty) and not is_homework:
        parser.error("--seed and --difficulty are for --homework")
    if options.into is not None and not (is_homework or options.tricky):
        parser.error("--into is for --homework and --tricky")
    if options.into is not None and not options.into.strip():
        parser.error("--into needs a directory name; for the current directory, use --into .")
    if options.tricky and options.file != "-":
        parser.error(f"--tricky reads no input; to save its cases, use --tricky > {options.file}")
    if options.check is not None and options.file != "-":
        parser.error('--check makes its own input; put a command with spaces in quotes, as in --check "java Main"')
    if options.seconds is not None and options.check is None:
        parser.error("--seconds is for --check")
    if is_homework and options.file != "-":
        parser.error("--homework reads no input; name an output directory with --into")


def _parse_seconds(text: str) -> float:
    with suppress(ValueError):
        if float(text) >= 0:
            return float(text)
    raise ArgumentTypeError(f"expected a number of seconds, not {text!r}")
