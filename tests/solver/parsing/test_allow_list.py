"""Tests of the allow list: data is answered, and a board in a program is only offered."""

from random import Random

import pytest

from solver import catalog
from solver.core.offer import ProgramError
from solver.errors import InputError
from solver.snakes.board import ONE_JUMP_RULES, SPOJ_RULES, Board
from tests.solver.parsing.programs import WHOLE_PROGRAMS
from tests.solver.samples import SAMPLES, SNAKES, TREASURE, parse_valid_cases, solve_text

LISTS = "snakes = {33: 11}\nladders = {4: 25}\n"
ENTRIES = "snakes.put(33, 11);\nladders.put(4, 25);\n"
TABLE = "board = [[-1,-1,-1],\n[-1,-1,-1],[-1,8,-1]]\n"
MOVES = "N = 30\nmoves[2] = 21\n"
JUMPS = [(33, 11), (4, 25)]

# Each declaration has two lines, so the error is on line 3 or later.
MUTATING_CODE = {
    LISTS: [
        *["snakes |= {50: 2}", "del ladders[4]", "delete ladders[4];", "snakes[s] = 2", "ladders[4] += 1"],
        *["ladders[4]++;", "--snakes[33];", "ladders.pop(4)", "x = ladders.pop(4)", "ladders.erase(4);"],
        *["snakes.clear()", "snakes.update(more)", "snakes = load()", "snakes, ladders = ladders, snakes"],
        *["Object.assign(snakes, more);", "add(snakes, head, tail)", "cin >> snakes[h];", "snakes.set(h, 2)"],
        *[
            "s = snakes\ns[head] = 2",
            "ladders = make_ladders(5, 10)\nsnakes = read()",
            "s = dict(snakes)\ns.pop(33)",
            "auto& s = snakes;\ns.erase(33);",
        ],
        *["jumps = {**snakes, **ladders, 50: 2}", "print(solve(snakes, ladders + [(26, 99)]))", "addSnake(50, 2);"],
        *["jumps = {**snakes, **ladders}\njumps[50] = 2", "if hard:\n    snakes[99] = 2", "if (hard) snakes[99] = 2;"],
        *["def add(a, b):\n    snakes[a] = b", "def more(d):\n    d[top] = 2\nmore(snakes)", "game['snakes'][h] = 2"],
        *["def f():\n    global snakes\n    snakes = load()", "def test_more():\n    snakes[50] = 2"],
        *["print(solve())\nsnakes[50] = 2\nprint(solve())", "ladders = {4: 25} | extra\nsnakes = {}"],
        *["ladders = dict(zip([4, 9], [25, 31]))\nsnakes = {}", "ladders = {4: 25} if easy else {}\nsnakes = {}"],
        *[
            "target = 40",
            "const GOAL = 64;",
            "#define LAST 40",
            "rows = 5\ncols = 8",
            "print(solve(snakes, ladders, 40))",
        ],
        *["Game(6, snakes, ladders).play()", "while pos != 40: step()", "dist = [0] * 41", "size = 5 * 8", "x = 400"],
        *["The board has 40 squares.", "It is a 6x6 board.", "size = 40\nn = 50", "size = 40\nsize += 10"],
        *["size = 40\nwhile pos < 100: step()", "def solve(limit=40): pass", "board_size: int = 5 * 8"],
        *["# board size: 40", "// 40 squares", "rows, cols = 5, 8", "player_goal = 40", "int kCells{40};", "Game(6)"],
        *['print("Reach square 40 to win")', "snakes[33] //= 2", "snakes\n  .clear();", "snakes.__setitem__(k, 1)"],
        *["for d in (snakes, ladders): d.clear()", "print(solve(snakes, {}))", "j = {**snakes, **ladders}\ndel j[4]"],
        *["snakes[f(g(h(i(1))))] = 2", "snakes . clear()", "DICE_SIDES = 4", "f(start=50)", "size = 0x28"],
        *["for snakes in others: run(snakes)", "with open(f) as snakes: pass", "from boards import snakes", "40"],
        *["print(solve({**snakes, k: 1}, ladders))", "for (auto& [a, b] : snakes) b = 1;", "r = 5\nc = 8"],
        *["def more(d):\n    d[top] = 1\nok = more(snakes)\nprint(solve(snakes))", "k = 6\ntop = k * k"],
    ],
    ENTRIES: [
        *["ladders.put(5, TOP);", "ladders.remove(4);", "snakes.putAll(more);", "snakes.replace(33, 2);"],
        *["for (int s = a; s < b; s++) snakes.put(s, 2);", "snakes.clear();\nsnakes.put(40, 12);"],
        "int a = solve();\nsnakes.put(40, 12);",
        "void other() { snakes.put(40, 12); }",
    ],
    TABLE: [
        *["board[-1][1] = 9", "board[r][c] = 9", "board[0][0] = 0", "board.reverse()", "board = board[::-1]"],
        *["board[2] = [-1, 9, -1]", "board[0][0], x = 1, 2", "x, board[0][0] = 1, 2", "random.shuffle(board)"],
        *["reverse(board.begin(), board.end());", "swap(board[0][0], board[2][1]);", "Arrays.fill(board[2], -1);"],
        *["row = board[2]\nrow[1] = 9", "for row in board:\n    row.reverse()", "board.get(2).set(1, 9);"],
        *["for (auto& row : board) row[0] = 1;", "b = copy.deepcopy(board)\nb[2][1] = 9", "board[2, 1] = 9"],
        *["b = [[-1,-1],[-1,3]][::-1]", "b = [[-1,-1],[-1,3]].reverse()", 'scanf("%d", &board[0][1]);'],
        *["board.forEach(r => r.reverse());", "for i, row in enumerate(board):\n    row[1] = 9", "f = g(board[::-1])"],
        *["b = [r[:] for r in board]\nb[2][1] = 9", "const [a, b, c] = board;\nc[1] = 9;"],
        "for (int[] row : board) Arrays.fill(row, -1);",
    ],
    MOVES: ["moves[i] = 3", "moves[-2] = 3", "N = 40", "print(solve(moves, 25))", "moves.fill(-1)", "size = 40"],
    "A = [[4, 25]]\nB = [[33, 11]]\n": ["A.append([26, 99])", "B += more", "size = 40", "B[0][1] = 2"],
    "n = 6, lad = [4, 25]\nsn = [33, 11]\n": ["lad.extend(more)", "n = 7", "sn[1] = 2"],
}
READ_ONLY_CODE = [
    *[
        'print("snakes =", snakes)',
        "print(len(snakes), sorted(ladders.items()))",
        "assert solve(snakes, ladders) == 14",
    ],
    *["jumps = {**snakes, **ladders}", "jumps = snakes.copy()\njumps.update(ladders)", "self.snakes = snakes"],
    *[
        "for head, tail in snakes.items():\n    nxt[head] = tail",
        "if (snakes.count(p)) p = snakes[p];",
        "DICE_SIDES = 6",
    ],
    *["roll = random.randint(1, 6)", "ROWS = 10\nCOLS = 10", "random.seed(42)", "INF = 10**9"],
    *["def f(snakes):\n    snakes[k] = x", "def play(a, b):\n    print(a[1])\nplay(snakes, ladders)"],
    *["const int N = 105;\nif (p == 100) stop();", "x = solve(snakes=snakes, ladders=ladders)", "size = 100\nx = 50"],
    *["play_game(snakes, ladders)", "Object.entries(snakes).forEach(([a, b]) => draw(a, b));", "N_GAMES = 1000"],
    *["WIDTH, HEIGHT = 600, 600\nif pos == 100: stop()", "const f = snakes => {\n  snakes.clear();\n};"],
    *["if __name__ == '__main__':\n    game = Game(snakes, ladders)\n    game.play()"],
    *["def count(d):\n    d[k] = 1\nprint(count(snakes))", "for (auto& [a, b] : snakes) to[a] = b;"],
    *["N = 10000", 'plt.title("Game length", size=14)', 'plt.ylabel("ladders")', "trials = 1000", "snakes_hit = []"],
    *["snakes_hit = []\nladders_used = []", "ladder_counts = {4: 0, 9: 0}", "jumps = {}", "snakes = {}\nplay()"],
    *["SNAKE_COLOURS = [(255, 0, 0), (0, 9, 0)]", "steps = [[0, 1], [1, 0]]", "arr = [1, 2, 3, 4]", "n = 50\nrun(n)"],
    *["'" * 3 + "\nladders[2] = 99\n" + "'" * 3 + "\nplay()", "# Output\nprint(solve())", "A = [[1, 2], [3, 4]]\nf(A)"],
    "for snakes to matter, the token must land on one",
    "The snakes (and ladders) are listed above. A snake takes you down.",
]


