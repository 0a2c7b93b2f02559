"""A model-based test: random user actions run against the page's state and against a model made of plain lists.

After every action, each text that the user wrote can be reached, and the picture and answers are the solved text's.
"""

from copy import deepcopy
from random import Random
from urllib.parse import parse_qsl

import pytest

from pages.scenes.packing import pack_scene
from pages.scenes.snakes.page import PAGE as SNAKES
from pages.scenes.treasure.page import PAGE as TREASURE
from pages.state import authoring
from pages.state.events import Handshake
from pages.state.persistence import restore_page_state
from solver import catalog
from solver.core import link
from solver.snakes.board import get_grid_position
from solver.treasure.doors import search_doors
from tests.pages.state.client import FakeClient
from tests.solver.snakes.oracle import count_fewest_throws

ACTION_COUNT = 80


def read_link_text(query):
    return link.parse_link(dict(parse_qsl(query))).text if query else None


def compute_reference_answer(page, case):
    """Solve `case` by another method than the page's."""
    return count_fewest_throws(case) if page is SNAKES else search_doors(case).answer


class PageModel:
    """Each method in ACTIONS performs one user action, and updates what the page is expected to show."""

    def __init__(self, page, seed):
        self.page, self.random, self.client = page, Random(seed), FakeClient(page)
        self.expected_text, self.undo_texts = page.default_text, []
        self.written_texts, self.unsolved_text = set(), None
        self.back_queries, self.forward_queries = [], []
        self.expected_output, self.text_count = "", 0

    # The user's actions.

    def type_text(self):
        self.unsolved_text = self.generate_text()

    def solve_text(self):
        self.type_text()
        self.send_event("solve")

    def edit_case(self):
        self.submit_typing()
        state = self.client.page_state
        if not state.batch.case_count:
            return
        if self.page is SNAKES:
            points = [get_grid_position(square, state.case.columns) for square in self.random.sample(range(1, 13), 2)]
        else:
            points = [(0, self.random.randrange(1, 100)), (100, self.random.randrange(1, 100))]
        self.send_event("add", points=points, sceneRevision=state.player_command.scene_revision)
        self.record_revision(self.client.text)

    def load_random_case(self):
        self.send_event("random")
        self.record_revision(self.client.text)

    def create_document(self):
        self.send_event("new")
        state = self.client.page_state
        if self.page is SNAKES:
            self.restart_server()
            state = self.client.page_state
            assert state.open_dialog == "new"
            authoring.create_document(state, {"Rows": 4, "Columns": self.random.randint(4, 6)})
            state.close_dialog()
        assert (state.batch.case_count, state.player_command.start_mode) == (1, "edit")
        assert not self.page.problem.get_parts(state.case)
        self.send_event("solve")
        self.record_revision(self.client.text)

    def resize_board(self):
        self.submit_typing()
        state, rows = self.client.page_state, self.random.randint(3, 5)
        if self.page is SNAKES and state.batch.case_count:
            expected_jumps = {start: end for start, end in state.case.jump_to.items() if max(start, end) <= rows * 4}
            authoring.resize_case(state, {"Rows": rows, "Columns": 4})
            assert (state.case.rows, state.case.columns, state.case.jump_to) == (rows, 4, expected_jumps)
            self.send_event("solve")
            self.record_revision(self.client.text)

    def edit_case_list(self):
        self.submit_typing()
        state, expected_cases = self.client.page_state, self.read_titled_cases()
        index, example_name = state.case_index, ""
        operation = self.random.choice(["add", "duplicate", "move-up", "move-down", "delete"])
        new_index = index + {"move-up": -1, "delete": 0}.get(operation, 1)
        if state.batch.error:
            new_index = index
        elif operation == "add" and self.random.random() < 0.5:
            example_name, example_text = next(iter(self.page.example_texts.items()))
            expected_cases.insert(new_index, (example_name, catalog.read(self.page.problem, example_text).cases[0]))
        elif operation == "add":
            expected_cases.insert(new_index, ("", self.page.problem.replace_parts(state.case, [])))
        elif operation == "duplicate":
            expected_cases.insert(new_index, expected_cases[index])
        elif operation == "delete" and len(expected_cases) > 1:
            del expected_cases[index]
        elif 0 <= new_index < len(expected_cases):
            expected_cases.insert(new_index, expected_cases.pop(index))
        self.send_event("cases", operation=operation, example=example_name)
        self.record_revision(self.client.text)
        assert self.read_titled_cases() == expected_cases
        assert state.case_index == max(0, min(new_index, len(expected_cases) - 1))

    def select_case(self):
        self.send_event("case", caseIndex=self.random.randrange(3))

    def select_view(self):
        self.send_event("view", key=self.random.choice(self.page.views[:3]).key)

    def undo_change(self):
        self.submit_typing()
        previous_cases = self.read_titled_cases()
        self.send_event("undo")
        if self.undo_texts:
            self.expected_text = self.undo_texts.pop()
        self.check_change_is_visible(previous_cases)

    def redo_change(self):
        self.submit_typing()
        previous_cases = self.read_titled_cases()
        redo_stack = list(self.client.page_state.history.redo_stack)
        self.send_event("redo")
        if redo_stack:
            self.undo_texts.append(self.expected_text)
            self.expected_text = redo_stack[-1].text
        self.check_change_is_visible(previous_cases)

    def set_title(self):
        self.send_event("dialog", name="title")
        self.random.choice([self.restart_server, self.select_view])()
        state, title = self.client.page_state, f"Title {self.random.random()}"
        assert state.open_dialog == "title"
        if state.batch.case_count and not state.batch.error:
            state.set_heading(title=title)
            assert state.heading.title == title
            self.record_revision(state.history.current.text)
            self.written_texts.add(self.expected_text)
        state.close_dialog()
        self.send_event("solve")

    def paste_program_output(self):
        self.client.page_state.diagnosis_dialog.program_output = self.expected_output = str(self.random.random())
        self.send_event("solve")

    def open_link(self):
        self.back_queries.append(self.client.query)
        self.forward_queries.clear()
        self.navigate(link.Link(self.generate_text()).encode_query())

    def go_back(self):
        self.traverse_history(self.back_queries, self.forward_queries)

    def go_forward(self):
        self.traverse_history(self.forward_queries, self.back_queries)

    def restart_server(self):
        self.client.connection = None
        self.client.connect()

    def restart_before_response(self):
        """Lose the response to an event, so that the browser resends it to a new session."""
        self.submit_typing()
        text = self.generate_text()
        self.client.send_event("type", drop_response=True, text=text, pasted=True)
        self.restart_server()
        self.record_revision(text)
        self.written_texts.add(text)

    def evict_undo_text(self):
        candidates = [text for text in self.undo_texts if text != self.expected_text]
        if candidates:
            evicted_text = self.random.choice(candidates)
            self.client.texts = {digest: text for digest, text in self.client.texts.items() if text != evicted_text}
            self.undo_texts = [text for text in self.undo_texts if text != evicted_text]
            self.written_texts.discard(evicted_text)
            self.client.connect()

    ACTIONS = (
        *(type_text, solve_text, edit_case, undo_change, undo_change, redo_change, select_case) * 2,
        *(load_random_case, select_view, set_title, paste_program_output, open_link, go_back, go_forward),
        *(create_document, resize_board, edit_case_list, edit_case_list, edit_case_list),
        *(restart_server, restart_before_response, evict_undo_text),
    )

    # Helpers for the actions.

    def generate_text(self):
        """Return a unique text of one to three cases, sometimes with a private note or an error."""
        self.text_count += 1
        if self.page is SNAKES:
            cases = [f"4 {self.random.randint(4, 6)} 0 1\n3 {self.random.randint(4, 15)}\n" for _ in range(3)]
        else:
            cases = [
                f"1\n{self.random.randint(1, 40)} 0 45 100\n{self.random.choice([0.5, 70])} 50\n" for _ in range(3)
            ]
        note = self.random.choice(["", "# A private note\n"])
        error = self.random.choice(["", "", "", "", "7 x\n"])
        return f"{note}# Text {self.text_count}\n{''.join(cases[: self.random.randint(1, 3)])}{error}"

    def record_revision(self, text):
        if text != self.expected_text:
            self.undo_texts.append(self.expected_text)
            self.expected_text = text

    def submit_typing(self):
        if text := self.unsolved_text:
            # A lost response makes the browser send this event twice.
            self.client.send_event("type", drop_response=True, text=text, pasted=self.random.random() < 0.5)
            self.client.send_event("hide", hide=self.random.random() < 0.5)
            self.record_revision(text)
            self.written_texts.add(text)
            self.unsolved_text = None

    def send_event(self, action, **fields):
        self.submit_typing()
        self.client.send_event(action, **fields)

    def traverse_history(self, source_queries, destination_queries):
        if source_queries:
            destination_queries.append(self.client.query)
            self.navigate(source_queries.pop())

    def navigate(self, query):
        """Load the page at `query`. The current text stays if `query` has no link, or a link to that text."""
        previous_text = self.expected_text
        if query and read_link_text(query) != read_link_text(self.client.query):
            self.record_revision(read_link_text(query))
        self.client.navigate(query)
        if self.unsolved_text and self.expected_text != previous_text:
            self.client.send_event("stash", text=self.unsolved_text, pasted=False)
            self.undo_texts.append(self.unsolved_text)
            self.written_texts.add(self.unsolved_text)
            self.unsolved_text = None

    def read_titled_cases(self):
        parse_result = catalog.read(self.page.problem, self.expected_text)
        return [(heading.title, case) for heading, case in zip(parse_result.headings, parse_result.cases, strict=True)]

    # The invariants.

    def check_change_is_visible(self, previous_cases):
        state, cases = self.client.page_state, self.read_titled_cases()
        if len(cases) == len(previous_cases) and cases != previous_cases:
            assert cases[state.case_index] != previous_cases[state.case_index]

    def check_texts_are_reachable(self):
        """Check what Undo and Redo reach after a reload, which has only what the browser stored."""
        client = self.client
        state = restore_page_state(self.page, Handshake(deepcopy(client.saved), client.texts, client.query))
        assert (state.history, state.diagnosis_dialog.program_output) == (
            client.page_state.history,
            self.expected_output,
        )
        assert [revision.text for revision in state.history.undo_stack] == self.undo_texts
        assert self.written_texts <= {
            revision.text for revision in [*state.history.undo_stack, state.history.current, *state.history.redo_stack]
        }

    def check_scene_and_answers(self):
        state, cases = self.client.page_state, [case for _, case in self.read_titled_cases()]
        assert self.client.text == self.expected_text
        assert "private" not in (read_link_text(self.client.query) or "")
        list(state.batch.solve_remaining())
        assert state.batch.answers == [compute_reference_answer(self.page, case) for case in cases]
        assert state.scene.packed_data == (pack_scene(state.view.build_scene(cases[state.case_index])) if cases else "")


@pytest.mark.parametrize("page", [SNAKES, TREASURE], ids=["snakes", "treasure"])
@pytest.mark.parametrize("seed", range(2))
def test_random_actions_preserve_texts_and_show_solved_text(page, seed):
    model = PageModel(page, seed)
    for action in model.random.choices(PageModel.ACTIONS, k=ACTION_COUNT):
        print(action.__name__)
        action(model)
        model.check_texts_are_reachable()
        model.check_scene_and_answers()
