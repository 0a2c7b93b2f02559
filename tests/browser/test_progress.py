"""A long batch shows progress, and stops on Cancel or when its tab closes."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from scripts.driver import serve_script
from tests.browser.cases import SMALL_BOARD, SNAKES

LONG_BATCH = SMALL_BOARD * 5000


@pytest.fixture(scope="module")
def slow_server():
    # A host may force this setting, with which a run starts before the previous one has stopped.
    with serve_script(Path(__file__).with_name("slow_app.py"), "--runner.fastReruns", "true") as (base_url, _):
        yield base_url


def start_solving(app):
    app.get_button("Solve").click()
    expect(app.page.get_by_test_id("stProgress")).to_contain_text("Solving 5,000 cases")


def wait_for_worker_count(page, base_url, expected_count):
    page.goto(f"{base_url}/workers")
    page.evaluate("void setInterval(async () => (document.title = await (await fetch('/workers')).text()), 100)")
    expect(page).to_have_title(str(expected_count))


def test_long_batch_renders_immediately_and_stops_on_cancel_or_tab_close(slow_server, new_tab):
    app, monitor_page = new_tab(slow_server).open("snakes"), new_tab(slow_server, expected_error="404").page
    app.fill(LONG_BATCH)
    start_solving(app)
    expect(app.answer).to_have_text(SNAKES.format_answer(3))
    app.get_button("Cancel").click()
    expect(app.page.get_by_text("Stopped after")).to_be_visible()
    expect(app.page.get_by_text("So far: 3")).to_be_visible()
    expect(app.page.get_by_test_id("stProgress")).to_have_count(0)
    wait_for_worker_count(monitor_page, slow_server, 0)

    for _ in range(3):
        start_solving(app)
    wait_for_worker_count(monitor_page, slow_server, 1)
    app.page.goto("about:blank")
    wait_for_worker_count(monitor_page, slow_server, 0)


def test_overlapping_runs_list_each_answer_once(slow_server, new_tab):
    app, expected_answers = new_tab(slow_server).open("snakes"), range(1, 61)
    # Each board has 6 * answer squares and no jumps.
    app.fill("".join(f"{answer} 6 0 0\n" for answer in expected_answers))
    app.get_button("Solve").click()
    for case_number in range(1, 5):
        expect(app.case_details).to_contain_text(f"Case {case_number} of 60")
        app.get_button("Next case").click()
    app.page.get_by_text("Answers: ").click()
    expect(app.page.get_by_test_id("stCode")).to_have_text("\n".join(map(str, expected_answers)))
