"""The LeetCode and Coding Ninjas formats, which give a board as a grid."""

from solver.core.edition import Edition, Execution, FunctionCall, Notation, RuleSet
from solver.core.text_formatting import format_count, quote_text, truncate_text
from solver.core.token_reader import RecordType, TokenReader
from solver.snakes.board import ONE_JUMP_RULES, Board, get_square_at
from solver.snakes.judges.constraints import BoardConstraints
from solver.snakes.judges.records import SIDE, build_board_from_rows, check_square_count
from solver.snakes.judges.serialization import ONE_JUMP_DESCRIPTION, get_side_length


def read_board(reader: TokenReader) -> Board:
    if not reader.accept_token("board"):
        reader.raise_error(reader.index, f"expected a list of rows, found {quote_text(reader.peek_tokens()[0])}")
    start_index = reader.index
    reader.expect_token("[")
    rows: list[tuple[int, list[int]]] = []
    while not rows or not reader.accept_token("]"):
        if rows and reader.peek_tokens() != ["["]:
            reader.expect_token("]")
        rows.append((reader.index + 1, reader.read_list(RecordType("a square", "-1, or where it leads", 1))))
        check_square_count(reader, start_index, max(len(rows), len(rows[0][1])) ** 2)
    return build_board_from_rows(reader, start_index, rows)


def read_ninjas_board(reader: TokenReader) -> Board:
    start_index = reader.index
    [side] = reader.read_counts(SIDE)
    row_record = RecordType("a row", truncate_text(format_count(side, "square")), side)
    board = build_board_from_rows(
        reader, start_index, [(reader.index, reader.read_ints(row_record)) for _ in range(side)]
    )
    # Otherwise the lines "1" and "1", which begin many HackerRank inputs, would be a board.
    if board.top == len(board.jumps) == 1:
        reader.raise_error(start_index + 1, "a board of one square has no jump; expected -1")
    return board


def format_board(board: Board) -> str:
    return "[[" + "],[".join(",".join(map(str, row)) for row in _build_grid(board)) + "]]"


def format_ninjas_board(board: Board) -> str:
    return "\n".join([str(get_side_length(board)), *(" ".join(map(str, row)) for row in _build_grid(board))])


def _build_grid(board: Board) -> list[list[int]]:
    """Return the rows of `board`, top row first, with each square's jump destination or -1."""
    side = get_side_length(board)
    return [
        [board.jump_to.get(get_square_at(column, row, side), -1) for column in range(side)]
        for row in reversed(range(side))
    ]


_SAMPLES = [Board(6, 6, [(2, 15), (14, 35), (17, 13)], ONE_JUMP_RULES), Board(2, 2, [(2, 3)], ONE_JUMP_RULES)]

LEETCODE = Edition[Board](
    key="leetcode",
    name="leetcode",
    title="LeetCode",
    notation=Notation(
        description="A list of n rows, top row first, where each square holds -1 or the square that it leads to.",
        read=read_board,
        write=format_board,
        names=("board",),
        one_per_run=True,
    ),
    rules=RuleSet(description=ONE_JUMP_DESCRIPTION, constraints=BoardConstraints(range(2, 21), allows_self_jumps=True)),
    execution=Execution(
        samples=_SAMPLES,
        cases_per_run=400,
        call=FunctionCall("snakesAndLadders", lambda board: [_build_grid(board)], "a.grid, a.rows, a.widths"),
        reads_input=False,
        has_python_2=True,
    ),
)
CODING_NINJAS = Edition[Board](
    key="codingninjas",
    name="leetcode",
    title="Coding Ninjas",
    notation=Notation(
        description="The board's side n, then n rows, top row first, where each square holds -1 or the square that it "
        "leads to.",
        read=read_ninjas_board,
        write=format_ninjas_board,
        needs_lines=True,
        is_count_optional=True,
        one_per_run=True,
    ),
    rules=RuleSet(
        description=ONE_JUMP_DESCRIPTION, constraints=BoardConstraints(range(2, 101), allows_self_jumps=True)
    ),
    execution=Execution(
        samples=_SAMPLES,
        cases_per_run=100,
        call=FunctionCall("minDiceThrowToLastCell", lambda board: [_build_grid(board), board.rows], "a.grid, b.number"),
        reads_input=False,
        has_python_2=True,
    ),
)
