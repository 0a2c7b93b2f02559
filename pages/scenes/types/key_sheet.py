"""The answers that fill in a worksheet."""

from dataclasses import dataclass

from pages.scenes.types.columns import Column
from pages.scenes.types.picture import Mark


@dataclass
class KeySheet:
    caption: str
    """How to read `values` and `marks`."""
    values: list[int]
    """The numbers that the worksheet asks for."""
    value_points: Column
    value_sizes: Column
    """The font size of each value, in picture units."""
    marks: list[Mark]
    """Drawn over the worksheet's marks."""
