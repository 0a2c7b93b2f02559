"""Tests of a page's state, its history, and the events that change it."""

from base64 import b64encode

import pytest

from pages.export.command import render_lesson_html
from pages.scenes import problem_page
from pages.scenes.snakes.page import PAGE as SNAKES
from pages.scenes.treasure.page import PAGE as TREASURE
from pages.state.event_handling import handle_event
from pages.state.events import decode_event
from pages.state.history import DocumentHistory, Revision
from pages.state.page_state import PageState
from solver.core import limits
from solver.diagnosis.edge_case_selection import get_edge_cases_for_input
from solver.snakes.board import get_grid_position
from tests.solver.samples import SAMPLES, SPOJ


def create_state(text, page=SNAKES):
    return PageState(page, DocumentHistory(Revision(text), page.views[0].key))


def send_event(state, encoded_event):
    handle_event(state, decode_event(encoded_event))


def send_edit(state, action, points):
    send_event(state, {"action": action, "points": points, "sceneRevision": state.player_command.scene_revision})


def edit_board(state, action, *squares):
    send_edit(state, action, [get_grid_position(square, state.case.columns) for square in squares])


def solve_batch(state):
    list(state.batch.solve_remaining())
    return state.batch.answers


def test_undo_and_redo_restore_text_format_and_case_index():
    state = create_state(SPOJ)
    state.history.amend_current(case_index=2, format_key="spoj")
    first_revision = state.history.current
    for _ in range(2):
        state.load_document(Revision("2 3 0 0", "example"))
    state.submit_text("5 6 0 0", is_paste=True)
    assert (solve_batch(state), state.history.undo_label, state.history.redo_label) == ([5], "paste", "")
    state.undo()
    assert (solve_batch(state), state.history.undo_label, state.history.redo_label) == ([1], "example", "paste")
    for _ in range(2):
        state.undo()
        assert (state.history.current, state.history.undo_label) == (first_revision, "")
    for _ in range(3):
        state.redo()
    assert (solve_batch(state), state.history.redo_label) == ([5], "")


def test_history_is_bounded_and_keeps_latest_text():
    work = DocumentHistory(Revision("0"), "fewest")
    for number in range(1, 500):
        work.commit_revision(Revision(str(number)))
    assert [revision.text for revision in work.undo_stack] == list(map(str, range(399, 499)))
    for letter in "abcd":
        work.commit_revision(Revision(letter * limits.MAX_TEXT_BYTES))
    assert sum(len(revision.text) for revision in work.undo_stack) < 2 * limits.MAX_TEXT_BYTES
    work.undo()
    assert work.current.text[0] == "c"


@pytest.mark.parametrize(("is_paste", "expected_selection"), [(True, (None, 0)), (False, ("spoj", 1))])
def test_typing_keeps_format_and_case_index_and_paste_resets_them(is_paste, expected_selection):
    state = create_state(SPOJ)
    state.history.amend_current(case_index=2, format_key="spoj")
    state.submit_text("1 1 0 0\n2 3 0 0\n", is_paste)
    assert (state.history.current.format_key, state.case_index) == expected_selection


@pytest.mark.parametrize("is_typed", [True, False])
def test_edit_preserves_is_typed(is_typed):
    state = create_state("1 1 0 0")
    state.load_document(Revision("4 5 0 0", is_typed=is_typed))
    edit_board(state, "add", 2, 19)
    assert (state.history.current.text, state.history.current.is_typed) == ("4 5 0 1\n2 19", is_typed)


def test_edit_rewrites_one_case_and_rejected_edit_changes_nothing():
    text = "1  1 0 0\n\n4 5 0 0\n\n2   3 0 0\n"
    state = create_state(text)
    state.select_case(1)
    edit_board(state, "add", 2, 19)
    assert (state.history.current.text, state.player_command.start_mode) == (
        text.replace("4 5 0 0", "4 5 0 1\n2 19"),
        "result",
    )
    edit_board(state, "add", 2, 7)
    assert "already leaves square 2" in state.messages.edit_error
    assert solve_batch(state) == [1, 2, 1]
    send_event(state, {"action": "undo"})
    assert (state.history.current.text, state.case_index, state.messages.edit_error) == (text, 1, "")


def test_undo_and_redo_select_changed_case():
    state = create_state("4 5 0 0\n" * 4)
    state.select_case(2)
    edit_board(state, "add", 2, 19)
    for action, other_index in ("undo", 3), ("redo", 3), ("undo", 0), ("redo", 1), ("undo", 3):
        state.select_case(other_index)
        other_scene_revision = state.player_command.scene_revision
        send_event(state, {"action": action})
        assert state.case_index == 2
        assert state.player_command.min_editable_revision > other_scene_revision


def test_undo_selects_retyped_case():
    state = create_state("4 5 0 0\n4 6 0 0\n")
    state.submit_text("4 5 0 0\n4 7 0 0\n", is_paste=False)
    state.undo()
    assert state.case_index == 1


def test_new_revision_keeps_undone_typing_and_discards_undone_edits():
    state = create_state("4 5 0 0")
    state.submit_text("4 6 0 0", is_paste=False)
    edit_board(state, "add", 2, 19)
    state.undo()
    state.undo()
    state.load_random_case(8, 3)
    state.redo()
    assert (state.history.current.text, state.history.redo_label) == ("4 6 0 0", "")


def test_repeated_edit_error_changes_player_command():
    state = create_state("4 5 0 1\n2 19")
    for expected_count in 1, 2:
        edit_board(state, "add", 2, 7)
        assert state.player_command.edit_error_count == expected_count


@pytest.mark.parametrize("page", [SNAKES, TREASURE], ids=["snakes", "treasure"])
def test_only_lesson_example_hides_answers(page):
    for example_name in page.example_texts:
        state = create_state("", page)
        send_event(state, {"action": "example", "name": example_name})
        assert state.history.hide_answer == (example_name == problem_page.LESSON_TITLE)


