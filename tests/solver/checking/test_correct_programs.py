"""Every correct program passes, and its judge is detected."""

import re
import shutil
import subprocess

import pytest

from solver.checking.build_dir import CannotRunError
from tests.solver.checking.programs import (
    CORRECT_PROGRAMS,
    UNUSUAL_PROGRAMS,
    check_to_json,
    edit_program,
    install_script,
)
from tests.solver.samples import JUDGES


@pytest.mark.parametrize("name", CORRECT_PROGRAMS | UNUSUAL_PROGRAMS)
def test_correct_program_is_accepted_and_its_judge_is_detected(name, tmp_path):
    key = name.partition(".")[0]
    case_count = min(4 * JUDGES[key].execution.cases_per_run, 120)
    report = check_to_json(tmp_path, name, (CORRECT_PROGRAMS | UNUSUAL_PROGRAMS)[name], max_case_count=case_count)
    assert (report["verdict"], report["format"]) == ("agrees", key)
    assert report["cases"] >= case_count


def test_every_judge_has_a_correct_program():
    assert {name.partition(".")[0] for name in CORRECT_PROGRAMS} == set(JUDGES)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp949"])
@pytest.mark.parametrize("name", ["leetcode.py", "poj.c"])
def test_source_with_windows_encoding_and_crlf_is_read(name, encoding, tmp_path):
    text = CORRECT_PROGRAMS[name] + ("# 사다리\n" if name.endswith(".py") else "// 사다리\n")
    assert (
        check_to_json(tmp_path, name, text.replace("\n", "\r\n").encode(encoding), max_case_count=2)["verdict"]
        == "agrees"
    )


def test_judge_name_selects_its_older_formats(tmp_path):
    for name, judge in (("hackerrank-older.c", "hackerrank"), ("gfg-stdin.js", "gfg"), ("gfg-older.py", "gfg")):
        assert (
            check_to_json(tmp_path, name, CORRECT_PROGRAMS[name], judge, max_case_count=2)["format"]
            == name.partition(".")[0]
        )


def test_unspecified_behaviour_is_only_a_remark(tmp_path):
    report = check_to_json(tmp_path, "uva.py", CORRECT_PROGRAMS["uva.py"] + "print()\nexit(3)\n", max_case_count=60)
    assert report["verdict"] == "agrees"
    for expected_text, remark in zip(
        ["exit code 3", "a blank line", "share an end", "--seconds"], report["remarks"], strict=True
    ):
        assert expected_text in remark


def test_timeout_only_on_large_case_is_a_remark(tmp_path):
    text = edit_program(
        "leetcode.py", "snakesAndLadders", "minDiceThrowToLastCell", "        queue, seen =", _HANG_ON_LARGE_BOARD
    )
    report = check_to_json(tmp_path, "slow.py", text, max_case_count=300, timeout_seconds=0.7)
    assert report["verdict"] == "agrees"
    assert "large case" in report["remarks"][0]
    assert "--seconds" in report["remarks"][-1]


_HANG_ON_LARGE_BOARD = "        while n > 50: __import__('time').sleep(1)\n        queue, seen ="


@pytest.mark.parametrize(
    "edits",
    [
        ("divmod(landed - 1, n)", "(landed - 1) / n, (landed - 1) % n"),
        ("divmod(landed - 1, n)", "landed - 1, (landed - 1) % n; row /= n"),
        ("row % 2 == 1", "(landed - 1) / n % 2 == 1"),
        ("n = len(board)", "n = map(len, board)[0]"),
        ("range(", "xrange("),
    ],
)
def test_python_2_function_runs_with_python_2_semantics(edits, tmp_path):
    template = () if "xrange(" in edits else ("class Solution:", "class Solution(object):")
    text = edit_program("leetcode.py", ": List[List[int]]) -> int", ")", *template, *edits)
    report = check_to_json(tmp_path, "leetcode.py", text, max_case_count=50)
    assert report["verdict"] == "agrees"
    assert "Python 2" in report["remarks"][0]


def test_python_3_with_old_template_keeps_true_division(tmp_path):
    division = ("divmod(landed - 1, n)", "ceil(landed / n) - 1, (landed - 1) % n")
    text = edit_program("leetcode.py", " -> int", "", "class Solution:", "class Solution(object):", *division)
    report = check_to_json(tmp_path, "leetcode.py", text, max_case_count=200)
    assert (report["verdict"], report["remarks"]) == ("agrees", [])


def test_java_reads_a_decimal_point_in_any_locale(tmp_path, monkeypatch):
    java_path = shutil.which("java")
    install_script(tmp_path, monkeypatch, "java", f'exec "{java_path}" -Duser.language=de -Duser.country=DE "$@"')
    text = """class Main { public static void main(String[] words) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        while (in.hasNext()) in.nextDouble();
        System.out.println("Number of doors = 2");
    } }"""
    assert check_to_json(tmp_path, "poj.java", text, "poj", max_case_count=0)["verdict"] == "agrees"


