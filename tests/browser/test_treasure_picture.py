"""The rendering of a pyramid on the treasure page."""

import pytest
from playwright.sync_api import expect

from tests.browser.cases import GRID, TREASURE
from tests.browser.player_helpers import get_legend, get_palette_role, solve_and_seek_to_end


@pytest.fixture
def grid(treasure):
    solve_and_seek_to_end(treasure, GRID)
    return treasure


def test_exit_line_view_sweeps_exits_and_shows_route(grid):
    expect(grid.tab_body.get_by_role("listitem")).to_have_text(["1. Door at (50, 30)", "2. Outer door at (50, 0)"])
    assert set(grid.get_line_points("route")) == {(40, 50), (50, 30), (50, 0)}
    cursor, cursor_xs = grid.page.locator(".player-chart-cursor"), []
    for step, door, expected_text in [
        (1, (15, 0), "crosses 2 walls and the outer one: 3 doors, the best so far."),
        (2, (50, 0), "crosses 1 wall and the outer one: 2 doors, the best so far."),
        (3, (85, 0), "crosses 2 walls and the outer one: 3 doors."),
    ]:
        grid.seek(step)
        expect(grid.caption).to_contain_text(f"The line to {door} {expected_text}")
        assert get_palette_role(grid, (door[0] + 1.7, -3.4)) == "route"
        assert len(grid.get_line_points("obstacle")) == 2 * int(expected_text.split()[1])
        cursor_xs.append(cursor.bounding_box()["x"])
    assert cursor_xs[0] < cursor_xs[1] < cursor_xs[2]


def test_door_graph_view_builds_doors_then_searches(grid):
    grid.select_view("Search the door graph")
    grid.seek_to_end()
    expect(get_legend(grid)).not_to_contain_text("straight line")
    expect(grid.answer).to_have_text(TREASURE.format_answer(2))
    assert len(set(grid.get_line_points("route"))) == 3
    for step, expected_text in enumerate(["9 rooms", "16 junctions", "24 doors", "see each other", "sees 4 new doors"]):
        grid.seek(step)
        expect(grid.caption).to_contain_text(expected_text)
    expect(grid.queue_items).to_have_text(["A", "B", "C", "D"])
    expect(get_legend(grid)).to_contain_text("in the queue")

    grid.select_view("Draw a straight line")
    expect(grid.page.get_by_text("Doors needed, all round the outer wall")).to_be_visible()
    expect(grid.page.locator(".player-queue")).to_be_hidden()


def test_hover_shows_tooltip_and_click_shows_exit_line(grid):
    for point, expected_text in [
        ((40, 50), "The treasure, at (40, 50)"),
        ((70, 50), "Door (70, 50)"),
        ((70, 60), "A wall from (70, 0) to (70, 100)"),
    ]:
        grid.hover_point(point)
        expect(grid.tooltip).to_have_text(expected_text)

    grid.click_point((15, 0))
    expect(grid.caption).to_have_text("Outer door (15, 0): the line crosses 2 walls and the outer one: 3 doors.")
    assert grid.get_line_points("route") == [(40, 50), (15, 0)]
    assert set(grid.get_line_points("obstacle")) == {(30, 0), (30, 100), (0, 30), (100, 30)}
    grid.click_point((15, 0))
    expect(grid.heading).to_have_text("Solved")


def test_axes_have_equal_scale_and_aligned_ticks(treasure):
    tick_centres = {}
    for axis, origin_key, size_key in (("x", "x", "width"), ("y", "y", "height")):
        bounds = treasure.surface.locator(f".{axis}tick").get_by_text("40", exact=True).bounding_box()
        tick_centres[axis] = bounds[origin_key] + bounds[size_key] / 2
    assert treasure.to_window_pixel((40, 40)) == pytest.approx((tick_centres["x"], tick_centres["y"]), abs=3)
    line_sizes = treasure.surface.locator(".js-line").evaluate_all(
        "lines => lines.map((line) => line.getBBox()).map((box) => [box.width, box.height])"
    )
    width, height = max(line_sizes, key=sum)
    assert width == pytest.approx(height, abs=1)
