"""Tests of cases among labels, outputs and prose: either all cases are parsed, or the text is rejected."""

from random import Random

import pytest

from solver import catalog
from solver.cli.main import main
from solver.errors import InputError
from tests.solver.parsing.test_round_trip import generate_batches
from tests.solver.samples import NOTATIONS, POJ, SNAKES, SPOJ, TREASURE, parse_valid_cases, solve_text

INPUT_LABELS = [
    *["Input\n", "Input: ", "INPUT:\n", "**Input**\n", "**Input:** ", "### Input\n", "# Input {n}\n", "Input {n}\n"],
    *["Input #{n}\n", "Input (stdin)\n", "Sample Input {n}\n", "Sample input {n}:\n", "InputCopy\n", "stdin\n"],
    *["## Example {n}\n", "Example {n}:\nInput: ", "Test {n}:\n", "Test case #{n}\n", "Testcase {n}: ", "Case {n}\n"],
    *[
        "Case #{n}: ",
        "#{n}\n",
        "Board {n}\n",
        "输入：",
        "样例输入\n",
        "输入样例 #{n}\n",
        "示例 {n}：\n输入：",
        "예제 입력 {n}\n",
    ],
    *["入力例 {n}\n", "Входные данные\n", "Ejemplo {n}\nEntrada\n", "<strong>Input:</strong> ", "Here is another:\n"],
    *[
        "Test Input\n",
        "In:\n",
        "[Input]\n",
        "=== Input ===\n",
        "【样例输入{n}】\n",
        "__Input__\n",
        "> Input\n",
        "-----\n",
        "\n",
        "",
    ],
]
OUTPUT_TEMPLATES = [
    *[
        "Output\n{}\n",
        "Output: {}\n",
        "**Output**\n```\n{}\n```\n",
        "### Output\n{}\n",
        "Output {n}\n{}\n",
        "Answer: {}\n",
    ],
    *[
        "Sample Output {n}\n\n{}\n\n",
        "Expected Output\n{}\n",
        "Your Output (stdout)\n{}\n",
        "Output\n{0}\nExpected\n{0}\n",
    ],
    *[
        "Output for the Sample Input\n{}\n",
        "输出：{}\n",
        "样例输出\n{}\n",
        "예제 출력 {n} 복사\n{}\n",
        "OutputCopy\n{}\n",
        "",
    ],
]
PROSE = [
    "Explanation: start at square 1 (row 5, column 0), then go to 2 and climb to 15.\n",
    "Explanation {n}\nRoll a 5 and a 6 to land at square 12.\n1 -> 7 -> 13\nThat makes 3 rolls.\n",
    "Explanation\n1. Throw 6, 6, 5 to reach 18.\n(2) The path is [1, 7, 13, 19].\n2 <= n <= 6\nDone.\n",
    "解释：首先，从方格 1 [第 5 行，第 0 列] 开始。\n",
    "Note\nThe door at (0, 50.5) is the best of 14.\n",
    "",
]
UNKNOWN_LABELS = [
    "Ejercicio {n}\n",
    "Next: ",
    "try ",
    "{n}) ",
    "{n}.\n",
    "- ",
    "Output:\n",
    "Explanation\n",
    "{n}\n",
    "Q{n} ",
]


def format_with_labels(problem, edition, groups, random, input_labels, output_templates):
    """Return the batches in `groups` as one text, with random labels, code fences, answers and prose."""
    parts = []
    for n, cases in enumerate(groups, 1):
        answers = "\n".join(problem.answer_template.format(problem.compute_answer(case)) for case in cases)
        fence = random.choice(["", "", "```\n"])
        parts += [random.choice(input_labels).format(n=n), fence, edition.write_all(cases), fence]
        parts += [random.choice(output_templates).format(answers, n=n), random.choice(PROSE).format(n=n)]
    return "".join(parts)


