"""The state of one problem's page in one browser tab, and the operations that change it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from pages.scenes.case_editor import CaseEditor, load_case_editor
from pages.scenes.problem_page import ProblemPage, View
from pages.state.batch import Batch, parse_batch
from pages.state.diagnosis_dialog import DiagnosisDialogState
from pages.state.history import DocumentHistory, Revision
from pages.state.packed_scene import PackedScene, build_packed_scene
from solver.core.edition import Edition
from solver.core.link import MAX_QUERY_LENGTH, Link, WrongAnswer
from solver.diagnosis.edge_case_selection import format_edge_case_input
from solver.parsing.lesson import Heading

StartMode = Literal["play", "result", "edit"]
_MAX_LINK_TEXT_LENGTH = 100 * MAX_QUERY_LENGTH
"""A longer text almost never fits a link, so it is not parsed again to remove its notes."""


@dataclass
class PlayerCommand:
    """Tells the player how to open its scene."""

    scene_revision: int = 0
    """A counter. When it increases, the player reopens the scene with `start_mode` and `step`."""
    start_mode: StartMode = "play"
    step: int | None = None
    focus_count: int = 0
    """A counter. When it increases, the player takes the keyboard focus."""
    min_editable_revision: int = 0
    """The `scene_revision` at which this case was selected. Edits on an earlier scene belong to another case."""
    edit_error_count: int = 0
    """Streamlit sends only data that has changed, so this makes a repeated edit error reach the player."""


@dataclass
class StatusMessages:
    """The errors and warnings of the last action."""

    open_error: str = ""
    """The reason why a link or a file could not be opened."""
    edit_error: str = ""
    """The reason why an edit was rejected."""
    warning: str = ""
    link_replaced_text: bool = False
    """Whether a link in the URL, as after Back, replaced the user's own text."""


