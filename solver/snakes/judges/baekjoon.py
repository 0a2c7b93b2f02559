"""The Baekjoon format: HackerRank's boards in a different notation."""

from dataclasses import replace

from solver.core.edition import Edition, Execution, Notation, RuleSet
from solver.core.token_reader import RecordType, TokenReader
from solver.snakes.board import ONE_JUMP_RULES, Board
from solver.snakes.judges import hackerrank
from solver.snakes.judges.records import LADDER, SNAKE, build_board, read_jump_lines
from solver.snakes.judges.serialization import ONE_JUMP_DESCRIPTION, format_jumps, partition_jumps, require_square_count

_MAX_JUMPS_PER_KIND = 15


def read_board(reader: TokenReader) -> Board:
    start_index = reader.index
    ladder_count, snake_count = reader.read_counts(RecordType("the numbers of ladders and snakes", "L S", 2))
    ladders, snakes = read_jump_lines(reader, start_index, (LADDER, ladder_count), (SNAKE, snake_count))
    board = build_board(reader, start_index, 10, 10, ONE_JUMP_RULES, ladders, snakes)
    # The next board's counts are indistinguishable from an extra jump, unless they are small or its jumps follow.
    next_tokens = reader.peek_tokens(2)
    if len(next_tokens) == 2 and all(map(str.isdecimal, next_tokens)) and reader.next_line_width in (0, 2):
        counts = list(map(int, next_tokens))
        is_too_short = 1 + 2 * sum(counts) > reader.remaining_count
        if is_too_short and (reader.remaining_count == 2 or max(counts) > _MAX_JUMPS_PER_KIND or not reader.by_line):
            reader.raise_extra_tokens_error(start_index)
    # Consecutive zeros are more probably a SPOJ board of size 0 than several boards without jumps.
    if next_tokens == ["0", "0"] and not reader.tokens.is_line_start(reader.index) and not board.jumps:
        reader.raise_extra_tokens_error(start_index)
    return board


def format_board(board: Board) -> str:
    ladders, snakes = partition_jumps(require_square_count(board, 100))
    return "\n".join([f"{len(ladders)} {len(snakes)}", *format_jumps(ladders + snakes)])


BAEKJOON = Edition[Board](
    key="baekjoon",
    name="baekjoon",
    title="Baekjoon",
    notation=Notation(
        description="A line “L S”, then L ladders “foot top”, then S snakes “head tail”, on 100 squares.",
        read=read_board,
        write=format_board,
        line_widths="2++",
        one_per_run=True,
    ),
    rules=RuleSet(
        description=ONE_JUMP_DESCRIPTION,
        constraints=replace(
            hackerrank.CONSTRAINTS, allows_end_on_first=False, allows_end_on_top=False, is_always_winnable=True
        ),
    ),
    execution=Execution(samples=hackerrank.SAMPLES),
)
