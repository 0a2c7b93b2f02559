"""Share links, the page's URL and screenshots."""

import re
from random import Random

from PIL import Image
from playwright.sync_api import expect

from pages.scenes.builders.bug import COUNTEREXAMPLE_BUTTON_LABEL
from scripts.driver import to_insecure_url
from solver.core.link import Link, WrongAnswer
from tests.browser.cases import SMALL_BOARD, SNAKES


def test_url_restores_state_in_new_browser_context(app, problem, new_tab):
    app.paste(problem.batch)
    app.select_case(3)
    app.select_view(problem.views[1])
    app.select_format("SPOJ" if problem is SNAKES else "POJ")
    expect(app.page).to_have_url(re.compile("format="))
    app.seek_to_end()
    url, answer, caption = app.page.url, app.answer.inner_text(), app.caption.inner_text()

    app.page.reload()
    for tab in app, new_tab().open(url):
        expect(tab.text_box).to_have_value(problem.batch)
        expect(tab.case_details).to_contain_text("Case 3 of 3")
        expect(tab.view_menu).to_contain_text(problem.views[1])
        expect(tab.answer).to_have_text(answer)
        expect(tab.caption).to_have_text(caption)
        expect(tab.page).to_have_url(url)


def test_copied_link_opens_at_its_step(app, problem):
    app.seek(4)
    app.get_button("Share").click()
    app.get_button("Copy link").click()
    expect(app.page.get_by_text("Copied.")).to_be_visible()
    caption = app.caption.inner_text()
    app.open(app.page.evaluate("navigator.clipboard.readText()"))
    app.expect_step(4)
    expect(app.caption).to_have_text(caption)

    app.paste(problem.texts[0])
    expect(app.answer).to_have_text(problem.format_answer(problem.answers[0]))
    app.seek_to_end()
    expect(app.heading).to_have_text("Solved")


def test_insecure_context_copies_link_and_shows_download_hint(new_tab, server):
    app = new_tab(to_insecure_url(server)).open("snakes")
    assert app.page.evaluate("isSecureContext") is False
    app.seek(4)
    app.get_button("Share").click()
    app.get_button("Copy link").click()
    expect(app.page.get_by_text("Copied.")).to_be_visible()
    link = app.page.get_by_label("Link to this step").input_value()
    assert link.endswith("&step=4")
    app.download(app.get_button("Download HTML"))
    expect(app.player).to_contain_text("choose Keep")
    app.text_box.press("Control+A")
    app.text_box.press("Control+V")
    expect(app.text_box).to_have_value(link)


def test_corrupted_link_shows_error(tab):
    app = tab
    app.page.goto(f"{app.base_url}/snakes?{Link(SMALL_BOARD).encode_query()[:-6]}")
    expect(app.alert).to_contain_text("This link is damaged")
    expect(app.surface).to_be_hidden()
    app.paste(SMALL_BOARD)
    expect(app.answer).to_have_text(SNAKES.format_answer(3))
    expect(app.alert).to_have_count(0)


def test_text_over_link_limit_is_offered_as_file(snakes):
    snakes.paste(SMALL_BOARD)
    expect(snakes.page).to_have_url(re.compile("text="))
    random = Random(1)
    ladder_starts = random.sample(range(1, 5000), 2000)
    text = "100 100 0 2000\n" + "".join(f"{start} {random.randrange(5000, 10_000)}\n" for start in ladder_starts)
    snakes.paste(text)
    expect(snakes.page).to_have_url(f"{snakes.base_url}/snakes")

    snakes.get_button("Share").click()
    expect(snakes.page.get_by_text("too long for a link")).to_be_visible()
    expect(snakes.get_button("Copy link")).to_be_hidden()
    snakes.get_button("File & examples").click()
    assert snakes.download(snakes.get_button("Save the text")).read_text() == text


def test_link_opens_any_view_and_wrong_answer(tab):
    tab.open(f"snakes?{Link('5 6 0 0', view='greedy').encode_query()}")
    with tab.expect_rerun():
        tab.get_button(COUNTEREXAMPLE_BUTTON_LABEL).click()
    expect(tab.undo_button).to_have_text("Undo example")
    expect(tab.page).to_have_url(re.compile("view=greedy"))

    wrong_answer = WrongAnswer(0, "no such.0", 1, "<b>9</b>")
    tab.open(f"snakes?{Link(SNAKES.batch, wrong_answer=wrong_answer).encode_query()}")
    expect(tab.case_details).to_contain_text("Your program's result: “<b>9</b>”")
    tab.select_view("Search on the board")
    expect(tab.case_details).not_to_contain_text("Your program")


def test_screenshot_shows_current_step(app):
    route_color = tuple(
        bytes.fromhex(app.evaluate_with_player("player.root.style.getPropertyValue(`--player-route`)")[1:])
    )
    for key, has_route in (("End", True), ("Home", False)):
        app.player.press(key)
        app.get_button("Share").click()
        with Image.open(app.download(app.get_button("Download a screenshot"))) as image:
            assert image.format == "PNG"
            assert image.width >= app.surface.bounding_box()["width"]
            without_panel = image.crop((0, 0, 2 * app.surface.bounding_box()["width"], image.height))
            pixel_counts = {color: count for count, color in without_panel.convert("RGB").getcolors(10**6)}
        assert len(pixel_counts) > 20
        assert (pixel_counts.get(route_color, 0) > 500) == has_route
