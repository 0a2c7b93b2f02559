"""Writes files atomically, so that a failed write leaves each file unchanged."""

import os
import re
import shutil
from collections.abc import Mapping
from pathlib import Path
from secrets import token_hex

from solver.errors import InputError

_HTML_CLOSING_TAGS = re.compile(rb"</body>\s*</html>\s*\Z")


def write_files(contents: Mapping[Path, bytes]) -> None:
    """Write each of `contents` to a temporary file beside its path, then rename each to its path.

    A replaced file keeps its permissions, and a symbolic link its target. Raise InputError on failure.
    """
    temporary_paths: dict[Path, Path] = {}
    try:
        for path, content in contents.items():
            if path.exists() and not os.access(path, os.W_OK):
                raise InputError(f"cannot write {path}: it is read-only")
            temporary_paths[path] = path.resolve().with_name(f".{token_hex(8)}.tmp")
            with temporary_paths[path].open("xb") as file:
                if path.exists():
                    shutil.copymode(path, file.name)
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
        for path in contents:
            temporary_paths[path].replace(path.resolve())
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None
    finally:
        for temporary_path in filter(Path.exists, temporary_paths.values()):
            temporary_path.unlink()


def write_directory(directory_name: str, texts: Mapping[str, str], exclusive_suffix: str | None = None) -> None:
    """Write `texts`, by file name, into the directory `directory_name`.

    Raise InputError, writing nothing, if that would lose any existing content, or if another file there has
    `exclusive_suffix`.
    """
    directory = Path(directory_name)
    contents = {directory / file_name: text.encode() for file_name, text in texts.items()}
    try:
        directory.mkdir(parents=True, exist_ok=True)
        for path in sorted(directory.iterdir()):
            may_conflict = path in contents or path.suffix == exclusive_suffix
            # New content is inserted before an HTML file's closing tags, so they are ignored.
            if may_conflict and _HTML_CLOSING_TAGS.sub(b"", path.read_bytes()) not in contents.get(path, b""):
                raise InputError(
                    f"{directory_name} already holds a different {path.name} (edited, from another set, or from "
                    "an earlier version); move that file away and run this again, or name a new directory"
                )
    except OSError as error:
        raise InputError(f"cannot write into {directory_name}: {error.strerror}") from None
    write_files(contents)
