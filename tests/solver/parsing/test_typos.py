"""Tests that a text with one typo reports its line, format and problem, and keeps the cases before it."""

import re
from itertools import islice
from random import Random

import pytest

from solver import catalog
from solver.core.offer import ProgramError
from solver.errors import InputError
from solver.snakes.cases.generate import add_random_jumps
from solver.snakes.judges.constraints import create_empty_board
from tests.solver.samples import NOTATIONS, SNAKES, SPOJ, TREASURE
from tests.solver.treasure.oracle import generate_coarse_pyramids

NUMERIC_NOTATIONS = [title for title, (_, edition) in NOTATIONS.items() if not edition.notation.names]


def generate_typos(line, random):
    """Yield `line` with a digit replaced by a letter, an extra letter or number, or a missing separator or number."""
    index = random.choice([digit.start() for digit in re.finditer(r"\d", line)])
    yield line[:index] + random.choice("SOlx") + line[index + 1 :]
    yield line + "q"
    yield f"{line} {random.randint(16, 99)}"
    if separator_offsets := [separator.start() for separator in re.finditer("[ ,]", line)]:
        index = random.choice(separator_offsets)
        yield line[:index] + line[index + 1 :]
        yield line[: separator_offsets[-1]]


def generate_two_cases(problem, edition, random):
    if problem is TREASURE:
        return random.sample(list(islice(generate_coarse_pyramids(8, 200, range(2, 5)), 12)), 2)
    return [
        add_random_jumps(create_empty_board(edition, 6), random.randint(2, 3), random.randint(2, 3), random)
        for _ in range(2)
    ]


@pytest.mark.parametrize("title", NUMERIC_NOTATIONS)
def test_typo_is_reported_on_its_line(title):
    problem, edition = NOTATIONS[title]
    random, failures = Random(title), []
    cases = generate_two_cases(problem, edition, random)
    lines = edition.write_all(cases).rstrip().split("\n")
    second_case_start = len(lines) - len(edition.notation.write(cases[1]).split("\n"))
    for index, line in enumerate(lines):
        for typo in generate_typos(line, random) if line else ():
            text = "\n".join([*lines[:index], typo, *lines[index + 1 :]])
            reading = catalog.read(problem, text)
            actual = (reading.error and reading.error.line, reading.edition.title, catalog.detect_problem(text))
            # A first line that now has two numbers may be an extra jump of the previous board.
            may_be_a_jump = index == second_case_start and len(typo.split()) == 2
            expected_cases = cases[:1] if index >= second_case_start else []
            if actual != (index + 1, title, problem) or (reading.cases != expected_cases and not may_be_a_jump):
                failures.append((text, str(reading.error), reading.edition.title, len(reading.cases)))
    assert failures == []


@pytest.mark.parametrize("title", sorted(NOTATIONS.keys() - NUMERIC_NOTATIONS))
def test_letter_in_literal_is_reported_on_its_line(title):
    problem, edition = NOTATIONS[title]
    cases = generate_two_cases(problem, edition, Random(title))
    text = edition.write_all(cases)
    for digit in re.finditer(r"\d", text):
        corrupted_text = text[: digit.start()] + "O" + text[digit.end() :]
        try:
            reading = catalog.read(problem, corrupted_text)
            error, actual = reading.error, (reading.edition.title, reading.cases)
            # A letter as an index makes the line code.
            assert isinstance(error, ProgramError) or actual == (
                title,
                cases[:1] if digit.start() > len(edition.notation.write(cases[0])) else [],
            ), corrupted_text
        except InputError as raised_error:
            error = raised_error
        assert error.line == text.count("\n", 0, digit.start()) + 1, corrupted_text
        assert catalog.detect_problem(corrupted_text) is problem


def test_numbers_outside_layout_before_valid_case_are_rejected():
    assert catalog.read(TREASURE, "Likes\n0\n2\n5\nInput\n1\n0 50 100 50\n20 30").error


def test_spoj_sample_with_typo_is_detected_as_snakes():
    lines, random = SPOJ.splitlines(), Random(1)
    for index, line in enumerate(lines):
        for typo in [*generate_typos(line, random), *generate_typos(line, random)]:
            assert catalog.detect_problem("\n".join([*lines[:index], typo, *lines[index + 1 :]])) is SNAKES, typo
    assert catalog.detect_problem(SPOJ.replace("5 10 3 5", "5 10 35")) is SNAKES
