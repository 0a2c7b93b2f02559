"""The types of divergence between a run and the correct search.

Each derives its sentence and highlights from its fields.
"""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from solver.core.mistake import Divergence
from solver.core.text_formatting import format_chain, format_count
from solver.snakes.route import Throw


class Highlights(NamedTuple):
    """What the two pictures highlight at a divergence."""

    expected_throw: Throw | None = None
    actual_throw: Throw | None = None
    crossed_squares: Sequence[int] = ()
    missed_square: int | None = None
    next_jump: Sequence[int] = ()


@dataclass(frozen=True, kw_only=True)
class BoardDivergence(Divergence):
    turn: int
    """The mistaken program's turn, from 1; 0 is before its first."""
    cause: str = ""
    """A clause about the program's faulty lines, which holds on every board."""

    @property
    @abstractmethod
    def effect(self) -> str:
        """What the program does on this board, as a clause."""

    @property
    def actual(self) -> str:
        return f"{self.cause}, so {self.effect}" if self.cause else self.effect

    @property
    def highlights(self) -> Highlights:
        return Highlights()


# Divergences of the run as a whole.


@dataclass(frozen=True, kw_only=True)
class WrongResult(BoardDivergence):
    """The two answers alone, for a run in which no cause is found."""

    expected_answer: int
    actual_answer: int | None

    @property
    def expected(self) -> str:
        return f"the right answer is {self.expected_answer}"

    @property
    def effect(self) -> str:
        return "this code gives none" if self.actual_answer is None else f"this code returns {self.actual_answer}"


@dataclass(frozen=True, kw_only=True)
class RoundCountReturned(BoardDivergence):
    top: int
    round_count: int

    @property
    def expected(self) -> str:
        return f"the queue runs out before {self.top} is reached, so the answer is -1"

    @property
    def effect(self) -> str:
        return f"the code returns its count of rounds, {self.round_count}"

    @property
    def highlights(self) -> Highlights:
        return Highlights(crossed_squares=[self.top])


@dataclass(frozen=True, kw_only=True)
class WrongStart(BoardDivergence):
    expected_start: int
    actual_start: int

    @property
    def expected(self) -> str:
        return f"the token starts off the board, on square {self.expected_start}"

    @property
    def effect(self) -> str:
        return f"it is put on square {self.actual_start}"

    @property
    def highlights(self) -> Highlights:
        return Highlights(crossed_squares=[self.actual_start])


@dataclass(frozen=True, kw_only=True)
class WrongCorner(BoardDivergence):
    top: int
    corner: int
    gives_up: bool

    @property
    def expected(self) -> str:
        return f"the last square is {self.top}"

    @property
    def effect(self) -> str:
        result = "its jump makes the program give up" if self.gives_up else "the search aims there"
        return f"board[0][0] is square {self.corner}, and {result}"

    @property
    def highlights(self) -> Highlights:
        return Highlights(crossed_squares=[self.corner])


@dataclass(frozen=True, kw_only=True)
class FalseWall(BoardDivergence):
    snake_heads: Sequence[int]
    expected_answer: int
    passing_throw: Throw | None
    """The first throw of the shortest route that starts below the snakes and ends above them."""

    @property
    def expected(self) -> str:
        if self.passing_throw:
            return f"the token can get past: {_describe_throw(self.passing_throw)}"
        return f"the top can be reached in {format_count(self.expected_answer, 'throw')}"

    @property
    def effect(self) -> str:
        first_head, *_, last_head = self.snake_heads
        return f"the five snakes on {first_head} to {last_head} are taken for a wall, so it never searches"

    @property
    def highlights(self) -> Highlights:
        return Highlights(self.passing_throw, crossed_squares=self.snake_heads)


# Divergences at one throw.


