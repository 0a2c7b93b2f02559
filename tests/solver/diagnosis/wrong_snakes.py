"""Snakes and Ladders solvers with typical mistakes.

They are written from the statement and share no code with solver/.
"""

from collections import deque


def _run_bfs(start, last_square, get_successors):
    distance, queue = {start: 0}, deque([start])
    while queue:
        square = queue.popleft()
        if square == last_square:
            return distance[square]
        for next_square in get_successors(square):
            if next_square not in distance:
                distance[next_square] = distance[square] + 1
                queue.append(next_square)
    return -1


def _follow_jumps(jumps, square, max_jump_count):
    visited = set()
    while square in jumps and square not in visited and len(visited) < max_jump_count:
        visited.add(square)
        square = jumps[square]
    return square


def _get_max_jump_count(board):
    return board.top if board.rules.chains_jumps else 1


def _solve_board(board, jumps=None, start=None, max_jump_count=None, face_count=6):
    jumps = dict(board.jumps) if jumps is None else jumps
    start = board.rules.start if start is None else start
    last_square, max_jump_count = board.top, max_jump_count or _get_max_jump_count(board)
    return _run_bfs(
        start,
        last_square,
        lambda square: [
            _follow_jumps(jumps, landing, max_jump_count)
            for landing in range(square + 1, min(square + face_count, last_square) + 1)
        ],
    )


def solve_correctly(board):
    return _solve_board(board)


def solve_with_optional_jumps(board):
    """Return the distance from a 0-1 BFS that has an edge of weight 0 for each jump."""
    jumps, last_square = dict(board.jumps), board.top
    distance, queue = {}, deque([(board.rules.start, 0)])
    while queue:
        square, throw_count = queue.popleft()
        if square not in distance:
            distance[square] = throw_count
            if square in jumps:
                queue.appendleft((jumps[square], throw_count))
            queue.extend(
                (next_square, throw_count + 1) for next_square in range(square + 1, min(square + 6, last_square) + 1)
            )
    return distance.get(last_square, -1)


def solve_with_one_jump(board):
    return _solve_board(board, max_jump_count=1)


def solve_with_chained_jumps(board):
    return _solve_board(board, max_jump_count=board.top)


def solve_with_first_duplicate_jump(board):
    jumps = {}
    for start, end in board.jumps:
        jumps.setdefault(start, end)
    return _solve_board(board, jumps)


def solve_from_square_one(board):
    return _solve_board(board, start=1)


def solve_ignoring_jump_on_last_square(board):
    return _solve_board(board, {start: end for start, end in board.jumps if start != board.top})


def solve_ignoring_snakes(board):
    return _solve_board(board, {start: end for start, end in dict(board.jumps).items() if end > start})


def solve_avoiding_snakes(board):
    jumps, last_square = dict(board.jumps), board.top

    def get_successors(square):
        landings = range(square + 1, min(square + 6, last_square) + 1)
        return [
            _follow_jumps(jumps, landing, _get_max_jump_count(board))
            for landing in landings
            if jumps.get(landing, landing) >= landing
        ]

    return _run_bfs(board.rules.start, last_square, get_successors)


def solve_greedily(board):
    jumps, square, visited = dict(board.jumps), board.rules.start, set()
    while square != board.top:
        if square in visited:
            return -1
        visited.add(square)
        square = max(
            _follow_jumps(jumps, landing, _get_max_jump_count(board))
            for landing in range(square + 1, min(square + 6, board.top) + 1)
        )
    return len(visited)


def solve_with_rows_left_to_right(board):
    column_count, jumps = board.columns, dict(board.jumps)
    cells = []
    for row in range(board.rows):
        squares = range(row * column_count + 1, (row + 1) * column_count + 1)
        cells += [jumps.get(square, -1) for square in (reversed(squares) if row % 2 else squares)]
    return _solve_board(board, {square: end for square, end in enumerate(cells, 1) if end != -1})


def solve_with_five_faces(board):
    return _solve_board(board, face_count=5)


def solve_with_seven_faces(board):
    return _solve_board(board, face_count=7)


def solve_with_chain_limit_2(board):
    return _solve_board(board, max_jump_count=2)


def solve_with_chain_limit_100(board):
    return _solve_board(board, max_jump_count=100)


def solve_with_zero_for_unreachable(board):
    return max(_solve_board(board), 0)


def _get_landing_squares(board, square):
    return range(square + 1, min(square + 6, board.top) + 1)


def _get_destination(board, landing):
    return _follow_jumps(dict(board.jumps), landing, _get_max_jump_count(board))


def solve_with_stack(board):
    visited, stack = {board.rules.start}, [(board.rules.start, 0)]
    while stack:
        square, throw_count = stack.pop()
        if square == board.top:
            return throw_count
        for next_square in (_get_destination(board, landing) for landing in _get_landing_squares(board, square)):
            if next_square not in visited:
                visited.add(next_square)
                stack.append((next_square, throw_count + 1))
    return -1


