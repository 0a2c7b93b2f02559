"""Concurrent tabs on one server, and resource leaks in a long-lived tab."""

from playwright.sync_api import expect

from scripts.driver import TRACK_TIMERS
from tests.browser.cases import PAGES, SNAKES


def test_concurrent_tabs_get_independent_answers(new_tab):
    tabs = [new_tab() for _ in range(3)]
    for tab in tabs:
        tab.page.goto(f"{tab.base_url}/snakes", wait_until="commit")
    for row_count, tab in enumerate(tabs, 1):
        tab.wait_for_picture()
        tab.fill(f"{row_count} 6 0 0")
    for tab in tabs:
        tab.text_box.press("Control+Enter")
    for row_count, tab in enumerate(tabs, 1):
        expect(tab.answer).to_have_text(SNAKES.format_answer(row_count))
        expect(tab.text_box).to_have_value(f"{row_count} 6 0 0")


def test_pastes_and_page_switches_leak_nothing(new_tab):
    app = new_tab()
    app.page.add_init_script(TRACK_TIMERS)
    app.open("treasure")
    devtools = app.page.context.new_cdp_session(app.page)

    def play_both_pages():
        for problem in PAGES:
            app.switch_page(problem.name.title())
            for text, answer in zip(problem.texts[:2], problem.answers, strict=False):
                app.paste(text)
                expect(app.answer).to_have_text(problem.format_answer(answer))
            # Playback is left running, so a player that is not destroyed would keep requesting animation frames.
            app.evaluate_with_player("(window.players ??= []).push(new WeakRef(player))")
            app.player.press("Home")
            app.press("Space")

    def count_resources():
        assert app.page.evaluate("pending.size") > 0
        app.press("End")
        app.page.wait_for_function("pending.size === 0")
        devtools.send("HeapProfiler.collectGarbage")
        counts = {"plots": app.page.locator(".js-plotly-plot").count()}
        counts["scripts and styles"] = app.page.locator("script, link").count()
        for target in ("window", "document"):
            object_id = devtools.send("Runtime.evaluate", {"expression": target})["result"]["objectId"]
            counts[target] = len(devtools.send("DOMDebugger.getEventListeners", {"objectId": object_id})["listeners"])
        return counts

    play_both_pages()
    initial_counts = count_resources()
    for _ in range(4):
        play_both_pages()
    assert count_resources() == initial_counts
    assert initial_counts["plots"] == 2
    # React retains the previous tree as well as the current one.
    assert app.page.evaluate("players.filter((player) => player.deref()).length") <= 3
