"""Mounts the components of assets/host/, and passes their messages to and from pages/state/connection.py."""

from base64 import b64encode
from typing import Any
from uuid import uuid4

import streamlit as st
from streamlit.components.v2 import component

from pages.scenes.files import ASSETS_DIRECTORY
from pages.scenes.problem_page import ProblemPage
from pages.state.connection import ClientConnection, build_response, handle_message
from pages.state.history import Revision
from pages.state.page_state import PageState
from pages.widgets.session import get_session
from pages.widgets.static_files import get_file_url, get_player_urls

_LOADER_SCRIPT = "".join((ASSETS_DIRECTORY / name).read_text("utf-8") for name in ("browser-check.js", "host.js"))
_PENDING_TEXT_KEY = "text from another page"


def receive_events[Case](page: ProblemPage[Case]) -> ClientConnection[Case] | None:
    """Handle the browser's new events and return the connection, or None until the browser has sent its handshake."""
    message = mount_component(page.problem.name, "sync", {"files": get_player_urls()}).get("message")
    session = get_session()
    if not message or not (connection := handle_message(page, session.connection, message)):
        return None
    session.connection = connection
    if text := st.session_state.pop(_PENDING_TEXT_KEY, None):
        connection.page_state.load_document(Revision(text, "paste"))
    return connection


def mount_box(connection: ClientConnection[Any], box_data: dict[str, object]) -> None:
    """Mount the text box, whose data also carries the server's response to the events."""
    mount_component(
        connection.page_state.page.problem.name, "box", {"response": build_response(connection), "box": box_data}
    )


def send_download(state: PageState[Any], file_name: str, content: str | bytes) -> None:
    """Make the browser download `content` as `file_name`."""
    data = {"text": content} if isinstance(content, str) else {"base64": b64encode(content).decode()}
    mount_component(state.page.problem.name, "save", {"name": file_name, **data}, instance_id=uuid4().hex)


def open_text_on_page(text: str, problem_name: str) -> None:
    st.session_state[_PENDING_TEXT_KEY] = text
    st.switch_page(f"pages/{problem_name}.py")


def mount_component(page_name: str, module_name: str, data: dict[str, Any], instance_id: str = "") -> dict[str, Any]:
    """Mount assets/host/`module_name`.js with `data`, and return its state. A new `instance_id` remounts it."""
    host_component = component("host", js=_LOADER_SCRIPT, isolate_styles=False)
    data = {"module": get_file_url(f"host/{module_name}.js"), "page": page_name} | data
    return host_component(key=f"{page_name}-{module_name}{instance_id}", data=data, on_message_change=lambda: None)
