"""Each layer imports only the layers below it."""

import ast
import re
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

from pages.scenes.files import list_browser_files
from solver.catalog import PROBLEM_NAMES, load_problems

ROOT = Path(__file__).parents[1]


def iterate_imports(path):
    """Yield the dotted names that the file at `path` imports, with `from a import b` as a.b."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            package = path.relative_to(ROOT).parts[: -node.level] if node.level else ()
            yield from (".".join(filter(None, [*package, node.module, alias.name])) for alias in node.names)


@pytest.mark.parametrize(
    ("directory", "forbidden"),
    [
        ("solver", ["streamlit", "plotly", "pages"]),
        ("pages/scenes", ["streamlit", "pages.widgets", "pages.state"]),
        ("pages/scenes/types", [f"pages.scenes.{package}" for package in ("builders", "problem_page", *PROBLEM_NAMES)]),
        (
            "pages/scenes/builders",
            [f"{prefix}.{name}" for prefix in ("pages.scenes", "solver") for name in PROBLEM_NAMES],
        ),
        ("pages/state", ["streamlit", "pages.widgets"]),
        ("bench", ["tests"]),
        ("scripts", ["tests"]),
    ],
)
def test_layer_has_no_forbidden_imports(directory, forbidden):
    imports = [(path, name) for path in (ROOT / directory).rglob("*.py") for name in iterate_imports(path)]
    assert imports
    assert [
        (path, name) for path, name in imports if any(f"{name}.".startswith(f"{prefix}.") for prefix in forbidden)
    ] == []


def resolve_module_path(name):
    """Return the path of the file that defines the imported dotted `name`."""
    path = ROOT.joinpath(*name.split("."))
    candidates = (
        file for module in (path, path.parent) for file in (module.with_suffix(".py"), module / "__init__.py")
    )
    return next(filter(Path.exists, candidates))


def iterate_solver_imports():
    """Yield (importer, imported) for each import within solver/, including lazy ones, as tuples of path parts."""
    for path in (ROOT / "solver").rglob("*.py"):
        for name in iterate_imports(path):
            if name.startswith("solver."):
                yield tuple(
                    file.relative_to(ROOT / "solver").with_suffix("").parts
                    for file in (path, resolve_module_path(name))
                )


SOLVER_LAYERS = [
    {"__init__", "errors", "search"},
    {"core"},
    {"parsing"},
    {"diagnosis"},
    {"checking"},
    {"snakes", "treasure"},
    {"catalog", "homework"},
    {"cli"},
    {"__main__"},
]
PROBLEM_LAYERS = ["the algorithms", "judges", "cases", "mistakes", "problem"]


def test_solver_packages_import_only_lower_layers():
    layer_indexes = {package: index for index, layer in enumerate(SOLVER_LAYERS) for package in layer}
    cross_package_imports = [(source, target) for source, target in iterate_solver_imports() if source[0] != target[0]]
    assert [
        (source, target)
        for source, target in cross_package_imports
        if layer_indexes[source[0]] <= layer_indexes[target[0]]
    ] == []


def test_problem_subpackages_import_only_lower_layers():
    def get_layer_index(path):
        return PROBLEM_LAYERS.index(path[1]) if path[1] in PROBLEM_LAYERS else 0

    internal_imports = [
        (source, target) for source, target in iterate_solver_imports() if source[0] == target[0] in PROBLEM_NAMES
    ]
    assert [
        (source, target) for source, target in internal_imports if get_layer_index(source) < get_layer_index(target)
    ] == []


def test_solver_has_no_import_cycle():
    order = TopologicalSorter()
    for source, target in iterate_solver_imports():
        order.add(source, target)
    assert ("search",) in order.static_order()


@pytest.mark.parametrize("directory", ["core", "parsing", "diagnosis", "checking"])
def test_generic_packages_name_no_problem_or_judge(directory):
    names = {*PROBLEM_NAMES, *(key for problem in load_problems() for key in problem.edition_keys)}
    trees = [ast.parse(path.read_text("utf-8")) for path in (ROOT / "solver" / directory).rglob("*.py")]
    assert names.isdisjoint(node.value for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Constant))


def test_player_names_no_problem_or_host():
    texts = {path.name: path.read_text("utf-8") for path in list_browser_files("player")}
    assert "player.js" in texts
    forbidden_pattern = re.compile("snake|ladder|door|treasure|streamlit", re.IGNORECASE)
    assert {name: matches for name, text in texts.items() if (matches := forbidden_pattern.findall(text))} == {}
