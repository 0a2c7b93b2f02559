"""The mistaken programs. Most are the reference solution with a line or two changed; "# !" marks the faulty lines."""

from dataclasses import replace

from solver.core.code_snippet import CodeSnippet
from solver.snakes.mistakes import divergence as kinds
from solver.snakes.mistakes.reference import READ_GRID, READ_PAIRS, SEARCH_BODY
from solver.snakes.mistakes.variant_run import Causes, MistakeProgram

_START = "distance = {start: 0}"
_LOOP = "while queue and top not in distance:"
_DEQUEUE = "square = queue.popleft()"
_LAST = "last = min(square + 6, top)"
_ASCENDING, _DESCENDING = "for landing in range(square+1, last+1):", "for landing in range(last, square, -1):"
_JUMP = "next_square = destination[landing]"
_JUMP_AND_MARK = """
    next_square = destination[landing]
    if next_square not in distance:
        throws = distance[square] + 1
        distance[next_square] = throws
        queue.append(next_square)
"""
_RETURN = "return distance.get(top, -1)"


def _add_descending_variants(*programs: MistakeProgram) -> list[MistakeProgram]:
    """Return `programs`, and then each with its throws tried from 6 down, which changes the cases that it fails."""
    descending = (replace(program, body=program.body.replace_lines(_ASCENDING, _DESCENDING)) for program in programs)
    return [*programs, *descending]


# The rules of a jump.


def _build_optional_jumps(choices: str) -> MistakeProgram:
    body = SEARCH_BODY.replace_lines(_JUMP_AND_MARK, """
        # it may stay there, or jump on
        choices = [landing]  # !
        for next_square in choices:
            if next_square not in distance:
                throws = distance[square] + 1
                distance[next_square] = throws
                queue.append(next_square)
    """).replace_lines("for next_square in choices:", f"{choices}\nfor next_square in choices:")  # fmt: skip
    return MistakeProgram(
        body, {kinds.SkippedJump: "the code treats a jump as optional", kinds.ExtraJump: "", kinds.ReplacedJump: ""}
    )


# `pop` returns each jump once, so that cycles terminate and long chains stay cheap.
OPTIONAL = [
    _build_optional_jumps("while choices[-1] in jumps:\n    end = jumps.pop(choices[-1])\n    choices.append(end)"),
    _build_optional_jumps("for choice in choices:\n    ends = listed_ends.pop(choice, [])\n    choices.extend(ends)"),
    _build_optional_jumps("choices.append(destination[landing])"),
]

ONE_JUMP = MistakeProgram(
    SEARCH_BODY.replace_lines(_JUMP, """
        next_square = landing
        if next_square in jumps:  # !
            next_square = jumps[next_square]
    """),
    {kinds.SkippedJump: "the code stops after one jump"},
)  # fmt: skip

_CHAINING_CAUSES: Causes = {kinds.ExtraJump: "", kinds.InfiniteLoop: "the code follows jump after jump"}
CHAINED = MistakeProgram(
    SEARCH_BODY.replace_lines(_JUMP, """
        next_square = landing
        while next_square in jumps:  # !
            next_square = jumps[next_square]
    """),
    _CHAINING_CAUSES,
    get_chained_jumps=lambda board: board.jump_to,
)  # fmt: skip

TOUCH_TOP = MistakeProgram(
    SEARCH_BODY.replace_lines(_JUMP, """
        next_square = landing
        while next_square in jumps:
            if next_square == top:  # !
                break  # !
            next_square = jumps[next_square]
    """),
    {**_CHAINING_CAUSES, kinds.SkippedJump: "touching the top is taken for a win"},
    get_chained_jumps=lambda board: {square: end for square, end in board.jump_to.items() if square != board.top},
)  # fmt: skip

SEEN_END = MistakeProgram(
    SEARCH_BODY.replace_lines(_JUMP, f"{_JUMP}\nif next_square in distance:  # !\n    next_square = landing  # !"),
    {kinds.SkippedJump: "the jump's end is already visited"},
)