def get_error(text):
    try:
        return catalog.read(SNAKES, text).error
    except InputError as error:
        return error


@pytest.mark.parametrize(
    ("declaration", "mutation"),
    [(declaration, mutation) for declaration in MUTATING_CODE for mutation in MUTATING_CODE[declaration]],
)
def test_mutating_code_is_rejected_with_line_number(declaration, mutation):
    assert get_error(declaration) is None
    assert get_error(declaration + mutation).line >= 3


def get_offered_boards(text):
    reading = catalog.read(SNAKES, text)
    assert (reading.cases, type(reading.error)) == ([], ProgramError)
    assert catalog.detect_problem(text) is SNAKES
    offer = reading.error.offer
    return parse_valid_cases(SNAKES, offer.format_text(offer.default_size))


@pytest.mark.parametrize("code", READ_ONLY_CODE)
@pytest.mark.parametrize("header", ["", "# Input\n"])
def test_read_only_code_yields_offer(header, code):
    assert get_offered_boards(header + LISTS + code) == [Board(10, 10, JUMPS)]
    assert get_error(header + LISTS + code).line > 2


@pytest.mark.parametrize("name", WHOLE_PROGRAMS)
def test_whole_program_offers_its_boards(name):
    text, expected = WHOLE_PROGRAMS[name]
    assert list(map(SNAKES.compute_answer, get_offered_boards(text))) == expected


