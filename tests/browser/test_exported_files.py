"""Files that work without a server: exported lessons and homework sheets."""

import re
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from pages.export.command import render_lesson_html
from pages.export.sheets import SHEETS_FILE, render_sheet_files
from pages.scenes.builders.bug import COUNTEREXAMPLE_BUTTON_LABEL
from pages.scenes.problem_page import load_problem_page
from scripts.driver import Driver
from solver.homework import assignments
from tests.browser.cases import SNAKES

LESSON = """\
# <b>First</b>
# say: <i>No</i> jumps.
# ask: How far?
# answer: *Five* throws.
5 6 0 0
# Two ladders
# view: optional
6 7 0 2
2 16
9 38
# Last
2 3 0 0
"""


@pytest.fixture
def open_file(new_tab, tmp_path):
    def open_offline(html, fragment=""):
        (path := tmp_path / "saved.html").write_text(html, "utf-8")
        standalone = new_tab("", offline=True)
        standalone.page.goto(path.as_uri() + fragment)
        return standalone

    return open_offline


@pytest.fixture
def open_with_policy(new_tab):
    """Return a function that serves a file on loopback under a Content-Security-Policy, and opens it."""
    response = {}

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.send_header("Content-Security-Policy", response["policy"])
            self.end_headers()
            self.wfile.write(response["html"].encode())

    def open_page(html, policy, expected_error=None):
        response.update(html=html, policy=policy)
        driver = new_tab(f"http://127.0.0.1:{server.server_port}", expected_error)
        driver.page.goto(driver.base_url)
        return driver

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever).start()
        yield open_page
        server.shutdown()


def download_html(app):
    app.get_button("Share").click()
    return app.download(app.get_button("Download HTML")).read_bytes().decode()


def select_standalone_view(standalone, name):
    standalone.view_menu.click()
    standalone.get_button(name).click()


def test_download_matches_cli_export_and_works_offline_and_in_iframe(app, problem, open_file, tmp_path):
    app.paste(problem.batch)
    app.seek(2)
    caption = app.caption.inner_text()
    app.select_case(2)
    html = download_html(app)
    assert html == render_lesson_html(problem.batch, None, False)

    standalone = open_file(html)
    expect(standalone.case_details).to_contain_text("Case 1 of 3")
    standalone.expect_step(0)
    expect(standalone.get_button("Edit")).to_be_hidden()
    standalone.press("PageDown", "PageDown")
    expect(standalone.caption).to_have_text(caption)

    (course_path := tmp_path / "course.html").write_text(
        '<!doctype html><iframe src="saved.html" width=800 height=500>'
    )
    standalone.page.goto(course_path.as_uri())
    frame_driver = Driver(standalone.page.frames[1], "")
    frame_driver.get_button("Next step").click()
    frame_driver.expect_step(1)
    expect(frame_driver.surface.locator(".js-line").first).to_be_attached()
    expect(frame_driver.get_button("Share")).to_be_in_viewport()


def test_each_case_has_url_fragment_heading_and_view(open_file):
    standalone = open_file(render_lesson_html(LESSON, None, False), "#2")
    expect(standalone.case_details).to_contain_text("Two ladders")
    expect(standalone.view_menu).to_contain_text(load_problem_page("snakes").views_by_key["optional"].name)
    standalone.get_button("Next case").click()
    expect(standalone.view_menu).to_contain_text("Search on the board")
    expect(standalone.page).to_have_url(re.compile("#3$"))

    standalone.page.evaluate("location.hash = 1")
    expect(standalone.case_details).to_contain_text("<b>First</b>")
    expect(standalone.player).to_contain_text("How far?")
    select_standalone_view(standalone, "Greedy")
    standalone.seek_to_end()
    standalone.get_button(COUNTEREXAMPLE_BUTTON_LABEL).click()
    expect(standalone.case_details).to_contain_text("A case where it fails")
    select_standalone_view(standalone, "Search as a graph")
    expect(standalone.case_details).to_contain_text("<b>First</b>")


