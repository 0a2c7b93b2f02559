"""`snakes-and-treasure export`: converts a lesson's text to an HTML file, and back."""

import os
import sys
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Sequence
from pathlib import Path

from pages.export.lesson import build_lesson_file
from pages.scenes.problem_page import load_problem_page
from pages.state.batch import parse_batch
from solver import catalog
from solver.cli.atomic_write import write_files
from solver.cli.files import raise_reading_error, read_file
from solver.cli.main import run_with_error_handling
from solver.cli.progress import Progress
from solver.core import limits
from solver.core.stored_text import parse_export_metadata
from solver.core.text_formatting import format_line_ranges
from solver.errors import InputError

_STDIN_DESCRIPTOR = 0


def main(argv: Sequence[str], program_name: str) -> int:
    parser = ArgumentParser(f"{program_name} export", description="Make a lesson into one offline HTML file.")
    parser.add_argument("file", help="a lesson's text or any input, a file that was exported, or - for standard input")
    parser.add_argument("output", type=Path, help="NAME.html; or a new NAME.txt, to get an exported file's text back")
    parser.add_argument("--format", type=str.lower, help="the text's format (default: as exported, or detected)")
    parser.add_argument("--hide", action=BooleanOptionalAction, help="open with the answers hidden")
    options = parser.parse_args(argv[1:])
    if options.output.suffix.lower() not in (".html", ".txt"):
        parser.error("the output's name must end in .html, or in .txt for the text")
    return run_with_error_handling(lambda: _export_file(options))


def _export_file(options: Namespace) -> int:
    stored = read_file(options.file)
    _check_output_path(options.output, options.file)
    if options.output.suffix.lower() == ".html":
        hide = stored.hide if options.hide is None else options.hide
        content, advice = render_lesson_html(stored.text, options.format or stored.format_name, hide), ""
    else:
        content, advice = stored.text, f" Read it with --format {stored.format_name}." if stored.format_name else ""
    write_files({options.output: content.encode()})
    print(f"Wrote {options.output}.{advice}")
    return 0


def _check_output_path(output_path: Path, input_name: str) -> None:
    """Raise InputError unless `output_path` is new, or is an earlier HTML export other than the input."""
    if not output_path.exists():
        return
    if os.path.samestat(output_path.stat(), os.stat(_STDIN_DESCRIPTOR if input_name == "-" else input_name)):
        raise InputError(f"{output_path} is the input; name another output")
    if output_path.suffix.lower() == ".html" and output_path.is_file():
        with output_path.open("rb") as file:
            if parse_export_metadata(file.read(limits.MAX_TEXT_BYTES)):
                return
    raise InputError(f"{output_path} already exists, and is not an earlier export; remove it, or name another output")


def render_lesson_html(text: str, format_name: str | None, hide: bool) -> str:
    """Return the exported file for `text`, and print notices to standard error. Raise InputError if it is invalid."""
    problem = catalog.detect_problem(text) or catalog.problem_named(catalog.PROBLEM_NAMES[0])
    if format_name:
        problem = next(
            (candidate for candidate in catalog.load_problems() if format_name in candidate.edition_keys), problem
        )
    raise_reading_error(catalog.read(problem, text, format_name))
    batch = parse_batch(load_problem_page(problem.name), text, format_name)
    with Progress() as progress:
        exported = build_lesson_file(batch, hide, lambda _, message: progress.set_text(message))
    skipped_notice = (
        f"Skipped {format_line_ranges(batch.skipped_lines)}, as output or prose." if batch.skipped_lines else ""
    )
    for notice in filter(None, [*batch.warnings, skipped_notice, exported.truncation_notice]):
        print(notice, file=sys.stderr)
    return exported.html