def test_offer_names_lines_and_formats_any_size_that_fits():
    error = get_error("import random\n\nsnakes = {97: 12, 62: 19}\nladders = {3: 38}\nplay()")
    assert (error.line, error.offer.default_size) == (1, 100)
    assert error.offer.summary == "Lines 3–4 of this program define a board with 2 snakes and 1 ladder"
    assert error.offer.format_text(120) == "size = 120\nsnakes = {97: 12, 62: 19}\nladders = {3: 38}\n"
    for size in (-1, 0, 10, 14, 96, 10**7):
        with pytest.raises(InputError):
            error.offer.format_text(size)


@pytest.mark.parametrize(
    ("statement", "expected"),
    [("board_size = 40", 40), ("BOARD_SIZE = 6", 36), ("numSquares = 50", 50), ("size = 40", 100), ("N = 40", 100)],
)
def test_default_size_comes_only_from_unambiguous_name(statement, expected):
    assert get_error(f"{statement}\n{LISTS}play()").offer.default_size == expected


@pytest.mark.parametrize(
    "text",
    [
        "CHUTES_LADDERS = {33: 11, 4: 25}",
        "const snakesAndLadders = new Map([[33, 11], [4, 25]]);",
        "portals = {33: 11, 4: 25}",
        "{33: 11, 4: 25}",
        "jumps[33] = 11\njumps[4] = 25",
        "Ladders: 4→25\nSnakes: 33→11",
        "Snakes:\n- 33 -> 11\n\nLadders:\n- 4 to 25",
        "Ladders: (4, 25); Snakes: (33, 11)",
        "Ladder: 4 to 25\nSnake 33→11",
        "snakes = [{from: 33, to: 11}]\nladders = [{start: 4, end: 25}]",
        "Snakes and ladders: 33-11, 4-25",
        f"Exercise 1\nHere is my board:\n{LISTS}expected = 14",
        f"Example 2: one of each\n{LISTS}Output: 14\nExplanation: climb from 4 to 25.",
        f"# ask: How many throws to reach 50?\n# 100 games, 2 jumps\n# ladders = {{50: 70}}\n{LISTS}",
        f"# 40 pupils\nsize = 100\n{LISTS}",
        "snakes = {\n  33: 11,  # from 33\n}\nladders = {4: 25}",
    ],
)
def test_data_is_answered(text):
    assert parse_valid_cases(SNAKES, text) == [Board(10, 10, JUMPS)]


@pytest.mark.parametrize("comment", ["# 2:99,", "// {2, 99},", "# 10x10 board"])
def test_disabled_jump_or_default_dimensions_change_nothing(comment):
    assert parse_valid_cases(SNAKES, f"{comment}\n{LISTS}") == [Board(10, 10, JUMPS)]


@pytest.mark.parametrize(
    "note", ["# 40 tiles", "// size = 33", "# title: Up to 99", "/* a 40-square board */", "# 6x6 board", "# 7 by 8"]
)
def test_note_with_possible_size_asks_for_size(note):
    error = get_error(f"{LISTS}\n{note}\n{LISTS}")
    assert (error.line, "size = " in error.message) == (4, True)


