"""The home page: a text box that accepts either problem, and an animated link to each problem's page."""

import streamlit as st

from pages.scenes.problem_page import load_problem_page
from pages.state.batch import lock_if_large
from pages.widgets.common import configure_page, show_notice
from pages.widgets.host import mount_component, open_text_on_page
from pages.widgets.static_files import get_file_url
from solver import catalog
from solver.core import limits

PROBLEM_CARDS = [
    {"name": page.problem.name, "title": page.problem.title, "headline": page.headline}
    for page in map(load_problem_page, catalog.PROBLEM_NAMES)
]
USAGE_HINTS = {
    "Got a Wrong Answer?": "Open your problem and press “Wrong Answer? Find the bug”, under the box. "
    "You get a small case that fails.",
    "Teaching it?": "Open a problem and press “File & examples”, to present a ready lesson or start your own "
    "from an empty board or pyramid. Share publishes it as one HTML file.",
}


def open_submitted_text(text: str, problem_name: str) -> None:
    """Open `text` on the page of `problem_name`, or of the detected problem. If there is neither, offer each page."""
    if problem_name in catalog.PROBLEM_NAMES:
        open_text_on_page(text, problem_name)
    with lock_if_large(text):
        problem = catalog.detect_problem(text)
    if problem:
        open_text_on_page(text, problem.name)
    if catalog.build_source_code_error(text):
        show_notice("This is a program, not a test case. Open it on its problem's page to see how to check it.", "hint")
    else:
        show_notice("This is a test case of neither problem. Open it on a page to see which line is wrong.", "error")
    # home.js handles these buttons, since only the browser has the box's current text.
    buttons = "".join(
        f'<button class="plain-button" data-problem="{name}">Open it on the {name.title()} page</button>'
        for name in catalog.PROBLEM_NAMES
    )
    st.html(f'<div class="home-buttons">{buttons}</div>')


configure_page("Snakes & Treasure")
with st.container(key="home", gap="xsmall"):
    st.title("Snakes & Treasure", anchor=False)
    show_notice("Watch a shortest path being found, step by step. Choose a problem, or paste a test case.")
    error_container = st.container()
    component_data = {
        "maxLength": limits.MAX_TEXT_BYTES,
        "problems": PROBLEM_CARDS,
        "pictures": get_file_url("pictures"),
    }
    submission = mount_component("home", "home", component_data).get("message")
    if submission and submission["text"].strip():
        with error_container:
            open_submitted_text(submission["text"], submission["problem"])
    for (headline, hint_text), column in zip(USAGE_HINTS.items(), st.columns(len(USAGE_HINTS)), strict=True):
        with column:
            show_notice(hint_text, headline=headline)
