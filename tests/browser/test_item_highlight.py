"""The player highlights an input item on request, and emits an event for the hovered item."""

from playwright.sync_api import expect

from tests.browser.cases import GRID, SMALL_BOARD, get_square_centre
from tests.browser.player_helpers import solve_and_seek_to_end

_READ_OVERLAY = "player.root.querySelectorAll('canvas')[1].toDataURL()"
_RECORD_EVENTS = "(window.hostEvents = [], player.store.subscribe('hostEvent', (event) => hostEvents.push(event)))"


def test_item_is_highlighted_and_described_in_every_view(snakes):
    solve_and_seek_to_end(snakes, SMALL_BOARD)
    for view in ("With a fair die", "Greedy", "Search as a graph", "Search on the board"):
        snakes.select_view(view)
        snakes.seek_to_end()
        expect(snakes.player).to_have_attribute("data-animating", "false")
        initial_overlay = snakes.evaluate_with_player(_READ_OVERLAY)
        assert snakes.evaluate_with_player("player.showItem(1)") == "A ladder from 3 up to 11"
        expect(snakes.tooltip).to_have_text("A ladder from 3 up to 11")
        assert snakes.evaluate_with_player(_READ_OVERLAY) != initial_overlay
        assert snakes.evaluate_with_player("player.showItem(2)") == ""
        assert snakes.evaluate_with_player(_READ_OVERLAY) == initial_overlay


def test_hover_emits_one_point_event_per_item(app, problem):
    text, point, item_index, sentence = {
        "snakes": (SMALL_BOARD, get_square_centre(17), 0, "A snake from 17 down to 4"),
        "treasure": (GRID, (70, 22), 1, "A wall from (70, 0) to (70, 100)"),
    }[problem.name]
    solve_and_seek_to_end(app, text)
    app.evaluate_with_player(_RECORD_EVENTS)
    app.hover_point(point)
    app.hover_point((point[0], point[1] - 0.05))
    app.answer.hover()
    assert app.evaluate_with_player("hostEvents") == [
        {"action": "point", "item": item_index, "sentence": sentence},
        {"action": "point", "item": None, "sentence": ""},
    ]
