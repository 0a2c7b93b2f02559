"""The operations that build a lesson: a new text, a resized case, and edits of the list of cases."""

from collections.abc import Sequence
from typing import Any, Literal

from pages.scenes.case_editor import Size
from pages.state.history import Revision
from pages.state.page_state import PageState, StartMode
from solver import catalog
from solver.core.text_formatting import format_count, format_list
from solver.errors import CaseError
from solver.parsing.lesson import Heading
lazy from solver.parsing.case_list import NewCase, rearrange_cases

type CaseListOperation = Literal["add", "duplicate", "move-up", "move-down", "delete"]


def create_document(state: PageState[Any], size: Size) -> None:
    """Replace the text with an empty case of `size`, in the problem's original format, and open it in Edit."""
    case, _ = state.editor.resize_case(state.editor.empty_case, size)
    state.load_cases([case], f"new {state.editor.noun}", state.page.problem.edition())
    state.history.view_key = state.page.views[0].key
    state.reopen_scene("edit")


def resize_case(state: PageState[Any], size: Size) -> None:
    """Give the selected case `size`, and name the parts that this removes.

    Raise CaseError or InputError if the text cannot hold a case of `size`.
    """
    case, removed_parts = state.editor.resize_case(state.case, size)
    text = state.batch.text
    with state.batch.parse_text(text) as reading:
        text = reading.replace_case(text, state.case_index, case)
    with state.batch.parse_text(text) as reading:
        stored_size = state.editor.get_size(reading.cases[state.case_index])
    if stored_size != size:
        dimensions = " × ".join(map(str, stored_size.values()))
        raise CaseError(f"this format does not store rows and columns, and would read that size as {dimensions}")
    _commit_text(state, text, "resize", state.case_index, "edit")
    if removed_parts:
        state.messages.warning = (
            f"Removed {format_count(len(removed_parts), state.page.problem.part_noun)} that did not fit: "
            f"{format_list(removed_parts)}. Undo takes the resize back."
        )


def edit_case_list(state: PageState[Any], operation: CaseListOperation) -> None:
    """Apply `operation` to the selected case. Ignore a move past either end, and the deletion of the only case."""
    index, indices = state.case_index, list(range(state.batch.case_count))
    match operation:
        case "add":
            empty_case = state.page.problem.replace_parts(state.case, [])
            _insert_cases(state, [NewCase(empty_case)], "add", "edit")
            state.history.view_key = state.page.views[0].key
        case "duplicate":
            _insert_cases(state, [index], "duplicate", "result")
        case "move-up" | "move-down" if (new_index := index + (-1 if operation == "move-up" else 1)) in indices:
            indices.insert(new_index, indices.pop(index))
            _rearrange_cases(state, indices, "move", new_index, "result")
        case "delete" if len(indices) > 1:
            del indices[index]
            _rearrange_cases(state, indices, "delete", min(index, len(indices) - 1), "result")


def add_example(state: PageState[Any], example_name: str) -> None:
    """Insert the cases of `example_name` after the selected case, in the format of the text."""
    example, edition = catalog.read(state.page.problem, state.page.example_texts[example_name]), state.batch.edition
    has_other_rules = not state.editor.has_same_rules(example.cases[0], state.case)
    # Under other rules, what the example says about its answer may be false.
    headings = [Heading(heading.title, heading.view) if has_other_rules else heading for heading in example.headings]
    _insert_cases(state, list(map(NewCase, example.cases, headings, strict=True)), "add", "result")
    if has_other_rules:
        state.messages.warning = f"The example now follows the rules of {edition.summary}. Its answer may differ."


def _insert_cases(
    state: PageState[Any], items: Sequence[int | NewCase[Any]], change_label: str, start_mode: StartMode
) -> None:
    """Insert `items` after the selected case, and select the first of them."""
    index, indices = state.case_index + 1, range(state.batch.case_count)
    _rearrange_cases(state, [*indices[:index], *items, *indices[index:]], change_label, index, start_mode)


def _rearrange_cases(
    state: PageState[Any],
    items: Sequence[int | NewCase[Any]],
    change_label: str,
    case_index: int,
    start_mode: StartMode,
) -> None:
    with state.batch.parse_text(state.batch.text) as reading:
        text = rearrange_cases(reading, state.batch.text, items)
    _commit_text(state, text, change_label, case_index, start_mode)


def _commit_text(state: PageState[Any], text: str, change_label: str, case_index: int, start_mode: StartMode) -> None:
    """Make `text` current in the same format, and open case `case_index` with `start_mode`."""
    current = state.history.current
    state.commit_revision_in_format(
        state.batch.edition, Revision(text, change_label, current.format_key, case_index, current.is_typed)
    )
    state.reopen_scene(start_mode)
