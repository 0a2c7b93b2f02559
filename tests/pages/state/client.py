"""A fake browser tab that implements the protocol of assets/host/page-state.js for pages/state/connection.py."""

import json

from pages.state.connection import build_response, handle_message


def round_trip_json(value):
    return json.loads(json.dumps(value))


class FakeClient:
    def __init__(self, page, query="", saved=None, texts=None):
        self.page, self.query, self.saved, self.texts = page, query, saved or {}, texts or {}
        self.playback, self.pending_events = {}, []
        self.connection, self.connection_count, self.event_count = None, 0, 0
        self.connect()

    @property
    def page_state(self):
        return self.connection.page_state

    @property
    def text(self):
        """The text that the box shows."""
        return self.texts[self.text_digest]

    def connect(self):
        """Begin a connection, as a page load or a restart of the server does."""
        self.connection_count += 1
        self._send_message({"saved": self.saved, "texts": self.texts, "query": self.query, "playback": self.playback})
        self._receive_response()

    def navigate(self, query):
        self.query = query
        self.connect()

    def send_event(self, action, drop_response=False, **fields):
        self.event_count += 1
        self.pending_events.append({"action": action, "number": self.event_count, **fields})
        self._send_message(handshake=None)
        if not drop_response:
            self._receive_response()

    def paste_text(self, text):
        self.send_event("type", text=text, pasted=True)

    def _send_message(self, handshake):
        message = {
            "connectionId": str(self.connection_count),
            "handshake": handshake,
            "events": self.pending_events,
            "storedDigests": list(self.texts),
        }
        self.connection = handle_message(self.page, self.connection, round_trip_json(message))

    def _receive_response(self):
        response = round_trip_json(build_response(self.connection))
        texts = self.texts | response["newTexts"]
        self.texts = {digest: texts[digest] for digest in response["digests"]}
        self.saved, self.query, self.text_digest = response["saved"], response["query"], response["textDigest"]
        self.pending_events = [event for event in self.pending_events if event["number"] > response["lastEventNumber"]]