@dataclass(frozen=True, kw_only=True)
class ThrowDivergence(BoardDivergence):
    throw: Throw
    """The throw according to the rules."""
    next_jump: Sequence[int] = ()
    """For a throw of a shortest route that takes no jump, the start and end of the next jump on that route, if any.
    """
    is_on_route: bool = False
    """Whether `throw` is a part of a shortest route."""

    @property
    def landing(self) -> int:
        return self.throw.squares[0]

    @property
    def end(self) -> int:
        return self.throw.squares[-1]

    @property
    def expected(self) -> str:
        if not self.is_on_route or self.landing != self.end:
            return _describe_throw(self.throw)
        clause = f"a shortest route throws a {self.throw.throw} from {get_origin(self.throw)} to {self.end}"
        if not self.next_jump:
            return clause
        return f"{clause} and later takes the {_get_jump_kind(*self.next_jump)} on {self.next_jump[0]}"

    def _build_highlights(self, actual_throw: Throw | None, *crossed_squares: int) -> Highlights:
        return Highlights(
            self.throw, actual_throw, crossed_squares, self.end if self.is_on_route else None, self.next_jump
        )

    @property
    def highlights(self) -> Highlights:
        return self._build_highlights(self.throw, self.end)


@dataclass(frozen=True, kw_only=True)
class InfiniteLoop(ThrowDivergence):
    squares: Sequence[int]
    """The landing square and the end of each jump that the program follows, until one repeats."""

    @property
    def effect(self) -> str:
        return f"the token goes {format_chain(self.squares, max_count=6)} and round that loop for ever"

    @property
    def highlights(self) -> Highlights:
        return self._build_highlights(Throw(self.throw.throw, list(self.squares)), self.squares[-1])


@dataclass(frozen=True, kw_only=True)
class RepeatedEnqueue(ThrowDivergence):
    @property
    def expected(self) -> str:
        return f"square {self.end} has been queued already and should be left alone"

    @property
    def effect(self) -> str:
        return f"a {self.throw.throw} from {get_origin(self.throw)} queues {self.end} again"

    @property
    def highlights(self) -> Highlights:
        return self._build_highlights(self.throw)


@dataclass(frozen=True, kw_only=True)
class WrongEnd(ThrowDivergence):
    """The throw leaves the token on a different square than the rules specify."""

    actual_squares: Sequence[int]
    """The landing square, and the end of each jump that the program takes."""

    @property
    def fork_index(self) -> int:
        """The index of the last square that both sequences of jumps share."""
        pairs = enumerate(zip(self.throw.squares, self.actual_squares, strict=False))
        shared_count = min(len(self.throw.squares), len(self.actual_squares))
        return next((index for index, (expected, actual) in pairs if expected != actual), shared_count) - 1

    @property
    def highlights(self) -> Highlights:
        actual_throw = Throw(self.throw.throw, list(self.actual_squares))
        return self._build_highlights(actual_throw, self.actual_squares[self.fork_index])


class SkippedJump(WrongEnd):
    @property
    def effect(self) -> str:
        square, end = self.throw.squares[self.fork_index :][:2]
        return f"the token stays on {square} without taking the {_get_jump_kind(square, end)} there"


class ExtraJump(WrongEnd):
    @property
    def effect(self) -> str:
        square, end = self.actual_squares[self.fork_index :][:2]
        return f"the token does not stay on {square}: it takes the {_get_jump_kind(square, end)} there too"


class ReplacedJump(WrongEnd):
    @property
    def effect(self) -> str:
        square, end = self.actual_squares[self.fork_index :][:2]
        return f"the token goes from {square} to {end}, by a jump that a later one has replaced"


class MisreadJump(WrongEnd):
    @property
    def effect(self) -> str:
        square, *ends = self.actual_squares[self.fork_index :]
        jump = f"a {_get_jump_kind(square, ends[0])} to {ends[0]}" if ends else "no jump"
        return f"square {square} is read as having {jump}"


class UntriedThrow(ThrowDivergence):
    @property
    def effect(self) -> str:
        return "that throw is never tried"

    @property
    def highlights(self) -> Highlights:
        return self._build_highlights(Throw(self.throw.throw, [self.landing]), self.landing)


