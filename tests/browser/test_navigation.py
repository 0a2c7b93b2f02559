"""Navigation by deep link, from the home page, between pages and through the browser's history."""

import re

from playwright.sync_api import expect

from scripts.driver import APP_SCRIPT, serve_script
from tests.browser.cases import PAGES, SNAKES, TREASURE


def test_deep_link_works_as_first_request(new_tab, problem):
    with serve_script(APP_SCRIPT) as (base_url, _):
        app = new_tab(base_url).open(problem.name)
        expect(app.answer).to_have_text(problem.format_answer(problem.default_answer))
        app.seek_to_end()
        expect(app.heading).to_have_text("Solved")
        expect(app.get_button("Play")).to_be_visible()
        expect(app.text_box).not_to_be_empty()
        expect(app.page.get_by_role("dialog")).to_have_count(0)
        assert app.step == app.last_step > 0
        assert app.get_line_points("route")
        assert app.page.url == f"{base_url}/{problem.name}"

        app.paste(problem.texts[0])
        expect(app.answer).to_have_text(problem.format_answer(problem.answers[0]))
        app.press("Home", "ArrowRight")
        app.expect_step(1)
        app.page.goto("about:blank")


def test_home_page_images_link_to_their_pages(tab):
    app = tab
    app.page.goto(app.base_url)
    for problem in PAGES:
        picture = app.page.locator(f".home-card[href={problem.name}] img")
        expect(picture).to_be_visible()
        expect(picture).not_to_have_js_property("naturalWidth", 0)
        app.wait_until_idle()
        picture.click()
        expect(app.answer).to_have_text(problem.format_answer(problem.default_answer))
        expect(app.page).to_have_url(re.compile(f"/{problem.name}$"))
        app.page.get_by_role("link", name="Home").click()


def test_home_page_images_match_theme_and_motion_preference(tab):
    tab.page.goto(tab.base_url)
    for theme, reduced_motion, file_name in (
        ("dark", "no-preference", "snakes-dark.webp"),
        ("light", "reduce", "snakes-light.png"),
    ):
        tab.page.emulate_media(color_scheme=theme, reduced_motion=reduced_motion)
        tab.page.wait_for_function(
            "name => document.querySelector('.home-card img')?.currentSrc.endsWith(name)", arg=file_name
        )


def test_selected_theme_persists_across_pages(new_tab):
    app = new_tab().open("snakes")
    app.page.get_by_test_id("stMainMenu").click()
    app.page.get_by_role("menuitemradio", name="Dark").click()
    for path in "snakes", "treasure", "":
        expect(app.page.locator(".stApp")).to_have_css("color-scheme", "dark")
        app.page.goto(f"{app.base_url}/{path}")
    expect(app.page.locator(".stApp")).to_have_css("color-scheme", "dark")


def test_home_page_paste_opens_detected_problem(tab, problem):
    tab.page.goto(tab.base_url)
    tab.text_box.fill("no case at all")
    tab.get_button("Solve").click()
    expect(tab.alert).to_contain_text("neither problem")
    tab.text_box.fill(problem.batch)
    tab.get_button("Solve").click()
    expect(tab.answer).to_have_text(problem.format_answer(problem.answers[0]))
    expect(tab.text_box).to_have_value(problem.batch)
    expect(tab.get_button("Pause")).to_be_visible()


def test_home_page_opens_corrected_text_on_chosen_page(tab):
    tab.page.goto(tab.base_url)
    tab.text_box.fill("no case at all")
    tab.get_button("Solve").click()
    expect(tab.alert).to_contain_text("neither problem")
    tab.text_box.fill(SNAKES.texts[0])
    tab.get_button("Open it on the Snakes page").click()
    expect(tab.answer).to_have_text(SNAKES.format_answer(SNAKES.answers[0]))
    expect(tab.text_box).to_have_value(SNAKES.texts[0])


def test_each_page_preserves_text_case_and_view(snakes):
    app = snakes
    app.paste(SNAKES.batch)
    app.select_case(3)
    app.switch_page("Treasure")
    expect(app.answer).to_have_text(TREASURE.format_answer(TREASURE.default_answer))
    app.paste(TREASURE.texts[0])
    app.select_view("Search the door graph")

    app.switch_page("Snakes")
    expect(app.text_box).to_have_value(SNAKES.batch)
    expect(app.answer).to_have_text(SNAKES.format_answer(SNAKES.answers[2]))
    app.switch_page("Treasure")
    expect(app.text_box).to_have_value(TREASURE.texts[0])
    expect(app.view_menu).to_contain_text("Search the door graph")

    expect(app.page).to_have_url(re.compile(r"/treasure\?.*view=doors"))
    app.page.reload()
    expect(app.text_box).to_have_value(TREASURE.texts[0])


def test_home_page_preserves_text_until_submitted(tab):
    tab.page.goto(tab.base_url)
    tab.text_box.fill(SNAKES.texts[0])
    tab.page.wait_for_function("sessionStorage['home typing']")
    tab.page.reload()
    expect(tab.text_box).to_have_value(SNAKES.texts[0])
    tab.text_box.press("Control+Enter")
    expect(tab.answer).to_have_text(SNAKES.format_answer(3))
    tab.page.go_back()
    expect(tab.page.locator(".home-box textarea")).to_have_value("")
    tab.wait_until_idle()
    tab.text_box.fill(TREASURE.texts[0])
    tab.get_button("Solve").click()
    expect(tab.answer).to_have_text(TREASURE.format_answer(3))


def test_back_navigation_offers_to_restore_newer_text(snakes):
    app, (older_text, newer_text, _) = snakes, SNAKES.texts
    app.paste(older_text)
    app.switch_page("Treasure")
    app.switch_page("Snakes")
    expect(app.get_button("Bring my text back")).to_have_count(0)
    app.paste(newer_text)
    app.page.go_back()
    expect(app.answer).to_have_text(TREASURE.format_answer(TREASURE.default_answer))
    app.page.go_back()
    expect(app.text_box).to_have_value(older_text)
    app.get_button("Bring my text back").click()
    expect(app.text_box).to_have_value(newer_text)
    expect(app.get_button("Bring my text back")).to_have_count(0)
