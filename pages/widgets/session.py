"""The server's data for one Streamlit session, and the lock that serializes the session's script runs."""

from dataclasses import dataclass, field
from threading import RLock
from typing import Any

import streamlit as st

from pages.state.connection import ClientConnection


@dataclass
class Session:
    lock: RLock = field(default_factory=RLock)
    """Held by any run that uses the state. With runner.fastReruns, a run starts before the previous one stops."""
    connection: ClientConnection[Any] | None = None


# Unlike st.session_state, this creates its value atomically, so overlapping runs get the same lock.
@st.cache_resource(scope="session", show_spinner=False)
def get_session() -> Session:
    return Session()
