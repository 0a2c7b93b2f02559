"""Editing a case in the picture."""

import pytest
from playwright.sync_api import expect

from tests.browser.cases import GRID, SMALL_BOARD, SNAKES, TREASURE, get_square_centre
from tests.browser.player_helpers import enter_present_mode
from tests.solver.samples import SAMPLES


def start_editing(app, text, case_number=1):
    initial_caption = app.caption.inner_text()
    app.paste(text)
    expect(app.caption).not_to_have_text(initial_caption)
    if case_number > 1:
        app.select_case(case_number)
        expect(app.case_details).to_contain_text(f"Case {case_number}")
    app.get_button("Edit").click()
    expect(app.heading).to_have_text("Edit")


def click_endpoints(app, start, end):
    app.click_point(start)
    expect(app.caption).to_contain_text("Now click")
    with app.expect_rerun():
        app.click_point(end)


def test_jump_edits_and_undo_change_only_selected_case(snakes):
    prefix, suffix = "2  3 0 0\n\n", "\n5 6   0 0\n"
    start_editing(snakes, prefix + SMALL_BOARD + suffix, case_number=2)
    click_endpoints(snakes, get_square_centre(2), get_square_centre(19))
    expect(snakes.answer).to_have_text(SNAKES.format_answer(2))
    with_ladder = f"{prefix}4 5 1 2\n17 4\n3 11\n2 19\n{suffix}"
    expect(snakes.text_box).to_have_value(with_ladder)
    click_endpoints(snakes, get_square_centre(19), get_square_centre(2))
    expect(snakes.heading).to_have_text("Edit refused")
    expect(snakes.caption).to_contain_text("loop")

    with snakes.expect_rerun():
        snakes.click_point((0.5, 1.5))
    expect(snakes.text_box).to_have_value(f"{prefix}4 5 1 1\n17 4\n2 19\n{suffix}")

    snakes.undo_button.click()
    expect(snakes.text_box).to_have_value(with_ladder)
    snakes.undo_button.click()
    expect(snakes.text_box).to_have_value(prefix + SMALL_BOARD + suffix)
    expect(snakes.answer).to_have_text(SNAKES.format_answer(3))
    expect(snakes.get_button("Edit")).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize("pause_ms", [0, 40])
def test_rapid_edits_and_undos_apply_exactly_once(snakes, pause_ms):
    start_editing(snakes, "10 10 0 0\n")
    ladders = [(ladder_start, ladder_start + 50) for ladder_start in range(2, 10)]
    clicks = [snakes.to_window_pixel(get_square_centre(end, 10)) for ladder in ladders for end in ladder]
    undo_button = snakes.undo_button

    def click_pixels(pixels):
        for pixel in pixels:
            snakes.page.mouse.click(*pixel)
            snakes.page.wait_for_timeout(pause_ms)

    click_pixels(clicks[:-2])
    expect(undo_button).to_have_text("Undo edit")
    undo_bounds = undo_button.bounding_box()
    click_pixels([(undo_bounds["x"] + 9, undo_bounds["y"] + 9)] * 3)
    # The last ladder is added after the undos, so the text matches only once every event has been handled.
    click_pixels(clicks[-2:])
    expected_ladders = [*ladders[:4], ladders[-1]]
    expected = f"10 10 0 {len(expected_ladders)}\n" + "".join(
        f"{ladder_start} {ladder_end}\n" for ladder_start, ladder_end in expected_ladders
    )
    expect(snakes.text_box).to_have_value(expected)
    assert snakes.input_text == expected
    expect(snakes.heading).to_have_text("Edit")


def test_edit_preserves_format(snakes):
    start_editing(snakes, SAMPLES["LeetCode"][1])
    click_endpoints(snakes, get_square_centre(6, 6), get_square_centre(36, 6))
    expect(snakes.answer).to_have_text(SNAKES.format_answer(1))
    assert "[-1,15,-1,-1,-1,36]]" in snakes.input_text.replace(" ", "")


def test_wall_and_treasure_edits_change_only_selected_case(treasure):
    prefix = "0\n50   50\n\n"
    start_editing(treasure, prefix + GRID, case_number=2)
    with treasure.expect_rerun():
        treasure.drag((40, 50), (10, 50))
    expect(treasure.answer).to_have_text(TREASURE.format_answer(1))
    *walls, treasure_line = treasure.input_text.splitlines()
    assert walls == (prefix + GRID).splitlines()[:-1]
    assert [round(float(number)) for number in treasure_line.split()] == [10, 50]

    click_endpoints(treasure, (5, 0), (5, 100))
    expect(treasure.answer).to_have_text(TREASURE.format_answer(2))
    other_walls = "0 30 100 30\n0 70 100 70\n5 0 5 100\n"
    expect(treasure.text_box).to_have_value(f"{prefix}5\n30 0 30 100\n70 0 70 100\n{other_walls}{treasure_line}\n")
    with treasure.expect_rerun():
        treasure.click_point((70, 60))
    expect(treasure.text_box).to_have_value(f"{prefix}4\n30 0 30 100\n{other_walls}{treasure_line}\n")

    for _ in range(3):
        with treasure.expect_rerun():
            treasure.undo_button.click()
    expect(treasure.text_box).to_have_value(prefix + GRID)


def test_invalid_walls_and_repeated_invalid_drops_are_rejected(treasure):
    start_editing(treasure, GRID)
    for start, end, reason in [
        ((10, 0), (20, 0), "along"),
        ((30, 100), (30, 0), "repeats"),
        ((40, 0), (40, 100), "lies on"),
    ]:
        click_endpoints(treasure, start, end)
        expect(treasure.heading).to_have_text("Edit refused")
        expect(treasure.caption).to_contain_text(reason)
    for _ in range(2):
        with treasure.expect_rerun():
            treasure.drag((40, 50), (102, 50))
        expect(treasure.caption).to_contain_text("outside")
        expect(treasure.answer).to_have_text(TREASURE.format_answer(2))
        assert treasure.get_line_points("route")[0] == (40, 50)
    expect(treasure.text_box).to_have_value(GRID)


def test_escape_and_fullscreen_exit_cancel_drag(treasure):
    start_editing(treasure, GRID)
    enter_present_mode(treasure)
    for cancel_drag in lambda: treasure.page.evaluate("document.exitFullscreen()"), lambda: treasure.press("Escape"):
        treasure.hover_point((40, 50))
        treasure.page.mouse.down()
        treasure.hover_point((10, 50))
        expect(treasure.answer).to_have_text(TREASURE.format_answer(1))
        cancel_drag()
        expect(treasure.answer).to_have_text(TREASURE.format_answer(2))
        treasure.hover_point((12, 50))
        treasure.page.mouse.up()

    # Edits are handled in order, so an uncancelled drop would be in the text by the time that this edit is.
    treasure.click_point((70, 60))
    expect(treasure.text_box).to_have_value("3\n30 0 30 100\n0 30 100 30\n0 70 100 70\n40 50\n")
