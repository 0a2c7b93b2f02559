"""Tests that each kind of invalid input reports its line and cause. A slash represents a line break."""

import pytest

from solver import catalog
from solver.errors import InputError
from tests.solver.samples import SAMPLES, SNAKES, TREASURE, solve_text


def read_slash_separated(problem, text, format_name=None):
    return catalog.read(problem, text.replace("/", "\n"), format_name)


@pytest.mark.parametrize(
    ("problem", "text", "line", "cause"),
    [
        (SNAKES, "5 10 1 0/6 16", 2, "a snake must go down, not from 6 to 16"),
        (SNAKES, "Sample Input//5 10 0 1//16 6", 5, "a ladder must go up"),
        (SNAKES, "5 10 0 1/6 51", 2, "square 51 is off the board"),
        (SNAKES, "5 10 1 0/6 −1", 2, "square -1 is off the board"),
        (SNAKES, "3 10 1 1/20 5/5 20", 3, "20 → 5 → 20"),
        (SNAKES, "5 10 2 0/16 6", 2, "line 1 announces 2, with 1 so far"),
        (SNAKES, "5 10 2 0/16 6/1 1 0 0", 3, "line 1 announces 2, with 1 so far"),
        (SNAKES, "5 10 1 0/16 6/17 3", 3, "“17 3” is left over"),
        (SNAKES, "5 10 1 0/16 6 3/1 1 0 0", 2, "found “16 6 3”"),
        (SNAKES, "5 10 1 0/16/1 1 0 0", 2, "found “16”"),
        (SNAKES, "5 10 1/16 6", 1, "3 numbers in place of 4"),
        (SNAKES, "5 10 1 0/16 b", 2, "“b” is not a whole number"),
        (SNAKES, "5 10 1 0/16.5 6", 2, "“16.5” is not a whole number"),
        (SNAKES, "5 10 1 0/1_6 6", 2, "“1_6” is not a whole number"),
        (SNAKES, "5 10 1 0/16 " + "x" * 500, 2, "x…”"),
        (SNAKES, "5 10 1 0/16 to 6", 2, "“to”"),
        (SNAKES, "5 10 -1 0", 1, "negative"),
        (SNAKES, "0 5 0 0", 1, "at least one row"),
        (SNAKES, "0 0 0 0", 1, "at least one row"),
        (SNAKES, "[[-1,-1],/[-1]]", 2, "row 2 has 1 square"),
        (SNAKES, "[[-1,-1],/[-1,5]]", 2, "square 5 is off the board"),
        (SNAKES, "[[-1,-1],/[-1,3]", 2, "expected “]”"),
        (SNAKES, "1/1/2 90/1/3 50", 5, "a snake must go down"),
        (SNAKES, "1/1/2 90/3 80/1/50 3", 4, "left over"),
        (SNAKES, "1/2,1/2,90/50,3", 3, "expected 2 ladders"),
        (SNAKES, "1 1/2 101/50 3", 2, "square 101"),
        (SNAKES, "1 1/2 90/50 3/60 4", 4, "left over"),
        (SNAKES, "n = 6/lad[] = [3, 22, 5]/sn[] = []", 2, "found only 5"),
        (SNAKES, "N = 2/arr[] = {3, 22}", 1, "N is 2, but arr holds 1 jump"),
        (SNAKES, "A = [ [2, 90]/[3, 4, 5, 6] ]/B = []", 2, "found 4 numbers"),
        (TREASURE, "1/0 50 10 50/50 20", 2, "stops short"),
        (TREASURE, "1/0 50 110 50/50 20", 2, "ends outside"),
        (TREASURE, "1/0 10 0 90/50 50", 2, "along a side"),
        (TREASURE, "1/0 10 0 10/50 50", 2, "no length"),
        (TREASURE, "2/0 50 100 50//100 50 0 50/50 20", 4, "repeats an earlier one (line 2)"),
        (TREASURE, "1/0 0 100 100/33.3 33.3", 3, "lies on the wall from (0, 0) to (100, 100) (line 2)"),
        (TREASURE, "0/101 50", 2, "(101, 50) is outside"),
        (TREASURE, "0/154,5 55,4", 2, "(154.5, 55.4) is outside"),
        (TREASURE, "0/100 50", 2, "on an outer wall"),
        (TREASURE, "0/nan 50", 2, "“nan” is not a number"),
        (TREASURE, "0/50 50 50", 2, "3 numbers in place of 2"),
        (TREASURE, "0 50 100 50/5 5", 1, "expected the number of walls"),
        (TREASURE, "2/0 30 100 30/75 75", 3, "line 1 announces 2, with 1 so far"),
        (TREASURE, "1/0 30 100 30/0 60 100 60/75 75", 3, "left over"),
        (TREASURE, "1/0 30 100 30", 2, "expected the treasure"),
    ],
)
def test_parse_error_reports_line_and_cause(problem, text, line, cause):
    reading = read_slash_separated(problem, text)
    assert (reading.cases, reading.error.line) == ([], line)
    assert cause in reading.error.message
    assert len(reading.error.message) < 160


@pytest.mark.parametrize("title", ["SPOJ", "HackerRank", "HackerRank, older", "Baekjoon", "POJ", "UVa"])
@pytest.mark.parametrize("corruption", ["{} 7", "{} oops", "oops {}", "{}x"])
def test_parse_error_reports_corrupted_line(title, corruption):
    problem, text, answers = SAMPLES[title]
    lines = text.split("\n")
    # Two numbers on one of HackerRank's first two lines are a valid start for another edition.
    first_index = 2 if title.startswith("HackerRank") and corruption == "{} 7" else 0
    for index in (index for index in range(first_index, len(lines)) if lines[index]):
        reading = read_slash_separated(
            problem, "/".join([*lines[:index], corruption.format(lines[index]), *lines[index + 1 :]])
        )
        assert reading.error.line == index + 1, reading.error
        assert list(map(problem.compute_answer, reading.cases)) == answers[: len(reading.cases)]


