"""Tests of the lesson text, a stored format: the behaviour asserted here must never change."""

from random import Random

import pytest

from solver import catalog
from solver.core.stored_text import decode_file
from solver.errors import InputError
from solver.parsing.lesson import Heading, format_unknown_view_warnings

SNAKES, TREASURE = catalog.load_problems()
BOARD = "6 7 0 2\n2 16\n9 38\n"
PINNED_LESSON = """\
# Week 3, a note that is not shown

# Why not greedy?
# view: greedy
# ask: Which ladder did the best first throw cost us?
6 7 0 2
2 16
9 38

1 1 0 0
## Week 3
### Input

4 5 1 1
17 4
3 13
// VIEW: Graph
// title: Example 1
1 2 0 0
"""
TITLES = [
    "Week 3: 2 snakes", "Week 3", "2 snakes", "10 10 0 0 explained", "Throws 6, 6, 2", "Input", "Answer", "Example 1",
    "2024", "6 7 0 2", "board = [[-1,-1],[-1,3]]", "N = 30", "view: greedy", "#2", "a /* b", "it's \"5", "Output: 3",
    "<b>*x*</b> — $y$", "snakesAndLadders", "输入：3", "🐍",
]  # fmt: skip


def test_pinned_lesson_parses_unchanged():
    reading = catalog.read(SNAKES, PINNED_LESSON)
    assert reading.headings == [
        Heading("Why not greedy?", "greedy", "Which ladder did the best first throw cost us?", 4),
        Heading(),
        Heading("Week 3"),
        Heading("Example 1", "graph", "", 17),
    ]
    assert (list(map(SNAKES.compute_answer, reading.cases)), reading.skipped_lines, reading.error) == (
        [3, 1, 3, 1],
        [],
        None,
    )
    assert format_unknown_view_warnings(reading.headings, ["greedy"]) == [
        "Line 17: there is no view “graph”, so the usual one is shown."
    ]


@pytest.mark.parametrize("line", ["### Input", "# Sample Input 2", "## **Input**", "# Example 1:", "#include <x>"])
def test_label_is_not_parsed_as_title(line):
    assert catalog.read(SNAKES, f"{line}\n{BOARD}").headings == [Heading()]


@pytest.mark.parametrize(
    "commented_case", ["# 1 1 0 0", "# board = [[-1,-1],[-1,3]]", "# Input: 1 1 0 0", "// moves[2] = 21;"]
)
def test_commented_out_case_is_skipped_with_its_title(commented_case):
    reading = catalog.read(SNAKES, f"# The old one\n{commented_case}\n{BOARD}")
    assert (reading.headings, reading.skipped_lines) == ([Heading()], [range(1, 3)])


@pytest.mark.parametrize("marker", ["#", "###", "//"])
@pytest.mark.parametrize("title", ["Week 3: 2 snakes", "Week 3", "2 snakes", "Throws 6, 6, 2", "Ladders [2, 9]"])
def test_numbers_in_title_are_not_parsed_as_case(marker, title):
    reading = catalog.read(SNAKES, f"{marker} {title}\n{BOARD}" * 2)
    assert (reading.cases, reading.headings) == (catalog.read(SNAKES, BOARD * 2).cases, [Heading(title)] * 2)


def test_first_title_may_precede_or_follow_case_count():
    for text in "# One\n2\n0\n50 50\n# Two\n0\n9 9", "# The file\n2\n# One\n0\n50 50\n# Two\n0\n9 9":
        reading = catalog.read(TREASURE, text.replace("\n", "\r\n"))
        assert ([heading.title for heading in reading.headings], reading.skipped_lines) == (["One", "Two"], [])


@pytest.mark.parametrize(
    ("problem", "edition"),
    [pytest.param(problem, edition, id=edition.key) for problem in (SNAKES, TREASURE) for edition in problem.editions],
)
def test_setting_and_removing_headings_preserves_cases(problem, edition):
    random, judge = Random(edition.key), edition if edition.has_judge else problem.edition(edition.name)
    cases = [problem.stress_test_config.get_homework_config(judge, 2).generate_case(random) for _ in range(3)]
    original_reading = catalog.read(problem, original_text := edition.write_all(cases), edition.key)
    text, expected_fields = original_text, [{} for _ in cases]
    for value in TITLES * 2:
        index, field = random.randrange(3), random.choice(["title", "title", "ask", "say", "answer"])
        text = catalog.read(problem, text).set_heading_field(text, index, field, value)
        expected_fields[index][field] = value
        reading = catalog.read(problem, text)
        assert (reading.cases, reading.error, reading.skipped_lines) == (original_reading.cases, None, [])
        assert reading.headings == [Heading(**fields) for fields in expected_fields]
        assert catalog.detect_problem(text) is problem
    for index, fields in enumerate(expected_fields):
        for field in fields:
            text = catalog.read(problem, text).set_heading_field(text, index, field, "")
    assert text == original_text


