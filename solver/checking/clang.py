"""Patch code that GCC accepts and Clang rejects, at the positions in Clang's errors. Line numbers are kept."""

import re
from dataclasses import replace

from solver.checking.source import Source

_ZERO_INITIALIZED_ARRAY = r"\b(\w+)(?:\s*\[[^\[\]\n]+\])+( *= *\{ *(?:0|false)? *\})"


def patch_source(source: Source, errors: str) -> Source:
    """Return `source` patched for the known kinds of `errors`, or unchanged if there are none."""
    return _rename_ambiguous_names(_rewrite_array_initializers(source, errors), errors)


def _rewrite_array_initializers(source: Source, errors: str) -> Source:
    """Replace `int a[n] = {0}` with `int a[n]` and a second variable, whose initializer clears the array."""
    line_numbers = set(map(int, re.findall(r":(\d+):\d+: error: variable-sized object may not be initialized", errors)))
    text = source.text
    for match in reversed(list(re.finditer(_ZERO_INITIALIZED_ARRAY, source.code))):
        if text.count("\n", 0, match.start()) + 1 in line_numbers:
            initializer = f", judge_zero_{match[1]} = (__builtin_memset({match[1]}, 0, sizeof {match[1]}), 0)"
            text = text[: match.start(2)] + initializer + text[match.end(2) :]
    return replace(source, text=text)


def _rename_ambiguous_names(source: Source, errors: str) -> Source:
    """Rename globals such as `next` and `end`, which libc++ declares under every standard."""
    names = "|".join(set(re.findall(r"error: reference to '(\w+)' is ambiguous", errors)))
    if not names:
        return source
    text = source.text
    # The first two alternatives skip references to the library: `std::next` and `items.end()`.
    uses = re.finditer(rf"std\s*::\s*\w+|(?:\.|->)\s*\w+\s*\(|\b({names})\b", source.code)
    for match in reversed([use for use in uses if use[1]]):
        text = f"{text[: match.end()]}_{text[match.end() :]}"
    return replace(source, text=text)
