"""The decoding of the browser's events."""

import pytest
from msgspec import ValidationError

from pages.scenes.snakes.page import PAGE as SNAKES
from pages.state.connection import handle_message
from pages.state.events import EditCaseEvent, OpenFileEvent, decode_event
from tests.pages.state.client import FakeClient


def test_events_are_decoded_into_typed_values():
    assert decode_event({"action": "file", "base64": "NCA1", "number": 3}) == OpenFileEvent(b"4 5")
    encoded_edit = {"action": "move", "points": [[1, 2], [3.5, 4]], "sceneRevision": 7}
    assert decode_event(encoded_edit) == EditCaseEvent("move", [(1, 2), (3.5, 4)], 7)


@pytest.mark.parametrize(
    "encoded_event",
    [
        {},
        {"action": "unknown"},
        {"action": "type", "text": None, "pasted": True},
        {"action": "case", "caseIndex": -1},
        {"action": "case", "caseIndex": 1.5},
        {"action": "download", "file": "pdf"},
        {"action": "file", "base64": "%"},
        {"action": "add", "points": [], "sceneRevision": 0},
        {"action": "add", "points": [[0, 0], [None, 1]], "sceneRevision": 0},
    ],
)
def test_invalid_event_is_rejected(encoded_event):
    with pytest.raises(ValidationError):
        decode_event(encoded_event)


def test_invalid_event_is_acknowledged_and_does_not_block_next():
    client = FakeClient(SNAKES)
    client.send_event("case", drop_response=True, caseIndex=None)
    client.paste_text("4 5 0 0")
    assert (client.text, client.pending_events) == ("4 5 0 0", [])


def test_message_from_earlier_release_is_ignored():
    assert handle_message(SNAKES, None, {"visit": "1", "reports": [], "kept": []}) is None
