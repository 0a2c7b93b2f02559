"""Tests that copied and saved text parses to the same cases as the clean input."""

import re

import pytest

from solver import catalog
from solver.core.text import decode_text, get_line_text
from solver.core.text_formatting import quote_text
from solver.errors import InputError
from tests.solver.samples import POJ, SAMPLES, SNAKES, TREASURE, parse_valid_cases, solve_text

TRANSFORMS = {
    "blank lines": lambda text: "\n\n" + text.replace("\n", "\n \n\n"),
    "tabs": lambda text: text.replace(" ", "\t"),
    "indented": lambda text: "    " + text.replace("\n", "  \n    "),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "no last line break": str.strip,
    "BOM": lambda text: "\ufeff" + text,
    "no-break spaces": lambda text: text.replace(" ", "\xa0").replace("\n", "\u202f\n"),
    "Unicode minus": lambda text: text.replace("-", "−"),
    "one line": lambda text: text.replace("\n", " "),
    "one number a line": lambda text: text.replace(" ", "\n"),
    "commas": lambda text: re.sub(r"(?<=\d) (?=\d)", ",", text),
    "commas and spaces": lambda text: re.sub(r"(?<=\d) (?=\d)", ", ", text),
    "commas on one line": lambda text: re.sub(r"(?<=\d)\s+(?=\d)", ",", text),
    "decimal commas": lambda text: text.replace(".", ","),
    "decimal commas on one line": lambda text: text.replace(".", ",").replace("\n", " "),
    "sample labels": lambda text: f"Sample Input\n\n{text}\nSample Output\n\nNumber of doors = 2\n",
    "numbered labels": lambda text: f"Sample Input 0\n{text}Sample Output 0\n3\nExplanation 0\nRoll a 5.\n",
    "bare labels": lambda text: f"Input\n{text}\nOutput\n1\n-1\n3\n",
    "example": lambda text: f"Example 1:\n\nInput: {text}Output: 4\nExplanation: start at square 1.\n",
    "Korean labels": lambda text: f"예제 입력 1 복사\n{text}예제 출력 1 복사\n3\n",
    "labels on one line": lambda text: f"Sample Input {' '.join(text.split())} Sample Output 3",
    "bare labels on one line": lambda text: f"Input {' '.join(text.split())} Output 1 -1 3\n",
    "label without a break": lambda text: f"Sample Input\n{text.strip()}Sample Output\n\n3\n",
    "code fence": lambda text: f"```text\n{text}```\n",
}


@pytest.mark.parametrize("title", SAMPLES)
def test_judge_samples_give_expected_answers(title):
    problem, text, expected = SAMPLES[title]
    assert solve_text(problem, text) == expected


@pytest.mark.parametrize("transform_name", TRANSFORMS)
def test_formatting_does_not_affect_cases(transform_name):
    for title, (problem, text, _) in SAMPLES.items():
        assert parse_valid_cases(problem, TRANSFORMS[transform_name](text)) == parse_valid_cases(problem, text), title


@pytest.mark.parametrize("label", ["Input: board = ", "board =\n", "board: ", "Input\nBoard = "])
def test_leetcode_labels_are_skipped(label):
    assert solve_text(SNAKES, f"{label}[[-1,-1],[-1,3]]\nOutput: 1\n" * 2) == [1, 1]


@pytest.mark.parametrize("treasure", ["54,5 55,4", "54,5, 55,4", "54,5;55,4", "5.45e1 +55.40"])
def test_treasure_accepts_decimal_notations(treasure):
    assert parse_valid_cases(TREASURE, POJ.replace("54.5 55.4", treasure)) == parse_valid_cases(TREASURE, POJ)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le"])
def test_byte_order_mark_selects_encoding(encoding):
    assert decode_text("\ufeff输入\r\n1 1 0 0\r\n".encode(encoding)) == "输入\r\n1 1 0 0\r\n"


@pytest.mark.parametrize("data", [b"1 2 1 0\n2\xa01\n", b"\xef\xbb\xbf1\n\xa0", "1 2\n2 1".encode("utf-16")[:-1]])
def test_undecodable_bytes_report_line_number(data):
    with pytest.raises(InputError, match=r"line 2: .*not UTF-8"):
        decode_text(data)


def test_quoted_line_is_not_normalized():
    assert get_line_text("Input\r\n\r\n5 −1 {x}\r\n7", 3) == "5 −1 {x}"


@pytest.mark.parametrize(
    ("problem", "text", "expected"),
    [
        (SNAKES, "Exercise 1\n6 7 0 2\n2 16\n9 38\ntask 2b:\n5 5 0 0\n\nAufgabe 3\n10 10 0 0", [3, 5, 17]),
        (SNAKES, "6 7 0 2\n2 16 (ladder)\n9 38 [the long one]", [3]),
        (SNAKES, "6 7 0 2\n(2, 16)\n(9, 38)", [3]),
        (TREASURE, "1\n(0, 10)-(100, 10)\n(50.5, 5) (treasure)", [1]),
        (TREASURE, '1,,,\n0,10,100,10\n"50,5","50,5",,', [1]),
        (TREASURE, "// 1234567 111111 1066 Accepted 168K\nint main() {}\n/*\n0\n50 50\n*/", [1]),
    ],
)
def test_hand_typed_text_is_answered(problem, text, expected):
    assert solve_text(problem, text) == expected


def test_quotation_is_truncated_at_word():
    assert quote_text("the quick brown fox jumps over the laziest dog") == "“the quick brown fox jumps over the…”"


def test_blank_lines_above_case_are_not_stored():
    reading = catalog.read(SNAKES, "# Title" + "\n" * 1000 + "1 1 0 0")
    assert [[comment.value for comment in comments] for comments in reading.comments] == [["Title"]]
