"""The Wrong Answer dialog: the checker download, output comparison and mistake views."""

import json
import re
import shlex
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from scripts.driver import to_insecure_url
from solver import catalog
from solver.core.link import Link, WrongAnswer
from solver.diagnosis.edge_case_selection import get_edge_cases_for_input, select_screening_cases
from tests.solver.checking.programs import CORRECT_PROGRAMS, edit_program
from tests.solver.diagnosis import wrong_snakes, wrong_treasure
from tests.solver.samples import parse_valid_cases

DIALOG_TITLE = "Wrong Answer? Find the bug"
COMPARE_OPTION = "Compare its output"


def open_dialog(app, option_label=None):
    with app.expect_rerun():
        app.get_button(DIALOG_TITLE).click()
    dialog = app.page.get_by_role("dialog", name=DIALOG_TITLE)
    if option_label:
        with app.expect_rerun():
            dialog.get_by_text(option_label).click()
    return dialog


def compare_output(app, output):
    app.page.get_by_role("textbox", name="Your program's output").fill(output)
    app.get_button("Compare").click()


def load_edge_cases(app, edition):
    app.get_button("All tricky cases").click()
    app.page.get_by_role("menuitem", name=edition.title, exact=True).click()
    expect(app.page.get_by_role("dialog", name=DIALOG_TITLE)).to_contain_text(f"cases ({edition.title})")
    app.wait_until_idle()


def get_text_box_behind_dialog(app):
    return app.page.locator(".st-key-box textarea")


def get_expected_output(problem, format_key):
    cases = get_edge_cases_for_input(problem, problem.edition(format_key))
    return "\n".join(problem.answer_template.format(problem.compute_answer(edge_case.case)) for edge_case in cases)


def test_downloaded_checker_links_back_to_this_server(snakes, tmp_path):
    dialog = open_dialog(snakes)
    snakes.select_option("Judge", "LeetCode")
    arguments = "check.pyz snakes --format leetcode --check solution.py"
    expect(dialog.locator("code")).to_have_text([f"python3 {arguments}", f"py {arguments}"])
    expect(dialog).not_to_contain_text("choose Keep")
    command = shlex.split(arguments)
    (tmp_path / "check.pyz").write_bytes(snakes.download(snakes.get_button("Download check.pyz")).read_bytes())
    (tmp_path / "solution.py").write_text(edit_program("leetcode.py", "row % 2 == 1", "False"))
    process = subprocess.run([sys.executable, "-S", *command, "--json"], cwd=tmp_path, capture_output=True, check=False)
    report = json.loads(process.stdout)
    assert report["link"].startswith(f"{snakes.base_url}/snakes?")
    snakes.open(report["link"])
    expect(snakes.heading).to_have_text("Here it goes wrong")
    expect(snakes.case_details).to_contain_text(f"Your program prints {report['got']} · {report['mistake']}")


@pytest.mark.parametrize(
    ("problem_name", "program", "mistake"),
    [
        ("snakes", wrong_snakes.solve_with_one_jump, "Only one jump is followed"),
        ("treasure", wrong_treasure.solve_without_last_unit, "Exits are tried at 0.5 to 98.5 only"),
    ],
    ids=["snakes", "treasure"],
)
def test_edge_case_output_is_classified_and_opens_mistake_view(tab, problem_name, program, mistake):
    app, problem = tab.open(problem_name), catalog.problem_named(problem_name)
    app.select_example("Tricky cases")
    dialog = open_dialog(app, COMPARE_OPTION)
    cases = parse_valid_cases(problem, app.download(app.get_button("Save the box as a file")).read_text())

    actual_answers = [program(case) for case in cases]
    first_failing_index = next(
        index for index, case in enumerate(cases) if actual_answers[index] != problem.compute_answer(case)
    )
    compare_output(app, "\n".join(map(problem.answer_template.format, actual_answers)))
    expect(dialog.locator(".notice.hint")).to_contain_text(f"Likely mistake: {mistake}.")
    expected_row = [
        first_failing_index + 1,
        problem.compute_answer(cases[first_failing_index]),
        problem.answer_template.format(actual_answers[first_failing_index]),
        "✖ wrong",
    ]
    expect(dialog.get_by_role("row").nth(1).get_by_role("cell")).to_have_text(list(map(str, expected_row)))

    with app.expect_rerun():
        app.get_button(f"Show it: {mistake}").click()
    expect(dialog).to_be_hidden()
    expect(app.case_details).to_contain_text(mistake)
    expect(app.heading).to_have_text("Here it goes wrong")
    [minimized_case] = parse_valid_cases(problem, app.input_text)
    assert program(minimized_case) != problem.compute_answer(minimized_case)


