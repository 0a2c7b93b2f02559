"""For notebooks: `show(text)` displays the player in the cell."""

import os
import sys
from html import escape
from pathlib import Path
lazy import subprocess
lazy from tempfile import TemporaryDirectory

lazy from IPython.display import display_html

_PACKAGE_DIRECTORY = Path(__file__).parent
_IMPORT_PATHS = [str(_PACKAGE_DIRECTORY / "app"), str(_PACKAGE_DIRECTORY.parent)]
"""The installed app, then the directory that holds `solver` and, in a clone, the app too."""


def show(text: str, *, format: str | None = None, hide: bool = False, height: int = 640) -> None:
    """Display `text`, a lesson or any judge's input. If it cannot be read, print the error and its line instead."""
    options = [f"--format={format}"] * bool(format) + ["--hide"] * hide
    if html := _export_html(text, options):
        attributes = f'title="The player" style="width: 100%; height: {height:d}px; border: 0" allowfullscreen'
        display_html(f'<iframe {attributes} srcdoc="{escape(html)}"></iframe>', raw=True)


def _export_html(text: str, options: list[str]) -> str | None:
    """Run the export command on `text`, and forward its messages. Return the HTML, or None if it fails.

    It is a separate process without the working directory on its path (-P), because the notebook's user may have
    modules of their own named `solver` or `pages`, which must neither shadow ours nor be shadowed.
    """
    import_path = os.pathsep.join(filter(None, [*_IMPORT_PATHS, os.environ.get("PYTHONPATH")]))
    with TemporaryDirectory() as directory:
        output_path = Path(directory, "lesson.html")
        result = subprocess.run(
            [sys.executable, "-P", "-m", "launch", "export", "-", output_path, *options],
            input=text.encode(errors="replace"),
            capture_output=True,
            env=os.environ | {"PYTHONPATH": import_path, "PYTHONIOENCODING": "utf-8"},
        )
        sys.stderr.write(result.stderr.decode())
        return None if result.returncode else output_path.read_text("utf-8")
