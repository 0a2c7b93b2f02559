"""Each wrong program is detected, and reported with a small input that reproduces the failure."""

import re
import subprocess
import sys
from math import inf
from urllib.parse import parse_qsl, urlsplit

import pytest

from solver.checking import process
from solver.checking.check import CheckBudget, check_program
from solver.checking.report import format_report, to_json
from solver.core import link
from tests.solver.checking.programs import (
    STUDENT_PROGRAMS,
    check_source,
    check_to_json,
    edit_program,
    get_problem,
    save_file,
)
from tests.solver.samples import SNAKES, parse_valid_cases, solve_text

# It hangs on a board whose jumps form a loop.
_FOLLOW_CHAINS = (
    "to = landed if end == -1 else end",
    "to = landed\n                while cells[to] != -1: to = cells[to]",
    "n = len(board)",
    "n = len(board); cells = [0] + [end for at, row in enumerate(board[::-1]) for end in row[:: (-1) ** at]]",
)
# The program, its edits, the maximum number of jumps or walls after minimization, and the mistake's title.
WRONG_PROGRAMS = [
    ("spoj.cpp", ("while (jump[to] != 0)", "if (jump[to] != 0)"), 2, "Only one jump is followed"),
    ("spoj.cpp", ("int top = n * m", "int top = min(n * m, 9999)"), 1, None),
    ("leetcode.py", ("row % 2 == 1", "False"), 1, "Every row is read left to right"),
    ("leetcode.py", ("if to not in seen", "if landed not in seen and to not in seen"), 3, "confuses landing"),
    ("leetcode.py", _FOLLOW_CHAINS, 7, "A second jump is taken in the same throw"),
    ("codingninjas.js", ("?? -1", "?? 0"), 6, None),
    ("hackerrank.py", ("    while level:", "    while level and throws < 18:"), 5, None),
    ("hackerrank-older.c", ("while (changed)", "for (int pass = 0; pass < 3; pass++)"), 7, None),
    ("baekjoon.py", ("board[start] = end", "board[start] = max(start, end)"), 3, "Snakes are never taken"),
    ("gfg.java", ("here + 6", "here + 5"), 2, "stops at 5"),
    ("gfg-older.py", ("range(N)", "range(min(N, 9))"), 10, None),
    ("interviewbit.cpp", ("q.front();\n        q.pop_front()", "q.back();\n        q.pop_back()"), 3, "depth-first"),
    ("poj.c", ("i < 100", "i < 99"), 1, "Exits are tried at 0.5 to 98.5 only"),
    ("poj.c", ("double side(", "int side("), 4, None),
    ("poj.c", ("py) < 0", "py) < -1"), 4, None),
    ("uva.py", (" + [wall[2:] for wall in walls]", ""), 3, "one end"),
]


@pytest.mark.parametrize(("name", "edits", "max_part_count", "mistake"), WRONG_PROGRAMS)
def test_wrong_program_is_detected_minimized_and_classified(name, edits, max_part_count, mistake, tmp_path):
    problem, key = get_problem(name), name.partition(".")[0]
    report = check_to_json(tmp_path, name, edit_program(name, *edits), key, classification_seconds=inf)
    [case], [twin] = (parse_valid_cases(problem, report[text], key) for text in ("input", "twin"))
    assert (report["verdict"], report["right"]) == ("wrong", problem.compute_answer(case))
    assert report["got"] != report["right"]
    assert len(problem.get_parts(case)) <= max_part_count
    assert abs(len(problem.get_parts(case)) - len(problem.get_parts(twin))) <= 1
    assert all(problem.edition(key).rules.constraints.is_satisfied_by(candidate) for candidate in (case, twin))
    assert report["mistake"] is None if mistake is None else mistake.lower() in report["mistake"].lower()


def test_reported_input_twin_and_link_reproduce_failure(tmp_path):
    result = check_source(
        tmp_path,
        "baekjoon.py",
        edit_program("baekjoon.py", "range(1, 7)", "range(1, 6)"),
        "baekjoon",
        classification_seconds=inf,
    )
    report, command = to_json(result), [sys.executable, tmp_path / "baekjoon.py"]
    actual, twin_answer = (
        int(subprocess.check_output(command, input=report[key], text=True)) for key in ("input", "twin")
    )
    assert actual == report["got"] != report["right"]
    assert [twin_answer] == solve_text(get_problem("baekjoon"), report["twin"])
    assert report["link"].startswith("http://localhost:8501/snakes?")
    parsed_link = _parse_link(report)
    assert solve_text(get_problem("baekjoon"), parsed_link.text, parsed_link.format) == [report["right"], twin_answer]
    assert parsed_link.wrong_answer == link.WrongAnswer(0, "five-faces.0", 1, str(actual))
    assert format_report(result).endswith(report["link"])


_GLOBAL_SEEN = "class Solution:", "seen = set()\nclass Solution:", ", seen = deque([(1, 0)]), {1}", " = deque([(1, 0)])"


