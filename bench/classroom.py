"""Load test one server: 30 tabs, three of which upload maximal inputs. Then measure resource leaks in one tab."""

from collections.abc import Iterator
from statistics import median
from threading import Event, Thread

import psutil
from playwright.sync_api import Browser, sync_playwright

from bench.inputs import generate_snakes_text, generate_treasure_text
from bench.measure import Row
from bench.timed_tab import TimedTab, open_tab
from scripts.driver import APP_SCRIPT, TRACK_TIMERS, Driver, launch_chromium, serve_script
from solver import catalog

_TAB_COUNT = 30
_PASTE_COUNT = 40
_WARM_UP_PASTE_COUNT = 10


def run_benchmark() -> Iterator[Row]:
    yield "What", "Result"
    with serve_script(APP_SCRIPT) as (server_url, process), sync_playwright() as playwright:
        browser, stop_event, rss_samples = launch_chromium(playwright), Event(), [0]

        def sample_memory() -> None:
            while not stop_event.wait(0.05):
                rss_samples.append(psutil.Process(process.pid).memory_info().rss)

        Thread(target=sample_memory, daemon=True).start()
        yield from _benchmark_concurrent_tabs(browser, server_url)
        stop_event.set()
        yield "The server's peak memory", f"{max(rss_samples) / 1e6:.0f} MB"
        yield from _benchmark_resource_leaks(browser, server_url)


def _benchmark_concurrent_tabs(browser: Browser, server_url: str) -> Iterator[Row]:
    # The tabs share the browser's cache, so they load faster. Each still has its own session.
    with open_tab(browser, True) as first_tab:
        tabs = [
            (TimedTab(first_tab.page.context.new_page(), True), catalog.PROBLEM_NAMES[index % 2])
            for index in range(_TAB_COUNT)
        ]
        for tab, name in tabs:
            tab.measure_load(f"{server_url}/{name}")
        results = [_paste_and_verify(tab, name) for tab, name in tabs]
        yield f"{_TAB_COUNT} tabs, each with its own case", f"{sum(is_correct for is_correct, _ in results)} right"
        maximal_inputs = {
            "5,000 boards": generate_snakes_text(100, 200, 100) * 50,
            "20,000 pyramids": generate_treasure_text(30, 200) * 100,
            "a million squares with 700,000 ladders": "1000 1000 0 700000\n"
            + "".join(f"{start} {start + 290_000}\n" for start in range(1, 700_001)),
        }
        light_tabs = tabs[len(maximal_inputs) :]
        for (heavy_tab, _), (label, text) in zip(tabs, maximal_inputs.items(), strict=False):
            Driver(heavy_tab.page, server_url).upload(text.encode())
            latencies: list[float] = []
            while not (latencies and _has_solved_file(heavy_tab)):
                latencies.append(_paste_and_verify(*light_tabs[len(latencies) % len(light_tabs)])[1])
            result = f"median {median(latencies):,.0f} ms, longest {max(latencies):,.0f} ms"
            yield f"Others' pastes while a tab solves {label}, {len(text) / 1e6:.1f} MB", result


def _has_solved_file(tab: TimedTab) -> bool:
    idle_app = tab.page.locator(".stApp[data-test-script-state=notRunning]")
    return bool(idle_app.get_by_placeholder("Using a file").count())


def _paste_and_verify(tab: TimedTab, name: str) -> tuple[bool, float]:
    """Paste a random case of the problem `name`. Return whether the answer is correct, and the latency in ms."""
    problem = catalog.problem_named(name)
    text = generate_snakes_text(100, 200) if name == "snakes" else generate_treasure_text(30)
    latency_ms = tab.measure_paste(text)
    answer = problem.compute_answer(catalog.read(problem, text).cases[0])
    return tab.page.locator(".player-answer").inner_text().endswith(f"= {answer}"), latency_ms


def _benchmark_resource_leaks(browser: Browser, server_url: str) -> Iterator[Row]:
    with open_tab(browser, True) as tab:
        tab.page.add_init_script(TRACK_TIMERS)
        tab.measure_load(f"{server_url}/snakes")
        counts = []
        for paste_index in range(_PASTE_COUNT):
            name, next_name = catalog.PROBLEM_NAMES[paste_index % 2], catalog.PROBLEM_NAMES[1 - paste_index % 2]
            tab.measure_paste(generate_snakes_text(10, 16) if name == "snakes" else generate_treasure_text(7))
            tab.page.get_by_role("link", name=next_name.title(), exact=True).click()
            tab.page.locator(".player-answer", has_text="throws" if next_name == "snakes" else "doors").wait_for()
            if paste_index in (_WARM_UP_PASTE_COUNT - 1, _PASTE_COUNT - 1):
                counts.append(_count_page_resources(tab))
        for label, before, after in zip(("Listeners", "Timers", "Plots", "Script heap, MB"), *counts, strict=True):
            yield (
                f"{label} after {_WARM_UP_PASTE_COUNT} and after {_PASTE_COUNT} pastes and page switches",
                f"{before}, {after}",
            )


def _count_page_resources(tab: TimedTab) -> tuple[int, ...]:
    """Return the listener, timer and plot counts of `tab`, and its heap size in MB after garbage collection."""
    tab.page.locator(".player").press("End")
    tab.page.wait_for_timeout(1000)
    cdp_session = tab.page.context.new_cdp_session(tab.page)
    cdp_session.send("HeapProfiler.collectGarbage")
    listener_count = cdp_session.send("Memory.getDOMCounters")["jsEventListeners"]
    heap_bytes = cdp_session.send("Runtime.getHeapUsage")["usedSize"]
    timer_count, plot_count = tab.page.evaluate("pending.size"), tab.page.locator(".js-plotly-plot").count()
    return listener_count, timer_count, plot_count, round(heap_bytes / 1e6)
