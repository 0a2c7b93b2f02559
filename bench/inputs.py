"""Random benchmark inputs. They are unseeded, so that the code cannot be tuned to them."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from solver import catalog
from solver.errors import CaseError
from solver.snakes.board import SPOJ_RULES, Board, Rules, get_grid_position
from solver.snakes.problem import PROBLEM as SNAKES
from solver.treasure.cases.edits import move_treasure
from solver.treasure.cases.generate import generate_uniform_pyramid
from solver.treasure.problem import PROBLEM as TREASURE
from solver.treasure.pyramid import Point, Pyramid

random = Random()


def generate_board(side_length: int, jump_count: int, rules: Rules = SPOJ_RULES) -> Board:
    """Return a square board with `jump_count` random jumps.

    No jump starts where another ends, or just below the last square, which could make the board unwinnable.
    """
    squares = random.sample(
        range(2, side_length * side_length - 6), min(side_length * side_length - 8, 10 * jump_count + 1)
    )
    starts, non_start_squares = squares[:jump_count], squares[jump_count:]
    return Board(side_length, side_length, [(start, random.choice(non_start_squares)) for start in starts], rules)


def generate_pyramid(wall_count: int) -> Pyramid:
    return generate_uniform_pyramid(wall_count, random)


def generate_dense_board(max_jump_length: int) -> Board:
    """Return a 100×100 board with nearly as many jump destinations as the fair die's limit allows."""
    squares = sorted(range(2, 9602), key=lambda square: square + random.uniform(0, max_jump_length))
    return Board(100, 100, list(zip(squares[::2], squares[1::2], strict=True)))


def generate_decimal_pyramid_text(decimal_counts: Sequence[int]) -> str:
    """Return a pyramid's text with one wall for each of `decimal_counts`.

    The treasure is near the centre, and has the largest number of decimals.
    """

    def generate_decimal(decimal_count: int, integer_range: range = range(1, 99)) -> str:
        return f"{random.choice(integer_range)}.{random.randrange(10**decimal_count):0{decimal_count}}"

    side_templates = ["{} 0", "100 {}", "{} 100", "0 {}"]
    walls = [
        " ".join(
            side_template.format(generate_decimal(decimal_count)) for side_template in random.sample(side_templates, 2)
        )
        for decimal_count in decimal_counts
    ]
    treasure = " ".join(generate_decimal(max(decimal_counts), range(40, 60)) for _ in "xy")
    return "\n".join([str(len(walls)), *walls, treasure, ""])


def generate_snakes_text(side_length: int, jump_count: int, case_count: int = 1) -> str:
    return SNAKES.edition().write_all([generate_board(side_length, jump_count) for _ in range(case_count)])


def generate_treasure_text(wall_count: int, case_count: int = 1) -> str:
    return TREASURE.edition().write_all([generate_pyramid(wall_count) for _ in range(case_count)])


def choose_board_edit(text: str) -> tuple[Point, Point]:
    """Return the grid positions of two squares that a new jump may join, on the board in `text`."""
    case = catalog.read(SNAKES, text).cases[0]
    start, end = random.sample([square for square in range(2, case.top - 6) if square not in case.jump_to], 2)
    return get_grid_position(start, case.columns), get_grid_position(end, case.columns)


def choose_pyramid_edit(text: str) -> tuple[Point, Point]:
    """Return the treasure's position in the pyramid in `text`, and a valid new position for it."""
    case = catalog.read(TREASURE, text).cases[0]
    while True:
        with suppress(CaseError):
            edited_case = move_treasure(case, (random.uniform(1, 99), random.uniform(1, 99)))
            return case.treasure_point, edited_case.treasure_point
