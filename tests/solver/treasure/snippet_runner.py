"""A runner for displayed code as plain Python, independent of `CodeSnippet` and `MistakeProgram`."""

import builtins
import symtable
from textwrap import indent


def build_source(lines):
    return "def solve(walls, x, y):\n" + indent("\n".join(lines), "    ")


def run_lines(lines, pyramid):
    """Run displayed `lines` on `pyramid`, with an exact treasure and no names but its input and the built-ins."""
    namespace = {}
    exec(build_source(lines), namespace)
    walls = pyramid.walls if pyramid.scale == 1 else pyramid.exact_walls
    return namespace["solve"]([(wall[:2], wall[2:]) for wall in walls], *pyramid.treasure)


def find_undefined_names(lines):
    tables, names = [symtable.symtable(build_source(lines), "<snippet>", "exec")], set()
    while tables:
        table = tables.pop()
        tables += table.get_children()
        names |= {symbol.get_name() for symbol in table.get_symbols() if symbol.is_global()}
    return {name for name in names if name.isidentifier()} - {"solve", *dir(builtins)}
