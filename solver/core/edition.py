"""`Edition`, one judge's format of a problem: a notation, a rule set and a way to run a program."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from solver.core.token_reader import TokenReader

Argument = int | list[int] | list[list[int]]


@dataclass(frozen=True, eq=False, kw_only=True)
class Notation[Case]:
    """How a judge's input and output are written and recognised."""

    description: str
    """The input's layout, in one sentence."""
    read: Callable[[TokenReader], Case]
    write: Callable[[Case], str]
    write_edit: Callable[[Case], str] | None = None
    """Replaces `write` in an edit, if the user's text can hold cases that `write` cannot."""
    names: tuple[str, ...] = ()
    """For a notation that is written as code, the names of its literals, in lower case and in the text's order."""
    line_widths: str = ""
    """For a notation of bare numbers, a pattern for the token count of each line: "2++" is two on every line.

    If notations share a pattern, a typo is attributed to the one that is listed first.
    """
    needs_lines: bool = False
    """Whether so many token sequences match the notation that only the line breaks identify it."""
    has_case_count: bool = False
    """Whether the number of cases comes first."""
    is_count_optional: bool = False
    """Whether users also add a case count that the judge lacks, or omit the judge's."""
    one_per_run: bool = False
    """Whether the judge's input holds a single case."""
    function_name: str = ""
    """A pattern for the name of the judge's function, if its arguments are the two lists of a case."""
    blank_between_answers: bool = False
    stray_blank_lines: bool = False
    """Whether the judge's own files hold extra blank lines."""

    def matches_shape(self, shape: str) -> bool:
        """Return whether `shape`, one digit for the token count of each line, matches `line_widths`."""
        return bool(self.line_widths and re.fullmatch(self.line_widths, shape))

    def join_cases(self, case_texts: Sequence[str]) -> str:
        """Return the input that consists of `case_texts`, with the case count if the notation has one."""
        separator = "\n\n" if self.one_per_run or self.blank_between_answers else "\n"
        count_line = [str(len(case_texts))] if self.has_case_count else []
        return separator.join([*count_line, *case_texts]) + "\n"

    def format_output_lines(self, answer_lines: Iterable[str]) -> Iterator[str]:
        """Yield the lines of the judge's output for `answer_lines`."""
        for index, line in enumerate(answer_lines):
            if index and self.blank_between_answers:
                yield ""
            yield line


class Constraints(Protocol):
    """What a judge guarantees about its cases. A program is judged only on cases that meet them."""

    def is_satisfied_by(self, case: Any, /) -> bool: ...

    def get_ambiguity_reason(self, case: Any, /) -> str:
        """Return why the judge's statement does not define the answer to `case`, or "" if it does."""


@dataclass(frozen=True, eq=False, kw_only=True)
class RuleSet[Case]:
    """The rules by which a judge answers a case, and the constraints that its cases meet."""

    description: str
    """The rules, in a few words."""
    constraints: Constraints
    with_rules_of: Callable[[Edition[Case]], Edition[Case]] | None = None
    """For a notation that fixes no rules: returns the same notation under the rules of another edition."""


class FunctionCall[Case](NamedTuple):
    """A function that the judge calls, instead of running a whole program."""

    name: str
    arguments: Callable[[Case], Sequence[Argument]]
    """A function with fewer parameters gets the first arguments."""
    c_arguments: str
    """The argument list in C. The arguments are a, b and c, with the fields that drivers/driver.c.txt gives them."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Execution[Case]:
    """How a judge runs a program."""

    samples: Sequence[Case] = ()
    """The cases in the judge's statement. An edition without samples belongs to no judge."""
    cases_per_run: int = 1
    """The judge's limit, or else a count that any correct program handles."""
    call: FunctionCall[Case] | None = None
    reads_input: bool = True
    """Whether the judge accepts whole programs, which read standard input."""
    reads_output_path: bool = False
    """Whether the judge takes the answers from the file that OUTPUT_PATH names."""
    has_python_2: bool = False
    """Whether the judge also calls functions written in Python 2."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Edition[Case]:
    """One judge's format of a problem. The user docs call it a format."""

    key: str
    """Unique, and stored in links. The key of a judge's current format is the judge's name."""
    name: str
    """The judge whose rules apply. Several editions may share it."""
    title: str
    """The name that the user sees."""
    notation: Notation[Case]
    rules: RuleSet[Case]
    execution: Execution[Case] = field(default_factory=Execution)

    @property
    def has_judge(self) -> bool:
        return bool(self.execution.samples)

    @property
    def summary(self) -> str:
        return f"{self.title}: {self.rules.description}"

    def write_all(self, cases: Sequence[Case], stray_blank_lines: bool = False) -> str:
        """Return the judge's input for `cases`, with a blank line after each if `stray_blank_lines` is set."""
        suffix = "\n" if stray_blank_lines else ""
        return self.notation.join_cases([self.notation.write(case) + suffix for case in cases])
