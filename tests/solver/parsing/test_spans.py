"""Tests of the text offsets of a case's parts."""

import re
from fractions import Fraction

import pytest

from solver import catalog
from solver.parsing.spans import find_case_spans
from tests.solver.parsing.code_samples import PROGRAM_SAMPLES, TABLES
from tests.solver.parsing.test_round_trip import generate_batches
from tests.solver.samples import NOTATIONS, SNAKES, TREASURE


def get_span_texts(problem, text, index=0):
    return [(text[start:end], meaning) for start, end, meaning in find_case_spans(catalog.read(problem, text), index)]


def get_expected_part_numbers(problem, edition, case):
    """Return the numbers that `edition` writes for each part of `case`."""
    if problem is TREASURE:
        return [*case.exact_walls, case.treasure]
    if edition.name == "leetcode":
        return [(end,) for _, end in case.jumps]
    if edition.key == "gfg-article":
        return [(start - 1, end - 1) for start, end in case.jumps]
    return list(case.jumps)


@pytest.mark.parametrize("title", NOTATIONS)
def test_part_span_contains_exactly_its_numbers(title):
    problem, edition = NOTATIONS[title]
    for cases in generate_batches(title)[:20]:
        text = "Input:\r\n" + edition.write_all(cases).replace("\n", "\r\n")
        for index, case in enumerate(catalog.read(problem, text).cases):
            parts = {
                meaning: span_text
                for span_text, meaning in get_span_texts(problem, text, index)
                if isinstance(meaning, int)
            }
            actual = [tuple(map(Fraction, re.findall(r"[\d.]+", parts[part]))) for part in range(len(parts))]
            assert actual == get_expected_part_numbers(problem, edition, case)


@pytest.mark.parametrize("language", [name for name in TABLES if f"table, {name}" not in PROGRAM_SAMPLES])
def test_cell_spans_are_found_in_every_language(language):
    text = TABLES[language].replace("@1", "-1, -1, -1").replace("@2", "-1, 8, -1").replace("@3", "-1, -1, 7")
    assert get_span_texts(SNAKES, text) == [("8", 0), ("7", 1)]


def test_size_and_count_spans_have_descriptions():
    assert get_span_texts(SNAKES, "# A title\n4 5 1 0\n17 4") == [
        ("4 5 1 0", "The board. Rows: 4, columns: 5, snakes: 1, ladders: 0"),
        ("17 4", 0),
    ]
    two_pyramids = "2\n\n0\n5 5\n\n1\n0 50 100 50\n7,5 8,5\n"
    assert get_span_texts(TREASURE, two_pyramids)[0] == ("2", "The number of cases: 2")
    assert get_span_texts(TREASURE, two_pyramids, index=1) == [
        ("1", "The number of walls: 1"),
        ("0 50 100 50", 0),
        ("7,5 8,5", 1),
    ]
