"""Input through the text box and file upload, batches and formats."""

import re

from playwright.sync_api import expect

from tests.browser.cases import SNAKES, TREASURE
from tests.solver.samples import POJ, SAMPLES, SPOJ


def test_solve_and_ctrl_enter_focus_player(app, problem):
    submit_actions = app.get_button("Solve").click, lambda: app.text_box.press("Control+Enter")
    # The second submission of each pair has unchanged text.
    for index, submit in (
        (0, submit_actions[0]),
        (0, submit_actions[1]),
        (1, submit_actions[1]),
        (1, submit_actions[0]),
    ):
        app.fill(problem.texts[index])
        submit()
        expect(app.answer).to_have_text(problem.format_answer(problem.answers[index]))
        expect(app.player).to_be_focused()
        app.press("Home", "ArrowRight")
        app.expect_step(1)
        expect(app.text_box).to_have_value(problem.texts[index])


def test_batch_lists_every_answer_and_shows_selected_case(app, problem):
    app.paste(problem.batch)
    expect(app.page.get_by_text("Answers: {}, {} and {}".format(*problem.answers))).to_be_visible()
    for index in (2, 1, 0):
        app.select_case(index + 1)
        expect(app.answer).to_have_text(problem.format_answer(problem.answers[index]))
        expect(app.case_details).to_contain_text(f"Case {index + 1} of 3")
        expect(app.player).to_be_focused()


def test_upload_accepts_utf8_and_rejects_invalid_bytes(app, problem):
    text = problem.texts[0]
    app.upload(text.replace("\n", "\r\n").encode("utf-8-sig"))
    expect(app.answer).to_have_text(problem.format_answer(problem.answers[0]))
    expect(app.text_box).to_have_value(re.compile(re.escape(text)))

    app.upload(b"1 \xe9\xff 2\n")
    expect(app.alert).to_contain_text("UTF-8")
    expect(app.text_box).to_have_value(re.compile(re.escape(text)))


def test_spoj_sample_is_solved(snakes):
    snakes.paste(SPOJ)
    expect(snakes.page.get_by_text("Answers: 1, -1 and 3")).to_be_visible()
    snakes.select_case(2)
    expect(snakes.answer).to_have_text(SNAKES.format_answer(-1))


def test_every_format_is_detected_and_solved(snakes):
    app = snakes
    for problem in SNAKES, TREASURE:
        if problem is TREASURE:
            app.switch_page("Treasure")
        for title, (sample_problem, text, answers) in reversed(SAMPLES.items()):
            if sample_problem.name == problem.name:
                app.paste(text)
                expect(app.format_menu).to_contain_text(f"{title} format")
                expect(app.answer).to_have_text(problem.format_answer(answers[0]))


def test_detected_format_can_be_overridden(treasure):
    app = treasure
    app.paste("1\n\n" + POJ)
    app.select_format("POJ")
    expect(app.alert).to_be_visible()
    expect(app.surface).to_be_hidden()

    app.select_format("Detect the format")
    expect(app.answer).to_have_text(TREASURE.format_answer(2))
    expect(app.format_menu).to_contain_text("UVa")
    expect(app.alert).to_have_count(0)


def test_board_over_drawing_limit_is_solved(snakes):
    snakes.paste("600 1000 0 0")
    message = snakes.page.locator(".st-key-message")
    expect(message).to_contain_text(SNAKES.format_answer(100_000))
    expect(message).to_contain_text("no animation: this view draws up to 100,000 squares")
    expect(snakes.surface).to_be_hidden()


def test_case_without_picture_has_case_selector(snakes):
    snakes.paste("600 1000 0 0\n4 5 0 0")
    case_field = snakes.page.get_by_role("spinbutton", name="Case")
    case_field.fill("2")
    case_field.press("Enter")
    expect(snakes.answer).to_have_text(SNAKES.format_answer(4))


