"""Server and Chromium launchers, and a page object for the app. Used by tests, benchmarks and screenshots."""

import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Locator, Page, Playwright, WebSocket, expect
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

ROOT = Path(__file__).parents[1]
APP_SCRIPT = ROOT / "streamlit_app.py"
PLAYER_EXPRESSION = "document.querySelector('.player').parentElement.hosted.player"
"""A JavaScript expression that evaluates to the page's player."""

TRACK_TIMERS = """(() => {
  window.pending = new Set();
  for (const [scheduleName, cancelName, repeats] of [
    ["setTimeout", "clearTimeout"],
    ["setInterval", "clearInterval", true],
    ["requestAnimationFrame", "cancelAnimationFrame"],
  ]) {
    const [schedule, cancel] = [window[scheduleName], window[cancelName]];
    window[scheduleName] = (callback, ...timerArguments) => {
      const run = (...values) => (repeats || pending.delete(scheduleName + id), callback(...values));
      const id = schedule(run, ...timerArguments);
      if (/[/]files[/]|st-bidi-/.test(new Error().stack)) pending.add(scheduleName + id);
      return id;
    };
    window[cancelName] = (id) => (pending.delete(scheduleName + id), cancel(id));
  }
})()"""
"""An init script that records in `window.pending` the active timers of the player, its host and Plotly."""

_STARTUP_TIMEOUT_SECONDS = 90
_INSECURE_HOST = "classroom.test"


@contextmanager
def serve_script(script: Path, *flags: str, port: int = 0) -> Iterator[tuple[str, subprocess.Popen[bytes]]]:
    """Run the Streamlit `script` with `flags` from the project's root. Yield the server's base URL and process."""
    with serve_command([sys.executable, "-m", "streamlit", "run", str(script), *flags], port, cwd=ROOT) as server:
        yield server


@contextmanager
def serve_command(
    command: Sequence[str], port: int = 0, base_path: str = "", **popen_options: Any
) -> Iterator[tuple[str, subprocess.Popen[bytes]]]:
    """Run `command`, which takes Streamlit's flags, on `port` (0: a free port). Yield its base URL and process.

    `base_path` is the URL prefix that the server is configured with. Raise RuntimeError if the server exits or times
    out before its health check passes.
    """
    port = port or find_free_port()
    flags = ["--server.headless", "true", "--server.port", str(port)]
    with tempfile.TemporaryFile() as log_file:
        process = subprocess.Popen([*command, *flags], stdout=log_file, stderr=log_file, **popen_options)
        try:
            deadline = time.monotonic() + _STARTUP_TIMEOUT_SECONDS
            while not _is_server_healthy(port, base_path):
                if process.poll() is not None or time.monotonic() > deadline:
                    log_file.seek(0)
                    raise RuntimeError(f"the server did not start: {log_file.read().decode(errors='replace')}")
                time.sleep(0.05)
            yield f"http://127.0.0.1:{port}{base_path}", process
        finally:
            process.terminate()
            process.wait()
            log_file.seek(0)
            if b"Traceback" in (log_output := log_file.read()):
                print(log_output.decode(errors="replace"), file=sys.stderr)


def find_free_port() -> int:
    with socket.socket() as probe_socket:
        probe_socket.bind(("127.0.0.1", 0))
        return int(probe_socket.getsockname()[1])


def _is_server_healthy(port: int, base_path: str) -> bool:
    connection = HTTPConnection("127.0.0.1", port, timeout=5)
    try:
        connection.request("GET", f"{base_path}/_stcore/health")
        return connection.getresponse().status == 200
    except OSError:
        return False
    finally:
        connection.close()


def launch_chromium(playwright: Playwright) -> Browser:
    """Launch the first Chromium on the PATH, or Playwright's bundled one if there is none."""
    executable_paths = filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome")))
    resolver_rule = f"--host-resolver-rules=MAP {_INSECURE_HOST} 127.0.0.1"
    return playwright.chromium.launch(executable_path=next(executable_paths, None), args=[resolver_rule])


def to_insecure_url(base_url: str) -> str:
    """Return `base_url` with a host name that resolves to loopback but is not a secure context in Chromium."""
    return base_url.replace("127.0.0.1", _INSECURE_HOST)


