"""A runner that executes a snippet exactly as displayed, and records it line by line.

It shares no code with the solver.
"""

import re
import sys
from collections import Counter, deque
from contextlib import suppress
from dataclasses import dataclass, field
from math import inf
from textwrap import indent
from typing import NamedTuple

from tests.solver.snakes.oracle import simulate_throw

MAX_TURNS, _MAX_LINES_PER_TURN = 1500, 10_000


class TableWrite(NamedTuple):
    square: int
    distance: int
    source: int
    landing: int | None


class RunLimitError(Exception):
    pass


@dataclass
class RecordedRun:
    result: object = None
    is_stuck: bool = False
    """Whether it was stopped inside one turn."""
    turns: list = field(default_factory=list)
    writes: list = field(default_factory=list)
    tried_throws: list = field(default_factory=list)
    """The origin and the landing square of each throw tried."""
    skipped_throws: list = field(default_factory=list)
    enqueued: list = field(default_factory=list)
    """The square, the origin and the landing square of each append."""
    waiting_squares: dict = field(default_factory=dict)
    """For each count of completed turns, the queue or the call stack just before the next turn or at the return."""
    variables: dict = field(default_factory=dict)
    """The local variables at the last line executed."""


def build_inputs(board):
    """Return the value on `board` of each input that a snippet's opening comments can define."""
    jumps, squares = dict(board.jumps), range(1, board.top + 1)
    paths = {square: simulate_throw(board, square - 1, 1) for square in squares}
    rows = [list(squares[row * board.columns :][: board.columns]) for row in range(board.rows)]
    grid = [row[::-1] if index % 2 else row for index, row in enumerate(rows)][::-1]
    snake_heads = {square for square, end in jumps.items() if end < square}
    return {
        "start": board.rules.start,
        "top": board.top,
        "n": board.rows,
        "board": [[jumps.get(square, -1) for square in row] for row in grid],
        "corner": grid[0][0],
        "pairs": list(board.jumps),
        "jumps": jumps,
        "listed_ends": {square: [end for start, end in board.jumps if start == square] for square in jumps},
        "destination": [0, *(path[-1] for path in paths.values())],
        "snake_heads": snake_heads,
        "meets_snake": {square for square, path in paths.items() if snake_heads.intersection(path[:-1])},
        "inf": inf,
        "deque": deque,
        "Counter": Counter,
        "max_throws": 5,
    }


def run_snippet(lines, board):
    """Run `lines` on `board`, with only the inputs that their comments define, for up to `MAX_TURNS` turns."""
    defined_names = re.findall(r"^# (\w+):", "\n".join(lines), re.MULTILINE)
    inputs = build_inputs(board)
    namespace = {name: inputs[name] for name in defined_names}
    exec(compile("def solve():\n" + indent("\n".join(lines), "    "), "<displayed>", "exec"), namespace)
    run, statements = RecordedRun(), ["", "def", *(line.strip() for line in lines)]
    previous_lines, line_count = {}, 0

    def record_line(frame, event, _):
        nonlocal line_count
        if frame.f_code.co_filename != "<displayed>":
            return None
        if event == "return" and frame.f_code.co_name == "solve" and "queue" in frame.f_locals and run.turns:
            run.waiting_squares[len(run.turns)] = list(frame.f_locals["queue"])
        if event != "line":
            return record_line
        statement, variables = statements[frame.f_lineno], dict(frame.f_locals)
        previous_line, previous_lines[frame] = previous_lines.get(frame, 0), frame.f_lineno
        square, landing = variables.get("square"), variables.get("landing")
        run.variables, line_count = variables, line_count + 1
        if statements[previous_line].startswith("for landing") and frame.f_lineno == previous_line + 1:
            run.tried_throws.append((square, landing))
        if statement.startswith("square = queue.pop"):
            run.waiting_squares[len(run.turns)] = list(variables["queue"])
        if statement.startswith("last ="):
            if frame.f_code.co_name == "search":
                run.waiting_squares[len(run.turns)] = _get_caller_squares(frame)
            run.turns.append((square, variables["distance"][square]))
            line_count = 0
        elif match := re.fullmatch(r"distance\[(\w+)\] = (.+)", statement):
            is_jump = match[1] == "end"
            run.writes.append(
                TableWrite(variables[match[1]], eval(match[2], variables), square, None if is_jump else landing)
            )
        elif match := re.fullmatch(r"queue.append\((\w+)\)", statement):
            run.enqueued.append((variables[match[1]], square, landing))
        elif statement == "continue" and statements[previous_line].startswith("if landing in"):
            run.skipped_throws.append((square, landing))
        run.is_stuck = line_count > _MAX_LINES_PER_TURN
        if run.is_stuck or len(run.turns) > MAX_TURNS:
            raise RunLimitError
        return record_line

    original_tracer = sys.gettrace()
    sys.settrace(record_line)
    try:
        with suppress(RunLimitError):
            run.result = namespace["solve"]()
    finally:
        sys.settrace(original_tracer)
    return run


def _get_caller_squares(frame):
    """Return the `square` of each `search` call that encloses `frame`, the outermost first."""
    caller = frame.f_back
    return [*_get_caller_squares(caller), caller.f_locals["square"]] if caller.f_code.co_name == "search" else []


def follow_jumps(jumps, landing, chains_jumps):
    """Return `landing` and the end of each jump from it, up to the first square that repeats."""
    squares = [landing]
    while jumps.get(squares[-1], squares[-1]) != squares[-1] and len(set(squares)) == len(squares):
        squares.append(jumps[squares[-1]])
        if not chains_jumps:
            break
    return squares


def search_jumps(jumps, board):
    """Return the fewest throws on `board` with `jumps` instead of its own, or None if a cycle is met first."""
    distances = {board.rules.start: 0}
    for square in (queue := [board.rules.start]):
        if board.top in distances:
            break
        for landing in range(square + 1, min(square + 6, board.top) + 1):
            *earlier_squares, end = follow_jumps(jumps, landing, board.rules.chains_jumps)
            if end in earlier_squares:
                return None
            if end not in distances:
                distances[end] = distances[square] + 1
                queue.append(end)
    return distances.get(board.top, -1)
