"""Joins JavaScript modules into one script.

A file on disk cannot import other files, and course sites' security policies refuse `data:` and `blob:` modules.
"""

import json
import posixpath
import re
from collections.abc import Mapping
from graphlib import TopologicalSorter

_IMPORT = re.compile(r'^import (?:\* as (?P<namespace>\w+)|(?P<names>\{[^}]*\})) from "(?P<path>\.[^"]+)";', re.M)
_EXPORT = re.compile(r"^export (?=(?:const|class|(?:async )?function\*?) (\w+))", re.M)
_MODULE_STATEMENT = re.compile(r"^(?:import|export)\b.*", re.M)


def bundle_modules(sources: Mapping[str, str]) -> str:
    """Return a script that runs each of `sources`, given by path, in a scope of its own and after its imports.

    Raise ValueError for an import cycle, or for a form of `import` or `export` that is not handled here.
    """
    dependencies = {
        path: [_resolve_path(path, match["path"]) for match in _IMPORT.finditer(source)]
        for path, source in sources.items()
    }
    definitions = (_wrap_module(path, sources[path]) for path in TopologicalSorter(dependencies).static_order())
    return f"const bundledModules = {{}};\n{''.join(definitions)}"


def _wrap_module(path: str, source: str) -> str:
    def rewrite_import(match: re.Match[str]) -> str:
        bindings = match["namespace"] or match["names"].replace(" as ", ": ")
        return f"const {bindings} = bundledModules[{json.dumps(_resolve_path(path, match['path']))}];"

    body = _EXPORT.sub("", _IMPORT.sub(rewrite_import, source))
    if statement := _MODULE_STATEMENT.search(body):
        raise ValueError(f"{path} has a statement that cannot be bundled: {statement[0]}")
    exported_names = ", ".join(_EXPORT.findall(source))
    return f"bundledModules[{json.dumps(path)}] = (() => {{\n{body}\nreturn {{ {exported_names} }};\n}})();\n"


def _resolve_path(importer_path: str, relative_path: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer_path), relative_path))
