"""The handout, on the page and in a sandboxed frame."""

import re
from html import escape

from playwright.sync_api import expect

from pages.export.command import render_lesson_html
from tests.browser.cases import SMALL_BOARD
from tests.browser.player_helpers import solve_and_seek_to_end


def open_handout(page_or_frame):
    """Open the handout from the Share menu of `page_or_frame`, and return its dialog."""
    for name in "Share", "Print a handout":
        page_or_frame.get_by_role("button", name=name, exact=True).click()
    dialog = page_or_frame.get_by_role("dialog", name="Handout")
    expect(dialog.locator("section")).to_contain_text("Fewest throws = ____")
    return dialog


def test_handout_has_levels_and_blank_copy_and_is_printed_alone(snakes):
    snakes.page.emulate_media(color_scheme="dark")
    solve_and_seek_to_end(snakes, SMALL_BOARD)
    dialog = open_handout(snakes.page)
    levels = [f"Searching from the {name}" for name in ("start", "squares at distance 1", "squares at distance 2")]
    expect(dialog.locator("figure b")).to_have_text([*levels, "The route", "Solved"])
    expect(dialog.get_by_text("Ladders: 3→11. Snakes: 17→4.")).to_be_visible()
    assert len(set(dialog.locator("img").evaluate_all("images => images.map((image) => image.src)"))) == 6

    snakes.page.emulate_media(media="print")
    expect(snakes.player).to_be_hidden()
    expect(dialog.locator("header")).to_be_hidden()
    assert len(re.findall(rb"/Type /Page\b", snakes.page.pdf(format="A4"))) == 2
    snakes.page.emulate_media(media="null")

    snakes.press("Home", "Escape")
    expect(dialog).to_have_count(0)
    expect(snakes.heading).to_have_text("Solved")


def test_handout_opens_and_downloads_in_frame_that_refuses_popups_and_printing(new_tab):
    tab = new_tab()
    html = escape(render_lesson_html(SMALL_BOARD, None, hide=False))
    tab.page.set_content(
        f'<iframe sandbox="allow-scripts allow-downloads" width="1200" height="640" srcdoc="{html}"></iframe>'
    )
    dialog = open_handout(tab.page.frame_locator("iframe"))
    tab.page.set_content(tab.download(dialog.get_by_role("button", name="Download")).read_text("utf-8"))
    expect(tab.page.locator("img")).to_have_count(6)
    expect(tab.page.get_by_text("Ladders: 3→11. Snakes: 17→4.")).to_be_visible()


def test_handout_has_rule_and_lesson_texts(snakes):
    snakes.paste(f"# say: Watch the queue.\n# ask: How far?\n# answer: Three throws.\n{SMALL_BOARD}")
    dialog = open_handout(snakes.page)
    expect(dialog.locator("section")).to_contain_text("You choose what the die shows")
    expect(dialog.locator("article > p")).to_contain_text(
        ["You choose", "Watch the queue.", "How far?", "Answer: Three"]
    )
