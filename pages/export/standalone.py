"""One HTML file that holds a lesson, Plotly and the player, and works offline."""

import json
from functools import cache
from html import escape
from string import Template

from pages.export.bundling import bundle_modules
from pages.scenes.files import ASSETS_DIRECTORY, PLOTLY_SCRIPT_PATH, read_player_sources
from solver.core.stored_text import StoredText, pack_text


def render_standalone_html(title: str, lesson: object, stored: StoredText) -> str:
    """Return a file in which assets/lesson.js plays `lesson`, and from which `decode_file` returns `stored`."""
    return Template((ASSETS_DIRECTORY / "standalone.html").read_text("utf-8")).substitute(
        title=escape(title),
        format=escape(stored.format_name or ""),
        hide=int(stored.hide),
        text=pack_text(stored.text),
        style="".join(read_player_sources(".css").values()),
        data=json.dumps(lesson, default=vars).replace("<", r"\u003c"),
        browser_check=(ASSETS_DIRECTORY / "browser-check.js").read_text("utf-8"),
        code=_pack_code(),
    )


@cache
def _pack_code() -> str:
    host_source = (ASSETS_DIRECTORY / "lesson.js").read_text("utf-8")
    player = bundle_modules(read_player_sources(".js") | {"lesson.js": host_source})
    return pack_text(json.dumps({"plotly": PLOTLY_SCRIPT_PATH.read_text("utf-8"), "player": player}))
