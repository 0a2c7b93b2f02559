"""The known mistakes, the most common first. reference.py has the correct code, and programs.py the mistaken."""

from collections.abc import Callable

from solver.core.edition import Edition
from solver.core.mistake import Mistake
from solver.snakes.board import ONE_JUMP_RULES, SPOJ_RULES, Board, Jump, Rules
from solver.snakes.judges.constraints import create_empty_board, get_board_constraints
from solver.snakes.judges.editions import EDITIONS
from solver.snakes.mistakes import programs


def _get_formats_with_rules(rules: Rules) -> list[str]:
    return [edition.name for edition in EDITIONS if create_empty_board(edition, 2).rules == rules]


def _make_board_factory(side: int, *jumps: Jump) -> Callable[[Edition[Board]], Board]:
    """Return a function that builds a board of size `side` with `jumps` for an edition.

    Some judges have a fixed board size, so squares 0, -1, -2 … count down from the top.
    """

    def build_board(edition: Edition[Board]) -> Board:
        empty_board = create_empty_board(edition, side)
        squares = [square if square > 0 else empty_board.top + square for jump in jumps for square in jump]
        return empty_board.with_jumps(list(zip(squares[::2], squares[1::2], strict=True)))

    return build_board


def _build_snake_shortcut_board(edition: Edition[Board]) -> Board:
    if create_empty_board(edition, 7).top > 30:
        return _make_board_factory(7, (2, 22), (20, -1), (25, 18))(edition)
    # On 30 squares, only consecutive snakes make the direct route from the first ladder long enough.
    return _make_board_factory(7, (2, 21), (20, 30), (24, 19), (25, 10), (26, 9), (27, 8))(edition)


_SPOJ_RULE_FORMATS, _ONE_JUMP_FORMATS = _get_formats_with_rules(SPOJ_RULES), _get_formats_with_rules(ONE_JUMP_RULES)
_UNWINNABLE_FORMATS = [edition.name for edition in EDITIONS if not get_board_constraints(edition).is_always_winnable]
_BLOCKING_SNAKE = _make_board_factory(5, (-6, 4), (2, -12))
_SHORT_LADDER_FIRST = _make_board_factory(5, (6, 11), (17, -1))