def test_python_3_with_true_division_is_reported_as_crash(tmp_path):
    division = ("divmod(landed - 1, n)", "(landed - 1) / n, (landed - 1) % n")
    report = check_to_json(
        tmp_path, "leetcode.py", edit_program("leetcode.py", ": List[List[int]]) -> int", ")", *division)
    )
    assert (report["verdict"], report["remarks"]) == ("crash", [])
    assert "TypeError" in report["got"]


@pytest.mark.parametrize(
    ("name", "edits", "environment"),
    [
        ("gfg-stdin.js", ("String(throws.get(30) ?? -1)", "throws.get(30) ?? -1"), {"FORCE_COLOR": "1"}),
        ("gfg-stdin.js", (), {"NODE_OPTIONS": "--require=./missing.js"}),
        ("baekjoon.py", ("import sys", "import sys; pattern = '\\d'"), {"PYTHONWARNINGS": "error"}),
        ("baekjoon.java", (), {"JAVA_TOOL_OPTIONS": "-verbose:gc"}),
    ],
)
def test_runtime_settings_in_environment_are_not_inherited(name, edits, environment, tmp_path, monkeypatch):
    for variable, value in environment.items():
        monkeypatch.setenv(variable, value)
    report = check_to_json(tmp_path, name, edit_program(name, *edits), name.partition(".")[0], max_case_count=0)
    assert report["verdict"] == "agrees"


@pytest.mark.parametrize(
    ("name", "camel_case", "snake_case"),
    [
        ("leetcode.py", "snakesAndLadders", "snakes_and_ladders"),
        ("codingninjas.js", "minDiceThrowToLastCell", "min_dice_throw_to_last_cell"),
        ("leetcode.plain.c", "snakesAndLadders", "snakes_and_ladders"),
    ],
)
def test_function_name_in_snake_case_is_called(name, camel_case, snake_case, tmp_path):
    report = check_to_json(
        tmp_path, name, (CORRECT_PROGRAMS | UNUSUAL_PROGRAMS)[name].replace(camel_case, snake_case), max_case_count=8
    )
    assert (report["verdict"], report["format"]) == ("agrees", name.partition(".")[0])


def test_snake_case_helper_in_whole_program_is_not_called(tmp_path):
    source = "def snakes_and_ladders(board): pass\n" + CORRECT_PROGRAMS["baekjoon.py"]
    report = check_to_json(tmp_path, "a.py", source, max_case_count=0)
    assert (report["verdict"], report["format"]) == ("agrees", "baekjoon")


def test_pre_standard_stream_headers_compile(tmp_path):
    headers = ("#include <stdio.h>", "#include <iostream.h>\n#include <iomanip.h>\n#include <stdio.h>")
    output = ('printf("Number of doors = %d\\n", best + 1)', 'cout << "Number of doors = " << setw(1) << best + 1')
    assert (
        check_to_json(tmp_path, "poj.cpp", edit_program("poj.c", *headers, *output), max_case_count=2)["verdict"]
        == "agrees"
    )


_CLASSIC_MAIN = "public static void main(String[] args)"
_JAVA_25_PROGRAMS = {
    "module-import": edit_program("baekjoon.java", "import java.util.*;", "import module java.base;"),
    "instance-main": edit_program("baekjoon.java", _CLASSIC_MAIN, "void main()"),
    "compact-source-file": edit_program(
        "baekjoon.java",
        *(
            "import java.util.*;",
            "",
            "public class Main {",
            "record Unused(int value) {}",
            _CLASSIC_MAIN,
            "void main()",
        ),
        *("System.out.println", "IO.println", "    }\n}", "    }"),
    ),
}


def get_java_version():
    if not shutil.which("javac"):
        pytest.skip("javac is missing")
    return int(re.search(r"javac (\d+)", subprocess.getoutput("javac -version"))[1])


@pytest.mark.parametrize("feature", _JAVA_25_PROGRAMS)
def test_java_25_program_runs(feature, tmp_path):
    if get_java_version() < 25:
        pytest.skip("needs Java 25")
    report = check_to_json(tmp_path, "16928-game.java", _JAVA_25_PROGRAMS[feature], "baekjoon", max_case_count=0)
    assert report["verdict"] == "agrees"


@pytest.mark.parametrize("feature", _JAVA_25_PROGRAMS)
def test_java_25_program_is_refused_by_older_javac(feature, tmp_path, monkeypatch):
    for tool_name in ("javac", "java"):
        install_script(tmp_path, monkeypatch, tool_name, "echo javac 17.0.9")
    with pytest.raises(CannotRunError, match=r"needs Java 25; this javac is 17\.0\.9"):
        check_to_json(tmp_path, "Main.java", _JAVA_25_PROGRAMS[feature], "baekjoon")
