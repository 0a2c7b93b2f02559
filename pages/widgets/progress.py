"""A progress bar with a Cancel button, for slow operations."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

import streamlit as st

_UPDATE_INTERVAL_SECONDS = 0.25


@contextmanager
def show_progress() -> Iterator[Callable[[float, str], None]]:
    """Yield a callback to call often with the completed fraction and a label. A fast operation shows no bar.

    Streamlit stops the run inside that callback if the tab has closed, or after any user action, such as Cancel.
    """
    with st.container(horizontal=True, vertical_alignment="bottom", wrap=False):
        bar_slot, button_slot = st.empty(), st.empty()
    next_update_time = monotonic() + _UPDATE_INTERVAL_SECONDS

    def report_progress(fraction: float, label: str) -> None:
        nonlocal next_update_time
        if monotonic() > next_update_time:
            next_update_time = monotonic() + _UPDATE_INTERVAL_SECONDS
            bar_slot.progress(min(fraction, 1.0), label)
            # An st.button could not interrupt a run inside a dialog. box.js sends an event for this button.
            button_slot.html('<button class="plain-button" data-action="cancel">Cancel</button>', width="content")

    try:
        yield report_progress
    finally:
        bar_slot.empty()
        button_slot.empty()
