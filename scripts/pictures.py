"""Generator of the images in the README and on the home page, captured from the running app: `make pictures`."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Locator, ViewportSize, sync_playwright

from scripts.driver import APP_SCRIPT, ROOT, Driver, launch_chromium, serve_script
from scripts.fake_clock import advance_clock, freeze_clock
from solver import catalog
from solver.core.link import Link

_VIEWPORT: ViewportSize = {"width": 1280, "height": 720}
_TOUR_LINKS = [
    ("snakes", "6 7 0 2\n2 16\n9 38", "depth-first"),
    ("treasure", "4\n20 0 37 100\n85 0 60 100\n0 75 100 61\n0 14 100 38\n48 47", "sides"),
]
_FRAME_SECONDS, _HOLD_SECONDS = 0.2, 2
_PLAYBACK_RATE = 1.5
"""The recordings play this many times faster than the app."""


def decode_image(data: bytes) -> Image.Image:
    return Image.open(BytesIO(data)).convert("RGB")


def capture_frames(app: Driver, element: Locator) -> Iterator[Image.Image]:
    """Yield screenshots of `element` while the frozen clock advances, then the final frame for `_HOLD_SECONDS`."""
    while app.player.get_attribute("data-animating") == "true":
        yield decode_image(element.screenshot())
        advance_clock(app, _FRAME_SECONDS * _PLAYBACK_RATE)
    yield from [decode_image(element.screenshot())] * round(_HOLD_SECONDS / _FRAME_SECONDS)


def capture_tour(app: Driver) -> Iterator[Image.Image]:
    window = app.page.locator(".stApp")
    freeze_clock(app.open("snakes"))
    app.press("Space")
    yield from capture_frames(app, window)
    app.select_view("Search as a graph")
    yield from capture_frames(app, window)
    for page_name, text, view in _TOUR_LINKS:
        freeze_clock(app.open(f"{page_name}?{Link(text, view=view).encode_query()}"))
        app.press("Space")
        yield from capture_frames(app, window)


def save_animation(frames: list[Image.Image], path: Path) -> None:
    """Save `frames` at `path` as a looping GIF or WebP, with 255 colours and no lossy compression."""
    # With one palette for all frames, each frame can be stored as its difference from the previous one.
    sample_frames = frames[:: len(frames) // 12]
    sample_sheet = Image.new("RGB", (frames[0].width, frames[0].height * len(sample_frames)))
    for row, frame in enumerate(sample_frames):
        sample_sheet.paste(frame, (0, row * frame.height))
    palette = sample_sheet.quantize(255)
    first_frame, *remaining_frames = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    duration_ms = round(1000 * _FRAME_SECONDS)
    first_frame.save(
        path, append_images=remaining_frames, duration=duration_ms, loop=0, lossless=True, kmin=999, kmax=1000
    )


def save_home_page_images(app: Driver, file_stem: str) -> None:
    """Save the animation as `file_stem`.webp, and its last frame as `file_stem`.png for reduced motion."""
    freeze_clock(app)
    app.press("Space")
    frames = list(capture_frames(app, app.surface))
    path = ROOT / "assets" / "pictures" / file_stem
    save_animation(frames, path.with_suffix(".webp"))
    frames[-1].quantize(192).save(path.with_suffix(".png"), optimize=True)


def main() -> None:
    with serve_script(APP_SCRIPT) as (base_url, _), sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        for theme in ("light", "dark"):
            app = Driver(browser.new_page(viewport=_VIEWPORT, color_scheme=theme), base_url)
            for page_name in catalog.PROBLEM_NAMES:
                save_home_page_images(app.open(page_name), f"{page_name}-{theme}")
        frames = list(capture_tour(Driver(browser.new_page(viewport=_VIEWPORT), base_url)))
    save_animation(frames, ROOT / "docs" / "tour.gif")


if __name__ == "__main__":
    main()
