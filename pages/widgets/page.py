"""A problem's page: the controls on the left, the stage on the right."""

from typing import Any

import streamlit as st

from pages.scenes.problem_page import ProblemPage
from pages.state.page_state import PageState
from pages.widgets import answers, authoring, controls, diagnosis, downloads, homework, host, stage, wrong_answer
from pages.widgets.common import configure_page, show_notice
from pages.widgets.session import get_session

_DIALOGS = {
    "homework": homework.show_homework_dialog,
    "new": authoring.show_new_case_dialog,
    "resize": authoring.show_resize_dialog,
    "title": authoring.show_heading_dialog,
}


class _Layout:
    """The page's containers. Their order is fixed, or Streamlit would remount the box and the player on a rerun."""

    def __init__(self) -> None:
        with st.container(key="page"):
            left_column, right_column = st.container(key="controls", gap="xsmall"), st.container(key="stage", gap=None)
        self.top, self.box, self.warnings, self.random, self.tools = (
            left_column.container(key=name, gap="xsmall") for name in ("top", "box", "remarks", "random", "tools")
        )
        self.sync, self.progress, self.message, self.player = (
            right_column.container(key=name, gap=None) for name in ("sync", "progress", "message", "player")
        )


def show_page(page: ProblemPage[Any]) -> None:
    configure_page(page.problem.title)
    layout = _Layout()
    with layout.top:
        controls.show_page_links(page.problem.name)
        show_notice(page.rule_text, "question", page.headline)
    with get_session().lock:
        _render_page(page, layout)


def _render_page(page: ProblemPage[Any], layout: _Layout) -> None:
    with layout.progress, st.spinner("Working", show_time=True):
        with layout.sync:
            connection = host.receive_events(page)
        if not connection:
            return
        state = connection.page_state
        if (revision := state.history.current).random_size is not None and revision.random_seed is not None:
            with layout.random:
                controls.show_random_case_controls(state, revision.random_size, revision.random_seed)
        answers.solve_initial_cases(state)
        # This precedes the player, which on a phone scrolls to any error that it finds on the page.
        with layout.message:
            stage.show_missing_scene_message(state)
        with layout.warnings:
            stage.show_warnings(state)
        with layout.player:
            stage.show_player(state)
        with layout.box:
            host.mount_box(connection, controls.build_box_data(state))
    with layout.tools:
        _show_tools(state)
    _run_slow_tasks(state, layout)


def _show_tools(state: PageState[Any]) -> None:
    answers.show_answer_list(state)
    wrong_answer.show_wrong_answer_controls(state)
    diagnosis.show_diagnosis_button(state)
    show_dialog = _DIALOGS.get(state.open_dialog)
    # Streamlit allows one dialog at a time.
    if show_dialog and not state.diagnosis_dialog.is_open:
        show_dialog(state)


def _run_slow_tasks(state: PageState[Any], layout: _Layout) -> None:
    """Generate a requested file and solve the remaining cases. Call this last, so that the page is usable meanwhile."""
    with layout.progress:
        if warning := downloads.send_requested_file(state):
            state.messages.warning = warning
            with layout.warnings:
                show_notice(warning, "hint")
        answers.solve_remaining_cases(state)