def test_file_states_problem_and_shows_reply_at_last_step(open_file):
    standalone = open_file(render_lesson_html(LESSON, None, True))
    narration, reply = standalone.page.locator(".player-narration"), standalone.page.get_by_text("*Five* throws.")
    expect(narration).to_contain_text("Start on 0 and finish on 30. You choose what the die shows")
    expect(narration.get_by_text("<i>No</i> jumps.")).to_be_visible()
    expect(reply).to_be_hidden()
    picture_bounds = standalone.surface.bounding_box()
    standalone.seek_to_end()
    expect(reply).to_be_visible()
    assert standalone.surface.bounding_box() == picture_bounds


def test_old_browser_gets_message_on_page_and_in_file(new_tab, tmp_path):
    (path := tmp_path / "saved.html").write_text(render_lesson_html("1 2 0 0", None, False), "utf-8")
    tab = new_tab()
    tab.page.add_init_script("delete HTMLElement.prototype.popover")
    for url in f"{tab.base_url}/snakes", path.as_uri():
        tab.page.goto(url)
        expect(tab.page.get_by_text("This browser is too old")).to_be_visible()
        expect(tab.player).to_have_count(0)


@pytest.mark.parametrize(
    "policy", ["connect-src 'none'", "script-src 'self' 'unsafe-eval' 'unsafe-inline'"], ids=["nbviewer", "canvas"]
)
def test_file_renders_under_course_site_csp(policy, open_with_policy):
    driver = open_with_policy(render_lesson_html("6 7 0 2 2 16 9 38", "spoj", False), policy)
    driver.get_button("Next step").click()
    driver.expect_step(1)
    expect(driver.surface.locator(".js-line").first).to_be_attached()
    expect(driver.page.locator("#startup-message")).to_be_hidden()


def test_file_reports_startup_failure(open_with_policy, browser):
    html = render_lesson_html("1 2 0 0", None, False)
    driver = open_with_policy(html, "script-src 'none'", "Content Security Policy")
    expect(driver.page.get_by_text("scripts are not allowed to run here")).to_be_visible()
    # These pages throw deliberately, which would fail a test that opened them with `new_tab`.
    for missing_feature in "window.DecompressionStream", "window.ResizeObserver":
        with browser.new_page() as page:
            page.set_content(html.replace("<head>", f"<head><script>delete {missing_feature}</script>", 1))
            expect(page.get_by_role("status").first).to_contain_text(missing_feature.removeprefix("window."))
            expect(page.get_by_text("The player cannot start here")).to_be_visible()


def test_download_is_rejected_for_invalid_input(snakes):
    snakes.paste("1 1 0 0\n1 2 0 0\n6 7 0 1\n2 99\n1 3 0 0\n")
    snakes.get_button("Share").click()
    snakes.get_button("Download HTML").click()
    expect(snakes.page.get_by_text("No file was made. Correct the text first: line 4")).to_be_visible()


def test_page_and_file_report_omitted_case(snakes, open_file):
    snakes.paste(SNAKES.batch + "600 1000 0 0\n")
    html = download_html(snakes)
    for tab in snakes, open_file(html):
        expect(tab.page.get_by_text("The file holds only 3 of the 4 cases")).to_be_visible()


def test_homework_prints_one_page_per_student_without_answer(problem, open_file):
    page = load_problem_page(problem.name)
    student_assignments = list(assignments(page.problem, page.problem.edition(), "secret", "hard", 3))
    html = render_sheet_files(page, student_assignments)[SHEETS_FILE]
    sheets = open_file(html).page
    assert "secret" not in html
    for assignment, sheet in zip(student_assignments, sheets.locator("section").all(), strict=True):
        sheet_text = " ".join(sheet.locator("p").all_text_contents())
        assert set(assignment.text.split("\n", 1)[1].split()) <= set(re.findall(r"\d+(?:\.\d+)?", sheet_text))
        assert sheet_text.endswith(f"{page.question} = ________")
        assert sheet.locator("polyline").count() > len(page.problem.get_parts(assignment.case))
    for paper_size in "A4", "Letter":
        assert len(re.findall(rb"/Type /Page\b", sheets.pdf(format=paper_size))) == 3
