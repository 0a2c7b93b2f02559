"""The main area: the player, or the reason why there is no scene."""

from typing import Any

import streamlit as st

from pages.scenes.problem_page import serialize_views
from pages.state.batch import Batch
from pages.state.event_handling import handle_event
from pages.state.events import NewDocumentEvent
from pages.state.page_state import PageState
from pages.widgets.authoring import build_case_menus, get_new_case_label
from pages.widgets.common import format_sentence, show_notice
from pages.widgets.host import mount_component, open_text_on_page
from pages.widgets.offer import show_board_offer
from pages.widgets.static_files import get_player_urls
from pages.widgets.wrong_answer import get_case_title
from solver.catalog import WrongProblemError, problem_named
from solver.core.offer import ProgramError
from solver.core.text import get_line_text
from solver.core.text_formatting import format_line_ranges, truncate_text
from solver.errors import InputError

_LINK_TOO_LONG_MESSAGE = "This text is too long for a link. Download HTML, or save the text under “File & examples”."
_MAX_PLAYLIST_LENGTH = 200
"""With more cases, the player lists this many around the selected one, and adds a field for the case number."""
_SHARE_MENU_ENTRIES = [
    {"name": "Download HTML", "event": {"action": "download", "file": "html"}},
    {"name": "Homework for a class…", "event": {"action": "dialog", "name": "homework"}},
]


def show_player(state: PageState[Any]) -> None:
    history, command, query = state.history, state.player_command, state.build_link_query()
    session = {
        "hosted": True,
        "hide": history.hide_answer,
        "title": get_case_title(state, state.case_index) if state.batch.case_count else "",
        "say": state.heading.say,
        "ask": state.heading.ask,
        "reply": state.heading.answer,
        "problem": state.page.build_statement(state.case, state.view.key) if state.batch.case_count else None,
        "remark": state.page.format_view_notice(history.view_key, [state.view.key]) if state.batch.case_count else "",
        "sceneError": state.scene.error and format_sentence(state.scene.error),
        "caseIndex": state.case_index,
        "caseCount": state.batch.case_count,
        "playlist": _build_playlist(state),
        "share": _SHARE_MENU_ENTRIES,
        "views": serialize_views(state.scene.views),
        "view": state.view.key,
        "caseMenus": build_case_menus(state),
        "canResize": bool(state.editor.default_size),
        "refusal": state.messages.edit_error and format_sentence(state.messages.edit_error),
        "query": query,
        "linkProblem": "" if query else _LINK_TOO_LONG_MESSAGE,
        "sceneRevision": command.scene_revision,
        "startMode": command.start_mode,
        "step": command.step,
        "focusCount": command.focus_count,
        "editErrorCount": command.edit_error_count,
    }
    data = {"scene": state.scene.packed_data, "session": session, "files": get_player_urls()}
    mount_component(state.page.problem.name, "stage", data)


def _build_playlist(state: PageState[Any]) -> list[dict[str, object]]:
    """Return an entry for each case, or for the `_MAX_PLAYLIST_LENGTH` cases around the selected one."""
    batch = state.batch
    start_index = max(0, min(state.case_index - _MAX_PLAYLIST_LENGTH // 2, batch.case_count - _MAX_PLAYLIST_LENGTH))

    return [
        {
            "caseIndex": index,
            "title": get_case_title(state, index),
            "answer": batch.page.format_answer(batch.answers[index]) if index < len(batch.answers) else "",
            "hasQuestion": bool(batch.headings[index].ask),
        }
        for index in range(start_index, batch.case_count)[:_MAX_PLAYLIST_LENGTH]
    ]


def show_missing_scene_message(state: PageState[Any]) -> None:
    """Show the reason why `state` has no scene. Show nothing if it has one."""
    if error := state.scene.error:
        answer = f"{state.page.question} = {state.scene.answer}" if state.can_show_answers else ""
        show_notice(format_sentence(error), "note", answer)
        _show_fallback_controls(state)
    elif not state.batch.case_count and not _show_errors(state):
        with st.container(horizontal_alignment="center"):
            show_notice("Paste a test case into the box, choose an example, or draw your own.", "note")
            if st.button(get_new_case_label(state), type="primary"):
                handle_event(state, NewDocumentEvent())
                st.rerun()


def _show_fallback_controls(state: PageState[Any]) -> None:
    """Show controls for the case, the view and the hidden answer, since without a scene there is no player."""
    main_view, case_index, case_count = state.page.views[0], state.case_index, state.batch.case_count
    with st.container(horizontal=True, vertical_alignment="bottom"):
        new_index = case_index
        if case_count > 1:
            new_index = st.number_input(f"Case, of {case_count:,}", 1, case_count, case_index + 1) - 1
        if new_index != case_index:
            state.select_case(new_index)
        elif state.view is not main_view and st.button(f"Back to “{main_view.name}”"):
            state.select_view(main_view.key)
        elif state.history.hide_answer and st.button("Show the answer"):
            state.history.hide_answer = False
        else:
            return
    st.rerun()


def _show_errors(state: PageState[Any]) -> bool:
    """Show the link, file and parse errors of `state`. Return whether there were any."""
    if state.messages.open_error:
        show_notice(format_sentence(state.messages.open_error), "error")
    if isinstance(state.batch.error, ProgramError):
        show_board_offer(state, state.batch.error)
    elif state.batch.error:
        _show_parse_error(state.batch, state.batch.error)
    return bool(state.messages.open_error or state.batch.error)


def _show_parse_error(batch: Batch[Any], error: InputError) -> None:
    quote = truncate_text(get_line_text(batch.text, error.line), 80) if error.line else ""
    location = f"Line {error.line}" if error.line else "This text cannot be read"
    if not isinstance(error, WrongProblemError):
        format_clause = f", read as {batch.edition.title}" if error.line and batch.is_format_detected else ""
        show_notice(format_sentence(error.message), "error", location + format_clause, quote)
        return
    show_notice(
        f"This looks like a {problem_named(error.other_problem).title} case.",
        "error",
        f"{location} does not fit here",
        quote,
    )
    if st.button(f"Open it on the {error.other_problem.title()} page", type="primary"):
        open_text_on_page(batch.text, error.other_problem)


def show_warnings(state: PageState[Any]) -> None:
    """Show the errors, warnings and skipped lines of `state` under the box."""
    if state.batch.case_count:
        _show_errors(state)
    if state.messages.link_replaced_text:
        show_notice("The link that you opened has replaced your text.", "hint")
        st.html('<button class="plain-button" data-action="undo">Bring my text back</button>')
    for warning in filter(None, [*state.batch.warnings, state.messages.warning]):
        show_notice(warning, "hint")
    if state.batch.skipped_lines:
        show_notice(f"Skipped {format_line_ranges(state.batch.skipped_lines)}: not part of a test case.", "small")
