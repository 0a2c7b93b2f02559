"""Classification of a text as data or as a program. Besides literals, data has only the line types listed here."""

import re
from bisect import bisect_left
from itertools import pairwise

from solver.core.literal import Literal, Note
from solver.parsing.labels import ANSWER_KINDS, NUMBERED_TITLE, Section, SectionKind
from solver.parsing.lists import TYPE_WORD

_LINE = re.compile(r"\S.*+")
_MODIFIER = (
    r"(?:const|constexpr|static|final|readonly|public|private|protected|export|let|mut|var|val|auto|my|local"
    r"|unsigned|self|this)\b|dtype ?="
)
# Matches what remains of `static Map<Integer, Integer> snakes = Map.of(16, 6);` without its literal.
_DECLARATION = re.compile(rf"(?:[\s\[\]()<>,.:&$]|, ?\d++>|{_MODIFIER}|{TYPE_WORD})*+")
_RULE = re.compile(r"[-=*_|#【】\s]++")
_NUMBERS = re.compile(r"[-\d\s,]++")
_EXPECTED_OUTPUT = re.compile(r"(?i)(?:(?:expected|output|answer)\w*+ ?=|=?=>|->|[^\W\d_a-z]++:)\s*+-?\d++[\s,\]]*+")
_TITLE = re.compile(r"(?![a-z]|[A-Z]{2})[^\W\d_](?:[^\W\d_]|[ ,'’-]|[.?!:。](?!\S))*+\s*+")  # Here is my board:
_STATEMENT = re.compile(  # an assignment, a call or a keyword, which no sentence starts with
    r"(?:[\w.$*&<>]++[ ,]*+){0,4}(?:\[.*\] *+)?[-+*/|&:]{0,2}=(?!=)(?<![<>]=)|.*\] ?=(?!=)|[\w.:]++\("
    r"|(?:for|while|if|def|del|delete|import|from|return|class)\b"
)


def drop_explanations(literals: list[Literal], sections: list[Section]) -> list[Literal]:
    """Return `literals` without the lists such as `Ladders: 3→38` that explain a labelled input."""
    if not any(section.kind in (SectionKind.INPUT, *ANSWER_KINDS) for section in sections):
        return literals
    starts = [section.start for section in sections]
    return [
        literal
        for literal in literals
        if not literal.is_bare or sections[bisect_left(starts, literal.end) - 1].kind is not SectionKind.EXPLANATION
    ]


def classify_lines(
    remainder: str, original: str, sections: list[Section], literals: list[Literal], in_comments: bool
) -> tuple[int | None, list[Note]]:
    """Return the offset of the first line of code, or None if the text is data, and its lines of prose.

    `remainder` is `original` without markup, comments and `literals`, or only its comments if `in_comments`.
    """
    starts = [literal.start for literal in literals]
    sections_with_literals = {
        section for section in sections if bisect_left(starts, section.start) < bisect_left(starts, section.end)
    }
    judge_labels = [
        section for section in sections if section.kind is SectionKind.INPUT and section in sections_with_literals
    ]
    judge_labels += [output for output, expected in pairwise(sections) if (output.kind, expected.kind) == ANSWER_KINDS]
    # "# Input" is a heading in Markdown but a comment in Python, so the rest of such a text is still checked.
    is_judge_page = any(in_comments or not _is_label_in_code(section, original) for section in judge_labels)
    case_count = sum(literal.name == literals[0].name for literal in literals)
    notes = []
    for section in sections:
        is_outside_input = section not in sections_with_literals
        allows_prose = (
            in_comments or section.kind is SectionKind.EXPLANATION or (bool(judge_labels) and is_outside_input)
        )
        for line in _LINE.finditer(remainder, section.start, section.end):
            is_prose = (is_judge_page and is_outside_input) or (allows_prose and not _STATEMENT.match(line[0]))
            # Any other number above the first literal may be a size.
            allows_number = line.start() > starts[0] or line[0].strip() == str(case_count)
            is_subtitle = section.label and line.start() == section.start + 1 and _TITLE.fullmatch(line[0].capitalize())
            if not (is_prose or is_subtitle or _is_data(line[0], section, allows_number)):
                return line.start(), []
            is_row = _NUMBERS.fullmatch(line[0]) and len(line[0].split()) > 1
            if section.kind in (SectionKind.HEADING, SectionKind.INPUT) and not is_row:
                notes.append(Note(line.start(), line[0]))
    return None, notes


def _is_label_in_code(section: Section, text: str) -> bool:
    """Return whether the label of `section` follows a comment marker, quote or bracket on its line of `text`."""
    label_start = section.start - len(section.label)
    return any(marker in text[max(label_start - 12, 0) : label_start].rpartition("\n")[2] for marker in "#\"'({")


def _is_data(line: str, section: Section, allows_number: bool) -> bool:
    """Return whether `line` is on the allow list. `allows_number` permits a line with a single number."""
    if _NUMBERS.fullmatch(line.rstrip("], ") if section.kind in ANSWER_KINDS else line):
        # A row of numbers is passed to the parser.
        return allows_number or section.kind in ANSWER_KINDS or len(line.split()) > 1 or not line.strip("-, ")
    return any(pattern.fullmatch(line) for pattern in (_DECLARATION, _RULE, _EXPECTED_OUTPUT, _TITLE, NUMBERED_TITLE))