@pytest.mark.parametrize(
    "allocation",
    [
        *["N = 30\nmoves = [-1] * (N + 1)", "N = 30\nmoves = [-1] * 31", "\nmoves = [-1] * 101"],
        *["int N = 30;\nint moves[N+1];", "int n = 30;\nint[] moves = new int[n + 1];"],
        *["int N = 30;\nvector<int> moves(N + 1, -1);", "N = 30\nmoves = [-1 for _ in range(N + 1)]"],
        *["N = 30\nmoves = [-1] * (1 + N)", "N = 30\nmoves = [None] * (N + 1)"],
        "let N = 30;\nlet moves = new Array(N + 1).fill(-1);",
    ],
)
@pytest.mark.parametrize("code", ["", "print(solve(moves))"])
def test_possibly_one_based_moves_are_rejected(allocation, code):
    error = get_error(f"{allocation}\nmoves[7] = 24\n{code}")
    assert (error.line, "count from 1" in error.message, isinstance(error, ProgramError)) == (2, True, False)


def test_literal_under_input_label_is_answered_among_prose_and_code():
    text = """You are given an n x n integer matrix board, and begin at board[n - 1][0].
Example 1:
Input: board = [[-1,-1],[-1,3]]
Output: 1
Constraints:
n == board.length == board[i].length
class Solution:
    def snakesAndLadders(self, board):
"""
    assert solve_text(SNAKES, text) == [1]
    assert get_error(text.replace("Output", "board[1][1] = -1\nOutput")).offer


@pytest.mark.parametrize(
    "template", ["@Test void {}() {{ {} }}", "it('{}', () => {{\n  {}\n}});", "def test_{}():\n  {}"]
)
@pytest.mark.parametrize("first_body", ["snakes[33] = 11; ladders[4] = 25;", "snakes[33] = 11;"])
def test_two_tests_are_not_merged(template, first_body):
    assert get_error(template.format("a", first_body) + "\n" + template.format("b", "ladders[5] = 30;")).line == 1


@pytest.mark.parametrize(
    ("size", "square_count"),
    [("board_size = 40", 40), ("int N = 36;", 36), ("#define SIZE 50", 50), ("n = 6", 36), ('"cells": 120,', 120)],
)
def test_size_is_parsed_on_any_line_and_preserved_by_edit(size, square_count):
    for index in range(3):
        lines = LISTS.splitlines()
        text = "\n".join([*lines[:index], size, *lines[index:]])
        reading = catalog.read(SNAKES, text)
        assert [board.top for board in reading.cases] == [square_count]
        assert f"{square_count} squares" in reading.assumptions[0]
        edited = reading.replace_case(text, 0, reading.cases[0].with_jumps([(33, 11), (4, 30)]))
        assert edited == text.replace("25", "30")


def test_single_number_above_dictionaries_is_rejected():
    assert get_error("40\n" + LISTS).line == 1


def test_size_is_required_per_board():
    template = '{"snakes": {"33": 11}, "ladders": {"4": 25}, "size": @}\n'
    assert solve_text(SNAKES, template.replace("@", "40") + template.replace("@", "100")) == [4, 14]
    assert get_error(template.replace("@", "40") + LISTS).line == 1


@pytest.mark.parametrize("key", ["spoj", "dictionaries", "leetcode", "hackerrank", "baekjoon", "gfg", "interviewbit"])
def test_dictionaries_use_selected_rules_and_report_assumption(key):
    reading = catalog.read(SNAKES, LISTS, key)
    rules = SPOJ_RULES if key in ("spoj", "dictionaries") else ONE_JUMP_RULES
    assert reading.cases == [Board(10, 10, JUMPS, rules)]
    assert f"starts on {rules.start}" in reading.assumptions[1]
    assert reading.replace_case(LISTS, 0, reading.cases[0].with_jumps([(33, 11), (4, 30)])) == LISTS.replace("25", "30")


@pytest.mark.parametrize(
    "text",
    [
        LISTS + "print(quickestWayUp(ladders, snakes))",
        "int quickestWayUp(int[][] ladders, int[][] snakes) {\n  return 0;\n}\n" + LISTS,
        "cout << quickestWayUp({{4, 25}}, {{33, 11}});",
        "Result.quickestWayUp(List.of(List.of(4, 25)), List.of(List.of(33, 11)));",
        "assertEquals(13, quickestWayUp(new int[][]{{4, 25}}, new int[][]{{33, 11}}));",
        "ladders = [[4, 25]]\nquickest_way_up(ladders, [[33, 11]])",
    ],
)
def test_hackerrank_function_name_selects_its_rules(text):
    assert get_offered_boards(text) == [Board(10, 10, JUMPS, ONE_JUMP_RULES)]


