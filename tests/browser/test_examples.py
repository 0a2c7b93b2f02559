"""Examples, random cases, homework and lesson headings."""

from zipfile import ZipFile

from playwright.sync_api import expect

from pages.export.sheets import render_sheet_files
from pages.scenes.snakes.page import PAGE as SNAKES_PAGE
from pages.scenes.treasure.page import PAGE as TREASURE_PAGE
from solver.homework import assignments, build_homework_archive
from tests.solver.samples import parse_valid_cases

PAGES_BY_NAME = {"snakes": SNAKES_PAGE, "treasure": TREASURE_PAGE}


def test_every_example_loads(app, problem):
    page = PAGES_BY_NAME[problem.name]
    for name, text in reversed(page.example_texts.items()):
        app.select_example(name)
        expect(app.text_box).to_have_value(text)
        expect(app.surface).to_be_visible()
        expect(app.alert).to_have_count(0)


def test_undo_restores_unsubmitted_text(app, problem):
    expect(app.undo_button).to_be_disabled()
    name, text = list(PAGES_BY_NAME[problem.name].example_texts.items())[2]
    with app.expect_rerun():
        app.fill(problem.batch)
        app.get_button("File & examples").click()
    app.page.locator("#file-menu").get_by_text(name, exact=True).click()
    expect(app.text_box).to_have_value(text)

    app.undo_button.click()
    expect(app.text_box).to_have_value(problem.batch)
    expect(app.answer).to_have_text(problem.format_answer(problem.answers[0]))


def test_random_case_updates_with_size_and_seed(app, problem):
    page = PAGES_BY_NAME[problem.name]
    edition, size = page.problem.edition(), page.size_range[1]

    def expect_case(size, seed):
        case = page.generate_random_case(edition, size, seed)
        expect(app.text_box).to_have_value(edition.write_all([case]))
        expect(app.answer).to_have_text(problem.format_answer(page.problem.compute_answer(case)))
        app.wait_until_idle()

    app.select_example("A random case")
    expect_case(size, 1)
    seed = app.page.get_by_role("spinbutton", name="Seed")
    seed.fill("7")
    seed.press("Enter")
    expect_case(size, 7)
    app.page.get_by_role("slider", name=page.size_name).press("ArrowRight")
    expect_case(size + 1, 7)


def test_homework_matches_cli_and_loads_into_text_box(app, problem):
    page = PAGES_BY_NAME[problem.name]
    edition = page.problem.edition()
    expected_assignments = list(assignments(page.problem, edition, "1", "medium", 30))
    app.get_button("Share").click()
    app.get_button("Homework for a class…").click()
    assert app.download(app.get_button("Download, with the key")).read_bytes() == build_homework_archive(
        expected_assignments, render_sheet_files(page, expected_assignments)
    )
    app.get_button("Put them in the box").click()
    expect(app.text_box).to_have_value(edition.write_all([assignment.case for assignment in expected_assignments]))
    expect(app.page.get_by_role("dialog")).to_have_count(0)


def test_homework_download_uses_latest_seed(snakes):
    snakes.get_button("Share").click()
    snakes.get_button("Homework for a class…").click()
    for seed in "spring", "autumn":
        snakes.page.get_by_role("textbox", name="Seed").fill(seed)
        with ZipFile(snakes.download(snakes.get_button("Download, with the key"))) as zip_file:
            [first_assignment] = assignments(SNAKES_PAGE.problem, SNAKES_PAGE.problem.edition(), seed, "medium", 1)
            assert zip_file.read("homework/student-001.txt").decode() == first_assignment.text
            assert f"Seed: “{seed}”. Difficulty: medium." in zip_file.read("homework/answer-key.txt").decode()


def test_lesson_sets_view_per_case(snakes):
    snakes.select_example("The lesson")
    expect(snakes.answer).to_have_text("Fewest throws = ?")
    case_count = len(parse_valid_cases(SNAKES_PAGE.problem, snakes.input_text))
    snakes.select_case(case_count)
    expect(snakes.answer).to_contain_text("Expected throws")
    expect(snakes.view_menu).to_contain_text("With a fair die")
    snakes.paste("5 5 0 0")
    expect(snakes.answer).to_contain_text("Fewest throws")
    snakes.undo_button.click()
    expect(snakes.answer).to_contain_text("Expected throws")


def test_heading_form_round_trips_through_saved_files(snakes):
    app, text = (
        snakes,
        "# <b>Mine</b>\n# view: graph\n# say: One\n# say: Two\n# ask: How far?\n# answer: Far\n4 5 0 0\n",
    )
    app.paste("4 5 0 0\n")
    app.select_example("Title, question and view")
    app.page.get_by_role("textbox", name="Title").fill("<b>Mine</b>")
    app.page.get_by_role("textbox", name="Question").fill("How far?")
    app.page.get_by_role("textbox", name="Explanation").fill("One\nTwo")
    app.page.get_by_role("textbox", name="Answer to it").fill("Far")
    app.page.get_by_role("combobox", name="Opens in").click()
    app.page.get_by_role("option", name="Search as a graph").click()
    app.get_button("Write it into the text").click()
    expect(app.text_box).to_have_value(text)
    expect(app.view_menu).to_contain_text("Search as a graph")
    expect(app.player).to_contain_text("<b>Mine</b>")
    expect(app.player).to_contain_text("How far?")

    for menu, entry in ("File & examples", "Save the text"), ("Share", "Download HTML"):
        app.get_button(menu).click()
        saved_path = app.download(app.get_button(entry))
        app.paste("2 3 0 0")
        app.get_button("File & examples").click()
        with app.page.expect_file_chooser() as chooser:
            app.get_button("Open a file…").click()
        chooser.value.set_files(saved_path)
        expect(app.text_box).to_have_value(text)
        app.wait_until_idle()
