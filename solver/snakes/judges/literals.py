"""Find the literals that could be part of a board. Nothing is parsed as a language, or run.

| Name                      | Written as                                                       |
| board                     | a list of rows, with any name or none                            |
| an edition's name         | a list or a number of that name: `lad = [3, 22]`, `#define N 30` |
| snakes, ladders           | a dictionary whose name holds one of those words                 |
| jumps                     | a dictionary of both kinds                                       |
| snake, ladder, jump, move | one entry: `snakes.put(16, 6)`, `moves[2] = 21`                  |
| size                      | `board_size = 40`                                                |
| length                    | the allocation `moves = [-1] * N`                                |
"""

import re
from collections.abc import Iterator

from solver.core.literal import SIZE_LITERAL_NAME, Literal
from solver.core.text import mask_text
from solver.parsing.lists import (
    ARROW,
    NUMBER,
    TERMINATOR,
    TYPE_WORD,
    build_skeleton,
    extract_list,
    is_board_like,
    normalize_brackets,
)
from solver.snakes.judges.editions import EDITIONS

DICTIONARY_NAMES = ("snakes", "ladders", "jumps")
LENGTH = "length"
BOARD_SIZE_NAME = r"board[_ ]?size|(?:n|num|number[_ ]?of|total|board)[_ ]?(?:squares|cells|tiles)"
"""Matches the names that can mean nothing but a board's size."""
JUDGE_NOTATIONS = [
    edition.notation.names
    for edition in EDITIONS
    if len(edition.notation.names) > 1 and not edition.rules.with_rules_of
]

# These patterns apply after `normalize_brackets`, so every bracket is a square one.
_JUDGE_FUNCTION = "|".join(edition.notation.function_name for edition in EDITIONS if edition.notation.function_name)
_JUDGE_NAME = "|".join(name for names in JUDGE_NOTATIONS for name in names)
_SIZE_NAME = rf"{BOARD_SIZE_NAME}|(?:grid_?)?size|squares|cells|tiles"
_KNOWN_NAME = re.compile(
    rf"(?=[a-z_])\b(?:(?P<call>{_JUDGE_FUNCTION})|(?P<size>{_SIZE_NAME})\b|(?:{_JUDGE_NAME}|moves)\b"
    r"|(?:snakes|chutes) (?:and|&) ladders|(?=\w*?(?:snake|chute|ladder|jump))\w++)",
    re.IGNORECASE,
)
_GRID_START = re.compile(r"\[\s*+\[\s*+(?:\+?\d|-\w|\w++, ?-1\b)")  # [[1, or a mistyped [[-l
_DICTIONARY_START = re.compile(rf"\[\s*+\d++\s*+(?:{ARROW})\s*+\d++\s*+,")  # [16: 6,

# Patterns for the text after a name.
_ARRAY_SIZES = r"(?:\s*+\[\s*+\w*+\s*+\]){0,2}"  # [3][3]
_ANNOTATION = r":(?:[A-Za-z_]\w*+|[\[\]<>,:.& ]){1,30}+"  # : dict[int, int]
_EQUALS = re.compile(rf"{_ARRAY_SIZES}\s*+(?:(?:{_ANNOTATION})?=(?!=)|:=?|<-)\s*+")
_EXPRESSION = r"[-+]?\w[\w.]*+(?:[^\S\n]*+[-+*/][^\S\n]*+\w++)*+"  # N - 1, matched whole so that the parser rejects it
# A letter may be a mistyped digit.
_NUMBER_VALUE = re.compile(rf"(?:{_EQUALS.pattern}|(?<=#define N)\s++)(?P<value>(?=-?\d|[OolIS]\d*+\b){_EXPRESSION})")
_SIZE_VALUE = re.compile(rf"(?:{_EQUALS.pattern}| ++)(?P<value>\d{{1,9}}+)(?![\w.]| *+[-+*/x\xd7])")
_ALLOCATOR = (
    r"[^\n]{0,60}?(?=\b[Nn] ?\+ ?1\b)|\[-?\w++\] ?\* ?\[?|vec!\[-1 ++|[^\n]{0,30}?(?:int>?|Array|range)[\[,] *+"
)
_ALLOCATION = re.compile(  # = [-1] * N   = new int[30]   int moves[N]
    rf"(?:{_EQUALS.pattern}(?:{_ALLOCATOR})|(?:(?<=int moves)|(?<=int move)|(?<=> moves)|(?<=> move))\[)"
    rf"(?P<value>{_EXPRESSION})"
)
_INDEX = r"\[\s*+(?:\d|[Nn] ?-)[^\[\]\n]{0,20}+\]"  # [2]  [N - 1]
_ENTRY = re.compile(rf"\s*+{_INDEX}\s*+=(?!=)\s*+{_EXPRESSION}(?:, ?\d++)?")  # [2] = 21
_METHOD = re.compile(r"\.(?:put|add|set|insert|append|update|extend|(?:push|emplace)(?:_back)?)(?=\[)", re.IGNORECASE)
_PAIR = rf"(?:\d++ *+(?:{ARROW}|-) *+\d++|\[\d++, *+\d++\])"
_PAIRS = rf"\s*+(?:[-*•] )?{_PAIR}(?:(?:[\s,]|and|[-*•] )++{_PAIR})*+| *+[Nn]one\b"
_BARE_LIST = re.compile(  # : 3→38, 45→84
    rf"(?P<pairs>(?: *+:| *+=(?= *+\d)| (?=\d))(?:{_PAIRS}))(?P<typo>[ ,]*+(?:[\d→]|->|\.\d).*+)?"
)

