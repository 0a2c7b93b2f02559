"""The scene that the player receives. Any time can be rendered from it without replaying earlier steps."""

from dataclasses import dataclass, field
from math import floor, log10
from typing import Literal

from pages.scenes.types.columns import Column, Shapes, Text
from pages.scenes.types.explanation import Explanation
from pages.scenes.types.interaction import EditHandle, PathSegments, Quiz, TryIt
from pages.scenes.types.legend import LegendEntry
from pages.scenes.types.palette import DISTANCE_COLORS
from pages.scenes.types.picture import UNBOUNDED, Fill, HitTarget, Mark, Picture, Times


@dataclass
class Substeps:
    """The times within steps at which another code line is highlighted, in ascending order."""

    times: Column
    line_indices: Column
    step_seconds: float
    """The duration of a step that has substeps, when it is played alone."""


@dataclass
class Steps:
    """Each step's caption, focus point and duration in seconds at the automatic speed. `StepsBuilder` creates them."""

    captions: Text
    line_indices: Column
    """The index of the code line to highlight, or -1."""
    focus_points: Shapes
    """The point that a zoomed viewport keeps visible."""
    durations: Column
    is_fast_forward: Column
    """Whether the step plays too fast to read, so that its chapter's summary replaces its caption."""
    chapter_starts: Column
    """The step at which each chapter starts."""
    headings: list[str]
    summaries: list[str]
    is_trivial: bool
    """Whether there is almost nothing to animate, so that it plays briefly and a playlist advances automatically."""
    substeps: Substeps | None = None


@dataclass
class TableColumn:
    text: Text
    """One text per row of the table."""
    header: str = ""
    alignment: Literal["left", "center", "right"] = "left"
    is_die: bool = False
    """Whether the text is a number from 1 to 6, to be shown as a die."""
    redacted_text: Text | None = None
    """Replaces `text` while the answer is hidden."""


@dataclass
class Table:
    """Rows of text. Step start_step + k has the rows from first_rows[k] up to end_rows[k]; other steps have no table.

    The last column is the row's result. It is bold and in `color` where `is_accented` is set, and grey elsewhere.
    """

    columns: list[TableColumn]
    start_step: int
    first_rows: Column
    end_rows: Column
    is_accented: Column
    fill_times: Times = 0
    """Until its time, a row shows only its first cell, in grey."""
    result_times: Times = 0
    """Until its time, a filled row is highlighted and has a question mark as its result."""
    current_rows: Column | None = None
    """For each of the table's steps, the row to highlight, or -1. By default, every accented row is highlighted."""
    color: str = "route"
    max_row_count: int = 6
    """A step with more rows shows this many, around the current row or else the first accented row."""
    notes: list[Text] = field(default_factory=list)
    """The lines above the table, each with one text per step of the table. The first is grey."""


@dataclass
class Queue:
    """The BFS queue from `start_step` until `end_step`.

    At step start_step + k it holds items heads[k] up to tails[k]. It is not shown if heads[k] is -1.
    """

    items: Text
    heads: Column
    tails: Column
    levels: Column
    """The BFS level of each item."""
    level_names: list[str]
    color_levels: Column
    """For each BFS level, its position on the ramp of `colors`."""
    start_step: int
    end_step: int
    colors: tuple[str, ...] = DISTANCE_COLORS
    enqueue_times: Times = 0
    """An item is omitted until its time, even if its step has begun."""


@dataclass
class Dice:
    """A row of numbers from 1 to 6, shown as dice. At step start_step + k, numbers[k] is the current one."""

    title: str
    numbers: Column
    start_step: int
    end_step: float = UNBOUNDED


@dataclass
class Chart:
    """A small bar chart beside the picture. `cursor` has an x value for each step, or -1 for no cursor."""

    title: str
    color: str
    edges: Column
    """Bar i spans edges[i] to edges[i + 1]. The first edge is 0."""
    heights: list[float]
    cursor: Column
    x_ticks: dict[str, float]
    y_ticks: dict[str, float]


def compute_round_ticks(max_value: float, unit: str = "") -> dict[str, float]:
    """Return up to four round tick values from 0 to `max_value`, keyed by their labels, which end in `unit`."""
    power = 10.0 ** floor(log10(max_value or 1))
    interval = next(power * factor for factor in (0.5, 1, 2, 5) if max_value < 4 * power * factor)
    if not unit:
        interval = max(interval, 1)  # counts are integers
    return {f"{index * interval:g}{unit}": index * interval for index in range(int(max_value / interval) + 1)}


@dataclass
class CaseDescription:
    """The texts that describe a case in every view, unless a view overrides a field."""

    question: str
    statement: str
    task: str
    """For the handout: `statement` describes the case, and `task` says how to fill in its worksheet."""
    note: str
    """A note on how to read a dense picture."""
    edit_hint: str


@dataclass
class Worksheet:
    """A case to solve on paper. It contains no answer."""

    description: CaseDescription
    bounds: tuple[float, float, float, float]
    marks: list[Mark]
    square_centers: dict[int, Column] = field(default_factory=dict)
    """The centre of each square, by its number."""
    ticks: range = range(0)
    """The tick values on both axes of a square picture."""


@dataclass
class SceneVariant:
    """The fields that replace those of the scene, and the layers that are added to `SceneVariants.picture`."""

    steps: Steps
    table: Table | None
    legend: list[LegendEntry]
    summary: list[str]
    fills: list[Fill]
    marks: list[Mark]


@dataclass
class SceneVariants:
    """Precomputed variants of a scene. A click on row i of `target` plays items[i], with no request to the host."""

    target: HitTarget
    picture: Picture
    """The layers that all variants share."""
    items: list[SceneVariant]


@dataclass
class Scene:
    description: CaseDescription
    answer: str
    steps: Steps
    picture: Picture
    legend: list[LegendEntry]
    summary: list[str]
    explanation: Explanation
    summary_title: str = "Route"
    view_name: str = ""
    """Set for a scene that replaces the selected view."""
    answer_details: str = ""
    """Further details of the answer, in smaller type."""
    layout_group: str = ""
    """Shared by scenes that have the same cells and steps in different layouts."""
    counterexample_label: str = ""
    counterexample_reason: str = ""
    """The label of the button that requests the view's counterexample, and the text above that button."""
    pause_step: int | None = None
    """The step at which playback pauses until Play is pressed again."""
    initial_step: int | None = None
    """The step at which the scene opens, unless a link specifies another."""
    table: Table | None = None
    queue: Queue | None = None
    dice: Dice | None = None
    chart: Chart | None = None
    path_segments: PathSegments | None = None
    try_it: TryIt | None = None
    quiz: Quiz | None = None
    handles: list[EditHandle] = field(default_factory=list)
    variants: SceneVariants | None = None
