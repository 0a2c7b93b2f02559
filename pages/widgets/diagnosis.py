"""The dialog that offers the checker, or compares a program's output with the box's answers."""

from functools import partial
from typing import Any
from urllib.parse import urlsplit

import streamlit as st

from pages.state.batch import Batch
from pages.state.page_state import PageState
from pages.widgets.binding import bind_widget
from pages.widgets.common import format_sentence, show_notice
from pages.widgets.dialog import modal_dialog
from pages.widgets.findings import show_findings
from pages.widgets.progress import show_progress
from pages.widgets.wrong_answer import MAX_COPYABLE_LENGTH
from solver.catalog import SourceCodeError
from solver.checking.bundle import build_zipapp
from solver.core.edition import Edition
from solver.core.text_formatting import format_count
from solver.diagnosis.edge_case_selection import SCREENING_CASE_COUNT, select_screening_cases
from solver.errors import InputError

DIALOG_TITLE = "Wrong Answer? Find the bug"
_CHECK_LABEL, _COMPARE_LABEL = "Check my program", "Compare its output"
_CHECKER_DESCRIPTION = "One command tries your program on case after case, and shrinks the first that it gets wrong."
_CHECKER_REQUIREMENTS = (
    "Name the file that you submitted, in Python, C, C++, Java or JavaScript, or any command in quotes. "
    "It runs on your own computer, with Python 3.15 or later; nothing is uploaded."
)
_INSECURE_DOWNLOAD_HINT = (
    "This page is served without HTTPS, so your browser may hold the download back. If so, choose Keep."
)
_PYTHON_COMMANDS = {"On a Mac or Linux:": "python3", "On Windows:": "py"}
_MAX_COPYABLE_CASES = 60
_INPUT_HEIGHT = 110


def show_diagnosis_button(state: PageState[Any]) -> None:
    """Show the button that opens the dialog, and the dialog if it is open."""
    if isinstance(state.batch.error, SourceCodeError):
        if st.button(_CHECK_LABEL, type="primary", width="stretch"):
            state.diagnosis_dialog.is_comparing = False
            _open_dialog(state)
    elif not state.batch.program_output:
        if st.button(DIALOG_TITLE, type="tertiary", width="stretch"):
            _open_dialog(state)
    elif st.button("Compare my output", type="primary", width="stretch"):
        state.diagnosis_dialog.is_comparing, state.diagnosis_dialog.program_output = True, state.batch.program_output
        _compare_output(state)
        _open_dialog(state)
    if state.diagnosis_dialog.is_open:
        modal_dialog(DIALOG_TITLE, width="large")(_render_dialog)(state)


def _open_dialog(state: PageState[Any]) -> None:
    state.diagnosis_dialog.is_open = True
    st.rerun()  # This run has already sent the browser the state to save.


def _render_dialog(state: PageState[Any]) -> None:
    was_comparing = state.diagnosis_dialog.is_comparing
    _show_mode_selector(state)
    if state.diagnosis_dialog.is_comparing != was_comparing:
        st.rerun()  # Only a run of the whole page saves the state.
    if not state.diagnosis_dialog.is_comparing:
        _show_checker_download(state)
        return
    left_column, right_column = st.columns(2, gap="medium")
    with left_column:
        _show_test_case_menus(state)
        _show_output_form(state)
    with right_column:
        if result := state.diagnosis_dialog.get_result(state.batch):
            show_findings(state, *result)
        else:
            show_notice("Your program is never uploaded or run. Only its output is compared with the answers.", "small")


def _show_mode_selector(state: PageState[Any]) -> None:
    modes = [_CHECK_LABEL, _COMPARE_LABEL]
    current_mode = _COMPARE_LABEL if state.diagnosis_dialog.is_comparing else _CHECK_LABEL

    def render_radio(key: str) -> str:
        return st.radio("Way", modes, modes.index(current_mode), key=key, horizontal=True, label_visibility="collapsed")

    def set_mode(mode: str) -> None:
        state.diagnosis_dialog.is_comparing = mode == _COMPARE_LABEL

    bind_widget(state, "why-mode", current_mode, render_radio, set_mode)


def _get_judges_by_title(state: PageState[Any]) -> dict[str, Edition[Any]]:
    return {edition.title: edition for edition in state.page.problem.editions if edition.has_judge}


