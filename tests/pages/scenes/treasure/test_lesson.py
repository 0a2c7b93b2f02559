"""Tests that the numbers in the built-in lesson's replies are true of their cases."""

from math import dist

from pages.scenes.problem_page import LESSON_TITLE
from pages.scenes.treasure.drawing import PyramidDrawing
from pages.scenes.treasure.page import PAGE
from solver import catalog
from tests.solver.treasure.oracle import list_separating_walls

LESSON = catalog.read(PAGE.problem, PAGE.example_texts[LESSON_TITLE])


def find_drawing(reply_text):
    """Return the drawing of the one case whose reply contains `reply_text`."""
    [case] = (case for case, heading in zip(LESSON.cases, LESSON.headings, strict=True) if reply_text in heading.answer)
    return PyramidDrawing(case)


def count_doors_by_exit(drawing):
    return {(x, y): len(list_separating_walls(drawing.pyramid, (x, y))) + 1 for x, y in drawing.exits.tolist()}


def test_exit_counts_match_replies():
    assert set(count_doors_by_exit(find_drawing("the exits need 2 or 3 doors")).values()) == {2, 3}
    assert set(count_doors_by_exit(find_drawing("Yes, 1.")).values()) == {1}


def test_nearest_exit_needs_four_doors_and_far_side_one():
    drawing = find_drawing("behind 3 walls and needs 4 doors")
    door_counts = count_doors_by_exit(drawing)
    assert door_counts[min(door_counts, key=lambda point: dist(point, drawing.treasure))] == 4
    assert min(door_count for (x, _), door_count in door_counts.items() if x == 100) == 1


def test_line_to_shared_end_undercounts():
    drawing = find_drawing("The line to (50, 0) only touches")
    assert list_separating_walls(drawing.pyramid, (50, 0)) == []
    assert min(count_doors_by_exit(drawing).values()) == 2


def test_thirty_wall_counts_match_replies():
    assert len(find_drawing("30 walls make 560 doors").doors) == 560
    assert find_drawing("behind 8 inner walls").rooms.exit_door_counts.min(axis=1).max() == 8 + 1
