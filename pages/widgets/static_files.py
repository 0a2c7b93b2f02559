"""Serves plotly.js and the app's scripts, styles and images beside Streamlit's own routes.

Browsers cache these files permanently, so a URL must always return the same bytes. The files are therefore read once,
and every URL contains a hash of them all.
"""

import gzip
import hashlib
from functools import cache
from pathlib import PurePosixPath

import streamlit as st
from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pages.export.bundling import bundle_modules
from pages.scenes.files import (
    ASSETS_DIRECTORY,
    PLOTLY_SCRIPT_PATH,
    get_asset_name,
    list_browser_files,
    read_player_sources,
)
from solver.catalog import PROBLEM_NAMES

_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".png": "image/png", ".webp": "image/webp"}
_CACHE_HEADERS = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}


def create_routes() -> list[Route]:
    path = PurePosixPath("/", st.get_option("server.baseUrlPath").strip("/"), get_file_url("{name:path}"))
    return [Route(str(path), _send_file)]


def add_preload_header(app: ASGIApp) -> ASGIApp:
    """Return `app` with a `Link` header on each problem's page, so that the scripts load while Streamlit starts."""

    async def handle_request(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_header(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).append("Link", _format_preload_links())
            await send(message)

        is_problem_page = scope.get("path", "").rpartition("/")[2] in PROBLEM_NAMES
        await app(scope, receive, send_with_header if is_problem_page else send)

    return handle_request


def get_file_url(name: str) -> str:
    """Return the versioned URL of the file `name`. It is relative to a page, so it works under any base path."""
    return f"files/{_compute_version_hash()}/{name}"


def get_player_urls() -> list[str]:
    """Return the URLs of Plotly, the host's files and the player's, so that the browser can load them in parallel."""
    return [get_file_url(name) for name in _read_files() if not name.startswith("pictures/")]


def _format_preload_links() -> str:
    plotly_url, *asset_urls = get_player_urls()
    module_links = [f"<{url}>; rel=modulepreload" for url in asset_urls if url.endswith(".js")]
    return ", ".join([f"<{plotly_url}>; rel=preload; as=script", *module_links])


async def _send_file(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in _read_files():
        return Response(status_code=404)
    media_type = _MEDIA_TYPES[PurePosixPath(name).suffix]
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        return Response(
            _compress_file(name), headers=_CACHE_HEADERS | {"Content-Encoding": "gzip"}, media_type=media_type
        )
    return Response(_read_files()[name], headers=_CACHE_HEADERS, media_type=media_type)


@cache
def _read_files() -> dict[str, bytes]:
    """Return the content of each served file, by name. The player is bundled, to save some 50 requests."""
    asset_paths = [*list_browser_files("host"), *sorted((ASSETS_DIRECTORY / "pictures").glob("*-*.*"))]
    return {
        PLOTLY_SCRIPT_PATH.name: PLOTLY_SCRIPT_PATH.read_bytes(),
        "player/bundle.js": f"{bundle_modules(read_player_sources('.js'))}export {{ bundledModules }};".encode(),
        "player/bundle.css": "".join(read_player_sources(".css").values()).encode(),
    } | {get_asset_name(path): path.read_bytes() for path in asset_paths}


@cache
def _compress_file(name: str) -> bytes:
    """Return the file `name`, gzipped. Streamlit's middleware would compress plotly.js again for every visitor."""
    return gzip.compress(_read_files()[name], compresslevel=6)


@cache
def _compute_version_hash() -> str:
    digest = hashlib.sha256()
    for name, content in _read_files().items():
        digest.update(f"{name} {len(content)} ".encode() + content)
    return digest.hexdigest()[:12]
