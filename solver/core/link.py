"""Share links. Every released version must remain readable; docs/sharing.md specifies the format."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from urllib.parse import urlencode

from solver.core.stored_text import pack_text, unpack_text
from solver.errors import InputError

VERSION = "1"
MAX_QUERY_LENGTH = 8_000
"""Servers and proxies start to reject request lines at about this length."""
QUERY_PARAMETERS = ("v", "format", "case", "view", "hide", "step", "mistake", "twin", "got", "text")
"""The parameters of a share link. Any other parameter of the URL is ignored."""
DAMAGED_LINK_MESSAGE = "this link is damaged, or was cut short; ask for it again"


@dataclass(frozen=True)
class WrongAnswer:
    """A program's wrong answer to one case of a text. `case` and `twin` are zero-based case indexes."""

    case: int
    mistake: str = ""
    """A mistake's key and variant, such as "greedy.0", whose route is drawn beside the correct one."""
    twin: int | None = None
    """The index of a nearly identical case that the program passes, to be drawn beside this one."""
    actual_output: str = ""
    """The program's actual output; or a verdict, such as "crash", with any detail after a colon."""
    shows_twin: bool = False
    """Whether the twin is drawn instead of the mistake. A link omits the mistake instead, for the same picture."""

    @property
    def needs_earlier_cases(self) -> bool:
        """Whether the program fails only after the earlier cases. This is encoded as `twin == case`."""
        return self.twin == self.case > 0

    def filter_by_case(self, case: int) -> WrongAnswer | None:
        """Return what to draw on the case with index `case`: None for any other case, which the program may pass."""
        if case != self.case:
            return None
        return replace(self, mistake="", shows_twin=False) if self.shows_twin else self


@dataclass(frozen=True)
class Link:
    text: str
    format: str | None = None
    case: int = 0
    view: str = ""
    hide: bool = False
    step: int | None = None
    wrong_answer: WrongAnswer | None = None
    """The wrong answer to the case with index `case`, if any."""

    def encode_query(self) -> str | None:
        """Return the query string without default values, or None if it would exceed MAX_QUERY_LENGTH."""
        # A text this long almost never fits, and compressing it would slow every run of the page.
        if len(self.text) > 100 * MAX_QUERY_LENGTH:
            return None
        wrong_answer = self.wrong_answer or WrongAnswer(self.case)
        parameters = {
            "v": VERSION,
            "format": self.format,
            "case": self.case + 1 if self.case else None,
            "view": self.view,
            "hide": 1 if self.hide else None,
            "mistake": wrong_answer.mistake,
            "twin": None if wrong_answer.twin is None else wrong_answer.twin + 1,
            "got": wrong_answer.actual_output,
            # The text is last, so that a link that is truncated anywhere fails the text's checksum.
            "text": pack_text(self.text),
        }
        query = urlencode({name: value for name, value in parameters.items() if value})
        return query if len(query) <= MAX_QUERY_LENGTH else None


def parse_link(parameters: Mapping[str, str]) -> Link | None:
    """Return the link in a URL's query `parameters`, or None if they hold none. Raise InputError if it is invalid."""
    if "v" not in parameters and "text" not in parameters:
        return None
    version = parameters.get("v", "")
    if version != VERSION:
        raise InputError(
            "this link was made by a later release; update to open it" if version.isdigit() else DAMAGED_LINK_MESSAGE
        )
    try:
        case, step = int(parameters.get("case", 1)) - 1, int(parameters["step"]) if "step" in parameters else None
        twin = int(parameters["twin"]) - 1 if "twin" in parameters else None
    except ValueError:
        raise InputError(DAMAGED_LINK_MESSAGE) from None
    if min(case, step or 0, twin or 0) < 0:
        raise InputError(DAMAGED_LINK_MESSAGE)
    wrong_answer = WrongAnswer(case, parameters.get("mistake", ""), twin, parameters.get("got", ""))
    return Link(
        unpack_text(parameters.get("text", ""), DAMAGED_LINK_MESSAGE),
        parameters.get("format"),
        case,
        parameters.get("view", ""),
        parameters.get("hide") == "1",
        step,
        None if wrong_answer == WrongAnswer(case) else wrong_answer,
    )
