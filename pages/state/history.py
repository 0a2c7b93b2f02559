"""The user's document for one problem, with its undo history: all the state that cannot be recomputed."""

from dataclasses import dataclass, field, replace
from typing import Any

from solver.core.link import WrongAnswer

_MAX_STACK_SIZE = 100
_MAX_STACK_TEXT_LENGTH = 2_000_000
"""In characters, excluding the top entry's text, which is always kept."""
_USER_WRITTEN_LABELS = ("typing", "paste", "title")


@dataclass(frozen=True)
class Revision:
    """One entry of the undo history: a text, with its format and selection."""

    text: str
    change_label: str = ""
    """The name of the change that created this revision, such as "paste" or "edit"."""
    format_key: str | None = None
    case_index: int = 0
    is_typed: bool = False
    """Whether the user entered the text in the box, which then shows it regardless of its length."""
    random_size: int | None = None
    random_seed: int | None = None
    """The seed of a random case, which was generated with `random_size`."""
    wrong_answer: WrongAnswer | None = None


@dataclass
class DocumentHistory:
    current: Revision
    view_key: str
    hide_answer: bool = False
    undo_stack: list[Revision] = field(default_factory=list)
    redo_stack: list[Revision] = field(default_factory=list)

    def commit_revision(self, revision: Revision) -> None:
        """Make `revision` current, as a new undo step if its text or format differs.

        The redo stack keeps only the texts that the user wrote, which could not be recovered otherwise.
        """
        if (revision.text, revision.format_key) == (self.current.text, self.current.format_key):
            self.current = replace(revision, change_label=self.current.change_label)
            return
        self.push_undo(self.current)
        self.current = revision
        self.redo_stack = _trim_stack(
            [undone for undone in self.redo_stack if undone.change_label in _USER_WRITTEN_LABELS]
        )

    def push_undo(self, revision: Revision) -> None:
        self.undo_stack = _trim_stack([*self.undo_stack, revision])

    def amend_current(self, **changes: Any) -> None:
        """Apply `changes` to the fields of the current revision, without adding an undo step."""
        self.current = replace(self.current, **changes)

    def undo(self) -> None:
        if self.undo_stack:
            self.redo_stack.append(self.current)
            self.current = self.undo_stack.pop()

    def redo(self) -> None:
        if self.redo_stack:
            self.undo_stack.append(self.current)
            self.current = self.redo_stack.pop()

    @property
    def undo_label(self) -> str:
        return self.current.change_label if self.undo_stack else ""

    @property
    def redo_label(self) -> str:
        return self.redo_stack[-1].change_label if self.redo_stack else ""

    @property
    def selected_wrong_answer(self) -> WrongAnswer | None:
        """The wrong answer to draw for the selected case, if any."""
        return self.current.wrong_answer.filter_by_case(self.current.case_index) if self.current.wrong_answer else None


def _trim_stack(stack: list[Revision]) -> list[Revision]:
    """Return the top of `stack`, within the limits on its entry count and its total text length."""
    stack = stack[-_MAX_STACK_SIZE:]
    while sum(len(revision.text) for revision in stack[:-1]) > _MAX_STACK_TEXT_LENGTH:
        del stack[0]
    return stack