def test_heading_fields_are_written_in_canonical_order():
    text = BOARD
    for field, value in ("ask", "Why?"), ("view", "table"), ("title", "Two\nladders"), ("view", "greedy"):
        text = catalog.read(SNAKES, text).set_heading_field(text, 0, field, value)
    assert text == "# Two ladders\n# view: greedy\n# ask: Why?\n" + BOARD


def test_say_and_answer_lines_are_joined_and_keep_title():
    text = f"# Title\n# say: One,\n# ask: Why?\n// SAY:  two.\n# say:\n# Answer: 3\n# answer: throws\n{BOARD}"
    reading = catalog.read(SNAKES, text)
    assert reading.headings == [Heading("Title", ask="Why?", say="One,\ntwo.", answer="3\nthrows")]
    assert (reading.cases, reading.skipped_lines) == (catalog.read(SNAKES, BOARD).cases, [])


def test_multiline_field_replaces_all_its_lines():
    text = f"# Title\n# say: One\n# ask: Why?\n# say: Two\n{BOARD}"
    set_field = catalog.read(SNAKES, text).set_heading_field
    assert set_field(text, 0, "say", "A\r\n\n 1  2 \n") == f"# Title\n# say: A\n# say: 1 2\n# ask: Why?\n{BOARD}"
    assert set_field(text, 0, "say", "") == f"# Title\n# ask: Why?\n{BOARD}"


@pytest.mark.parametrize("field", ["say", "ask", "answer"])
def test_number_in_field_is_not_board_size(field):
    board = "snakes = {16: 6}\nladders = {2: 20}\n"
    reading = catalog.read(SNAKES, f"# {field}: A board of 30 squares\n{board}")
    assert (reading.cases, reading.error) == (catalog.read(SNAKES, board).cases, None)


@pytest.mark.parametrize("label", ["## Answer: ", "## Answer:\n", "# Answer:\n"])
def test_answer_label_of_statement_is_not_field(label):
    reading = catalog.read(SNAKES, f"## Input\n{BOARD}{label}3\n## Input\n{BOARD}")
    assert (reading.headings, reading.error) == ([Heading()] * 2, None)


def test_removing_title_does_not_promote_note_to_title():
    text = f"# A note\n# The title\n{BOARD}"
    assert catalog.read(SNAKES, text).set_heading_field(text, 0, "title", "") == f"# A note\n# title:\n{BOARD}"


def test_case_starting_mid_line_has_no_heading():
    reading = catalog.read(SNAKES, text := "# One\n1 1 0 0 1 2 0 0\n")
    assert reading.headings == [Heading("One"), Heading()]
    with pytest.raises(InputError, match="line of its own"):
        reading.set_heading_field(text, 1, "title", "Two")


@pytest.mark.parametrize(
    ("jumps", "expected"),
    [
        ([(2, 17), (9, 38)], "6 7 0 2 # sizes\n2 17  # the trap\n  # the better one:\n9 38 // far"),
        ([(9, 38)], "6 7 0 1 # sizes\n  # the better one:\n9 38 // far"),
        ([(30, 1), (2, 16), (9, 38)], "6 7 1 2 # sizes\n30 1\n2 16  # the trap\n  # the better one:\n9 38 // far"),
    ],
)
def test_edit_preserves_comments(jumps, expected):
    template = "# One\n# ask: Why 2?\n{}\n# Two\n1 1 0 0\n"
    text = template.format("6 7 0 2 # sizes\n2 16  # the trap\n  # the better one:\n9 38 // far")
    reading = catalog.read(SNAKES, text)
    assert reading.replace_case(text, 0, reading.cases[0].with_jumps(jumps)) == template.format(expected)


def test_edit_preserves_comments_inside_literal():
    text = "# One\nsnakes = {\n  16: 6,  # first\n  47: 26,  # second\n}\nladders = {1: 38}\n"
    reading = catalog.read(SNAKES, text)
    edited = reading.replace_case(text, 0, reading.cases[0].with_jumps([(16, 6), (1, 38)]))
    assert edited == "# One\nsnakes = {\n  16: 6,  # first\n}\nladders = {1: 38}\n"


def test_lesson_text_is_decoded_from_exported_file():
    html_prefix = b'<!doctype html>\n<meta name="lesson-text" content="eNpTVnDMyVHIz0vlMlQwVDBQMOACACqGA_U" />'
    assert decode_file(html_prefix).text == "# All one\n1 1 0 0\n"
    assert decode_file(BOARD.encode("utf-16")).text == BOARD
    with pytest.raises(InputError, match="cut short"):
        decode_file(html_prefix[:-12])
    with pytest.raises(InputError, match="earlier release"):
        decode_file(b"<!doctype html><style>main > .player { padding: 12px")
