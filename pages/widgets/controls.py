"""The left column: the page links, the text box with its menus, and the controls of a random case."""

import re
from bisect import bisect_left
from typing import Any

import streamlit as st

from pages.state.batch import LARGE_TEXT_LENGTH
from pages.state.page_state import PageState
from pages.widgets.authoring import HEADING_ENTRY, MenuEntry, get_new_case_label
from pages.widgets.binding import bind_widget
from solver import catalog
from solver.core import limits
from solver.parsing.spans import Span


def show_page_links(current_name: str) -> None:
    with st.container(key="navigation", horizontal=True, wrap=False):
        st.page_link("home.py", label="Home")
        for name in catalog.PROBLEM_NAMES:
            with st.container(key="current-page" if name == current_name else None, width="content"):
                st.page_link(f"pages/{name}.py", label=name.title())


def build_box_data(state: PageState[Any]) -> dict[str, object]:
    """Return the data that assets/host/box.js renders."""
    history, batch = state.history, state.batch
    case_clause = f" of case {state.case_index + 1:,} (shaded)" if batch.case_count > 1 else ""
    return {
        # A browser takes seconds to lay out megabytes, so a large file's text is not put in the box.
        "holdsText": history.current.is_typed or len(batch.text) <= LARGE_TEXT_LENGTH,
        "size": f"{len(batch.text) / 1e6:.1f} MB",
        "maxLength": limits.MAX_TEXT_BYTES,
        "undo": history.undo_label,
        "redo": history.redo_label,
        "edited": state.player_command.min_editable_revision < state.player_command.scene_revision,
        "caseIndex": state.case_index,
        "caseCount": batch.case_count,
        "spans": _to_textarea_offsets(batch.text, state.scene.spans),
        "hint": f"Point at a line{case_clause} to see what it means." if state.scene.spans else "",
        "format": f"{batch.edition.title} format",
        "menus": {"format": _build_format_menu(state), "file": _build_file_menu(state)},
    }


def _to_textarea_offsets(text: str, spans: list[Span]) -> list[Span]:
    """Convert `spans` to offsets in a textarea, where CRLF is one character and an astral character is two."""
    crlf_offsets, astral_offsets = (
        [match.start() for match in re.finditer(pattern, text)] for pattern in ("\r\n", "[^\0-\uffff]")
    )

    def convert_offset(offset: int) -> int:
        return offset - bisect_left(crlf_offsets, offset) + bisect_left(astral_offsets, offset)

    return (
        [Span(convert_offset(start), convert_offset(end), meaning) for start, end, meaning in spans]
        if crlf_offsets or astral_offsets
        else spans
    )


def _build_format_menu(state: PageState[Any]) -> list[MenuEntry]:
    problem, edition, selected_key = state.page.problem, state.batch.edition, state.history.current.format_key
    titles: dict[str | None, str] = {None: "Detect the format"}
    titles |= {key: problem.edition(key).title for key in [*problem.judge_names, selected_key] if key}
    return [
        {"name": f"{edition.notation.description} Rules of {edition.summary}."},
        {"name": "Each judge (a website that tests programs) has its own format. Read the text as:"},
        *(
            {"name": title, "event": {"action": "format", "key": key}, "isSelected": key == selected_key}
            for key, title in titles.items()
        ),
    ]


def _build_file_menu(state: PageState[Any]) -> list[MenuEntry]:
    return [
        {"name": "Your own lesson"},
        {"name": get_new_case_label(state), "event": {"action": "new"}},
        HEADING_ENTRY,
        {"name": "Open a file…", "event": {"action": "browse"}},
        {"name": "Save the text", "event": {"action": "download", "file": "text"}},
        {"name": "Examples, which replace the text"},
        *({"name": name, "event": {"action": "example", "name": name}} for name in state.page.example_texts),
        {"name": "A random case", "event": {"action": "random"}},
        {"name": "Tricky cases, to test a program", "event": {"action": "tricky"}},
    ]


def show_random_case_controls(state: PageState[Any], size: int, seed: int) -> None:
    min_size, _, max_size = state.page.size_range

    def render_size_slider(key: str) -> int:
        return st.slider(state.page.size_name, min_size, max_size, size, key=key)

    def render_seed_input(key: str) -> int:
        return st.number_input("Seed", 0, 10**6, seed, key=key, width=124)

    with st.container(horizontal=True, wrap=False):
        bind_widget(state, "size", size, render_size_slider, lambda value: state.load_random_case(value, seed))
        bind_widget(state, "seed", seed, render_seed_input, lambda value: state.load_random_case(size, value))
