"""The player's buttons, slider, speeds and keys."""

import pytest
from playwright.sync_api import expect

from scripts.fake_clock import advance_clock, freeze_clock
from tests.browser.player_helpers import set_speed


def test_buttons_and_slider_change_step(snakes):
    app = snakes
    app.seek_to_end()
    last_step = app.last_step
    for name, step in [
        ("Next step", last_step),
        ("Previous step", last_step - 1),
        ("Previous step", last_step - 2),
        ("Next step", last_step - 1),
    ]:
        app.get_button(name).click()
        app.expect_step(step)
        expect(app.slider).to_have_value(str(step))

    app.slider.click()
    expect(app.player).not_to_have_attribute("data-step", str(last_step))
    middle_step = app.step
    assert middle_step == pytest.approx(last_step / 2, abs=1)
    app.press("ArrowRight")
    app.expect_step(middle_step + 1)


def test_stepping_causes_no_network_traffic(new_tab):
    app, traffic = new_tab(), []

    def record_frames(socket):
        for event in ("framesent", "framereceived"):
            socket.on(event, lambda frame: traffic.append(frame))

    app.page.on("websocket", record_frames)
    app.page.on("request", lambda request: request.resource_type in ("fetch", "xhr") and traffic.append(request.url))
    app.open("snakes")
    app.page.wait_for_load_state("networkidle")
    assert traffic
    traffic.clear()

    app.press("Home", *["ArrowRight"] * 8, "+", "ArrowDown")
    app.seek(app.last_step - 2)
    app.get_button("Play").click()
    app.expect_step(app.last_step)
    assert traffic == []


def test_shortcuts_work_in_view_menu_but_not_in_text_box(snakes):
    freeze_clock(snakes)
    set_speed(snakes, "5 steps a second")
    snakes.press("Space")
    advance_clock(snakes, 2.1)
    snakes.expect_step(10)
    snakes.view_menu.click()
    snakes.press("PageUp")
    snakes.expect_step(9)

    text = snakes.input_text
    snakes.text_box.click()
    snakes.press("PageUp", "ArrowLeft", "Home", "Control+End", "Space", "0", "-")
    expect(snakes.text_box).to_have_value(text + " 0-")
    expect(snakes.get_button("Play")).to_be_visible()
    snakes.expect_step(9)
