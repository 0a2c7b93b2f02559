"""The InterviewBit format: HackerRank's boards as two lists of pairs."""

from solver.core.edition import Edition, Execution, FunctionCall, Notation, RuleSet
from solver.core.token_reader import TokenReader
from solver.snakes.board import ONE_JUMP_RULES, Board
from solver.snakes.judges import hackerrank
from solver.snakes.judges.records import LADDER, SNAKE, build_board, read_pair_list
from solver.snakes.judges.serialization import ONE_JUMP_DESCRIPTION, format_jumps, partition_jumps, require_square_count


def read_board(reader: TokenReader) -> Board:
    start_index = reader.index
    ladders = read_pair_list(reader, "a", LADDER)
    reader.expect_token("]")
    snakes = read_pair_list(reader, "b", SNAKE)
    # InterviewBit's own sample never closes B.
    if reader.peek_tokens() not in ([], ["a"]) or not snakes.jumps:
        reader.expect_token("]")
    return build_board(reader, start_index, 10, 10, ONE_JUMP_RULES, ladders, snakes)


def format_board(board: Board) -> str:
    jumps_by_kind = partition_jumps(require_square_count(board, 100))
    ladders, snakes = (", ".join(f"[{pair}]" for pair in format_jumps(jumps, ", ")) for jumps in jumps_by_kind)
    return f"A = [{ladders}]\nB = [{snakes}]"


INTERVIEWBIT = Edition[Board](
    key="interviewbit",
    name="interviewbit",
    title="InterviewBit",
    notation=Notation(
        description="A lists the ladders “[foot, top]” and B the snakes “[head, tail]”, on 100 squares.",
        read=read_board,
        write=format_board,
        names=("a", "b"),
        one_per_run=True,
        function_name=r"(?-i:\bsnakeLadder)(?=[(\[])",
    ),
    rules=RuleSet(description=ONE_JUMP_DESCRIPTION, constraints=hackerrank.CONSTRAINTS),
    execution=Execution(
        samples=hackerrank.SAMPLES,
        cases_per_run=400,
        call=FunctionCall(
            "snakeLadder", hackerrank.build_call_arguments, "a.grid, a.rows, a.columns, b.grid, b.rows, b.columns"
        ),
        reads_input=False,
        has_python_2=True,
    ),
)
