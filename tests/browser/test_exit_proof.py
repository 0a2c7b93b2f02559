"""A click on an exit in the view "One wall at a time"."""

from playwright.sync_api import expect

from tests.browser.cases import GRID
from tests.browser.player_helpers import solve_and_seek_to_end


def test_click_on_exit_plays_its_proof(treasure):
    solve_and_seek_to_end(treasure, GRID)
    treasure.select_view("One wall at a time")
    treasure.click_point((15, 0))
    expect(treasure.caption).to_contain_text("Draw a straight line to the one at (15, 0).")
    treasure.seek(5)
    expect(treasure.heading).to_have_text("At least 3 doors")
    expect(treasure.page.locator(".player-table .accented")).to_have_count(2)
    assert set(treasure.get_line_points("obstacle")) == {(30, 0), (30, 100), (0, 30), (100, 30)}
    treasure.seek_to_end()
    expect(treasure.caption).to_contain_text("the smallest count: 2, at a circled exit.")
