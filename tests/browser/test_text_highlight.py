"""Linked highlighting between the text box and the picture."""

import pytest
from playwright.sync_api import expect

from tests.browser.cases import SMALL_BOARD, SNAKES, get_square_centre
from tests.browser.test_editing import click_endpoints

SNAKE_DESCRIPTION, LADDER_DESCRIPTION = "A snake from 17 down to 4.", "A ladder from 3 up to 11."

# Returns the highlight's centre in window pixels, and the highlighted text.
_READ_HIGHLIGHT = """(box) => {
  const { backgroundPosition, backgroundSize } = box.style, bounds = box.getBoundingClientRect();
  const [left, top, , , width, height] = `${backgroundPosition} ${backgroundSize}`.split(" ").map(parseFloat);
  const [x, y] = [bounds.x + left, bounds.y + top - box.scrollTop + height / 2];
  const [start, end] = [x + 4, x + width - 4].map((caretX) => document.caretPositionFromPoint(caretX, y).offset);
  return { x: x + width / 2, y, text: box.value.slice(start, end) };
}"""


def move_caret_to(app, substring):
    app.text_box.evaluate(
        """(box, substring) => {
          box.focus({ preventScroll: true });
          box.selectionStart = box.selectionEnd = box.value.indexOf(substring) + 1;
        }""",
        substring,
    )


@pytest.mark.parametrize(
    ("text", "snake", "ladder"),
    [
        (SMALL_BOARD, "17 4", "3 11"),
        ("# 🐍🐍🐍🐍 Mine\r\n\r\n\r\n" + SMALL_BOARD.replace("\n", "\r\n"), "17 4", "3 11"),
        ("n = 5, lad[] = [3, 11], sn[] = [17, 4]", "17, 4", "3, 11"),
        ("snakes = {17: 4, 18: 2}\nladders = {5: 9, 3: 11}", "17: 4", "3: 11"),
    ],
)
def test_caret_and_hover_highlight_jump_without_server(snakes, text, snake, ladder):
    app = snakes
    with app.expect_rerun():
        app.upload(text.encode())
    expect(app.box_status).to_contain_text("Point at a line")
    app.page.evaluate("() => { window.sentCount = 0; WebSocket.prototype.send = () => sentCount++ }")
    move_caret_to(app, snake)
    expect(app.box_status).to_have_text(SNAKE_DESCRIPTION)
    highlight = app.text_box.evaluate(_READ_HIGHLIGHT)
    assert highlight["text"] == snake
    move_caret_to(app, ladder)
    expect(app.box_status).to_have_text(LADDER_DESCRIPTION)
    app.page.mouse.move(highlight["x"], highlight["y"])
    expect(app.box_status).to_have_text(SNAKE_DESCRIPTION)
    expect(app.player.get_by_text(SNAKE_DESCRIPTION.rstrip("."))).to_be_visible()
    app.page.mouse.move(0, 0)
    expect(app.box_status).to_have_text(LADDER_DESCRIPTION)
    assert app.page.evaluate("sentCount") == 0


def test_count_treasure_and_wall_lines_are_described(treasure):
    treasure.paste("1\n0 50 100 50\n20 30\n")
    for substring, description in ("1\n", "The number of walls: 1."), ("20 30", "treasure"), ("0 50", "wall"):
        move_caret_to(treasure, substring)
        expect(treasure.box_status).to_contain_text(description)


def test_unsubmitted_text_has_no_highlight(snakes):
    snakes.paste(SMALL_BOARD)
    move_caret_to(snakes, "17 4")
    snakes.page.keyboard.type("1")
    expect(snakes.box_status).to_contain_text("Press Solve")


def test_hover_and_edit_scroll_line_into_view(snakes):
    app = snakes
    app.paste("\n" * 60 + SMALL_BOARD + "\n" * 60)
    expect(app.answer).to_have_text(SNAKES.format_answer(3))
    app.hover_point(get_square_centre(17))
    expect(app.box_status).to_have_text(SNAKE_DESCRIPTION)
    assert app.text_box.evaluate(_READ_HIGHLIGHT)["text"] == "17 4"
    app.text_box.evaluate("(box) => (box.scrollTop = 0)")
    app.get_button("Edit").click()
    click_endpoints(app, get_square_centre(2), get_square_centre(19))
    expect(app.undo_button).to_have_text("Undo edit")
    assert app.text_box.evaluate("(box) => box.scrollTop") > 0
    move_caret_to(app, "2 19")
    expect(app.box_status).to_have_text("A ladder from 2 up to 19.")
    assert app.text_box.evaluate(_READ_HIGHLIGHT)["text"] == "2 19"


def test_selected_case_is_shaded_in_batch(snakes):
    read_shaded_text = """(box) => {
      const [top, height] = [box.style.backgroundPosition, box.style.backgroundSize].map((layers) =>
        parseFloat(layers.split(" ").at(-1)));
      const { x, y, right } = box.getBoundingClientRect();
      const getOffset = (caretX, deltaY) => document.caretPositionFromPoint(caretX, y + top + deltaY).offset;
      return height ? box.value.slice(getOffset(x + 6, 6), getOffset(right - 30, height - 6)) : "";
    }"""
    snakes.paste(SMALL_BOARD)
    assert snakes.text_box.evaluate(read_shaded_text) == ""
    snakes.paste(f"5 6 0 0\n{SMALL_BOARD}5 7 0 0\n")
    snakes.select_case(2)
    expect(snakes.box_status).to_contain_text("case 2 (shaded)")
    assert snakes.text_box.evaluate(read_shaded_text) == SMALL_BOARD.strip()
