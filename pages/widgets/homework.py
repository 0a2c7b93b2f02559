"""The dialog that generates a different case for each student."""

from collections.abc import Mapping
from typing import Any

import streamlit as st

from pages.export.sheets import render_sheet_files
from pages.state.page_state import PageState
from pages.widgets.common import show_notice
from pages.widgets.dialog import modal_dialog
from pages.widgets.host import send_download
from pages.widgets.progress import show_progress
from solver.core import limits
from solver.core.edition import Edition
from solver.core.problem import Problem
from solver.core.text_formatting import format_count
from solver.homework import DIFFICULTIES, Assignment, assignments, build_homework_archive

_SEED_LABEL = "Seed (change it for a new set)"
_DESCRIPTION = (
    "A different case for each student, each defeating the tempting methods. "
    "All have the same answer, so that they are equally hard: ask for the route, not the number alone. "
    "The download has a sheet to print for each student, their input files, and the key, with each sheet filled in. "
    "Putting the cases in the box replaces its text, which Undo brings back."
)


@modal_dialog("Homework")
def show_homework_dialog(state: PageState[Any]) -> None:
    """Show the homework form. Each button regenerates the cases from the submitted settings, so none is stale."""
    show_notice(_DESCRIPTION)
    with st.form("homework", border=False, enter_to_submit=False):
        edition, seed, difficulty, student_count = _render_settings(state.page.problem, state.dialog_fields)
        with st.container(horizontal=True):
            should_download = st.form_submit_button("Download, with the key", type="primary")
            should_load = st.form_submit_button("Put them in the box")
    if not should_download and not should_load:
        return
    assignment_list = _generate_with_progress(state.page.problem, edition, seed, difficulty, student_count)
    if should_load:
        state.load_cases([assignment.case for assignment in assignment_list], "homework", edition)
        state.close_dialog()
        st.rerun()
    answer_text = (
        ""
        if state.history.hide_answer
        else f" Each takes {format_count(assignment_list[0].answer, state.page.answer_unit)}."
    )
    show_notice(
        f"Downloaded {format_count(len(assignment_list), 'case')}. {assignment_list[0].settings}{answer_text}", "hint"
    )
    send_download(
        state, "homework.zip", build_homework_archive(assignment_list, render_sheet_files(state.page, assignment_list))
    )


def _render_settings(problem: Problem[Any], restored_fields: Mapping[str, str]) -> tuple[Edition[Any], str, str, int]:
    """Render the inputs, prefilled from `restored_fields`. Return the edition, seed, difficulty and student count."""

    def get_persistence_options(name: str) -> dict[str, Any]:
        return {"key": f"{problem.name}-homework-{name}", "persist_state": "session"}

    def get_option_index(label: str, options: list[str], default_index: int) -> int:
        return options.index(restored_fields[label]) if restored_fields.get(label) in options else default_index

    editions = {edition.title: edition for edition in map(problem.edition, problem.judge_names)}
    difficulties = {difficulty.title(): difficulty for difficulty in DIFFICULTIES}
    left_column, right_column = st.columns(2)
    judge_index = get_option_index("Judge", list(editions), 0)
    judge = left_column.selectbox("Judge", editions, judge_index, **get_persistence_options("judge"))
    difficulty_index = get_option_index("Difficulty", list(difficulties), 1)
    difficulty = right_column.selectbox(
        "Difficulty", difficulties, difficulty_index, **get_persistence_options("difficulty")
    )
    restored_count = restored_fields.get("Students", "")
    default_count = min(max(int(restored_count), 1), limits.MAX_STUDENTS) if restored_count.isdecimal() else 30
    student_count = left_column.number_input(
        "Students", 1, limits.MAX_STUDENTS, default_count, **get_persistence_options("students")
    )
    default_seed = restored_fields.get(_SEED_LABEL, "1")
    seed = right_column.text_input(_SEED_LABEL, default_seed, max_chars=100, **get_persistence_options("seed"))
    return editions[judge], seed, difficulties[difficulty], student_count


def _generate_with_progress(
    problem: Problem[Any], edition: Edition[Any], seed: str, difficulty: str, student_count: int
) -> list[Assignment[Any]]:
    assignment_list = []
    with show_progress() as report_progress:
        for assignment in assignments(problem, edition, seed, difficulty, student_count):
            assignment_list.append(assignment)
            report_progress(len(assignment_list) / student_count, f"Student {len(assignment_list)} of {student_count}")
    return assignment_list
