"""The command line's output and exit codes."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from solver.cli.main import main
from tests.solver.samples import POJ, SAMPLES, SNAKES, SPOJ, TREASURE, build_snake_heavy_board, solve_text

ONE_DOOR_LINE = "Number of doors = 1\n"


@pytest.fixture
def write_input(tmp_path):
    def write_file(text, name="input.txt"):
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return str(tmp_path / name)

    return write_file


@pytest.fixture
def run_cli(capsys):
    return lambda *argv: (main(argv), *capsys.readouterr())


@pytest.mark.parametrize("title", SAMPLES)
def test_output_matches_judge_output(run_cli, write_input, title):
    problem, text, answers = SAMPLES[title]
    answer_template = "{}\n" if problem is SNAKES else "Number of doors = {}\n"
    assert run_cli(problem.name, write_input(text)) == (0, "".join(map(answer_template.format, answers)), "")


def test_only_uva_has_blank_lines_between_answers(run_cli, write_input):
    assert run_cli("treasure", write_input("0\n5 5\n" * 2))[1] == ONE_DOOR_LINE + ONE_DOOR_LINE
    assert (
        run_cli("treasure", "--format", "UVa", write_input("2\n" + "0\n5 5\n" * 2))[1]
        == ONE_DOOR_LINE + "\n" + ONE_DOOR_LINE
    )


def test_json_output_contains_routes(run_cli, write_input):
    lines = run_cli("snakes", "--json", write_input("1 2 1 0\n2 1\n1 9 0 2\n1 7\n7 8\n"))[1].splitlines()
    assert list(map(json.loads, lines)) == [
        {"answer": -1, "route": []},
        {"answer": 2, "route": [{"throw": 1, "squares": [1, 7, 8]}, {"throw": 1, "squares": [9]}]},
    ]


@pytest.mark.parametrize("method", ["exits", "doors"])
def test_json_output_contains_doors(run_cli, write_input, method):
    path = write_input("3\n50 0 100 50\n100 50 0 50\n0 50 50 0\n50 20\n")
    result = json.loads(run_cli("treasure", path, "--json", "--method", method)[1])
    assert result["answer"] == len(result["doors"]) == 2
    assert result["doors"][0] in ([75, 25], [50, 50], [25, 25])


def test_expected_option_prints_expected_throws(run_cli, write_input):
    assert run_cli("snakes", "--expected", write_input(SPOJ)) == (0, "6.000\n-1\n30.198\n", "")
    lines = run_cli("snakes", "--expected", "--json", write_input(SPOJ))[1].splitlines()
    assert [json.loads(line)["expected"] for line in lines] == [6, None, pytest.approx(30.198, abs=5e-4)]


def test_expectation_overflow_is_rejected(run_cli, write_input):
    exit_code, stdout, stderr = run_cli(
        "snakes",
        "--expected",
        write_input(SNAKES.edition().write_all([build_snake_heavy_board(200), build_snake_heavy_board(3000)])),
    )
    assert (exit_code, stdout[:4], stdout[-5:]) == (2, "1.14", "e+26\n")
    assert "case 2" in stderr


@pytest.mark.parametrize(
    ("text", "stdout", "expected_message"),
    [
        ("1 1 0 0\n5 10 1 0\n6 16\n", "1\n", "line 3: a snake must go down"),
        ("1 1 0 0\n2000 2000 0 0\n", "", "the limit is 1,000,000"),
        ("", "", "empty"),
        (b"1 1 0 0\n\xff\xfa", "", "UTF-8"),
        (POJ, "", "Treasure Hunt"),
    ],
)
def test_invalid_input_exits_2(run_cli, write_input, text, stdout, expected_message):
    exit_code, actual_stdout, stderr = run_cli("snakes", write_input(text))
    assert (exit_code, actual_stdout) == (2, stdout)
    assert expected_message in stderr


def test_utf16_files_are_decoded(run_cli, write_input):
    output = write_input("1\r\n-1\r\n3\r\n".encode("utf-16"), "output.txt")
    assert run_cli("snakes", write_input(SPOJ.encode("utf-16")), "--compare", output)[0] == 0


def test_missing_file_exits_2(run_cli, tmp_path):
    exit_code, _, stderr = run_cli("snakes", str(tmp_path / "absent"))
    assert exit_code == 2
    assert "cannot read" in stderr


@pytest.mark.parametrize(
    "argv",
    [
        "snakes --method doors",
        "treasure --expected",
        "snakes --format uva",
        "snakes --tricky --json",
        "snakes --compare -",
    ],
)
def test_incompatible_options_exit_2(argv):
    with pytest.raises(SystemExit, match="2"):
        main(argv.split())


def test_tricky_prints_only_cases_with_notes_on_standard_error(run_cli):
    exit_code, stdout, stderr = run_cli("treasure", "--tricky")
    assert exit_code == 0
    assert len(solve_text(TREASURE, stdout, "poj")) > 20
    assert "share an end" in stderr


@pytest.mark.parametrize(
    ("output", "exit_code", "expected_text"),
    [("1\n-1\n3\n", 0, "every number is right"), ("1\n1\n3\n", 1, "Touching the top"), ("", 1, "Nothing was printed")],
)
def test_compare_reports_verdict_and_exit_code(run_cli, write_input, output, exit_code, expected_text):
    actual_exit_code, stdout, _ = run_cli("snakes", write_input(SPOJ), "--compare", write_input(output, "output.txt"))
    assert actual_exit_code == exit_code
    assert expected_text in stdout


def test_decode_error_names_output_file(run_cli, write_input):
    exit_code, _, stderr = run_cli("snakes", write_input(SPOJ), "--compare", write_input(b"1\n\xff\xfa", "output.txt"))
    assert exit_code == 2
    assert "output.txt" in stderr


@pytest.mark.parametrize(
    ("problem", "text", "exit_code", "stdout"),
    [("snakes", SPOJ, 0, "1\n-1\n3\n"), ("treasure", "0\n5 5\n0\nx 5", 2, ONE_DOOR_LINE)],
)
def test_subprocess_reads_standard_input(problem, text, exit_code, stdout):
    command, root = [sys.executable, "-m", "solver", problem], Path(__file__).parents[3]
    result = subprocess.run(command, input=text, capture_output=True, text=True, cwd=root)
    assert (result.returncode, result.stdout) == (exit_code, stdout)
    assert "Traceback" not in result.stderr
