"""New texts, resized boards, added examples, and the lesson fields of a program's board."""

import pytest

from pages.scenes.problem_page import LESSON_TITLE
from pages.scenes.snakes.page import PAGE as SNAKES
from pages.scenes.treasure.page import PAGE as TREASURE
from pages.state import authoring
from solver import catalog
from solver.errors import CaseError
from solver.parsing.offer_headings import format_offer_text
from tests.pages.state.client import FakeClient
from tests.solver.samples import SAMPLES


def open_text(text, page=SNAKES):
    client = FakeClient(page)
    client.paste_text(text)
    return client


def test_new_pyramid_opens_in_edit_in_main_view():
    client = open_text("# view: doors\n0\n5 5\n", TREASURE)
    client.send_event("new")
    state = client.page_state
    assert (client.text, state.view.key, state.player_command.start_mode) == ("0\n46.3 57.1\n", "exits", "edit")


@pytest.mark.parametrize(
    ("text", "rows", "columns", "expected"),
    [
        ("# A\n4 5 1 1\n17 4  # long\n3 13  # short\n", 3, 5, "# A\n3 5 0 1\n3 13  # short\n"),
        ("4 5 2 0\n9 2\n17 4\n", 10, 3, "10 3 2 0\n9 2\n17 4\n"),
        ("4 5 0 2\n3 6\n3 19\n", 2, 5, "2 5 0 0\n"),
        ("[[-1,-1],[-1,3]]", 3, 3, "[[-1,-1,-1],[-1,-1,-1],[-1,3,-1]]"),
        ("2\n-1 -1\n-1 3\n", 3, 3, "3\n-1 -1 -1\n-1 -1 -1\n-1 3 -1\n"),
        ("n = 3, lad[] = [2, 4], sn[] = [7, 3]", 2, 2, "n = 2, lad[] = [2, 4], sn[] = []"),
        ("N = 30\nmoves[2] = 21;\nmoves[4] = 7;\n", 4, 5, "N = 20\nmoves[4] = 7;\n"),
        ("size = 20\njumps = {3: 9}\n", 5, 6, "size = 30\njumps = {3: 9}\n"),
        ("# A\nsnakes = {97: 9}\nladders = {3: 9}\n", 5, 6, "# A\nsize = 30\nsnakes = {}\nladders = {3: 9}\n"),
    ],
)
def test_resize_rewrites_case_in_its_format(text, rows, columns, expected):
    state = open_text(text).page_state
    old_jumps = state.case.jump_to.items()
    authoring.resize_case(state, {"Rows": rows, "Columns": columns})
    assert state.batch.text == expected
    for start, end in old_jumps:
        assert (f"{start} → {end}" in state.messages.warning) == (max(start, end) > rows * columns)
    state.undo()
    assert state.batch.text == text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (SAMPLES["HackerRank"][1], "only boards of 100 squares"),
        (SAMPLES["LeetCode"][1], "only square boards"),
        ("size = 20\njumps = {3: 9}\n", "as 5 × 6"),
    ],
)
def test_resize_is_rejected_if_format_cannot_hold_size(text, message):
    state = open_text(text).page_state
    with pytest.raises(CaseError, match=message):
        authoring.resize_case(state, {"Rows": 3, "Columns": 10})
    assert state.batch.text == text


def test_example_is_added_after_selected_case_with_its_headings():
    client = open_text("# A\n2 2 0 0\n# B\n3 3 0 0\n")
    client.send_event("cases", operation="add", example=LESSON_TITLE)
    lesson, batch = catalog.read(SNAKES.problem, SNAKES.example_texts[LESSON_TITLE]), client.page_state.batch
    assert (batch.get_cases()[1:-1], client.page_state.case_index) == (lesson.cases, 1)
    assert [heading.answer for heading in batch.headings[1:-1]] == [heading.answer for heading in lesson.headings]
    assert [batch.headings[0].title, batch.headings[-1].title] == ["A", "B"]


def test_added_example_takes_format_and_rules_of_text():
    client = open_text(SAMPLES["HackerRank"][1])
    client.send_event("cases", operation="add", example="Milton Bradley board")
    state = client.page_state
    assert client.text.startswith("2\n")
    assert (state.heading.title, state.case.rules.start, len(state.case.jumps)) == ("Milton Bradley board", 1, 19)
    assert "rules of HackerRank" in state.messages.warning

    text = client.text
    client.send_event("cases", operation="add", example=LESSON_TITLE)
    assert (client.text, "only boards of 100 squares" in state.messages.warning) == (text, True)


def test_edits_keep_rules_chosen_for_dictionary():
    client = open_text("jumps = {3: 38}\n")
    client.send_event("format", key="leetcode")
    client.send_event("cases", operation="duplicate")
    client.send_event("add", points=[(3, 0), (3, 3)], sceneRevision=client.page_state.player_command.scene_revision)
    assert [(len(case.jumps), case.rules.start) for case in client.page_state.batch.get_cases()] == [(1, 1), (2, 1)]


HEADING = "# Week 3\n# view: graph\n# ask: Why?\n"
BOARD = "snakes = {97: 12}\nladders = {3: 38}\n"


@pytest.mark.parametrize(
    ("program", "expected"),
    [
        (f"# Private\n{HEADING}{BOARD}play()\n", f"{HEADING}size = 100\n{BOARD}"),
        (f"{HEADING}import random\n# Define the board\n{BOARD}play()\n", f"{HEADING}size = 100\n{BOARD}"),
        (f"# Imports\nimport random\n{BOARD}play()\n", f"size = 100\n{BOARD}"),
        (f"{HEADING}{BOARD}play()\n# Two\n{BOARD}", f"{HEADING}size = 100\n{BOARD}\n# Two\nsize = 100\n{BOARD}"),
    ],
)
def test_offer_text_keeps_headings(program, expected):
    offer = catalog.read(SNAKES.problem, program).error.offer
    assert format_offer_text(SNAKES.problem, program, offer, 100) == expected
