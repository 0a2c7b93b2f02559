"""The colour roles, each with one meaning on every page, and the drawing styles that use them."""

from dataclasses import dataclass
from typing import Any, Literal

PALETTE = {
    # role: (light, dark)
    "background": ("#ffffff", "#15171a"),
    "foreground": ("#1b2130", "#f2f4f6"),
    "muted": ("#555d68", "#a9b1ba"),
    "border": ("#cfd4db", "#434a53"),
    "unvisited": ("#f2f3f6", "#202429"),
    "accent": ("#0b63a8", "#62b0f0"),
    "highlight": ("#dcebf8", "#1f3548"),
    "distance-0": ("#fff3b8", "#818f17"),
    "distance-1": ("#c9e8a8", "#3a893d"),
    "distance-2": ("#8ad3b8", "#127c72"),
    "distance-3": ("#5db9d0", "#1869ab"),
    "distance-4": ("#5b95d6", "#3f46bd"),
    "route": ("#5b21b6", "#d9c2ff"),
    "probability": ("#a983ee", "#6d45c4"),
    "ladder": ("#17406b", "#a5d2ff"),
    "obstacle": ("#c2410c", "#ff9248"),
    "wall": ("#4a5363", "#aab2bc"),
    "gold": ("#f0b100", "#ffc933"),
    "correct": ("#00795a", "#3fd6a9"),
    "wrong": ("#c0114f", "#ff7d9d"),
    "wrong-background": ("#f6cdd8", "#5c2333"),
}
DISTANCE_COLORS = ("distance-0", "distance-1", "distance-2", "distance-3", "distance-4")
"""The ramp's lightness is monotonic, so it is readable without distinguishing hues."""

Trace = dict[str, Any]
"""A Plotly scatter trace without its data. A string such as "@route" refers to a role of PALETTE."""


@dataclass
class Pen:
    """A line style for the overlay canvas, which redraws much faster than a trace. A `width` of 0 fills the path."""

    color: str
    width: float
    dashed: bool = False
    opacity: float = 1
    halo: bool = False
    offset: tuple[float, float] = (0, 0)
    has_arrowhead: bool = False
    """Whether each path ends in an arrowhead, whose tip is the last point drawn."""
    kind: str = "pen"


@dataclass
class Badge:
    """A small shape on the overlay canvas, drawn at each point with the row's text inside."""

    shape: Literal["disc", "tile", "pips", "text"]
    size_pixels: float
    fill_color: str = ""
    border_color: str = ""
    text_color: str = "foreground"
    border_width: float = 2
    size_units: float = 0
    """The size in picture units, which applies when it exceeds `size_pixels`."""
    offset: tuple[float, float] = (0, 0)
    avoids_overlap: bool = False
    """Whether the badge is omitted where it would overlap an earlier badge that also has this flag."""
    moves_aside: bool = False
    """With `avoids_overlap`, whether the badge first tries to move aside, with a leader line to its point."""
    bold: bool = True
    kind: str = "badge"


Style = Trace | Pen | Badge
HIGHLIGHT_PEN = Pen("gold", 14, opacity=0.5)
"""Drawn over the input item that is hovered."""


def create_line_trace(color: str, width: float, dash: str = "solid", opacity: float = 1) -> Trace:
    stroke = {"color": f"@{color}", "width": width, "dash": dash, "simplify": False}
    return {"mode": "lines", "line": stroke, "opacity": opacity}


def convert_pen_to_trace(pen: Pen) -> Trace:
    if pen.width:
        return create_line_trace(pen.color, pen.width, opacity=pen.opacity)
    return {"mode": "none", "fill": "toself", "fillcolor": f"@{pen.color}", "opacity": pen.opacity}


def create_marker_trace(
    color: str, size: float, symbol: str = "circle", border_color: str | None = None, border_width: float = 1.5
) -> Trace:
    outline = {"color": f"@{border_color or color}", "width": border_width if border_color else 0}
    return {"mode": "markers", "marker": {"color": f"@{color}", "size": size, "symbol": symbol, "line": outline}}


def create_ring_badge(color: str, size_pixels: float, size_units: float = 0) -> Badge:
    return Badge("disc", size_pixels, border_color=color, border_width=3.5, size_units=size_units)
