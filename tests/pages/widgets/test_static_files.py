"""Tests of the static files that are served to the browser."""

import asyncio
import gzip
from concurrent.futures import ThreadPoolExecutor
from importlib import reload

import pytest
from starlette.datastructures import Headers
from starlette.responses import HTMLResponse
from starlette.routing import Router

from pages.scenes import files
from pages.widgets import static_files


def test_asset_list_excludes_hidden_and_backup_files(monkeypatch, tmp_path):
    monkeypatch.setattr(files, "ASSETS_DIRECTORY", tmp_path)
    (tmp_path / "player").mkdir()
    for name in (".DS_Store", "._player.js", "player.js~", "Thumbs.db", "player.js", "player.css"):
        (tmp_path / "player" / name).write_bytes(b"\0\xff")
    assert [path.name for path in files.list_browser_files("player")] == ["player.css", "player.js"]


@pytest.fixture
def assets_directory(monkeypatch, tmp_path):
    (tmp_path / "host").mkdir(parents=True)
    (tmp_path / "host" / "one.js").write_text("first")
    monkeypatch.setattr(files, "ASSETS_DIRECTORY", tmp_path)
    yield tmp_path
    monkeypatch.undo()
    reload(static_files)


def fetch_response(app, path, encodings=b"identity"):
    """Return the status, headers and body with which the ASGI `app` answers a request for `path`."""
    sent_messages = []

    async def send_message(message):
        sent_messages.append(message)

    scope = {"type": "http", "method": "GET", "path": path, "headers": [(b"accept-encoding", encodings)]}
    with ThreadPoolExecutor() as pool:  # Playwright may have an event loop in this thread
        pool.submit(asyncio.run, app(scope, None, send_message)).result()
    return sent_messages[0]["status"], Headers(raw=sent_messages[0]["headers"]), sent_messages[1]["body"]


def start_server():
    """Reload the routes, and return a function that fetches a URL as its status, headers and body."""
    router = Router(reload(static_files).create_routes())
    return lambda url, *encodings: fetch_response(router, f"/{url}", *encodings)


def test_url_content_is_immutable(assets_directory):
    fetch_url = start_server()
    old_url = static_files.get_file_url("host/one.js")
    (assets_directory / "host" / "one.js").write_text("second")
    status, headers, body = fetch_url(old_url)
    assert (status, body) == (200, b"first")
    assert "immutable" in headers["cache-control"]

    fetch_url = start_server()
    assert fetch_url(static_files.get_file_url("host/one.js"))[2] == b"second"
    for missing_url in (old_url, static_files.get_file_url("host/two.js")):
        status, headers, _ = fetch_url(missing_url)
        assert (status, headers.get("cache-control")) == (404, None)


def test_plotly_is_compressed_once(assets_directory):
    fetch_url = start_server()
    plotly_url = static_files.get_player_urls()[0]
    (_, headers, first_body), (_, _, second_body) = fetch_url(plotly_url, b"gzip, br"), fetch_url(plotly_url, b"gzip")
    assert headers["content-encoding"] == "gzip"
    assert first_body is second_body
    assert gzip.decompress(first_body) == fetch_url(plotly_url)[2] == files.PLOTLY_SCRIPT_PATH.read_bytes()


@pytest.mark.parametrize(("path", "is_preloaded"), [("/snakes", True), ("/base/treasure", True), ("/", False)])
def test_only_problem_pages_preload_plotly(path, is_preloaded):
    _, headers, _ = fetch_response(static_files.add_preload_header(HTMLResponse("page")), path)
    plotly_link = f"<{static_files.get_player_urls()[0]}>; rel=preload; as=script"
    assert (plotly_link in headers.get("link", "")) == is_preloaded
