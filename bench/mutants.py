"""Generate mutants: copies of a correct program with one operator, call or integer changed."""

import re
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from solver.checking.source import LANGUAGES, Source

PROGRAMS: dict[str, str] = tomllib.loads(Path(__file__).with_name("programs.toml").read_text("utf-8"))

_MUTATIONS = {
    " < ": " <= ", " <= ": " < ", " > ": " >= ", " == ": " != ", " != ": " == ", " + ": " - ", " - ": " + ",
    " * ": " + ", " && ": " || ", " and ": " or ", "min(": "max(", "while (": "if (",
    "popleft": "pop", "pollFirst": "pollLast", "push_back": "push_front",
}  # fmt: skip


class Mutant(NamedTuple):
    name: str
    """The name of the original program."""
    description: str
    text: str


def generate_mutants(name: str) -> Iterator[Mutant]:
    text = PROGRAMS[name]
    code = Source(name, LANGUAGES[Path(name).suffix], text).code
    for match in re.finditer("|".join([r"(?<![\w.])\d+(?![\w.])", *map(re.escape, _MUTATIONS)]), code):
        old_token, line_number = match[0], code.count("\n", 0, match.start()) + 1
        for new_token in (
            [_MUTATIONS[old_token]] if old_token in _MUTATIONS else [str(int(old_token) + 1), str(int(old_token) - 1)]
        ):
            description = f"line {line_number}, {old_token.strip()} to {new_token.strip()}"
            yield Mutant(name, description, text[: match.start()] + new_token + text[match.end() :])
