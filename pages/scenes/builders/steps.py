"""Builds a scene's steps in order, and sets their durations for automatic playback."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from pages.scenes.types.columns import Column, Shapes, TemplateChoice
from pages.scenes.types.scene import Steps

_TRIVIAL_TOTAL_SECONDS, _MIN_TOTAL_SECONDS, _MAX_TOTAL_SECONDS = 3, 10.5, 19
_MAX_STEP_SECONDS = 4
_MIN_READABLE_SECONDS = 0.35
"""A step shorter than this is too fast to follow individually."""
_INITIAL_STEP_SECONDS = (1.7, 1.3, 1, 0.8)
_CHAPTER_PAUSE_FRACTION = 0.35
"""The fraction of a fast-forwarded chapter's time that is spent paused at its end, to separate the BFS levels."""


class StepsBuilder:
    def __init__(self) -> None:
        self._captions: list[str] = []
        self._caption_values: list[ArrayLike] = []
        self._focus_points: list[ArrayLike] = []
        self._code_lines: list[ArrayLike] = []
        self._seconds: list[float] = []
        self._is_fast_forward: list[bool] = []
        self._chapters: dict[int, tuple[str, str]] = {}
        """Each chapter's heading and summary, keyed by its first step."""

    def __len__(self) -> int:
        return len(self._captions)

    def start_chapter(self, heading: str, summary: str = "") -> int:
        """Start a chapter and return its first step. A chapter with no steps is replaced by the next one."""
        self._chapters[len(self)] = heading, summary
        return len(self)

    def _get_chapter(self, step: int) -> tuple[str, str]:
        """Return the heading and summary of the chapter that contains `step`."""
        return self._chapters[max(start for start in self._chapters if start <= step)]

    def add_step(
        self, heading: str, caption: str, focus_point: ArrayLike, code_line: int = -1, seconds: float = 1
    ) -> int:
        """Append a step and return its index. Start a new chapter if `heading` differs from the current one."""
        if not self._chapters or self._get_chapter(len(self))[0] != heading:
            self.start_chapter(heading)
        self.add_steps([caption], np.asarray([focus_point]), code_line)
        self._seconds[-1] = seconds
        return len(self) - 1

    def add_steps(
        self,
        captions: Sequence[str],
        focus_points: ArrayLike,
        code_lines: ArrayLike = -1,
        caption_values: ArrayLike = 0,
    ) -> None:
        """Append one step for each of `captions`.

        {0} and {1} in a caption stand for the step's two `caption_values`, so thousands of steps can share a few
        templates.
        """
        self._captions += captions
        self._caption_values.append(np.full((len(captions), 2), caption_values))
        self._focus_points.append(np.reshape(focus_points, (-1, 2)))
        self._code_lines.append(np.full(len(captions), code_lines))
        self._seconds += [1.0] * len(captions)
        self._is_fast_forward += [False] * len(captions)

    def set_headings(self, first_step: int, headings: Sequence[str]) -> None:
        """Make each step from `first_step` on a chapter of its own, with its entry of `headings`."""
        self._chapters |= {step: (heading, "") for step, heading in enumerate(headings, first_step)}

    def set_durations(self, first_step: int, seconds: Column, is_fast_forward: Column | None = None) -> None:
        """Set the durations of the steps from `first_step` on. By default, very short steps are fast-forwarded."""
        self._seconds[first_step:] = seconds.tolist()
        self._is_fast_forward[first_step:] = (
            seconds < _MIN_READABLE_SECONDS if is_fast_forward is None else is_fast_forward
        ).tolist()

    def allocate_time_by_weight(self, first_step: int, total_seconds: float, weights: ArrayLike = 1) -> None:
        """Divide `total_seconds` among the steps from `first_step` on by `weights`, with at most 1.5 s per step."""
        step_weights = np.broadcast_to(weights, len(self) - first_step)
        self.set_durations(first_step, np.minimum(total_seconds * step_weights / max(step_weights.sum(), 1), 1.5))

    def allocate_time_by_chapter(
        self, first_step: int, total_seconds: float, initial_durations: Sequence[float] = _INITIAL_STEP_SECONDS
    ) -> None:
        """Divide `total_seconds` among the steps from `first_step` on. The first few last `initial_durations`.

        If the remaining steps would be too short to follow, fast-forward them one chapter at a time.
        """
        step_count = len(self) - first_step
        initial_seconds = np.array(initial_durations[:step_count])
        remaining_seconds = total_seconds - initial_seconds.sum()
        first_remaining_step = first_step + len(initial_seconds)
        self.allocate_time_by_weight(first_remaining_step, remaining_seconds)
        self._seconds[first_step:first_remaining_step] = initial_seconds.tolist()
        if (step_count - len(initial_seconds)) * _MIN_READABLE_SECONDS > remaining_seconds:
            self._set_fast_forward(first_remaining_step, remaining_seconds)

    def _set_fast_forward(self, first_step: int, total_seconds: float) -> None:
        """Fast-forward the steps from `first_step` on, giving each chapter an equal part of `total_seconds`."""
        chapter_sizes = np.diff([first_step, *(start for start in self._chapters if start > first_step), len(self)])
        chapter_seconds = total_seconds / len(chapter_sizes)
        pause_seconds = _CHAPTER_PAUSE_FRACTION * chapter_seconds if chapter_seconds > _MIN_READABLE_SECONDS else 0
        seconds = np.repeat((chapter_seconds - pause_seconds) / chapter_sizes, chapter_sizes)
        seconds[np.cumsum(chapter_sizes) - 1] += pause_seconds
        self.set_durations(first_step, seconds, np.ones(len(seconds), bool))

    def highlight_step(self, step: int, heading: str, caption: str, focus_point: ArrayLike) -> None:
        """Give the existing `step` its own chapter, `caption` and `focus_point`, and a readable duration."""
        if step + 1 < len(self):
            self._chapters[step + 1] = self._get_chapter(step + 1)
        self._chapters[step] = heading, ""
        self._captions[step] = caption
        self._seconds[step] = _INITIAL_STEP_SECONDS[0]
        self._is_fast_forward[step] = False
        points = np.concatenate(self._focus_points).astype(float)
        points[step] = focus_point
        self._focus_points = [points]

    def build(self, is_trivial: bool = False, is_scaled: bool = True) -> Steps:
        """Return the steps. If `is_scaled`, their durations are scaled to be within the playback limits."""
        seconds = np.array(self._seconds, float)
        total_seconds = (
            _TRIVIAL_TOTAL_SECONDS if is_trivial else np.clip(seconds.sum(), _MIN_TOTAL_SECONDS, _MAX_TOTAL_SECONDS)
        )
        if is_trivial:
            seconds[-1] = seconds.sum() / 2  # time to read the answer before a playlist advances
        if is_scaled:
            seconds = np.minimum(seconds * total_seconds / seconds.sum(), _MAX_STEP_SECONDS)
        chapter_starts = sorted(self._chapters)
        return Steps(
            captions=TemplateChoice.from_rows(self._captions, list(np.concatenate(self._caption_values).T)),
            line_indices=np.concatenate(self._code_lines),
            focus_points=Shapes.from_points(np.concatenate(self._focus_points)),
            durations=np.maximum(seconds, 1e-5).round(5),
            is_fast_forward=np.array(self._is_fast_forward, int),
            chapter_starts=np.array(chapter_starts),
            headings=[self._chapters[start][0] for start in chapter_starts],
            summaries=[self._chapters[start][1] for start in chapter_starts],
            is_trivial=is_trivial,
        )
