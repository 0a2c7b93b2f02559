"""An interrupted recording saves no partial clip."""

import pytest
from playwright.sync_api import expect

from tests.browser.cases import SMALL_BOARD
from tests.browser.player_helpers import solve_and_seek_to_end

_CLICK_PLAY = "player.root.querySelector('.player-toolbar > .primary').click()"
INTERRUPTIONS = {
    "pause and resume in one frame": lambda app: app.evaluate_with_player(f"[{_CLICK_PLAY}, {_CLICK_PLAY}].length"),
    "case change": lambda app: app.paste("5 6 0 0\n"),
}


@pytest.mark.parametrize("interruption", INTERRUPTIONS)
def test_interrupted_recording_shows_notice_and_saves_nothing(new_tab, interruption):
    app, downloads = new_tab().open("snakes"), []
    app.page.on("download", lambda download: downloads.append(download))
    solve_and_seek_to_end(app, SMALL_BOARD)
    app.get_button("Share").click()
    app.get_button("Record a clip").click()
    expect(app.get_button("Pause")).to_be_visible()
    INTERRUPTIONS[interruption](app)
    expect(app.page.locator(".player-notice")).to_contain_text("no clip was saved")
    expect(app.get_button("Share")).to_be_visible()
    assert downloads == []