def test_mistake_opens_minimized_case_and_original_can_be_restored(snakes):
    text = "7 7 1 3\n40 23\n4 17\n17 30\n30 46\n"
    snakes.paste(text)
    open_dialog(snakes, COMPARE_OPTION)
    compare_output(snakes, str(wrong_snakes.solve_with_one_jump(*parse_valid_cases(catalog.SNAKES, text))))
    snakes.get_button("Show it: Only one jump is followed").click()
    expect(snakes.heading).to_have_text("Here it goes wrong")
    [minimized_case] = parse_valid_cases(catalog.SNAKES, snakes.input_text)
    assert len(minimized_case.jumps) == 2
    assert wrong_snakes.solve_with_one_jump(minimized_case) != catalog.SNAKES.compute_answer(minimized_case)
    snakes.get_button("Back to my case").click()
    expect(snakes.text_box).to_have_value(text)
    expect(snakes.case_details).to_contain_text("Your program prints")
    expect(snakes.heading).to_have_text("Here it goes wrong")
    snakes.get_button("Shrink").click()
    expect(snakes.get_button("Back to my case")).to_be_visible()


def test_stale_state_mistake_is_shown_and_saved_with_both_cases(tab):
    text = "2 3 1 0\n6 1\n2 3 0 0\n"
    app = tab.open(
        "snakes?" + Link(text, "spoj", 1, wrong_answer=WrongAnswer(1, twin=1, actual_output="-1")).encode_query()
    )
    app.seek_to_end()
    expect(app.caption).to_contain_text("left over from the case before")
    app.page.locator(".st-key-mistake").get_by_role("button", name="Copy").click()
    assert app.download(app.get_button("Save it as a file")).read_text() == text


def test_pasted_program_offers_checker(snakes):
    snakes.paste(CORRECT_PROGRAMS["baekjoon.py"])
    expect(snakes.page.get_by_text("a program, not a test case").first).to_be_visible()
    snakes.get_button("Check my program").click()
    expect(snakes.get_button("Download check.pyz")).to_be_visible()


def test_comparison_reports_empty_truncated_malformed_unclassified_and_correct_output(app, problem):
    app.paste(problem.batch)
    dialog, answer_template = open_dialog(app, COMPARE_OPTION), catalog.problem_named(problem.name).answer_template
    expected_lines = [answer_template.format(answer) for answer in problem.answers]
    for lines, finding in [
        ([], "Nothing was printed"),
        (expected_lines[:2], "stops early, after 2 of 3 cases"),
        (["#include <cstdio>"], "This is source code"),
        ([f"<b>Case:</b> {answer}" for answer in problem.answers], "Wrong output format: answer 1 reads"),
        ([*expected_lines[:2], answer_template.format(77)], "None of the mistakes that we know"),
        (expected_lines, "3 answers compared: every number is right"),
    ]:
        compare_output(app, "\n".join(lines))
        expect(dialog).to_contain_text(finding)
        app.wait_until_idle()
        expect(dialog.get_by_text("Likely mistake")).to_have_count(0)
        expect(dialog.locator("b")).to_have_count(0)
    expect(dialog.get_by_role("alert")).to_have_count(0)

    with app.expect_rerun():
        app.press("Escape")
    expect(dialog).to_be_hidden()
    app.press("Home")
    app.expect_step(0)


def test_comparison_uses_cases_of_selected_format(snakes):
    dialog = open_dialog(snakes, COMPARE_OPTION)
    for format_key in ("baekjoon", "leetcode"):
        load_edge_cases(snakes, catalog.SNAKES.edition(format_key))
        expect(dialog.get_by_role("table")).to_have_count(0)
        compare_output(snakes, output := get_expected_output(catalog.SNAKES, format_key))
        expect(dialog).to_contain_text(f"{len(output.splitlines())} answers compared: every number is right")


