"""Analysis of a mistaken run's trace, to find a divergence that causes its result."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TypedDict

from solver.snakes.board import FACE_COUNT, follow_jumps
from solver.snakes.mistakes import divergence as kinds
from solver.snakes.mistakes.divergence import BoardDivergence, get_origin
from solver.snakes.mistakes.reference import SnippetGlobals
from solver.snakes.mistakes.variant_run import VariantRun
from solver.snakes.route import Solution, Throw, find_squares_on_shortest_routes, get_throws_on_path, solve

_WALL_LENGTH = FACE_COUNT - 1


class _ThrowFields(TypedDict):
    """The fields that every `ThrowDivergence` has."""

    turn: int
    throw: Throw
    next_jump: list[int]
    is_on_route: bool


def find_divergence(run: VariantRun) -> BoardDivergence | None:
    """Return the first divergence of a type in the program's `causes`, or else one that states only the two answers.

    Return None if `run` has the correct answer and repeats no work.
    """
    solution, causes = solve(run.board), run.program.causes
    if run.answer == solution.answer and kinds.RepeatedEnqueue not in causes:
        return None
    for divergence in _find_divergences(run, solution):
        if type(divergence) in causes:
            return replace(divergence, cause=causes[type(divergence)])
    if run.answer == solution.answer:
        return None
    turn = len(run.trace.turns)
    return kinds.WrongResult(turn=turn, expected_answer=solution.answer, actual_answer=run.answer)


def _find_divergences(run: VariantRun, solution: Solution) -> Iterator[BoardDivergence]:
    """Yield candidate divergences of `run` from `solution`, the most specific first.

    Each is true of a program that lists its type in `causes`.
    """
    board, trace, answer = run.board, run.trace, run.answer
    if trace.looping_landing is not None:
        yield _build_infinite_loop(run, trace.looping_landing)
        return
    yield from _find_repeated_enqueue(run)
    if answer is None or answer == solution.answer:
        return
    yield from _find_false_wall(solution)
    if (corner := SnippetGlobals(board).corner) != board.top:
        yield kinds.WrongCorner(turn=0, top=board.top, corner=corner, gives_up=not run.program.targets_corner)
    if trace.table.entries and (start := trace.table.entries[0].square) != board.rules.start:
        yield kinds.WrongStart(turn=0, expected_start=board.rules.start, actual_start=start)
    if solution.answer < 0:
        yield kinds.RoundCountReturned(turn=len(trace.turns), top=board.top, round_count=answer)
    if answer >= 0 and not 0 <= solution.answer < answer:
        yield from _find_illegal_throw(run)
    else:
        yield from _find_overwritten_distance(run, solution.search.depth)
        yield from _find_missed_throw(run, solution)


def _build_infinite_loop(run: VariantRun, landing: int) -> kinds.InfiniteLoop:
    squares: dict[int, None] = {}
    for square in follow_jumps(run.jumps_as_read, landing):
        if square in squares:
            break
        squares[square] = None
    turns = run.trace.turns
    throw = Throw(landing - turns[-1].square, run.board.get_jump_path(landing))
    return kinds.InfiniteLoop(turn=len(turns), throw=throw, squares=[*squares, square])


def _find_repeated_enqueue(run: VariantRun) -> Iterator[BoardDivergence]:
    enqueued_squares = {run.board.rules.start}
    for square, turn, landing in run.trace.enqueued:
        if square in enqueued_squares:
            throw = run.build_throw(run.trace.turns[turn - 1].square, landing, square)
            yield kinds.RepeatedEnqueue(turn=turn, throw=throw)
            return
        enqueued_squares.add(square)


def _find_false_wall(solution: Solution) -> Iterator[BoardDivergence]:
    snake_heads = SnippetGlobals(solution.board).snake_heads
    square_ranges = (range(head, head + _WALL_LENGTH) for head in sorted(snake_heads))
    if wall := next(filter(snake_heads.issuperset, square_ranges), None):
        passing_throws = (
            throw for throw in solution.route if get_origin(throw) < wall[0] and throw.squares[-1] > wall[-1]
        )
        yield kinds.FalseWall(
            turn=0, snake_heads=list(wall), expected_answer=solution.answer, passing_throw=next(passing_throws, None)
        )


def _find_illegal_throw(run: VariantRun) -> Iterator[BoardDivergence]:
    """Yield a divergence for each throw of `run.route` that ends where no legal throw from its origin does."""
    board = run.board
    for actual_throw, turn in run.route:
        origin, landing = get_origin(actual_throw), actual_throw.squares[0]
        legal_ends = map(board.get_destination, range(origin + 1, min(origin + FACE_COUNT, board.top) + 1))
        if actual_throw.squares[-1] not in legal_ends:
            throw = Throw(actual_throw.throw, board.get_jump_path(landing))
            fields = _ThrowFields(turn=turn, throw=throw, next_jump=[], is_on_route=False)
            yield _classify_wrong_end(run, fields, actual_throw.squares)


def _classify_wrong_end(run: VariantRun, fields: _ThrowFields, actual_squares: list[int]) -> kinds.WrongEnd:
    expected_squares = fields["throw"].squares
    if run.program.misreads_input:
        return kinds.MisreadJump(**fields, actual_squares=actual_squares)
    if expected_squares[: len(actual_squares)] == actual_squares:
        return kinds.SkippedJump(**fields, actual_squares=actual_squares)
    if actual_squares[: len(expected_squares)] == expected_squares:
        return kinds.ExtraJump(**fields, actual_squares=actual_squares)
    return kinds.ReplacedJump(**fields, actual_squares=actual_squares)


def _find_overwritten_distance(run: VariantRun, depth: list[int]) -> Iterator[BoardDivergence]:
    """Trace the distances that exceed `depth` back from the top, and yield where a correct one is overwritten."""
    table = run.trace.table
    first_entries = {entry.square: entry for entry in reversed(table.entries)}
    first_entry = table.latest.get(run.board.top)
    while first_entry and first_entry.distance > depth[first_entry.square]:
        wrong_entry = next(entry for entry in first_entry.path if entry.distance > depth[entry.square])
        first_entry = first_entries[wrong_entry.square]
        if first_entry is wrong_entry:
            return
        if first_entry.distance == depth[first_entry.square]:
            yield kinds.OverwrittenDistance(
                turn=wrong_entry.turn,
                throw=run.get_throw_to(wrong_entry),
                square=wrong_entry.square,
                expected_distance=first_entry.distance,
                actual_distance=wrong_entry.distance,
            )


def _find_departure(run: VariantRun, solution: Solution) -> tuple[int, list[Throw]] | None:
    """Return the turn in which `run` is furthest along any shortest route, and the rest of that route, or None.

    Following only `solution.route` would report a throw that only switches to another shortest route.
    """
    board, route_squares = run.board, set(solution.path)
    depth, throws_left = solution.search.depth, find_squares_on_shortest_routes(solution)
    candidates = [
        (throws_left[entry.square], entry.square not in route_squares, turn, entry.square)
        for turn, entry in enumerate(run.trace.turns, 1)
        if throws_left.get(entry.square) and entry.distance <= depth[entry.square]
    ]
    if not candidates:
        return None
    *_, turn, square = min(candidates)
    path = [square]
    while square != board.top:
        ends = map(board.get_destination, range(square + 1, square + FACE_COUNT + 1))
        square = next(end for end in ends if throws_left.get(end) == throws_left[square] - 1)
        path.append(square)
    return turn, get_throws_on_path(board, path)


def _find_missed_throw(run: VariantRun, solution: Solution) -> Iterator[BoardDivergence]:
    """Yield the divergences at the first throw of a shortest route that `run` does not continue from."""
    board, trace = run.board, run.trace
    if not (departure := _find_departure(run, solution)):
        return
    turn, (throw, *later_throws) = departure
    origin, landing, end = get_origin(throw), throw.squares[0], throw.squares[-1]
    later_jumps = (later.squares[:2] for later in later_throws if later.squares[0] != later.squares[-1])
    next_jump = next(later_jumps, []) if landing == end else []
    fields = _ThrowFields(turn=turn, throw=throw, next_jump=next_jump, is_on_route=True)

    yield from _find_wrong_distance(run, fields, solution.answer - len(later_throws))
    if (chosen_throw := _find_chosen_throw(run, turn)) and chosen_throw.squares[-1] != end:
        yield kinds.OtherThrowChosen(**fields, actual_throw=chosen_throw)
    if (turn, landing) not in trace.ends:
        yield kinds.UntriedThrow(**fields)
    elif (actual_end := trace.ends[turn, landing]) is None:
        yield kinds.AvoidedSnake(**fields)
        yield kinds.VisitedLanding(**fields)
    elif run.program.queues_jumps:
        yield from _find_queued_jump(run, fields)
    elif actual_end != end:
        yield _classify_wrong_end(run, fields, run.build_throw(origin, landing, actual_end).squares)
    elif end not in trace.table:
        yield kinds.VisitedEnd(**fields)
    elif end == board.top:
        yield kinds.UnnoticedWin(**fields)
    else:
        if end < origin:
            yield kinds.PassedSquare(**fields)
        yield kinds.StillQueued(**fields, square=end)


def _find_wrong_distance(run: VariantRun, fields: _ThrowFields, expected_distance: int) -> Iterator[BoardDivergence]:
    """Yield the first square of the throw that the program marks with more than `expected_distance`."""
    squares = fields["throw"].squares if run.program.queues_jumps else fields["throw"].squares[-1:]
    for index, square in enumerate(squares):
        entry = run.trace.table.latest.get(square)
        if not entry:
            return
        if entry.source and entry.distance > expected_distance:
            is_thrown = run.is_found_by_throw(entry)
            fields = {**fields, "turn": entry.turn}
            if not is_thrown and index and entry.source.square == squares[index - 1]:
                yield kinds.JumpCounted(
                    **fields, square=square, expected_distance=expected_distance, actual_distance=entry.distance
                )
            yield kinds.LongerRouteFirst(
                **fields,
                square=square,
                expected_distance=expected_distance,
                actual_distance=entry.distance,
                source_square=entry.source.square,
                actual_throw=run.get_throw_to(entry) if is_thrown else None,
            )
            return


def _find_chosen_throw(run: VariantRun, turn: int) -> Throw | None:
    """Return the throw of `turn` from whose end the program continues immediately, or None."""
    trace = run.trace
    origin_entry = trace.turns[turn - 1]
    if run.program.has_single_token and (end := trace.ends[turn, None]) is not None:
        return run.build_throw(origin_entry.square, None, end)
    if turn < len(trace.turns) and trace.turns[turn].source is origin_entry:
        return run.get_throw_to(trace.turns[turn])
    return None


def _find_queued_jump(run: VariantRun, fields: _ThrowFields) -> Iterator[BoardDivergence]:
    """Yield the divergence that interrupts the throw in `fields`, for a program that queues each of its squares."""
    squares, jumps = fields["throw"].squares, run.board.jump_to
    dequeued_squares = {entry.square for entry in run.trace.dequeued}
    pending_square = next((square for square in squares if square not in dequeued_squares), None)
    if pending_square is not None and pending_square in run.trace.table:
        yield kinds.StillQueued(**fields, square=pending_square)
    elif pending_square is None and squares[-1] in jumps:
        yield kinds.ExtraJump(**fields, actual_squares=[*squares, jumps[squares[-1]]])
