"""A test oracle: the simplest implementation of the game's rules, and a generator of random boards."""

from collections import deque
from fractions import Fraction
from random import Random

from solver.snakes.board import ONE_JUMP_RULES, SPOJ_RULES, Board

ALL_RULES = [SPOJ_RULES, ONE_JUMP_RULES]


def simulate_throw(board, square, face):
    """Return the landing square and each jump's end for a throw of `face` from `square`; [`square`] on an overshoot."""
    if square + face > board.top:
        return [square]
    jumps, squares = dict(board.jumps), [square + face]
    while squares[-1] in jumps:
        squares.append(jumps[squares[-1]])
        if not board.rules.chains_jumps:
            break
    return squares


def list_destinations(board, square):
    return [simulate_throw(board, square, face)[-1] for face in range(1, 7)]


def check_route(board, route):
    """Assert that `route` is legal on `board`, and return the square where it ends."""
    square = board.rules.start
    for face, squares in route:
        assert 1 <= face <= 6
        assert (squares[0], squares[-1]) == (square + face, simulate_throw(board, square, face)[-1])
        square = squares[-1]
    return square


def has_loop(board):
    jumps = dict(board.jumps)
    squares = set(jumps)
    for _ in jumps:
        squares = {jumps[square] for square in squares if square in jumps} & set(jumps)
    return bool(squares)


def trace_bfs(board):
    """Yield each dequeued square of `board`, its distance, the squares it discovers, and the queue afterwards."""
    distance, queue = {board.rules.start: 0}, deque([board.rules.start])
    while queue:
        square = queue.popleft()
        discovered = [end for end in dict.fromkeys(list_destinations(board, square)) if end not in distance]
        distance |= dict.fromkeys(discovered, distance[square] + 1)
        queue += discovered
        yield square, distance[square], discovered, list(queue)


def count_fewest_throws(board):
    possible_squares = {board.rules.start}
    for throw_count in range(board.top + 1):
        if board.top in possible_squares:
            return throw_count
        possible_squares = {end for square in possible_squares for end in list_destinations(board, square)}
    return -1


def find_reachable_squares(board, start):
    reached, frontier = {start}, {start}
    while frontier := {end for square in frontier - {board.top} for end in list_destinations(board, square)} - reached:
        reached |= frontier
    return reached


def solve_chain(board, squares, reward, get_boundary_value):
    """Solve x[s] = `reward` + the mean of x over the six throws, for each s in `squares`, and return x.

    Outside `squares`, x[s] is `get_boundary_value(s)`.
    """
    rows = {}
    for square in squares:
        row = dict.fromkeys(squares, Fraction(0)) | {square: Fraction(6), "=": Fraction(6 * reward)}
        for end in list_destinations(board, square):
            if end in squares:
                row[end] -= 1
            else:
                row["="] += get_boundary_value(end)
        rows[square] = row
    for square in squares:
        pivot = rows[square] = {key: value / rows[square][square] for key, value in rows[square].items()}
        for other_square, row in rows.items():
            if other_square != square and row[square]:
                rows[other_square] = {key: value - row[square] * pivot[key] for key, value in row.items()}
    return {square: row["="] for square, row in rows.items()}


def compute_win_probabilities(board, max_throw_count):
    """Return the exact probability of winning `board` on each throw from 0 to `max_throw_count`."""
    game_counts, probabilities = {board.rules.start: 1}, []
    for throw_count in range(max_throw_count + 1):
        probabilities.append(Fraction(game_counts.pop(board.top, 0), 6**throw_count))
        previous_counts, game_counts = game_counts, {}
        for square, game_count in previous_counts.items():
            for end in list_destinations(board, square):
                game_counts[end] = game_counts.get(end, 0) + game_count
    return probabilities


def generate_random_boards(rules, board_count, max_columns=12):
    """Yield `board_count` boards, from empty to dense, with overridden jumps, and with loops if `rules` allow them."""
    random = Random(board_count)
    for _ in range(board_count):
        rows, columns = random.randint(1, 3), random.randint(1, max_columns)
        order = random.sample(range(1, rows * columns + 1), rows * columns)
        jumps = []
        for _ in range(random.randrange(2 * len(order) - 1)):
            first, second = sorted(random.sample(range(len(order)), 2))
            jumps.append((order[first], order[second] if rules.chains_jumps else random.choice(order)))
        yield Board(rows, columns, jumps, rules)
