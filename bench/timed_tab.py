"""A browser tab on the app or on the minimal page, with the same timer for both.

The timer runs from a key press or click to the first frame that shows its result with all controls ready.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from playwright.sync_api import Browser, Page

from scripts.driver import PLAYER_EXPRESSION, Driver, paste_text
from solver.treasure.pyramid import Point

# Each state script returns a value that changes with each new case or step, and is falsy before the first.
_APP_SCENE_SCRIPT = f"() => document.querySelector('.player')?.dataset.step && {PLAYER_EXPRESSION}.scene"
_PAUSE_SCRIPT = (
    f"{PLAYER_EXPRESSION}.store.state.clock.isPlaying && document.querySelector('.player-toolbar > .primary').click()"
)
_APP_STEP_SCRIPT = "() => document.querySelector('.player').dataset.step"
_MINIMAL_TITLE_SCRIPT = "() => document.querySelector('.gtitle')?.textContent"

_TIMER_SCRIPT = """(stateScript) => {
  const readState = eval(stateScript), initialState = readState();
  const isReady = () => document.querySelector('.stApp').dataset.testScriptState === 'notRunning';
  let startTime = 0;
  const recordStartTime = (event) => (startTime = event.timeStamp);
  const eventNames = ['keydown', 'pointerup'];
  for (const name of eventNames) addEventListener(name, recordStartTime, true);
  window.paintLatency = new Promise((resolve) => {
    const checkFrame = () => {
      if (!readState() || readState() === initialState || !isReady()) return requestAnimationFrame(checkFrame);
      for (const name of eventNames) removeEventListener(name, recordStartTime, true);
      // A message sent from an animation frame arrives once that frame has been painted.
      const channel = new MessageChannel();
      channel.port1.onmessage = () => resolve(performance.now() - startTime);
      channel.port2.postMessage(0);
    };
    requestAnimationFrame(checkFrame);
  });
}"""


@dataclass
class TimedTab:
    page: Page
    is_app: bool
    text_prefix: str = ""
    """The text that is prepended to each paste."""

    def measure_load(self, url: str) -> float:
        """Navigate to `url`, and return the milliseconds to the first picture."""
        self.page.add_init_script(f"({_TIMER_SCRIPT})({self._case_script!r})")
        self.page.goto(url, wait_until="commit")
        return self._wait_for_paint()

    def measure_paste(self, text: str) -> float:
        paste_text(self.page.get_by_label("Test case", exact=True), self.text_prefix + text)
        return self._measure_action(lambda: self.page.keyboard.press("Control+Enter"), self._case_script)

    def measure_step(self) -> float:
        self.page.get_by_role("slider", name="Step").focus()
        return self._measure_action(
            lambda: self.page.keyboard.press("ArrowRight"), _APP_STEP_SCRIPT if self.is_app else _MINIMAL_TITLE_SCRIPT
        )

    def measure_edit(self, first_point: Point, second_point: Point) -> float:
        """Click `first_point` and `second_point` in the app's edit mode. Return the second click's latency in ms."""
        driver = Driver(self.page, "")
        if driver.get_button("Edit").get_attribute("aria-pressed") != "true":
            driver.get_button("Edit").click()
        driver.click_point(first_point)
        pixel = driver.to_window_pixel(second_point)
        return self._measure_action(lambda: self.page.mouse.click(*pixel), _APP_SCENE_SCRIPT)

    def _measure_action(self, action: Callable[[], None], state_script: str) -> float:
        """Call `action`, and return the milliseconds until a change in the value of `state_script` is painted."""
        self.page.bring_to_front()
        self.page.wait_for_timeout(150)
        self.page.evaluate(_TIMER_SCRIPT, state_script)
        action()
        return self._wait_for_paint()

    def _wait_for_paint(self) -> float:
        """Return the timer's milliseconds. Pause the app, whose autoplay would slow down the next measurement."""
        elapsed_ms = float(self.page.evaluate("window.paintLatency"))
        if self.is_app:
            self.page.evaluate(_PAUSE_SCRIPT)
        return elapsed_ms

    @property
    def _case_script(self) -> str:
        return _APP_SCENE_SCRIPT if self.is_app else _MINIMAL_TITLE_SCRIPT


@contextmanager
def open_tab(browser: Browser, is_app: bool) -> Iterator[TimedTab]:
    """Yield a tab in a new browser context, which has an empty cache."""
    with browser.new_context(viewport={"width": 1280, "height": 720}) as context:
        context.set_default_timeout(120_000)
        yield TimedTab(context.new_page(), is_app)