def test_judge_notation_has_no_assumptions():
    assert all(catalog.read(problem, text).assumptions == [] for problem, text, _ in SAMPLES.values())


STRING_FORMATTERS = {
    "triple quotes": lambda lines: 'data = """' + "\n".join(lines) + '"""\nprint(solve(data))',
    "a backslash": lambda lines: "sys.stdin = StringIO('''\\\n" + "\n".join(lines) + "\n''')",
    "a template": lambda lines: "const input = `" + "\n".join(lines) + "`.split('\\n');",
    "escapes": lambda lines: 'assertEquals("3\\n", run("' + "\\n".join(lines) + '\\n"));',
    "escapes, then the answer": lambda lines: 'check("' + "\\r\\n".join(lines) + '", 3);',
    "added pieces": lambda lines: "String s = " + "\n  + ".join(f'"{line}\\n"' for line in lines) + ";",
    "adjacent pieces": lambda lines: "istringstream in(" + " ".join(f'"{line}\\n"' for line in lines) + ");",
    "a raw string": lambda lines: 'auto s = R"(' + "\n".join(lines) + ')";',
    "bytes": lambda lines: "run(input=b'" + "\\n".join(lines) + "')",
    "a list of lines": lambda lines: f"lines = {lines}",
    "JSON": lambda lines: '{"input": "' + "\\n".join(lines) + '", "output": "3"}',
}


@pytest.mark.parametrize("formatter_name", STRING_FORMATTERS)
@pytest.mark.parametrize("title", ["SPOJ", "HackerRank", "HackerRank, older", "Baekjoon", "POJ", "UVa"])
def test_case_in_string_literal_is_parsed(title, formatter_name):
    problem, text, _ = SAMPLES[title]
    assert parse_valid_cases(
        problem, STRING_FORMATTERS[formatter_name]([line for line in text.splitlines() if line])
    ) == parse_valid_cases(problem, text)


def test_typo_in_string_literal_reports_source_line():
    assert catalog.read(TREASURE, 's = "1\\n" +\n"0 5 100 5x\\n" +\n"3 3"').error.line == 2


COMMENTS = [
    *["# Why not greedy?", "# view: greedy", '# ask: Is 5 5 0 0 a board? It\'s "small"', "# Test 5 5 0 0", "# Answer"],
    *["# Example 2: snakes = {50: 2}", "# Why 20?", "# Output: 1 7 13 19", "# Board 2 is easy", "# 0 20 20"],
    *["# ask: board[0][0] = 3 or [[-1,-1],[-1,3]]", "# Note 1 1 0 0", "# quickestWayUp", "# `a` /* b", "# Input"],
    *["# Result", "# Explanation", "# '''"],
]


@pytest.mark.parametrize("title", [*SAMPLES, "lists"])
def test_comments_above_cases_do_not_affect_parsing(title):
    problem, text, _ = SAMPLES.get(title, (SNAKES, LISTS, None))
    random, cases = Random(title), parse_valid_cases(problem, text)
    for comment in COMMENTS:
        commented = f"{comment}\n{text}\n{random.choice(COMMENTS)}\n{comment}\n{text}"
        assert parse_valid_cases(problem, commented) == cases * 2, commented


def test_lists_filled_at_runtime_are_not_parsed_as_board():
    program = "import sys\nA = []\nB = []\nfor i in range(int(input())):\n    A[i] = d - b\nprint(len(A))\n"
    assert "not a test case" in str(get_error(program))


def test_label_in_string_does_not_make_program_data():
    assert get_error(f'print("Input:")\n{TABLE}# Output\nboard[0][0] = 2').offer


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [("N = 30\nmoves = [-1] * 40\nmoves[2] = 21", 2, "length"), ("Snakes: 9→2\nLadders: 3→38, 45→x", 2, "“45→x”")],
)
def test_invalid_data_is_rejected_without_offer(text, line, cause):
    error = get_error(text)
    assert (error.line, cause in error.message, isinstance(error, ProgramError)) == (line, True, False)


def test_judge_input_in_string_is_answered_beside_empty_dictionaries():
    assert solve_text(SNAKES, 'snakes = {}\nladders = {}\nrun("""1 1\n2 90\n50 3""")') == [3]
