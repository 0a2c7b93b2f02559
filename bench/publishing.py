"""Benchmark exported files: the time to create and to open each, and its size."""

import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

from bench.command_line import USER_ENVIRONMENT
from bench.inputs import generate_snakes_text, generate_treasure_text
from bench.measure import Row, measure_medians, measure_milliseconds
from pages.export.sheets import KEY_SHEETS_FILE, SHEETS_FILE
from pages.scenes.files import ASSETS_DIRECTORY
from scripts.driver import ROOT, Driver, launch_chromium

_RUN_COUNT = 3
_TIMEOUT_MS = 120_000


def run_benchmark() -> Iterator[Row]:
    yield "What", "Time", "Size"
    with TemporaryDirectory() as directory_name, sync_playwright() as playwright:
        output_directory, browser = Path(directory_name), launch_chromium(playwright)
        for label, text in (
            ("one board of 10×10", generate_snakes_text(10, 16)),
            ("the snakes lesson", (ASSETS_DIRECTORY / "examples" / "snakes-lesson.txt").read_text("utf-8")),
            ("the treasure lesson", (ASSETS_DIRECTORY / "examples" / "treasure-lesson.txt").read_text("utf-8")),
            ("30 cases of 30 walls", generate_treasure_text(30, 30)),
        ):
            html_path = output_directory / "lesson.html"
            export_html = partial(_run_cli, "export", "-", html_path, stdin_text=text)
            yield _measure_row(f"Export {label}", export_html, html_path)
            yield _measure_row("Open it, to the first picture", partial(_open_export, browser, html_path), html_path)
        yield _benchmark_clip(browser, output_directory / "clip.html")
        for problem in "snakes", "treasure":
            for student_count in 30, 500:
                yield from _benchmark_homework(
                    browser, output_directory / f"{problem}-{student_count}", problem, student_count
                )


def _benchmark_homework(browser: Browser, output_directory: Path, problem: str, student_count: int) -> Iterator[Row]:
    sheets_path, key_path = output_directory / SHEETS_FILE, output_directory / KEY_SHEETS_FILE
    pdf_path = output_directory / "sheets.pdf"
    generate_homework = partial(_run_cli, problem, "--homework", student_count, "--into", output_directory)
    yield _measure_row(f"Homework with sheets, {problem}, {student_count} students", generate_homework, sheets_path)
    with browser.new_page() as page:
        yield _measure_row(
            "Open the sheets", partial(page.goto, sheets_path.as_uri(), timeout=_TIMEOUT_MS), sheets_path
        )
        yield _measure_row("Print them to PDF", partial(page.pdf, path=pdf_path), pdf_path, run_count=1)
        yield _measure_row("Open the key sheets", partial(page.goto, key_path.as_uri(), timeout=_TIMEOUT_MS), key_path)


def _benchmark_clip(browser: Browser, html_path: Path) -> Row:
    """Return the row for recording a clip. Recording runs in real time, so the clip's duration dominates."""
    _run_cli("export", "-", html_path, stdin_text=generate_snakes_text(10, 16))
    with browser.new_page() as page:
        page.set_default_timeout(_TIMEOUT_MS)
        page.goto(html_path.as_uri())
        driver, clip_path = Driver(page, ""), html_path.with_suffix(".video")
        driver.get_button("Share").click()
        return _measure_row(
            "Record a clip, 10×10",
            lambda: driver.download(driver.get_button("Record a clip")).replace(clip_path),
            clip_path,
            1,
        )


def _open_export(browser: Browser, html_path: Path) -> None:
    with browser.new_page() as page:
        page.goto(html_path.as_uri())
        page.wait_for_selector(".player[data-step]:not(.empty)")


def _run_cli(*arguments: object, stdin_text: str = "") -> None:
    command = [sys.executable, "-c", "import launch; launch.main()", *map(str, arguments)]
    subprocess.run(command, input=stdin_text.encode(), capture_output=True, check=True, cwd=ROOT, env=USER_ENVIRONMENT)


def _measure_row(label: str, function: Callable[[], object], output_path: Path, run_count: int = _RUN_COUNT) -> Row:
    """Return a row with `label`, the median time of `function`, and the size of `output_path`."""
    [median_ms] = measure_medians([partial(measure_milliseconds, function)], run_count)
    return label, f"{median_ms / 1000:.1f} s", f"{output_path.stat().st_size / 1e6:.1f} MB"
