"""A server that a test can stop, and start again at the same URL."""

from contextlib import ExitStack
from urllib.parse import urlsplit

from scripts.driver import APP_SCRIPT, serve_script

OFFLINE_ERRORS = "ERR_CONNECTION|_stcore|WebSocket|not responding"
"""Matches the console errors that are expected while the server is stopped."""


class RestartableServer(ExitStack):
    url = "http://127.0.0.1:0"

    def __enter__(self):
        self.start()
        return self

    def start(self):
        self.url, _ = self.enter_context(serve_script(APP_SCRIPT, port=urlsplit(self.url).port))

    stop = ExitStack.close
