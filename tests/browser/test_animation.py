"""Autoplay, reduced motion and transitions between steps."""

from playwright.sync_api import expect

from scripts.fake_clock import advance_clock, freeze_clock, wait_for_animation_end
from tests.browser.cases import GRID, SMALL_BOARD, get_square_centre
from tests.browser.player_helpers import get_palette_role, solve_and_seek_to_end


def test_solve_shows_answer_immediately_and_autoplays_to_last_step(app, problem):
    freeze_clock(app)
    app.paste(problem.texts[0])
    expect(app.answer).to_have_text(problem.format_answer(problem.answers[0]))
    expect(app.get_button("Pause")).to_be_visible()
    app.expect_step(0)
    advance_clock(app, 9.9)
    assert 0 < app.step < app.last_step
    advance_clock(app, 10.1)
    expect(app.heading).to_have_text("Solved")
    expect(app.get_button("Play")).to_be_visible()


def test_large_board_advances_by_level_after_first_steps(snakes):
    freeze_clock(snakes)
    snakes.paste("100 100 0 0")
    expect(snakes.get_button("Pause")).to_be_visible()
    advance_clock(snakes, 5)
    snakes.expect_step(2)
    expect(snakes.caption).to_contain_text("Square 1 leaves the queue")
    advance_clock(snakes, 5)
    expect(snakes.caption).to_contain_text("Throws from this distance find")
    advance_clock(snakes, 10)
    expect(snakes.heading).to_have_text("Solved")


def test_rows_queue_and_code_line_follow_each_throw_of_first_turn(snakes):
    solve_and_seek_to_end(snakes, SMALL_BOARD)
    snakes.get_button("Code").click()
    freeze_clock(snakes)
    snakes.seek(0)
    snakes.press("ArrowRight")
    # The step lasts 7 s. The third throw's visited test runs from 2.8 s to 3.185 s.
    for seconds, result, queue, code in (
        (3, "?", ["1", "2"], "if next_square not in distance:"),
        (0.27, "new, at distance 1", ["1", "2", "11"], "queue.append(next_square)"),
    ):
        advance_clock(snakes, seconds)
        expect(snakes.page.locator(".player-table tr").nth(2).locator("td")).to_have_text(
            ["", "3, ladder to 11", result]
        )
        expect(snakes.queue_items).to_have_text(queue)
        expect(snakes.tab_body.locator("[aria-current=true]")).to_have_text(code)


def test_rationale_link_opens_last_step_of_graph(snakes):
    solve_and_seek_to_end(snakes, SMALL_BOARD)
    snakes.seek(2)
    snakes.get_button("Why it works").click()
    snakes.get_button("See it in the graph").click()
    expect(snakes.view_menu).to_contain_text("Search as a graph")
    snakes.expect_step(snakes.last_step)


def test_reduced_motion_opens_paused_and_has_no_transitions(snakes):
    snakes.page.emulate_media(reduced_motion="reduce")
    freeze_clock(snakes)
    snakes.paste(SMALL_BOARD)
    expect(snakes.caption).to_contain_text("takes 3 throws")
    snakes.press("Home", "ArrowRight")
    snakes.expect_step(1)
    wait_for_animation_end(snakes)
    snakes.select_view("Search as a graph")
    wait_for_animation_end(snakes)


def test_token_moves_to_ladder_then_along_it(snakes):
    """Check the animation of the first throw, a 3, which lands on the ladder from 3 to 11."""
    solve_and_seek_to_end(snakes, SMALL_BOARD)
    freeze_clock(snakes)
    snakes.seek(snakes.last_step - 4)
    snakes.press("ArrowRight")
    ladder_start, ladder_end = get_square_centre(3), get_square_centre(11)
    midpoint = [(start + end) / 2 for start, end in zip(ladder_start, ladder_end, strict=True)]
    token_positions = []
    # The step lasts 0.8 s. The move to square 3 takes 4/9 of the token's animation, and the ladder the remainder.
    for seconds in (0.382, 0.189, 0.229):
        advance_clock(snakes, seconds)
        token_positions.append(
            [get_palette_role(snakes, (x + 0.2, y)) == "route" for x, y in (ladder_start, midpoint, ladder_end)]
        )
    assert token_positions == [[True, False, False], [False, True, False], [False, False, True]]
    expect(snakes.page.locator(".player-dice [aria-current=true]")).to_have_attribute("aria-label", "3")


def test_exit_line_sweeps_along_outer_wall(treasure):
    solve_and_seek_to_end(treasure, GRID)
    freeze_clock(treasure)
    treasure.seek(1)
    treasure.press("ArrowRight")
    # The door count at the end of the line is drawn as a disc just outside the outer wall.
    discs = [(16.7 + 35 * quarter / 4, -3.4) for quarter in range(1, 5)]
    for disc in discs:
        advance_clock(treasure, 0.1)
        assert [point for point in discs if get_palette_role(treasure, point) == "route"] == [disc]


def test_graph_view_transition_preserves_step(snakes):
    solve_and_seek_to_end(snakes, SMALL_BOARD)
    freeze_clock(snakes)
    snakes.seek(3)
    caption, screenshots = snakes.caption.inner_text(), set()
    snakes.select_view("Search as a graph")
    expect(snakes.view_menu).to_contain_text("Search as a graph")
    for _ in range(3):
        screenshots.add(snakes.surface.screenshot())
        advance_clock(snakes, 0.65)
    wait_for_animation_end(snakes)
    assert len(screenshots) == 3
    expect(snakes.caption).to_have_text(caption)

    snakes.paste("30 30 0 0")
    expect(snakes.caption).to_contain_text("starts with square 0")
    snakes.view_menu.click()
    expect(snakes.get_button("With a fair die")).to_be_visible()
    expect(snakes.get_button("Search as a graph")).to_be_hidden()
