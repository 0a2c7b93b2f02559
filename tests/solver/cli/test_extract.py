"""A program's board is not answered, but --extract prints it as an input."""

import pytest

from solver.cli.main import main
from tests.pages.export.test_lesson import run_export

PROGRAM = 'snakes = {16: 6}\nladders = {2: 38}\nplt.ylabel("ladders")\n'


@pytest.fixture
def run_with_input(tmp_path, capsys):
    def run_solver(text, *options):
        (tmp_path / "input.txt").write_text(text)
        return main(["snakes", str(tmp_path / "input.txt"), *options]), *capsys.readouterr()

    return run_solver


def test_solver_and_export_reject_program_with_same_message(run_with_input, tmp_path, capsys):
    exit_code, output, message = run_with_input(PROGRAM)
    assert (exit_code, output) == (2, "")
    assert message.startswith("error: line 3: ")
    assert message.endswith("1 snake and 1 ladder; to print it as an input, run “snakes FILE --extract”\n")
    assert run_export(tmp_path / "input.txt", tmp_path / "a.html") == 2
    assert capsys.readouterr().err == message


def test_extracted_text_is_answered_and_extracts_to_itself(run_with_input):
    exit_code, extracted_text, message = run_with_input(PROGRAM, "--extract")
    assert (exit_code, "plt" in extracted_text, "100" in message) == (0, False, True)
    # One throw to the ladder, then 62 squares at 6 a throw.
    assert run_with_input(extracted_text)[:2] == (0, "12\n")
    assert run_with_input(extracted_text, "--extract")[:2] == (0, extracted_text)


@pytest.mark.parametrize("text", ["6 7 0 1\n2 99\n", "print(1)\n", PROGRAM.replace("38", "138")])
def test_extract_prints_nothing_for_an_invalid_board(text, run_with_input):
    assert run_with_input(text, "--extract")[:2] == (2, "")
