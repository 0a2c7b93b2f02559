"""The distribution of game lengths with a fair die, found by propagating the token's distribution throw by throw."""

from dataclasses import dataclass
from fractions import Fraction

import numpy as np
from scipy.sparse import csr_array

from solver.snakes.board import FACE_COUNT
from solver.snakes.expected import Expectation
from solver.snakes.numeric.absorption import FloatArray
from solver.snakes.numeric.matrix import build_graph, build_throw_table
from solver.snakes.route import Solution

_NEGLIGIBLE_FRACTION = 1e-3
_MIN_THROW_COUNT = 20
"""A board that cannot be won still needs some frames to animate."""
_MAX_TOTAL_COST = 40_000_000
_THROW_OVERHEAD = 1_500
"""The cost of a throw is the board's square count plus about this much."""
_TOLERANCE = 1e-11
"""The relative error bound for sums of positive terms. Values that are closer count as equal."""


@dataclass(frozen=True, eq=False)
class LengthDistribution:
    """Game length probabilities, truncated once nearly all winnable games are won or the cost limit is reached."""

    probabilities: FloatArray
    """probabilities[t] is the probability of winning on exactly throw t."""
    tail_probability: float
    """The probability of winning after the last throw in `probabilities`."""
    is_past_peak: bool
    """Whether it is proved that no length in the tail is more probable than the peak of `probabilities`."""
    frames: dict[int, FloatArray]
    """The token's distribution over the squares, by throw count, for a sample of throw counts."""

    @property
    def median(self) -> int | None:
        """The median length, or None if fewer than half of all games are won before the truncation."""
        lengths_past_half = np.flatnonzero(np.cumsum(self.probabilities) >= 0.5 - _TOLERANCE)
        return int(lengths_past_half[0]) if len(lengths_past_half) else None

    @property
    def mode(self) -> int | None:
        """The most probable length, the shortest on a tie; None if it may lie in the tail."""
        peak = self.probabilities.max()
        return int(np.argmax(self.probabilities >= peak * (1 - _TOLERANCE))) if self.is_past_peak and peak else None


def compute_length_distribution(expectation: Expectation, max_frame_count: int = 200) -> LengthDistribution:
    """Return the game length distribution for `expectation.board`, with up to about `max_frame_count` frames."""
    board = expectation.board
    transition_matrix = csr_array(build_graph(board).T) / FACE_COUNT
    distribution = np.zeros(board.top + 1)
    distribution[board.rules.start] = 1
    probabilities, frames, stride = [distribution[board.top]], {0: distribution}, 1
    is_unfinished = np.arange(board.top + 1) != board.top
    is_live = is_unfinished & expectation.reached & ~expectation.trapped
    start_win_probability, previous_distribution = expectation.win_chance[board.rules.start], distribution
    win_probabilities = expectation.win_chance * is_live
    max_throw_count = 0 if board.rules.start == board.top else _MAX_TOTAL_COST // (board.top + _THROW_OVERHEAD)
    for throw_count in range(1, max_throw_count + 1):
        previous_distribution, distribution = distribution, transition_matrix @ (distribution * is_unfinished)
        probabilities.append(distribution[board.top])
        if throw_count % stride == 0:
            frames[throw_count] = distribution
            if len(frames) > max_frame_count:
                stride *= 2
                frames = _downsample_frames(frames, stride, max_frame_count)
        # A dot product here would wake the BLAS thread pool on each of thousands of iterations.
        if (
            throw_count >= _MIN_THROW_COUNT
            and (distribution * win_probabilities).sum() <= _NEGLIGIBLE_FRACTION * start_win_probability
        ):
            break
    frames[len(probabilities) - 1] = distribution
    tail_probability = float(distribution @ win_probabilities)
    # Once no square's probability increases from one throw to the next, none increases later.
    is_decreasing = bool((distribution[is_live] <= previous_distribution[is_live] * (1 - _TOLERANCE)).all())
    return LengthDistribution(
        np.array(probabilities), tail_probability, is_decreasing or bool(tail_probability <= max(probabilities)), frames
    )


def _downsample_frames(frames: dict[int, FloatArray], stride: int, max_frame_count: int) -> dict[int, FloatArray]:
    """Keep every `stride`-th of `frames`, and all the early ones, where the distribution changes fastest."""
    return {
        throw_count: frame
        for throw_count, frame in frames.items()
        if throw_count % stride == 0 or throw_count < max_frame_count // 4
    }


def compute_shortest_game_probability(solution: Solution) -> Fraction:
    """Return the exact probability of winning in `solution.answer` throws, by counting the shortest games."""
    if solution.answer < 0:
        return Fraction(0)
    depth, table = solution.search.depth, build_throw_table(solution.board).tolist()
    game_counts = [0] * len(depth)
    game_counts[solution.board.rules.start] = 1
    for square in solution.search.order:
        for destination in table[square]:
            if depth[destination] == depth[square] + 1:
                game_counts[destination] += game_counts[square]
    return Fraction(game_counts[solution.board.top], FACE_COUNT**solution.answer)
