"""User input survives a server restart, a reload, a duplicated tab and a failed script download."""

import re
from random import Random
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from scripts.driver import Driver
from solver.core.link import Link, parse_link
from tests.browser.cases import SMALL_BOARD, SNAKES, TREASURE, get_square_centre
from tests.browser.restartable_server import OFFLINE_ERRORS, RestartableServer
from tests.browser.test_editing import start_editing


def generate_text_over_link_limit():
    random = Random(1)
    ladder_starts = random.sample(range(1, 5000), 2000)
    return "100 100 0 2000\n" + "".join(f"{start} {random.randrange(5000, 10_000)}\n" for start in ladder_starts)


@pytest.fixture
def restartable_server():
    with RestartableServer() as server:
        yield server


def test_tab_state_survives_server_restarts(restartable_server, new_tab):
    app, text = (
        new_tab(restartable_server.url, expected_error=OFFLINE_ERRORS).open("snakes"),
        generate_text_over_link_limit() + SNAKES.batch,
    )
    app.paste(text)
    app.select_format("SPOJ")
    app.select_case(2)
    app.select_view("With a fair die")
    app.seek(2)
    app.fill("not yet solved")

    restartable_server.stop()
    expect(app.player).to_contain_text("No connection to the server")
    restartable_server.start()
    expect(app.player).not_to_contain_text("No connection to the server", timeout=90_000)
    app.wait_until_idle()
    expect(app.text_box).to_have_value("not yet solved")
    expect(app.case_details).to_contain_text("Case 2 of 4")
    expect(app.answer).to_contain_text("Expected throws")
    app.expect_step(2)
    app.undo_button.click()
    expect(app.text_box).to_have_value(text)
    expect(app.undo_button).to_have_text("Undo format")
    app.get_button("Share").click()
    assert app.download(app.get_button("Download HTML")).read_text("utf-8").startswith("<!doctype html>")

    # In the second outage, the user acts before the server restarts.
    restartable_server.stop()
    expect(app.player).to_contain_text("No connection to the server")
    app.view_menu.click()
    app.get_button("Search on the board").click()
    restartable_server.start()
    expect(app.answer).to_have_text(SNAKES.format_answer(3), timeout=90_000)
    expect(app.text_box).to_have_value(text)
    app.page.goto("about:blank")


def test_present_mode_works_offline_and_paste_is_sent_on_reconnect(restartable_server, new_tab):
    app = new_tab(restartable_server.url, expected_error=OFFLINE_ERRORS).open("treasure")
    app.get_button("Present").click()
    app.page.evaluate("""new MutationObserver(() => {
      window.sawConnectionError ||= document.body.textContent.includes("Connection error");
    }).observe(document.body, { childList: true, subtree: true })""")
    restartable_server.stop()
    expect(app.player).to_contain_text("No connection to the server")
    app.page.wait_for_function("window.sawConnectionError")
    expect(app.page.get_by_text("Connection error")).to_have_count(0)
    app.press("Home", "PageDown", "PageDown")
    app.expect_step(2)
    assert app.page.evaluate("Boolean(document.fullscreenElement)")

    app.page.evaluate("document.exitFullscreen()")
    app.fill(TREASURE.texts[0])
    app.get_button("Solve").click()
    restartable_server.start()
    expect(app.answer).to_have_text(TREASURE.format_answer(3), timeout=90_000)
    app.page.goto("about:blank")


# Records focus outside the text box in the first task after each DOM mutation: the earliest that a key could arrive.
_WATCH_FOCUS = """() => {
  window.focusMisses = [];
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => document.activeElement.id === "test-case" || focusMisses.push(document.activeElement.tagName);
  new MutationObserver(() => {
    window.sawConnectionError ||= document.body.textContent.includes("Connection error");
    port2.postMessage(0);
  }).observe(document.body, { childList: true, subtree: true });
}"""