def test_view_over_wall_limit_offers_default_view(treasure):
    walls = "".join(f"{wall_number / 4} 0 {wall_number / 4} 100\n" for wall_number in range(1, 102))
    treasure.paste(f"101\n{walls}50 50\n")
    treasure.select_view("Search the door graph")
    message = treasure.page.locator(".st-key-message")
    expect(message).to_contain_text(TREASURE.format_answer(1))
    expect(message).to_contain_text("up to 100 walls, and the case has 101")
    expect(treasure.surface).to_be_hidden()

    treasure.get_button("Back to “Draw a straight line”").click()
    expect(treasure.answer).to_be_visible()
    expect(treasure.answer).to_have_text(TREASURE.format_answer(1))
    treasure.seek_to_end()
    assert treasure.get_line_points("route")


def test_large_file_is_not_loaded_into_text_box(snakes):
    text = ("100 100 0 2\n" + " " * 60 + "2 9000\n9001 9999\n") * 5000
    snakes.upload(text.encode())
    expect(snakes.case_details).to_contain_text("Case 1 of 5000")
    expect(snakes.text_box).to_have_value("")
    expect(snakes.text_box).to_have_attribute("placeholder", "Using a file of 0.4 MB. Paste here to replace it.")
    case_field = snakes.page.get_by_role("spinbutton", name="Case")
    case_field.fill("4321")
    case_field.press("Enter")
    expect(snakes.case_details).to_contain_text("Case 4321 of 5000")


def test_answers_are_shown_in_judge_output_format(treasure):
    treasure.paste("3\n\n" + "\n".join(TREASURE.texts))
    treasure.page.get_by_role("button", name="Answers: 3, 1 and 2").click()
    assert treasure.page.locator(".stCode code").inner_text() == "\n\n".join(
        map(TREASURE.format_answer, TREASURE.answers)
    )
    treasure.page.locator(".stCode").hover()
    first_token, copy_button = treasure.page.locator(".stCode code span").first, treasure.page.locator(".stCode button")
    assert first_token.bounding_box()["x"] + first_token.bounding_box()["width"] <= copy_button.bounding_box()["x"]


def test_answers_are_hidden_in_try_it_mode(snakes):
    snakes.paste(SNAKES.batch)
    snakes.start_try_it()
    expect(snakes.page.get_by_text("Answers:")).to_be_hidden()


def test_answers_are_not_listed_in_fair_die_view_or_when_hidden(snakes):
    controls = snakes.page.locator(".st-key-controls")
    snakes.select_example("All examples")
    expect(controls).to_contain_text("Answers: 7")
    snakes.select_view("With a fair die")
    expect(controls).not_to_contain_text("Answers")
    snakes.select_view("Search on the board")
    snakes.hide_answer()
    expect(controls).not_to_contain_text(re.compile("Answers|seven"))
    snakes.paste("600 1000 0 0")
    expect(snakes.page.locator(".st-key-message")).to_have_text(re.compile("^There is no animation"))
    snakes.get_button("Show the answer").click()
    expect(snakes.page.locator(".st-key-message")).to_contain_text(SNAKES.format_answer(100_000))


def test_skipped_lines_are_reported_and_format_is_described(snakes):
    snakes.paste("Input\n10 10 0 0\nOutput\n17\nInput\n5 5 0 0\nOutput\n5\n")
    expect(snakes.page.get_by_text("Skipped lines 4 and 8")).to_be_visible()
    snakes.format_menu.click()
    for phrase in "starts on 0", "N M S L":
        expect(snakes.page.locator("#format-menu")).to_contain_text(phrase)


def test_rapid_next_case_clicks_all_apply(snakes):
    snakes.paste("".join(f"{row_count} 6 0 0\n" for row_count in range(1, 10)))
    snakes.get_button("Present").click()
    snakes.evaluate_with_player(
        "[...Array(6)].map(() => player.root.querySelector('.player-case > button:last-child').click()).length"
    )
    expect(snakes.answer).to_have_text(SNAKES.format_answer(7))
    snakes.get_button("Leave").click()
    expect(snakes.case_details).to_contain_text("Case 7 of 9")


def test_parser_assumptions_are_reported(snakes):
    snakes.paste("snakes = {33: 11}\nladders = {4: 25}\n")
    expect(snakes.page.locator(".st-key-remarks")).to_contain_text("100 squares")
