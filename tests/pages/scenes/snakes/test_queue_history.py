"""The row under each board, the outlines and the distances, against the displayed code run line by line."""

import numpy as np
import pytest

from pages.scenes.builders.queue_row import SLOT_COUNT
from pages.scenes.snakes.bug import BUG_SCENE_BUILDER
from solver.snakes.board import Board
from solver.snakes.mistakes.reference import SEARCH
from solver.snakes.mistakes.variant_run import MAX_TURNS_PER_SQUARE
from tests.pages.scenes.scene_checks import get_step_end_time, get_visible_rows, render_text_rows
from tests.solver.samples import SNAKES
from tests.solver.snakes.mistakes.snippet_runner import run_snippet
from tests.solver.snakes.oracle import ALL_RULES, generate_random_boards

VARIANTS = SNAKES.stress_test_config.variants_by_key


def read_rows(row_fill):
    """Return the squares that `row_fill` shows at each step, from left to right."""
    [label] = row_fill.labels
    frames = np.reshape(render_text_rows(label.text, SLOT_COUNT * label.end_time), (-1, SLOT_COUNT))
    return [[int(text) for text in frame if text] for frame in frames[:, np.argsort(row_fill.cells.x)].tolist()]


def read_outlined_squares(board_fill, step):
    time, squares = get_step_end_time(step), board_fill.labels[0].text.columns[0]
    return {
        square
        for outline in board_fill.outlines
        for square in squares[outline.dashed & (outline.start_time <= time) & (time < outline.end_time)].tolist()
    }


def read_texts(scene, step):
    return [
        render_text_rows(mark.text, np.size(mark.start_time))[row]
        for mark in scene.picture.marks
        if getattr(mark.style, "shape", "") == "text"
        for row in get_visible_rows(mark, step)
    ]


def get_side_fills(scene):
    """Return the fills of the boards and the fills of the rows under them, each from left to right."""
    fills = [fill for fill in scene.picture.fills if fill.labels]
    return [fill for fill in fills if not fill.discs], [fill for fill in fills if fill.discs]


@pytest.mark.parametrize("rules", ALL_RULES)
def test_rows_and_outlines_match_containers_of_displayed_code(rules):
    boards = list(generate_random_boards(rules, len(VARIANTS) + 1))
    compared_state_count = 0
    for index, variant in enumerate(VARIANTS.values()):
        for board in boards[index : index + 2]:
            program = variant.run_case(board).program
            scene = BUG_SCENE_BUILDER.build_mistake_scene(variant, board)
            programs = [SEARCH] if program.misreads_input else [SEARCH, variant.snippet]
            for snippet, board_fill, row_fill in zip(programs, *get_side_fills(scene), strict=False):
                is_stack = "queue.pop()" in snippet.text or "def search" in snippet.text
                states, rows = run_snippet(snippet.lines, board).waiting_squares, read_rows(row_fill)
                for step, squares in list(states.items())[: MAX_TURNS_PER_SQUARE * board.top]:
                    assert rows[step] == (squares[-SLOT_COUNT:] if is_stack else squares[:SLOT_COUNT])
                    assert read_outlined_squares(board_fill, step) == set(squares)
                    compared_state_count += 1
    assert compared_state_count > 500


@pytest.mark.parametrize(
    ("key", "expected_texts"),
    [
        ("depth-first.0", ["Stack", "next →", "14 more"]),
        ("depth-first.1", ["Calls", "newest"]),
        ("greedy.0", ["No queue"]),
        ("table.0", ["No queue"]),
    ],
)
def test_row_names_container_and_counts_omitted_squares(key, expected_texts):
    texts = read_texts(BUG_SCENE_BUILDER.build_mistake_scene(VARIANTS[key], Board(6, 7)), 4)
    assert {"Breadth-first search", "Queue", "← next", *expected_texts} <= set(texts)


def test_hidden_answer_hides_only_distance_of_top():
    board = Board(3, 4)
    scene = BUG_SCENE_BUILDER.build_mistake_scene(VARIANTS["depth-first.0"], board)
    for fill in get_side_fills(scene)[0]:
        squares_by_flags = {
            label.hidden_while: np.flatnonzero(label.start_time < len(scene.steps.durations)).tolist()
            for label in fill.labels[1:]
        }
        assert squares_by_flags == {(): list(range(board.top)), ("answer_hidden",): [board.top]}
