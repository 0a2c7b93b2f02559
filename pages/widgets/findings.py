"""Shows the result of an output comparison, with buttons for the next actions."""

from html import escape
from typing import Any

import streamlit as st

from pages.state.history import Revision
from pages.state.page_state import PageState
from pages.widgets.common import show_notice
from pages.widgets.wrong_answer import show_copy_popover, shrink_and_show_case
from solver.core.link import WrongAnswer
from solver.core.text_formatting import truncate_text
from solver.diagnosis.compare import Diagnosis, describe_unspecified_case, format_verdict
from solver.diagnosis.edge_case_selection import get_edge_cases_for_input
from solver.diagnosis.output import Comparison

_MAX_TABLE_ROWS = 200
_MAX_MISTAKE_BUTTONS = 3


def show_findings(state: PageState[Any], comparison: Comparison, diagnosis: Diagnosis[Any]) -> None:
    batch, (hint, matches, distinguishing_case) = state.batch, diagnosis
    for finding in comparison.findings:
        show_notice(finding, "error")
    if text := format_verdict(comparison):
        show_notice(text, "error" if comparison.wrong_indices else "note")
    if text := describe_unspecified_case(comparison):
        show_notice(text, "small")
    if hint:
        mistake_prefix = f"Likely mistake: {matches[0].variant.mistake.title}. " if matches else ""
        show_notice(mistake_prefix + hint, "hint" if comparison.wrong_indices else "small")
    if comparison.wrong_indices:
        smallest_index = comparison.wrong_indices[0]
        with st.container(horizontal=True):
            for rank, (variant, example, *_) in enumerate(matches[:_MAX_MISTAKE_BUTTONS]):
                if st.button(f"Show it: {variant.mistake.title}", type="secondary" if rank else "primary"):
                    _open_wrong_answer(state, comparison, example.case_index, variant.key)
            if not matches and st.button(f"Show case {smallest_index + 1}", type="primary"):
                _open_wrong_answer(state, comparison, smallest_index, "")
            show_copy_popover(state, [smallest_index], f"Copy case {smallest_index + 1}")
    st.html(_format_answer_table(comparison))
    if comparison.wrong_indices and distinguishing_case:
        _show_extra_case(state, distinguishing_case, "This case tells the mistakes apart.")
    if comparison.is_accepted and batch.case_count < len(get_edge_cases_for_input(batch.problem, batch.judge_edition)):
        show_notice("So few cases can miss a bug. “All tricky cases” gives you more.", "small")
    for mistake in batch.problem.stress_test_config.get_mistakes_for(batch.edition) if comparison.is_accepted else []:
        if mistake.unconstrained_case and batch.get_case(-1) != mistake.unconstrained_case:
            _show_extra_case(
                state, mistake.unconstrained_case, f"This one, harder than any judge's, tests “{mistake.title}”."
            )


def _open_wrong_answer(state: PageState[Any], comparison: Comparison, case_index: int, variant_key: str) -> None:
    """Close the dialog, and draw the wrong answer to case `case_index`, shrunk if `variant_key` names a mistake."""
    actual = comparison.actual[case_index]
    shrink_and_show_case(
        state,
        WrongAnswer(
            case_index,
            variant_key,
            actual_output=truncate_text(actual.text if actual.value is None else str(actual.value)),
        ),
    )
    state.close_dialog()
    st.rerun()


def _show_extra_case(state: PageState[Any], case: Any, reason: str) -> None:
    batch = state.batch
    with st.expander("One more case to try"):
        show_notice(f"{reason} Add your answer to the output, and compare again.")
        st.code(batch.edition.write_all([case]), None, wrap_lines=True)
        if st.button("Put it in the box, after the others"):
            text = batch.edition.write_all([*batch.get_cases(), case])
            state.load_document(
                Revision(text, "added case", batch.format_key, batch.case_count, state.history.current.is_typed)
            )
            st.rerun()


def _format_answer_table(comparison: Comparison) -> str:
    """Return an HTML table of the expected and actual answers, with the wrong ones first, smallest case first."""
    verdicts = dict.fromkeys(comparison.answered_indices, "✓ right") | dict.fromkeys(
        comparison.unspecified_reasons, "not counted"
    )
    verdicts |= (wrong_verdicts := dict.fromkeys(comparison.wrong_indices, "✖ wrong"))
    rows = []
    for case_index in [
        *wrong_verdicts,
        *(case_index for case_index in range(len(comparison.expected)) if case_index not in wrong_verdicts),
    ][:_MAX_TABLE_ROWS]:
        actual_text = (
            escape(truncate_text(comparison.actual[case_index].text)) if case_index < len(comparison.actual) else ""
        )
        cells = case_index + 1, comparison.expected[case_index], actual_text, verdicts.get(case_index, "not compared")
        rows.append(f"<tr>{''.join(f'<td>{cell}</td>' for cell in cells)}</tr>")
    table = f"<table><tr><th>Case</th><th>Answer</th><th>Yours</th><th>Verdict</th></tr>{''.join(rows)}</table>"
    return f'<div class="answers" tabindex="0" role="group" aria-label="Answers">{table}</div>'
