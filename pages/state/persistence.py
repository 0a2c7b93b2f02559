"""Converts a PageState to the saved state of schema.py, and restores it from that state and the URL."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from hashlib import sha256
from typing import Any
from urllib.parse import parse_qsl

from pages.scenes.problem_page import ProblemPage
from pages.state.diagnosis_dialog import DiagnosisDialogState
from pages.state.events import Handshake
from pages.state.history import DocumentHistory, Revision
from pages.state.page_state import PageState, PlayerCommand
from pages.state.schema import SavedRevision, SavedState, SavedWrongAnswer, decode_saved_state, is_version_1
from solver.core import link
from solver.core.stored_text import StoredText
from solver.errors import InputError

_DIAGNOSIS_DIALOG_NAME = "why"
_MISSING_TEXT_WARNING = "Your browser no longer has your latest text."


def save_page_state(page_state: PageState[Any]) -> tuple[SavedState, dict[str, str]]:
    """Return the saved form of `page_state`, and the texts that it refers to, keyed by digest."""
    history, texts = page_state.history, dict[str, str]()
    saved_state = SavedState(
        version=2,
        current_revision=_save_revision(history.current, texts),
        undo_stack=[_save_revision(revision, texts) for revision in history.undo_stack],
        redo_stack=[_save_revision(revision, texts) for revision in history.redo_stack],
        view_key=history.view_key,
        hide_answer=history.hide_answer,
        query=_build_query(page_state),
        scene_revision=page_state.player_command.scene_revision,
        min_editable_revision=page_state.player_command.min_editable_revision,
        focus_count=page_state.player_command.focus_count,
        open_dialog=_DIAGNOSIS_DIALOG_NAME if page_state.diagnosis_dialog.is_open else page_state.open_dialog,
        is_comparing_output=page_state.diagnosis_dialog.is_comparing,
        program_output_digest=_save_text(page_state.diagnosis_dialog.program_output, texts),
        widget_cache=page_state.widget_cache,
    )
    return saved_state, texts


def _save_text(text: str, texts: dict[str, str]) -> str:
    """Add `text` to `texts`, and return its digest."""
    digest = sha256(text.encode()).hexdigest()[:20]
    texts[digest] = text
    return digest


def _save_revision(revision: Revision, texts: dict[str, str]) -> SavedRevision:
    return SavedRevision(
        text_digest=_save_text(revision.text, texts),
        change_label=revision.change_label,
        format_key=revision.format_key,
        case_index=revision.case_index,
        is_typed=revision.is_typed,
        random_size=revision.random_size,
        random_seed=revision.random_seed,
        wrong_answer=_save_wrong_answer(revision.wrong_answer) if revision.wrong_answer else None,
    )


def _save_wrong_answer(wrong_answer: link.WrongAnswer) -> SavedWrongAnswer:
    return SavedWrongAnswer(
        wrong_answer.case, wrong_answer.mistake, wrong_answer.twin, wrong_answer.actual_output, wrong_answer.shows_twin
    )


def _build_query(page_state: PageState[Any]) -> str:
    """Return the URL's query string, which is empty for the initial example or a text too long for a link."""
    query, page = page_state.build_link_query(), page_state.page
    initial_query = link.Link(page.default_text, view=page.views[0].key).encode_query()
    return query if query and page_state.history.current.text and query != initial_query else ""


def restore_page_state[Case](page: ProblemPage[Case], handshake: Handshake) -> PageState[Case]:
    """Rebuild the state that `handshake` describes. A link that the page did not write opens as a new revision."""
    link_fields = {name: value for name, value in parse_qsl(handshake.query) if name in link.QUERY_PARAMETERS}
    if not (saved_state := decode_saved_state(handshake.saved_state)):
        page_state = PageState(page, DocumentHistory(Revision(""), page.views[0].key))
        if not _open_link(page_state, link_fields) and not page_state.messages.open_error:
            page_state.history.current = Revision(page.default_text)
        page_state.history.undo_stack.clear()
        return page_state
    page_state = _load_state(page, saved_state, handshake)
    if saved_state.current_revision.text_digest not in handshake.texts:
        if not _open_link(page_state, link_fields):
            page_state.reopen_scene("result")
            page_state.messages.warning = _MISSING_TEXT_WARNING
    elif link_fields != dict(parse_qsl(saved_state.query)):
        previous_text = page_state.history.current.text
        _open_link(page_state, link_fields)
        page_state.messages.link_replaced_text = previous_text not in (
            "",
            page.default_text,
            page_state.history.current.text,
        )
    return page_state