_LIST_START = re.compile(r"\s*+(?=\[)")
_TWO_ROWS = re.compile(r"\[\s*+\[[-+.\d\s]++,[-+.,\d\s]++\][\s,]*+\[")  # [[1, 2], [
_FLAT_LIST = re.compile(r"\[\s*+\d[\d\s,]*+\]")  # [1, 2]
_MULTIPLICATION = re.compile(r"[^\S\n]*+\*")
_NAMED_BOARD = re.compile(rf"\bboard{_EQUALS.pattern}\Z", re.IGNORECASE)
_CONSTRUCTORS = rf"(?:{TYPE_WORD}|\[[\d,]++\]|[\s\[\]<>,.:!&])*+"  # np.array(  new int[3][]
_ASSIGNED_TO = re.compile(rf"\b(\w++)(?:{_EQUALS.pattern}{_CONSTRUCTORS}|(?P<brace>\[?))\Z")
_NAME_FOLLOWS = re.compile(r"[\[\]]*+ ++\w")  # int[][] ladders
_NEXT_ARGUMENT = re.compile(r"[\w.]*+\]?\s*+,")


class LiteralScanner:
    """A scanner over three versions of one text, with equal offsets: original, with square brackets, and skeleton."""

    def __init__(self, text: str) -> None:
        self._text, self._code, self._skeleton = text, normalize_brackets(text), build_skeleton(text)

    def scan(self) -> Iterator[Literal]:
        """Yield each literal that starts at a known name, at a list of rows or at a dictionary of numbers."""
        matches = [*_KNOWN_NAME.finditer(self._code), *_GRID_START.finditer(self._skeleton)]
        end = 0
        for match in sorted([*matches, *_DICTIONARY_START.finditer(self._code)], key=re.Match.start):
            if match.start() < end:
                continue
            if match.re is not _KNOWN_NAME:
                literals = [self._read_unnamed(match, end)]
            elif match["call"] and self._code.startswith("[", match.end()):
                literals = list(self._read_arguments(match.end() + 1))
            else:
                literal = self._read_named(match)
                literals = [literal and literal._replace(variable=match[0])]
            for literal in filter(None, literals):
                yield literal
                end = literal.end

    def _read_arguments(self, offset: int) -> Iterator[Literal]:
        """Yield the lists that are written out in a call of a judge's function, whose arguments start at `offset`."""
        for name in ("ladders", "snakes"):
            literal = self._read_list(name, offset, offset)
            if literal and not _NAME_FOLLOWS.match(self._code, literal.end):
                yield literal._replace(variable=name)
                offset = literal.end
            if not (comma := _NEXT_ARGUMENT.match(self._code, offset)):
                return
            offset = comma.end()

    def _read_unnamed(self, opening: re.Match[str], previous_end: int) -> Literal | None:
        """Return the grid or the dictionary at `opening` if it looks like a board, whatever its variable's name."""
        start = opening.start()
        value, prefix = extract_list(self._skeleton, start), self._code[max(previous_end, start - 80) : start]
        if opening.re is _GRID_START and self._is_grid(start, value, prefix):
            name = "board"
        elif opening.re is _DICTIONARY_START and _has_both_kinds(value):
            name = "jumps"
        else:
            return None
        variable = _ASSIGNED_TO.search(prefix)
        if not variable or (variable["brace"] is not None and "(" in self._text[start - 1 : start + 1]):
            return Literal(name, start, start, value)
        return Literal(name, start - len(variable[0]), start, value, variable[1])

    def _is_grid(self, start: int, value: str, prefix: str) -> bool:
        """Return whether the table `value` is alone on its line, is named `board` or resembles a board."""
        if "," not in value and value.count("]") < 2:
            return False
        is_assigned = prefix.rstrip().endswith("=")
        starts_line = not prefix.rpartition("\n")[2].strip(f" \t\xa0,{TERMINATOR}")
        is_standalone = starts_line and not is_assigned and _GRID_START.match(self._code, start)
        has_squares = _TWO_ROWS.match(value) and (is_board_like(value) or (is_assigned and _is_all_jumps(value)))
        return bool(is_standalone or _NAMED_BOARD.search(prefix) or has_squares)

    def _read_named(self, match: re.Match[str]) -> Literal | None:
        """Return the literal that is assigned or added to the name in `match`, if any."""
        code, name, (start, end) = self._code, _get_canonical_name(match[0]), match.span()
        if name in (*DICTIONARY_NAMES, "moves") and (entry := _ENTRY.match(code, end)):
            return Literal(name.removesuffix("s"), start, end, entry[0].replace("=", " "), is_entry=True)
        if name in DICTIONARY_NAMES:
            return self._read_dictionary(name, start, end)
        pattern = _SIZE_VALUE if match["size"] else _ALLOCATION if name == "moves" else _NUMBER_VALUE
        if number := pattern.match(code, end):
            name = SIZE_LITERAL_NAME if match["size"] else LENGTH if name == "moves" else name
            start -= len("#define ") * code.endswith("#define ", 0, start)
            return Literal(name, start, number.start("value"), number["value"])
        return self._read_assigned_list(name, start, end) if pattern is _NUMBER_VALUE else None

    def _read_dictionary(self, name: str, start: int, end: int) -> Literal | None:
        if method := _METHOD.match(self._code, end):
            entry = self._read_list(name.removesuffix("s"), start, method.end())
            return entry and entry._replace(is_entry=True)
        bare_list, is_entry = _BARE_LIST.match(self._code, end), self._code[end - 1] not in "sS"
        # A sentence may mention "the ladder 4 to 14".
        starts_line = not self._code[max(start - 40, 0) : start].rpartition("\n")[2].strip(" \t-*•")
        if bare_list and (starts_line or (bare_list[0].startswith(":") and not is_entry)):
            value = (
                "["
                + re.sub(r"\D+", lambda separator: mask_text(separator[0]), bare_list["pairs"][1:])
                + (bare_list["typo"] or "")
            )
            return Literal(name.removesuffix("s" * is_entry), start, end, value, is_entry=is_entry, is_bare=True)
        equals = _EQUALS.match(self._code, end)
        # A flat list shows no pairs: it may be a colour, or the snakes' heads.
        if _FLAT_LIST.match(self._code, equals.end() if equals else end):
            return None
        return self._read_assigned_list(name, start, end)

    def _read_assigned_list(self, name: str, start: int, end: int) -> Literal | None:
        if equals := _EQUALS.match(self._code, end):
            return self._read_list(name, start, equals.end())
        # C++ needs no equals sign before a brace.
        literal = self._read_list(name, start, end) if self._text.startswith("[", end) else None
        return literal if literal and literal.value.rstrip().endswith("]") else None

    def _read_list(self, name: str, start: int, value_start: int) -> Literal | None:
        """Return the list at `value_start`, unless it is a size, `[0, 0] * n`, or a grid that has this name."""
        if not (whitespace := _LIST_START.match(self._skeleton, value_start)):
            return None
        value = whitespace[0] + extract_list(self._skeleton, whitespace.end())
        numbers = NUMBER.findall(value)
        is_empty = "]" in value and not value.strip("[], \t\n")
        is_explicit = (len(numbers) > 1 or is_empty) and not _MULTIPLICATION.match(
            self._skeleton, value_start + len(value)
        )
        lacks_rows = len(name) == 1 and numbers and value.count("[") < 2
        if is_explicit and not lacks_rows and numbers.count("-1") < 2:
            return Literal(name, start, value_start, value)
        return None


def _get_canonical_name(variable: str) -> str:
    name = variable.lower()
    has_snakes, has_ladders = "snake" in name or "chute" in name, "ladder" in name
    if has_snakes != has_ladders:
        return "snakes" if has_snakes else "ladders"
    return "jumps" if has_snakes or "jump" in name else "moves" if name == "move" else name


def _is_all_jumps(table: str) -> bool:
    numbers, row_count = NUMBER.findall(table), table.count("[") - 1
    return len(numbers) == row_count**2 > 1 and set(numbers) <= set(map(str, range(1, len(numbers) + 1)))


def _has_both_kinds(dictionary: str) -> bool:
    """Return whether `dictionary` maps squares to other squares, some upwards and some downwards."""
    squares = list(map(int, re.findall(r"\d{1,9}", dictionary)))
    directions = {(end > start) - (end < start) for start, end in zip(squares[::2], squares[1::2], strict=False)}
    return directions >= {-1, 1} and min(squares) > 0 and not re.search(r"[^\d\s,\[\]]", dictionary)
