"""The labels that problem statements put around their cases, such as "Sample Input 2" or "输出："."""

import re
from enum import Enum, auto
from typing import NamedTuple


class SectionKind(Enum):
    INPUT = auto()
    OUTPUT = auto()
    EXPECTED = auto()
    """The expected output, which a result panel shows below the program's actual output."""
    EXPLANATION = auto()
    HEADING = auto()
    """A label such as "Test 2", which may precede an input or an answer."""


ANSWER_KINDS = (SectionKind.OUTPUT, SectionKind.EXPECTED)


class Section(NamedTuple):
    """A label, and the offsets of the text between it and the next label."""

    kind: SectionKind
    label: str
    start: int
    end: int


_KEYWORDS = {
    SectionKind.EXPECTED: "expected|预期结果|期望输出",
    SectionKind.INPUT: "inputs?|in(?=:)|stdin|输入|輸入|입력|入力|входные данные|ввод|entrada|entrée|eingabe",
    SectionKind.OUTPUT: "outputs?|out(?=:)|stdout|answers?|result|输出|輸出|출력|出力"
    "|выходные данные|вывод|salida|saída|sortie|ausgabe",
    SectionKind.EXPLANATION: "explanations?|notes?|hints?|constraints|source|解释|说明|提示|설명|힌트",
    SectionKind.HEADING: r"examples?|samples?|test ?cases?|tests?|cases?|(?:board|problem|poj|uva|leetcode)(?= #?\d)"
    r"|(?=#\d)|示例|样例|用例|예제|пример|тест|ejemplo|exemplo|exemple|beispiel",
}
_SPACE = r"[^\S\n]{0,9}+"
_LETTER = r"[^\W\d]"

# A label is a sequence of these parts, as in "Sample" "Input" "(stdin)" "2" ":" "Copy". Only the keyword is required.
_PREFIX = rf"(?P<before>(?:sample|example|test|standard|last executed|your|my|correct|样例|示例|标准|예제){_SPACE})?"
_KEYWORD = "|".join(f"(?P<{kind.name}>{keywords})" for kind, keywords in _KEYWORDS.items())
_SAMPLE_REFERENCE = "(?:for|of) (?:the )?(?:sample|example)(?: input| output)?"
_SUFFIX = rf"(?:{_SPACE}(?:output|data|format|样例|例|{_SAMPLE_REFERENCE}|\([a-z ]{{1,20}}\))){{0,3}}"
_NO_MORE_NUMBERS = rf"(?![.,]?{_SPACE}[-+]?\d)"  # otherwise the number is data
_NUMBER = rf"(?:{_SPACE}(?:#\d{{1,5}}+|\d{{1,5}}+{_NO_MORE_NUMBERS})[.)]?)?"
_COLON = rf"(?P<colon>{_SPACE}:)?"
_COPY_BUTTON = r"(?:\s{0,9}+(?:copy|복사|复制))?"

_WORD_STARTS = rf"(?={_LETTER}|#)(?<!{_LETTER})"
_WORD_ENDS = rf"(?<=\S)(?!(?<=\w){_LETTER})"
_NOT_CODE = rf"(?!{_SPACE}=[^=]|\(|\.\w)"  # as in "input = ", "test(" or "output.txt"
_NUMBER_RUN = r"(?P<numbers>[-\d\s,.\[\]]{8,}+)"  # matched only to skip it in one step
_LABEL = re.compile(
    f"{_NUMBER_RUN}|{_WORD_STARTS}{_PREFIX}(?:{_KEYWORD}){_SUFFIX}{_NUMBER}{_COLON}{_COPY_BUTTON}{_WORD_ENDS}{_NOT_CODE}",
    re.IGNORECASE,
)
NUMBERED_TITLE = re.compile(
    r"(?i)(?:exercise|ex|task|question|q|puzzle|part|level|round|game|week|lab|lesson|homework|quiz)"
    r"\.? ?#?\d[\d.]*+[a-z]?\b[:)]?(?:[^\W\d]|[ ,.?!'()-])*+\s*+"
)
"""Matches a line such as "Exercise 1". It is not a label, since a lesson may have it as a title."""


def split_sections(text: str) -> list[Section]:
    """Split `text` at its labels. The first section has an empty label."""
    sections, kind, label, start = [], SectionKind.HEADING, "", 0
    for match in (match for match in _LABEL.finditer(text) if not match["numbers"]):
        line_prefix = text[max(start, match.start() - 40) : match.start()].rpartition("\n")[2]
        if _is_label(match, line_prefix):
            sections.append(Section(kind, label, start, match.start()))
            kind, label, start = (
                next(kind for kind in SectionKind if match[kind.name] is not None),
                match[0],
                match.end(),
            )
    return [*sections, Section(kind, label, start, len(text))]


def _is_label(match: re.Match[str], line_prefix: str) -> bool:
    """Return whether `match`, which follows `line_prefix` on its line, is a label and not part of a sentence."""
    if not any(map(str.isalnum, line_prefix)) or line_prefix.rstrip(" \t\xa0,*-#")[-1] in "0123456789]":
        return True
    return match["HEADING"] is None and bool(match["colon"] or (match["before"] or "").lower().startswith("sample"))