class AvoidedSnake(UntriedThrow):
    """The loop reaches the throw, and skips it because it leads to a snake."""


class VisitedLanding(UntriedThrow):
    @property
    def effect(self) -> str:
        return f"square {self.landing} is already visited, so that throw is skipped"


class VisitedEnd(ThrowDivergence):
    @property
    def effect(self) -> str:
        return f"{self.end} was marked when a throw only landed on it, so the token may never rest there"


class PassedSquare(ThrowDivergence):
    @property
    def effect(self) -> str:
        return f"the table has already passed {self.end}, and never goes back to throw from it"


class UnnoticedWin(ThrowDivergence):
    @property
    def effect(self) -> str:
        return "that win goes unnoticed"


@dataclass(frozen=True, kw_only=True)
class StillQueued(ThrowDivergence):
    square: int

    @property
    def effect(self) -> str:
        return f"the search ends while {self.square} is still waiting"

    @property
    def highlights(self) -> Highlights:
        squares = self.throw.squares[: self.throw.squares.index(self.square) + 1]
        return self._build_highlights(Throw(self.throw.throw, squares), self.square)


@dataclass(frozen=True, kw_only=True)
class OtherThrowChosen(ThrowDivergence):
    actual_throw: Throw

    @property
    def effect(self) -> str:
        return f"it picks the {self.actual_throw.throw}, which ends on {self.actual_throw.squares[-1]}"

    @property
    def highlights(self) -> Highlights:
        return self._build_highlights(self.actual_throw)


@dataclass(frozen=True, kw_only=True)
class WrongDistance(ThrowDivergence):
    square: int
    expected_distance: int
    actual_distance: int


@dataclass(frozen=True, kw_only=True)
class LongerRouteFirst(WrongDistance):
    source_square: int
    """The square from which the program marks `square`."""
    actual_throw: Throw | None
    """None if `square` is marked by a jump that was queued as a separate move."""

    @property
    def expected(self) -> str:
        distance = format_count(self.expected_distance, "throw")
        throw = f"a {self.throw.throw} from {get_origin(self.throw)}"
        route = throw if self.square == self.landing else f"{throw} and the jump on {self.landing}"
        return f"square {self.square} can be reached in {distance}, by {route}"

    @property
    def effect(self) -> str:
        return (
            f"square {self.source_square} marks {self.square} first, as {format_count(self.actual_distance, 'throw')}"
        )

    @property
    def highlights(self) -> Highlights:
        return Highlights(self.throw, self.actual_throw, [self.square])


class JumpCounted(WrongDistance):
    @property
    def effect(self) -> str:
        actual_text = format_count(self.actual_distance, "throw")
        return f"square {self.square} is marked as {actual_text}, not {self.expected_distance}"

    @property
    def highlights(self) -> Highlights:
        return self._build_highlights(self.throw, self.square)


class OverwrittenDistance(WrongDistance):
    @property
    def expected(self) -> str:
        distance = format_count(self.expected_distance, "throw")
        return f"square {self.square} was reached in {distance} and should keep that distance"

    @property
    def effect(self) -> str:
        throw = f"a {self.throw.throw} from {get_origin(self.throw)}"
        return f"{throw} ends there too, and overwrites it with {self.actual_distance}"


def get_origin(throw: Throw) -> int:
    return throw.squares[0] - throw.throw


def _describe_throw(throw: Throw) -> str:
    landing, *ends = throw.squares
    clause = f"from {get_origin(throw)}, a {throw.throw} lands on {landing}"
    if len(ends) > 1:
        return f"{clause} and jumps on to {format_chain(ends, max_count=4)}"
    return f"{clause} and its {_get_jump_kind(landing, ends[0])} leads to {ends[0]}" if ends else clause


def _get_jump_kind(start: int, end: int) -> str:
    return "jump" if start == end else "ladder" if start < end else "snake"
