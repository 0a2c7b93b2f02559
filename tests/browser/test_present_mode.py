"""Present mode: full screen, clicker keys and hidden answers."""

import re

from playwright.sync_api import expect

from pages.scenes.problem_page import LESSON_TITLE
from pages.scenes.snakes.page import PAGE as SNAKES_PAGE
from pages.scenes.treasure.page import PAGE as TREASURE_PAGE
from solver import catalog
from solver.core.link import Link
from tests.browser.cases import SMALL_BOARD, SNAKES
from tests.browser.player_helpers import enter_present_mode


def get_font_size(locator):
    return locator.evaluate("element => parseFloat(getComputedStyle(element).fontSize)")


def test_clicker_navigates_playlist_in_fullscreen(snakes):
    app, problem = snakes, SNAKES
    app.paste(problem.batch)
    expect(app.case_details).to_contain_text("Case 1 of 3")
    app.seek_to_end()
    normal_font_size, last_step = get_font_size(app.caption), app.last_step
    enter_present_mode(app)
    assert get_font_size(app.caption) > normal_font_size
    app.press("PageUp")
    app.expect_step(last_step - 1)

    app.press("PageDown", "PageDown")
    expect(app.case_details).to_contain_text("Case 2 of 3")
    app.expect_step(0)
    app.press("PageUp")
    expect(app.case_details).to_contain_text("Case 1 of 3")
    app.expect_step(last_step)

    for case_number in (2, 3):
        app.get_button("Next case").click()
        expect(app.answer).to_have_text(problem.format_answer(problem.answers[case_number - 1]))
    expect(app.get_button("Next case")).to_be_disabled()
    app.select_view(problem.views[1])
    app.hide_answer()
    expect(app.page).to_have_url(re.compile("hide=1"))
    expect(app.page.locator(".player:fullscreen")).to_be_visible()

    app.get_button("Leave").click()
    expect(app.page.locator(".player:fullscreen")).to_have_count(0)
    expect(app.view_menu).to_contain_text(problem.views[1])


def test_hidden_answer_appears_only_at_last_step(app, problem):
    app.paste(problem.batch)
    with app.expect_rerun():
        app.hide_answer()
    app.expect_step(0)
    expect(app.answer).to_have_text(problem.format_answer("?"))
    expect(app.tab_body.get_by_role("button")).to_have_text(["Case 1", "Case 2", "Case 3"])
    app.get_button("Route").click()
    expect(app.tab_body).to_have_text("Hidden until the last step.", use_inner_text=True)
    expect(app.page.get_by_text("Answers:")).to_have_count(0)
    assert not app.get_line_points("route")

    goal, expected_tooltip = ((0, 3), "Square 20") if problem.name == "snakes" else ((50, 0), "Outer door (50, 0)")
    app.click_point(goal)
    expect(app.tooltip).to_have_text(expected_tooltip)
    expect(app.heading).to_have_text("Start")
    if problem.name == "treasure":
        expect(app.page.locator(".player-chart-cursor")).to_contain_class("masked")

    app.press("End")
    expect(app.answer).to_have_text(problem.format_answer(problem.answers[0]))
    app.select_case(3)
    app.expect_step(0)
    expect(app.answer).to_have_text(problem.format_answer("?"))
    app.select_view(problem.views[1])
    expect(app.answer).to_have_text(re.compile(r" = \?$"))
    expect(app.case_details).not_to_contain_text("=")


def test_route_and_why_tabs_fit_without_scrolling(app):
    enter_present_mode(app)
    expect(app.tab_body).to_be_hidden()
    for tab_name in ("Route", "Why it works"):
        app.get_button(tab_name).click()
        expect(app.tab_body).to_be_visible()
        assert app.tab_body.evaluate("body => body.scrollHeight - body.clientHeight") <= 1, tab_name
    app.get_button("Why it works").click()
    expect(app.tab_body).to_be_hidden()


def test_lesson_is_navigable_by_clicker_only(app, problem):
    page = {"snakes": SNAKES_PAGE, "treasure": TREASURE_PAGE}[problem.name]
    headings = catalog.read(page.problem, page.example_texts[LESSON_TITLE]).headings
    app.page.emulate_media(reduced_motion="reduce")
    app.select_example(LESSON_TITLE)
    enter_present_mode(app)
    for case_number, heading in enumerate(headings, 1):
        expect(app.case_details).to_contain_text(f"Case {case_number} of {len(headings)}")
        assert app.evaluate_with_player("player.session.view") == heading.view
        assert (app.step, app.answer.inner_text()[-1]) == (0, "?")
        expect(app.page.locator(".player-say")).to_have_text(heading.say)
        expect(app.page.locator(".player-reply")).to_be_hidden()
        assert app.page.locator(".player-panel").evaluate("panel => panel.scrollHeight - panel.clientHeight") <= 1
        press_count = 0
        while app.step < app.last_step:
            app.press("PageDown")
            press_count += 1
        assert press_count <= 80
        expect(app.answer).not_to_contain_text("?")
        expect(app.page.locator(".player-reply")).to_be_visible()
        app.press("PageDown")


def test_case_without_picture_stays_in_fullscreen(tab):
    oversized_board = "400 400 0 0\n"
    app = tab.open(f"snakes?{Link(SMALL_BOARD + oversized_board + SMALL_BOARD).encode_query()}")
    enter_present_mode(app)
    app.seek_to_end()
    app.press("PageDown")
    expect(app.page.locator(".player:fullscreen").get_by_text("There is no animation")).to_be_in_viewport(ratio=1)
    app.press("PageDown")
    expect(app.case_details).to_contain_text("Case 3 of 3")
    expect(app.page.locator(".player:fullscreen .player-problem")).to_contain_text("You choose what the die shows")
    expect(app.page.locator(".player-scene-error")).to_be_hidden()
    expect(app.page.locator(".load-failure")).to_have_count(0)


def test_present_mode_hides_question_answers_in_page_and_export(new_tab, tmp_path):
    app = new_tab().open("snakes?" + Link(f"2 3 0 0\n\n# ask: How?\n{SMALL_BOARD}").encode_query())
    app.get_button("Share").click()
    exported_path = app.download(app.get_button("Download HTML")).copy(tmp_path / "lesson.html")
    for url, answer_outside_present in (app.page.url, "3 throws"), (exported_path.as_uri(), ""):
        app.page.goto(url)
        listed_answers = app.tab_body.locator("small")
        expect(listed_answers).to_have_text(["1 throw", answer_outside_present])
        enter_present_mode(app)
        app.get_button("Cases").click()
        expect(listed_answers).to_have_text(["1 throw", ""])
        app.press("End", "ArrowRight")
        expect(app.case_details).to_contain_text("Case 2 of 2")
        expect(app.answer).to_have_text(SNAKES.format_answer("?"))
        app.press("ArrowLeft")
        expect(app.case_details).to_contain_text("Case 1 of 2")