def _build_misreading_program(body: CodeSnippet, cause: str) -> MistakeProgram:
    return MistakeProgram(body, {kinds.MisreadJump: cause, kinds.InfiniteLoop: cause}, misreads_input=True)


NO_SNAKES = [
    *(
        MistakeProgram(
            SEARCH_BODY.replace_lines(_JUMP, f"if landing in {avoided_squares}:  # !\n    continue  # !\n{_JUMP}"),
            {kinds.AvoidedSnake: "the code avoids snakes"},
        )
        for avoided_squares in ("meets_snake", "snake_heads")
    ),
    _build_misreading_program(
        READ_PAIRS.replace_lines("jumps[square] = end", "jumps[square] = max(square, end)  # !"), "snakes are left out"
    ),
]


def _build_jumps_as_edges(mark_end: str, causes: Causes) -> list[MistakeProgram]:
    """Return programs in which a jump's first square leads only to its end, or has its six throws as well."""
    body = SEARCH_BODY.replace_lines(_JUMP, "next_square = landing  # !").replace_lines(_DEQUEUE, """
        square = queue.popleft()
        if square in jumps and square != start:
            end = jumps[square]
            if end not in distance:
                queue.append(end)
            continue
    """).replace_lines("queue.append(end)", f"{mark_end}\nqueue.append(end)")  # fmt: skip
    causes = {**causes, kinds.ExtraJump: "", kinds.SkippedJump: "a square counts as reached before its jump is taken"}
    bodies = body, CodeSnippet(body.text.replace("\n        continue", ""))
    return _add_descending_variants(*(MistakeProgram(body, causes, queues_jumps=True) for body in bodies))


_QUEUED_JUMP_CAUSE = "jumps wait their turn in the queue"
FREE_EDGE_QUEUE = _build_jumps_as_edges(
    "distance[end] = distance[square]",
    {kinds.LongerRouteFirst: _QUEUED_JUMP_CAUSE, kinds.StillQueued: _QUEUED_JUMP_CAUSE},
)
_JUMP_AS_MOVE_CAUSE = "a jump is queued as a move of its own"
JUMP_COSTS = _build_jumps_as_edges(
    "throws = distance[square] + 1  # !\ndistance[end] = throws",
    {
        kinds.JumpCounted: "a jump is counted as one more throw",
        kinds.LongerRouteFirst: _JUMP_AS_MOVE_CAUSE,
        kinds.StillQueued: _JUMP_AS_MOVE_CAUSE,
    },
)

# Marking squares.

_VISITED_CAUSES: Causes = {kinds.VisitedLanding: "", kinds.VisitedEnd: ""}
_MARKS_LANDINGS = SEARCH_BODY.prepend_lines("visited = {start}").replace_lines(_JUMP_AND_MARK, """
    next_square = destination[landing]
    if next_square not in visited:
        throws = distance[square] + 1
        distance[next_square] = throws
        queue.append(next_square)
    visited.update([landing, next_square])  # !
""")  # fmt: skip
SHARED_VISITED = [
    *_add_descending_variants(
        *(
            MistakeProgram(
                body.replace_lines(_JUMP, f"if landing in {marked_set}:  # !\n    continue  # !\n{_JUMP}"),
                _VISITED_CAUSES,
            )
            for body, marked_set in ((_MARKS_LANDINGS, "visited"), (SEARCH_BODY, "distance"))
        )
    ),
    MistakeProgram(_MARKS_LANDINGS, _VISITED_CAUSES),
]


def _build_overwriting_program(loop: str, marked_squares: str) -> MistakeProgram:
    body = SEARCH_BODY.prepend_lines("visited = set()").replace_lines(_LOOP, loop).replace_lines(_JUMP_AND_MARK, f"""
        if landing in visited:  # !
            continue
        next_square = destination[landing]
        visited.update([{marked_squares}])
        throws = distance[square] + 1
        distance[next_square] = throws  # !
        queue.append(next_square)
    """)  # fmt: skip
    return MistakeProgram(body, {kinds.OverwrittenDistance: "", kinds.VisitedLanding: ""})


