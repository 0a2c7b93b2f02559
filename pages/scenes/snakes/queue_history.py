"""Replays the recorded queue or stack of a run, for the row under its board and the outlines of waiting squares."""

from collections import Counter, defaultdict, deque
from itertools import islice, zip_longest

import numpy as np

from pages.scenes.builders.queue_row import SLOT_COUNT, ContainerKind, QueueFrames
from pages.scenes.types.columns import Column
from pages.scenes.types.picture import UNBOUNDED, Outline, compute_ramp_levels
from solver.snakes.mistakes.variant_run import VariantRun


class QueueHistory:
    """The container of `run` after steps 0 to `search_step_count`, of which the last covers all remaining turns."""

    def __init__(self, run: VariantRun, search_step_count: int) -> None:
        self._kind = _get_container_kind(run)
        self._lengths: list[int] = []
        self._slots: list[list[tuple[int, int]]] = []
        """For each step, the square and the distance in each slot."""
        self._toggle_steps: dict[int, list[int]] = defaultdict(list)
        """For each square, the steps at which it alternately starts and stops waiting."""
        self._replay_operations(run, search_step_count)

    def _replay_operations(self, run: VariantRun, search_step_count: int) -> None:
        trace = run.trace
        container: deque[int] = deque()
        copy_counts: Counter[int] = Counter()
        distances: dict[int, int] = {}
        table_entries = deque(trace.table.entries)
        # A run without turns has only step 0, which shows the start square waiting.
        offsets = [0, *trace.turn_offsets[:search_step_count], len(trace.queue_operations) if trace.turns else 1]
        for step in range(search_step_count + 1):
            operations = trace.queue_operations[offsets[step] : offsets[step + 1]]
            for operation, square in operations:
                if operation == "append":
                    container.append(square)
                else:
                    del container[-1 if operation == "pop" else 0]
                copy_counts[square] += 1 if operation == "append" else -1
            for square in {square for _, square in operations}:
                if bool(copy_counts[square]) != len(self._toggle_steps[square]) % 2:
                    self._toggle_steps[square].append(step)
            while table_entries and min(table_entries[0].turn, search_step_count) <= step:
                entry = table_entries.popleft()
                distances[entry.square] = entry.distance
            next_squares = islice(container if self._kind == "Queue" else reversed(container), SLOT_COUNT)
            slots = [(square, distances[square]) for square in next_squares]
            self._slots.append(slots + [(0, 0)] * (SLOT_COUNT - len(slots)))
            self._lengths.append(len(container))

    def build_frames(self, step_count: int, max_distance: int) -> QueueFrames:
        """Return frames for `step_count` steps, repeating the last. `max_distance` is the end of the colour ramp."""
        steps = np.minimum(np.arange(step_count), len(self._lengths) - 1)
        squares, distances = np.array(self._slots)[steps].transpose(2, 0, 1)
        levels = compute_ramp_levels(distances, max_distance)
        return QueueFrames(self._kind, np.array(self._lengths)[steps], squares, levels)

    def build_outlines(self, squares: Column, delay: float, end_step: int) -> list[Outline]:
        """Return dashed outlines for those of `squares` that are waiting, from `delay` into a step until `end_step`."""
        toggle_steps = (self._toggle_steps.get(square, []) for square in squares.tolist())
        columns = [np.array(column) for column in zip_longest(*toggle_steps, fillvalue=UNBOUNDED)]
        return [
            Outline(starts + delay * (starts > 0), np.minimum(ends, end_step), "foreground", dashed=True)
            for starts, ends in zip_longest(columns[::2], columns[1::2], fillvalue=np.full(len(squares), UNBOUNDED))
        ]


def _get_container_kind(run: VariantRun) -> ContainerKind:
    if run.program.is_recursive:
        return "Calls"
    if run.program.uses_stack:
        return "Stack"
    return "Queue" if run.trace.queue_operations else "No queue"
