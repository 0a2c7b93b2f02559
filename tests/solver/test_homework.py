"""Homework, checked against independently written solvers and constraints."""

import csv
import json
from hashlib import sha256
from io import BytesIO
from zipfile import ZipFile

import pytest

from solver import catalog
from solver.cli.main import main
from solver.errors import InputError
from solver.homework import DIFFICULTIES, assignments, build_homework_archive
from tests.solver.diagnosis import wrong_snakes, wrong_treasure
from tests.solver.samples import SNAKES, TREASURE
from tests.solver.treasure.constraints import has_shared_wall_end, is_within_constraints


def generate_assignments(problem, key=None, seed="spring", difficulty="medium", students=4):
    return list(assignments(problem, problem.edition(key), seed, difficulty, students))


def draw_sheets(_problem_name, assignments):
    html = f"<body>{'<section>Name:</section>' * len(assignments)}</body>\n</html>\n"
    return {"homework-sheets.html": html, "answer-key-sheets.html": html}


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("key", SNAKES.edition_keys)
def test_boards_are_distinct_valid_share_answer_and_fail_wrong_methods(key, difficulty):
    student_assignments = generate_assignments(SNAKES, key, difficulty=difficulty)
    assert len({assignment.text for assignment in student_assignments}) == 4
    for assignment in student_assignments:
        [board] = catalog.read(SNAKES, assignment.text, key).cases
        squares = [square for jump in board.jumps for square in jump]
        assert len(squares) == len(set(squares) - {1, board.top})
        assert SNAKES.edition(key).rules.constraints.is_satisfied_by(board)
        assert 1 <= len(board.ladders) < len(board.jumps) <= (10 if board.top == 30 else 16)
        assert (
            wrong_snakes.solve_correctly(board)
            == assignment.answer
            == student_assignments[0].answer
            == assignment.route.count(";") + 1
        )
        methods = [wrong_snakes.solve_greedily, wrong_snakes.solve_with_stack]
        methods += [wrong_snakes.solve_with_forward_table] * (difficulty == "hard" and board.top > 30)
        assert list(assignment.wrong_answers.values()) == [method(board) for method in methods]
        assert min(assignment.wrong_answers.values()) > assignment.answer


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("key", TREASURE.edition_keys)
def test_pyramids_are_distinct_valid_share_answer_and_fail_wrong_methods(key, difficulty):
    student_assignments = generate_assignments(TREASURE, key, difficulty=difficulty)
    assert len({assignment.text for assignment in student_assignments}) == 4
    for assignment in student_assignments:
        [pyramid] = catalog.read(TREASURE, assignment.text, key).cases
        assert is_within_constraints(pyramid)
        assert not has_shared_wall_end(pyramid)
        assert (
            wrong_treasure.solve_correctly(pyramid)
            == assignment.answer
            == student_assignments[0].answer
            == assignment.route.count("(")
        )
        assert [wrong_treasure.solve_with_nearest_exit(pyramid)] == list(assignment.wrong_answers.values())
        assert wrong_treasure.solve_with_nearest_exit(pyramid) > assignment.answer


@pytest.mark.parametrize(("problem", "digest"), [(SNAKES, "8f0b5b39fef8"), (TREASURE, "cc91eb196094")])
def test_seed_reproduces_released_assignments(problem, digest):
    """Check digests that must never be updated: a lecturer may regenerate a key long after distributing the cases."""
    texts = [
        assignment.text
        for difficulty in DIFFICULTIES
        for assignment in generate_assignments(problem, difficulty=difficulty)
    ]
    assert sha256("".join(texts).encode()).hexdigest()[:12] == digest


@pytest.mark.parametrize("problem", [SNAKES, TREASURE])
def test_larger_class_extends_smaller_and_seeds_are_disjoint(problem):
    texts = [assignment.text for assignment in generate_assignments(problem, students=9)]
    assert [assignment.text for assignment in generate_assignments(problem, students=2)] == texts[:2]
    assert not set(texts) & {assignment.text for assignment in generate_assignments(problem, seed="autumn")}


