"""Test inputs for each page, small enough to verify by hand."""

from typing import NamedTuple

from solver.snakes.board import get_grid_position

# A ladder from 3 to 11, and a snake from 17 to 4.
SMALL_BOARD = "4 5 1 1\n17 4\n3 11\n"
BLOCKED_BOARD = "2 5 6 0\n2 1\n3 1\n4 1\n5 1\n6 1\n7 1\n"
# The treasure is in the central cell of a 3 × 3 grid of walls.
GRID = "4\n30 0 30 100\n70 0 70 100\n0 30 100 30\n0 70 100 70\n40 50\n"
DOUBLE_GRID = (
    "8\n" + "".join(f"{offset} 0 {offset} 100\n0 {offset} 100 {offset}\n" for offset in (15, 30, 70, 85)) + "40 50\n"
)


class PageTestData(NamedTuple):
    name: str
    question: str
    default_answer: int
    """The answer to the page's default example."""
    texts: tuple[str, str, str]
    answers: tuple[int, int, int]
    views: tuple[str, str]

    @property
    def batch(self):
        return "".join(self.texts)

    def format_answer(self, answer):
        return f"{self.question} = {answer}"


SNAKES = PageTestData(
    "snakes",
    "Fewest throws",
    7,
    (SMALL_BOARD, "2 3 0 0\n", "5 6 0 0\n"),
    (3, 1, 5),
    ("Search on the board", "With a fair die"),
)
TREASURE = PageTestData(
    "treasure",
    "Number of doors",
    2,
    (DOUBLE_GRID, "0\n50 50\n", GRID),
    (3, 1, 2),
    ("Draw a straight line", "Search the door graph"),
)
PAGES = SNAKES, TREASURE


def get_square_centre(square_number, column_count=5):
    """Return the scene coordinates of the centre of `square_number`. The default width is SMALL_BOARD's."""
    return get_grid_position(square_number, column_count)
