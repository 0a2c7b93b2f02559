"""Checks of the invariants that the player requires of a scene, and an independent decoder of packed scenes."""

import json
import re
import struct
import zlib
from base64 import b64decode
from functools import cache
from io import BytesIO
from itertools import accumulate, combinations

import numpy as np
from plotly.graph_objects import Scatter

from pages.scenes.packing import pack_scene
from pages.scenes.types.columns import TemplateChoice
from pages.scenes.types.palette import PALETTE


def unpack_scene(packed):
    stream = zlib.decompress(b64decode(packed, validate=True))
    [json_size] = struct.unpack_from("<I", stream)
    header, data = stream[4 : 4 + json_size], BytesIO(stream[4 + json_size :])

    def decode_column(length, width, scale):
        chunk = data.read(length * width)
        zigzag_values = [int.from_bytes(chunk[row::length], "little") for row in range(length)]
        deltas = (-(number + 1) // 2 if number % 2 else number // 2 for number in zigzag_values)
        return [total / scale for total in accumulate(deltas)]

    def decode_object(value):
        key = next(iter(value), None)
        if key == "column":
            return columns[value[key]]
        return dict(zip(field_names[key], value[key], strict=True)) if key in field_names else value

    def reject_constant(constant):
        raise ValueError(f"a browser cannot parse {constant}")

    _, field_names, descriptors = json.loads(header, parse_constant=reject_constant)
    columns = [decode_column(*descriptor) for descriptor in descriptors]
    return json.JSONDecoder(object_hook=decode_object).raw_decode(header.decode(), 1)[0]


def render_text_rows(text, row_count):
    """Return the `row_count` strings of `text`, formatted as the player formats them."""
    if isinstance(text, list):
        return text
    templates = (
        [text.templates[index] for index in text.template_indices]
        if isinstance(text, TemplateChoice)
        else [text.template] * row_count
    )
    columns = [column.tolist() for column in text.columns]

    def fill_template(row, template):
        return re.sub(r"\{(\d)(\+\d)?\}", lambda match: f"{columns[int(match[1])][row] + int(match[2] or 0)}", template)

    return [fill_template(row, template) for row, template in enumerate(templates)]


def get_captions(scene):
    return render_text_rows(scene.steps.captions, len(scene.steps.line_indices))


def get_headings(scene):
    steps = scene.steps
    return np.repeat(steps.headings, np.diff(steps.chapter_starts, append=len(steps.line_indices))).tolist()


def get_table_rows(table, step, is_answer_hidden=False):
    """Return the cell texts of each row that `table` has at `step`."""
    rows = slice(table.first_rows[step - table.start_step], table.end_rows[step - table.start_step])
    texts = [(is_answer_hidden and column.redacted_text) or column.text for column in table.columns]
    return list(zip(*(render_text_rows(text, len(table.is_accented))[rows] for text in texts), strict=True))


def get_visible_rows(mark, time):
    """Return the indices of the rows of `mark` that are visible at `time`."""
    return np.flatnonzero((np.broadcast_to(mark.start_time, _count_mark_rows(mark)) <= time) & (time < mark.end_time))


def get_step_end_time(step):
    """Return a time just before `step` ends, when its animations are complete."""
    return step + 0.9999


def get_visible_paths(marks, time, style_predicate):
    """Return the full path of each row visible at `time`, in the `marks` whose style satisfies `style_predicate`."""
    return [
        [
            tuple(point)
            for point in mark.shapes.get_row_points(
                row if mark.shape_indices is None else mark.shape_indices[row]
            ).tolist()
        ]
        for mark in marks
        if style_predicate(mark.style)
        for row in get_visible_rows(mark, time)
    ]


def get_visible_badges(marks, time, fill_color):
    """Return the text and point of each `fill_color` badge visible at `time`. A moving badge is at its end point."""
    badges = []
    for mark in marks:
        if getattr(mark.style, "fill_color", None) == fill_color and mark.text:
            texts = render_text_rows(mark.text, _count_mark_rows(mark))
            for row in get_visible_rows(mark, time):
                path = mark.shapes.get_row_points(row if mark.shape_indices is None else mark.shape_indices[row])
                badges.append((texts[row], tuple(path[0 if mark.endpoint == "first" else -1].tolist())))
    return badges


def make_line_color_predicate(color):
    return lambda style: isinstance(style, dict) and style.get("line", {}).get("color") == f"@{color}"


def get_move_points(segments, first_segment):
    """Return the points of `first_segment` and of the segments that follow it."""
    return [tuple(point) for point in segments.shapes.get_row_points(first_segment).tolist()] + (
        get_move_points(segments, segments.next_segments[first_segment])
        if segments.next_segments[first_segment] >= 0
        else []
    )


def check_scene(scene):
    """Assert that `scene` satisfies the player's invariants."""
    step_count, focus = len(scene.steps.line_indices), scene.steps.focus_points
    left, right, bottom, top = scene.picture.bounds
    assert (
        step_count
        == len(get_headings(scene))
        == _count_shapes(focus)
        == len(scene.steps.durations)
        == len(scene.steps.is_fast_forward)
        > 0
    )
    _check_text(scene.steps.captions, step_count)
    assert all(left <= x <= right and bottom <= y <= top for x, y in zip(focus.x, focus.y, strict=True))
    assert scene.steps.chapter_starts[0] == 0
    assert (np.diff(scene.steps.chapter_starts, append=step_count) > 0).all()
    assert scene.steps.durations.min() > 0
    min_seconds, max_seconds = (2.9, 3.1) if scene.steps.is_trivial else (min(10, 2 * step_count), 60)
    assert min_seconds <= scene.steps.durations.sum() <= max_seconds
    for caption in [*get_captions(scene), scene.description.statement, scene.description.task]:
        assert re.fullmatch(r"[A-Z0-9].*\.", caption)
        assert not re.search(r"\b(nan|inf|None)\b(?! is| skips)|np\.|\{", caption)
    assert all(-1 <= line < len(scene.explanation.code) for line in scene.steps.line_indices)
    assert scene.summary
    assert {color for entry in scene.legend for color in entry.colors} <= set(PALETTE)

    _check_picture(scene.picture, step_count)
    for handle in scene.handles:
        _check_handle(handle)
    if scene.table:
        _check_table(scene.table, step_count)
    if queue := scene.queue:
        assert len(queue.heads) == len(queue.tails) == queue.end_step - queue.start_step < step_count
        assert (queue.heads <= queue.tails).all()
        _check_text(queue.items, queue.tails.max())
        assert len(queue.level_names) == len(queue.color_levels) == queue.levels.max() + 1
    if chart := scene.chart:
        assert len(chart.cursor) == step_count
        assert all(x == -1 or 0 <= x <= chart.edges[-1] for x in chart.cursor)
        assert len(chart.edges) == len(chart.heights) + 1
        assert 1 <= len(chart.y_ticks) <= 4
    if quiz := scene.quiz:
        _check_target(quiz.target)
        _check_text(quiz.explanations, len(quiz.steps))
        assert len(quiz.steps) == len(quiz.correct_rows)
        assert 0 < quiz.steps.min() <= quiz.steps.max() < step_count
        assert 0 <= quiz.correct_rows.min() <= quiz.correct_rows.max() < _count_shapes(quiz.target.shapes)
    if try_it := scene.try_it:
        move_count = try_it.move_offsets[-1]
        assert (
            move_count
            == len(try_it.destinations)
            == len(try_it.first_segments)
            == len(try_it.is_suboptimal)
            == _count_shapes(try_it.option_points)
        )
        assert (
            try_it.first_segments.max()
            < _count_shapes(scene.path_segments.shapes)
            == len(scene.path_segments.next_segments)
        )
        _check_text(try_it.captions, move_count)
        _check_text(try_it.tooltips, move_count)
    assert unpack_scene(pack_scene(scene))["steps"]["captions"]["templates"] == scene.steps.captions.templates


def _check_table(table, step_count):
    row_count, table_step_count = len(table.is_accented), len(table.first_rows)
    assert table.start_step + table_step_count <= step_count
    assert ((table.first_rows >= 0) & (table.first_rows <= table.end_rows) & (table.end_rows <= row_count)).all()
    assert {np.shape(table.fill_times), np.shape(table.result_times)} <= {(), (row_count,)}
    for column in table.columns:
        _check_text(column.text, row_count)
    for note in table.notes:
        _check_text(note, table_step_count)


def _check_picture(picture, step_count):
    for mark in picture.marks:
        _check_mark(mark)
    for target in picture.targets + picture.input_items:
        _check_target(target)
    for fill in picture.fills:
        _check_fill(fill, step_count)


def _check_handle(handle):
    assert _count_shapes(handle.event_points) == _count_shapes(handle.target.shapes)
    if handle.gesture != "drag":
        _check_target(handle.target)
    for mark in handle.drag_marks:
        _check_mark(mark)
    if preview := handle.preview:
        _check_text(preview.answers, _count_shapes(preview.zones))
        _check_picture(preview.picture, _count_shapes(preview.zones))


def _count_shapes(shapes):
    assert len(shapes.x) == len(shapes.y)
    assert np.isfinite([shapes.x, shapes.y]).all()
    if shapes.starts is None:
        return len(shapes.x)
    assert len(shapes.starts) == len(shapes.sizes)
    assert ((shapes.starts >= 0) & (shapes.sizes >= 0) & (shapes.starts + shapes.sizes <= len(shapes.x))).all()
    return len(shapes.starts)


def _count_mark_rows(mark):
    return _count_shapes(mark.shapes) if mark.shape_indices is None else len(mark.shape_indices)


def _check_mark(mark):
    row_count = _count_mark_rows(mark)
    assert (
        mark.shape_indices is None
        or ((mark.shape_indices >= 0) & (mark.shape_indices < _count_shapes(mark.shapes))).all()
    )
    assert {np.shape(value) for value in (mark.start_time, mark.end_time, mark.duration, mark.min_scale)} <= {
        (),
        (row_count,),
    }
    # Every animation ends within its step.
    assert np.all(np.mod(mark.start_time, 1) + mark.duration < 1)
    assert not mark.pivots or _count_shapes(mark.pivots) == row_count
    if mark.text is not None:
        _check_text(mark.text, row_count)
    if isinstance(mark.style, dict):
        _check_trace(json.dumps(mark.style))
    else:
        assert {
            getattr(mark.style, attribute, "") for attribute in ("color", "fill_color", "border_color", "text_color")
        } <= {"", *PALETTE}


@cache
def _check_trace(style):
    """Validate the JSON `style`. Plotly's constructor raises on any invalid scatter property or value."""
    Scatter(json.loads(re.sub(r"@(\w+)", lambda role: PALETTE[role[1]][0], style)))


def _check_text(text, row_count):
    if isinstance(text, list):
        assert len(text) == row_count
        return
    assert all(len(column) == row_count and np.isfinite(column).all() for column in text.columns)
    if isinstance(text, TemplateChoice):
        assert len(render_text_rows(text, row_count)) == row_count
        assert (text.template_indices >= 0).all()
    else:
        assert set(map(int, re.findall(r"\{(\d)\}", text.template))) == set(range(len(text.columns)))


def _check_target(target):
    row_count = _count_shapes(target.shapes)
    for text in filter(None, (target.tooltip, target.redacted_tooltip)):
        _check_text(text, row_count)
    for mark in target.hover_marks + target.click_marks:
        _check_mark(mark)
    if target.parent_pointers:
        # Every row must lead to a root; otherwise a click would loop forever.
        ancestors = np.append(target.parent_pointers.parents, -1)
        for _ in range(row_count.bit_length()):
            ancestors = ancestors[ancestors]
        assert ancestors.tolist() == [-1] * (row_count + 1)


def _check_fill(fill, step_count):
    cell_count = _count_shapes(fill.cells)
    for shade in fill.shades:
        assert np.shape(shade.start_time) in ((), (cell_count,))
        assert set(shade.colors) <= set(PALETTE)
        assert (
            not np.shape(shade.level)
            or len(shade.level) in range(cell_count, cell_count * step_count + 1, max(cell_count, 1))
            or not cell_count
        )
        assert np.all((shade.level >= 0) & (shade.level <= 255))
    for label in fill.labels:
        assert np.shape(label.start_time) in ((), (cell_count,))
        _check_text(label.text, cell_count * label.end_time if label.has_frames else cell_count)
    for first_label, second_label in combinations(fill.labels, 2):
        overlap = np.maximum(first_label.start_time, second_label.start_time) < np.minimum(
            np.minimum(first_label.end_time, second_label.end_time), step_count
        )
        assert first_label.alignment != second_label.alignment or not overlap.any()
