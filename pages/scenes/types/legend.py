"""Legend entries, and their icons as SVG paths in a 16 × 16 box."""

from dataclasses import dataclass, replace

from pages.scenes.types.palette import DISTANCE_COLORS
from pages.scenes.types.picture import UNBOUNDED, VisibilityFlags

SWATCH = "M0 1h16v14H0z"
FRAME = "M2 2h12v12H2z"
LINE = "M0 8h16"
ARROW = "M0 8h15M10 4l5 4-5 4"
CIRCLE = "M2 8a6 6 0 1 0 12 0A6 6 0 1 0 2 8"
DIAMOND = "M8 2l6 6-6 6-6-6z"
CROSS = "M3 3l10 10M13 3L3 13"


@dataclass(frozen=True)
class LegendEntry:
    name: str
    colors: tuple[str, ...]
    """Palette roles. The icon is drawn once in each."""
    svg_path: str
    start_step: int = 0
    end_step: int = UNBOUNDED
    filled: bool = False
    dashed: bool = False
    hidden_while: VisibilityFlags = ()

    def show_from_step(self, step: int) -> LegendEntry:
        """Return a copy of this entry whose `start_step` is `step`."""
        return replace(self, start_step=step)


def create_ramp_entry(
    name: str, start_step: int = 0, end_step: int = UNBOUNDED, hidden_while: VisibilityFlags = ()
) -> LegendEntry:
    return LegendEntry(name, DISTANCE_COLORS, SWATCH, start_step, end_step, filled=True, hidden_while=hidden_while)


def build_legend(*entries: LegendEntry | None) -> list[LegendEntry]:
    """Return `entries` without None, which stands for an entry that does not apply to the case."""
    return [entry for entry in entries if entry]
