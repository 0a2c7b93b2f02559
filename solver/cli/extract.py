"""--extract: print the case that a program defines, as a text that can be answered."""

import sys
from argparse import Namespace
from typing import Any

from solver.cli.files import parse_input, raise_reading_error, read_file
from solver.core.offer import ProgramError
from solver.core.problem import Problem
from solver.parsing.offer_headings import format_offer_text


def run_command(problem: Problem[Any], options: Namespace) -> int:
    """Print the offered declaration, or the unchanged text if it is already data. Return the exit code."""
    stored = read_file(options.file)
    reading = parse_input(problem, stored, options.format)
    if not isinstance(reading.error, ProgramError):
        raise_reading_error(reading)
        sys.stdout.write(stored.text)
        return 0
    offer = reading.error.offer
    sys.stdout.write(format_offer_text(problem, stored.text, offer, offer.default_size))
    size_notice = "" if offer.default_size is None else f" The size is taken to be {offer.default_size}."
    print(f"{offer.summary}.{size_notice} Changes that the program makes are left out.", file=sys.stderr)
    return 0
