"""The schema of the state that the browser stores, and the migration from its earlier versions.

A tab may stay open across an upgrade, so every released version must load. The JSON keys are the field names of the
structs below, and no others. A new field needs a default; any other change needs a new version and a migration.
Texts are stored separately, under their digests, so that each is sent to the browser only once.
"""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

type NonNegativeInt = Annotated[int, Meta(ge=0)]


class SavedWrongAnswer(Struct):
    case_index: NonNegativeInt
    mistake_key: str
    twin_index: NonNegativeInt | None
    actual_output: str
    shows_twin: bool = False


class SavedRevision(Struct):
    text_digest: str
    change_label: str
    format_key: str | None
    case_index: NonNegativeInt
    is_typed: bool
    random_size: int | None
    random_seed: int | None
    wrong_answer: SavedWrongAnswer | None


class SavedState(Struct):
    version: Literal[2]
    current_revision: SavedRevision
    undo_stack: list[SavedRevision]
    redo_stack: list[SavedRevision]
    view_key: str
    hide_answer: bool
    query: str
    """The query string that the page wrote into the address bar."""
    scene_revision: int
    min_editable_revision: int
    focus_count: int
    open_dialog: str
    is_comparing_output: bool
    program_output_digest: str
    widget_cache: dict[str, tuple[int, Any]] = {}
    """Each widget's generation and value, for a reconnection. It holds no user data, so its keys may change freely."""


def decode_saved_state(stored: Mapping[str, Any]) -> SavedState | None:
    """Decode `stored`, in any released version. Return None if it is empty, invalid or from a later release."""
    try:
        return msgspec.convert(_migrate_version_1(stored) if is_version_1(stored) else stored, SavedState)
    except msgspec.ValidationError, KeyError, TypeError:
        return None


def is_version_1(stored: Mapping[str, Any]) -> bool:
    """Return whether `stored` is the unversioned state of releases up to 0.3.0."""
    return "version" not in stored


def _migrate_version_1(stored: Mapping[str, Any]) -> dict[str, Any]:
    """Convert the unversioned state of releases up to 0.3.0. Raise KeyError or TypeError if `stored` is malformed."""
    # The earliest release had neither of these two keys.
    stored = {"why_comparing": False, **stored}
    history, player_command = stored["work"], {"editable_since": 0, **stored["cue"]}
    return {
        "version": 2,
        "current_revision": _migrate_version_1_revision(history["draft"]),
        "undo_stack": [_migrate_version_1_revision(revision) for revision in history["past"]],
        "redo_stack": [_migrate_version_1_revision(revision) for revision in history["future"]],
        "view_key": history["view"],
        "hide_answer": history["hide"],
        "query": stored["query"],
        "scene_revision": player_command["arrival"],
        "min_editable_revision": player_command["editable_since"],
        "focus_count": player_command["focus"],
        "open_dialog": "why" if stored["why_open"] else "",
        "is_comparing_output": stored["why_comparing"],
        "program_output_digest": history["output"],
    }


def _migrate_version_1_revision(stored: Mapping[str, Any]) -> dict[str, Any]:
    wrong_answer = stored["wrong"] and {
        "case_index": stored["wrong"]["case"],
        "mistake_key": stored["wrong"]["mistake"],
        "twin_index": stored["wrong"]["twin"],
        "actual_output": stored["wrong"]["got"],
    }
    return {
        "text_digest": stored["text"],
        "change_label": stored["made_by"],
        "format_key": stored["format"],
        "case_index": stored["case"],
        "is_typed": stored["typed"],
        "random_size": stored["size"],
        "random_seed": stored["seed"],
        "wrong_answer": wrong_answer,
    }
