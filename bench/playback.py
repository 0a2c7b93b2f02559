"""Benchmark playback: the interval between frames, over whole runs at the Auto speed."""

from collections.abc import Iterator

import numpy as np
from playwright.sync_api import sync_playwright

from bench.inputs import generate_snakes_text, generate_treasure_text
from bench.measure import Row
from bench.timed_tab import open_tab
from scripts.driver import APP_SCRIPT, PLAYER_EXPRESSION, Driver, launch_chromium, serve_script

_MAX_FRAME_INTERVAL_MS = 20
_FRAME_INTERVALS_SCRIPT = f"""async () => {{
  const player = {PLAYER_EXPRESSION}, times = [];
  while (player.store.state.clock.isPlaying) times.push(await new Promise(requestAnimationFrame));
  return times.slice(1).map((time, frame) => time - times[frame]);
}}"""


def run_benchmark() -> Iterator[Row]:
    yield "Case", "Run", f"Frames within {_MAX_FRAME_INTERVAL_MS} ms", "Longest gap"
    with serve_script(APP_SCRIPT) as (server_url, _), sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        for label, name, view, text in (
            ("10×10, 16 jumps", "snakes", "", generate_snakes_text(10, 16)),
            ("100×100, 200 jumps", "snakes", "", generate_snakes_text(100, 200)),
            ("5×5, 4 jumps, model", "snakes", "model", generate_snakes_text(5, 4)),
            ("30 walls, sides", "treasure", "sides", generate_treasure_text(30)),
            ("30 walls, exits", "treasure", "", generate_treasure_text(30)),
            ("30 walls, doors", "treasure", "doors", generate_treasure_text(30)),
        ):
            with open_tab(browser, True) as tab:
                driver = Driver(tab.page, server_url).open(name)
                driver.paste(f"# view: {view}\n{text}" if view else text)
                intervals = np.array(tab.page.evaluate(_FRAME_INTERVALS_SCRIPT))
            yield (
                label,
                f"{intervals.sum() / 1000:.0f} s",
                f"{(intervals <= _MAX_FRAME_INTERVAL_MS).mean():.1%}",
                f"{intervals.max():.0f} ms",
            )
