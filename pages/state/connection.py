"""The server's side of the protocol between a session and a browser tab; assets/host/page-state.js is the other side.

The user's work is stored in the browser, and a session only caches it. A connection begins at each page load or
reconnection, with a handshake that holds what the browser has stored. After that the browser sends an event for each
user action. Streamlit passes on only a component's latest state, so events are numbered, and resent until the server
acknowledges them.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from logging import getLogger
from typing import Any

import msgspec

from pages.scenes.problem_page import ProblemPage
from pages.state.event_handling import handle_event
from pages.state.events import ClientMessage, decode_event
from pages.state.page_state import PageState
from pages.state.persistence import restore_page_state, save_page_state
from solver.core import link


@dataclass
class ClientConnection[Case]:
    id: str
    page_state: PageState[Case]
    last_event_number: int = 0
    stored_digests: frozenset[str] = frozenset()
    """The digests of the texts that the browser already has."""


def handle_message[Case](
    page: ProblemPage[Case], connection: ClientConnection[Case] | None, encoded_message: Mapping[str, Any]
) -> ClientConnection[Case] | None:
    """Apply the new events in `encoded_message`, and return the connection that it belongs to.

    That is `connection`, or a new one if the message has another ID and a handshake; otherwise None.
    """
    try:
        message = msgspec.convert(encoded_message, ClientMessage)
    except msgspec.ValidationError as error:
        # An earlier release's scripts send one such message after an upgrade, and then reload the page.
        getLogger(__name__).warning("Ignored an invalid message: %s", error)
        return None
    if not connection or connection.id != message.connection_id:
        if not message.handshake:
            return None
        connection = ClientConnection(message.connection_id, restore_page_state(page, message.handshake))
    connection.stored_digests = message.stored_digests
    for encoded_event in message.encoded_events:
        if encoded_event["number"] > connection.last_event_number:
            connection.last_event_number = encoded_event["number"]
            try:
                handle_event(connection.page_state, decode_event(encoded_event))
            except msgspec.ValidationError as error:
                getLogger(__name__).warning("Ignored an invalid event: %s", error)
    return connection


def build_response(connection: ClientConnection[Any]) -> dict[str, Any]:
    """Return the acknowledgement of the handled events, with the state and texts that the browser must store."""
    saved_state, texts = save_page_state(connection.page_state)
    return {
        "connectionId": connection.id,
        "lastEventNumber": connection.last_event_number,
        "saved": msgspec.to_builtins(saved_state),
        "textDigest": saved_state.current_revision.text_digest,
        "query": saved_state.query,
        "digests": list(texts),
        "newTexts": {digest: text for digest, text in texts.items() if digest not in connection.stored_digests},
        "linkFields": link.QUERY_PARAMETERS,
    }
