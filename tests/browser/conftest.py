"""A server and a browser shared by all tests. A script error or a request to another host fails any test."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.driver import APP_SCRIPT, Driver, launch_chromium, serve_script
from tests.browser.cases import PAGES

_VIEWPORT = {"width": 1280, "height": 720}
_TIMEOUT_MS = 20_000
# On a deep link, Streamlit requests these endpoints under the page's path before it tries the root.
_SERVER_PROBE_URL = re.compile(r"/\w+/_stcore/(health|host-config)$")


@pytest.fixture(scope="session")
def server():
    with serve_script(APP_SCRIPT) as (base_url, _):
        yield base_url


@pytest.fixture(scope="session")
def browser():
    expect.set_options(timeout=_TIMEOUT_MS)
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture(scope="session")
def reused_tab(browser, server):
    """Return a driver shared between tests, and its error list. Its compiled-script cache halves the load time."""
    context = browser.new_context(viewport=_VIEWPORT, permissions=["clipboard-read", "clipboard-write"])
    errors = []
    return _create_monitored_driver(context.new_page(), server, errors), errors


@pytest.fixture
def tab(reused_tab):
    """Yield the shared driver, with empty session storage. A test that adds listeners or scripts needs `new_tab`."""
    driver, errors = reused_tab
    errors.clear()
    driver.page.emulate_media(color_scheme="light", reduced_motion="no-preference")
    yield driver
    all_errors = errors + _get_streamlit_exceptions(driver)
    _reset_tab(driver)
    assert all_errors == []


@pytest.fixture
def new_tab(browser, server):
    """Yield a function that opens a blank tab in a new browser context and returns its driver.

    `expected_error` is a pattern for console errors to ignore; `options` are passed to the context.
    """
    errors, drivers = [], []

    def open_tab(base_url=server, expected_error=None, **options):
        drivers.append(
            _create_monitored_driver(
                browser.new_page(**{"viewport": _VIEWPORT} | options), base_url, errors, expected_error
            )
        )
        return drivers[-1]

    yield open_tab
    for driver in drivers:
        errors += _get_streamlit_exceptions(driver)
        driver.page.close()
    assert errors == []


def _reset_tab(driver):
    """Navigate `driver` away from the app, which stops its animation, and clear its session storage."""
    driver.page.goto(f"{driver.base_url}/favicon.png")
    driver.page.evaluate("sessionStorage.clear()")


def _get_streamlit_exceptions(driver):
    return driver.page.get_by_test_id("stException").all_inner_texts()


def _create_monitored_driver(page, base_url, errors, expected_error=None):
    """Return a driver for `page` that appends script errors and requests outside `base_url` to `errors`.

    Console errors that match the pattern `expected_error` are ignored.
    """

    def check_url(url):
        url_parts = urlsplit(url)
        if url_parts.scheme not in ("data", "blob", "file") and url_parts.netloc != urlsplit(base_url).netloc:
            errors.append(f"unexpected request to {url}")

    def check_message(message):
        if expected_error and re.search(expected_error, message.text):
            return
        if message.type == "error" and not _SERVER_PROBE_URL.search(message.location["url"]):
            errors.append(f"{message.text} at {message.location['url'][:100]}")

    page.on("request", lambda request: check_url(request.url))
    page.on("websocket", lambda socket: check_url(socket.url))
    page.on("console", check_message)
    page.on("pageerror", lambda error: errors.append(error.stack or error.message))
    page.set_default_timeout(_TIMEOUT_MS)
    return Driver(page, base_url)


@pytest.fixture(params=PAGES, ids=lambda page: page.name)
def problem(request):
    return request.param


@pytest.fixture
def app(tab, problem):
    """Return a driver on the page of `problem`, showing its default example."""
    return tab.open(problem.name)


@pytest.fixture
def snakes(tab):
    return tab.open("snakes")


@pytest.fixture
def treasure(tab):
    return tab.open("treasure")