# Links identify a mistake by its key and its variant's index, so neither may ever change. Append new variants.
MISTAKES: list[Mistake[Board]] = [
    Mistake(
        "optional", "Snakes and ladders are optional",
        "Queue only the square where the jump ends, never the square where it starts.",
        programs.OPTIONAL, _BLOCKING_SNAKE,
    ),
    Mistake(
        "shared-visited", "Visited confuses landing on a square with resting on it",
        "Take the jump first, and then test and mark only the square where the token rests.",
        programs.SHARED_VISITED, _make_board_factory(5, (2, 8), (8, -6)), ("leetcode", "gfg"),
    ),
    Mistake(
        "chained", "A second jump is taken in the same throw",
        "Use if, not while: on this judge a throw takes one jump at most.",
        [programs.CHAINED], _make_board_factory(5, (3, 12), (12, -1)), _ONE_JUMP_FORMATS,
    ),
    Mistake(
        "one-jump", "Only one jump is followed",
        "Use while, not if: on SPOJ the token follows jump after jump.",
        [programs.ONE_JUMP], _make_board_factory(5, (3, 14), (14, -1)), _SPOJ_RULE_FORMATS,
    ),
    Mistake(
        "top-before-jump", "The top is tested before the jump is taken",
        "Take the jump first, and then compare the square where the token rests with the top.",
        [programs.TOP_BEFORE_JUMP], _make_board_factory(5, (4, 0)), _ONE_JUMP_FORMATS,
    ),
    Mistake(
        "touch-top", "Touching the top square wins",
        "Follow every jump, even a snake on the top square, and only then test for the top.",
        [programs.TOUCH_TOP], _make_board_factory(5, (0, 12), (3, -4)), _SPOJ_RULE_FORMATS,
    ),
    Mistake(
        "overwrite", "A square's distance is overwritten",
        "Test the square where the token rests, and set its distance only the first time.",
        programs.OVERWRITE, _SHORT_LADDER_FIRST,
    ),
    Mistake(
        "jump-costs", "A jump costs a throw",
        "Take the jump as a part of the throw that lands on it, and queue only its end.",
        programs.JUMP_COSTS, _make_board_factory(5, (4, -3)),
    ),
    Mistake(
        "seen-end", "A jump is skipped when its end is visited",
        "Always take the jump; if its end is visited, that throw finds nothing new.",
        [programs.SEEN_END], _BLOCKING_SNAKE,
    ),
    Mistake(
        "zigzag", "Every row is read left to right",
        "Reverse every second row, counting from the bottom one.",
        [programs.ZIGZAG], _make_board_factory(5, (7, -1)), ("leetcode",),
    ),
    Mistake(
        "zigzag-from-top", "The zigzag is counted from the top row",
        "Count the rows from the bottom, which always runs left to right.",
        programs.ZIGZAG_FROM_TOP, _make_board_factory(6, (7, -1)), ("leetcode",),
    ),
    Mistake(
        "no-snakes", "Snakes are never taken",
        "Treat a snake just like a ladder: sliding down one can be the shortest route.",
        programs.NO_SNAKES, _build_snake_shortcut_board,
    ),
    Mistake(
        "five-faces", "The die stops at 5",
        "Let the loop include a throw of 6.",
        [programs.FIVE_FACES], _make_board_factory(5, (2, -6)),
    ),
    Mistake(
        "start-on-one", "The token starts on square 1",
        "Start on square 0: on SPOJ the token begins off the board.",
        [programs.START_ON_ONE], _make_board_factory(5, (7, -1)), _SPOJ_RULE_FORMATS,
    ),
    Mistake(
        "free-edge-queue", "A jump waits its turn in the queue",
        "Take the jump as a part of the throw that lands on it, and queue only its end.",
        programs.FREE_EDGE_QUEUE, _SHORT_LADDER_FIRST,
    ),
    Mistake(
        "first-jump", "The first of two jumps from a square counts",
        "Let a later jump from a square replace the earlier one.",
        [programs.FIRST_JUMP], _make_board_factory(5, (6, 2), (6, -3)), _SPOJ_RULE_FORMATS,
    ),
    Mistake(
        "late-mark", "Squares are marked only when they leave the queue",
        "Mark a square as you put it into the queue, not as you take it out.",
        [programs.LATE_MARK], _make_board_factory(6),
        explains_limit_exceeded=lambda board, _: programs.LATE_MARK.is_too_slow(board),
    ),
    Mistake(
        "never-mark", "Squares are queued again and again",
        "Queue a square only the first time that it is reached, and mark it as visited then.",
        [programs.NEVER_MARK], _make_board_factory(6),
        explains_limit_exceeded=lambda board, out_of_memory: out_of_memory and programs.NEVER_MARK.is_too_slow(board),
    ),
    Mistake(
        "wrong-corner", "board[0][0] is taken for the last square",
        "Go by the square's number, n × n: when n is odd, it is at the right end of the top row.",
        programs.WRONG_CORNER, _make_board_factory(5, (21, 9)), ("leetcode",),
    ),
    Mistake(
        "five-snakes", "Five snakes in a row are taken for a wall",
        "Drop this test, and answer -1 only when the queue runs out.",
        [programs.FIVE_SNAKES], _make_board_factory(5, (11, 1), (12, 2), (13, 3), (14, 4), (15, 5)),
    ),
    Mistake(
        "round-count", "The round count is returned in place of -1",
        "Return -1 when the queue runs out before the top is reached.",
        programs.ROUND_COUNT, _make_board_factory(5, *((head, head - 7) for head in range(14, 20))),
        _UNWINNABLE_FORMATS,
    ),
    Mistake(
        "within-six", "Being within six of the top is taken for one more throw",
        "Compare the square itself with the top: after a ladder to the top, no throw is left to make.",
        [programs.WITHIN_SIX], _make_board_factory(5, (4, 0)), _ONE_JUMP_FORMATS,
    ),
    # A homework's answer key lists these three in this order.
    Mistake(
        "greedy", "Greedy: always go furthest",
        "Try all six throws with breadth-first search, since the furthest can miss a better ladder.",
        programs.GREEDY, _make_board_factory(6, (3, 11), (9, -2), (-8, 14)), method="Greedy",
    ),
    Mistake(
        "depth-first", "Depth-first search with a visited set",
        "Use a queue and take from its front, so that the first route to a square is the shortest.",
        programs.DEPTH_FIRST, _make_board_factory(6, (3, -3), (-8, 14)), method="Depth-first search",
    ),
    Mistake(
        "table", "A table filled from left to right",
        "Use breadth-first search, since a snake can shorten the route to a square that is already passed.",
        [programs.TABLE], _build_snake_shortcut_board, method="A left-to-right table",
    ),
]  # fmt: skip
