"""The undo history, and the settings that are stored with each revision."""

from playwright.sync_api import expect

from tests.browser.cases import DOUBLE_GRID, GRID, SMALL_BOARD, SNAKES, TREASURE, get_square_centre
from tests.browser.test_editing import click_endpoints, start_editing
from tests.solver.samples import SAMPLES

WITH_LADDER = "4 5 1 2\n17 4\n3 11\n2 19\n"


def test_ctrl_z_restores_whole_revisions(snakes):
    app = snakes
    app.paste("4 5 1 1\n17 4\n")
    app.text_box.press("Control+End")
    app.page.keyboard.type("3 11\n")
    with app.expect_rerun():
        app.press("Control+Enter")
    app.get_button("Edit").click()
    click_endpoints(app, get_square_centre(2), get_square_centre(19))
    expect(app.text_box).to_have_value(WITH_LADDER)

    for focused_element in app.player, app.text_box:
        for keys, text in ("Control+z", SMALL_BOARD), ("Control+Shift+z", WITH_LADDER):
            focused_element.press(keys)
            expect(app.text_box).to_have_value(text)
    # The browser's native undo reverts new typing only, and has no older entries.
    app.page.keyboard.type("9")
    app.press(*["Control+z"] * 5)
    expect(app.text_box).to_have_value(WITH_LADDER)


def test_space_starts_playback_after_undo_click(snakes):
    for text in SNAKES.texts[:2]:
        snakes.paste(text)
    with snakes.expect_rerun():
        snakes.undo_button.click()
    expect(snakes.answer).to_have_text(SNAKES.format_answer(3))
    snakes.press("Space")
    expect(snakes.get_button("Pause")).to_be_visible()
    assert snakes.input_text == SMALL_BOARD


def test_undo_and_redo_name_and_restore_each_action(snakes):
    app, example_text = snakes, snakes.input_text
    start_editing(app, SMALL_BOARD)
    click_endpoints(app, get_square_centre(2), get_square_centre(19))
    for action_name, text in ("edit", SMALL_BOARD), ("paste", example_text):
        expect(app.undo_button).to_have_text(f"Undo {action_name}")
        app.undo_button.click()
        expect(app.text_box).to_have_value(text)
    expect(app.undo_button).to_be_disabled()
    for action_name, text in ("paste", SMALL_BOARD), ("edit", WITH_LADDER):
        expect(app.redo_button).to_have_accessible_name(f"Redo {action_name}")
        app.redo_button.click()
        expect(app.text_box).to_have_value(text)


def test_format_override_applies_only_to_its_revision(snakes):
    app = snakes
    app.select_format("Baekjoon")
    expect(app.alert).to_be_visible()
    app.select_example("All examples")
    expect(app.format_menu).to_contain_text("SPOJ")
    app.select_format("Baekjoon")
    app.paste(SAMPLES["LeetCode"][1])
    expect(app.answer).to_have_text(SNAKES.format_answer(4))
    app.select_view("With a fair die")
    expect(app.format_menu).to_contain_text("LeetCode")
    expect(app.alert).to_have_count(0)
    app.undo_button.click()
    expect(app.format_menu).to_contain_text("Baekjoon")


def test_case_index_resets_for_new_batch_and_persists_for_edited_batch(snakes):
    app = snakes
    app.paste(SNAKES.batch * 2)
    app.select_case(5)
    app.text_box.press("Control+End")
    app.page.keyboard.type("1 1 0 0")
    app.press("Control+Enter")
    expect(app.case_details).to_contain_text("Case 5 of 7")
    app.page.evaluate("navigator.clipboard.writeText(' 1 2 0 0')")
    app.text_box.press("Control+End")
    app.press("Enter", "Control+v", "Control+Enter")
    expect(app.case_details).to_contain_text("Case 5 of 8")
    app.paste(SNAKES.batch * 3)
    expect(app.case_details).to_contain_text("Case 1 of 9")


def test_click_on_stale_picture_submits_text_without_editing(treasure):
    app = treasure
    start_editing(app, GRID)
    app.fill(DOUBLE_GRID)
    app.click_point((30, 92))
    expect(app.answer).to_have_text(TREASURE.format_answer(3))
    expect(app.undo_button).to_have_text("Undo paste")
    assert app.input_text == DOUBLE_GRID