_UNTIL_TOP, _UNTIL_EMPTY = "while queue and queue[0] != top:", "while queue:"
_WRITES_FIRST = SEARCH_BODY.replace_lines(_JUMP_AND_MARK, """
    next_square = destination[landing]
    is_new = next_square not in distance
    throws = distance[square] + 1
    distance[next_square] = throws  # !
    if is_new:
        queue.append(next_square)
""")  # fmt: skip
OVERWRITE = _add_descending_variants(
    *(
        _build_overwriting_program(loop, marked_squares)
        for marked_squares in ("landing", "landing, next_square")
        for loop in (_UNTIL_TOP, _UNTIL_EMPTY, _LOOP)
    ),
    *(
        MistakeProgram(_WRITES_FIRST.replace_lines(_LOOP, loop), {kinds.OverwrittenDistance: ""})
        for loop in (_UNTIL_TOP, _UNTIL_EMPTY)
    ),
)

NEVER_MARK = MistakeProgram(
    SEARCH_BODY.replace_lines(_JUMP_AND_MARK, """
        next_square = destination[landing]
        if next_square not in distance:
            throws = distance[square] + 1
            distance[next_square] = throws
        queue.append(next_square)  # !
    """),
    {kinds.RepeatedEnqueue: "the append stands outside the test"},
)  # fmt: skip

LATE_MARK = MistakeProgram(
    SEARCH_BODY.prepend_lines("visited = set()")
    .replace_lines(_DEQUEUE, f"{_DEQUEUE}\nvisited.add(square)  # !")
    .replace_lines(_JUMP_AND_MARK, """
        next_square = destination[landing]
        if next_square not in distance:
            throws = distance[square] + 1
            distance[next_square] = throws
        if next_square not in visited:
            queue.append(next_square)
    """),
    {kinds.RepeatedEnqueue: "a square joins visited only as it leaves the queue"},
)  # fmt: skip

# The start, the die and the finish.

START_ON_ONE = MistakeProgram(
    SEARCH_BODY.replace_lines(f"{_START}\nqueue = deque([start])", "distance = {1: 0}  # !\nqueue = deque([1])  # !"),
    {kinds.WrongStart: ""},
)

FIVE_FACES = MistakeProgram(
    SEARCH_BODY.replace_lines(_LAST, "last = min(square + 5, top)  # !"), {kinds.UntriedThrow: "the loop stops at 5"}
)

_RETURNS_EARLY = SEARCH_BODY.replace_lines(_LOOP, _UNTIL_EMPTY).replace_lines(_RETURN, "return -1")

TOP_BEFORE_JUMP = MistakeProgram(
    _RETURNS_EARLY.prepend_lines("if start == top:\n    return 0").replace_lines(_JUMP, """
        if landing == top == destination[top]:  # !
            return distance[square] + 1  # !
        next_square = destination[landing]
    """),
    {kinds.UnnoticedWin: "only the square landed on is compared with the top"},
    returns_early=True,
)  # fmt: skip

WITHIN_SIX = MistakeProgram(
    _RETURNS_EARLY.replace_lines(
        _DEQUEUE, f"{_DEQUEUE}\nif square + 6 >= top:  # !\n    return distance[square] + 1  # !"
    ),
    {
        kinds.UnnoticedWin: "the code adds a throw to any square within six of the top, even the top itself",
        kinds.SkippedJump: "being within six of the top is taken for a win",
    },
    returns_early=True,
)

# The first counts every round, and the second only those that find a square.
ROUND_COUNT = [
    MistakeProgram(
        SEARCH_BODY.replace_lines(_DEQUEUE, f"{_DEQUEUE}\nrounds = {round_count}").replace_lines(
            _RETURN, "return distance.get(top, rounds)  # !"
        ).replace_lines(_START, f"{_START}\nrounds = 0"),
        {kinds.RoundCountReturned: ""},
    )
    for round_count in ("distance[square] + 1", "distance[square]")
]  # fmt: skip

FIVE_SNAKES = MistakeProgram(
    SEARCH_BODY.prepend_lines("""
        for head in snake_heads:
            five_squares = set(range(head, head + 5))
            if five_squares <= snake_heads:  # !
                return -1  # !
    """),
    {kinds.FalseWall: ""},
)  # fmt: skip

