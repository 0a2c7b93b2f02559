"""Automatic advance through the cases of a batch."""

from playwright.sync_api import expect

from scripts.fake_clock import advance_clock, freeze_clock
from tests.browser.cases import SMALL_BOARD

TRIVIAL, UNSOLVABLE = "1 1 0 0\n", "1 2 1 0\n2 1\n"


def test_trivial_cases_are_skipped_unless_a_dialog_is_open(snakes):
    snakes.paste(TRIVIAL + UNSOLVABLE + SMALL_BOARD + TRIVIAL)
    expect(snakes.case_details).to_contain_text("Case 3 of 4")
    freeze_clock(snakes)
    expect(snakes.get_button("Next case")).to_contain_class("primary")
    expect(snakes.tab_body.locator("small").nth(2)).to_contain_text("3")

    snakes.paste(TRIVIAL + SMALL_BOARD)
    expect(snakes.case_details).to_contain_text("Case 1 of 2")
    snakes.get_button("File & examples").click()
    snakes.get_button("Title, question and view…").click()
    snakes.page.get_by_role("dialog").get_by_label("Title", exact=True).fill("Unsaved")
    advance_clock(snakes, 5)
    snakes.expect_step(snakes.last_step)
    assert snakes.evaluate_with_player("player.store.state.pendingCase ?? player.session.caseIndex") == 0

    # Clear the pinned case, so that only the open dialog prevents the advance.
    snakes.evaluate_with_player("player.store.dispatch((state) => ({ ...state, pinnedCaseIndex: null }))")
    snakes.evaluate_with_player("player.root.querySelector('.player-toolbar > .primary').click()")
    advance_clock(snakes, 5)
    snakes.expect_step(snakes.last_step)
    assert snakes.evaluate_with_player("player.store.state.pendingCase ?? player.session.caseIndex") == 0
    expect(snakes.page.get_by_role("dialog").get_by_label("Title", exact=True)).to_have_value("Unsaved")
