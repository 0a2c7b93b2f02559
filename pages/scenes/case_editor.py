"""The per-problem functions that create and resize a case."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import Any

type Size = dict[str, int]
"""The dimensions of a case, by their labels in a form. It is empty if every case has the same size."""


@dataclass(frozen=True)
class CaseEditor[Case]:
    noun: str
    empty_case: Case
    """The case that a new text starts with."""
    get_size: Callable[[Case], Size] = lambda case: {}
    resize_case: Callable[[Case, Size], tuple[Case, list[str]]] = lambda case, size: (case, [])
    """Returns the resized case, and the name of each part that was removed because it no longer fits."""
    resize_hint: str = ""
    has_same_rules: Callable[[Case, Case], bool] = lambda case, other_case: True

    @property
    def default_size(self) -> Size:
        """The size of `empty_case`. It is empty if cases cannot be resized."""
        return self.get_size(self.empty_case)


def load_case_editor(problem_name: str) -> CaseEditor[Any]:
    editor: CaseEditor[Any] = import_module(f"pages.scenes.{problem_name}.editing").CASE_EDITOR
    return editor
