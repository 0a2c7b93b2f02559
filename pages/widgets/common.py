"""The configuration of every page, and functions that display untrusted text safely."""

from html import escape

import streamlit as st

from pages.scenes.files import ASSETS_DIRECTORY


def configure_page(title: str) -> None:
    st.set_page_config(title, (ASSETS_DIRECTORY / "icon.svg").read_text("utf-8"), "wide", "collapsed")
    st.html(ASSETS_DIRECTORY / "page.css")


def show_notice(text: str, kind: str = "note", headline: str = "", quote: str = "") -> None:
    """Show `headline`, `text` and `quote` as plain text. `kind` is a class of page.css: note, error, hint or small."""
    parts = [("strong", headline), ("p", text), ("pre", quote)]
    body = "".join(f"<{tag}>{escape(content)}</{tag}>" for tag, content in parts if content)
    st.html(f'<div class="notice {kind}" role="{"alert" if kind == "error" else "note"}">{body}</div>')


def format_sentence(message: str) -> str:
    """Return `message` with its first letter capitalized and a full stop appended."""
    return f"{message[0].upper()}{message[1:]}."
