"""The offer to use the board that a program defines."""

from playwright.sync_api import expect

from solver.core.link import Link
from tests.browser.cases import SNAKES

PROGRAM = """import random

snakes = {17: 4, 28: 9}
ladders = {3: 22, 5: 8}
print(random.randint(1, 6))
"""
SUMMARY = "Lines 3–4 of this program define a board with 2 snakes and 2 ladders"


def test_linked_program_is_offered_and_undo_restores_it(tab):
    tab.page.goto(f"{tab.base_url}/snakes?{Link(PROGRAM).encode_query()}")
    offer, size_field = tab.page.locator(".st-key-offer"), tab.page.get_by_role("spinbutton", name="Size")
    expect(offer).to_contain_text(SUMMARY)
    expect(tab.text_box).to_have_value(PROGRAM)
    expect(offer).to_contain_text("Line 1: “import random” is not data")
    expect(size_field).to_have_value("100")
    expect(tab.surface).to_be_hidden()

    size_field.fill("20")
    tab.get_button("Use this board").click()
    expect(tab.alert).to_be_visible()
    expect(tab.text_box).to_have_value(PROGRAM)

    size_field.fill("30")
    tab.get_button("Use this board").click()
    # 0 → 3, which climbs to 22, then 22 → 27 → 30.
    expect(tab.answer).to_have_text(SNAKES.format_answer(3))
    expect(tab.get_button("Pause")).to_be_visible()
    assert "random" not in tab.input_text

    tab.undo_button.click()
    expect(tab.text_box).to_have_value(PROGRAM)
    expect(offer).to_contain_text(SUMMARY)


def test_program_pasted_on_home_page_is_offered(tab):
    tab.page.goto(tab.base_url)
    tab.text_box.fill(PROGRAM)
    tab.get_button("Solve").click()
    expect(tab.page.locator(".st-key-offer")).to_contain_text(SUMMARY)
    expect(tab.text_box).to_have_value(PROGRAM)
