"""Column-oriented storage for thousands of points and texts, which compresses well."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Column = NDArray[Any]


@dataclass
class Shapes:
    """Rows of points. Row i is the sizes[i] points from index starts[i], so rows may overlap.

    If `starts` and `sizes` are None, row i is point i.
    """

    x: Column
    y: Column
    starts: Column | None = None
    sizes: Column | None = None

    @classmethod
    def from_points(cls, points: ArrayLike) -> Shapes:
        return cls(*np.asarray(points, float).reshape(-1, 2).T)

    @classmethod
    def from_ragged_points(cls, points: ArrayLike, sizes: ArrayLike) -> Shapes:
        """Return shapes that split `points` into consecutive rows of the given `sizes`."""
        sizes = np.asarray(sizes, int)
        return cls.from_points(points).select_ranges(np.cumsum(sizes) - sizes, sizes)

    @classmethod
    def from_paths(cls, paths: Sequence[Sequence[Any]]) -> Shapes:
        return cls.from_ragged_points([point for path in paths for point in path], [len(path) for path in paths])

    @classmethod
    def from_segments(cls, starts: ArrayLike, ends: ArrayLike) -> Shapes:
        starts, ends = np.asarray(starts).reshape(-1, 2), np.asarray(ends).reshape(-1, 2)
        pairs = np.empty((np.broadcast(starts, ends).shape[0], 2, 2))
        pairs[:, 0], pairs[:, 1] = starts, ends
        return cls.from_curves(pairs)

    @classmethod
    def from_curves(cls, points: Column) -> Shapes:
        """Return shapes from `points`, an array of shape (row count, points per row, 2)."""
        return cls.from_ragged_points(points, np.full(len(points), points.shape[1]))

    @property
    def row_spans(self) -> tuple[Column, Column]:
        """The index of each row's first point, and each row's point count."""
        if self.starts is None or self.sizes is None:
            return np.arange(len(self.x)), np.ones(len(self.x), int)
        return self.starts, self.sizes

    def get_row_points(self, row: int) -> Column:
        start, size = (column[row] for column in self.row_spans)
        return np.column_stack([self.x[start : start + size], self.y[start : start + size]])

    def select_ranges(self, starts: ArrayLike, sizes: ArrayLike) -> Shapes:
        """Return shapes with the rows `starts` and `sizes` over the same points, which are serialized only once."""
        return Shapes(self.x, self.y, np.asarray(starts, int), np.asarray(sizes, int))


@dataclass
class TextTemplate:
    """A text for each row. In `template`, {0} is the row's value in columns[0], and {0+3} is that value plus 3."""

    template: str
    columns: list[Column] = field(default_factory=list)


@dataclass
class TemplateChoice:
    """A TextTemplate with several templates: row i uses templates[template_indices[i]]."""

    templates: list[str]
    template_indices: Column
    columns: list[Column]

    @classmethod
    def from_rows(cls, row_templates: Sequence[str], columns: Sequence[Column] = ()) -> TemplateChoice:
        """Return the text in which row i uses row_templates[i]. Each distinct template is stored once."""
        indices = {template: index for index, template in enumerate(dict.fromkeys(row_templates))}
        return cls([*indices], np.fromiter(map(indices.__getitem__, row_templates), int), [*columns])


Text = TextTemplate | TemplateChoice | list[str]


def create_number_text(values: ArrayLike) -> TextTemplate:
    return TextTemplate("{0}", [np.asarray(values)])
