"""A short program held as text, so that the displayed lines are exactly the lines that are executed."""

import ast
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from textwrap import dedent, fill, indent
from types import CodeType
from typing import Any

MAIN_LINE_LENGTH, MAX_LINE_LENGTH = 43, 47
"""The number of characters that fit the code panel of a main view, and the wider one of a bug view."""
_FAULT_MARKER = "  # !"
_LABEL_PATTERN = re.compile(r"  #: (\w+)")


@dataclass(frozen=True)
class CodeSnippet:
    text: str
    """The body of a function. The suffix "# !" marks a faulty line, and "#: name" labels a line."""

    @cached_property
    def lines(self) -> list[str]:
        return [
            line.removesuffix(_FAULT_MARKER) for line in _LABEL_PATTERN.sub("", _dedent_block(self.text)).splitlines()
        ]

    @property
    def line_index_by_label(self) -> dict[str, int]:
        """The zero-based index of each labelled line."""
        return {
            label: index
            for index, line in enumerate(_dedent_block(self.text).splitlines())
            for label in _LABEL_PATTERN.findall(line)
        }

    @property
    def faulty_line_indexes(self) -> list[int]:
        """The zero-based indexes of the lines that are marked as faulty."""
        return [
            index for index, line in enumerate(_dedent_block(self.text).splitlines()) if line.endswith(_FAULT_MARKER)
        ]

    def replace_lines(self, old_lines: str, new_lines: str) -> CodeSnippet:
        """Return a copy in which the whole lines `old_lines` are replaced by `new_lines`, at the same indentation."""
        text, old_lines = _LABEL_PATTERN.sub("", f"\n{_dedent_block(self.text)}\n"), _dedent_block(old_lines)
        [indentation] = re.findall(rf"^( *){re.escape(old_lines.splitlines()[0])}$", text, re.MULTILINE)
        before, after = text.split(f"\n{indent(old_lines, indentation)}\n")
        return CodeSnippet(f"{before}\n{indent(_dedent_block(new_lines), indentation)}\n{after}")

    def prepend_lines(self, prefix: str) -> CodeSnippet:
        return CodeSnippet(f"{_dedent_block(prefix)}\n{_dedent_block(self.text)}")

    def define_inputs(self, definitions: Mapping[str, str]) -> CodeSnippet:
        """Return a copy that starts with a comment for each name in `definitions` that it reads and never assigns."""
        names = [node for node in ast.walk(ast.parse("\n".join(self.lines))) if isinstance(node, ast.Name)]
        inputs = {name.id for name in names} - {name.id for name in names if isinstance(name.ctx, ast.Store)}
        comments = (
            fill(f"{name}: {definition}", MAIN_LINE_LENGTH, initial_indent="# ", subsequent_indent="#   ")
            for name, definition in definitions.items()
            if name in inputs
        )
        return self.prepend_lines("\n".join(comments))

    def run_with_globals(self, snippet_globals: object) -> Any:
        """Execute the snippet and return its result. Its free names are attributes of `snippet_globals`."""
        code, identifiers = self._compiled
        namespace = {
            identifier: getattr(snippet_globals, identifier)
            for identifier in identifiers
            if hasattr(snippet_globals, identifier)
        }
        exec(code, namespace)
        return namespace.pop("program")()

    @cached_property
    def _compiled(self) -> tuple[CodeType, set[str]]:
        source = "def program():\n" + indent("\n".join(self.lines), "    ")
        return compile(source, "<listing>", "exec"), set(re.findall(r"\w+", source))


def _dedent_block(text: str) -> str:
    return dedent(text).strip("\n")