@pytest.mark.parametrize(("name", "edits"), [("leetcode.py", _GLOBAL_SEEN), ("spoj.cpp", ("jump[i] = 0; ", ""))])
def test_stale_state_is_reported_with_both_cases(name, edits, tmp_path):
    result = check_source(tmp_path, name, edit_program(name, *edits), name.partition(".")[0])
    report = to_json(result)
    first, second = parse_valid_cases(get_problem(name), report["input"])
    assert (parse_valid_cases(get_problem(name), report["twin"]), report["mistake"]) == ([second], None)
    assert len(first.jumps) + len(second.jumps) <= 1
    assert "left over" in format_report(result)
    parsed_link = _parse_link(report)
    assert (parse_valid_cases(get_problem(name), parsed_link.text), parsed_link.wrong_answer.needs_earlier_cases) == (
        [first, second],
        True,
    )


def _parse_link(report):
    return link.parse_link(dict(parse_qsl(urlsplit(report["link"]).query)))


@pytest.mark.parametrize(
    ("name", "edits", "actual"),
    [
        ("leetcode.py", ("min(square + 6, n * n)", "square + 6 + n * n"), "crash: IndexError: list index out of range"),
        ("uva.py", ("case > 0", "False"), "wrong output: this judge wants one blank line between answers."),
    ],
)
def test_link_describes_failure(name, edits, actual, tmp_path):
    assert (
        _parse_link(
            check_to_json(tmp_path, name, edit_program(name, *edits), name.partition(".")[0])
        ).wrong_answer.actual_output
        == actual
    )


def test_report_includes_divergence_faulty_lines_fix_and_twin(tmp_path):
    result = check_source(
        tmp_path, "spoj.cpp", STUDENT_PROGRAMS["optional-jumps-deque"], "spoj", classification_seconds=inf
    )
    [case] = result.failed_run.test_input.cases
    [twin] = result.twin.run.test_input.cases
    report_text = format_report(result)
    assert result.variant.mistake.key == "optional"
    assert SNAKES.stress_test_config.find_divergence(result.variant.run_case(case)).sentence in report_text
    assert result.variant.mistake.fix in report_text
    assert [line.strip("> ") for line in report_text.splitlines() if line.startswith("  >")] == [
        result.variant.snippet.lines[index].strip() for index in result.variant.snippet.faulty_line_indexes
    ]
    assert re.search(r"behaves like this on \d\d+ of the \d\d+ cases", report_text)
    [(head, tail)] = set(case.jumps) - set(twin.jumps)
    assert head > tail


def test_targeted_cases_do_not_misclassify_unknown_bug(tmp_path):
    report = check_to_json(
        tmp_path, "poj.py", STUDENT_PROGRAMS["straight-to-the-sides"], "poj", classification_seconds=inf
    )
    assert (report["verdict"], report["mistake"]) == ("wrong", None)


def test_unbounded_queue_is_announced_and_classified(tmp_path, monkeypatch):
    monkeypatch.setattr(process, "MAX_MEMORY_BYTES", 2**27)
    path, announcements = save_file(tmp_path, "a.py", edit_program("leetcode.py", "if to not in seen", "if True")), []
    result = check_program(
        SNAKES, path, "leetcode", CheckBudget(inf, timeout_seconds=60), announce=announcements.append
    )
    assert ["more and more memory" in message for message in announcements] == [True]
    assert result.variant.mistake.key == "never-mark"


def test_stray_blank_lines_are_reported_as_cause(tmp_path):
    text = (
        "import sys\nfor line in sys.stdin:\n    rows, columns, snakes, ladders = map(int, line.split())\n" + _SPOJ_BODY
    )
    result = check_source(tmp_path, "spoj.py", text, "spoj")
    assert to_json(result)["input"].endswith("\n\n")
    assert "only with the stray blank lines" in format_report(result)
    assert "ValueError" in to_json(result)["got"]
    assert "only with blank lines" in _parse_link(to_json(result)).wrong_answer.actual_output


_SPOJ_BODY = """\
    jumps, throws, queue = dict(map(int, input().split()) for _ in range(snakes + ladders)), {0: 0}, [0]
    for here in queue:
        for to in range(here + 1, min(here + 6, rows * columns) + 1):
            while to in jumps:
                to = jumps[to]
            if throws.setdefault(to, throws[here] + 1) > throws[here] and to not in queue[-40:]:
                queue.append(to)
    print(throws.get(rows * columns, -1))
"""


@pytest.mark.parametrize(
    ("name", "edits", "expected_text"),
    [
        ("uva.py", ("case > 0", "False"), "one blank line between"),
        ("uva.py", ("Number of doors =", "Doors:"), "the judge's form"),
        ("baekjoon.py", ("throws[1] = 0", "throws[1] = 0; print('Enter the jumps')"), "is no answer"),
    ],
)
def test_presentation_error_has_verdict_wrong(name, edits, expected_text, tmp_path):
    result = check_source(tmp_path, name, edit_program(name, *edits), name.partition(".")[0])
    assert to_json(result)["verdict"] == "wrong"
    assert expected_text in format_report(result)
