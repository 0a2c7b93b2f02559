"""A fake clock for a browser page, so that an animation can be inspected frame by frame."""

from playwright.sync_api import expect

from scripts.driver import Driver

_INSTALL_FAKE_CLOCK = """() => {
  const requestFrame = requestAnimationFrame.bind(window);
  let now = performance.now();
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => requestFrame(() => callback(now));
  window.advanceClock = async (seconds) => {
    for (let remainingMs = 1000 * seconds; remainingMs > 0; remainingMs -= 250) {
      await new Promise(requestFrame);
      now += Math.min(remainingMs, 250);
    }
    await new Promise(requestFrame);
    await new Promise(requestFrame);
  };
}"""


def wait_for_animation_end(app: Driver) -> None:
    expect(app.player).to_have_attribute("data-animating", "false")


def freeze_clock(app: Driver) -> None:
    """Seek `app` to its last step and freeze its clock, which then advances only by `advance_clock`.

    This makes animation independent of the machine's load.
    """
    app.seek_to_end()
    wait_for_animation_end(app)
    app.page.evaluate(_INSTALL_FAKE_CLOCK)


def advance_clock(app: Driver, seconds: float) -> None:
    app.page.evaluate(f"advanceClock({seconds})")