@pytest.mark.parametrize("title", NOTATIONS)
def test_all_cases_are_parsed_among_known_labels(title):
    problem, edition = NOTATIONS[title]
    random, groups = Random(title), generate_batches(title)
    for _ in range(100):
        selected_groups = random.sample(groups, random.randint(1, 3))
        text = format_with_labels(problem, edition, selected_groups, random, INPUT_LABELS, OUTPUT_TEMPLATES)
        assert parse_valid_cases(problem, text) == [case for cases in selected_groups for case in cases], text


@pytest.mark.parametrize("title", NOTATIONS)
def test_arbitrary_labels_give_all_answers_or_error(title):
    problem, edition = NOTATIONS[title]
    # A board without jumps may be just "0 0", which is indistinguishable from numbers in a sentence.
    random, groups = Random(title), [cases for cases in generate_batches(title) if all(map(problem.get_parts, cases))]
    for _ in range(150):
        selected_groups = random.sample(groups, random.randint(1, 3))
        text = format_with_labels(
            problem,
            edition,
            selected_groups,
            random,
            INPUT_LABELS + 4 * UNKNOWN_LABELS,
            [*OUTPUT_TEMPLATES, "Output\n", "=> {}\n", "{}\n"],
        )
        text = random.choice([text, text, text, " ".join(text.split())])
        try:
            reading = catalog.read(problem, text)
        except InputError:
            continue
        expected = [problem.compute_answer(case) for cases in selected_groups for case in cases]
        assert reading.error.line if reading.error else list(map(problem.compute_answer, reading.cases)) == expected, (
            text
        )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Input/10 10 0 0/Output/17/5 5 0 0", [17, 5]),
        ("Input 10 10 0 0 Output 17 5 5 0 0", [17, 5]),
        ("10 10 0 0/Output:/5 5 0 0", [17, 5]),
        ("10 10 0 0/정답: 17/5 5 0 0/Antwort: 5", [17, 5]),
        ("10 10 0 0/Note:/1. `2 <= rows <= 20`/2) 3 or more", [17]),
        ("10 10 0 0/1 1 0 0/Output: 17 1/5 5 1 0/24 2", [17, 1, 5]),
        ("10 10 0 0/Output/17/1/-1/3", [17]),
        ("10 10 0 0/Output/Case 1: 17/Case 2: 5", [17]),
        ("10 10 0 0/Output/17/Explanation/1 7 13 19", [17]),
        ("10 10 0 0/Output/17/Explanation/7 8 9/6 5 4/1 2 3", [17]),
        ("10 10 0 0/Output/17/Explanation: sixes.//5 5 0 0", [17, 5]),
        ("10 10 0 0 # the usual size/# 5 5 0 0 later", [17]),
        ("Input 1/0/1/99 2/Output 1/17", [17]),
        ("10 10 0 0/prints/17/and/5 5 0 0/prints/5", [17, 5]),
        ("in1.txt/10 10 0 0/out1.txt/17/in2.txt/5 5 0 0", [17, 5]),
        ("1. Input/10 10 0 0/2. Input/5 5 0 0", [17, 5]),
        ("10 10 0 0/from dfs(1, 0, 0) or rect(at, 5, 5, 0, 0)", [17]),
        ("10 10 0 0/Explanation: throw 6 6 6 4 at first", [17]),
        ("Input 1 1/2 90/50 3", [3]),
    ],
)
def test_cases_after_output_are_separated_from_answers(text, expected):
    assert solve_text(SNAKES, text.replace("/", "\n")) == expected


@pytest.mark.parametrize(
    "case",
    [
        "5 5 1 0",
        "5/5/0/0",
        "Likes/5/5/0/0",
        "5 5 1 0/2 24",
        "5 5 O 0",
        "Test 2:/S 5 0 0",
        "Input: N=5 M=5 S=0 L=0",
        "Another: 5 5 0 0",
        "Note: and 1 0 23 64 10 too",
        "It also fails on 5 5 1 0 2 240, I think",
        "Explanation/5 5 1 0/24 Z",
        "Now try this: 6 6 1 0/35 5",
        "5 5 1 0 small/24 2 a snake",
        "[[-1,-1],[-1,3]]",
        "1 1/2 90/50 3",
    ],
)
def test_corrupted_or_other_format_case_after_output_is_rejected(case):
    error = catalog.read(SNAKES, f"10 10 0 0/Output/17/{case}".replace("/", "\n")).error
    assert error.line >= 4


