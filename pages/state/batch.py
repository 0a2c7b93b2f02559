"""The cases of a text, and the answers computed so far. All of it can be recomputed from the text."""

import pickle
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, field
from functools import cached_property
from threading import Lock

from pages.scenes.problem_page import ProblemPage
from solver import catalog
from solver.core.edition import Edition
from solver.core.problem import Problem
from solver.core.stored_text import StoredText
from solver.errors import InputError
from solver.parsing.case_reader import Reading
from solver.parsing.lesson import Heading, format_unknown_view_warnings
from solver.parsing.public_text import get_public_text

LARGE_TEXT_LENGTH = 300_000
"""In characters. A longer text has no line highlighting, is parsed under a lock, and is in the box only if typed."""
_MAX_VIEW_WARNINGS = 3
_large_text_lock = Lock()


@dataclass(eq=False)
class Batch[Case]:
    page: ProblemPage[Case]
    text: str
    format_key: str | None
    edition: Edition[Case]
    is_format_detected: bool = False
    """Whether the parser identified the text's format."""
    skipped_lines: list[range] = field(default_factory=list)
    """The ranges of lines that the parser skipped."""
    warnings: list[str] = field(default_factory=list)
    """Messages about the parser's assumptions, such as the board's size, and about unknown views."""
    headings: list[Heading] = field(default_factory=list)
    program_output: str = ""
    """The program's output, if the text is a judge's result panel."""
    error: InputError | None = None
    answers: list[int] = field(default_factory=list)
    is_cancelled: bool = False
    """Whether the user pressed Cancel while the cases were being solved."""
    pickled_cases: list[bytes] = field(default_factory=list)
    """A batch may hold 20,000 cases, and pickles take far less memory than objects."""
    parse_result: Reading[Case] | None = None
    """None for a large text, where it would take many times the text's memory."""

    @property
    def problem(self) -> Problem[Case]:
        return self.page.problem

    @property
    def judge_edition(self) -> Edition[Case]:
        """The text's edition, or its judge's main edition if no judge uses this notation."""
        return self.edition if self.edition.has_judge else self.problem.edition(self.edition.name)

    @property
    def case_count(self) -> int:
        return len(self.pickled_cases)

    @property
    def is_solved(self) -> bool:
        return len(self.answers) == self.case_count

    @cached_property
    def public_text(self) -> StoredText:
        """The text without the user's private notes, and the format in which to parse it."""
        with lock_if_large(self.text):
            return get_public_text(self.problem, self.text, self.format_key)

    def get_case(self, index: int) -> Case:
        case: Case = pickle.loads(self.pickled_cases[index])
        return case

    def get_cases(self) -> list[Case]:
        return [self.get_case(index) for index in range(self.case_count)]

    def find_changed_case(self, previous: Batch[Case], preferred_index: int) -> int:
        """Return `preferred_index`, unless that case is the same in `previous` and another case differs."""
        for index in [preferred_index, *range(self.case_count)] if self.case_count else []:
            if index >= previous.case_count or self._get_content(index) != previous._get_content(index):
                return index
        return preferred_index

    def _get_content(self, index: int) -> tuple[Case, Heading]:
        """Return the case at `index` and its heading, without line numbers."""
        return self.get_case(index), self.headings[index]._replace(view_line=0)

    def solve_remaining(self) -> Iterator[int]:
        """Solve each unsolved case, yielding the number of solved cases. A later call resumes from there."""
        while not self.is_solved and not self.is_cancelled:
            self.answers.append(self.problem.compute_answer(self.get_case(len(self.answers))))
            yield len(self.answers)

    @contextmanager
    def parse_text(self, text: str) -> Iterator[Reading[Case]]:
        """Yield the parse result of `text` in this batch's format. A large `text` holds a lock until the block ends."""
        with lock_if_large(text):
            yield (
                self.parse_result
                if self.parse_result and text == self.text
                else catalog.read(self.problem, text, self.format_key)
            )


def parse_batch[Case](page: ProblemPage[Case], text: str, format_key: str | None) -> Batch[Case]:
    """Parse `text` into a batch, detecting the format if `format_key` is None. Store any InputError in `error`."""
    batch = Batch(page, text, format_key, page.problem.edition(format_key))
    try:
        if text.strip():
            with batch.parse_text(text) as parse_result:
                _copy_parse_result(batch, parse_result)
    except InputError as error:
        batch.error = error
    if batch.error:
        # The traceback's frames would keep every token of the text in memory.
        batch.error.__context__ = batch.error.__traceback__ = None
    return batch


def _copy_parse_result[Case](batch: Batch[Case], parse_result: Reading[Case]) -> None:
    if parse_result.is_recognized or parse_result.cases:
        batch.edition = parse_result.edition
    batch.is_format_detected = parse_result.is_recognized
    batch.error = parse_result.error
    batch.headings = parse_result.headings
    batch.skipped_lines, batch.program_output = parse_result.skipped_lines, parse_result.program_output
    batch.warnings = (
        parse_result.assumptions
        + format_unknown_view_warnings(batch.headings, batch.page.views_by_key)[:_MAX_VIEW_WARNINGS]
    )
    batch.pickled_cases = [pickle.dumps(case) for case in parse_result.cases]
    batch.parse_result = parse_result if len(batch.text) <= LARGE_TEXT_LENGTH else None


def lock_if_large(text: str) -> AbstractContextManager[object]:
    """Return a global lock if `text` is large, or else a no-op. Parsing a large text takes hundreds of megabytes."""
    return _large_text_lock if len(text) > LARGE_TEXT_LENGTH else nullcontext()
