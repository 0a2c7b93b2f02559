"""Zooming and panning."""

import pytest
from playwright.sync_api import expect

from tests.browser.cases import SMALL_BOARD, get_square_centre
from tests.browser.player_helpers import solve_and_seek_to_end


def is_visible(app, point):
    (x, y), bounds = app.to_window_pixel(point), app.surface.bounding_box()
    return 0 <= x - bounds["x"] <= bounds["width"] and 0 <= y - bounds["y"] <= bounds["height"]


def get_drawn_width(app):
    """Return the width of the figure in scene units."""
    left, right = app.evaluate_with_player("player.picture.layers[0].element.layout.xaxis.range")
    return right - left


def test_zoom_persists_across_steps_and_tracks_focus_point(app):
    full_width = get_drawn_width(app)
    expect(app.get_button("Zoom in")).to_be_hidden()
    app.surface.hover()
    app.get_button("Zoom in").click()
    assert get_drawn_width(app) == pytest.approx(full_width / 2)

    centres = set()
    for step in range(0, app.last_step, app.last_step // 8):
        app.seek(step)
        assert get_drawn_width(app) == pytest.approx(full_width / 2)
        assert is_visible(
            app,
            app.evaluate_with_player(
                f"[player.scene.steps.focus_points.x[{step}], player.scene.steps.focus_points.y[{step}]]"
            ),
        )
        centres.add(tuple(app.evaluate_with_player("player.picture.viewport.centre")))
    assert len(centres) > 2

    with app.expect_rerun():
        app.get_button("Solve").click()
    app.seek_to_end()
    assert get_drawn_width(app) == pytest.approx(full_width / 2)
    app.get_button("Zoom out").click()
    assert get_drawn_width(app) == pytest.approx(full_width)
    app.press("+")
    assert get_drawn_width(app) == pytest.approx(full_width / 2)
    app.get_button("Reset zoom").click()
    assert get_drawn_width(app) == pytest.approx(full_width)


def test_wheel_zooms_about_pointer_and_drag_pans(treasure):
    treasure.seek_to_end()
    initial_pixel = treasure.to_window_pixel((30, 60))
    treasure.hover_point((30, 60))
    treasure.page.mouse.wheel(0, -400)
    expect(treasure.surface).to_contain_class("zoomed")
    assert treasure.to_window_pixel((30, 60)) == pytest.approx(initial_pixel, abs=3)

    target_pixel = treasure.to_window_pixel((25, 55))
    treasure.drag((30, 60), (25, 55))
    assert treasure.to_window_pixel((30, 60)) == pytest.approx(target_pixel, abs=3)
    expect(treasure.heading).to_have_text("Solved")


def test_keyboard_cursor_stays_on_square_after_zoom(snakes):
    solve_and_seek_to_end(snakes, SMALL_BOARD)
    snakes.press("Shift+ArrowLeft", "+")
    bounds = snakes.page.locator(".player-cursor").bounding_box()
    cursor_centre = bounds["x"] + bounds["width"] / 2, bounds["y"] + bounds["height"] / 2
    assert cursor_centre == pytest.approx(snakes.to_window_pixel(get_square_centre(20)), abs=2)