def _load_state[Case](page: ProblemPage[Case], saved_state: SavedState, handshake: Handshake) -> PageState[Case]:
    """Convert `saved_state`. If the current text is missing, the latest remaining revision becomes current."""
    texts, playback = handshake.texts, handshake.playback
    if is_version_1(handshake.saved_state):
        texts = {digest: page.restore_lesson_headings(text) for digest, text in texts.items()}
    revisions = _load_revisions(page, [*saved_state.undo_stack, saved_state.current_revision], texts) or [Revision("")]
    history = DocumentHistory(
        current=revisions[-1],
        view_key=saved_state.view_key if saved_state.view_key in page.views_by_key else page.views[0].key,
        hide_answer=saved_state.hide_answer,
        undo_stack=revisions[:-1],
        redo_stack=_load_revisions(page, saved_state.redo_stack, texts),
    )
    player_command = PlayerCommand(
        scene_revision=saved_state.scene_revision,
        start_mode="result",
        step=playback.step if playback.scene_revision == saved_state.scene_revision else None,
        focus_count=saved_state.focus_count,
        min_editable_revision=saved_state.min_editable_revision,
    )
    diagnosis_dialog = DiagnosisDialogState(
        is_open=saved_state.open_dialog == _DIAGNOSIS_DIALOG_NAME,
        is_comparing=saved_state.is_comparing_output,
        program_output=texts.get(saved_state.program_output_digest, ""),
    )
    open_dialog = "" if diagnosis_dialog.is_open else saved_state.open_dialog
    dialog_fields = handshake.dialog_fields if saved_state.open_dialog else {}
    return PageState(
        page,
        history,
        player_command,
        saved_state.widget_cache,
        diagnosis_dialog,
        open_dialog=open_dialog,
        dialog_fields=dialog_fields,
    )


def _load_revisions(
    page: ProblemPage[Any], saved_revisions: Iterable[SavedRevision], texts: Mapping[str, str]
) -> list[Revision]:
    """Convert `saved_revisions`, omitting each whose text is not in `texts`."""
    return [
        Revision(
            text=texts[saved.text_digest],
            change_label=saved.change_label,
            format_key=saved.format_key if saved.format_key in page.problem.edition_keys else None,
            case_index=saved.case_index,
            is_typed=saved.is_typed,
            random_size=saved.random_size,
            random_seed=saved.random_seed,
            wrong_answer=_load_wrong_answer(saved.wrong_answer) if saved.wrong_answer else None,
        )
        for saved in saved_revisions
        if saved.text_digest in texts
    ]


def _load_wrong_answer(saved: SavedWrongAnswer) -> link.WrongAnswer:
    return link.WrongAnswer(
        saved.case_index, saved.mistake_key, saved.twin_index, saved.actual_output, saved.shows_twin
    )


def _open_link(page_state: PageState[Any], link_fields: Mapping[str, str]) -> bool:
    """Open the link in `link_fields`, or set an error message if it is damaged. Return whether it opened."""
    page = page_state.page
    try:
        if not (share_link := link.parse_link(link_fields)):
            return False
        if share_link.format not in (None, *page.problem.edition_keys) or share_link.view not in (
            "",
            *page.views_by_key,
        ):
            raise InputError(link.DAMAGED_LINK_MESSAGE)
    except InputError as error:
        page_state.messages.open_error = str(error)
        return False
    revision = Revision(page.restore_lesson_headings(share_link.text), "link", share_link.format)
    # A link to the current text lacks its private notes, which must stay in the box.
    if page_state.build_link_query() and page_state.batch.public_text == StoredText(share_link.text, share_link.format):
        revision = page_state.history.current
    page_state.load_document(replace(revision, case_index=share_link.case, wrong_answer=share_link.wrong_answer))
    page_state.history.view_key = share_link.view or page_state.history.view_key
    page_state.history.hide_answer = share_link.hide
    page_state.reopen_scene("result", share_link.step)
    return True