def _show_checker_download(state: PageState[Any]) -> None:
    show_notice(_CHECKER_DESCRIPTION)
    app_url = (st.context.url or "").rstrip("/").rpartition("/")[0]  # the page's URL without its last segment
    problem, judges, current_judge = state.page.problem, _get_judges_by_title(state), state.batch.judge_edition
    with st.container(horizontal=True, vertical_alignment="bottom"):
        # The key includes `current_judge`, so that the menu resets when that changes.
        key, index = f"{problem.name}-why-judge-{current_judge.key}", list(judges).index(current_judge.title)
        judge = judges[st.selectbox("Judge", judges, index, key=key, persist_state="session", width=250)]
        build_checker = partial(build_zipapp, app_url)
        st.download_button("Download check.pyz", build_checker, "check.pyz", on_click="ignore", type="primary")
    # Browsers treat localhost as secure, even without HTTPS.
    if app_url.startswith("http:") and urlsplit(app_url).hostname not in ("localhost", "127.0.0.1", "::1"):
        show_notice(_INSECURE_DOWNLOAD_HINT, "hint")
    for system, python in _PYTHON_COMMANDS.items():
        with st.container(gap="xsmall"):
            show_notice(system, "small")
            command = f"{python} check.pyz {problem.name} --format {judge.key} --check solution.py"
            st.code(command, None, wrap_lines=True)
    show_notice(_CHECKER_REQUIREMENTS, "small")


def _show_test_case_menus(state: PageState[Any]) -> None:
    judges = _get_judges_by_title(state)
    with st.container(horizontal=True, gap="xsmall"):
        if title := st.menu_button(f"Fill the box with {SCREENING_CASE_COUNT} test cases", list(judges)):
            state.load_cases(select_screening_cases(state.page.problem, judges[title]), "test cases", judges[title])
            st.rerun()
        if title := st.menu_button("All tricky cases", list(judges), type="tertiary"):
            state.load_edge_cases(judges[title])
            st.rerun()


def _show_inputs(batch: Batch[Any]) -> None:
    """Show the cases of `batch` as the inputs to give a program, each with a Copy button, and offer them as a file."""
    edition = batch.edition
    is_small = len(batch.text) <= MAX_COPYABLE_LENGTH and batch.case_count <= _MAX_COPYABLE_CASES
    if is_small and batch.case_count > 1 and (edition.notation.one_per_run or not edition.execution.reads_input):
        labels = [f"Case {number}" if number == 1 else str(number) for number in range(1, batch.case_count + 1)]
        for index, case_tab in enumerate(st.tabs(labels)):
            with case_tab:
                st.code(edition.write_all([batch.get_case(index)]), None, height=_INPUT_HEIGHT, wrap_lines=True)
    elif is_small:
        st.code(edition.write_all(batch.get_cases()), None, height=_INPUT_HEIGHT, wrap_lines=True)
    text = batch.text
    st.download_button("Save the box as a file", lambda: text, "input.txt", on_click="ignore", type="tertiary")


def _show_output_form(state: PageState[Any]) -> None:
    batch = state.batch
    if batch.error or not batch.case_count:
        show_notice("First put a test case without errors in the box.")
        return

    def set_output(text: str) -> None:
        state.diagnosis_dialog.program_output = text

    show_notice(_get_run_instructions(batch.edition, batch.case_count), "small")
    _show_inputs(batch)
    label = f"Your program's output, for {format_count(batch.case_count, 'case')} ({batch.edition.title})"
    # The browser may hold an output that was typed before a reload, and never submitted.
    output = state.diagnosis_dialog.program_output = state.dialog_fields.pop(
        label, state.diagnosis_dialog.program_output
    )
    bind_widget(state, "output", output, lambda key: st.text_area(label, output, 100, key=key), set_output)
    if st.button("Compare", type="primary", width="stretch"):
        _compare_output(state)


def _get_run_instructions(edition: Edition[Any], case_count: int) -> str:
    if not edition.execution.reads_input:
        return "This judge calls a function: copy each case into a custom test, and note your program's answers."
    if edition.notation.one_per_run and case_count > 1:
        return "This judge gives a program one case at a time: run yours on each case, in order."
    return "Run your program on this input, and paste what it prints."


def _compare_output(state: PageState[Any]) -> None:
    try:
        with show_progress() as report_progress:
            state.diagnosis_dialog.compare_output(state.batch, report_progress)
    except InputError as error:
        show_notice(format_sentence(str(error)), "error")
