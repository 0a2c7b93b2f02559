"""Export of screenshots, pictures and clips."""

from base64 import b64encode

from PIL import Image

from tests.browser.cases import GRID, SMALL_BOARD
from tests.browser.player_helpers import set_speed, solve_and_seek_to_end

_RECORD_CANVAS_TEXT = """() => {
  const fillText = CanvasRenderingContext2D.prototype.fillText;
  window.drawnTexts = [];
  CanvasRenderingContext2D.prototype.fillText = function (text, ...position) {
    if (!this.canvas.isConnected) drawnTexts.push(text);
    fillText.call(this, text, ...position);
  };
}"""
_RECORD_PERCENTAGE_SPANS = """() => {
  const fillText = CanvasRenderingContext2D.prototype.fillText;
  window.percentageSpans = [];
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
    const isExported = this.canvas.closest(".player-offscreen");
    if (isExported && text.endsWith("%")) percentageSpans.push([y, x - this.measureText(text).width, x]);
    fillText.call(this, text, x, y);
  };
}"""


def get_screenshot_text(app):
    app.page.evaluate(_RECORD_CANVAS_TEXT)
    app.get_button("Share").click()
    app.download(app.get_button("Download a screenshot"))
    app.press("Escape")
    return " ".join(app.page.evaluate("drawnTexts"))


def test_screenshot_includes_caption_and_legend(treasure):
    solve_and_seek_to_end(treasure, GRID)
    treasure.click_point((15, 0))
    screenshot_text = get_screenshot_text(treasure)
    assert "Outer door (15, 0): the line crosses 2 walls and the outer one: 3 doors." in screenshot_text
    assert "wall in the way" in screenshot_text


def test_screenshot_includes_queue(snakes):
    solve_and_seek_to_end(snakes, SMALL_BOARD)
    snakes.seek(1)
    assert "Queue: distance 1 1 2 11 4 5 6" in get_screenshot_text(snakes)


def test_picture_export_is_light_high_resolution_and_omits_panel(snakes):
    snakes.page.emulate_media(color_scheme="dark")
    solve_and_seek_to_end(snakes, SMALL_BOARD)
    snakes.page.evaluate(_RECORD_CANVAS_TEXT)
    snakes.get_button("Share").click()
    with Image.open(snakes.download(snakes.get_button("Download the picture"))) as image:
        assert min(image.size) > 2500
        pixel_counts = {color: count for count, color in image.convert("RGB").getcolors(10**6)}
    assert max(pixel_counts, key=pixel_counts.get) == (255, 255, 255)
    assert pixel_counts[0x5B, 0x21, 0xB6] > 20_000
    assert snakes.page.evaluate("drawnTexts") == []


def test_picture_export_keeps_percentages_within_their_squares(snakes):
    snakes.select_view("With a fair die")
    snakes.seek(1)
    snakes.page.evaluate(_RECORD_PERCENTAGE_SPANS)
    snakes.get_button("Share").click()
    snakes.download(snakes.get_button("Download the picture"))
    spans = snakes.page.evaluate("percentageSpans")
    gaps = [left - right for y, _, right in spans for other_y, left, end in spans if other_y == y and end > right]
    assert min(gaps) > 0


def test_clip_is_video_ending_on_last_step(snakes):
    solve_and_seek_to_end(snakes, SMALL_BOARD)
    set_speed(snakes, "15 steps a second")
    snakes.get_button("Share").click()
    clip_base64 = b64encode(snakes.download(snakes.get_button("Record a clip")).read_bytes()).decode()
    route_pixel_count = snakes.page.evaluate(
        """async (clip) => {
          const bytes = Uint8Array.from(atob(clip), (character) => character.charCodeAt(0));
          const video = Object.assign(document.createElement("video"), { src: URL.createObjectURL(new Blob([bytes])) });
          const countRoutePixelsAfter = async (event) => {
            await new Promise((resolve) => video.addEventListener(event, resolve));
            const context = new OffscreenCanvas(video.videoWidth, video.videoHeight).getContext("2d");
            context.drawImage(video, 0, 0);
            const { data } = context.getImageData(0, 0, video.videoWidth, video.videoHeight);
            return data.filter((green, index) => index % 4 === 1 && green < 70 && data[index + 1] > 150).length;
          };
          video.muted = true;
          video.play();
          return countRoutePixelsAfter("ended");
        }""",
        clip_base64,
    )
    assert route_pixel_count > 3000
