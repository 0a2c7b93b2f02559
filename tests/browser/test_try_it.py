"""Try it mode, views of incorrect algorithms, and drag edits."""

from itertools import combinations
from math import dist

from playwright.sync_api import expect

from solver.core.link import Link
from tests.browser.cases import DOUBLE_GRID, GRID, SMALL_BOARD, SNAKES, TREASURE, get_square_centre
from tests.browser.player_helpers import enter_present_mode, get_pixel_color, solve_and_seek_to_end

_OPTION_POINTS = """(await import(document.querySelector('link[href$="/bundle.js"]').href))
  .bundledModules["player/modes/try-it.js"].getOptionPoints(player.store.state)"""


def test_try_it_accepts_keys_and_clicks_offline(new_tab):
    app = new_tab().open(f"snakes?{Link(SMALL_BOARD).encode_query()}")
    app.page.context.set_offline(True)
    app.start_try_it()
    expect(app.answer).to_have_text(SNAKES.format_answer("?"))
    app.press("3")
    expect(app.caption).to_have_text("From 0, a 3 lands on 3, and its ladder leads to 11.")
    app.press("6")
    expect(app.heading).to_have_text("Your turn · 2 throws")
    for button_name in "Next step", "Play", "Edit", "Previous step":
        app.get_button(button_name).click()
        expect(app.answer).to_have_text(SNAKES.format_answer("?"))
    expect(app.heading).to_have_text("Your turn · 1 throw")
    expect(app.slider).to_be_disabled()
    app.press("6")
    app.get_button("Take back").click()
    app.click_point(get_square_centre(12))
    app.get_button("throw 2").click()
    app.press("6")
    expect(app.heading).to_have_text("You took 4 throws (dashed)")
    expect(app.caption).to_have_text(
        "The best route takes 3 throws. Move 2 (ringed) was the first to make your route longer. "
        "From 11, a 1 lands on 12."
    )
    expect(app.answer).to_have_text(SNAKES.format_answer(3))
    assert app.get_line_points("route")

    app.press("Backspace", "Backspace", "Backspace", "3", "6")
    expect(app.caption).to_have_text("The best route takes 3 throws. No throw of yours made your route longer.")
    app.press("PageDown")
    expect(app.caption).to_contain_text("Square 0 leaves the queue")
    app.page.context.set_offline(False)


def test_try_it_accepts_taps_on_doors(new_tab):
    app = new_tab(has_touch=True).open(f"treasure?{Link(GRID).encode_query()}")
    app.get_button("Try it").tap()
    app.get_button("Find the route yourself").tap()
    for door in (30, 50), (15, 70), (0, 85):
        app.page.touchscreen.tap(*app.to_window_pixel(door))
    expect(app.heading).to_have_text("You took 3 doors (dashed)")
    expect(app.caption).to_contain_text("The best route takes 2 doors. Move 2 (ringed) was the first")


def test_try_it_can_be_abandoned_on_unsolvable_board(snakes):
    solve_and_seek_to_end(snakes, "1 2 1 0\n2 1")
    snakes.press("t", "2")
    snakes.get_button("Show the best route").click()
    expect(snakes.caption).to_contain_text("The top cannot be reached.")


def test_door_options_are_visible_and_separate_with_30_walls(treasure):
    treasure.select_example("Deep among 30 walls")
    treasure.start_try_it()
    for _ in range(3):
        points = [treasure.to_window_pixel(point) for point in treasure.evaluate_with_player(_OPTION_POINTS)]
        bounds = treasure.surface.bounding_box()
        assert all(0 < x - bounds["x"] < bounds["width"] and 0 < y - bounds["y"] < bounds["height"] for x, y in points)
        assert min(dist(*pair) for pair in combinations(points, 2)) > 18
        treasure.press("1")


def test_portrait_phone_shows_dice_and_board(new_tab):
    app = new_tab(viewport={"width": 375, "height": 667}, has_touch=True, is_mobile=True).open("snakes")
    app.start_try_it()
    for element in app.surface, app.get_button("throw 6"), app.get_button("Show the best route"):
        expect(element).to_be_in_viewport(ratio=0.95)


def test_greedy_view_offers_counterexample_for_passing_case(tab):
    app = tab.open(f"snakes?{Link('2 3 0 0', view='greedy').encode_query()}")
    expect(app.caption).to_contain_text("Greedy happens to be right here")
    with app.expect_rerun():
        app.get_button("Show a case where it fails").click()
    app.seek_to_end()
    expect(app.heading).to_have_text("Greedy fails")
    app.select_view("Search on the board")
    app.seek_to_end()
    expect(app.heading).to_have_text("Solved")


def test_treasure_drag_updates_answer_colors_and_route(treasure):
    solve_and_seek_to_end(treasure, DOUBLE_GRID)
    treasure.hide_answer()
    treasure.expect_step(0)
    enter_present_mode(treasure)
    treasure.get_button("Edit").click()
    nearest_color = get_pixel_color(treasure, (60, 60))
    treasure.hover_point((40, 50))
    treasure.page.mouse.down()
    for point, neighbour, answer in (((22, 50), (22, 62), 2), ((7, 7), (11, 11), 1)):
        treasure.hover_point(point)
        expect(treasure.answer).to_have_text(TREASURE.format_answer(answer))
        assert [round(value) for value in treasure.get_line_points("route")[0]] == list(point)
        assert get_pixel_color(treasure, neighbour) == nearest_color != get_pixel_color(treasure, (60, 60))
    assert treasure.input_text == DOUBLE_GRID
    with treasure.expect_rerun():
        treasure.page.mouse.up()
    expect(treasure.answer).to_have_text(TREASURE.format_answer(1))
    assert [round(float(value)) for value in treasure.input_text.split()[-2:]] == [7, 7]


def test_drag_moves_jump_endpoints(snakes):
    solve_and_seek_to_end(snakes, SMALL_BOARD)
    snakes.get_button("Edit").click()
    snakes.drag(get_square_centre(11), get_square_centre(19))
    expect(snakes.text_box).to_have_value("4 5 1 1\n17 4\n3 19\n")
    expect(snakes.answer).to_have_text(SNAKES.format_answer(2))
    snakes.drag(get_square_centre(17), get_square_centre(12))
    expect(snakes.text_box).to_have_value("4 5 1 1\n12 4\n3 19\n")
    expect(snakes.get_button("Play")).to_be_visible()


def test_drag_moves_wall_endpoint_in_map_view(treasure):
    solve_and_seek_to_end(treasure, GRID)
    treasure.select_view("Map of the rooms")
    treasure.seek_to_end()
    expect(treasure.caption).to_have_text("The safest hiding place is near (50, 50): it needs 2 doors.")
    treasure.get_button("Edit").click()
    treasure.hover_point((30, 10))
    assert treasure.get_line_points("wrong")
    treasure.drag((30, 0), (20, 3))
    expect(treasure.text_box).to_have_value(GRID.replace("30 0 30", "20 0 30"))
