"""Fuzz tests: mutated text gives an answer or an InputError, and no other exception."""

import re
from random import Random

import pytest

from solver import catalog
from solver.core.text import get_line_text
from solver.errors import InputError
from tests.solver.samples import SAMPLES

FRAGMENTS = [
    *"0179 \n\r\t,.-+[]{}=:;e_x²٣\0\x1c\ufeff\u2028\ud800",
    *["", "", "100", "1e9", "1e-99", "9" * 30, "9" * 5000, "nan", "Input", "Output", "n =", "A =", "board"],
]


def mutate_text(text, random):
    tokens = re.findall(r"[\d.]+|.", text, re.DOTALL)
    for _ in range(random.randint(1, 3)):
        index = random.randrange(len(tokens) + 1)
        tokens[index : index + random.choice([0, 1, 1, 2, 9, 999])] = [
            random.choice([random.choice(FRAGMENTS), *tokens[:1]])
        ]
    return "".join(tokens)


@pytest.mark.parametrize("title", SAMPLES)
def test_mutated_text_gives_answer_or_input_error(title):
    problem, sample, _ = SAMPLES[title]
    random = Random(title)
    for _ in range(150):
        text = mutate_text(sample, random)
        try:
            reading = catalog.read(problem, text, random.choice([None, None, random.choice(problem.judge_names)]))
        except InputError as raised_error:
            error = raised_error
        else:
            assert all(problem.compute_answer(case) >= -1 for case in reading.cases)
            error = reading.error
        if error:
            assert len(str(error).encode()) < 400
            assert error.line is None or get_line_text(text, error.line), text
