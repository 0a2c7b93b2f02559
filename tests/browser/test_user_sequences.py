"""A seeded, model-based test of the client: random user actions, with the invariants checked after each.

The invariants: every text that was typed is in the box or in the stored undo history, and the picture and the answer
are those of the solved text.
"""

from random import Random

from playwright.sync_api import expect

from solver.core.link import Link
from solver.snakes.board import Board
from tests.browser.cases import SNAKES, get_square_centre
from tests.browser.restartable_server import OFFLINE_ERRORS, RestartableServer
from tests.solver.snakes.oracle import count_fewest_throws

SEED = 1
COLUMN_COUNT = 5
ACTION_COUNTS = {
    "type_text": 2,
    "solve_text": 3,
    "add_ladder": 2,
    "press_undo": 3,
    "press_redo": 1,
    "open_link": 1,
    "go_back": 1,
    "go_forward": 1,
    "reload_page": 1,
    "restart_server": 1,
    "toggle_title_form": 2,
}
NAVIGATIONS = "open_link", "go_back", "go_forward"
INTERRUPTIONS = "reload_page", "restart_server"

READ_STORAGE = """async () => {
  const stylesheet = document.querySelector("link[href*='/player/']").href;
  const { InputStore, readSession, readTexts } = await import(stylesheet.replace(/player[/].*/, "host/storage.js"));
  const { digests } = await readSession("snakes work");
  return [Object.values(await readTexts(digests)), (await new InputStore("snakes").read())?.text ?? null];
}"""
READ_PICTURE = """(() => {
  const getPoints = (action) => player.scene.handles.findLast((handle) => handle.action === action).event_points;
  const { x, y, starts } = getPoints("remove");
  const jumps = [...starts].map((index) => [x[index], y[index], x[index + 1], y[index + 1]]);
  return [getPoints("add").x.length, jumps];
})()"""


def parse_board(text):
    header, *jump_lines = (line.split() for line in text.splitlines() if not line.startswith("#"))
    return Board(int(header[0]), int(header[1]), [(int(start), int(end)) for start, end in jump_lines])