def test_typing_during_disconnect_is_neither_lost_nor_submitted(restartable_server, new_tab):
    app = new_tab(restartable_server.url, expected_error=OFFLINE_ERRORS).open("snakes")
    app.paste(SMALL_BOARD)
    app.text_box.press("Control+End")
    app.page.evaluate(_WATCH_FOCUS)
    restartable_server.stop()
    typed_text = ""
    while not app.page.evaluate("window.sawConnectionError") or not typed_text.endswith("x" * 20):
        key = "x" if app.page.evaluate("window.sawConnectionError") else "1"
        app.page.keyboard.type(key, delay=10)
        typed_text += key
    assert app.page.evaluate("focusMisses") == []
    restartable_server.start()
    expect(app.player).not_to_contain_text("No connection to the server", timeout=90_000)
    expect(app.undo_button).to_be_enabled()
    assert app.input_text == SMALL_BOARD + typed_text
    expect(app.alert).to_have_count(0)
    app.page.goto("about:blank")


def test_edits_and_undo_are_rejected_while_disconnected(restartable_server, new_tab):
    app = new_tab(restartable_server.url, expected_error=OFFLINE_ERRORS).open("snakes")
    start_editing(app, SMALL_BOARD)
    restartable_server.stop()
    expect(app.player).to_contain_text("No connection to the server")
    app.click_point(get_square_centre(2))
    app.click_point(get_square_centre(19))
    expect(app.heading).to_have_text("Edit refused")
    expect(app.caption).to_contain_text("No connection to the server, so nothing was changed")
    expect(app.undo_button).to_be_disabled()
    app.press("Control+z")
    restartable_server.start()
    expect(app.player).not_to_contain_text("No connection to the server", timeout=90_000)
    app.select_view("With a fair die")
    expect(app.answer).to_contain_text("Expected throws")
    assert app.input_text == SMALL_BOARD
    expect(app.undo_button).to_have_text("Undo paste")
    app.page.goto("about:blank")


def wait_for_stored_entry(app, key_suffix, substring):
    """Wait until the sessionStorage entry "snakes `key_suffix`" contains `substring`."""
    app.page.wait_for_function(f"sessionStorage['snakes {key_suffix}']?.includes('{substring}')")


def test_reload_restores_step_history_and_text_over_link_limit(snakes):
    app, text = snakes, generate_text_over_link_limit()
    app.paste(SMALL_BOARD)
    app.paste(text)
    app.seek(5)
    app.page.reload()
    expect(app.text_box).to_have_value(text)
    app.expect_step(5)
    expect(app.get_button("Play")).to_be_visible()
    app.undo_button.click()
    expect(app.text_box).to_have_value(SMALL_BOARD)


_EXPIRE_TEXTS_AND_DELETE_ONE = """(deletedText) => new Promise((resolve) => {
  indexedDB.open("snakes-and-treasure").onsuccess = ({ target: { result: database } }) => {
    const transaction = database.transaction("texts", "readwrite");
    transaction.oncomplete = resolve;
    transaction.objectStore("texts").openCursor().onsuccess = ({ target: { result: cursor } }) => {
      if (cursor?.value.text === deletedText) cursor.delete();
      else cursor?.update({ ...cursor.value, used: 0 });
      cursor?.continue();
    };
  };
})"""


def test_missing_or_expired_stored_text_loses_only_its_own_undo_entry(new_tab):
    app = new_tab().open("snakes")
    for text in SNAKES.texts:
        app.paste(text)
    app.switch_page("Treasure")
    app.page.evaluate(_EXPIRE_TEXTS_AND_DELETE_ONE, SNAKES.texts[1])
    app.page.reload()
    app.wait_for_picture()
    app.switch_page("Snakes")
    expect(app.text_box).to_have_value(SNAKES.texts[2])
    app.undo_button.click()
    expect(app.text_box).to_have_value(SNAKES.texts[0])


def test_reload_restores_dialog_fields(snakes):
    snakes.select_example("Title, question and view")
    question = snakes.page.get_by_role("textbox", name="Question")
    view = snakes.page.get_by_role("combobox", name="Opens in")
    question.fill("How far?")
    view.click()
    snakes.page.get_by_role("option", name="Search as a graph").click()
    snakes.page.reload()
    expect(question).to_have_value("How far?")
    snakes.press("Escape")
    snakes.page.mouse.click(5, 300)
    snakes.get_button("Write it into the text").click()
    expect(snakes.text_box).to_have_value(re.compile(r"# view: graph\n# ask: How far\?"))


