"""Benchmark the app's pages against the minimal page, in Chromium."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial

from playwright.sync_api import Browser, sync_playwright

from bench.inputs import choose_board_edit, choose_pyramid_edit, generate_snakes_text, generate_treasure_text
from bench.measure import Row, format_comparison_row, measure_medians
from bench.timed_tab import TimedTab, open_tab
from scripts.driver import APP_SCRIPT, ROOT, Driver, launch_chromium, serve_script

_RUN_COUNT = 15
_CASES: list[tuple[str, str, Callable[[], str]]] = [
    ("10×10, 16 arrows", "snakes", partial(generate_snakes_text, 10, 16)),
    ("100×100, 200 arrows", "snakes", partial(generate_snakes_text, 100, 200)),
    ("100×100, 5,000 arrows", "snakes", partial(generate_snakes_text, 100, 5000)),
    ("30 walls", "treasure", partial(generate_treasure_text, 30)),
    ("300 walls", "treasure", partial(generate_treasure_text, 300)),
    ("fair die, 10×10", "fair-die", partial(generate_snakes_text, 10, 16)),
]


@dataclass
class PageComparison:
    """A browser, and the URLs of the app and of the minimal page."""

    browser: Browser
    app_url: str
    minimal_url: str

    def get_url(self, kind: str, is_app: bool) -> str:
        if not is_app:
            return f"{self.minimal_url}/?kind={kind}"
        return f"{self.app_url}/{'treasure' if kind == 'treasure' else 'snakes'}"

    @contextmanager
    def open_tabs(self, kind: str) -> Iterator[list[TimedTab]]:
        """Yield a tab on the app and a tab on the minimal page, both showing `kind`."""
        with open_tab(self.browser, True) as app_tab, open_tab(self.browser, False) as minimal_tab:
            for tab in (app_tab, minimal_tab):
                tab.measure_load(self.get_url(kind, tab.is_app))
            if kind == "fair-die":
                # A pasted case opens in the default view, unless its text specifies another.
                app_tab.text_prefix = "# view: fair-die\n"
            yield [app_tab, minimal_tab]

    def measure_cold_load(self, kind: str, is_app: bool) -> float:
        """Return the milliseconds to the first picture of `kind`, with an empty browser cache."""
        with open_tab(self.browser, is_app) as tab:
            return tab.measure_load(self.get_url(kind, is_app))


def run_benchmark() -> Iterator[Row]:
    yield "What", "Ours", "Minimal page", "Speed-up"
    with (
        serve_script(APP_SCRIPT) as (app_url, _),
        serve_script(ROOT / "bench" / "minimal_page.py", "--server.address=127.0.0.1") as (minimal_url, _),
        sync_playwright() as playwright,
    ):
        comparison = PageComparison(launch_chromium(playwright), app_url, minimal_url)
        for label, kind, generate_text in _CASES:
            yield from _benchmark_interactions(comparison, label, kind, generate_text)
        for kind in ("snakes", "treasure"):
            measurements = [partial(comparison.measure_cold_load, kind, is_app) for is_app in (True, False)]
            yield format_comparison_row(f"Cold link, {kind}", *measure_medians([*measurements], 3))
        yield from _benchmark_transfer_size(comparison)


def _benchmark_interactions(
    comparison: PageComparison, label: str, kind: str, generate_text: Callable[[], str]
) -> Iterator[Row]:
    texts = [generate_text() for _ in range(_RUN_COUNT)]
    choose_edit = choose_pyramid_edit if kind == "treasure" else choose_board_edit
    with comparison.open_tabs(kind) as (app_tab, minimal_tab):
        driver = Driver(app_tab.page, "")
        pastes = [map(tab.measure_paste, texts).__next__ for tab in (app_tab, minimal_tab)]
        # The minimal page has no edit mode, so it receives the text that the app's edit produced.
        edits = [
            lambda: app_tab.measure_edit(*choose_edit(driver.input_text)),
            lambda: minimal_tab.measure_paste(driver.input_text.removeprefix(app_tab.text_prefix)),
        ]
        medians = measure_medians([*pastes, *edits], _RUN_COUNT)
        yield format_comparison_row(f"Paste, {label}", *medians[:2])
        yield format_comparison_row(f"Edit, {label}", *medians[2:])
        driver.player.press("Home")
        yield format_comparison_row(
            f"Step, {label}", *measure_medians([app_tab.measure_step, minimal_tab.measure_step], _RUN_COUNT)
        )


def _benchmark_transfer_size(comparison: PageComparison) -> Iterator[Row]:
    with open_tab(comparison.browser, True) as tab:
        frame_sizes: list[int] = []
        tab.page.on("websocket", lambda socket: socket.on("framereceived", lambda data: frame_sizes.append(len(data))))
        tab.measure_load(comparison.get_url("snakes", True))
        tab.page.wait_for_timeout(500)
        frame_sizes.clear()
        tab.measure_paste(generate_snakes_text(100, 200))
        tab.page.wait_for_timeout(500)
        paste_bytes = sum(frame_sizes)
        tab.page.keyboard.press("Space")
        tab.page.wait_for_timeout(1500)
        yield (
            "Data, 100×100, 200 arrows: once, playing",
            f"{paste_bytes / 1000:.0f} kB, {sum(frame_sizes) - paste_bytes} B",
            "",
            "",
        )
