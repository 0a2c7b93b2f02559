"""Applies the browser's events to a page's state."""

from typing import Any

from pages.state import authoring, events
from pages.state.history import Revision
from pages.state.page_state import PageState
from solver.core.stored_text import decode_file
from solver.errors import CaseError, InputError

_PLAYER_FOCUSING_EVENTS = (
    events.SolveEvent,
    events.OpenFileEvent,
    events.LoadExampleEvent,
    events.NewDocumentEvent,
    events.LoadRandomCaseEvent,
    events.LoadEdgeCasesEvent,
)


def handle_event(state: PageState[Any], event: events.Event) -> None:
    """Apply `event` to `state`. Ignore it if it names a view, format or example that the page lacks."""
    match event:
        case events.TypeTextEvent(text, is_paste):
            state.submit_text(text, is_paste)
        case events.StashTextEvent(text, is_paste):
            state.stash_text(text, is_paste)
        case events.SolveEvent():
            state.batch.is_cancelled = False
            state.reopen_scene("play")
        case events.CancelEvent():
            state.batch.is_cancelled = True
        case events.UndoEvent():
            state.undo()
        case events.RedoEvent():
            state.redo()
        case events.SelectCaseEvent(case_index):
            state.select_case(case_index)
        case events.SelectViewEvent(view_key) if view_key in state.page.views_by_key:
            state.select_view(view_key)
        case events.SelectFormatEvent(format_key) if format_key in (None, *state.page.problem.edition_keys):
            state.select_format(format_key)
        case events.HideAnswerEvent(hide_answer):
            state.history.hide_answer = hide_answer
        case events.DownloadEvent(file_type):
            state.requested_file_type = file_type
        case events.OpenDialogEvent(dialog_name):
            state.open_dialog = dialog_name
        case events.OpenFileEvent(content):
            _open_file(state, content)
        case events.LoadExampleEvent(example_name) if example_name in state.page.example_texts:
            _load_example(state, example_name)
        case events.NewDocumentEvent() if state.editor.default_size:
            state.open_dialog = "new"
        case events.NewDocumentEvent():
            authoring.create_document(state, size={})
        case events.EditCaseListEvent() if state.batch.case_count:
            _edit_case_list(state, event)
        case events.LoadRandomCaseEvent():
            state.load_random_case(state.page.size_range[1], seed=1)
        case events.LoadEdgeCasesEvent():
            state.load_edge_cases(state.batch.judge_edition)
        case events.LoadCounterexampleEvent():
            state.load_counterexample()
        case events.EditCaseEvent():
            _edit_case(state, event)
    if isinstance(event, _PLAYER_FOCUSING_EVENTS):
        state.focus_player()


def _open_file(state: PageState[Any], content: bytes) -> None:
    try:
        text, format_key, hide_answer = decode_file(content)
    except InputError as error:
        state.messages.open_error = str(error)
        return
    state.load_document(Revision(text, "file", format_key if format_key in state.page.problem.edition_keys else None))
    state.history.hide_answer = state.history.hide_answer or hide_answer


def _load_example(state: PageState[Any], example_name: str) -> None:
    """Load `example_name`, and hide the answers if it is a playlist with a question on every case."""
    state.load_document(Revision(state.page.example_texts[example_name], "example"))
    if state.batch.case_count > 1 and all(heading.ask for heading in state.batch.headings):
        state.history.hide_answer = True


def _edit_case_list(state: PageState[Any], event: events.EditCaseListEvent) -> None:
    try:
        if event.example_name in state.page.example_texts:
            authoring.add_example(state, event.example_name)
        else:
            authoring.edit_case_list(state, event.operation)
    except (CaseError, InputError) as error:
        state.messages.warning = f"The cases were not changed: {error}."


def _edit_case(state: PageState[Any], event: events.EditCaseEvent) -> None:
    """Apply `event` to the selected case, unless it was made on another case's scene."""
    if not state.batch.case_count or event.scene_revision < state.player_command.min_editable_revision:
        return
    try:
        state.replace_case(state.page.apply_edit(state.case, event.operation, event.points))
    except CaseError as error:
        state.messages.edit_error = str(error)
        state.player_command.edit_error_count += 1
