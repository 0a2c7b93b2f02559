"""Findings about the format and length of a program's output."""

import re

import pytest

from solver.diagnosis.compare import compare_output
from solver.errors import InputError
from tests.solver.checking.programs import CORRECT_PROGRAMS, UNUSUAL_PROGRAMS
from tests.solver.samples import EDITIONS, SPOJ, parse_valid_cases

INPUTS = {"SPOJ": SPOJ, "POJ": "0\n5 5\n" * 2, "UVa": "2\n" + "0\n5 5\n" * 2}
ONE_DOOR_LINE = "Number of doors = 1"


def compare_sample_output(title, output):
    problem, edition = EDITIONS[title]
    return compare_output(problem, edition, parse_valid_cases(problem, INPUTS[title]), output)


@pytest.mark.parametrize(
    ("title", "output"),
    [
        ("SPOJ", "1\n-1\n3"),
        ("SPOJ", "\ufeff1 \r\n-1\r\n3\r\n\r\n"),
        ("POJ", f"{ONE_DOOR_LINE}\n{ONE_DOOR_LINE}\n"),
        ("UVa", f"{ONE_DOOR_LINE}\r\n\r\n{ONE_DOOR_LINE}\r\n"),
    ],
)
def test_correct_output_is_accepted(title, output):
    assert compare_sample_output(title, output).is_accepted


@pytest.mark.parametrize(
    ("title", "output", "expected_text"),
    [
        ("SPOJ", " \n", "Nothing was printed"),
        ("SPOJ", "Segmentation fault (core dumped)", "still in the program's buffer"),
        ("SPOJ", "1\n-1\n3\nTraceback (most recent call last):\nEOFError: EOF", "after its last answer"),
        ("SPOJ", "1\n-1\n3;", "reads “3;”"),
        ("SPOJ", "1\n–1\n3", "U+2013"),
        ("SPOJ", "1\n3", "from case 2 on its answers cannot be lined up"),
        ("SPOJ", "-1\n3", "from case 1 on"),
        ("SPOJ", "1\n7\n-1\n3", "from case 2 on"),
        (
            "SPOJ",
            "Traceback (most recent call last):\n  line 3\nValueError: 7",
            "crashed after 0 of 3 answers: “ValueError: 7”",
        ),
        ("SPOJ", "1\n-1\n", "stops early, after 2 of 3"),
        ("SPOJ", "1\nSegmentation fault (core dumped)", "crashed after 1 of 3"),
        ("SPOJ", "1\n-1\n3\n3\n", "4 lines for 3 cases"),
        ("SPOJ", "1 -1 3", "on one line"),
        ("SPOJ", "Case 1: 1\nCase 2: -1\nCase 3: 3", "the judge's form is “1”"),
        ("SPOJ", "1.0\n-1.0\n3.0", "reads “1.0”"),
        ("SPOJ", "Enter the board:\n1\n-1\n3", "is no answer"),
        ("POJ", "1\n1\n", f"the judge's form is “{ONE_DOOR_LINE}”"),
        ("POJ", f"{ONE_DOOR_LINE}\nNumber of doors=1", "answer 2"),
        ("POJ", ONE_DOOR_LINE + ONE_DOOR_LINE, "on one line"),
        ("UVa", f"{ONE_DOOR_LINE}\n{ONE_DOOR_LINE}\n", "one blank line"),
        ("UVa", f"{ONE_DOOR_LINE}\n\n\n{ONE_DOOR_LINE}\n", "one blank line"),
    ],
)
def test_format_error_is_finding_and_not_wrong_answer(title, output, expected_text):
    comparison = compare_sample_output(title, output)
    [finding] = comparison.findings
    assert expected_text in finding
    assert (comparison.is_accepted, comparison.wrong_indices) == (False, [])


def test_non_numeric_answer_is_wrong_answer():
    assert compare_sample_output("SPOJ", "1\nimpossible\n3").wrong_indices == [1]


def test_answer_in_scientific_notation_is_parsed():
    assert compare_sample_output("SPOJ", "1\n1e+09\n3").actual[1].value == 10**9


@pytest.mark.parametrize("name", CORRECT_PROGRAMS | UNUSUAL_PROGRAMS)
def test_source_code_raises_input_error(name):
    with pytest.raises(InputError, match="source code"):
        compare_sample_output("SPOJ", (CORRECT_PROGRAMS | UNUSUAL_PROGRAMS)[name])


@pytest.mark.parametrize("repeated_text", ["7", "a", "-", "1.", " 1", "1,"])
def test_million_character_line_is_parsed_as_one_line(repeated_text):
    """Guard against catastrophic backtracking, which would take hours on this input."""
    assert re.search("1 line for 3|after 1 of 3", compare_sample_output("SPOJ", repeated_text * 10**6).findings[-1])
