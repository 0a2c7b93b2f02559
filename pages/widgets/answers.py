"""Solves the cases of a batch, and lists their answers."""

from time import monotonic
from typing import Any

import streamlit as st

from pages.state.page_state import PageState
from pages.widgets.common import show_notice
from pages.widgets.progress import show_progress
from solver.core.text_formatting import format_count, format_list

_INITIAL_SOLVE_SECONDS = 0.2


def solve_initial_cases(state: PageState[Any]) -> None:
    """Solve cases for about `_INITIAL_SOLVE_SECONDS`. Skip a single case, whose scene includes its answer."""
    if state.batch.case_count < 2:
        return
    deadline = monotonic() + _INITIAL_SOLVE_SECONDS
    for _ in state.batch.solve_remaining():
        if monotonic() > deadline:
            return


def solve_remaining_cases(state: PageState[Any]) -> None:
    """Solve the unsolved cases with a progress bar, and rerun.

    Call this after the page is rendered. Any user action interrupts it, and the next run resumes.
    """
    batch = state.batch
    if batch.case_count < 2 or batch.is_solved or batch.is_cancelled:
        return
    with show_progress() as report_progress:
        for solved_count in batch.solve_remaining():
            latest_answer_text = f": case {solved_count:,} gives {batch.answers[-1]}" if state.can_show_answers else ""
            report_progress(solved_count / batch.case_count, f"Solving {batch.case_count:,} cases{latest_answer_text}")
    st.rerun()


def show_answer_list(state: PageState[Any]) -> None:
    batch = state.batch
    if batch.is_cancelled and not batch.is_solved:
        show_notice(f"Stopped after {format_count(len(batch.answers), 'case')}. Solve goes on from there.", "small")
    if batch.case_count < 2 or not state.can_show_answers:
        return
    heading = "Answers" if batch.is_solved else "So far"
    with st.popover(
        f"{heading}: {format_list(batch.answers, max_count=5)}", type="tertiary", key="answers", width="stretch"
    ):
        show_notice(f"What a correct program prints, in the {batch.edition.title} format:", "small")
        output = "\n".join(
            batch.edition.notation.format_output_lines(map(batch.problem.answer_template.format, batch.answers))
        )
        st.code(output, None, height=200 if len(batch.answers) > 5 else "content")
