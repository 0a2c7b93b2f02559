"""Homework: a different case for each student. All have one answer, and plausible but wrong methods fail on each."""

import csv
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from io import BytesIO, StringIO
from itertools import chain, islice
from random import Random
from statistics import median_low
from typing import Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from solver.core import limits
from solver.core.edition import Edition
from solver.core.problem import Problem
from solver.core.stress_test_config import HomeworkConfig
from solver.core.text_formatting import format_list
from solver.errors import InputError

DIFFICULTIES = ("easy", "medium", "hard")
KEY_FILE, KEY_CSV_FILE = "answer-key.txt", "answer-key.csv"
_SAMPLE_SIZE = 5
"""The common answer is the median of this many cases' answers, so it varies with the seed but is never rare."""


@dataclass(frozen=True)
class Assignment[Case]:
    student: int
    """The student's one-based number."""
    case: Case
    text: str
    """The case as a whole input in the judge's format."""
    answer: int
    route: str
    """A description of one shortest route."""
    wrong_answers: dict[str, int]
    """The answer of each method that fails on the case, by the method's title."""
    settings: str
    """A description of the parameters that regenerate the set. It is the same for every student."""

    @property
    def file_name(self) -> str:
        return f"student-{self.student:03}.txt"

    @property
    def key(self) -> str:
        """The assignment's entry in the answer key."""
        wrong_answer_texts = "".join(
            f"  Wrong answer of “{title}”: {answer}\n" for title, answer in self.wrong_answers.items()
        )
        return f"Student {self.student}: {self.answer}\n  One best way: {self.route}\n{wrong_answer_texts}"


def assignments[Case](
    problem: Problem[Case], edition: Edition[Case], seed: str, difficulty: str, students: int
) -> Iterator[Assignment[Case]]:
    """Lazily generate `students` assignments. With the same `seed`, a longer sequence extends a shorter one.

    Raise InputError if `students` or `difficulty` is invalid.
    """
    if students < 1:
        raise InputError("homework needs at least one student")
    if difficulty not in DIFFICULTIES:
        raise InputError(f"the difficulty is one of {format_list(DIFFICULTIES)}")
    limits.check_limit(students, limits.MAX_STUDENTS, "students")
    config = problem.stress_test_config.get_homework_config(edition, DIFFICULTIES.index(difficulty))
    candidates = _generate_candidates(problem, edition, config, Random(f"{seed.strip()} {edition.key} {difficulty}"))
    settings = f"Judge: {edition.title}. Seed: “{seed.strip()}”. Difficulty: {difficulty}."
    return (
        Assignment(
            student,
            case,
            edition.write_all([case]),
            answer,
            "; ".join(problem.solve_case(case).describe_route()),
            wrong_answers,
            settings,
        )
        for student, (case, answer, wrong_answers) in enumerate(
            islice(_filter_by_median_answer(candidates), students), 1
        )
    )


def build_homework_files[Case](student_assignments: Sequence[Assignment[Case]]) -> dict[str, str]:
    """Return each student's input and the answer key, by file name."""
    key = "\n".join([f"{student_assignments[0].settings}\n", *(assignment.key for assignment in student_assignments)])
    return {assignment.file_name: assignment.text for assignment in student_assignments} | {
        KEY_FILE: key,
        KEY_CSV_FILE: _format_key_csv(student_assignments),
    }


def build_homework_archive[Case](student_assignments: Sequence[Assignment[Case]], sheet_files: dict[str, str]) -> bytes:
    """Return a zip archive of the homework files and `sheet_files`, which are texts by file name."""
    with ZipFile(buffer := BytesIO(), "w") as zip_file:
        for name, text in (build_homework_files(student_assignments) | sheet_files).items():
            zip_file.writestr(ZipInfo(f"homework/{name}"), text, ZIP_DEFLATED)
    return buffer.getvalue()


def _format_key_csv[Case](student_assignments: Sequence[Assignment[Case]]) -> str:
    """Return the answer key as CSV, with a byte order mark, without which Excel decodes the arrows wrongly."""
    wrong_answer_texts = [f"Wrong answer of “{title}”" for title in student_assignments[0].wrong_answers]
    rows = [
        [
            assignment.student,
            assignment.answer,
            assignment.route,
            *assignment.wrong_answers.values(),
            assignment.settings,
        ]
        for assignment in student_assignments
    ]
    csv.writer(table := StringIO()).writerows(
        [["Student", "Answer", "One best way", *wrong_answer_texts, "Settings"], *rows]
    )
    return "\ufeff" + table.getvalue()


class _Candidate(NamedTuple):
    case: Any
    answer: int
    wrong_answers: dict[str, int]


def _generate_candidates[Case](
    problem: Problem[Case], edition: Edition[Case], config: HomeworkConfig[Case], random: Random
) -> Iterator[_Candidate]:
    """Yield an infinite sequence of distinct cases on which each method of `config` finds a suboptimal route."""
    methods = [
        mistake
        for mistake in problem.stress_test_config.get_mistakes_for(edition)
        if mistake.key in config.failing_mistake_keys
    ]
    seen = set()
    while True:
        case = config.generate_case(random)
        answer, parts = problem.compute_answer(case), frozenset(problem.get_parts(case))
        is_suboptimal = (method.variants[0](case).answer > answer for method in methods)
        if answer in config.answer_range and parts not in seen and all(is_suboptimal):
            seen.add(parts)
            yield _Candidate(case, answer, {method.title: method.variants[0](case).answer for method in methods})


def _filter_by_median_answer(candidates: Iterator[_Candidate]) -> Iterator[_Candidate]:
    """Yield the `candidates` whose answer is the median of the first _SAMPLE_SIZE answers."""
    sample = list(islice(candidates, _SAMPLE_SIZE))
    answer = median_low(candidate.answer for candidate in sample)
    yield from (candidate for candidate in chain(sample, candidates) if candidate.answer == answer)
