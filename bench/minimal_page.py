"""The baseline page: st.slider and st.plotly_chart draw one step of the same case, from a cached solution."""

import sys
import zlib
from pathlib import Path
from typing import Any

import numpy as np
import plotly.graph_objects as go
import streamlit as st

sys.path.insert(0, str(Path(__file__).parents[1]))

from pages.scenes.builders.timeline import BfsTimeline
from solver import catalog
from solver.snakes.board import Board, get_grid_position
from solver.snakes.expected import expectation
from solver.snakes.numeric.game_lengths import compute_length_distribution
from solver.snakes.route import solve
from solver.treasure.exits import sweep
from solver.treasure.floor_plan import build_floor_plan
from solver.treasure.pyramid import Pyramid

Traces = list[Any]


@st.cache_resource(max_entries=4)
def solve_text(kind: str, text: str) -> Any:
    case = catalog.read(catalog.problem_named("treasure" if kind == "treasure" else "snakes"), text).cases[0]
    if kind == "treasure":
        plan = build_floor_plan(case)
        return case, np.array([plan.get_door_midpoint(door) for door in range(len(plan.doors))]), sweep(case)
    cells = np.column_stack(get_grid_position(np.arange(1, case.top + 1), case.columns))
    if kind == "snakes":
        return case, cells, BfsTimeline(solve(case).search, case.top)
    return case, cells, [*compute_length_distribution(expectation(case)).frames.values()]


def create_line_trace(segments: list[Any]) -> Any:
    x, y = ([value for ends in segments for value in (ends[0][axis], ends[1][axis], None)] for axis in (0, 1))
    return go.Scatter(x=x, y=y, mode="lines")


def create_board_traces(board: Board, cells: Any, values: Any) -> Traces:
    grid, square_numbers = np.zeros((board.rows, board.columns)), np.zeros((board.rows, board.columns), int)
    grid[cells[:, 1], cells[:, 0]], square_numbers[cells[:, 1], cells[:, 0]] = values[1:], np.arange(1, board.top + 1)
    labels = {"text": square_numbers, "texttemplate": "%{text}"} if board.top <= 400 else {}
    segment_groups = (
        [(cells[start - 1], cells[end - 1]) for start, end in board.jumps if (start < end) == is_ladder]
        for is_ladder in (True, False)
    )
    return [go.Heatmap(z=grid, showscale=False, **labels), *map(create_line_trace, segment_groups)]


def create_pyramid_traces(pyramid: Pyramid, doors: Any, exit_point: Any) -> Traces:
    visible_doors = doors if len(doors) < 1600 else doors[((doors == 0) | (doors == 100)).any(axis=1)]
    walls = create_line_trace([(wall[:2], wall[2:]) for wall in [*pyramid.walls, *pyramid.outer_walls]])
    exit_line = create_line_trace([([float(value) for value in pyramid.treasure], exit_point)])
    return [walls, go.Scatter(x=visible_doors[:, 0], y=visible_doors[:, 1], mode="markers"), exit_line]


kind = st.query_params.get("kind", "snakes")
text = st.text_area("Test case", "0 50 50" if kind == "treasure" else "10 10 1 1 16 6 1 38")
step = st.slider("Step", 0, 60)
case, points, result = solve_text(kind, text)
if kind == "treasure":
    traces = create_pyramid_traces(case, points, points[-1 - step % len(result.crossed)])
elif kind == "snakes":
    enqueued_count = result.enqueued_counts[min(step, result.turn_count)]
    traces = create_board_traces(
        case,
        points,
        (result.order_index >= 0) * (1 * (result.order_index < step) + (result.order_index < enqueued_count)),
    )
else:
    traces = create_board_traces(case, points, result[min(step, len(result) - 1)])
st.plotly_chart(go.Figure(traces, {"title": f"{zlib.crc32(text.encode())} {step}", "height": 640}), key="picture")
