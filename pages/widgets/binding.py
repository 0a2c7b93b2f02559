"""Two-way binding between a value of the page's state and a Streamlit widget."""

from collections.abc import Callable
from typing import Any

from pages.state.page_state import PageState


def bind_widget[Value](
    state: PageState[Any],
    name: str,
    value: Value,
    render_widget: Callable[[str], Value],
    on_change: Callable[[Value], object],
) -> None:
    """Call `render_widget` with a key, to show `value`. If the user has changed the value, call `on_change` with it.

    When `value` changes by other means, the widget gets a new key, so a late message from the old one is ignored.
    Streamlit's callbacks cannot be used: a new session has none until its first run has finished.
    """
    generation, displayed_value = state.widget_cache.get(name, (0, value))
    if displayed_value != value:
        generation += 1
    new_value = render_widget(f"{state.page.problem.name}-{name}-{generation}")
    state.widget_cache[name] = generation, new_value
    if new_value != value:
        on_change(new_value)
