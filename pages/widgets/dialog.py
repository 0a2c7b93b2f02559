"""Modal dialogs, which stay open across runs, reloads and restarts until the user closes them."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Literal

import streamlit as st

from pages.state.page_state import PageState
from pages.widgets.session import get_session

type RenderFunction = Callable[[PageState[Any]], None]


def modal_dialog(
    title: str, width: Literal["small", "large"] = "small", is_dismissible: bool = True
) -> Callable[[RenderFunction], RenderFunction]:
    """Return a decorator like st.dialog's. A dialog reruns without its page, so it acquires the session's lock."""

    def decorate_function(render_content: RenderFunction) -> RenderFunction:
        @wraps(render_content)
        def render_with_lock(state: PageState[Any]) -> None:
            with get_session().lock:
                render_content(state)

        def show_dialog(state: PageState[Any]) -> None:
            def close_with_lock() -> None:
                with get_session().lock:
                    state.close_dialog()

            decorator = st.dialog(title, width=width, dismissible=is_dismissible, on_dismiss=close_with_lock)
            decorator(render_with_lock)(state)

        return show_dialog

    return decorate_function
