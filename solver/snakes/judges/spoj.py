"""The format of SPOJ, the problem's original judge."""

from solver.core.edition import Edition, Execution, Notation, RuleSet
from solver.core.token_reader import RecordType, TokenReader
from solver.snakes.board import SPOJ_RULES, Board
from solver.snakes.judges.constraints import BoardConstraints
from solver.snakes.judges.records import JUMP, LADDER, SNAKE, build_board, read_jump_lines
from solver.snakes.judges.serialization import format_jumps, partition_jumps

_BOARD_HEADER = RecordType("a board", "N M S L", 4, "The board. Rows: {}, columns: {}, snakes: {}, ladders: {}")


def read_board(reader: TokenReader) -> Board:
    start_index = reader.index
    rows, columns, snake_count, ladder_count = reader.read_counts(_BOARD_HEADER)
    snakes, ladders = read_jump_lines(reader, start_index, (SNAKE, snake_count), (LADDER, ladder_count))
    reader.reject_extra_record(JUMP, start_index)
    return build_board(reader, start_index, rows, columns, SPOJ_RULES, snakes, ladders)


def format_board(board: Board) -> str:
    snakes, ladders = partition_jumps(board, ladders_first=False)
    return "\n".join([f"{board.rows} {board.columns} {len(snakes)} {len(ladders)}", *format_jumps(snakes + ladders)])


SPOJ = Edition[Board](
    key="spoj",
    name="spoj",
    title="SPOJ",
    notation=Notation(
        description="A line “N M S L” for N rows of M squares, then S snakes “head tail”, then L ladders “foot top”.",
        read=read_board,
        write=format_board,
        line_widths="(?:42*+)++",
        is_count_optional=True,
        stray_blank_lines=True,
    ),
    rules=RuleSet(
        description="starts on 0, jumps chain",
        constraints=BoardConstraints(
            range(1, 101),
            range(1, 101),
            SPOJ_RULES,
            allows_start_at_edge=True,
            allows_end_on_top=False,
            allows_shared_starts=True,
        ),
    ),
    execution=Execution(
        samples=[
            Board(1, 1),
            Board(1, 2, [(2, 1)]),
            Board(5, 10, [(16, 6), (47, 26), (49, 11), (1, 38), (4, 14), (9, 31), (40, 42), (36, 44)]),
        ],
        cases_per_run=100,
    ),
)
