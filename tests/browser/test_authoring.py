"""Building a lesson from an empty box."""

from playwright.sync_api import expect


def expect_editing(app):
    expect(app.get_button("Edit")).to_have_attribute("aria-pressed", "true")


def submit_size(app, rows, columns, button_name):
    dialog = app.page.get_by_role("dialog")
    dialog.get_by_role("spinbutton", name="Rows").fill(str(rows))
    dialog.get_by_role("spinbutton", name="Columns").fill(str(columns))
    dialog.get_by_role("button", name=button_name).click()
    expect(dialog).to_have_count(0)


def test_lesson_is_built_from_empty_box(snakes):
    snakes.paste("")
    snakes.get_button("New board…").click()
    submit_size(snakes, 4, 5, "Create")
    expect_editing(snakes)
    snakes.click_point((2, 0))
    snakes.click_point((3, 3))
    expect(snakes.text_box).to_have_value("4 5 0 1\n3 17\n")

    snakes.select_case_menu_entry("Add a case", "An empty board")
    expect_editing(snakes)
    snakes.select_case_menu_entry("This case", "Move up")
    snakes.select_case(2)
    snakes.get_button("Edit").click()
    snakes.get_button("Resize…").click()
    submit_size(snakes, 3, 5, "Resize")
    expect(snakes.text_box).to_have_value("4 5 0 0\n\n3 5 0 0\n")
    expect(snakes.page.get_by_text("Removed 1 jump")).to_contain_text("3 → 17")
    expect_editing(snakes)

    snakes.undo_button.click()
    expect(snakes.text_box).to_have_value("4 5 0 0\n\n4 5 0 1\n3 17\n")