@pytest.mark.parametrize(
    ("settings", "expected_message"),
    [({"students": 0}, "at least one"), ({"students": 501}, "limit is 500"), ({"difficulty": "x"}, "easy, medium")],
)
def test_invalid_settings_are_rejected(settings, expected_message):
    with pytest.raises(InputError, match=expected_message):
        generate_assignments(SNAKES, **settings)


def test_archive_and_command_line_produce_same_files(tmp_path, capsys):
    command = ["snakes", "--seed", "spring", "--homework"]
    assert main([*command, "4", "--json"]) == 0
    printed_inputs = [json.loads(line)["input"] for line in capsys.readouterr().out.splitlines()]
    for students in "24":
        assert main([*command, students, "--into", str(tmp_path)], draw_sheets=draw_sheets) == 0
    zip_file = ZipFile(BytesIO(build_homework_archive(generate_assignments(SNAKES), draw_sheets("snakes", range(4)))))
    written = {f"homework/{path.name}": path.read_bytes() for path in tmp_path.iterdir()}
    assert written == {name: zip_file.read(name) for name in zip_file.namelist()}
    assert printed_inputs == [written[f"homework/student-00{student}.txt"].decode() for student in range(1, 5)]
    assert written["homework/answer-key.txt"].count(b"One best way") == 4


def test_key_csv_has_row_per_student_and_no_formula(tmp_path):
    main(["snakes", "--seed", '=1,"2', "--homework", "3", "--into", str(tmp_path)])
    rows = list(csv.reader((tmp_path / "answer-key.csv").read_text("utf-8-sig").splitlines()))
    assert rows[0][:3] == ["Student", "Answer", "One best way"]
    for student, (number, answer, route, greedy, _, settings) in enumerate(rows[1:], 1):
        [board] = catalog.read(SNAKES, (tmp_path / f"student-00{student}.txt").read_text()).cases
        assert (int(number), int(answer)) == (student, wrong_snakes.solve_correctly(board))
        assert int(greedy) == wrong_snakes.solve_greedily(board)
        assert (route.count("Throw"), settings) == (int(answer), 'Judge: SPOJ. Seed: “=1,"2”. Difficulty: medium.')
    assert len(rows) == 4


def test_files_of_different_seed_are_not_overwritten(tmp_path, capsys):
    command = ["treasure", "--homework", "2", "--into", str(tmp_path)]
    main(command)
    expected = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert main([*command, "--seed", "2"]) == 2
    assert "already holds" in capsys.readouterr().err
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == expected


def test_key_states_settings_and_key_without_settings_is_extended(tmp_path):
    command, key = ["snakes", "--seed", "spring", "--into", str(tmp_path), "--homework"], tmp_path / "answer-key.txt"
    main([*command, "2"])
    heading, entries = key.read_bytes().split(b"\n\n", 1)
    assert heading.decode() == "Judge: SPOJ. Seed: “spring”. Difficulty: medium."
    key.write_bytes(entries)
    assert main([*command, "3"]) == 0


@pytest.mark.parametrize(
    ("file_name", "old", "new"),
    [
        ("homework-sheets.html", "Name:", "Due on Friday. Name:"),
        ("homework-sheets.html", "Name:", ""),
        ("homework-sheets.html", "</body>", "<p>Good luck</p></body>"),
        ("homework-sheets.html", "</html>", "</html><p>Good luck</p>"),
        ("answer-key-sheets.html", "Name:", "Ada"),
        ("answer-key.txt", "Student 1", "Ada"),
    ],
)
def test_adding_students_refuses_to_overwrite_an_edited_file(file_name, old, new, tmp_path, capsys):
    command = ["snakes", "--into", str(tmp_path), "--homework"]
    main([*command, "2"], draw_sheets=draw_sheets)
    (tmp_path / file_name).write_text((tmp_path / file_name).read_text().replace(old, new, 1))
    expected = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert main([*command, "3"], draw_sheets=draw_sheets) == 2
    assert f"a different {file_name} (edited, " in capsys.readouterr().err
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == expected
