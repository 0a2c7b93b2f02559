"""Seeded random boards: typical ones for examples and homework, and adversarial ones for stress tests.

A seed must always give the same homework, so the behaviour of `add_random_jumps` and `build_homework_config` must never
change.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from random import Random

from solver.core.edition import Edition
from solver.core.stress_test_config import HomeworkConfig
from solver.errors import CaseError
from solver.snakes.board import FACE_COUNT, Board, Jump
from solver.snakes.judges.constraints import BoardConstraints, create_empty_board, get_board_constraints
from solver.snakes.route import solve

_RAMP_UP_COUNT = 60
"""The number of generated boards over which the side length grows to `_MAX_TYPICAL_SIDE`."""
_MAX_TYPICAL_SIDE = 20
_LARGE_BOARD_INTERVAL = 40


def add_random_jumps(
    empty_board: Board, snake_count: int, ladder_count: int, random: Random, max_length: int | None = None
) -> Board:
    """Return `empty_board` with up to `snake_count` snakes and `ladder_count` ladders, as space allows.

    The jumps share no square, avoid the first and last squares, and span at most `max_length` squares.
    """
    free_squares = set(range(2, empty_board.top))
    starts = random.sample(sorted(free_squares), len(free_squares))
    pairs: list[Jump] = []
    for low in starts:
        if len(pairs) == snake_count + ladder_count:
            break
        high = random.randint(low + 1, min(empty_board.top, low + (max_length or empty_board.top)))
        if low in free_squares and high in free_squares:
            free_squares -= {low, high}
            pairs.append((low, high))
    split_index = len(pairs) * snake_count // max(snake_count + ladder_count, 1)
    return empty_board.with_jumps([(high, low) for low, high in pairs[:split_index]] + pairs[split_index:])


def generate_random_board(edition: Edition[Board], side: int, seed: int) -> Board:
    """Return the board with the best `_score_route` among several of size `side` generated from `seed`."""
    random, empty_board = Random(seed), create_empty_board(edition, side)
    count_per_kind = max(1, min(empty_board.top // 14, empty_board.columns))
    boards = [
        add_random_jumps(empty_board, count_per_kind, count_per_kind, random, max_length=max(8, empty_board.top // 3))
        for _ in range(8)
    ]
    return max(boards, key=_score_route)


def _score_route(board: Board) -> tuple[bool, int]:
    """Return a sort key for `board`: whether its shortest route has over two throws, then how many of them jump."""
    route_jumps = solve(board).route
    return len(route_jumps) > 2, sum(1 for throw in route_jumps if len(throw.squares) > 1)


def build_homework_config(edition: Edition[Board], difficulty: int) -> HomeworkConfig[Board]:
    """Return the homework generator and its acceptance criteria for `edition` at `difficulty`, from 0 to 2.

    A hard board's shortest route needs a snake, so the table method fails too. A board of 30 squares is too small for
    that.
    """
    empty_board = create_empty_board(edition, (6, 8, 10)[difficulty])
    is_large = empty_board.top > 30
    count_per_kind = (3, 5, 8)[difficulty] if is_large else (2, 3, 4)[difficulty]
    failing_methods = ["greedy", "depth-first", "table"] if is_large and difficulty == 2 else ["greedy", "depth-first"]
    answer_range = range(3 + difficulty if is_large else 3, 6 + difficulty)
    return HomeworkConfig(
        lambda random: add_random_jumps(empty_board, count_per_kind, count_per_kind, random),
        answer_range,
        failing_methods,
    )


def generate_stress_boards(edition: Edition[Board], seed: int = 0) -> Iterator[Board]:
    """Yield an infinite sequence of boards from `seed` that meet the constraints of `edition`, small ones first.

    Uniformly random boards rarely expose a bug, since a wrong program finds one of their many shortest routes.
    """
    random, constraints = Random(seed), get_board_constraints(edition)
    for board_number in count(1):
        rows = _choose_side_length(constraints.rows, board_number, random)
        columns = _choose_side_length(constraints.columns, board_number, random) if constraints.columns else rows
        generate_jumps = random.choice(_JUMP_GENERATORS)
        candidates = (
            _build_valid_board(constraints, rows, columns, generate_jumps(rows * columns, random), random)
            for _ in range(6)
        )
        boards = filter(None, candidates)
        # A planted route is often longer than a route without snakes, so take the best of several candidates.
        is_planted = generate_jumps is _generate_planted_route and rows * columns <= _MAX_TYPICAL_SIDE**2
        if board := max(boards, key=_count_snakes_on_route, default=None) if is_planted else next(boards, None):
            yield board


def _choose_side_length(allowed_sides: range, board_number: int, random: Random) -> int:
    """Return a side length in `allowed_sides` for the board numbered `board_number`.

    Most are small, so that the case runs fast and each jump matters. Periodically one is up to the maximum.
    """
    if board_number % _LARGE_BOARD_INTERVAL == 0:
        # A board with a side over 100 costs as much as thousands of small ones, so those are rarer still.
        max_side = min(allowed_sides[-1], 300 if board_number % _LARGE_BOARD_INTERVAL**2 == 0 else 100)
        return max(allowed_sides[0], random.choice((max_side, max_side - 1, random.randint(1, max_side))))
    current_max_side = min(allowed_sides[-1], 4 + board_number * _MAX_TYPICAL_SIDE // _RAMP_UP_COUNT, _MAX_TYPICAL_SIDE)
    return max(
        allowed_sides[0],
        min(round(random.triangular(1, current_max_side + 1, current_max_side // 4 + 2)), current_max_side),
    )


def _build_valid_board(
    constraints: BoardConstraints, rows: int, columns: int, candidate_jumps: list[Jump], random: Random
) -> Board | None:
    """Return a board with as many of `candidate_jumps` as `constraints` allow, or None if it is invalid.

    A short snake or ladder is added if `constraints` require one.
    """
    top = rows * columns
    jumps = constraints.filter_allowed_jumps(candidate_jumps, top)
    if constraints.rules.chains_jumps:
        jumps = _drop_looping_jumps(jumps)
    for direction in (1, -1):
        if constraints.count_per_kind[0] and not any((end - start) * direction > 0 for start, end in jumps):
            start = random.randint(1, top)
            jumps.append((start, start + direction))
    jumps, max_per_kind = jumps[: constraints.total_count[-1]], constraints.count_per_kind[-1]
    snakes, ladders = (
        [jump for jump in jumps if jump[0] >= jump[1]][:max_per_kind],
        [jump for jump in jumps if jump[0] < jump[1]][:max_per_kind],
    )
    with suppress(CaseError):
        jumps = random.sample(snakes, len(snakes)) + random.sample(ladders, len(ladders))
        if not constraints.allows_shared_starts:  # otherwise the order decides which jump takes effect
            random.shuffle(jumps)
        board = Board(rows, columns, jumps, constraints.rules)
        return board if constraints.is_satisfied_by(board) else None
    return None


def _drop_looping_jumps(jumps: list[Jump]) -> list[Jump]:
    """Return `jumps` without each jump that would close a loop with earlier ones."""
    jump_to: dict[int, int] = {}
    kept_jumps = []
    for start, end in jumps:
        square = end
        while square != start and square in jump_to:
            square = jump_to[square]
        if square != start:
            jump_to[start] = end
            kept_jumps.append((start, end))
    return kept_jumps


def _count_snakes_on_route(board: Board) -> int:
    return sum(1 for throw in solve(board).route if throw.squares[-1] < throw.squares[0])


def _generate_clustered_jumps(top: int, random: Random, jumps: list[Jump] | None = None) -> list[Jump]:
    """Return `jumps` plus random jumps near square 1, near `top`, and near or on the ends of earlier jumps."""
    jumps = list(jumps or [])
    anchors = [1, top, *(choose_square for jump in jumps for choose_square in jump)]

    def choose_square() -> int:
        if random.random() < 0.25:
            return random.randint(1, top)
        nearby_square = random.choice(anchors) + random.choice((-7, -6, -3, -2, -1, 0, 0, 0, 1, 1, 2, 3, 4, 5, 6, 6, 7))
        return min(max(nearby_square, 1), top)

    for _ in range(random.choice((1, 2, 3, 4, 6, 9, 14, 24))):
        jumps.append((choose_square(), choose_square()))
        anchors += jumps[-1]
    return jumps


def _generate_consecutive_jumps(top: int, random: Random) -> list[Jump]:
    """Return runs of four to seven jumps on consecutive squares up to `top`, mostly snakes.

    Each run has a ladder that ends just before, inside or just after it.
    """
    jumps = []
    for _ in range(random.choice((1, 1, 2))):
        length = random.choice((4, 5, 5, 6, 6, 7))
        run_start = random.choice((2, top - length, random.randint(2, top + 1), random.randint(2, top + 1)))
        heads = range(max(run_start, 2), run_start + length + random.choice((0, 0, 0, 1)))
        gap = random.choice(heads) if len(heads) > FACE_COUNT else 0
        ends = random.sample(range(1, heads.start), min(len(heads), heads.start - 1))
        for index, head in enumerate(head for head in heads if head != gap):
            random_end = random.randint(1, top)
            jumps.append((head, ends[index] if index < len(ends) and random.random() < 0.93 else random_end))
        jumps.append((random.randint(1, heads.start), heads.start + random.randint(-7, 9)))
    return _generate_clustered_jumps(top, random, jumps) if random.random() < 0.4 else jumps


def _generate_planted_route(top: int, random: Random) -> list[Jump]:
    """Return jumps that form a short route to `top`, with decoys.

    One to seven times, the route climbs a ladder and takes a snake down to near the start of the next ladder.
    """
    snake_count = random.choice((1, 1, 2, 2, 3, 3, 4, 5, 7))
    stride = max(top // (2 * snake_count + 2), 2)
    stops = [(index + 1) * stride + random.randint(-stride // 3, stride // 3) for index in range(2 * snake_count)]
    snake_ends, ladder_ends = stops[:snake_count], stops[snake_count:]
    if random.random() < 0.5:
        random.shuffle(snake_ends)
        random.shuffle(ladder_ends)
    jumps, square = [], 1
    for end in [
        *(stop for pair in zip(ladder_ends, snake_ends, strict=True) for stop in pair),
        top - random.randint(0, 7),
    ]:
        jumps.append((square + random.choice((1, 1, 1, 2, 2, 3, 4, 5, 6, 7)), end))
        square = end
    return _add_decoy_jumps(top, random, jumps)


def _generate_snake_sequence(top: int, random: Random) -> list[Jump]:
    """Return a ladder to the middle, a descending sequence of snakes, and a ladder to near `top`, with decoys.

    Leaving the sequence early gives no shorter route.
    """
    snake_count = random.randint(1, max(min((top - 12) // 14, 12), 1))
    margin = FACE_COUNT * (snake_count + 1)
    candidate_squares = range(margin + 1, max(top - margin, margin + 2 * snake_count + 2), 2)
    jump_ends = sorted(random.sample(candidate_squares, snake_count + 1), reverse=True)
    jump_starts = [random.randint(2, FACE_COUNT + 1), *(stair + 1 for stair in jump_ends)]
    return _add_decoy_jumps(
        top, random, list(zip(jump_starts, [*jump_ends, top - random.choice((0, 1, 1, 2))], strict=True))
    )


def _add_decoy_jumps(top: int, random: Random, route_jumps: list[Jump]) -> list[Jump]:
    """Return `route_jumps` with one random kind of decoy, or with none.

    The decoys are competing jumps within the same throw, short jumps, or snakes that block every other first throw.
    """
    competing_jumps = [(start + random.randint(-3, 4), end + random.randint(-9, 12)) for start, end in route_jumps * 2]
    short_jumps = [(start, start + random.choice((-2, -1, 1))) for start in random.choices(range(1, top + 1), k=90)]
    blocking_snakes = [(start, 1) for start in range(2, FACE_COUNT + 2)]
    return route_jumps + random.choice(
        (
            [],
            random.sample(competing_jumps, 1),
            random.sample(competing_jumps, len(route_jumps)),
            competing_jumps,
            short_jumps,
            blocking_snakes,
        )
    )


def _generate_dense_jumps(top: int, random: Random) -> list[Jump]:
    """Return so many jumps on squares up to `top` that few routes remain. Short jumps keep the game long."""
    max_length, snake_probability = random.choice((4, 8, 15, top)), random.choice((0.5, 0.7, 0.9))
    starts = random.sample(range(1, top + 1), min(round(top * random.uniform(0.1, 0.9)), 400))
    offsets = [random.randint(0, max_length) * (-1 if random.random() < snake_probability else 1) for _ in starts]
    return [(start, min(max(start + offset, 1), top)) for start, offset in zip(starts, offsets, strict=True)]


def _generate_jumps_on_sixes(top: int, random: Random) -> list[Jump]:
    """Return jumps on the squares up to `top` that repeated sixes land on, so that every throw affects the answer."""
    jumps: list[Jump] = []
    square, directions = random.choice((0, 1, 1)), random.choice(((-1, 1), (-1,)))
    while square < top and len(jumps) < 30:
        square += FACE_COUNT * random.choice((1, 1, 2, 3))
        end = square + random.choice(directions) * random.randint(1, 13)
        jumps.append((square, end))
        blocked_count = random.choice((1, 1, 2, 3)) if end < square else 0
        jumps += [(square - offset, end - blocked_count - offset) for offset in range(1, blocked_count)]
        square = max(end, square - blocked_count)
    return jumps


def _generate_uniform_jumps(top: int, random: Random) -> list[Jump]:
    return [(random.randint(1, top), random.randint(1, top)) for _ in range(random.choice((0, 2, 5, 12, 30, 80)))]


_JUMP_GENERATORS = [
    *[_generate_clustered_jumps] * 3,
    *[
        _generate_consecutive_jumps,
        _generate_planted_route,
        _generate_snake_sequence,
        _generate_dense_jumps,
        _generate_jumps_on_sixes,
    ]
    * 2,
    _generate_uniform_jumps,
]
