"""Correct programs that could cause a false positive, and the remarks that accompany a verdict."""

import pytest

from solver.checking.build_dir import CannotRunError
from solver.checking.report import format_report, to_json
from tests.solver.checking.programs import (
    CORRECT_PROGRAMS,
    UNUSUAL_PROGRAMS,
    check_source,
    check_to_json,
    edit_program,
    edit_spoj_program,
    skip_without_sanitizer,
)


@pytest.mark.parametrize(
    ("name", "edits"),
    [
        ("hackerrank-older.c", ("best[100] == 999 ? -1 : ", "")),
        ("gfg-older.py", ("throws.get(30, -1)", "throws[30]")),
    ],
)
def test_unspecified_unwinnable_board_is_only_a_remark(name, edits, tmp_path):
    report = check_to_json(tmp_path, name, edit_program(name, *edits), max_case_count=400)
    assert report["verdict"] == "agrees"
    assert "has no -1" in report["remarks"][0]


def test_geeksforgeeks_lists_are_never_empty(tmp_path):
    text = UNUSUAL_PROGRAMS["gfg.follows-chains-with-arrays-on-the-stack.cpp"].replace(
        "list.size();", "list.size() - 1;"
    )
    assert "size() - 1" in text
    assert check_to_json(tmp_path, "gfg.cpp", text, max_case_count=400)["verdict"] == "agrees"


@pytest.mark.parametrize("helper", ["minThrows", "snakesAndLadders", "quickestWayUp"])
def test_helper_named_like_judge_function_is_not_called(helper, tmp_path):
    text = f"def {helper}(throws): return throws[100]\n" + edit_program(
        "baekjoon.py", "(throws[100])", f"({helper}(throws))"
    )
    report = check_to_json(tmp_path, "a.py", text, max_case_count=3)
    assert (report["verdict"], report["format"]) == ("agrees", "baekjoon")


def test_compiled_program_with_helper_named_like_judge_function_runs_through_main(tmp_path):
    helper = "int minThrows(int top) { return dist[top]; }\nint main"
    text = edit_spoj_program("dist[top])", "minThrows(top))", "int main", helper, "while (jump", "if (jump")
    report = check_to_json(tmp_path, "a.cpp", text)
    assert (report["verdict"], report["format"]) == ("wrong", "spoj")


_REDIRECTION_EDITS = {
    "spoj.cpp": ("int n, m", 'freopen("in.txt", "r", stdin); int n, m', "Line 5 of spoj.cpp"),
    "poj.c": ("int i, k", 'freopen("out.txt", "w", stdout); int i, k', "Line 11 of poj.c"),
    "baekjoon.py": ("input = ", "sys.stdin = open('input.txt')\ninput = ", "Line 3 of baekjoon.py"),
}


@pytest.mark.parametrize("name", _REDIRECTION_EDITS)
def test_file_redirection_is_reported_with_line(name, tmp_path):
    *edits, expected_text = _REDIRECTION_EDITS[name]
    assert expected_text in format_report(
        check_source(tmp_path, name, edit_program(name, *edits), name.partition(".")[0])
    )


def test_file_warning_and_crash_precede_request_for_format(tmp_path):
    with pytest.raises(CannotRunError, match=r"(?s)^Line 3 .*FileNotFoundError.*--format"):
        check_source(tmp_path, "baekjoon.py", edit_program("baekjoon.py", *_REDIRECTION_EDITS["baekjoon.py"][:2]))
    with pytest.raises(CannotRunError, match=r"(?s)Baekjoon[^\n]*crashes:.*NameError.*--format"):
        check_source(tmp_path, "baekjoon.py", edit_program("baekjoon.py", "popleft()", "popleft() + oops"))


def test_disabled_file_redirection_is_not_reported(tmp_path):
    disabled_code = (
        '\n#ifndef ONLINE_JUDGE\nfreopen("in", "r", stdin);\n#endif\n// freopen("in", "r", stdin);\nint i, k'
    )
    report = check_to_json(tmp_path, "poj.c", edit_program("poj.c", "int i, k", disabled_code, "best + 1", "best"))
    assert (report["verdict"], report["remarks"]) == ("wrong", [])


@pytest.mark.parametrize(("size", "overruns"), [("to[101]", False), ("to[100]", True)])
def test_overrun_with_correct_answers_is_a_remark(size, overruns, tmp_path):
    skip_without_sanitizer(tmp_path)
    # The alignment leaves spare bytes after the array, so the overrun changes no answer.
    declarations = (
        f"static int {size} __attribute__((aligned(64))), best[101] __attribute__((aligned(64))); int changed"
    )
    text = edit_program("hackerrank-older.c", "snakes, to[101], best[101], changed", f"snakes; {declarations}")
    report = check_to_json(tmp_path, "a.c", text, "hackerrank-older", max_case_count=200, sanitizer_seconds=60)
    assert report["verdict"] == "agrees"
    assert ["line 8" in remark and "buffer-overflow" in remark for remark in report["remarks"]] == (
        [True] if overruns else []
    )


def test_low_case_count_is_reported_as_inconclusive(tmp_path):
    short_result, long_result = (
        check_source(tmp_path, "leetcode.py", CORRECT_PROGRAMS["leetcode.py"], max_case_count=case_count)
        for case_count in (8, 200)
    )
    assert (to_json(short_result)["verdict"], to_json(long_result)["remarks"]) == ("agrees", [])
    assert "the evidence is thin" in format_report(short_result)
    assert "--seconds" in to_json(short_result)["remarks"][0]
    assert format_report(long_result).startswith("Every answer agrees")


def test_wrong_sample_output_is_shown_before_request_for_format(tmp_path):
    source = edit_program("baekjoon.py", "print(throws[100])", "print(throws[100] + 1)")
    expected_pattern = r"(?s)that of Baekjoon.*right output is:\n    3\nYour program prints:\n    4\n.*--format"
    with pytest.raises(CannotRunError, match=expected_pattern):
        check_source(tmp_path, "a.py", source)


def test_snake_case_variable_is_not_called(tmp_path):
    with pytest.raises(CannotRunError, match="has no function named minThrows"):
        check_source(tmp_path, "a.py", "def solve(size):\n    min_throws = size\n    return min_throws", "gfg")


def test_snake_case_function_with_other_parameters_gets_no_verdict(tmp_path):
    with pytest.raises(CannotRunError, match=r"(?s)LeetCode.*TypeError.*--format"):
        check_source(tmp_path, "a.py", "def snakes_and_ladders(snakes, ladders): return 1")