def paste_text(text_box: Locator, text: str) -> None:
    """Replace the value of `text_box` with `text` in one paste event.

    Playwright's `fill` triggers a layout for every line, which a real paste does not.
    """
    text_box.evaluate(
        """(textarea, text) => {
          textarea.focus();
          Object.getOwnPropertyDescriptor(HTMLTextAreaElement.prototype, "value").set.call(textarea, text);
          textarea.dispatchEvent(new InputEvent("input", { bubbles: true, inputType: "insertFromPaste" }));
        }""",
        text,
    )


def _is_script_finished(frame: bytes) -> bool:
    """Return whether the WebSocket `frame` reports a script run that finished without being interrupted."""
    message = ForwardMsg.FromString(frame)
    was_interrupted: bool = message.script_finished == ForwardMsg.FINISHED_EARLY_FOR_RERUN
    return bool(message.HasField("script_finished")) and not was_interrupted


class Driver:
    """A page object for one browser tab. It must be created before the page loads."""

    def __init__(self, page: Page, base_url: str) -> None:
        self.page, self.base_url = page, base_url
        self._sockets: list[WebSocket] = []
        page.on("websocket", lambda socket: self._sockets.append(socket))
        self.player = page.locator(".player")
        self.surface = page.locator(".player-surface")
        self.view_menu = page.locator(".player-view-menu > button")
        self.answer = page.locator(".player-answer")
        self.case_details = page.locator(".player-case-details")
        self.heading = page.locator(".player-panel > .player-label")
        self.caption = page.locator(".player-caption")
        self.queue_items = page.locator(".player-queue li")
        self.tab_body = page.locator(".player-tab-body")
        self.tooltip = page.locator(".player-tooltip")
        self.slider = page.get_by_role("slider", name="Step")
        self.text_box = page.get_by_role("textbox", name="Test case")
        self.undo_button = page.locator(".box [data-action=undo]")
        self.redo_button = page.locator(".box [data-action=redo]")
        self.format_menu = page.locator("[popovertarget=format-menu]")
        self.box_status = page.locator(".box-status")
        self.alert = page.locator(".notice.error")

    def open(self, path_or_url: str) -> Driver:
        """Navigate to `path_or_url`, wait for the picture and return this driver."""
        self.page.goto(path_or_url if "://" in path_or_url else f"{self.base_url}/{path_or_url}")
        self.wait_for_picture()
        return self

    def wait_for_picture(self) -> None:
        expect(self.page.locator(".player[data-step]:not(.empty)")).to_be_visible(timeout=60_000)
        self.wait_until_idle()

    def wait_until_idle(self) -> None:
        """Wait until Streamlit reports that no script run is in progress."""
        expect(self.page.locator(".stApp")).to_have_attribute("data-test-script-state", "notRunning", timeout=60_000)

    @contextmanager
    def expect_rerun(self) -> Iterator[None]:
        """Wait, on exit from the `with` block, for the script run that the block triggers."""
        self.wait_until_idle()
        # A short run may never appear in the DOM's script state, so its end is detected on the WebSocket.
        with self._sockets[-1].expect_event("framereceived", _is_script_finished):
            yield
        self.page.evaluate("new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))")
        self.wait_until_idle()

    def get_button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *keys: str) -> None:
        for key in keys:
            self.page.keyboard.press(key)

    def fill(self, text: str) -> None:
        """Replace the content of the text box with `text`, without submitting it."""
        paste_text(self.text_box, text)

    def paste(self, text: str) -> None:
        """Replace the content of the text box with `text`, submit it and wait for the script run."""
        with self.expect_rerun():
            self.fill(text)
            self.text_box.press("Control+Enter")

    def upload(self, data: bytes) -> None:
        """Upload a file that contains `data`, without waiting for the result."""
        self.page.locator("input[type=file]").set_input_files(
            {"name": "cases.in", "mimeType": "text/plain", "buffer": data}
        )

    def select_option(self, label: str, option: str) -> None:
        """Select `option` in the Streamlit select box named `label`."""
        with self.expect_rerun():
            self.page.get_by_role("combobox", name=label).click()
            self.page.get_by_role("option", name=option).click()

    def select_example(self, name: str) -> None:
        with self.expect_rerun():
            self.get_button("File & examples").click()
            self.page.locator("#file-menu").get_by_role("button", name=name).first.click()

    def select_view(self, name: str) -> None:
        """Select the view called `name` in the player's view menu."""
        self.view_menu.click()
        with self.expect_rerun():
            self.get_button(name).click()

    def hide_answer(self, is_hidden: bool = True) -> None:
        self.view_menu.click()
        self.player.get_by_label("Hide the answer").set_checked(is_hidden)
        self.view_menu.click()

    def open_cases_tab(self) -> None:
        if self.get_button("Cases").get_attribute("aria-pressed") != "true":
            self.get_button("Cases").click()

    def select_case_menu_entry(self, menu_name: str, entry_name: str) -> None:
        """Select `entry_name` in the menu `menu_name` of the Cases tab."""
        self.open_cases_tab()
        self.get_button(menu_name).click()
        with self.expect_rerun():
            self.player.locator(".player-menu").get_by_role("button", name=entry_name).click()

    def select_case(self, case_number: int) -> None:
        """Select the case with the 1-based `case_number` in the player's case list."""
        self.open_cases_tab()
        with self.expect_rerun():
            self.page.locator(".player-cases button").nth(case_number - 1).click()

    def start_try_it(self, mode_label: str = "Find the route yourself") -> None:
        self.get_button("Try it").click()
        self.get_button(mode_label).click()

    def select_format(self, name: str) -> None:
        """Select the format called `name` in the format menu."""
        self.format_menu.click()
        with self.expect_rerun():
            self.page.locator("#format-menu").get_by_role("button", name=name, exact=True).click()

    def seek_to_end(self) -> None:
        """Seek to the last step, regardless of which element has the focus."""
        self.player.press("End")
        self.expect_step(self.last_step)

    def switch_page(self, name: str) -> None:
        """Click the navigation link `name` ("Snakes" or "Treasure") and wait for that page's player."""
        self.page.get_by_role("link", name=name, exact=True).click()
        expect(self.page.locator(f".st-key-{name.lower()}-stage .player[data-step]")).to_be_visible()
        self.wait_until_idle()

    def evaluate_with_player(self, expression: str) -> Any:
        """Return the value of the JavaScript `expression`, with `player` bound, after the next animation frame."""
        await_frame = "await new Promise(requestAnimationFrame)"
        return self.page.evaluate(
            f"async () => {{ {await_frame}; const player = {PLAYER_EXPRESSION}; return {expression}; }}"
        )

    @property
    def input_text(self) -> str:
        """The content of the text box after the current script run. It is updated slightly later than the picture."""
        self.wait_until_idle()
        return self.text_box.input_value()

    @property
    def step(self) -> int:
        return int(self.player.get_attribute("data-step") or 0)

    @property
    def last_step(self) -> int:
        return int(self.slider.get_attribute("max") or 0)

    def expect_step(self, step: int) -> None:
        expect(self.player).to_have_attribute("data-step", str(step))

    def seek(self, step: int) -> None:
        self.slider.fill(str(step))
        self.expect_step(step)

    def to_window_pixel(self, point: Sequence[float]) -> tuple[float, float]:
        """Convert `point` from scene coordinates to window pixels."""
        x, y = self.evaluate_with_player(f"player.picture.viewport.toPixel([{point[0]}, {point[1]}])")
        bounds = self.surface.bounding_box()
        assert bounds
        return bounds["x"] + x, bounds["y"] + y

    def hover_point(self, point: Sequence[float]) -> None:
        self.page.mouse.move(*self.to_window_pixel(point))

    def click_point(self, point: Sequence[float]) -> None:
        self.page.mouse.click(*self.to_window_pixel(point))

    def drag(self, start: Sequence[float], end: Sequence[float]) -> None:
        self.hover_point(start)
        self.page.mouse.down()
        self.page.mouse.move(*self.to_window_pixel(end), steps=4)
        self.page.mouse.up()

    def get_line_points(self, role: str) -> list[tuple[float, float]]:
        """Return the vertices, in scene coordinates, of the lines currently drawn in the palette colour `role`."""
        points = self.evaluate_with_player(
            f"""player.picture.layers.flatMap((layer) => layer.element.data)
              .filter((trace) => trace.line?.color === player.root.style.getPropertyValue("--player-{role}"))
              .flatMap(({{ x, y }}) => x.map((_, index) => [x[index], y[index]]))"""
        )
        return [(x, y) for x, y in points if x is not None]

    def download(self, control: Locator) -> Path:
        """Click `control` and return the path of the file that it downloads."""
        with self.page.expect_download() as download_info:
            control.click()
        return download_info.value.path()