def test_extra_case_is_offered_when_all_answers_match(treasure):
    dialog, output = open_dialog(treasure, COMPARE_OPTION), get_expected_output(catalog.TREASURE, "poj")
    load_edge_cases(treasure, catalog.TREASURE.edition("poj"))
    compare_output(treasure, output)
    dialog.get_by_text("One more case to try").click()
    treasure.get_button("Put it in the box, after the others").click()
    expect(dialog).to_contain_text(f"for {len(output.splitlines()) + 1} cases")
    expect(get_text_box_behind_dialog(treasure)).to_have_value(re.compile(r"30\.00000000001 50\n$"))


def test_pasted_result_panel_is_compared_in_one_click(snakes):
    snakes.paste("Wrong Answer\nInput\nboard =\n[[-1,-1],[-1,3]]\nOutput\n2\nExpected\n1\n")
    snakes.get_button("Compare my output").click()
    expect(snakes.page.get_by_role("dialog", name=DIALOG_TITLE)).to_contain_text("you print “2”, and the answer is 1")


def test_verdict_is_cleared_when_output_or_input_changes(snakes):
    snakes.paste("2 3 0 0")
    dialog = open_dialog(snakes, COMPARE_OPTION)
    compare_output(snakes, "1")
    expect(dialog).to_contain_text("every number is right")
    load_edge_cases(snakes, catalog.SNAKES.edition())
    expect(dialog.get_by_role("table")).to_have_count(0)
    compare_output(snakes, "999")
    expect(dialog).to_contain_text("999")
    with snakes.expect_rerun():
        snakes.press("Escape")
    with snakes.expect_rerun():
        snakes.get_button("Undo tricky cases").click()
    open_dialog(snakes)
    expect(dialog.get_by_role("textbox")).to_have_value("999")
    expect(dialog.get_by_role("table")).to_have_count(0)
    snakes.get_button("Compare").click()
    expect(dialog).to_contain_text("you print “999”, and the answer is 1")


def test_insecure_context_shows_download_hint_and_copies_command(new_tab, server):
    app = new_tab(to_insecure_url(server), expected_error="Cross-Origin").open("snakes")
    dialog = open_dialog(app)
    expect(dialog).to_contain_text("choose Keep")
    dialog.locator("code").last.hover()
    dialog.get_by_role("button", name="Copy to clipboard").last.click()
    with app.expect_rerun():
        dialog.get_by_text(COMPARE_OPTION).click()
    dialog.get_by_role("textbox").press("Control+v")
    expect(dialog.get_by_role("textbox")).to_have_value("py check.pyz snakes --format spoj --check solution.py")


def test_insecure_context_copies_individual_screening_cases(new_tab, server):
    app, edition = (
        new_tab(to_insecure_url(server), expected_error="Cross-Origin").open("treasure"),
        catalog.TREASURE.edition("poj"),
    )
    dialog = open_dialog(app, COMPARE_OPTION)
    app.get_button("Fill the box with 8 test cases").click()
    app.page.get_by_role("menuitem", name=edition.title, exact=True).click()
    expect(dialog).to_contain_text("for 8 cases")
    app.wait_until_idle()
    dialog.get_by_role("tab", name="3").click()
    dialog.get_by_role("tabpanel", name="3").locator("code").hover()
    dialog.get_by_role("tabpanel", name="3").get_by_role("button", name="Copy to clipboard").click()
    dialog.get_by_role("textbox").press("Control+v")
    expect(dialog.get_by_role("textbox")).to_have_value(
        edition.notation.write(select_screening_cases(catalog.TREASURE, edition)[2])
    )


def test_twin_of_classified_mistake_is_labelled_and_opens_in_one_click(tab):
    link = Link("3 4 1 0\n6 1\n3 4 0 0\n", "spoj", wrong_answer=WrongAnswer(0, "optional.0", twin=1, actual_output="2"))
    app = tab.open(f"snakes?{link.encode_query()}")
    expect(app.page.locator(".st-key-tools")).to_contain_text("In the twin, the snake from 6 to 1 is gone.")
    app.get_button("Compare with the twin").click()
    expect(app.view_menu).to_contain_text("Where your program fails")
    app.get_button("Show the mistake").click()
    expect(app.view_menu).to_contain_text("Your program's bug")
    app.select_case(2)
    expect(app.player).to_contain_text("Twin of case 1: your program gets it right")
    expect(app.view_menu).not_to_contain_text("Your program's bug")


def test_reload_restores_the_dialog_and_its_unsubmitted_output(snakes):
    output = open_dialog(snakes, COMPARE_OPTION).get_by_role("textbox", name="Your program's output")
    output.fill("12345")
    snakes.page.reload()
    expect(output).to_have_value("12345")
