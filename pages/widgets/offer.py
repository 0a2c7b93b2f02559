"""The offer to use the board that a pasted program defines."""

from typing import Any

import streamlit as st

from pages.state.history import Revision
from pages.state.page_state import PageState
from pages.widgets.common import format_sentence, show_notice
from solver.core.offer import ProgramError
from solver.errors import InputError
lazy from solver.parsing.offer_headings import format_offer_text

_EXPLANATION = "Using the board leaves out anything that the program does to it. Undo brings the program back."


def show_board_offer(state: PageState[Any], program_error: ProgramError) -> None:
    """Show the form for `program_error.offer`. On submit, replace the text with the board's declaration and play it."""
    offer, size = program_error.offer, None
    reason = format_sentence(str(program_error))
    with st.container(key="offer"):
        # The form's key depends on the text, so that a size entered for one program is not carried over to the next.
        with st.form(f"offer-{hash(state.batch.text)}", border=False):
            show_notice(f"{reason} {_EXPLANATION}", "hint", format_sentence(offer.summary))
            with st.container(horizontal=True, vertical_alignment="bottom"):
                if offer.default_size is not None:
                    size = st.number_input("Size, in squares", value=offer.default_size, step=1, width=170)
                if not st.form_submit_button("Use this board", type="primary"):
                    return
        try:
            declaration = format_offer_text(state.page.problem, state.batch.text, offer, size)
        except InputError as error:
            show_notice(format_sentence(error.message), "error")
            return
    state.revise_document(Revision(declaration, "board"))
    state.focus_player()
    st.rerun()
