"""The HackerRank formats: its current and its older notation."""

from dataclasses import replace

from solver.core.edition import Argument, Edition, Execution, FunctionCall, Notation, RuleSet
from solver.core.token_reader import RecordType, TokenReader
from solver.snakes.board import ONE_JUMP_RULES, Board
from solver.snakes.judges.constraints import BoardConstraints
from solver.snakes.judges.records import LADDER, SNAKE, build_board, read_jump_lines, read_jumps_on_line
from solver.snakes.judges.serialization import ONE_JUMP_DESCRIPTION, format_jumps, partition_jumps, require_square_count


def read_board(reader: TokenReader) -> Board:
    jump_lists = []
    for kind, name in ((LADDER, "ladders"), (SNAKE, "snakes")):
        count_index = reader.index
        [count] = reader.read_counts(RecordType(f"the number of {name}", "", 1))
        jump_lists += read_jump_lines(reader, count_index, (kind, count))
        reader.reject_extra_record(kind, count_index)
    return build_board(reader, count_index, 10, 10, ONE_JUMP_RULES, *jump_lists)


def read_older_board(reader: TokenReader) -> Board:
    count_index, jump_lists = reader.index, []
    counts = reader.read_counts(RecordType("the numbers of ladders and snakes", "L,S", 2))
    for kind, name, count in zip((LADDER, SNAKE), ("ladder", "snake"), counts, strict=True):
        jump_lists.append(read_jumps_on_line(reader, kind, name, count))
    return build_board(reader, count_index, 10, 10, ONE_JUMP_RULES, *jump_lists)


def format_board(board: Board) -> str:
    ladders, snakes = partition_jumps(require_square_count(board, 100))
    return "\n".join([str(len(ladders)), *format_jumps(ladders), str(len(snakes)), *format_jumps(snakes)])


def format_older_board(board: Board) -> str:
    ladders, snakes = partition_jumps(require_square_count(board, 100))
    return (
        f"{len(ladders)},{len(snakes)}\n{' '.join(format_jumps(ladders, ','))}\n{' '.join(format_jumps(snakes, ','))}"
    )


def build_call_arguments(board: Board) -> list[Argument]:
    return [[[start, end] for start, end in jumps] for jumps in partition_jumps(board)]


CONSTRAINTS = BoardConstraints(range(10, 11), count_per_kind=range(1, 16), allows_shared_squares=False)
_SAMPLE_JUMPS = [
    [(32, 62), (42, 68), (12, 98), (95, 13), (97, 25), (93, 37), (79, 27), (75, 19), (49, 47), (67, 17)],
    [
        (8, 52), (6, 80), (26, 42), (2, 72),
        (51, 19), (39, 11), (37, 29), (81, 3), (59, 5), (79, 23), (53, 7), (43, 33), (77, 21),
    ],
]  # fmt: skip
SAMPLES = [Board(10, 10, jumps, ONE_JUMP_RULES) for jumps in _SAMPLE_JUMPS]

HACKERRANK = Edition[Board](
    key="hackerrank",
    name="hackerrank",
    title="HackerRank",
    notation=Notation(
        description="The number of boards, then for each a count and its ladders “foot top”, a count and its snakes "
        "“head tail”.",
        read=read_board,
        write=format_board,
        line_widths="1(?:1++2++)++1*",
        has_case_count=True,
        is_count_optional=True,
        function_name="quickest_?way_?up",
    ),
    rules=RuleSet(description=ONE_JUMP_DESCRIPTION, constraints=CONSTRAINTS),
    execution=Execution(
        samples=SAMPLES,
        cases_per_run=10,
        call=FunctionCall(
            "quickestWayUp", build_call_arguments, "a.rows, a.columns, a.grid, b.rows, b.columns, b.grid"
        ),
        reads_output_path=True,
        has_python_2=True,
    ),
)
OLDER_HACKERRANK = Edition[Board](
    key="hackerrank-older",
    name="hackerrank",
    title="HackerRank, older",
    notation=Notation(
        description="The number of boards, then for each “L,S”, a line of ladders “foot,top” and a line of snakes "
        "“head,tail”.",
        read=read_older_board,
        write=format_older_board,
        has_case_count=True,
    ),
    rules=RuleSet(description=ONE_JUMP_DESCRIPTION, constraints=replace(CONSTRAINTS, is_unwinnable_unspecified=True)),
    execution=Execution(samples=SAMPLES, cases_per_run=10, reads_output_path=True),
)
