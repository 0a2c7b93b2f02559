"""A status line on standard error that shows the progress of a long command."""

import sys
from collections.abc import Iterable, Iterator
from threading import Event, Lock, Thread
from time import monotonic
from typing import Self

INITIAL_DELAY_SECONDS = 1.0
_REFRESH_INTERVAL_SECONDS = 0.2


class Progress:
    """A status line that is shown only in a terminal, after one second. Leaving its `with` block erases it.

    A thread redraws it, so that the elapsed time advances during a single long step.
    """

    def __init__(self, text: str = "") -> None:
        self._text, self._width = text, 0
        self._start_time, self._stop_event, self._output_lock = monotonic(), Event(), Lock()

    def __enter__(self) -> Self:
        if sys.stderr.isatty():
            Thread(target=self._run_refresh_loop, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stop_event.set()
        self.clear_line()

    def set_text(self, text: str) -> None:
        """Display `text` from the next refresh on. This is cheap enough to call for every item.

        `text` must be short, because a line that wraps cannot be erased.
        """
        self._text = text

    def clear_line(self) -> None:
        """Erase the line until the next `set_text`. Call this before printing anything else."""
        with self._output_lock:
            if self._width:
                print(f"\r{'':{self._width}}\r", end="", file=sys.stderr, flush=True)
            self._text, self._width = "", 0

    def track_items[Item](self, items: Iterable[Item], total_count: int, noun: str = "case") -> Iterator[Item]:
        """Yield `items`, and show a text such as "case 3 of 50" while each is produced and consumed."""
        self.set_text(f"{noun} 1 of {total_count:,}")
        for next_number, item in enumerate(items, 2):
            yield item
            self.set_text(f"{noun} {min(next_number, total_count):,} of {total_count:,}")

    def _run_refresh_loop(self) -> None:
        delay_seconds = INITIAL_DELAY_SECONDS
        while not self._stop_event.wait(delay_seconds):
            delay_seconds = _REFRESH_INTERVAL_SECONDS
            with self._output_lock:
                if self._text:
                    line = f"{self._text} ({monotonic() - self._start_time:.0f} s; Ctrl+C stops)"
                    print(f"\r{line:{self._width}}", end="", file=sys.stderr, flush=True)
                    self._width = max(self._width, len(line))
