"""Generates the files that the player's Share menu requests."""

from typing import Any

from pages.export.lesson import build_lesson_file
from pages.state.page_state import PageState
from pages.widgets.host import send_download
from pages.widgets.progress import show_progress
from solver.errors import InputError


def send_requested_file(state: PageState[Any]) -> str:
    """Send the file of `state.requested_file_type`, if any. Return a message for the user, or an empty string."""
    file_type, state.requested_file_type, problem = state.requested_file_type, "", state.page.problem
    if file_type == "text":
        send_download(state, f"{problem.name}.txt", state.history.current.text)
    elif file_type == "html" and state.scene.packed_data:
        try:
            with show_progress() as report_progress:
                exported = build_lesson_file(state.batch, state.history.hide_answer, report_progress, state.scene)
        except InputError as error:
            return f"No file was made. Correct the text first: {error}."
        send_download(state, f"{problem.name}.html", exported.html)
        return exported.truncation_notice
    return ""
