"""Reads the command line's input files."""

import sys
from argparse import Namespace
from typing import Any

from solver import catalog
from solver.cli.progress import Progress
from solver.core import limits
from solver.core.offer import ProgramError
from solver.core.problem import Problem
from solver.core.stored_text import StoredText, decode_file
from solver.errors import InputError
from solver.parsing.case_reader import Reading


def read_file(path: str) -> StoredText:
    """Return the text at `path`, with its settings if it is an exported file. The path "-" is standard input."""
    try:
        with sys.stdin.buffer if path == "-" else open(path, "rb") as file:
            return decode_file(file.read(limits.MAX_TEXT_BYTES + 1))
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None


def read_input(problem: Problem[Any], options: Namespace) -> Reading[Any]:
    """Return the cases in `options.file`."""
    return parse_input(problem, read_file(options.file), options.format)


def parse_input(problem: Problem[Any], stored: StoredText, format_name: str | None) -> Reading[Any]:
    """Parse `stored` in `format_name`, or else in its own format. Print the assumptions to standard error."""
    stored_format = stored.format_name if stored.format_name in problem.edition_keys else None
    with Progress("reading"):
        reading = catalog.read(problem, stored.text, format_name or stored_format)
    for assumption in reading.assumptions:
        print(assumption, file=sys.stderr)
    return reading


def raise_reading_error(reading: Reading[Any]) -> None:
    """Raise `reading.error`, if any, with the edition that was parsed or the command that extracts the case."""
    if isinstance(reading.error, ProgramError):
        advice = f"to print it as an input, run “{reading.problem.name} FILE --extract”"
        raise InputError(f"{reading.error}. {reading.error.offer.summary}; {advice}")
    if reading.error and reading.is_recognized:
        raise InputError(f"{reading.error} [read as {reading.edition.title}]")
    if reading.error:
        raise reading.error