def create_recursive_solver(order_landings):
    def solve_recursively(board):
        visited = set()

        def visit_square(square, throw_count):
            if square == board.top:
                return throw_count
            visited.add(square)
            for next_square in (
                _get_destination(board, landing) for landing in order_landings(_get_landing_squares(board, square))
            ):
                if next_square not in visited and (answer := visit_square(next_square, throw_count + 1)) >= 0:
                    return answer
            return -1

        return visit_square(board.rules.start, 0)

    return solve_recursively


def solve_with_forward_table(board):
    distance = {board.rules.start: 0}
    for square in range(board.top):
        for next_square in (
            _get_destination(board, landing) for landing in _get_landing_squares(board, square) if square in distance
        ):
            distance[next_square] = min(distance.get(next_square, 10**9), distance[square] + 1)
    return distance.get(board.top, -1)


def solve_with_goal_test_before_jump(board):
    if board.rules.start == board.top:
        return 0
    distance, queue = {board.rules.start: 0}, deque([board.rules.start])
    while queue:
        square = queue.popleft()
        for landing in _get_landing_squares(board, square):
            if landing == board.top:
                return distance[square] + 1
            if (next_square := _get_destination(board, landing)) not in distance:
                distance[next_square] = distance[square] + 1
                queue.append(next_square)
    return -1


def solve_overwriting_distances(board):
    visited, distance, queue = set(), {board.rules.start: 0}, deque([board.rules.start])
    while queue:
        square = queue.popleft()
        if square == board.top:
            return distance[square]
        for landing in sorted(set(_get_landing_squares(board, square)) - visited):
            visited.add(landing)
            distance[_get_destination(board, landing)] = distance[square] + 1
            queue.append(_get_destination(board, landing))
    return -1


def solve_with_top_left_as_last_square(board):
    top_left = board.top - board.columns + 1 if board.rows % 2 else board.top
    return -1 if top_left in dict(board.jumps) else _solve_board(board)


def solve_with_shared_visited_set(board):
    visited = {board.rules.start}

    def get_successors(square):
        for landing in _get_landing_squares(board, square):
            if landing not in visited and _get_destination(board, landing) not in visited:
                yield _get_destination(board, landing)
                visited.add(_get_destination(board, landing))
            if _get_destination(board, landing) != landing:
                visited.add(landing)

    return _run_bfs(board.rules.start, board.top, get_successors)


def solve_skipping_jumps_to_visited_squares(board):
    visited = {board.rules.start}

    def get_successors(square):
        for landing in _get_landing_squares(board, square):
            next_square = landing if _get_destination(board, landing) in visited else _get_destination(board, landing)
            visited.add(next_square)
            yield next_square

    return _run_bfs(board.rules.start, board.top, get_successors)


def create_jump_edge_solver(jump_cost):
    def solve_with_jump_edges(board):
        jumps, start = dict(board.jumps), board.rules.start
        distance, queue = {start: 0}, deque([start])
        while queue:
            square = queue.popleft()
            is_jump = square in jumps and square != start
            for next_square in [jumps[square]] if is_jump else _get_landing_squares(board, square):
                if next_square not in distance:
                    distance[next_square] = distance[square] + (jump_cost if is_jump else 1)
                    queue.append(next_square)
        return distance.get(board.top, -1)

    return solve_with_jump_edges


def solve_with_five_snakes_as_barrier(board):
    jumps = dict(board.jumps)
    snake_mask = "".join("s" if jumps.get(square, square) < square else "." for square in range(board.top + 1))
    return -1 if "sssss" in snake_mask else _solve_board(board)


def solve_with_zigzag_from_top(board):
    column_count, jumps = board.columns, dict(board.jumps)
    cells = []
    for row in range(board.rows):
        squares = list(range(row * column_count + 1, (row + 1) * column_count + 1))
        display_order = squares[::-1] if row % 2 else squares
        cells += display_order[::-1] if (board.rows - 1 - row) % 2 else display_order
    return _solve_board(board, {square: jumps[cell] for square, cell in enumerate(cells, 1) if cell in jumps})


def create_round_count_solver(count_offset):
    """Return a level-order BFS that answers its round count plus `count_offset` if the goal is unreachable."""

    def search_by_level(board):
        level, visited, round_count = {board.rules.start}, {board.rules.start}, 0
        while level:
            if board.top in level:
                return round_count
            level = {
                _get_destination(board, landing) for square in level for landing in _get_landing_squares(board, square)
            } - visited
            visited |= level
            round_count += 1
        return round_count + count_offset

    return search_by_level


def solve_stopping_within_six_of_goal(board):
    visited, queue = {board.rules.start}, deque([(board.rules.start, 0)])
    while queue:
        square, throw_count = queue.popleft()
        if board.top - square <= 6:
            return throw_count + 1
        for face in range(1, 7):
            if (end := _get_destination(board, square + face)) not in visited:
                visited.add(end)
                queue.append((end, throw_count + 1))
    return -1


def solve_skipping_jumps_to_landed_squares(board):
    is_visited = [square == board.rules.start for square in range(board.top + 1)]

    def get_successors(square):
        for landing in _get_landing_squares(board, square):
            end = _get_destination(board, landing)
            if not is_visited[end]:
                yield end
            is_visited[landing] = is_visited[end] = True

    return _run_bfs(board.rules.start, board.top, get_successors)
