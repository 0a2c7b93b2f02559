"""Error messages for invalid input."""

from playwright.sync_api import expect

from tests.browser.cases import SMALL_BOARD, SNAKES, TREASURE
from tests.solver.samples import POJ, SPOJ

INVALID_INPUTS = {
    "snakes": ("4 5 1 1\n17 4\n3 99\n", 3, "3 99", "off the board"),
    "treasure": ("1\n20 0 37 60\n50 50\n", 2, "20 0 37 60", "wall"),
}


def test_parse_error_quotes_line_preserves_text_and_clears_on_valid_input(app, problem):
    text, line_number, line, cause = INVALID_INPUTS[problem.name]
    app.paste(text)
    expect(app.alert.locator("strong")).to_contain_text(f"Line {line_number}")
    expect(app.alert.locator("p")).to_contain_text(cause)
    expect(app.alert.locator("pre")).to_have_text(line)
    expect(app.text_box).to_have_value(text)
    expect(app.surface).to_be_hidden()

    app.paste("")
    expect(app.page.get_by_text("Paste a test case into the box")).to_be_visible()
    expect(app.alert).to_have_count(0)

    app.paste(problem.texts[0])
    expect(app.answer).to_have_text(problem.format_answer(problem.answers[0]))
    expect(app.player).to_be_focused()


def test_invalid_case_preserves_earlier_answers(app, problem):
    text, line_number, line, _ = INVALID_INPUTS[problem.name]
    app.paste(problem.batch + text)
    expect(app.alert).to_contain_text(f"Line {len(problem.batch.splitlines()) + line_number}")
    expect(app.alert.locator("pre")).to_have_text(line)
    expect(app.page.get_by_text("Answers: {}, {} and {}".format(*problem.answers))).to_be_visible()
    expect(app.answer).to_have_text(problem.format_answer(problem.answers[0]))


def test_markup_in_input_is_escaped(snakes):
    for markup in ("4 5 <img src=x><b>bold</b>", "4 5 ![a](x.png) **bold** :red[x] $x$"):
        snakes.paste(markup)
        expect(snakes.alert.locator("pre")).to_have_text(markup)
        expect(snakes.alert.locator(":is(p, pre, strong) > *")).to_have_count(0)


def test_input_for_other_problem_offers_its_page(app, problem):
    other_problem, text, answer = (TREASURE, POJ, 2) if problem is SNAKES else (SNAKES, SPOJ, 1)
    app.paste(text)
    expect(app.alert).to_contain_text("This looks like a")
    app.get_button(f"Open it on the {other_problem.name.title()} page").click()
    expect(app.answer).to_have_text(other_problem.format_answer(answer))
    expect(app.text_box).to_have_value(text)
    assert f"/{other_problem.name}" in app.page.url


def test_input_over_limit_is_rejected_entirely(snakes):
    snakes.paste(SMALL_BOARD + "2000 2000 0 0\n")
    expect(snakes.alert).to_contain_text("the limit is 1,000,000")
    expect(snakes.surface).to_be_hidden()


def test_oversized_paste_is_rejected_and_page_stays_usable(new_tab):
    app = new_tab().open("snakes")
    # The text box is hidden because the layout of 60 million characters would take minutes.
    app.text_box.evaluate("(box) => (box.style.display = 'none')")
    app.page.locator("textarea").evaluate(
        "(box) => { box.value = '1'.repeat(60e6); box.dispatchEvent(new InputEvent('input', { bubbles: true })); }"
    )
    app.get_button("Solve").click()
    expect(app.alert).to_contain_text("limit of 10 MB")
    app.undo_button.click()
    expect(app.answer).to_have_text(SNAKES.format_answer(SNAKES.default_answer))
