"""The POJ and UVa formats, which share the notation of a case."""

from fractions import Fraction

from solver.core import limits
from solver.core.edition import Edition, Execution, Notation, RuleSet
from solver.core.token_reader import RecordType, TokenReader
from solver.errors import CaseError
from solver.treasure.judges.constraints import CONSTRAINTS
from solver.treasure.pyramid import Pyramid, format_decimal

_WALL_COUNT = RecordType("the number of walls", "", 1)
_WALL = RecordType("a wall", "x1 y1 x2 y2", 4)
_TREASURE = RecordType("the treasure", "x y", 2)
_CASE_LINE_WIDTHS = "(?:14*+2)++"
"""Matches the token count of each line, one digit per line: the wall count, the walls and the treasure, repeated."""


def _read_pyramid(reader: TokenReader) -> Pyramid:
    count_index = reader.index
    [wall_count] = reader.read_counts(_WALL_COUNT)
    reader.check_limit(count_index, wall_count, limits.MAX_WALLS, "walls in a case")
    numbers, scale = reader.read_decimals(_WALL, wall_count, count_index)
    reader.reject_extra_record(_WALL, count_index)
    (x, y), weight = reader.read_decimals(_TREASURE)
    reader.record_parts(range(count_index + 1, count_index + 1 + 4 * wall_count, 4), _WALL.width)
    reader.record_parts([count_index + 1 + 4 * wall_count], _TREASURE.width)
    coordinates = iter(numbers)
    walls = list(zip(coordinates, coordinates, coordinates, coordinates, strict=True))
    try:
        return Pyramid(walls, (Fraction(x, weight), Fraction(y, weight)), scale)
    except CaseError as error:
        related_line_text = (
            ""
            if error.related_index is None
            else f" (line {reader.tokens.get_line_number(count_index + 1 + 4 * error.related_index)})"
        )
        reader.raise_error(
            count_index + 1 + 4 * (wall_count if error.part_index is None else error.part_index),
            f"{error}{related_line_text}",
        )


def _format_pyramid(pyramid: Pyramid) -> str:
    rows = [*pyramid.exact_walls, pyramid.treasure]
    return "\n".join([str(len(pyramid.walls)), *(" ".join(map(format_decimal, row)) for row in rows)])


_SAMPLE_WALLS = [
    (20, 0, 37, 100), (40, 0, 76, 100), (85, 0, 0, 75), (100, 90, 0, 90),
    (0, 71, 100, 61), (0, 14, 100, 38), (100, 47, 47, 100),
]  # fmt: skip
_SAMPLES = [Pyramid(_SAMPLE_WALLS, (Fraction("54.5"), Fraction("55.4")))]

POJ = Edition[Pyramid](
    key="poj",
    name="poj",
    title="POJ",
    notation=Notation(
        description="The number of walls, then each wall “x1 y1 x2 y2”, then the treasure “x y”.",
        read=_read_pyramid,
        write=_format_pyramid,
        line_widths=_CASE_LINE_WIDTHS,
        one_per_run=True,
    ),
    rules=RuleSet(description="cases until the text ends", constraints=CONSTRAINTS),
    execution=Execution(samples=_SAMPLES),
)
UVA = Edition[Pyramid](
    key="uva",
    name="uva",
    title="UVa",
    notation=Notation(
        description="The number of cases, then for each the number of walls, each wall “x1 y1 x2 y2” and the treasure "
        "“x y”.",
        read=_read_pyramid,
        write=_format_pyramid,
        line_widths="1" + _CASE_LINE_WIDTHS,
        has_case_count=True,
        blank_between_answers=True,
    ),
    rules=RuleSet(description="a count, then the cases", constraints=CONSTRAINTS),
    execution=Execution(samples=_SAMPLES, cases_per_run=50),
)
EDITIONS = (POJ, UVA)
