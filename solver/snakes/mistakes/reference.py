"""The reference solution in textbook form, and the inputs that it and its mistaken variants may read."""

import math
from collections import deque
from functools import cached_property

from solver.core.code_snippet import CodeSnippet
from solver.snakes.board import Board, get_square_at

INPUT_DEFINITIONS = {
    "start": "the square where the token starts",
    "top": "the last square",
    "n": "the number of rows",
    "board": "the rows as LeetCode gives them, top row first; -1 is a plain square",
    "corner": "the square at board[0][0]",
    "pairs": "the start and end of each snake and ladder, as the input lists them",
    "jumps": "the end of each snake and ladder, by its first square",
    "listed_ends": "every end that the input lists for a square",
    "destination": "where a token that lands on a square rests, after any jump",
    "snake_heads": "the squares where snakes start",
    "meets_snake": "the squares from which a token slides, at once or after a ladder",
    "inf": "infinity",
    "deque": "the queue type in collections",
}

SEARCH_BODY = CodeSnippet("""
    distance = {start: 0}
    queue = deque([start])  #: start
    while queue and top not in distance:  #: loop
        square = queue.popleft()
        last = min(square + 6, top)
        for landing in range(square+1, last+1):
            next_square = destination[landing]  #: jump
            if next_square not in distance:  #: test
                throws = distance[square] + 1
                distance[next_square] = throws
                queue.append(next_square)  #: queue
    return distance.get(top, -1)  #: end
""")
SEARCH = SEARCH_BODY.define_inputs(INPUT_DEFINITIONS)

READ_PAIRS = CodeSnippet("""
    jumps = {}
    for square, end in pairs:
        jumps[square] = end
    return jumps
""")

READ_GRID = CodeSnippet("""
    jumps = {}
    square = 1
    for row in range(n):
        cells = board[n - 1 - row]
        if row % 2 == 1:
            cells = cells[::-1]
        for cell in cells:
            if cell != -1:
                jumps[square] = cell
            square += 1
    return jumps
""")


class SnippetGlobals:
    """The values of `INPUT_DEFINITIONS` for one run. Expensive ones are built only for a snippet that reads them."""

    deque: type[deque[int]] = deque
    inf = math.inf

    def __init__(self, board: Board) -> None:
        self._board = board
        self.start, self.top, self.n, self.pairs = board.rules.start, board.top, board.rows, board.jumps
        self.corner = get_square_at(0, board.rows - 1, board.columns)

    @cached_property
    def destination(self) -> list[int]:
        return self._board.build_destination_table()

    @cached_property
    def jumps(self) -> dict[int, int]:
        return dict(self._board.jump_to)  # a copy, since a snippet may remove items

    @cached_property
    def listed_ends(self) -> dict[int, list[int]]:
        ends: dict[int, list[int]] = {}
        for square, end in self.pairs:
            ends.setdefault(square, []).append(end)
        return ends

    @cached_property
    def board(self) -> list[list[int]]:
        rows, columns = range(self._board.rows), range(self._board.columns)
        return [[self.jumps.get(get_square_at(x, y, len(columns)), -1) for x in columns] for y in reversed(rows)]

    @cached_property
    def snake_heads(self) -> set[int]:
        return {square for square, end in self._board.jump_to.items() if end < square}

    @cached_property
    def meets_snake(self) -> set[int]:
        if not self._board.rules.chains_jumps:
            return self.snake_heads
        ladder_ends = self._board.with_jumps(self._board.ladders).destinations
        return self.snake_heads | {foot for foot, end in ladder_ends.items() if end in self.snake_heads}
