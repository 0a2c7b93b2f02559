"""The layout fits a 1280 × 720 viewport without scrolling, and a phone's width."""

import pytest
from playwright.sync_api import expect

from tests.browser.cases import SMALL_BOARD

_FIND_OVERFLOWS = """(checkHeight) => {
  const controlSelector = ".player :is(button, input, select, h1, .player-caption, .player-legend, .player-surface), "
    + ".st-key-controls :is(button, textarea, a, .notice)";
  const offscreen = [...document.querySelectorAll(controlSelector)].filter((element) => {
    const bounds = element.getBoundingClientRect();
    return bounds.left < 0 || bounds.right > innerWidth + 1
      || (checkHeight && (bounds.top < 0 || bounds.bottom > innerHeight + 1));
  });
  const containerSelector = "html, [data-testid=stMain], .player, .player-panel, .player-caption";
  const overflowing = [...document.querySelectorAll(containerSelector)].filter(
    (element) => element.scrollWidth > element.clientWidth + 1
      || (checkHeight && element.scrollHeight > element.clientHeight + 1),
  );
  return [...offscreen, ...overflowing].map((element) => element.outerHTML.slice(0, 120));
}"""


def find_overflows(app, check_height=True):
    return app.page.evaluate(_FIND_OVERFLOWS, check_height)


def test_at_most_22_controls_are_visible(app):
    controls = app.page.locator(".stApp :is(button, a, input, textarea, select):visible")
    assert controls.count() <= 22


def test_page_fits_without_scrolling(app, problem):
    assert find_overflows(app) == []
    boxes = [
        app.page.locator(selector).bounding_box()
        for selector in (".player-surface", ".player-panel", ".st-key-controls")
    ]
    picture_area, *other_areas = (box["width"] * box["height"] for box in boxes)
    assert picture_area > max(other_areas)

    app.select_example("A random case")
    assert find_overflows(app) == []
    app.paste(problem.batch + "3 stray")
    expect(app.alert).to_be_visible()
    app.select_view(problem.views[1])
    for name in ("Code", "Why it works", "Edit", "Share"):
        app.get_button(name).click()
        assert find_overflows(app) == [], name


def test_comparison_takes_whole_stage_and_opens_code_at_divergence(snakes):
    snakes.select_view("Depth-first search")
    stage_width = snakes.player.bounding_box()["width"]
    divergence_step = snakes.evaluate_with_player("player.scene.pause_step")
    for step in (divergence_step + 1, divergence_step):
        snakes.seek(step)
        expect(snakes.tab_body).to_be_visible(visible=step == divergence_step)
        assert snakes.surface.bounding_box()["width"] == pytest.approx(stage_width, abs=1)
        assert find_overflows(snakes) == []
    expect(snakes.tab_body.locator("mark")).to_be_in_viewport(ratio=1)
    snakes.get_button("Code").click()
    assert 0.6 * stage_width < snakes.surface.bounding_box()["width"] < 0.7 * stage_width


def test_present_keeps_current_code_line_in_view(treasure):
    treasure.get_button("Code").click()
    treasure.seek_to_end()
    treasure.get_button("Present").click()
    expect(treasure.get_button("Leave")).to_be_visible()
    expect(treasure.tab_body.locator("[aria-current=true]")).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize("viewport_size", [(375, 700), (800, 360)], ids=["portrait", "landscape"])
def test_phone_shows_picture_or_error_and_every_format(new_tab, viewport_size):
    app = new_tab(viewport=dict(zip(("width", "height"), viewport_size, strict=True)), has_touch=True, is_mobile=True)
    app.open("snakes")
    for text, expected_element in (
        ("4 5 0 1\n3 99", app.alert),
        (SMALL_BOARD, app.surface),
        (SMALL_BOARD + "4 5 x", app.alert),
    ):
        app.fill(text)
        with app.expect_rerun():
            app.get_button("Solve").tap()
        expect(expected_element).to_be_in_viewport(ratio=0.95)
        assert find_overflows(app, check_height=False) == []
    app.paste(SMALL_BOARD)
    app.select_view("Greedy")
    for element in (app.surface, app.caption):
        expect(element).to_be_in_viewport(ratio=0.95)
    view_menu_box = app.view_menu.bounding_box()
    assert view_menu_box["x"] + view_menu_box["width"] <= app.page.get_by_test_id("stMainMenu").bounding_box()["x"]
    app.select_format("InterviewBit")
    expect(app.format_menu).to_contain_text("InterviewBit")


def test_phone_can_paste_and_step(new_tab, problem):
    app = new_tab(viewport={"width": 375, "height": 700}, has_touch=True, is_mobile=True).open(problem.name)
    assert find_overflows(app, check_height=False) == []
    assert app.surface.bounding_box()["width"] > 320
    expect(app.surface).to_be_in_viewport()

    app.fill(problem.texts[0])
    app.get_button("Solve").tap()
    expect(app.answer).to_have_text(problem.format_answer(problem.answers[0]))
    expect(app.surface).to_be_in_viewport()
    app.seek(0)
    app.get_button("Next step").tap()
    app.expect_step(1)
    app.get_button("Share").tap()
    assert find_overflows(app, check_height=False) == []


def test_phone_shows_question_in_present(new_tab):
    app = new_tab(viewport={"width": 390, "height": 844}).open("treasure")
    app.select_example("The lesson")
    app.get_button("Present").click()
    expect(app.get_button("Leave")).to_be_visible()
    expect(app.page.locator(".player-question")).to_be_in_viewport(ratio=1)
