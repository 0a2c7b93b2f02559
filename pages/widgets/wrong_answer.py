"""The controls for a case whose wrong answer is drawn: shrink it, undo that, copy it, or compare it with its twin."""

from collections.abc import Sequence
from dataclasses import replace
from time import monotonic
from typing import Any

import streamlit as st

from pages.state.history import Revision
from pages.state.page_state import PageState
from pages.widgets.common import show_notice
from pages.widgets.progress import show_progress
from solver.core.link import WrongAnswer
from solver.diagnosis.compare import describe_difference
from solver.diagnosis.shrinking import shrink_counterexample

MAX_COPYABLE_LENGTH = 50_000
"""In characters. A longer text is offered only as a file."""
_SHRINK_TIMEOUT_SECONDS = 3
_SHRINK_LABEL = "shrinking"


def get_case_title(state: PageState[Any], index: int) -> str:
    """Return the title that the text gives case `index`, or else its label as a twin, or else an empty string."""
    if title := state.batch.headings[index].title:
        return title
    wrong_answer = _get_wrong_answer_with_twin(state)
    return (
        f"Twin of case {wrong_answer.case + 1}: your program gets it right"
        if wrong_answer and index == wrong_answer.twin
        else ""
    )


def _get_wrong_answer_with_twin(state: PageState[Any]) -> WrongAnswer | None:
    """Return the current revision's wrong answer if its case and its twin are two different cases of the text."""
    wrong_answer, indices = state.history.current.wrong_answer, range(state.batch.case_count)
    return (
        wrong_answer
        if wrong_answer
        and wrong_answer.case in indices
        and wrong_answer.twin in indices
        and wrong_answer.twin != wrong_answer.case
        else None
    )


def _show_twin_controls(state: PageState[Any]) -> None:
    """If a failing case or its twin is selected, show their difference, and a button for the other scene."""
    wrong_answer = _get_wrong_answer_with_twin(state)
    if not wrong_answer or wrong_answer.twin is None or state.case_index not in (wrong_answer.case, wrong_answer.twin):
        return
    batch, case_number, twin_number = state.batch, wrong_answer.case + 1, wrong_answer.twin + 1
    text = f"Your program gets case {case_number} wrong, and its twin, case {twin_number}, right."
    if difference := describe_difference(
        batch.problem, batch.get_case(wrong_answer.case), batch.get_case(wrong_answer.twin)
    ):
        text += f" In the twin, {difference}."
    show_notice(text, "small")
    is_twin_drawn = state.scene.wrong_answer is not None and not state.scene.wrong_answer.mistake
    if is_twin_drawn and not wrong_answer.shows_twin:
        return
    if st.button("Show the mistake" if is_twin_drawn else "Compare with the twin", width="stretch"):
        state.show_wrong_answer(replace(wrong_answer, shows_twin=bool(wrong_answer.mistake) and not is_twin_drawn))
        st.rerun()


def show_wrong_answer_controls(state: PageState[Any]) -> None:
    _show_twin_controls(state)
    if not (wrong_answer := state.scene.wrong_answer):
        return
    is_shrunk = state.history.undo_label == _SHRINK_LABEL
    if is_shrunk:
        show_notice("This is a smaller case with the same mistake as yours.", "small")
    with st.container(key="mistake", horizontal=True, gap="xsmall"):
        should_undo = is_shrunk and st.button("Back to my case")
        should_shrink = not is_shrunk and wrong_answer.mistake and st.button("Shrink")
        show_copy_popover(
            state, range(0 if wrong_answer.needs_earlier_cases else state.case_index, state.case_index + 1), "Copy"
        )
        should_close = st.button("Close")
    if should_undo:
        state.undo()
        state.reopen_scene("play")
    elif should_shrink:
        shrink_and_show_case(state, wrong_answer)
    elif should_close:
        state.show_wrong_answer(None)
    if should_undo or should_shrink or should_close:
        st.rerun()


def show_copy_popover(state: PageState[Any], case_indices: Sequence[int], label: str) -> None:
    """Show a popover named `label` with the cases at `case_indices` as a separate input, to copy or save."""
    text = state.batch.edition.write_all([state.batch.get_case(index) for index in case_indices])
    with st.popover(label):
        if len(text) <= MAX_COPYABLE_LENGTH:
            st.code(text, None, height=160 if text.count("\n") > 7 else "content", wrap_lines=True)
        st.download_button("Save it as a file", text, "case.in", on_click="ignore")


def shrink_and_show_case(state: PageState[Any], wrong_answer: WrongAnswer) -> None:
    """Shrink the case of `wrong_answer`, and draw the mistake on it. Undo returns to the mistake on the user's case."""
    problem = state.page.problem
    edition = state.batch.edition
    case = state.batch.get_case(wrong_answer.case)
    start_time = monotonic()
    shrunk_case = case
    if variant := problem.stress_test_config.variants_by_key.get(wrong_answer.mistake):
        with show_progress() as report_progress:

            def should_continue(smallest_cases: Sequence[Any]) -> bool:
                elapsed_fraction = (monotonic() - start_time) / _SHRINK_TIMEOUT_SECONDS
                report_progress(
                    elapsed_fraction, f"Down to {problem.stress_test_config.describe_size(smallest_cases[0])}"
                )
                return elapsed_fraction < 1

            shrunk_case = shrink_counterexample(problem, edition, case, variant, should_continue)
    state.show_wrong_answer(wrong_answer)
    if shrunk_case != case:
        state.load_document(
            Revision(
                edition.write_all([shrunk_case]),
                _SHRINK_LABEL,
                edition.key,
                wrong_answer=WrongAnswer(0, wrong_answer.mistake),
            )
        )
    elif variant:
        state.messages.warning = "No smaller case with this mistake was found."
