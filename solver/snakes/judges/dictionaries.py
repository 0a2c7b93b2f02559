"""The tutorial formats: a board as two dictionaries or as one. No judge uses them, so they specify no rules."""

from dataclasses import replace
from functools import partial

from solver.core.edition import Edition, Notation, RuleSet
from solver.core.literal import SIZE_LITERAL_NAME
from solver.core.text_formatting import format_count, quote_text
from solver.core.token_reader import RecordType, TokenReader
from solver.snakes.board import SPOJ_RULES, Board, Rules
from solver.snakes.judges.constraints import BoardConstraints, get_board_constraints
from solver.snakes.judges.records import (
    DEFAULT_SQUARE_COUNT,
    JUMP,
    LADDER,
    SNAKE,
    JumpList,
    build_board,
    compute_dimensions,
    pair_numbers,
)
from solver.snakes.judges.serialization import format_jumps, partition_jumps, require_square_count
from solver.snakes.judges.spoj import SPOJ

_DEFAULT_RULES_SOURCE = "a real board: starts on 0, jumps chain"
_KINDS = {"snakes": SNAKE, "snake": SNAKE, "ladders": LADDER, "ladder": LADDER, "jumps": JUMP, "jump": JUMP}


def read_board(
    reader: TokenReader, names: tuple[str, ...], rules: Rules = SPOJ_RULES, rules_source: str = _DEFAULT_RULES_SOURCE
) -> Board:
    """Read the dictionaries `names` or their entries, and an optional size. A repeated name starts the next board."""
    start_index, jump_lists, seen_names, size = reader.index, [], set[str](), DEFAULT_SQUARE_COUNT
    while (name := "".join(reader.peek_tokens())) in (*names, SIZE_LITERAL_NAME) or name + "s" in names:
        if name in seen_names and name + "s" not in names:
            break
        reader.expect_token(name)
        seen_names |= {name, name + "s"}
        if name == SIZE_LITERAL_NAME:
            [size] = reader.read_counts(RecordType("the board's size", "", 1))
        else:
            jump_lists.append(_read_dictionary(reader, _KINDS[name]))
    if not seen_names:
        reader.raise_error(start_index, f"expected a dictionary, found {quote_text(name)}")
    for name in names:
        if name not in seen_names:
            reader.raise_error(
                start_index, f"expected a dictionary of {name} too; write “{name} = {{}}” if there are none"
            )
    square_count = get_square_count(
        size, max((max(jump) for jump_list in jump_lists for jump in jump_list.jumps), default=0)
    )
    reader.record_assumption(f"The board is taken to have {format_count(square_count, 'square')}.")
    reader.record_assumption(f"The rules are taken to be those of {rules_source}.")
    return build_board(reader, start_index, *compute_dimensions(reader, start_index, square_count), rules, *jump_lists)


def get_square_count(size: int, highest_square: int) -> int:
    """Return `size`, or its square if it is a side: 10, or the side of a board that suits `highest_square`."""
    return size * size if size == 10 or size < highest_square <= size * size < 4 * highest_square else size


def _read_dictionary(reader: TokenReader, kind: RecordType) -> JumpList:
    """Read the jumps in one pair of brackets, at any nesting depth, or in an entry `[start] end`."""
    reader.expect_token("[")
    numbers, token_indices, depth, number_record = list[int](), list[int](), 1, kind._replace(width=1)
    while depth or len(numbers) == 1:
        if reader.accept_token("["):
            depth += 1
        elif reader.accept_token("]"):
            depth -= 1
        else:
            token_indices.append(reader.index)
            numbers += reader.read_ints(number_record)
    return pair_numbers(reader, kind, numbers, token_indices)


def format_two_dictionaries(board: Board) -> str:
    """Return `board` as two dictionaries. Raise CaseError unless it has 100 squares."""
    return format_snakes_and_ladders(require_square_count(board, 100))


def format_snakes_and_ladders(board: Board) -> str:
    """Return the `snakes` and `ladders` dictionaries of `board`, which may have any size."""
    snakes, ladders = (", ".join(format_jumps(jumps, ": ")) for jumps in partition_jumps(board, ladders_first=False))
    return f"snakes = {{{snakes}}}\nladders = {{{ladders}}}"


def format_jump_dictionary(board: Board) -> str:
    return f"jumps = {{{', '.join(format_jumps(board.jumps, ': '))}}}"


def _apply_rules(edition: Edition[Board], judge: Edition[Board]) -> Edition[Board]:
    """Return `edition` with the rules and constraints of `judge`."""
    if judge.rules.with_rules_of:
        return edition
    names = tuple(name for name in edition.notation.names if name.endswith("s"))
    read_with_rules = partial(
        read_board, names=names, rules=get_board_constraints(judge).rules, rules_source=judge.summary
    )
    return replace(
        edition,
        name=judge.name,
        notation=replace(edition.notation, read=read_with_rules),
        rules=replace(edition.rules, description=judge.rules.description, constraints=judge.rules.constraints),
    )


DICTIONARIES: Edition[Board] = Edition(
    key="dictionaries",
    name="spoj",
    title="Two dictionaries",
    notation=Notation(
        description="Dictionaries named snakes and ladders, from each jump's start to its end, on 100 squares or a "
        "given size.",
        read=partial(read_board, names=("snakes", "ladders")),
        write=format_two_dictionaries,
        names=("snakes", "ladders", "snake", "ladder", "size"),
        one_per_run=True,
        write_edit=lambda board: f"size = {board.top}\n{format_snakes_and_ladders(board)}",
    ),
    rules=RuleSet(
        description=SPOJ.rules.description,
        constraints=BoardConstraints(range(10, 11), rules=SPOJ_RULES),
        with_rules_of=lambda judge: _apply_rules(DICTIONARIES, judge),
    ),
)
ONE_DICTIONARY: Edition[Board] = replace(
    DICTIONARIES,
    key="dictionary",
    title="One dictionary",
    notation=replace(
        DICTIONARIES.notation,
        description="A dictionary named jumps, from each jump's start to its end, on 100 squares or a given size.",
        read=partial(read_board, names=("jumps",)),
        write=lambda board: format_jump_dictionary(require_square_count(board, 100)),
        names=("jumps", "jump", "size"),
        write_edit=lambda board: f"size = {board.top}\n{format_jump_dictionary(board)}",
    ),
    rules=replace(DICTIONARIES.rules, with_rules_of=lambda judge: _apply_rules(ONE_DICTIONARY, judge)),
)