@pytest.mark.parametrize(
    ("problem", "text", "answers", "line"),
    [
        (SNAKES, "1 1 0 0/1 7 0 0/5 10 1 0/6 16/1 1 0 0", [1, 2], 4),
        (SNAKES, "1 1 0 0/5 10 1 0/6 16", [1], 3),
        (SNAKES, "1 1 0 0/1 2 1 0 2 1/5 10 1 0 6 16", [1], 2),
        (SNAKES, "1 2 1 0 2 1/1 1 0 0/5 10 1 0/6 16", [-1, 1], 4),
        (SNAKES, "1 1 0 0 1 7 0 0 5 10 1 0 6 16", [1, 2], 1),
        (SNAKES, "[[-1,-1],[-1,3]]/[[-1,-1],[-1]]", [1], 2),
        (SNAKES, "2/1/2 90/1/50 3", [3], 1),
        (TREASURE, "0/50 50/0/50 500", [1], 4),
        (TREASURE, "2//0/50 50//1/0 50 100/5 5", [1], 7),
        (TREASURE, "1//0/50 50//0/50 50", [1], 6),
    ],
)
def test_cases_before_invalid_case_are_kept(problem, text, answers, line):
    reading = read_slash_separated(problem, text)
    assert (list(map(problem.compute_answer, reading.cases)), reading.error.line) == (answers, line)


@pytest.mark.parametrize("text", ["", " \r\n", "\ufeff", "Sample Input\n"])
def test_empty_input_is_rejected(text):
    with pytest.raises(InputError, match="empty"):
        read_slash_separated(SNAKES, text)


def test_ambiguity_error_names_both_formats():
    text = "2 1 0 50 100 0 1 1 0 1 2"
    with pytest.raises(InputError, match=r"both as POJ .* and as UVa"):
        read_slash_separated(TREASURE, text)
    assert [len(solve_text(TREASURE, text, name)) for name in ("poj", "uva")] == [1, 2]


def test_oldest_gfg_input_on_one_line_is_ambiguous():
    with pytest.raises(InputError, match=r"both as Baekjoon .* and as GeeksforGeeks, oldest"):
        read_slash_separated(SNAKES, "3 2 2 12 11 20 1 8 24 1 12 5")


@pytest.mark.parametrize("title", SAMPLES)
def test_wrong_problem_error_names_intended_problem(title):
    problem, text, _ = SAMPLES[title]
    with pytest.raises(catalog.WrongProblemError, match=problem.title) as exception_info:
        read_slash_separated(TREASURE if problem is SNAKES else SNAKES, text)
    assert exception_info.value.other_problem == problem.name


def test_line_breaks_determine_problem_unless_format_is_given():
    text = "1 1 0 0/5 10 1 0/16 6"
    with pytest.raises(catalog.WrongProblemError, match="Snakes and Ladders"):
        read_slash_separated(TREASURE, text)
    assert len(read_slash_separated(TREASURE, text, "poj").cases) == 2


def test_unknown_format_error_lists_valid_formats():
    with pytest.raises(InputError, match="poj and uva"):
        read_slash_separated(TREASURE, "0/5 5", "spoj")


def test_missing_line_is_reported_before_jump_direction():
    assert "line 1 announces" in str(catalog.read(SNAKES, "10 10 2 1\n50 5\n4 30").error)


@pytest.mark.parametrize("text", ["hello", "7", "5 4 3"])
def test_unmatched_text_has_no_recognized_format(text):
    reading = catalog.read(SNAKES, text)
    assert (reading.is_recognized, reading.error.line) == (False, 1)
    assert catalog.detect_problem(text) is None


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("5 10 1 0/6 16", "SPOJ"),
        ("1/5 10 2 0/6 16/9 3", "SPOJ"),
        ("1/19 37/2/85 50/45 46", "HackerRank"),
        ("[[-1,x],[-1,3]]", "LeetCode"),
        ("3/-1 -1 -1/-1 -1/-1 -1 -1", "Coding Ninjas"),
        ("1/3/2 9 4 12 20 44", "GeeksforGeeks, oldest"),
        ("snakes = {6: 16}/ladders = {}", "Two dictionaries"),
    ],
)
def test_invalid_case_is_attributed_to_closest_format(text, title):
    reading = read_slash_separated(SNAKES, text)
    assert reading.error
    assert (reading.is_recognized, reading.edition.title) == (True, title)
    assert catalog.detect_problem(text.replace("/", "\n")) is SNAKES


@pytest.mark.parametrize("title", SAMPLES)
def test_problem_is_detected_from_text(title):
    problem, text, _ = SAMPLES[title]
    assert catalog.detect_problem(text) is problem
    assert catalog.detect_problem(f"Input\n{text.rstrip()}x\nOutput\n1") is problem


@pytest.mark.parametrize("first", ["6 7 0 2/2 16/9 38", "1/1/2 90/1/50 3", "[[-1,-1],[-1,3]]"])
@pytest.mark.parametrize("second", ["1 1/2 90/50 3", "jumps = {3: 38}"])
def test_mixed_notations_are_reported_at_second_notation(first, second):
    error = read_slash_separated(SNAKES, f"# A/{first}/# B/{second}").error
    assert (error.line, "format changes" in error.message) == (first.count("/") + 4, True)
