"""Captions and statistics for the fair-die view. Only significant digits are shown."""

from decimal import Decimal
from fractions import Fraction
from math import inf

import numpy as np

from pages.scenes.snakes.captions import UNREACHABLE_SQUARE_TEXT
from pages.scenes.snakes.drawing import QUESTION
from solver.core.text_formatting import format_count, format_list
from solver.snakes.expected import Expectation, format_expected_throws
from solver.snakes.numeric.game_lengths import LengthDistribution, compute_shortest_game_probability
from solver.snakes.route import Solution


def format_percent(chance: float) -> str:
    """Format the positive `chance` as a percentage with three significant digits, never rounded to 0 or 100%."""
    if chance < 1e-290:
        return "under 1e-288%"
    return "over 99.9%" if chance >= 0.9995 else f"{100 * chance:.3g}%"


def describe_expectation(expected: Expectation) -> str:
    start = expected.board.rules.start
    if expected.throws < inf:
        mean = format_expected_throws(expected.throws)
        return f"A game takes {mean} throws on average. Each square shows how many are left from there."
    trapped_squares = np.flatnonzero(expected.trapped).tolist()
    location = (
        f"on {format_list(trapped_squares)}" if len(trapped_squares) < 4 else f"among {len(trapped_squares):,} squares"
    )
    if expected.trapped[start]:
        return f"The token can never finish: it is trapped for ever {location}."
    win_percent = format_percent(expected.win_chance[start])
    return f"The token can be trapped for ever {location}; its chance of finishing is {win_percent}."


def _format_fewest_throws(solution: Solution) -> str:
    return f"{QUESTION} = {solution.answer}"


def format_headline_statistics(lengths: LengthDistribution, solution: Solution) -> str:
    known_statistics = [
        (name, value) for name, value in (("median", lengths.median), ("most common", lengths.mode)) if value
    ]
    return " · ".join([_format_fewest_throws(solution), *(f"{name} {value:,}" for name, value in known_statistics)])


def format_statistics(expected: Expectation, lengths: LengthDistribution, solution: Solution) -> list[str]:
    max_throws = len(lengths.probabilities) - 1
    if solution.answer < 0:
        return [_format_fewest_throws(solution), "Chance of finishing: 0%", "A program should print -1."]
    start, unknown_median_text = expected.board.rules.start, f"not within the first {format_count(max_throws, 'throw')}"
    no_median_text = "none, as most games never end" if expected.win_chance[start] < 0.5 - 1e-9 else unknown_median_text
    lines = [
        _format_fewest_throws(solution),
        f"Median game: {no_median_text if lengths.median is None else format_count(lengths.median, 'throw')}",
        f"Most common game: {'not known' if lengths.mode is None else format_count(lengths.mode, 'throw')}",
        f"Chance of a shortest game: {_format_exact_percent(compute_shortest_game_probability(solution))}",
    ]
    if expected.throws == inf:
        lines.append(f"Chance of finishing: {format_percent(expected.win_chance[start])}, so a program should print -1")
    if lengths.tail_probability:
        lines.append(
            f"Games won after more than {format_count(max_throws, 'throw')}: {format_percent(lengths.tail_probability)}"
        )
    return lines


def _format_exact_percent(chance: Fraction) -> str:
    """Format `chance` as a percentage. Use Decimal, since on a long board `chance` underflows a float."""
    return f"{Decimal(100 * chance.numerator) / chance.denominator:.6g}%"


def format_square_tooltip(expected: Expectation, square: int) -> str:
    board = expected.board
    destination = square if expected.reached[square] else board.get_destination(square)
    name = f"Square {square}" if destination == square else f"Square {square} leads to {destination}"
    if not expected.reached[destination]:
        return f"{name}: {UNREACHABLE_SQUARE_TEXT}"
    if expected.trapped[destination]:
        return f"{name}: trapped for ever"
    if expected.throws_left[destination] == inf:
        return f"{name}: the chance of ever finishing is {format_percent(expected.win_chance[destination])}"
    return f"{name}: {format_expected_throws(expected.throws_left[destination])} throws left, on average"
