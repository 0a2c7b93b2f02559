"""Keyboard access, screen reader support and themes."""

import pytest
from playwright.sync_api import expect

from scripts.driver import ROOT
from tests.browser.cases import SMALL_BOARD, SNAKES
from tests.browser.player_helpers import solve_and_seek_to_end

AXE_SCRIPT = ROOT / "node_modules" / "axe-core" / "axe.min.js"


def find_serious_violations(app):
    """Return axe's serious and critical violations in the app's own markup, excluding Streamlit's."""
    return app.page.evaluate(
        """async () => {
          await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
          const dialog = document.querySelector("[role=dialog]");
          const { violations } = await axe.run((dialog ?? document).querySelectorAll(".player, .notice, .answers"));
          return violations
            .filter(({ impact }) => impact === "serious" || impact === "critical")
            .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
        }"""
    )


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_reports_no_serious_violation(tab, problem, theme):
    app = tab
    app.page.emulate_media(color_scheme=theme)
    app.open(problem.name)
    expect(app.player).to_have_css("color-scheme", theme)
    app.seek_to_end()
    app.page.add_script_tag(path=AXE_SCRIPT)
    assert find_serious_violations(app) == []

    app.paste(problem.batch + "stray words")
    app.select_view(problem.views[1])
    app.seek(5)
    for name in ("Code", "Edit", "Share"):
        app.get_button(name).click()
    assert find_serious_violations(app) == []

    app.paste(problem.batch)
    app.get_button("Wrong Answer? Find the bug").click()
    with app.expect_rerun():
        app.page.get_by_role("dialog").get_by_text("Compare its output").click()
    app.page.get_by_role("textbox", name="Your program's output").fill("9\n9")
    app.get_button("Compare").click()
    expect(app.page.locator(".answers")).to_be_visible()
    app.wait_until_idle()
    assert find_serious_violations(app) == []


def test_tab_key_focuses_every_control_with_visible_outline(snakes):
    snakes.seek_to_end()
    snakes.surface.focus()
    control_count = snakes.player.locator(":is(button, input, select, [tabindex='0']):visible").count()
    snakes.player.focus()
    names = []
    for _ in range(control_count):
        snakes.press("Tab")
        focused = snakes.player.locator(":focus-visible")
        expect(focused).not_to_have_css("outline-style", "none")
        names.append(focused.evaluate("element => element.ariaLabel ?? element.textContent"))
    assert len(set(names)) == control_count
    assert {"Play", "Step", "View Search on the board", "Edit", "Share", "Present", "Zoom in", "Try it"} <= set(names)

    snakes.press("Home")
    snakes.get_button("Next step").press("Space")
    snakes.expect_step(1)
    expect(snakes.get_button("Next step")).to_be_focused()
    snakes.get_button("Share").press("Enter")
    snakes.press("Tab")
    expect(snakes.page.get_by_label("Link to this step")).to_be_focused()
    snakes.press("Escape")
    expect(snakes.get_button("Share")).to_be_focused()
    expect(snakes.get_button("Copy link")).to_be_hidden()


def test_keyboard_inspects_and_edits_board(snakes):
    solve_and_seek_to_end(snakes, SMALL_BOARD)
    expect(snakes.answer).to_have_text(SNAKES.format_answer(3))
    snakes.surface.focus()
    live_region = snakes.page.locator(".player-screen-reader[role=status]")
    # The first key press puts the cursor on the step's focus point, which is the top square.
    snakes.press("Shift+ArrowDown", "Shift+ArrowDown", "Shift+ArrowRight")
    expect(live_region).to_have_text("Square 12: 2 throws, the last from 11")
    snakes.press("Enter")
    expect(snakes.caption).to_have_text("Square 12: 2 throws, the last from 11.")

    snakes.get_button("Edit").press("Enter")
    snakes.surface.focus()
    snakes.press("Shift+ArrowDown", *["Shift+ArrowDown"] * 3, "Enter", *["Shift+ArrowUp"] * 3, "Enter")
    expect(snakes.answer).to_have_text(SNAKES.format_answer(1))
    assert "\n1 20\n" in snakes.input_text


def test_keyboard_moves_treasure(treasure):
    treasure.paste("0\n50 50\n")
    expect(treasure.answer).to_have_text("Number of doors = 1")
    treasure.get_button("Edit").press("Enter")
    treasure.surface.focus()
    # The cursor starts on the best exit, at (50, 0).
    treasure.press(*["Shift+ArrowUp"] * 26, "Enter", "Shift+ArrowUp", "Shift+ArrowUp", "Enter")
    expect(treasure.text_box).to_have_value("0\n50 54\n")


def test_captions_are_announced_and_reduced_motion_disables_animation(tab):
    app = tab
    app.page.emulate_media(reduced_motion="reduce")
    app.open("snakes")
    region = app.caption.element_handle()
    app.press("Home", "ArrowRight")
    expect(app.page.get_by_role("status").filter(has_text="Square 0 leaves the queue")).to_be_visible()
    expect(app.caption).to_have_attribute("aria-busy", "false")
    # Screen readers announce a live region only if it is updated in place, not replaced.
    assert region.text_content().startswith("Square 0")
    app.press("+")
    assert app.player.evaluate("player => player.getAnimations({ subtree: true }).length") == 0


def test_theme_change_recolors_picture(treasure):
    treasure.seek(3)
    wall = treasure.surface.locator(".js-line").first
    light_stroke = wall.evaluate("line => getComputedStyle(line).stroke")
    treasure.page.emulate_media(color_scheme="dark")
    expect(treasure.player).to_have_css("color-scheme", "dark")
    expect(wall).not_to_have_css("stroke", light_stroke)
    treasure.expect_step(3)
