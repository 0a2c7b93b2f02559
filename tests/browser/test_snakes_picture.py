"""The rendering of a board on the snakes page."""

import re

from playwright.sync_api import expect

from scripts.fake_clock import wait_for_animation_end
from tests.browser.cases import BLOCKED_BOARD, SMALL_BOARD, SNAKES, get_square_centre
from tests.browser.player_helpers import get_legend, get_palette_role, set_speed, solve_and_seek_to_end


def get_square_role(app, square_number):
    """Return the palette role of the fill of `square_number`, sampled away from its labels."""
    x, y = get_square_centre(square_number) if square_number else (-1, 0)
    return get_palette_role(app, (x - 0.36, y - 0.1))


def test_step_shows_caption_queue_and_square_colors(snakes):
    solve_and_seek_to_end(snakes, SMALL_BOARD)
    expect(snakes.answer).to_have_text(SNAKES.format_answer(3))
    expect(snakes.tab_body.get_by_role("listitem")).to_have_count(3)
    expect(snakes.tab_body).to_contain_text("1. Throw a 3: 0 → 3, up to 11")

    snakes.seek(1)
    expect(snakes.caption).to_contain_text("Square 0 leaves the queue. Its throws find 6 new squares.")
    expect(snakes.queue_items).to_have_text(["1", "2", "11", "4", "5", "6"])
    assert not snakes.get_line_points("route")
    snakes.seek(3)
    expect(snakes.page.locator(".player-queue .player-label")).to_have_text("Queue: distance 1, then distance 2")
    start_role, depth_1_role, ladder_end_role, depth_2_role, unvisited_role = (
        get_square_role(snakes, square_number) for square_number in (0, 1, 11, 7, 20)
    )
    assert (
        start_role,
        unvisited_role,
        len({start_role, depth_1_role, ladder_end_role, depth_2_role, unvisited_role}),
    ) == ("distance-0", "unvisited", 4)
    expect(get_legend(snakes)).to_contain_text("in the queue")
    snakes.seek_to_end()
    expect(snakes.queue_items).to_have_count(0)
    expect(get_legend(snakes).get_by_role("listitem")).to_have_text(["distance 0 to 3", "route", "ladder", "snake"])


def test_hover_shows_distance_and_parent_and_click_shows_route(snakes):
    solve_and_seek_to_end(snakes, SMALL_BOARD)
    expect(snakes.answer).to_have_text(SNAKES.format_answer(3))
    shortest_route = snakes.get_line_points("route")
    snakes.hover_point(get_square_centre(13))
    expect(snakes.tooltip).to_have_text("Square 13: 2 throws, the last from 11")
    snakes.hover_point(get_square_centre(17))
    expect(snakes.tooltip).to_have_text("Square 17: the token never stops here; a snake leads to 4")

    snakes.click_point(get_square_centre(13))
    expect(snakes.caption).to_have_text("Square 13: 2 throws, the last from 11.")
    wait_for_animation_end(snakes)
    assert get_palette_role(snakes, get_square_centre(13)) == "route" != get_palette_role(snakes, get_square_centre(20))
    snakes.press("Escape")
    expect(snakes.heading).to_have_text("Solved")
    assert snakes.get_line_points("route") == shortest_route


def test_unsolvable_board_names_blocking_squares(snakes):
    solve_and_seek_to_end(snakes, BLOCKED_BOARD)
    expect(snakes.answer).to_have_text(SNAKES.format_answer(-1))
    expect(snakes.caption).to_contain_text("as far as 1, but each of 2 to 7 sends the token back")
    assert get_square_role(snakes, 8) == "unvisited"
    assert get_square_role(snakes, 1) == "distance-4"

    snakes.select_view("With a fair die")
    snakes.seek_to_end()
    expect(snakes.answer).to_have_text("Expected throws = ∞")
    expect(snakes.caption).to_contain_text("trapped for ever")


def test_fair_die_view_plays_to_expected_throws(snakes):
    snakes.select_view("With a fair die")
    snakes.seek_to_end()
    expect(snakes.answer).to_have_text(re.compile(r"Expected throws = \d\d\.\d{3}$"))
    mean = snakes.answer.inner_text().split()[-1]
    expect(snakes.case_details).to_contain_text("Fewest throws = 7")
    expect(snakes.tab_body).to_contain_text(re.compile("Median.*Most common game.*shortest game"))
    expect(snakes.page.locator(".player-chart path")).to_have_count(1)
    snakes.hover_point((-1, 0))
    expect(snakes.tooltip).to_have_text(f"Square 0: {mean} throws left, on average")

    screenshots = set()
    for step, finished_text in ((1, "no game"), (6, "no game"), (7, "0.1")):
        snakes.seek(step)
        expect(snakes.caption).to_contain_text(re.compile(f"After {step} throws?, {finished_text}"))
        screenshots.add(snakes.surface.screenshot())
    assert len(screenshots) == 3

    set_speed(snakes, "60 steps a second")
    snakes.get_button("Play").click()
    expect(snakes.caption).to_contain_text(f"A game takes {mean} throws on average")
