"""An end-to-end smoke test of each page in Firefox."""

import pytest
from marionette_driver.keys import Keys

from scripts.firefox import launch_firefox
from tests.browser.cases import DOUBLE_GRID, SMALL_BOARD, SNAKES, TREASURE, get_square_centre

ANSWER_SELECTOR = ".player-answer"


@pytest.fixture(scope="module")
def firefox(server):
    with launch_firefox(server) as firefox:
        yield firefox


@pytest.mark.parametrize(
    ("problem", "text", "answer", "click_points", "edited_answer"),
    [
        (SNAKES, SMALL_BOARD, 3, [get_square_centre(2), get_square_centre(19)], 2),
        (TREASURE, DOUBLE_GRID, 3, [(30, 60)], 2),
    ],
    ids=["snakes", "treasure"],
)
def test_paste_play_step_edit_reload_and_export(firefox, problem, text, answer, click_points, edited_answer):
    firefox.open(problem.name)
    firefox.wait_for_text(ANSWER_SELECTOR, problem.format_answer(problem.default_answer))
    firefox.paste(text)
    firefox.wait_for_text(ANSWER_SELECTOR, problem.format_answer(answer))
    firefox.wait_for_element(".player[data-animating=true]")

    firefox.press(Keys.HOME, Keys.ARROW_RIGHT)
    firefox.wait_for_element(".player[data-step='1'][data-animating=false]")
    firefox.press(" ")
    firefox.wait_for_element(".player:not([data-step='1'])[data-animating=true]")

    firefox.click_button("Edit")
    for point in click_points:
        firefox.click_point(*point)
    firefox.wait_for_text(ANSWER_SELECTOR, problem.format_answer(edited_answer))

    firefox.marionette.refresh()
    firefox.wait_for_text(ANSWER_SELECTOR, problem.format_answer(edited_answer))
    firefox.click_button("Share")
    firefox.click_button("Download HTML")

    firefox.open(firefox.wait_for_download(f"{problem.name}.html").as_uri())
    firefox.wait_for_text(ANSWER_SELECTOR, problem.format_answer(edited_answer))
    firefox.press(Keys.END)
    firefox.wait_for_element(".player-surface .js-line")
    firefox.press(Keys.HOME, Keys.PAGE_DOWN)
    firefox.wait_for_element(".player[data-step='1']")
