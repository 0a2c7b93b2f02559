"""Printable homework: a blank sheet for each student, and the same sheets filled in as a key.

The pictures are SVG, because a browser would take minutes to draw and print hundreds with the player.
"""

from collections.abc import Iterator, Sequence
from html import escape
from importlib import import_module
from string import Template
from typing import Any

import numpy as np

from pages.scenes.files import ASSETS_DIRECTORY
from pages.scenes.problem_page import ProblemPage
from pages.scenes.types.columns import Column
from pages.scenes.types.key_sheet import KeySheet
from pages.scenes.types.palette import PALETTE
from pages.scenes.types.picture import Mark
from pages.scenes.types.scene import Worksheet
from solver.homework import Assignment

SHEETS_FILE, KEY_SHEETS_FILE = "homework-sheets.html", "answer-key-sheets.html"
_WIDTH_PIXELS = 660
"""The picture's width, in the pixel unit of the marks' sizes."""
_STAR_PATH = "M0-8L2-2.5H8L3 1 5 7 0 3-5 7-3 1-8-2.5H-2Z"
"""The treasure marker. It is smaller than on screen, where the user can zoom in to see its room."""


def render_sheet_files(page: ProblemPage[Any], assignments: Sequence[Assignment[Any]]) -> dict[str, str]:
    """Return two HTML files by name, each with a page for each of `assignments`: the blank sheets, and their keys.

    The first has no answer or seed, so students may have it.
    """
    blank_sheets, key_sheets = [], []
    for assignment in assignments:
        worksheet = page.build_worksheet(assignment.case)
        blank_sheets.append(_render_blank_sheet(page, assignment, worksheet))
        key_sheets.append(_render_key_sheet(page, assignment, worksheet))
    return {
        SHEETS_FILE: _render_document(f"{page.problem.title}: homework", blank_sheets),
        KEY_SHEETS_FILE: _render_document(f"{page.problem.title}: answer key", key_sheets),
    }


def _render_document(title: str, sheets: list[str]) -> str:
    template = Template((ASSETS_DIRECTORY / "sheets.html").read_text("utf-8"))
    return template.substitute(title=title, sheets="".join(f"<section>{sheet}</section>\n" for sheet in sheets))


def _render_blank_sheet(page: ProblemPage[Any], assignment: Assignment[Any], worksheet: Worksheet) -> str:
    return (
        f"<header>Student {assignment.student}<span>Name: {'_' * 36}</span></header><h1>{escape(page.headline)}</h1>"
        + _render_paragraphs(page.rule_text, worksheet.description.statement, worksheet.description.task)
        + _render_picture(worksheet)
        + _render_paragraphs(f"{page.question} = ________")
    )


def _render_key_sheet(page: ProblemPage[Any], assignment: Assignment[Any], worksheet: Worksheet) -> str:
    key_sheet = import_module(f"pages.scenes.{page.problem.name}.key_sheet").build_key_sheet(assignment.case)
    return (
        f"<header>Student {assignment.student}<span>Answer key: not for students</span></header>"
        f"<h1>{escape(page.question)} = {assignment.answer}</h1>"
        + _render_paragraphs(key_sheet.caption)
        + _render_picture(worksheet, key_sheet)
        + _render_paragraphs(f"One best route: {assignment.route}.")
    )


def _render_paragraphs(*texts: str) -> str:
    return "".join(f"<p>{escape(text)}</p>" for text in texts)


def _render_picture(worksheet: Worksheet, key_sheet: KeySheet | None = None) -> str:
    """Return `worksheet` as SVG, filled in with `key_sheet` if it is given."""
    marks = worksheet.marks + (key_sheet.marks if key_sheet else [])
    left, right, bottom, top = worksheet.bounds
    scale = _WIDTH_PIXELS / (right - left)

    def to_pixels(points: Column) -> Column:
        return np.asarray((points - (left, top)) * (scale, -scale)).round(1)

    squares = [(number, *to_pixels(center) - scale / 2) for number, center in worksheet.square_centers.items()]
    shapes = [
        *(f'<rect x="{x:g}" y="{y:g}" width="{scale:g}" height="{scale:g}"/>' for _, x, y in squares),
        *(_render_trace(mark.style, to_pixels(path)) for mark in marks for path in _iterate_paths(mark)),
        *(f'<text x="{x + 6:g}" y="{y + 18:g}">{number}</text>' for number, x, y in squares),
    ]
    if key_sheet:
        shapes += [
            f'<text class="value" x="{x:g}" y="{y:g}" font-size="{size * scale:.1f}">{value}</text>'
            for value, (x, y), size in zip(
                key_sheet.values, to_pixels(key_sheet.value_points), key_sheet.value_sizes, strict=True
            )
        ]
    for tick in worksheet.ticks:
        x, y = to_pixels(np.array([tick, tick]))
        shapes.append(
            f'<text x="{x - 8:g}" y="{_WIDTH_PIXELS + 24}">{tick}</text><text x="-34" y="{y + 5:g}">{tick}</text>'
        )
    return f'<svg viewBox="-35 -10 {_WIDTH_PIXELS + 55} {scale * (top - bottom) + 40:g}">{"".join(shapes)}</svg>'


def _iterate_paths(mark: Mark) -> Iterator[Column]:
    return map(
        mark.shapes.get_row_points,
        range(len(mark.shapes.row_spans[0])) if mark.shape_indices is None else mark.shape_indices,
    )


def _render_trace(trace: Any, points: Column) -> str:
    """Return the SVG element at `points` for a Plotly `trace` of palette.py: a marker, a line or a filled polygon."""
    coordinates = " ".join(f"{value:g}" for value in points.ravel().tolist())
    if marker := trace.get("marker"):
        shape = f'path d="{_STAR_PATH}"' if marker["symbol"] == "star" else f'circle r="{marker["size"] / 2}"'
        paint = f'fill="{_resolve_color(marker["color"])}" {_format_stroke(marker["line"])}'
        return f'<{shape} transform="translate({coordinates})" {paint}/>'
    paint = (
        f'fill="none" {_format_stroke(trace["line"])} stroke-opacity="{trace["opacity"]}"'
        if "line" in trace
        else f'fill="{_resolve_color(trace["fillcolor"])}" fill-opacity="{trace["opacity"]}"'
    )
    return f'<polyline points="{coordinates}" {paint}/>'


def _format_stroke(line: dict[str, Any]) -> str:
    return f'stroke="{_resolve_color(line["color"])}" stroke-width="{line["width"]}"'


def _resolve_color(role: str) -> str:
    return PALETTE[role.removeprefix("@")][0]
