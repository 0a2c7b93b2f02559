"""Edge cases: boards that make wrong solutions fail, each within its judge's constraints."""

from collections.abc import Iterator
from random import Random

from solver.core.edition import Edition
from solver.core.stress_test_config import EdgeCase
from solver.snakes.board import ONE_JUMP_RULES, Board, Jump
from solver.snakes.cases.generate import add_random_jumps
from solver.snakes.judges.constraints import (
    UNSPECIFIED_CHAIN_MESSAGE,
    UNSPECIFIED_UNWINNABLE_MESSAGE,
    create_empty_board,
    get_board_constraints,
)

_RANDOM_CASE_COUNT = 16
_TWO_SNAKES = [(51, 15), (76, 32), (2, 50), (16, 75), (33, 99)]
_FIVE_SNAKES = [(55, 52), (53, 50), (51, 48), (49, 46), (47, 44), (2, 54), (45, 99)]
_RANDOM_PURPOSE = "A seeded random board."
_LARGEST_PURPOSE = "The largest board, without jumps."


def generate_edge_cases(edition: Edition[Board]) -> list[EdgeCase[Board]]:
    """Return the edge cases that meet the constraints of `edition`, then those that its statement leaves open."""
    constraints, random = get_board_constraints(edition), Random(edition.name)
    if constraints.rules.chains_jumps:
        cases = [*_generate_spoj_cases(), *_generate_random_spoj_cases(random)]
    elif constraints.allows_self_jumps:
        cases = [
            *_generate_ten_by_ten_cases(),
            *_generate_small_square_cases(),
            *_generate_leetcode_cases(constraints.rows[-1]),
            *_generate_random_leetcode_cases(random),
        ]
    else:
        cases = [
            *_generate_ten_by_ten_cases(),
            *_generate_small_square_cases(),
            *_generate_thirty_square_cases(),
            *_generate_gfg_cases(),
            *_generate_random_disjoint_cases(edition, random),
        ]
    valid_cases = [edge_case for edge_case in cases if constraints.is_satisfied_by(edge_case.case)]
    if constraints.is_chaining_unspecified:
        chained_board = create_empty_board(edition, 6).with_jumps([(2, 10), (10, 29), (12, 11)])
        valid_cases.append(EdgeCase(chained_board, "A ladder that ends on a ladder.", UNSPECIFIED_CHAIN_MESSAGE))
    if constraints.is_unwinnable_unspecified:
        blocked_board = create_empty_board(edition, 6).with_jumps(
            [(2, 4), *((head, head - 7) for head in range(14, 20))]
        )
        valid_cases.append(EdgeCase(blocked_board, "Six snakes in a row.", UNSPECIFIED_UNWINNABLE_MESSAGE))
    return valid_cases


def _generate_spoj_cases() -> Iterator[EdgeCase[Board]]:
    yield EdgeCase(Board(1, 1), "The smallest board: the token starts off it.")
    yield EdgeCase(Board(1, 2, [(2, 1)]), "A snake on the top square.")
    yield EdgeCase(Board(1, 6), "One throw of six is just enough.")
    yield EdgeCase(Board(7, 1), "One column, and one square too many for one throw.")
    yield EdgeCase(Board(5, 7, [(5, 1), (6, 5)]), "A snake that ends on a snake.")
    yield EdgeCase(Board(4, 4, [(2, 7), (7, 10)]), "A ladder that ends on a ladder.")
    yield EdgeCase(Board(3, 4, [(6, 1)]), "A snake cannot be declined.")
    yield EdgeCase(Board(3, 4, [(6, 1), (6, 7)]), "Two jumps leave one square: the last counts.")
    yield EdgeCase(Board(3, 4, [(6, 8)]), "A jump costs no throw.")
    yield EdgeCase(Board(3, 7, [(1, 8), (7, 15)]), "Going furthest misses the better ladder.")
    yield EdgeCase(Board(3, 10, [(5, 28), (5, 8)]), "Two ladders leave one square: the last counts, not the best.")
    yield EdgeCase(Board(2, 10, [(20, 14)]), "A snake on the top square cannot be got round.")
    yield EdgeCase(Board(4, 10, [(1, 39)]), "A ladder from square 1.")
    yield EdgeCase(Board(5, 8, [(35, 3), (2, 35)]), "A ladder that ends on a snake.")
    yield EdgeCase(Board(6, 10, [(30, 9), (2, 30), (9, 55)]), "Up, down and up again in one throw.")
    yield EdgeCase(Board(1, 100, [(head, head - 8) for head in range(10, 16)]), "Six snakes in a row.")
    yield EdgeCase(Board(100, 1, [(head, 1) for head in range(8, 13)]), "Five snakes in a row can be passed.")
    yield EdgeCase(Board(10, 10, [(61, 20), (2, 60), (21, 99)]), "A snake is the shortcut.")
    yield EdgeCase(Board(10, 10, _TWO_SNAKES), "The best game takes two snakes.")
    yield EdgeCase(Board(10, 10, _FIVE_SNAKES), "The best game takes five snakes.")
    yield EdgeCase(Board(100, 100), _LARGEST_PURPOSE)
    yield EdgeCase(Board(100, 100, [(10_000, 1)]), "The largest board, with a snake on its top square.")
    yield EdgeCase(Board(100, 100, [(foot, foot + 1) for foot in range(6, 1506)]), "A chain of 1,500 ladders.")
    yield EdgeCase(Board(100, 100, [(head, head - 1) for head in range(9990, 9700, -1)]), "A chain of snakes.")


