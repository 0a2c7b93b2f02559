"""The saved state: its schema, its migration, and its recovery from lost texts."""

import json
from pathlib import Path

import pytest

from pages.scenes.problem_page import LESSON_TITLE
from pages.scenes.snakes.page import PAGE as SNAKES
from pages.scenes.treasure.page import PAGE as TREASURE
from pages.state.history import DocumentHistory, Revision
from solver.core.link import Link, WrongAnswer
from tests.pages.state.client import FakeClient
from tests.solver.samples import SPOJ

# Each fixture is the literal state that a release stored for the same history. Never change one; add one per version.
FIXTURE_DIRECTORY = Path(__file__).with_name("fixtures")
CURRENT_FIXTURE = "version-2.json"
EXPECTED_HISTORY = DocumentHistory(
    Revision(
        "2 3 0 0\n4 5 1 1\n17 4\n3 11\n",
        "paste",
        "spoj",
        1,
        is_typed=True,
        wrong_answer=WrongAnswer(1, "greedy.0", 0, "9"),
    ),
    view_key="graph",
    hide_answer=True,
    undo_stack=[
        Revision("5 6 0 0"),
        Revision(
            "8 8 4 4\n53 52\n18 7\n42 38\n14 13\n4 8\n25 41\n40 59\n26 45\n", "random", random_size=8, random_seed=3
        ),
    ],
    redo_stack=[Revision("4 7 0 0", "typing", is_typed=True)],
)
OVERSIZED_LINK_TEXT = "4 5 0 0" + " " * 900_000


def read_fixture(file_name):
    return json.loads((FIXTURE_DIRECTORY / file_name).read_text("utf-8"))


def create_client(*texts):
    client = FakeClient(SNAKES)
    for text in texts:
        client.paste_text(text)
    return client


def evict_text(client, evicted_text):
    client.texts = {digest: text for digest, text in client.texts.items() if text != evicted_text}
    client.connect()


@pytest.mark.parametrize(
    ("file_name", "is_comparing", "min_editable_revision"),
    [("release-0.1.0.json", False, 0), ("release-0.3.0.json", True, 3), (CURRENT_FIXTURE, True, 3)],
)
def test_each_released_state_is_restored_completely(file_name, is_comparing, min_editable_revision):
    stored = read_fixture(file_name)
    client = FakeClient(SNAKES, stored["saved"]["query"], **stored)
    client.playback = {"arrival": 4, "step": 2}
    client.connect()
    state = client.page_state
    assert state.history == EXPECTED_HISTORY
    assert (
        state.diagnosis_dialog.is_open,
        state.diagnosis_dialog.is_comparing,
        state.diagnosis_dialog.program_output,
    ) == (True, is_comparing, "1\n9")
    assert (state.player_command.scene_revision, state.player_command.step, state.player_command.focus_count) == (
        4,
        2,
        2,
    )
    assert state.player_command.min_editable_revision == min_editable_revision


def test_saved_state_equals_current_fixture():
    stored = read_fixture("release-0.3.0.json")
    client = FakeClient(SNAKES, stored["saved"]["query"], **stored)
    assert {"saved": client.saved, "texts": client.texts} == read_fixture(CURRENT_FIXTURE)


@pytest.mark.parametrize("saved", [{"work": 5}, {"work": {}, "cue": []}, {"version": 2}, {"version": 99}])
def test_invalid_state_falls_back_to_url(saved):
    assert FakeClient(SNAKES, Link(SPOJ).encode_query(), saved).text == SPOJ


def test_unknown_view_or_format_is_reset_and_texts_are_kept():
    client = create_client("4 5 0 0", "4 6 0 0")
    client.saved["view_key"] = client.saved["current_revision"]["format_key"] = "removed"
    client.connect()
    assert (client.text, client.page_state.view.key, client.page_state.history.current.format_key) == (
        "4 6 0 0",
        "fewest",
        None,
    )
    assert len(client.page_state.history.undo_stack) == 2


def test_step_of_other_scene_is_not_restored():
    client = create_client("4 5 0 0")
    client.playback = {"arrival": client.page_state.player_command.scene_revision - 1, "step": 2}
    client.connect()
    assert client.page_state.player_command.step is None


def test_reload_does_not_add_headings_to_typed_lesson():
    text = "\n".join(line for line in SNAKES.example_texts[LESSON_TITLE].split("\n") if not line.startswith("#"))
    client = create_client(text)
    client.connect()
    assert client.text == text


@pytest.mark.parametrize("evicted_text", ["4 5 0 0", "4 6 0 0", "4 7 0 0", "4 8 0 0", ""])
def test_missing_text_drops_only_its_revision(evicted_text):
    texts = [SNAKES.default_text, "4 5 0 0", "4 6 0 0", "4 7 0 0", "4 8 0 0"]
    client = create_client(*texts[1:])
    client.send_event("undo")
    evict_text(client, evicted_text)
    history = client.page_state.history
    # The URL still contains the current text.
    expected_texts = [text for text in texts if text != evicted_text or text == "4 7 0 0"]
    assert [revision.text for revision in [*history.undo_stack, history.current, *history.redo_stack]] == expected_texts
    assert client.text == "4 7 0 0"


def test_missing_current_text_without_link_is_reported():
    client = create_client("4 6 0 0", OVERSIZED_LINK_TEXT)
    evict_text(client, OVERSIZED_LINK_TEXT)
    assert client.text == "4 6 0 0"
    assert "no longer has your latest text" in client.page_state.messages.warning


def test_link_opens_as_new_revision():
    client = create_client(SPOJ)
    client.navigate(
        f"embed=true&{Link('4 5 0 0', wrong_answer=WrongAnswer(0, actual_output='9')).encode_query()}&step=2"
    )
    state = client.page_state
    assert (client.text, state.history.selected_wrong_answer, state.player_command.step) == (
        "4 5 0 0",
        WrongAnswer(0, actual_output="9"),
        2,
    )
    client.send_event("undo")
    assert client.text == SPOJ


def test_private_notes_are_omitted_from_url_and_survive_reload_and_back():
    text = "# A private note\n# A title\n4 5 0 0\n4 6 0 0\n"
    client = create_client(text)
    first_query = client.query
    assert FakeClient(SNAKES, first_query).text == "# A title\n4 5 0 0\n4 6 0 0\n"
    client.send_event("case", caseIndex=1)
    client.connect()
    assert (client.text, client.page_state.case_index) == (text, 1)
    client.navigate(first_query)
    assert (client.text, client.page_state.case_index, client.page_state.messages.link_replaced_text) == (
        text,
        0,
        False,
    )


def test_initial_example_has_empty_query():
    assert [FakeClient(page).query for page in (SNAKES, TREASURE)] == ["", ""]


def test_damaged_link_leaves_text_unchanged():
    client = create_client(SPOJ)
    client.navigate(Link("4 5 0 0").encode_query()[:-5])
    assert client.text == SPOJ
    assert "damaged" in client.page_state.messages.open_error
