"""The Code and Why tabs, and Predict mode."""

from playwright.sync_api import expect

from solver.snakes.mistakes.reference import SEARCH
from solver.treasure.mistakes.reference import COUNT_CROSSINGS, add_definitions
from tests.browser.cases import GRID, SMALL_BOARD, SNAKES, TREASURE, get_square_centre
from tests.browser.player_helpers import solve_and_seek_to_end

EXPECTED_CODE = {
    "snakes": (
        SEARCH,
        ["queue = deque([start])", "queue.append(next_square)", "return distance.get(top, -1)"],
    ),
    "treasure": (
        add_definitions(COUNT_CROSSINGS),
        ["exits += find_exits(side)", "door_count[exit] = crossed + 1", "return min(door_count.values())"],
    ),
}


def test_code_tab_highlights_current_line_and_why_tab_matches_view(app, problem):
    snippet, highlighted_lines = EXPECTED_CODE[problem.name]
    app.get_button("Code").click()
    for step, line in zip((0, 1, app.last_step), highlighted_lines, strict=True):
        app.seek(step)
        expect(app.tab_body.locator("[aria-current=true]")).to_have_text(line)
    assert app.page.locator(".player-code li").all_text_contents()[: len(snippet.lines)] == snippet.lines

    app.get_button("Why it works").click()
    first_view_phrase, second_view_phrase = {
        "snakes": ("finishes each distance", "one equation"),
        "treasure": ("sliding the crossings", "first outer door found"),
    }[problem.name]
    expect(app.tab_body.get_by_text(first_view_phrase)).to_be_visible()
    expect(app.page.locator(".player-code")).to_be_hidden()
    app.select_view(problem.views[1])
    expect(app.tab_body.get_by_text(second_view_phrase)).to_be_visible()


def test_predict_mode_grades_next_dequeued_square(snakes):
    solve_and_seek_to_end(snakes, SMALL_BOARD)
    expect(snakes.answer).to_have_text(SNAKES.format_answer(3))
    snakes.start_try_it("Predict")
    expect(snakes.caption).to_have_text("Which square leaves the queue next? Click it.")
    expect(snakes.queue_items).to_have_text(["?"] * 6)
    expect(snakes.answer).to_have_text(SNAKES.format_answer("?"))
    snakes.click_point(get_square_centre(1))
    expect(snakes.caption).to_contain_text("Right. You chose 1. Square 1 leaves next: it has waited longest")
    snakes.expect_step(2)

    snakes.get_button("Play").click()
    expect(snakes.heading).to_have_text("Predict")
    snakes.expect_step(2)
    snakes.click_point(get_square_centre(11))
    expect(snakes.caption).to_contain_text("Not that one. You chose 11. Square 2 leaves next")

    snakes.get_button("Stop trying").click()
    snakes.press("PageDown", "PageDown")
    snakes.expect_step(5)


def test_predict_mode_grades_best_exit(treasure):
    solve_and_seek_to_end(treasure, GRID)
    for door, verdict in [
        ((15, 0), "Not that one. That exit takes 3 doors"),
        ((100, 50), "Right. That exit takes 2 doors"),
    ]:
        treasure.start_try_it("Predict")
        expect(treasure.caption).to_have_text("Which outer door is the best exit? Click it.")
        expect(treasure.answer).to_have_text(TREASURE.format_answer("?"))
        treasure.hover_point(door)
        expect(treasure.tooltip).to_have_text("This exit?")
        treasure.click_point(door)
        expect(treasure.caption).to_contain_text(f"{verdict}. The fewest is 2, by a circled exit")
        treasure.get_button("Stop trying").click()


def test_recording_exits_predict_mode(snakes):
    solve_and_seek_to_end(snakes, SMALL_BOARD)
    snakes.start_try_it("Predict")
    snakes.get_button("Share").click()
    snakes.get_button("Record a clip").click()
    expect(snakes.get_button("Try it")).to_be_visible()
