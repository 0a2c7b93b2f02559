"""The code of a method, and the argument for its correctness."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class ViewLink:
    """A link to a step of a view of the same case. It is omitted if the case has no such view."""

    label: str
    view_key: str
    step: int = -1
    """A negative step counts from the end, so -1 is the last."""


@dataclass
class Explanation:
    code: list[str]
    rationale: str
    """Two sentences on why the method is correct."""
    faulty_lines: list[int] = field(default_factory=list)
    """For a mistake, the indices of the incorrect lines. The scene opens on the code, with these highlighted."""
    fix: str = ""
    link: ViewLink | None = None
    """Opens the picture that shows the `rationale`."""