class PageModel:
    """A model of the page's expected state, with one method for each user action."""

    def __init__(self, app, server, seed):
        self.app, self.page, self.server, self.random = app, app.page, server, Random(seed)
        self.generated_texts, self.typed_texts = set(), set()
        self.solved_text = self.generate_text()
        self.unsolved_text = None
        self.form_title = None
        # The solved text that each entry of the browser's history links to.
        self.history, self.history_index = [self.solved_text], 0
        app.open(f"snakes?{Link(self.solved_text).encode_query()}")

    def generate_text(self):
        """Return a new board. Its ladder is above square 10, so the first two rows are free for `add_ladder`."""
        row_count = self.random.randint(4, 7)
        start, end = sorted(self.random.sample(range(11, row_count * COLUMN_COUNT), 2))
        text = f"{row_count} {COLUMN_COUNT} 0 1\n{start} {end}\n"
        if text in self.generated_texts:
            return self.generate_text()
        self.generated_texts.add(text)
        return text

    def is_enabled(self, action):
        if self.form_title:
            return action in (*INTERRUPTIONS, "toggle_title_form")
        match action:
            case "go_back":
                return self.history_index > 0
            case "go_forward":
                return self.history_index < len(self.history) - 1
            case "add_ladder":
                return not self.unsolved_text and len(parse_board(self.solved_text).jumps) < 4
            case "press_undo":
                return self.app.undo_button.is_enabled()
            case "press_redo":
                return self.app.redo_button.is_enabled()
        return True

    def type_text(self):
        # Typing over unsolved input is the user's own deletion of it.
        self.typed_texts.discard(self.unsolved_text)
        self.unsolved_text = self.generate_text()
        self.typed_texts.add(self.unsolved_text)
        self.app.fill(self.unsolved_text)

    def solve_text(self):
        if not self.unsolved_text:
            self.type_text()
        self.app.get_button("Solve").click()
        self.solved_text, self.unsolved_text = self.unsolved_text, None

    def add_ladder(self):
        board = parse_board(self.solved_text)
        start, end = len(board.jumps) + 1, len(board.jumps) + 6
        self.app.get_button("Edit").click()
        self.app.click_point(get_square_centre(start))
        self.app.click_point(get_square_centre(end))
        self.read_changed_text()
        assert sorted(parse_board(self.solved_text).jumps) == sorted([*board.jumps, (start, end)])
        self.app.get_button("Edit").click()

    def press_undo(self):
        self.app.undo_button.click()
        self.read_changed_text()

    def press_redo(self):
        self.app.redo_button.click()
        self.read_changed_text()

    def read_changed_text(self):
        expect(self.app.text_box).not_to_have_value(self.unsolved_text or self.solved_text)
        self.solved_text, self.unsolved_text = self.app.input_text, None

    def open_link(self):
        self.history[self.history_index + 1 :] = [self.generate_text()]
        self.navigate(1, lambda: self.page.goto(f"{self.app.base_url}/snakes?{Link(self.history[-1]).encode_query()}"))

    def go_back(self):
        self.navigate(-1, self.page.go_back)

    def go_forward(self):
        self.navigate(1, self.page.go_forward)

    def navigate(self, index_delta, load_page):
        self.history[self.history_index] = self.solved_text
        self.history_index += index_delta
        load_page()
        if self.history[self.history_index] != self.solved_text:
            self.solved_text, self.unsolved_text = self.history[self.history_index], None

    def reload_page(self):
        self.page.reload()

    def restart_server(self):
        # On reconnection, input in a box that has lost the focus is submitted.
        if self.unsolved_text:
            self.app.text_box.focus()
        self.server.stop()
        expect(self.app.player).to_contain_text("No connection to the server")
        self.server.start()
        expect(self.app.player).not_to_contain_text("No connection to the server", timeout=90_000)

    def toggle_title_form(self):
        """Open the form and fill it in, or else submit it."""
        if self.form_title:
            self.app.get_button("Write it into the text").click()
            self.read_changed_text()
            assert self.solved_text.startswith(f"# {self.form_title}\n")
            self.typed_texts.add(self.solved_text)
            self.form_title = None
            return
        self.app.select_example("Title, question and view")
        self.solved_text, self.unsolved_text = self.unsolved_text or self.solved_text, None
        self.form_title = f"Title {len(self.typed_texts)}{self.random.choice('abcdef')}"
        self.page.get_by_role("textbox", name="Title").fill(self.form_title)

    def check_invariants(self):
        board = parse_board(self.solved_text)
        expect(self.page.locator("#test-case")).to_have_value(self.unsolved_text or self.solved_text)
        expect(self.app.answer).to_have_text(SNAKES.format_answer(count_fewest_throws(board)))
        expected_picture = [
            board.top,
            sorted([*get_square_centre(start), *get_square_centre(end)] for start, end in board.jumps),
        ]
        self.wait_until_equal(self.read_picture, expected_picture)
        self.wait_until_equal(self.read_storage, (set(), self.unsolved_text))
        expect(self.page.get_by_role("dialog")).to_have_count(int(bool(self.form_title)))
        if self.form_title:
            expect(self.page.get_by_role("textbox", name="Title")).to_have_value(self.form_title)

    def read_picture(self):
        square_count, jumps = self.app.evaluate_with_player(READ_PICTURE)
        return [square_count, sorted(jumps)]

    def read_storage(self):
        """Return the texts that a reload would lose, and the stored unsolved input."""
        history_texts, stored_input = self.page.evaluate(READ_STORAGE)
        return (self.typed_texts | {self.solved_text}) - {*history_texts, stored_input}, stored_input

    def wait_until_equal(self, read_actual, expected):
        for _ in range(200):
            if read_actual() == expected:
                return
            self.page.wait_for_timeout(50)
        assert read_actual() == expected

    def collect_history_texts(self):
        """Return the texts that Undo and then Redo bring into the box."""
        texts = {self.app.input_text}
        for button in self.app.undo_button, self.app.redo_button:
            while button.is_enabled():
                with self.app.expect_rerun():
                    button.click()
                texts.add(self.app.input_text)
        return texts


def run_actions(model):
    """Run the actions of ACTION_COUNTS in a random order, until none of the remaining ones is enabled."""
    remaining_actions = [action for action, count in ACTION_COUNTS.items() for _ in range(count)]

    def run_action(action):
        print(action)  # pytest shows the sequence on failure
        getattr(model, action)()
        model.check_invariants()

    while enabled_actions := list(filter(model.is_enabled, remaining_actions)):
        action = model.random.choice(enabled_actions)
        remaining_actions.remove(action)
        # Page loads are slow, so most are made to happen with unsolved input, which is what they can lose.
        if action in NAVIGATIONS + INTERRUPTIONS and not model.form_title and model.random.random() < 0.8:
            run_action("type_text")
        run_action(action)
    return remaining_actions


def test_random_actions_lose_no_text_and_show_the_solved_text(new_tab):
    with RestartableServer() as server:
        model = PageModel(new_tab(server.url, expected_error=OFFLINE_ERRORS), server, SEED)
        assert run_actions(model) == [], "SEED must exercise every action"
        assert model.typed_texts <= model.collect_history_texts()
        model.page.goto("about:blank")
