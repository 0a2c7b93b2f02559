"""Source code is distinguished from a test case."""

import pytest

from solver import catalog
from tests.solver.checking.programs import CORRECT_PROGRAMS


@pytest.mark.parametrize("name", CORRECT_PROGRAMS)
def test_source_code_error_suggests_check_for_both_problems(name):
    for problem in catalog.load_problems():
        error = catalog.read(problem, CORRECT_PROGRAMS[name]).error
        assert isinstance(error, catalog.SourceCodeError)
        assert "--check" in str(error)


def test_solution_with_board_is_offered_and_assigned_to_its_problem():
    text = CORRECT_PROGRAMS["leetcode.py"] + "\nboard = [[-1,-1],[-1,3]]\n"
    reading = catalog.read(catalog.SNAKES, text)
    assert (reading.cases, reading.error.offer.format_text(None)) == ([], "[[-1,-1],[-1,3]]\n")
    assert catalog.detect_problem(text) is catalog.SNAKES


def test_board_error_in_source_code_keeps_line_number():
    text = CORRECT_PROGRAMS["leetcode.py"] + "board = [[-1,-1],[-1,9]]\n"
    error = catalog.read(catalog.SNAKES, text).error
    assert (error.line, "square 9 is off the board" in str(error)) == (text.count("\n"), True)