@pytest.mark.parametrize("prefix", ["", "0/5 5/"])
def test_count_after_empty_output_is_not_skipped(prefix):
    text = f"{prefix}Output:/1/0 87.5 12.5 0/3 81".replace("/", "\n")
    assert parse_valid_cases(TREASURE, text) == parse_valid_cases(TREASURE, text.replace("Output:", ""))


def test_number_after_input_belongs_to_label():
    assert catalog.read(TREASURE, f"Input {POJ}").error.line == 2


def test_skipped_lines_are_reported_on_redirected_stderr(tmp_path, capsys):
    (code := tmp_path / "code.py").write_text("# board = [[-1,-1],[-1,2]]\nboard = [[-1,-1],[-1,3]]\n")
    assert main(["snakes", str(code)]) == 0
    assert capsys.readouterr() == ("1\n", "Skipped line 1, as output or prose.\n")


def test_sample_is_extracted_from_full_statement():
    text = f"""Treasure Hunt
Time Limit: 1000MS		Memory Limit: 10000K
Total Submissions: 8000		Accepted: 3000
Description
The pyramid has corners at (0,0); (0,100); (100,100) and (100,0).
Input
The first line will be an integer n (0 <= n <= 30), followed by n lines x1 y1 x2 y2.
Output
Print a single line, in the format shown below.
Sample Input
{POJ}Sample Output
Number of doors = 2
Source
East Central North America 1999
"""
    reading = catalog.read(TREASURE, text)
    assert (reading.error, reading.cases) == (None, parse_valid_cases(TREASURE, POJ))
    assert reading.skipped_lines == [range(1, 10), range(21, 24)]


def test_label_lines_are_not_reported_as_skipped():
    assert catalog.read(SNAKES, f"### Sample Input\n```text\n{SPOJ}```\n").skipped_lines == []


@pytest.mark.parametrize(
    ("panel", "output"),
    [
        ("Wrong Answer/203 of 217 testcases passed/Input/board =/@/Use Testcase/Output/4/Expected/1", "4\n"),
        ("Wrong Answer/Runtime/0/ms/Case 1/Case 2/Input/board =/@/Stdout/@/7 7/Output/-1/Expected/1", "-1\n"),
        ("解答错误/203 个通过的测试用例/输入/board =/@/添加到测试用例/输出/4/预期结果/1", "4\n"),
        ("Input: @/Output: 4/Expected: 1", "4\n"),
        ("Input:/@/Your Output:/4/Expected Output:/1", "4\n"),
        ("Input: board = @/Output: 1", ""),
    ],
)
def test_program_output_is_extracted_from_result_panel(panel, output):
    reading = catalog.read(SNAKES, panel.replace("/", "\n").replace("@", "[[-1,-1],[-1,3]]"))
    assert (reading.error, len(reading.cases), reading.program_output) == (None, 1, output)


@pytest.mark.parametrize("title", NOTATIONS)
def test_edit_among_labels_round_trips(title):
    problem, edition = NOTATIONS[title]
    random, groups = Random(title), generate_batches(title)
    for _ in range(30):
        text = format_with_labels(problem, edition, random.sample(groups, 2), random, INPUT_LABELS, OUTPUT_TEMPLATES)
        reading, [new_case, *_] = catalog.read(problem, text), random.choice(groups)
        index = random.randrange(len(reading.cases))
        edited = reading.replace_case(text, index, new_case)
        assert parse_valid_cases(problem, edited) == [*reading.cases[:index], new_case, *reading.cases[index + 1 :]], (
            edited
        )


def test_cli_compares_result_panel_output_automatically(tmp_path, capsys):
    (panel := tmp_path / "panel.txt").write_text("Input\nboard =\n[[-1,-1],[-1,3]]\nOutput\n4\nExpected\n1\n")
    assert main(["snakes", str(panel)]) == 0
    captured = capsys.readouterr()
    assert captured.out == "1\n"
    assert "your program's output" in captured.err
    assert "Case 1" in captured.err
