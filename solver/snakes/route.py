"""The fewest throws, by breadth-first search. A square's neighbours are the destinations of its six throws."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from solver.core.text_formatting import format_chain
from solver.search import SearchResult, run_bfs
from solver.snakes.board import FACE_COUNT, Board
from solver.snakes.numeric.backend import select_path_finder


def search_board(board: Board, goal: int | None = None) -> SearchResult:
    """Run breadth-first search from the start of `board`, until `goal` is discovered if it is given."""
    destinations = board.build_destination_table()

    def get_neighbours(square: int) -> list[int]:
        return destinations[square + 1 : square + 1 + FACE_COUNT]

    return run_bfs(board.rules.start, get_neighbours, board.top + 1, goal)


def find_shortest_path(board: Board) -> list[int]:
    """Return the squares where the token stops in one shortest game on `board`, or [] if the top is unreachable."""
    return search_board(board, goal=board.top).get_path_to(board.top)


class Throw(NamedTuple):
    throw: int
    squares: list[int]
    """The landing square, then the end of each jump taken."""

    def describe(self) -> str:
        """Return a description such as 'Throw a 1: 0 → 1, up to 38'."""
        landing, *ends = self.squares
        description = f"Throw a {self.throw}: {landing - self.throw} → {landing}"
        if len(ends) > 1:
            return f"{description}, on to {format_chain(ends, max_count=3)}"
        if not ends or ends == [landing]:
            return description
        return f"{description}, {'up' if ends[0] > landing else 'down'} to {ends[0]}"


@dataclass(frozen=True, eq=False)
class Solution:
    board: Board
    path: list[int]

    @property
    def answer(self) -> int:
        """The fewest throws, or -1 if the top is unreachable."""
        return len(self.path) - 1

    @cached_property
    def route(self) -> list[Throw]:
        return get_throws_on_path(self.board, self.path)

    @cached_property
    def search(self) -> SearchResult:
        """The result of the complete search, which defines the visit order."""
        return search_board(self.board)

    def describe_route(self) -> list[str]:
        return [throw.describe() for throw in self.route]

    def to_json(self) -> dict[str, object]:
        return {"answer": self.answer, "route": [throw._asdict() for throw in self.route]}


def solve(board: Board) -> Solution:
    return next(solve_all([board]))


def solve_all(boards: Sequence[Board]) -> Iterator[Solution]:
    """Return an iterator that solves each of `boards` on demand."""
    find_path = select_path_finder(boards, find_shortest_path)
    return (Solution(board, find_path(board)) for board in boards)


def get_throws_on_path(board: Board, path: list[int]) -> list[Throw]:
    """Return the lowest throw that moves the token from each square of `path` to the next."""
    throws = []
    for origin, next_square in pairwise(path):
        landing = next(
            square
            for square in range(origin + 1, origin + FACE_COUNT + 1)
            if board.get_destination(square) == next_square
        )
        throws.append(Throw(landing - origin, board.get_jump_path(landing)))
    return throws


def compute_distances_to_top(board: Board) -> list[int]:
    """Return the fewest throws to the top from each square of `board`, indexed from 0, or -1 if unreachable.

    This is breadth-first search from the top, on the reversed graph.
    """
    destinations = board.build_destination_table()
    predecessors: list[list[int]] = [[] for _ in destinations]
    for square in range(board.top):
        for destination in destinations[square + 1 : square + 1 + FACE_COUNT]:
            predecessors[destination].append(square)
    return run_bfs(board.top, predecessors.__getitem__, len(destinations)).depth


def find_squares_on_shortest_routes(solution: Solution) -> dict[int, int]:
    """Return the squares where any shortest route of `solution.board` stops, each with its throws left to the top."""
    distance_pairs = zip(solution.search.depth, compute_distances_to_top(solution.board), strict=True)
    return {
        square: to_top
        for square, (from_start, to_top) in enumerate(distance_pairs)
        if min(from_start, to_top) >= 0 and from_start + to_top == solution.answer
    }
