"""The messages that the browser sends, and the events in them, decoded into validated values."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct, field

from pages.state.authoring import CaseListOperation
from pages.state.schema import NonNegativeInt


class Event(Struct, frozen=True, tag_field="action"):
    """A user action in the text box or the player."""


class TypeTextEvent(Event, frozen=True, tag="type"):
    text: str
    is_paste: bool = field(name="pasted")


class StashTextEvent(Event, frozen=True, tag="stash"):
    """Unsubmitted typing from before a reload, whose base text has since been replaced by a link."""

    text: str
    is_paste: bool = field(name="pasted")


class SolveEvent(Event, frozen=True, tag="solve"):
    pass


class CancelEvent(Event, frozen=True, tag="cancel"):
    pass


class UndoEvent(Event, frozen=True, tag="undo"):
    pass


class RedoEvent(Event, frozen=True, tag="redo"):
    pass


class SelectCaseEvent(Event, frozen=True, tag="case"):
    case_index: NonNegativeInt = field(name="caseIndex")


class SelectViewEvent(Event, frozen=True, tag="view"):
    view_key: str = field(name="key")


class SelectFormatEvent(Event, frozen=True, tag="format"):
    format_key: str | None = field(name="key")


class HideAnswerEvent(Event, frozen=True, tag="hide"):
    hide_answer: bool = field(name="hide")


class DownloadEvent(Event, frozen=True, tag="download"):
    file_type: Literal["text", "html"] = field(name="file")


class OpenDialogEvent(Event, frozen=True, tag="dialog"):
    dialog_name: Literal["title", "homework", "resize"] = field(name="name")


class OpenFileEvent(Event, frozen=True, tag="file"):
    content: bytes = field(name="base64")


class LoadExampleEvent(Event, frozen=True, tag="example"):
    example_name: str = field(name="name")


class NewDocumentEvent(Event, frozen=True, tag="new"):
    pass


class EditCaseListEvent(Event, frozen=True, tag="cases"):
    operation: CaseListOperation
    example_name: str = field(default="", name="example")
    """The example to add instead of an empty case."""


class LoadRandomCaseEvent(Event, frozen=True, tag="random"):
    pass


class LoadEdgeCasesEvent(Event, frozen=True, tag="tricky"):
    pass


class LoadCounterexampleEvent(Event, frozen=True, tag="offer"):
    pass


class EditCaseEvent(Event, frozen=True, tag="edit"):
    operation: str
    """The action of one of the scene's edit handles."""
    points: Annotated[list[tuple[int | float, int | float]], Meta(min_length=2)]
    scene_revision: int = field(name="sceneRevision")
    """Identifies the scene on which the edit was made."""


type _AnyEvent = (
    TypeTextEvent
    | StashTextEvent
    | SolveEvent
    | CancelEvent
    | UndoEvent
    | RedoEvent
    | SelectCaseEvent
    | SelectViewEvent
    | SelectFormatEvent
    | HideAnswerEvent
    | DownloadEvent
    | OpenDialogEvent
    | OpenFileEvent
    | LoadExampleEvent
    | NewDocumentEvent
    | EditCaseListEvent
    | LoadRandomCaseEvent
    | LoadEdgeCasesEvent
    | LoadCounterexampleEvent
    | EditCaseEvent
)


class PlaybackPosition(Struct, frozen=True):
    """The player's current step. The browser stores this, so its JSON keys never change."""

    scene_revision: int | None = field(default=None, name="arrival")
    step: NonNegativeInt | None = None


class Handshake(Struct, frozen=True):
    """The browser's stored data and query string, which it sends on each page load or reconnection."""

    saved_state: dict[str, Any] = field(default_factory=dict, name="saved")
    texts: dict[str, str] = {}
    """Keyed by digest. The browser may have evicted some."""
    query: str = ""
    playback: PlaybackPosition = PlaybackPosition()
    dialog_fields: dict[str, str] = field(default_factory=dict, name="fields")
    """The values in the open dialog's inputs, by label."""


class ClientMessage(Struct, frozen=True, rename="camel"):
    connection_id: str
    encoded_events: list[dict[str, Any]] = field(name="events")
    """Each has a sequence "number". They are decoded singly, so that an invalid one does not block the others."""
    stored_digests: frozenset[str]
    handshake: Handshake | None = None


def decode_event(encoded: Mapping[str, Any]) -> Event:
    """Return the event that `encoded` describes. Raise msgspec.ValidationError if it is invalid."""
    # The player sends an edit under its handle's action, and each problem defines its own actions.
    if "points" in encoded:
        encoded = {**encoded, "action": "edit", "operation": encoded.get("action")}
    event: Event = msgspec.convert(encoded, _AnyEvent)
    return event
