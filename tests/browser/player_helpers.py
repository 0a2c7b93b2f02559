"""Player actions and pixel inspection shared by the browser tests."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import expect


def solve_and_seek_to_end(app, text):
    app.paste(text)
    app.seek_to_end()


def set_speed(app, speed_label):
    app.view_menu.click()
    app.player.get_by_text("Speed: ").click()
    app.get_button(speed_label).click()


def enter_present_mode(app):
    app.get_button("Present").click()
    expect(app.page.locator(".player:fullscreen")).to_be_visible()


def get_pixel_color(app, point):
    x, y = app.to_window_pixel(point)
    with Image.open(BytesIO(app.page.screenshot(clip={"x": x, "y": y, "width": 1, "height": 1}))) as pixel:
        return "#{:02x}{:02x}{:02x}".format(*pixel.convert("RGB").getpixel((0, 0)))


def get_palette_role(app, point):
    """Return the light palette's role for the screen colour at the scene `point`, or the colour if it has none."""
    color = get_pixel_color(app, point)
    palette = app.evaluate_with_player("player.scene.palette")
    return next((role for role, (light_color, _) in palette.items() if light_color == color), color)


def get_legend(app):
    return app.page.get_by_role("list", name="Legend")