WRONG_CORNER = [
    MistakeProgram(
        SEARCH_BODY.prepend_lines(
            "# a jump on the last square bars the way\nif board[0][0] != -1:  # !\n    return -1  # !"
        ),
        {kinds.WrongCorner: ""},
    ),
    MistakeProgram(
        SEARCH_BODY.prepend_lines("goal = corner  # !")
        .replace_lines(_LOOP, "while queue and goal not in distance:")
        .replace_lines(_RETURN, "return distance.get(goal, -1)"),
        {kinds.WrongCorner: ""},
        targets_corner=True,
    ),
]

# Reading the board.

FIRST_JUMP = _build_misreading_program(
    READ_PAIRS.replace_lines("jumps[square] = end", "if square not in jumps:  # !\n    jumps[square] = end"),
    "the first jump listed is kept, not the last",
)
ZIGZAG = _build_misreading_program(
    READ_GRID.replace_lines("if row % 2 == 1:\n    cells = cells[::-1]", "# odd rows are not reversed  # !"),
    "every row is read from left to right",
)
ZIGZAG_FROM_TOP = [
    _build_misreading_program(
        READ_GRID.replace_lines("if row % 2 == 1:", f"if (n - 1 - row) % 2 == {parity}:  # !"),
        "every row is read backwards",
    )
    for parity in (1, 0)
]

# Methods other than breadth-first search.


def _build_greedy_program(stop_condition: str, no_route_clause: str) -> MistakeProgram:
    body = CodeSnippet(f"""
        distance = {{start: 0}}
        square = start
        while square != top:
            ends = []
            last = min(square + 6, top)
            for landing in range(square+1, last+1):
                ends.append(destination[landing])
            next_square = max(ends)  # !
            if {stop_condition}:
                return -1
            throws = distance[square] + 1
            distance[next_square] = throws
            square = next_square
        return distance[top]
    """)
    causes: Causes = {kinds.OtherThrowChosen: "greedy always goes furthest"}
    return MistakeProgram(body, causes, has_single_token=True, no_route_clause=no_route_clause)


GREEDY = [
    _build_greedy_program("next_square in distance", "goes in circles"),
    _build_greedy_program("next_square <= square", "gives up"),
]


def _build_stack_search(throw_loop: str) -> MistakeProgram:
    body = SEARCH_BODY.replace_lines(_DEQUEUE, "square = queue.pop()  # !").replace_lines(_ASCENDING, throw_loop)
    cause = "the square found last goes first"
    return MistakeProgram(
        body, {kinds.LongerRouteFirst: cause, kinds.OtherThrowChosen: cause, kinds.StillQueued: cause}, uses_stack=True
    )


def _build_recursive_search(throw_loop: str) -> MistakeProgram:
    body = CodeSnippet(f"""
        def search(square):
            if square == top:
                return True
            last = min(square + 6, top)
            {throw_loop}
                next_square = destination[landing]
                if next_square not in distance:
                    throws = distance[square] + 1
                    distance[next_square] = throws
                    if search(next_square):  # !
                        return True  # !
            return False
        distance = {{start: 0}}
        search(start)
        return distance.get(top, -1)
    """)
    cause = "the search follows each new square at once"
    return MistakeProgram(body, {kinds.LongerRouteFirst: cause, kinds.OtherThrowChosen: cause}, is_recursive=True)


DEPTH_FIRST = [
    _build_stack_search(_ASCENDING),
    _build_recursive_search(_DESCENDING),
    _build_recursive_search(_ASCENDING),
    _build_stack_search(_DESCENDING),
]

TABLE = MistakeProgram(
    CodeSnippet("""
        distance = {start: 0}
        for square in range(start, top):  # !
            if square not in distance:
                continue
            throws = distance[square] + 1
            last = min(square + 6, top)
            for landing in range(square+1, last+1):
                next_square = destination[landing]
                best = distance.get(next_square, inf)
                if throws < best:
                    distance[next_square] = throws
        return distance.get(top, -1)
    """),
    {kinds.PassedSquare: ""},
)