def test_edits_and_random_cases_keep_format():
    for title, (problem, text, _) in SAMPLES.items():
        state = create_state(text, SNAKES if problem.name == "snakes" else TREASURE)
        state.select_case(state.batch.case_count - 1)
        while parts := problem.get_parts(state.case):
            if problem.name == "snakes":
                edit_board(state, "remove", *parts[0])
            else:
                send_edit(state, "remove", [parts[0][:2], parts[0][2:]])
            assert state.messages.edit_error == ""
            assert (state.batch.edition.title, state.batch.error) == (title, None)
            assert len(problem.get_parts(state.case)) == len(parts) - 1
        state.load_random_case(8, 3)
        assert (state.batch.edition.title, state.batch.error, state.batch.case_count) == (title, None, 1)


def test_repeated_wall_removal_keeps_other_walls():
    for expected_text in ("0\n5 5", "1\n51 0 51 100\n5 5"):
        wall_count, *lines = expected_text.split("\n")
        state = create_state("\n".join([str(int(wall_count) + 1), "50 0 50 100", *lines]), TREASURE)
        for _ in range(2):
            send_edit(state, "remove", [(50, 0), (50, 100)])
        assert state.history.current.text == expected_text


def test_edit_on_scene_of_other_case_is_ignored():
    state = create_state("4 5 1 1\n17 4\n3 11")

    def remove_on_first_scene(*squares):
        send_event(
            state,
            {"action": "remove", "points": [get_grid_position(square, 5) for square in squares], "sceneRevision": 0},
        )

    remove_on_first_scene(17, 4)
    remove_on_first_scene(3, 11)
    assert state.history.current.text == "4 5 0 0"
    state.submit_text("4 5 0 1\n3 11", is_paste=True)
    remove_on_first_scene(3, 11)
    assert (state.history.current.text, state.messages.edit_error) == ("4 5 0 1\n3 11", "")


@pytest.mark.parametrize("page", [SNAKES, TREASURE], ids=["snakes", "treasure"])
def test_edge_cases_round_trip_in_each_judge_format(page):
    state = create_state("", page)
    for judge in (edition for edition in page.problem.editions if edition.has_judge):
        state.load_edge_cases(judge)
        assert (state.batch.edition, state.batch.error) == (judge, None)
        assert state.batch.get_cases() == [
            edge_case.case for edge_case in get_edge_cases_for_input(page.problem, judge)
        ]


LESSON = "# One\n# view: greedy\n6 7 0 2\n2 16\n9 38\n# Two\n4 5 0 0\n# view: graph\n2 3 0 0\n"


def test_case_opens_in_heading_view_and_paste_in_main_view():
    state = create_state("")
    state.submit_text(LESSON, is_paste=True)
    assert (state.heading.title, state.view.key) == ("One", "greedy")
    for case_index, expected_view in (1, "fewest"), (2, "graph"), (0, "greedy"):
        state.select_case(case_index)
        assert state.view.key == expected_view
    state.submit_text("4 5 0 0", is_paste=True)
    assert state.view.key == "fewest"
    state.undo()
    assert state.view.key == "greedy"


def test_selected_view_persists_until_paste():
    state = create_state("4 5 0 0")
    state.select_view("fair-die")
    state.submit_text("4 5 0 0\n4 6 0 0", is_paste=False)
    edit_board(state, "add", 2, 19)
    state.select_case(1)
    assert state.view.key == "fair-die"
    state.submit_text("4 7 0 0", is_paste=True)
    assert state.view.key == "fewest"


def test_unknown_view_warns_with_line_number_and_case_is_solved():
    state = create_state("")
    state.submit_text("# A title\n# view: gredy\n4 5 0 0", is_paste=True)
    [warning] = state.batch.warnings
    assert warning.startswith("Line 2")
    assert (state.view.key, solve_batch(state)) == ("fewest", [4])


def test_set_heading_is_one_undo_step():
    state = create_state(LESSON)
    state.select_case(1)
    state.set_heading(title="Second", view="fair-die", ask="How long?")
    assert state.history.current.text == LESSON.replace("# Two", "# Second\n# view: fair-die\n# ask: How long?")
    assert (state.case_index, state.view.key, state.player_command.step) == (1, "fair-die", 0)
    state.undo()
    assert (state.history.current.text, state.view.key) == (LESSON, "fewest")


def test_binary_file_leaves_text_unchanged():
    state = create_state(SPOJ)
    send_event(state, {"action": "file", "base64": b64encode(b"1 \xe9\xff 2").decode()})
    assert state.history.current.text == SPOJ
    assert "UTF-8" in state.messages.open_error


def test_exported_file_restores_format_and_hidden_answers():
    state, html = create_state(SPOJ), render_lesson_html("1\n1\n32 62\n1\n95 13\n", "hackerrank", True)
    send_event(state, {"action": "file", "base64": b64encode(html.encode()).decode()})
    assert (state.history.current.format_key, state.history.hide_answer, state.batch.case_count) == (
        "hackerrank",
        True,
        1,
    )


def test_counterexample_replaces_lesson_and_keeps_view():
    state = create_state("")
    state.submit_text(LESSON, is_paste=True)
    send_event(state, {"action": "offer"})
    assert (state.batch.case_count, state.view.key) == (1, "greedy")


def test_solving_stops_on_cancel_and_resumes_on_solve():
    state = create_state(SPOJ)
    next(state.batch.solve_remaining())
    send_event(state, {"action": "cancel"})
    assert solve_batch(state) == [1]
    send_event(state, {"action": "solve"})
    assert solve_batch(state) == [1, -1, 3]
