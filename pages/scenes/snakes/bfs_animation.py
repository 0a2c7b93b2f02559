"""The animation of BFS on a board. Step k is turn k: one square is dequeued, and its six throws are made."""

from functools import cached_property

import numpy as np

from pages.scenes.builders.timeline import BfsTimeline
from pages.scenes.snakes.drawing import UNVISITED_SHADE, BoardDrawing
from pages.scenes.snakes.jumps import DETAIL_SCALE
from pages.scenes.snakes.throws import Throws, get_jumps_taken
from pages.scenes.types.columns import Column, Shapes, create_number_text
from pages.scenes.types.palette import DISTANCE_COLORS, create_ring_badge
from pages.scenes.types.picture import (
    UNBOUNDED,
    Fill,
    Label,
    Mark,
    Outline,
    Shade,
    compute_ramp_levels,
    hide_marks_while,
)
from solver.snakes.board import FACE_COUNT, Board
from solver.snakes.route import solve


class BfsAnimation:
    def __init__(self, board: Board) -> None:
        self.board, self.drawing, self.solution = board, BoardDrawing(board), solve(board)
        self.timeline = BfsTimeline(self.solution.search, board.top)
        self.search_end_step = self.timeline.turn_count + 1
        """The first step after the search."""
        self.throws = Throws(self.drawing, self.timeline, self.timeline.dequeued_nodes, first_step=1)
        self.max_depth = int(self.timeline.depth[self.timeline.discovered_nodes[-1]])

    @cached_property
    def discovery_faces(self) -> Column:
        """For each square, the face of the throw that discovered it, or 0."""
        parent = self.timeline.parent
        destinations = np.array([*self.board.build_destination_table(), *[-1] * FACE_COUNT])
        reaches_square = destinations[parent[:, None] + np.arange(1, FACE_COUNT + 1)] == np.arange(len(parent))[:, None]
        return np.where(parent >= 0, reaches_square.argmax(axis=1) + 1, 0)

    @cached_property
    def is_reached_by_jump(self) -> Column:
        """For each square, whether the throw that discovered it took a jump."""
        landing_squares = self.timeline.parent + self.discovery_faces
        return np.asarray((self.discovery_faces > 0) & (landing_squares != np.arange(len(landing_squares))))

    @cached_property
    def discovery_times(self) -> Column:
        """For each square, the time at which it is shaded as discovered."""
        throws, times = self.throws, np.full(self.board.top + 1, float(UNBOUNDED))
        times[throws.destinations[throws.is_new]] = throws.result_times[throws.is_new]
        times[self.board.rules.start] = 0
        return times

    def build_shade(self, squares: Column, start_time: float = 0, opacity: float = 1) -> Shade:
        levels = compute_ramp_levels(self.timeline.depth[squares], self.max_depth)
        return Shade(np.maximum(self.discovery_times[squares], start_time), DISTANCE_COLORS, levels, opacity)

    def build_outlines(self, squares: Column) -> list[Outline]:
        """Return outlines for `squares`: dashed while a square is in the queue, and solid on its turn."""
        order_index = self.timeline.order_index[squares]
        dequeue_step = np.where(
            (order_index >= 0) & (order_index < self.timeline.turn_count), order_index + 1, UNBOUNDED
        )
        queue_exit_step = np.minimum(dequeue_step, self.search_end_step)
        return [
            Outline(
                self.discovery_times[squares], queue_exit_step, "foreground", dashed=True, hidden_while=("game_active",)
            ),
            Outline(dequeue_step, dequeue_step + 1, "route", hidden_while=("fast_forward",)),
        ]

    def build_fill(self, shades: list[Shade]) -> Fill:
        squares, top = self.drawing.squares, self.board.top
        distances = create_number_text(self.timeline.depth[squares])
        # The last level has the same distance as the top, so its labels reveal the answer.
        reveals_answer = self.timeline.depth[squares] == self.timeline.depth[top]
        public_times, redacted_times = (
            np.where(mask, self.discovery_times[squares], UNBOUNDED) for mask in (~reveals_answer, reveals_answer)
        )
        labels = (
            Label(distances, "bottom", public_times),
            Label(distances, "bottom", redacted_times, hidden_while=("answer_hidden",)),
        )
        return Fill(
            self.drawing.cells,
            [UNVISITED_SHADE, *shades],
            self.drawing.build_labels(*labels),
            self.build_outlines(squares),
        )

    def draw_turns(self) -> list[Mark]:
        """Return each turn's detail marks, which are hidden during fast-forward, and the marks that replace them."""
        dequeued_squares, turns = self.timeline.dequeued_nodes, np.arange(1, self.search_end_step)
        marks = self.throws.draw()
        if not self.drawing.is_detailed:
            current_points = Shapes.from_points(self.drawing.centers[dequeued_squares])
            marks.append(Mark(current_points, create_ring_badge("route", 24), turns, turns + 1, max_scale=DETAIL_SCALE))
        return hide_marks_while("fast_forward", marks) + self._draw_level_jumps()

    def _draw_level_jumps(self) -> list[Mark]:
        """Return fast-forward marks that highlight each jump that discovers a square until its level ends."""
        if not self.drawing.jumps.is_illustrated:
            return []
        timeline = self.timeline
        jump_end_squares = timeline.discovered_nodes[self.is_reached_by_jump[timeline.discovered_nodes]]
        throw_indices, jump_rows = get_jumps_taken(
            self.drawing, timeline.parent[jump_end_squares] + self.discovery_faces[jump_end_squares]
        )
        level_end_steps = np.array([level.stop + 1 for level in timeline.level_slices], int)[
            timeline.depth[jump_end_squares[throw_indices]] - 1
        ]
        return hide_marks_while(
            "normal_speed",
            self.drawing.jumps.draw(jump_rows, timeline.enqueue_turn[jump_end_squares[throw_indices]], level_end_steps),
        )