def test_reload_restores_file_over_session_storage_quota(new_tab):
    app = new_tab().open("snakes")
    app.upload((SMALL_BOARD + " " * 9_000_000 + "\n2 3 0 0\n").encode())
    expect(app.case_details).to_contain_text("Case 1 of 2")
    wait_for_stored_entry(app, "work", "file")
    app.page.reload()
    expect(app.case_details).to_contain_text("Case 1 of 2")
    expect(app.text_box).to_have_attribute("placeholder", re.compile("9.0 MB"))


def test_duplicated_tab_copies_state_and_is_independent(new_tab):
    app, text = new_tab().open("snakes"), generate_text_over_link_limit()
    app.paste(text)
    wait_for_stored_entry(app, "work", "paste")
    with app.page.expect_popup() as popup_info:
        app.page.evaluate("void window.open(location.href)")
    duplicate = Driver(popup_info.value, app.base_url)
    expect(duplicate.text_box).to_have_value(text)
    duplicate.fill(SMALL_BOARD)
    duplicate.get_button("Solve").click()
    expect(duplicate.answer).to_have_text(SNAKES.format_answer(3))
    app.page.reload()
    expect(app.text_box).to_have_value(text)


def test_private_notes_are_stored_but_not_shared(snakes):
    public_text = f"# Title\n{SMALL_BOARD}"
    snakes.paste(f"# Private note\n{public_text}")
    snakes.get_button("Share").click()
    snakes.get_button("Copy link").click()
    for url in snakes.page.evaluate("navigator.clipboard.readText()"), snakes.page.url:
        assert parse_link(dict(parse_qsl(urlsplit(url).query))).text == public_text
    wait_for_stored_entry(snakes, "work", "paste")
    snakes.page.reload()
    expect(snakes.text_box).to_have_value(f"# Private note\n{public_text}")


def test_unknown_query_parameters_are_preserved(new_tab):
    app = new_tab().open(f"snakes?embed=true&course=a%20b&{Link(SMALL_BOARD).encode_query()}&step=2")
    app.paste("5 6 0 0")
    expect(app.page).to_have_url(
        f"{app.base_url}/snakes?embed=true&course=a%20b&{Link('5 6 0 0', view='fewest').encode_query()}"
    )


@pytest.mark.parametrize("script_path", ["plotly.min.js", "player/bundle.js", "host/page-state.js"])
def test_failed_script_download_is_reported_and_can_be_retried(new_tab, script_path):
    app = new_tab(expected_error="ERR_FAILED")
    app.page.route(f"**/{script_path}", lambda route: route.abort())
    app.page.goto(f"{app.base_url}/snakes?{Link(SMALL_BOARD).encode_query()}")
    expect(app.alert).to_contain_text("could not be loaded")
    app.page.unroute(f"**/{script_path}")
    app.get_button("Try again").click()
    expect(app.answer).to_have_text(SNAKES.format_answer(3))


def test_event_with_lost_response_applies_exactly_once(new_tab):
    """Simulate a suspended laptop: the server handles the event, but its response is lost."""
    app, socket_pairs = new_tab(expected_error=OFFLINE_ERRORS), []

    def forward_socket(socket):
        socket_pairs.append((socket, socket.connect_to_server()))

    app.page.route_web_socket("**/_stcore/stream", forward_socket)
    app.open("snakes")
    for text, answer in zip(SNAKES.texts, SNAKES.answers, strict=True):
        app.fill(text)
        app.get_button("Solve").click()
        expect(app.answer).to_have_text(SNAKES.format_answer(answer))
    [(browser_socket, server_socket)] = socket_pairs
    server_socket.on_message(lambda _: browser_socket.close())
    app.undo_button.click()
    expect(app.text_box).to_have_value(SNAKES.texts[1])
    assert len(socket_pairs) == 2
    app.redo_button.click()
    expect(app.text_box).to_have_value(SNAKES.texts[2])
    expect(app.redo_button).to_be_disabled()
