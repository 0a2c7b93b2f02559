"""The `snakes-and-treasure` command: the command line, given `export` or a problem's name, and otherwise the app."""

import sys
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

# Importing Streamlit and the scenes takes far longer than solving a case.
lazy from streamlit.web.cli import main as run_streamlit

from solver import __version__, catalog
from solver.cli import main as command_line
lazy from pages.export.command import main as run_export
lazy from pages.export.sheets import render_sheet_files
lazy from pages.scenes.problem_page import load_problem_page

_PROGRAM_NAME, _APP_DIRECTORY = "snakes-and-treasure", Path(__file__).parent
_DESCRIPTION = """\
Visualize and solve Snakes and Ladders, and Treasure Hunt.

commands:
  (none)              start the app; it takes the options of `streamlit run`, such as --server.port 8600
  snakes [FILE]       answer a Snakes and Ladders input, check a program, or make homework
  treasure [FILE]     the same for Treasure Hunt
  export FILE OUTPUT  make a lesson into one offline HTML file, or get its text back

For a command's options, run `%(prog)s COMMAND --help`."""


def main() -> None:
    sys.path.insert(0, str(_APP_DIRECTORY))
    command = "".join(sys.argv[1:2])
    if command in catalog.PROBLEM_NAMES:
        command_line.run_and_exit(_PROGRAM_NAME, partial(command_line.main, draw_sheets=_draw_sheets))
    if command == "export":
        command_line.run_and_exit(_PROGRAM_NAME, run_export)
    if {"-h", "--help", "--version"}.intersection(sys.argv[1:]):
        command_line.run_and_exit(_PROGRAM_NAME, _print_help_or_version)
    run_streamlit(["run", str(_APP_DIRECTORY / "streamlit_app.py"), *sys.argv[1:]], prog_name="streamlit")


def _print_help_or_version(argv: Sequence[str], program_name: str) -> int:
    parser = ArgumentParser(
        program_name, "%(prog)s [COMMAND] [options]", _DESCRIPTION, formatter_class=RawDescriptionHelpFormatter
    )
    parser.add_argument("--version", action="version", version=f"{program_name} {__version__}")
    parser.parse_args(argv)
    return 0


def _draw_sheets(problem_name: str, assignments: Sequence[Any]) -> dict[str, str]:
    return render_sheet_files(load_problem_page(problem_name), assignments)


if __name__ == "__main__":
    main()