def _generate_random_spoj_cases(random: Random) -> Iterator[EdgeCase[Board]]:
    for side in [*range(3, 3 + _RANDOM_CASE_COUNT), 50, 100]:
        rows, columns = side, min(100, side + random.randrange(4))
        jumps = _generate_acyclic_jumps(rows * columns, random.randint(side, 3 * side), random)
        snakes_first = sorted(jumps, key=lambda jump: jump[0] < jump[1])
        yield EdgeCase(Board(rows, columns, snakes_first), _RANDOM_PURPOSE)


def _generate_acyclic_jumps(top: int, jump_count: int, random: Random) -> list[Jump]:
    """Return up to `jump_count` jumps on squares below `top`, which may chain.

    Each leads forward in one random topological order, so they form no loop.
    """
    order = random.sample(range(2, top), top - 2)
    starts = random.sample(range(len(order) - 1), min(jump_count, len(order) // 2))
    return [(order[index], order[random.randrange(index + 1, len(order))]) for index in starts]


def _build_one_jump_case(side: int, jumps: list[Jump], purpose: str) -> EdgeCase[Board]:
    return EdgeCase(Board(side, side, jumps, ONE_JUMP_RULES), purpose)


def _generate_ten_by_ten_cases() -> Iterator[EdgeCase[Board]]:
    """Yield 10×10 boards with a ladder, a snake and no shared square, as the strictest judges require.

    HackerRank's limit on cases admits only the first ten.
    """
    yield _build_one_jump_case(10, [(7, 94), (50, 10)], "A six from square 1, then a six to the top.")
    yield _build_one_jump_case(10, [(8, 93), (50, 10)], "One square too far for the first throw, and for the last.")
    yield _build_one_jump_case(10, [(3, 100), (79, 8)], "A ladder to the top square.")
    yield _build_one_jump_case(10, [(3, 42), (2, 1)], "A snake to square 1.")
    yield _build_one_jump_case(10, [(2, 88), (94, 3)], "A snake cannot be declined.")
    yield _build_one_jump_case(10, [(2, 30), (9, 97), (50, 10)], "Going furthest misses the better ladder.")
    yield _build_one_jump_case(10, _TWO_SNAKES, "The best game takes two snakes.")
    yield _build_one_jump_case(10, [(2, 90), *((head, head - 50) for head in range(92, 97))], "Five snakes in a row.")
    yield _build_one_jump_case(10, [(2, 90), *((head, head - 50) for head in range(92, 98))], "Six snakes in a row.")
    yield EdgeCase(add_random_jumps(Board(10, 10, [], ONE_JUMP_RULES), 15, 15, Random(15), 20), "The most jumps.")
    yield _build_one_jump_case(10, [(2, 60), (21, 99), (61, 20)], "A snake is the shortcut.")
    yield _build_one_jump_case(10, [(98, 99), (3, 2)], "The jumps are of no use: seventeen throws.")
    yield _build_one_jump_case(10, [(8, 94), (50, 10)], "The token starts on square 1, and a die has six faces.")
    yield _build_one_jump_case(10, [(7, 93), (50, 10)], "One square too far for the last throw.")
    yield _build_one_jump_case(
        10, [(2, 8), (14, 99), (50, 10)], "A ladder is the quicker way to a square that a walk reaches too."
    )
    yield _build_one_jump_case(
        10, [(2, 40), (9, 70), *((head, head - 30) for head in range(50, 56))], "A ladder over six snakes."
    )
    yield _build_one_jump_case(10, _FIVE_SNAKES, "The best game takes five snakes.")
    yield _build_one_jump_case(
        10, [(2, 40), (3, 55), (41, 99), (80, 9)], "Of two ladders within reach, the shorter is better."
    )
    yield _build_one_jump_case(
        10, [(2, 60), (21, 99), (61, 40), (62, 20), (63, 41)], "Of three snakes within reach, one helps."
    )
    yield _build_one_jump_case(
        10, [(50, 51), *((head, head - 4) for head in range(7, 40, 5))], "Snakes make the game longer."
    )


def _generate_small_square_cases() -> Iterator[EdgeCase[Board]]:
    yield _build_one_jump_case(2, [], "A tiny board, without jumps.")
    yield _build_one_jump_case(3, [], "An odd side, without jumps.")
    yield _build_one_jump_case(3, [(2, 9)], "A ladder to the top square.")
    yield _build_one_jump_case(3, [(7, 1)], "On an odd side, the top square is at the right.")
    yield _build_one_jump_case(3, [(square, 1) for square in range(2, 8)], "Every throw leads back to the start.")
    yield _build_one_jump_case(
        3, [(3, 1), (4, 1), (5, 4), (6, 3), (7, 4), (8, 2)], "Landing on a square is not resting on it."
    )
    yield _build_one_jump_case(4, [(5, 16)], "The second row runs right to left.")


def _generate_thirty_square_cases() -> Iterator[EdgeCase[Board]]:
    for jumps, purpose in (
        ([(3, 2)], "The snake is of no use."),
        ([(2, 30)], "A ladder to the top square."),
        ([(7, 24)], "A six from square 1, then a six to the top."),
        ([(8, 23)], "One square too far for the first throw, and for the last."),
        ([(2, 18), (24, 1)], "A snake cannot be declined."),
        ([(2, 9), (8, 29)], "Going furthest misses the better ladder."),
        ([(2, 16), (17, 8), (9, 30), *((head, 1) for head in range(3, 8))], "A snake is the shortcut."),
        ([(head, head - 7) for head in range(14, 19)], "Five snakes in a row."),
        ([(head, head - 7) for head in range(14, 20)], "Six snakes in a row."),
    ):
        yield EdgeCase(Board(5, 6, jumps, ONE_JUMP_RULES), purpose)


def _generate_leetcode_cases(max_side: int) -> Iterator[EdgeCase[Board]]:
    yield _build_one_jump_case(5, [(2, 12), (12, 25)], "A ladder that ends on a ladder: one jump per throw.")
    yield _build_one_jump_case(5, [(2, 20), (20, 3)], "A ladder that ends on a snake: the token stays.")
    yield _build_one_jump_case(
        5, [(2, 8), (8, 25)], "A jump ends on a ladder's foot, which a later throw must still try."
    )
    yield _build_one_jump_case(6, [(2, 30), (20, 20), (21, 23), (23, 21)], "Self-jumps and loops are legal.")
    yield _build_one_jump_case(max_side, [], _LARGEST_PURPOSE)
    yield _build_one_jump_case(
        20, [(foot, foot + 7) for foot in range(2, 390, 7)], "A long chain, taken a jump a throw."
    )


def _generate_random_leetcode_cases(random: Random) -> Iterator[EdgeCase[Board]]:
    for side in range(21 - _RANDOM_CASE_COUNT, 21):
        yield _build_one_jump_case(
            side, _generate_acyclic_jumps(side * side, random.randint(side, 3 * side), random), _RANDOM_PURPOSE
        )


def _generate_gfg_cases() -> Iterator[EdgeCase[Board]]:
    """Yield boards that each have a ladder and a snake, since GeeksforGeeks' lists are never empty."""
    yield _build_one_jump_case(2, [(2, 4), (3, 1)], "The smallest board that has room for both kinds of jump.")
    yield _build_one_jump_case(3, [(2, 9), (8, 1)], "A ladder to the top square, on an odd side.")
    yield _build_one_jump_case(
        4, [(14, 15), *((head, 1) for head in range(2, 8))], "Every throw leads back to the start."
    )
    yield _build_one_jump_case(101, [(5_000, 6_000), (7_000, 3)], "A board of over ten thousand squares.")
    yield _build_one_jump_case(1000, [(500_000, 600_000), (700_000, 3)], "The largest board.")


def _generate_random_disjoint_cases(edition: Edition[Board], random: Random) -> Iterator[EdgeCase[Board]]:
    """Yield random boards for `edition` whose jumps share no square."""
    for side in range(6, 6 + _RANDOM_CASE_COUNT):
        empty_board = create_empty_board(edition, side)
        max_per_kind = min(15, side, empty_board.top // 6)
        snake_count, ladder_count = (
            (max_per_kind, max_per_kind)
            if side == 15
            else (random.randint(2, max_per_kind), random.randint(2, max_per_kind))
        )
        yield EdgeCase(add_random_jumps(empty_board, snake_count, ladder_count, random), _RANDOM_PURPOSE)
