"""The menus and forms that build a lesson: a new case, its size, its heading, and the list of cases."""

from collections.abc import Callable
from functools import partial
from typing import Any

import streamlit as st

from pages.scenes.case_editor import Size
from pages.state import authoring
from pages.state.page_state import PageState
from pages.widgets.common import format_sentence, show_notice
from pages.widgets.dialog import modal_dialog
from solver.errors import CaseError, InputError

type MenuEntry = dict[str, Any]

HEADING_ENTRY: MenuEntry = {"name": "Title, question and view…", "event": {"action": "dialog", "name": "title"}}
_HEADING_LABELS = {
    "title": "Title",
    "say": "Explanation, shown with the case",
    "ask": "Question for the class",
    "answer": "Answer to it, shown at the last step",
    "view": "Opens in",
}
_MAX_DIMENSION = 100


def get_new_case_label(state: PageState[Any]) -> str:
    """Return the label of the "new" action, with an ellipsis if it opens a form."""
    editor = state.editor
    return f"New {editor.noun}{'…' if editor.default_size else ''}"


def build_case_menus(state: PageState[Any]) -> list[dict[str, object]]:
    """Return the menus of the player's Cases tab. An operation that would do nothing has no entry."""
    index, case_count = state.case_index, state.batch.case_count

    def build_entry(name: str, operation: authoring.CaseListOperation, **fields: str) -> MenuEntry:
        return {"name": name, "event": {"action": "cases", "operation": operation, **fields}}

    additions = [
        build_entry(f"An empty {state.editor.noun}", "add"),
        *(build_entry(name, "add", example=name) for name in state.page.example_texts),
    ]
    changes = [
        HEADING_ENTRY,
        build_entry("Duplicate", "duplicate"),
        index > 0 and build_entry("Move up", "move-up"),
        index < case_count - 1 and build_entry("Move down", "move-down"),
        case_count > 1 and build_entry("Delete", "delete"),
    ]
    return [{"name": "Add a case", "entries": additions}, {"name": "This case", "entries": list(filter(None, changes))}]


@modal_dialog("New board")
def show_new_case_dialog(state: PageState[Any]) -> None:
    if state.batch.text.strip():
        show_notice("It replaces the text, which Undo brings back. To keep the text, add a case in the Cases tab.")
    _show_size_form(state, state.editor.default_size, "Create", authoring.create_document)


@modal_dialog("Resize")
def show_resize_dialog(state: PageState[Any]) -> None:
    if _require_case(state):
        show_notice(state.editor.resize_hint)
        _show_size_form(state, state.editor.get_size(state.case), "Resize", authoring.resize_case)


def _show_size_form(
    state: PageState[Any], size: Size, button_label: str, apply_size: Callable[[PageState[Any], Size], None]
) -> None:
    """Show a field for each dimension of `size`. On submit, call `apply_size` with `state` and the entered size."""
    new_size = {}
    with st.form("size", border=False):
        with st.container(horizontal=True):
            for label, value in size.items():
                max_value, saved_value = max(value, _MAX_DIMENSION), state.dialog_fields.get(label, "")
                is_saved = saved_value.isdecimal() and 1 <= int(saved_value) <= max_value
                new_size[label] = st.number_input(label, 1, max_value, int(saved_value) if is_saved else value)
        is_submitted = st.form_submit_button(button_label, type="primary")
    if is_submitted:
        _apply_and_close(state, partial(apply_size, state, new_size))


# A click outside the dialog, or Escape, would discard the text in its fields.
@modal_dialog("This case in a lesson", is_dismissible=False)
def show_heading_dialog(state: PageState[Any]) -> None:
    if _require_case(state):
        _show_heading_form(state)
    elif st.button("Close"):
        _close_dialog(state)


def _show_heading_form(state: PageState[Any]) -> None:
    show_notice("These become comments above the case, each shown as one paragraph. Links and files keep them.")
    view_names = {"": "The usual view"} | {
        view.key: f"Bug: {view.name}" if view.group == "bug" else view.name for view in state.scene.views
    }
    names = list(view_names.values())
    current_values = state.heading._replace(view=view_names.get(state.heading.view, ""))
    # `dialog_fields` has the values that were in the form before a reload or a restart, keyed by label.
    defaults = {
        field: state.dialog_fields.get(label, getattr(current_values, field))
        for field, label in _HEADING_LABELS.items()
    }
    view_index = names.index(defaults["view"]) if defaults["view"] in names else 0
    with st.form("heading", border=False):
        fields = {
            "title": st.text_input(_HEADING_LABELS["title"], defaults["title"]),
            "say": st.text_area(_HEADING_LABELS["say"], defaults["say"], height=68),
            "ask": st.text_input(_HEADING_LABELS["ask"], defaults["ask"]),
            "answer": st.text_area(_HEADING_LABELS["answer"], defaults["answer"], height=68),
            "view": st.selectbox(_HEADING_LABELS["view"], view_names, view_index, view_names.__getitem__),
        }
        with st.container(horizontal=True):
            is_submitted = st.form_submit_button("Write it into the text", type="primary")
            is_cancelled = st.form_submit_button("Cancel")
    if is_submitted:
        _apply_and_close(state, partial(state.set_heading, **fields))
    elif is_cancelled:
        _close_dialog(state)


def _require_case(state: PageState[Any]) -> bool:
    """Return whether the text has a case, and show a notice if it has none."""
    if not state.batch.case_count:
        show_notice("First put a test case without errors in the box.")
    return bool(state.batch.case_count)


def _apply_and_close(state: PageState[Any], apply_form: Callable[[], None]) -> None:
    """Call `apply_form` and close the dialog. If it is rejected, show the reason and leave the dialog open."""
    try:
        apply_form()
    except (CaseError, InputError) as error:
        show_notice(format_sentence(str(error)), "error")
        return
    _close_dialog(state)


def _close_dialog(state: PageState[Any]) -> None:
    state.close_dialog()
    st.rerun()