@dataclass(eq=False)
class PageState[Case]:
    page: ProblemPage[Case]
    history: DocumentHistory
    player_command: PlayerCommand = field(default_factory=PlayerCommand)
    widget_cache: dict[str, tuple[int, Any]] = field(default_factory=dict)
    """The generation and the displayed value of each Streamlit widget, keyed by name."""
    diagnosis_dialog: DiagnosisDialogState = field(default_factory=DiagnosisDialogState)
    messages: StatusMessages = field(default_factory=StatusMessages)
    requested_file_type: str = ""
    """The type of the file that the user has requested, until it is generated."""
    open_dialog: str = ""
    """The name of the open dialog, other than `diagnosis_dialog`."""
    dialog_fields: dict[str, str] = field(default_factory=dict)
    """The values that the open dialog's inputs had before a reload or reconnection, by label."""
    _cached_batch: Batch[Case] | None = None
    _cached_scene: tuple[object, PackedScene] | None = None
    """The arguments of `build_packed_scene`, and its result."""

    @property
    def editor(self) -> CaseEditor[Case]:
        return load_case_editor(self.page.problem.name)

    # Values derived from the history, and cached until their inputs change.

    @property
    def batch(self) -> Batch[Case]:
        revision = self.history.current
        if not self._cached_batch or (self._cached_batch.text, self._cached_batch.format_key) != (
            revision.text,
            revision.format_key,
        ):
            self._cached_batch = parse_batch(self.page, revision.text, revision.format_key)
        return self._cached_batch

    @property
    def scene(self) -> PackedScene:
        cache_key = self.batch, self.case_index, self.history.view_key, self.history.selected_wrong_answer
        if not self._cached_scene or self._cached_scene[0] != cache_key:
            self._cached_scene = cache_key, build_packed_scene(*cache_key)
        return self._cached_scene[1]

    @property
    def case_index(self) -> int:
        """The index of the selected case, clamped to the cases of the text."""
        return max(0, min(self.history.current.case_index, self.batch.case_count - 1))

    @property
    def case(self) -> Case:
        return self.batch.get_case(self.case_index)

    @property
    def view(self) -> View[Case]:
        return self.scene.view

    @property
    def heading(self) -> Heading:
        return self.batch.headings[self.case_index] if self.batch.case_count else Heading()

    @property
    def can_show_answers(self) -> bool:
        """False while answers are hidden, and in a view that asks another question, such as the fair die's."""
        return not self.history.hide_answer and self.view.group != "follow_up"

    def build_link_query(self) -> str | None:
        """Return the query string of a share link, which omits private notes, or None if the text is too long."""
        history = self.history
        if len(history.current.text) > _MAX_LINK_TEXT_LENGTH:
            return None
        text, format_key, _ = self.batch.public_text
        return Link(
            text,
            format_key,
            history.current.case_index,
            history.view_key,
            history.hide_answer,
            wrong_answer=history.selected_wrong_answer,
        ).encode_query()

    # Operations that change the text or its format, and can be undone.

    def load_document(self, revision: Revision) -> None:
        """Load `revision` as a new document, in the view that its heading names, or else in the main view."""
        self.history.commit_revision(revision)
        self.history.view_key = self._heading_view_key or self.page.views[0].key
        self.reopen_scene("play")

    def revise_document(self, revision: Revision) -> None:
        """Make `revision` the current version of the document. The view stays unless the heading's view changes."""
        with self._follow_heading_view():
            self.history.commit_revision(revision)
        self.reopen_scene("play")

    def submit_text(self, text: str, is_paste: bool) -> None:
        """Apply `text` from the box: as a new document if `is_paste`, or else keeping the format and the case index."""
        if is_paste:
            self.load_document(Revision(text, "paste", is_typed=True))
        else:
            self.revise_document(
                Revision(
                    text, "typing", self.history.current.format_key, self.history.current.case_index, is_typed=True
                )
            )

    def stash_text(self, text: str, is_paste: bool) -> None:
        """Push `text` onto the undo stack, without changing the current revision."""
        if text != self.history.current.text:
            self.history.push_undo(Revision(text, "paste" if is_paste else "typing", is_typed=True))
            self.messages.link_replaced_text = True

    def load_cases(self, cases: Sequence[Case], change_label: str, edition: Edition[Case]) -> None:
        self.commit_revision_in_format(edition, Revision(edition.write_all(cases), change_label))

    def load_edge_cases(self, judge_edition: Edition[Case]) -> None:
        self.commit_revision_in_format(
            judge_edition, Revision(format_edge_case_input(self.page.problem, judge_edition), "tricky cases")
        )

    def load_counterexample(self) -> None:
        """Load a small case on which the current view's mistake gives a wrong answer."""
        view, edition = self.view, self.batch.edition
        if view.build_counterexample:
            self.load_cases([view.build_counterexample(edition)], "example", edition)
            self.history.view_key = view.key

    def load_random_case(self, size: int, seed: int) -> None:
        """Load a case generated from `size` and `seed`, in the current format, so that it is valid on that judge."""
        edition = self.batch.edition
        self.load_cases([self.page.generate_random_case(edition, size, seed)], "random", edition)
        self.history.amend_current(random_size=size, random_seed=seed)

    def replace_case(self, case: Case) -> None:
        """Replace the selected case with `case`, in the same format. The rest of the text is unchanged."""
        old_revision, min_editable_revision = self.history.current, self.player_command.min_editable_revision
        with self.batch.parse_text(old_revision.text) as parse_result:
            text = parse_result.replace_case(old_revision.text, self.case_index, case)
        self.commit_revision_in_format(
            self.batch.edition, Revision(text, "edit", old_revision.format_key, self.case_index, old_revision.is_typed)
        )
        self.player_command = replace(
            self.player_command, start_mode="result", min_editable_revision=min_editable_revision
        )

    def set_heading(self, **fields: str) -> None:
        """Write `fields` as comments above the selected case. Raise CaseError if no comment can be inserted there."""
        text = self.batch.text
        for name, value in fields.items():
            with self.batch.parse_text(text) as parse_result:
                text = parse_result.set_heading_field(text, self.case_index, name, value)
        self.revise_document(replace(self.history.current, text=text, change_label="title"))
        # Playing would end Edit, and move on from a trivial case.
        self.player_command.start_mode = "result"
        if self.heading.ask:  # at the last step, the reply would replace the explanation
            self.player_command.step = 0

    def select_format(self, format_key: str | None) -> None:
        self.revise_document(
            replace(self.history.current, change_label="format", format_key=format_key, wrong_answer=None)
        )

    def undo(self) -> None:
        self._switch_revision(self.history.undo, self.history.undo_label)

    def redo(self) -> None:
        self._switch_revision(self.history.redo, self.history.redo_label)

    def _switch_revision(self, move_in_history: Callable[[], None], change_label: str) -> None:
        """Call `move_in_history`, and select a case that it changed, so that no change happens out of view."""
        previous_batch, previous_index = self.batch, self.case_index
        with self._follow_heading_view():
            move_in_history()
            self.history.amend_current(case_index=self.batch.find_changed_case(previous_batch, self.case_index))
        self.reopen_scene("result", is_same_case=change_label == "edit" and self.case_index == previous_index)

    def commit_revision_in_format(self, edition: Edition[Case], revision: Revision) -> None:
        """Apply `revision`, whose text is in `edition`. Set its format key only if detection gives another edition."""
        self.revise_document(revision)
        # A notation under another judge's rules is a new object on each parse, so the keys are compared.
        if self.batch.edition.key != edition.key:
            self.history.amend_current(format_key=edition.key)

    @property
    def _heading_view_key(self) -> str:
        """The key of the view that the selected case's heading names, or an empty string if there is no such view."""
        return self.heading.view if self.heading.view in self.page.views_by_key else ""

    @contextmanager
    def _follow_heading_view(self) -> Iterator[None]:
        """Select the heading's view if the block changes it, or the main view if the block removes it."""
        previous_view_key = self._heading_view_key
        yield
        if self._heading_view_key != previous_view_key:
            self.history.view_key = self._heading_view_key or self.page.views[0].key

    # Operations that change only the scene.

    def select_case(self, case_index: int) -> None:
        with self._follow_heading_view():
            self.history.amend_current(case_index=case_index)
        self.history.view_key = self._heading_view_key or self.history.view_key
        self.reopen_scene("play")

    def select_view(self, view_key: str) -> None:
        self.history.view_key = view_key
        self.show_wrong_answer(None)

    def show_wrong_answer(self, wrong_answer: WrongAnswer | None) -> None:
        """Draw `wrong_answer` and select its case, or return to the view if it is None."""
        self.history.amend_current(
            wrong_answer=wrong_answer, case_index=wrong_answer.case if wrong_answer else self.history.current.case_index
        )
        self.reopen_scene("play")

    def reopen_scene(self, start_mode: StartMode, step: int | None = None, is_same_case: bool = False) -> None:
        """Make the player reopen its scene with `start_mode` and `step`, and clear the messages.

        Unless `is_same_case`, edits made on earlier scenes are ignored from now on.
        """
        self.player_command = replace(
            self.player_command, scene_revision=self.player_command.scene_revision + 1, start_mode=start_mode, step=step
        )
        if not is_same_case:
            self.player_command.min_editable_revision = self.player_command.scene_revision
        self.messages = StatusMessages()

    def close_dialog(self) -> None:
        self.open_dialog, self.dialog_fields, self.diagnosis_dialog.is_open = "", {}, False
        self.focus_player()

    def focus_player(self) -> None:
        self.player_command.focus_count += 1
