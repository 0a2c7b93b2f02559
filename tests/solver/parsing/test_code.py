"""Tests that board declarations in any language are parsed, edited, and rejected when corrupted."""

import pytest

from solver import catalog
from solver.errors import InputError
from solver.snakes.board import ONE_JUMP_RULES, Board
from tests.solver.parsing.code_samples import DICTIONARIES, MOVES, PROGRAM_SAMPLES, TABLES
from tests.solver.samples import SNAKES, parse_valid_cases, solve_text


def fill_table(table, rows=("-1, -1, -1", "-1, 1, -1", "-1, 8, -1")):
    for number, row in enumerate(rows, 1):
        table = table.replace(f"@{number}", row)
    return table


SMALL_BOARD = Board(3, 3, [(2, 8), (5, 1)], ONE_JUMP_RULES)
CODE_SAMPLES = {
    **{f"table, {name}": (fill_table(table), SMALL_BOARD) for name, table in TABLES.items()},
    **{
        f"maps, {name}": (text, Board(10, 10, [(16, 6), (47, 26), (1, 38), (4, 14)]))
        for name, text in DICTIONARIES.items()
    },
    **{f"moves, {name}": (text, Board(5, 6, [(3, 22), (27, 1)], ONE_JUMP_RULES)) for name, text in MOVES.items()},
}
DATA_SAMPLES = [name for name in CODE_SAMPLES if name not in PROGRAM_SAMPLES]


@pytest.mark.parametrize("name", sorted(PROGRAM_SAMPLES))
def test_board_in_program_is_offered(name):
    text, board = CODE_SAMPLES[name]
    offer = catalog.read(SNAKES, text).error.offer
    assert parse_valid_cases(SNAKES, offer.format_text(offer.default_size)) == [board]


@pytest.mark.parametrize("name", DATA_SAMPLES)
def test_board_declaration_is_parsed(name):
    text, board = CODE_SAMPLES[name]
    assert parse_valid_cases(SNAKES, text) == [board]
    assert (
        parse_valid_cases(SNAKES, f"{text}\n{text}".replace("\n", "\r\n")) == [board, board]
        or name == "maps, C++, entries"
    )


@pytest.mark.parametrize("name", DATA_SAMPLES)
def test_consecutive_edits_round_trip(name):
    text, board = CODE_SAMPLES[name]
    for jumps in ([*board.jumps, (6, 9)], [(7, 3), *board.jumps[1:]], [(6, 9)], [(9, 2), (3, 4), (6, 7)]):
        text = catalog.read(SNAKES, text).replace_case(text, 0, board.with_jumps(jumps))
        assert parse_valid_cases(SNAKES, text) == [board.with_jumps(jumps)], text


@pytest.mark.parametrize("name", [name for name in TABLES if f"table, {name}" in DATA_SAMPLES])
def test_edit_changes_only_affected_cells(name):
    text = fill_table(TABLES[name])
    edited = catalog.read(SNAKES, text).replace_case(text, 0, SMALL_BOARD.with_jumps([(2, 8), (7, 3)]))
    assert edited == fill_table(TABLES[name], ["3, -1, -1", "-1, -1, -1", "-1, 8, -1"])


@pytest.mark.parametrize("name", sorted(TABLES.keys() - {"only in a comment"}))
@pytest.mark.parametrize(
    "invalid_row", ["-1, x, -1", "-1, -1", "-1, 10, -1", "-1, 0, -1", "-1, 2.5, -1", "-1, 4 + 1, -1"]
)
def test_corrupted_board_after_valid_board_is_rejected(name, invalid_row):
    for row_index in range(3):
        rows = ["-1, -1, -1"] * row_index + [invalid_row] + ["-1, -1, -1"] * (2 - row_index)
        assert catalog.read(SNAKES, f"[[-1,-1],[-1,3]]\n{fill_table(TABLES[name], rows)}").error.line > 1


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("board = [[-1,-1],[-1,-1]]\nboard[1][1] = 3", 2, "code is never run"),
        ("grid = [[-1,-1],[-1,3]]\nseen[0][0] = 1\ngrid[1][1] = -1", 2, "code is never run"),
        ("snakes = {16: 6}\nladders = {1: 38}\n10 10 0 0", 3, "format changes"),
        ("snake_heads = [98, 47]\nladder_feet = [4, 9]", 1, "no case"),
        ("[[-1,-1],[-1,3]]\nn = 3, lad[] = [2, 8], sn[] = []", 2, "format changes"),
        ("[[-1,-1],[-1,3]]\n10 10 0 0", 2, "format changes"),
        ("[[-1,-1],[-1,3]]\nmoves = [-1, -1, 5, -1, -1, -1]", 2, "code is never run"),
        ("moves[2] = 21;", 1, "N = 30"),
        ("N = 30\nmoves[2] = 30;", 2, "from 0 to 29"),
        ("N = 30\nmoves[2] = 21;\nmoves[4] = N - 1;", 3, "“N”"),
        ("N = 30\nmoves[2] = 21;\nmoves[4] = 9 - 1;", 3, "“-”"),
        ("N = 30\nmoves[2] = 21;\nmoves[N-2] = 0;", 3, "“N-2”"),
        ("N = 5 * 6\nmoves[2] = 3;", 1, "“*”"),
        ("N = 30\nmoves[2] = 21\nmoves = [-1] * N\nmoves[4] = 9", 3, "code is never run"),
        ("snakes = {16: 6}", 1, "ladders = {}"),
        ("snakes = {16: 6, 47: x}\nladders = {1: 38}", 1, "“47:”"),
        ("snakes = {16: 6, 47: 26\nladders = {1: 38}", 2, "“ladders”"),
        ("size = 30\nsnakes = {16: 6}\nladders = {1: 38}", 3, "off the board"),
        ("snakes, ladders = {}, {}\nsnakes = []\nladders = []\nfor _ in range(n): pass", 1, "no case"),
        ("a[i] = read(); b[i] = read();", 1, "no case"),
        ("A = [[2, 90]\nB = [[50, 3]]", 2, "expected “]”"),
        ("A = [[2, 90]]\nB = [[50, 3]\n[60, 4", 3, "expected “]”"),
    ],
)
def test_invalid_declaration_reports_line_and_cause(text, line, cause):
    try:
        error = catalog.read(SNAKES, text).error
    except InputError as raised_error:
        error = raised_error
    assert error.line == line
    assert cause in error.message


def test_unclosed_interviewbit_list_excludes_output():
    text = "A = [ [2, 90] ]\nB = [ [50, 3]\nOutput 1:\n 3\n"
    assert solve_text(SNAKES, text * 2) == [3, 3]
    assert catalog.read(SNAKES, text).skipped_lines == [range(4, 5)]


def test_sample_in_solution_comment_is_parsed():
    assert solve_text(SNAKES, "int main() {\n  return 0;\n}\n/*\n1 1 0 0\n10 10 0 0\n*/\n") == [1, 17]


@pytest.mark.parametrize("empty_literal", ["{ }", "{\n}", "[ ]"])
def test_empty_dictionary_may_contain_whitespace(empty_literal):
    assert parse_valid_cases(SNAKES, f"snakes = {empty_literal}\nladders = {{4: 25}}") == [Board(10, 10, [(4, 25)])]
