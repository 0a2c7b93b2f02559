"""A driver for the app in headless Firefox. Playwright supports only its own Firefox build, so it uses Marionette.

To take a screenshot of a page on a temporary server:

    python -m scripts.firefox snakes shot.png [--paste case.txt] [--size 1280 720] [--server http://127.0.0.1:8501]
"""

import argparse
import gc
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from marionette_driver import By, Wait
from marionette_driver.errors import NoSuchElementException, StaleElementException
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette

from scripts.driver import APP_SCRIPT, PLAYER_EXPRESSION, find_free_port, serve_script

_TIMEOUT_SECONDS = 60


@contextmanager
def launch_firefox(base_url: str, width: int = 1280, height: int = 720) -> Iterator[FirefoxDriver]:
    executable_path = shutil.which("firefox-esr") or shutil.which("firefox")
    if not executable_path:
        raise RuntimeError("Firefox is not on the PATH. On Debian: apt-get install firefox-esr")
    with TemporaryDirectory() as temporary_directory:
        preferences = {"browser.download.folderList": 2, "browser.download.dir": temporary_directory}
        log_path = str(Path(temporary_directory, "firefox.log"))
        marionette = Marionette(
            bin=executable_path, port=find_free_port(), headless=True, prefs=preferences, gecko_log=log_path
        )
        try:
            marionette.start_session()
            firefox = FirefoxDriver(marionette, base_url, Path(temporary_directory))
            firefox.resize(width, height)
            yield firefox
        finally:
            marionette.cleanup()
            # The profile directory is deleted when the instance is garbage-collected, which fails during interpreter
            # shutdown.
            marionette.instance = None
            gc.collect()


class FirefoxDriver:
    """A page object for one Firefox tab. It locates elements by CSS selector; `marionette` is the underlying client."""

    def __init__(self, marionette: Marionette, base_url: str, download_directory: Path) -> None:
        self.marionette, self.base_url, self._download_directory = marionette, base_url, download_directory
        transient_errors = NoSuchElementException, StaleElementException
        self._wait = Wait(marionette, _TIMEOUT_SECONDS, ignored_exceptions=transient_errors)

    def resize(self, width: int, height: int) -> None:
        """Set the viewport to `width` by `height` pixels, excluding the window's frame."""
        frame_width, frame_height = self.evaluate("[outerWidth - innerWidth, outerHeight - innerHeight]")
        self.marionette.set_window_rect(width=width + frame_width, height=height + frame_height)

    def open(self, path_or_url: str) -> None:
        """Navigate to `path_or_url` and wait for the picture, or for the home page's text box."""
        self.marionette.navigate(path_or_url if "://" in path_or_url else f"{self.base_url}/{path_or_url}")
        self.wait_for_element(".player[data-step]:not(.empty), .st-key-home textarea")

    def evaluate(self, expression: str) -> Any:
        return self.marionette.execute_script(f"return {expression}", sandbox=None)

    def evaluate_with_player(self, expression: str) -> Any:
        """Return the value of the JavaScript `expression`, with `player` bound to the page's player."""
        return self.evaluate(f"((player) => {expression})({PLAYER_EXPRESSION})")

    def wait_for_element(self, selector: str) -> Any:
        return self._wait.until(lambda page: page.find_element(By.CSS_SELECTOR, selector), message=selector)

    def wait_for_text(self, selector: str, text: str) -> None:
        self._wait.until(
            lambda _: self.wait_for_element(selector).text == text, message=f"{selector} to have the text {text!r}"
        )

    def press(self, *keys: str) -> None:
        """Press `keys` in order. Each is a character or a member of marionette_driver's `Keys`."""
        self.marionette.actions.sequence("key", "keyboard").send_keys(keys).perform()

    def click_button(self, name: str) -> None:
        xpath = f"//button[normalize-space() = '{name}' or @aria-label = '{name}']"
        self._wait.until(lambda page: page.find_element(By.XPATH, xpath), message=name).click()

    def click_point(self, x: float, y: float) -> None:
        """Click the point (`x`, `y`), given in scene coordinates."""
        pixel_x, pixel_y = self.evaluate_with_player(f"player.picture.viewport.toPixel([{x}, {y}])")
        bounds = self.evaluate_with_player("player.picture.surface.getBoundingClientRect().toJSON()")
        mouse = self.marionette.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(round(bounds["x"] + pixel_x), round(bounds["y"] + pixel_y)).click().perform()

    def paste(self, text: str) -> None:
        """Paste `text` over the text box's content from Firefox's clipboard and submit it, without waiting."""
        with self.marionette.using_context("chrome"):
            clipboard = "Cc['@mozilla.org/widget/clipboardhelper;1'].getService(Ci.nsIClipboardHelper)"
            self.marionette.execute_script(f"{clipboard}.copyString(arguments[0])", [text])
        self.wait_for_element("textarea").send_keys(Keys.CONTROL, "a", "v", Keys.ENTER)

    def wait_for_download(self, file_name: str) -> Path:
        """Wait until the download `file_name` is complete, and return its path."""
        path = self._download_directory / file_name
        self._wait.until(
            lambda _: path.exists() and path.stat().st_size and not any(self._download_directory.glob("*.part"))
        )
        return path

    def save_screenshot(self, path: Path | str) -> None:
        Path(path).write_bytes(self.marionette.screenshot(format="binary", full=False))


def main() -> None:
    parser = argparse.ArgumentParser(
        description="Take a screenshot of a page in Firefox, once its animation has ended."
    )
    parser.add_argument("page", help="such as snakes, or treasure?view=doors&step=3; '' is the home page")
    parser.add_argument("png")
    parser.add_argument("--paste", type=Path, help="a file to paste into the box first")
    parser.add_argument("--size", type=int, nargs=2, default=(1280, 720))
    parser.add_argument("--server", help="the base URL of a running server")
    options = parser.parse_args()
    with ExitStack() as stack:
        base_url = options.server or stack.enter_context(serve_script(APP_SCRIPT))[0]
        firefox = stack.enter_context(launch_firefox(base_url, *options.size))
        firefox.open(options.page)
        if options.paste:
            firefox.paste(options.paste.read_text("utf-8"))
            firefox.wait_for_element(".player[data-animating=true], .notice")
        firefox.wait_for_element(".player[data-animating=false], .player.empty, .st-key-home")
        firefox.save_screenshot(options.png)


if __name__ == "__main__":
    main()
