"""The throws that a search makes from each square: their times, their marks on the board and their table."""

import numpy as np

from pages.scenes.builders.timeline import BfsTimeline
from pages.scenes.snakes.drawing import BoardDrawing, make_die_badge
from pages.scenes.snakes.jumps import DETAIL_SCALE
from pages.scenes.snakes.route import schedule_segments
from pages.scenes.types.columns import Column, Shapes, TemplateChoice, create_number_text
from pages.scenes.types.palette import Badge, Pen, create_ring_badge
from pages.scenes.types.picture import Mark
from pages.scenes.types.scene import Table, TableColumn
from solver.snakes.board import FACE_COUNT

_SEQUENTIAL_TURN_COUNT = 2
"""The number of turns whose throws are animated one after another. In later turns they are simultaneous."""
_SIMULTANEOUS_OFFSETS = 0, 0.35, 0.75, 0
_SEQUENTIAL_OFFSETS = 0.16, 0.04, 0.08, 0.055
"""As fractions of a step: the delay per face, the times to land and to finish a jump, and the visited test's length."""
_MAX_HIGHLIGHTED_CHAIN_LENGTH = 5
_JUMP_MARKER = Badge("disc", 9, "foreground", "background", size_units=0.26)
_LANDING_TEMPLATES = ["{0}", "{0}, jumps to {1}", "{0}, ladder to {1}", "{0}, snake to {1}"]


class Throws:
    """Every throw from each of `squares` that stays on the board. Each column has one row per throw, in order.

    The throws from squares[i] are made in step `first_step` + i.
    """

    def __init__(self, drawing: BoardDrawing, timeline: BfsTimeline, squares: Column, first_step: int) -> None:
        self._drawing, self._timeline = drawing, timeline
        self.turns, self.faces = drawing.get_throws_from(squares)
        self.steps, self.origins = first_step + self.turns, squares[self.turns]
        self._end_times = self.steps + 1
        self.landings = self.origins + self.faces
        self.destinations = np.array(drawing.board.build_destination_table())[self.landings]
        self.has_jump = self.destinations != self.landings

        # Of several throws from one square to the same destination, only the first discovers it.
        tree_rows = np.flatnonzero(timeline.enqueue_turn[self.destinations] == self.steps)
        self.is_new = np.zeros(len(self.steps), bool)
        self.is_new[tree_rows[np.unique(self.destinations[tree_rows], return_index=True)[1]]] = True

        self.is_sequential = self.steps <= min(_SEQUENTIAL_TURN_COUNT, timeline.turn_count)
        delay, landing_offset, jump_offset, test_duration = (
            np.where(self.is_sequential, *offsets)
            for offsets in zip(_SEQUENTIAL_OFFSETS, _SIMULTANEOUS_OFFSETS, strict=True)
        )
        self.start_times = (self.steps + delay * (self.faces - 1)).round(3)
        self.landing_times = (self.start_times + landing_offset).round(3)
        self.arrival_times = (self.start_times + np.where(self.has_jump, jump_offset, landing_offset)).round(3)
        """The time at which the throw reaches its destination, and the visited test starts."""
        self.result_times = (self.arrival_times + test_duration).round(3)

    def build_table(self) -> Table:
        """Return a table with a row for each throw: the die, the square on which it ends, and whether that is new."""
        is_chain = self._drawing.jumps.jump_to[self.landings] != self.destinations
        template_indices = np.select([~self.has_jump, is_chain, self.destinations > self.landings], [0, 1, 2], 3)
        landing_text = TemplateChoice(
            _LANDING_TEMPLATES, template_indices, [self.landings, self.destinations * self.has_jump]
        )
        columns = [TableColumn(create_number_text(self.faces), is_die=True), TableColumn(landing_text)]
        table = self._timeline.build_table(columns, self.turns, self.is_new, start_step=1)
        table.fill_times = self.arrival_times * self.is_sequential
        table.result_times = self.result_times * self.is_sequential
        return table

    def draw(self) -> list[Mark]:
        """Return marks for the throws and the jumps that they take. A throw is grey unless it discovers a square."""
        drawing, new_rows = self._drawing, np.flatnonzero(self.is_new)
        marks = self._draw_jumps()
        if drawing.is_detailed:
            arcs = drawing.build_throw_arcs(self.origins, self.faces)
            durations = (self.landing_times - self.start_times) * (self.faces + 4) / (FACE_COUNT + 4)
            marks += [
                Mark(arcs, Pen("muted", 1.4, opacity=0.6), self.start_times, self._end_times, durations),
                Mark(
                    arcs,
                    Pen("route", 2.6),
                    np.where(self.is_sequential, self.result_times, self.start_times)[new_rows],
                    self._end_times[new_rows],
                    (durations * ~self.is_sequential)[new_rows],
                    shape_indices=new_rows,
                ),
            ]
        die_points, rows = Shapes.from_points(drawing.centers + 0.25), self.is_sequential
        return [
            *marks,
            Mark(
                Shapes.from_points(drawing.centers[self.destinations[rows]]),
                create_ring_badge("gold", 14, 0.95),
                self.arrival_times[rows],
                self.result_times[rows],
            ),
            Mark(
                die_points,
                make_die_badge("muted"),
                self.landing_times,
                self._end_times,
                shape_indices=self.landings,
                text=create_number_text(self.faces),
                min_scale=DETAIL_SCALE,
            ),
            Mark(
                die_points,
                Badge("pips", 13, "route", "route", "background", border_width=1.4, size_units=0.38),
                np.where(self.is_sequential, self.result_times, self.landing_times)[new_rows],
                self._end_times[new_rows],
                shape_indices=self.landings[new_rows],
                text=create_number_text(self.faces[new_rows]),
                min_scale=DETAIL_SCALE,
            ),
        ]

    def _draw_jumps(self) -> list[Mark]:
        """Return marks that highlight the jumps that the throws take, and move a marker along each."""
        jumps, (rows, jump_rows) = self._drawing.jumps, get_jumps_taken(self._drawing, self.landings)
        start_fractions, duration_fractions = schedule_segments(rows, np.ones(len(rows)))
        total_durations = (self.arrival_times - self.landing_times)[rows]
        start_times = (self.landing_times[rows] + (start_fractions - rows) * total_durations).round(3)
        durations = (duration_fractions * total_durations).round(3)
        markers = Mark(
            jumps.spines,
            _JUMP_MARKER,
            start_times,
            start_times + durations,
            durations,
            shape_indices=jump_rows,
            endpoint="last",
        )
        return [*jumps.draw(jump_rows, self.start_times[rows], self._end_times[rows]), markers]


def get_jumps_taken(drawing: BoardDrawing, landings: Column) -> tuple[Column, Column]:
    """Return the index in `landings` and the row of each jump taken, in order. Long chains are truncated."""
    max_square_count = _MAX_HIGHLIGHTED_CHAIN_LENGTH + 1
    jump_indices = np.flatnonzero(drawing.jumps.row_by_square[landings] >= 0)
    chains = {
        square: drawing.board.get_jump_path(square, max_square_count)[:-1]
        for square in set(landings[jump_indices].tolist())
    }
    jump_starts = [(index, start) for index in jump_indices.tolist() for start in chains[landings.item(index)]]
    throw_indices, starts = np.array(jump_starts, int).reshape(-1, 2).T
    return throw_indices, drawing.jumps.row_by_square[starts]
