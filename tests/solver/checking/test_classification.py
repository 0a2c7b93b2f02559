"""A mistake is named only on evidence that separates it from other faults, and the evidence's counts add up."""

from math import inf

import pytest

from solver import catalog
from solver.checking.report import format_report
from solver.diagnosis import classification
from solver.diagnosis.edge_case_selection import get_small_cases
from tests.solver.checking.programs import check_source, check_to_json, edit_program
from tests.solver.diagnosis import wrong_snakes
from tests.solver.samples import SNAKES, parse_valid_cases


@pytest.mark.parametrize("format_key", ["poj", "uva"])
def test_constant_output_is_not_classified_as_uncounted_outer_door(format_key, tmp_path):
    case_count = "int(input())" if format_key == "uva" else "1"
    source = f"print(*['Number of doors = 0'] * {case_count}, sep='\\n\\n')"
    report = check_to_json(tmp_path, f"{format_key}.py", source, format_key, classification_seconds=inf)
    assert (report["verdict"], report["mistake"]) == ("wrong", None)


@pytest.mark.parametrize(
    ("problem", "format_key"),
    [(catalog.TREASURE, "poj"), (SNAKES, "spoj"), (SNAKES, "leetcode"), (SNAKES, "baekjoon"), (SNAKES, "gfg-older")],
)
def test_no_mistake_matches_constant_output(problem, format_key):
    edition = problem.edition(format_key)
    cases = get_small_cases(problem, edition, 10)
    for constant in (-1, 0, 1, 2, 3):
        answers = [
            classification.Answer(index, case, problem.compute_answer(case), constant)
            for index, case in enumerate(cases)
        ]
        assert classification.select_best_matches(classification.rank_matches(problem, edition, answers, 15_000)) == []


def test_evidence_counts_every_wrong_answer_and_explains_those_not_compared():
    small_boards, large_board = "1 6 0 0\n1 12 0 0\n1 18 0 0\n", "100 100 0 0\n"
    unwinnable_board = "1 2 1 0\n2 1\n"
    cases = parse_valid_cases(SNAKES, small_boards + large_board + unwinnable_board)
    answers = [
        classification.Answer(
            index, case, SNAKES.compute_answer(case), max(wrong_snakes.solve_with_five_faces(case), 0)
        )
        for index, case in enumerate(cases)
    ]
    assert all(answer.actual != answer.expected for answer in answers)
    matches = classification.rank_matches(SNAKES, SNAKES.edition("spoj"), answers, 1000)
    [evidence] = [match.evidence for match in matches if match.variant.key == "five-faces.0"]
    assert "on 3 of the 5 cases that it got wrong" in evidence
    assert "not tried on the largest" in evidence
    assert "On 1 case there is no route" in evidence


# The size tests defer both hangs to a board on which late marking takes far longer than any timeout.
_LATE_MARKING = ("seen.add(to)", "if n <= 15: seen.add(to)", "queue.popleft()", "queue.popleft(); seen.add(square)")
_HANG_ON_SNAKE = ("if to not in seen:", "while n > 15 and to < landed: pass\n                if to not in seen:")
_LANDING_SQUARE_TESTED = ("if to not in seen", "if landed not in seen")


@pytest.mark.parametrize(
    ("edits", "expected_key"), [(_LATE_MARKING, "late-mark"), (_HANG_ON_SNAKE, None), (_LANDING_SQUARE_TESTED, None)]
)
def test_hang_is_classified_only_if_it_persists_without_jumps(edits, expected_key, tmp_path):
    result = check_source(
        tmp_path, "leetcode.py", edit_program("leetcode.py", *edits), timeout_seconds=0.6, shrink_seconds=0
    )
    assert result.failed_run.status.exceeded
    assert (result.variant and result.variant.mistake.key) == expected_key
    assert ("no jump at all" in format_report(result)) == bool(expected_key)
