"""Edits of the list of cases, compared with the same edits of a Python list after parsing the text again."""

from random import Random

import pytest

from solver import catalog
from solver.errors import CaseError
from solver.parsing.case_list import NewCase, rearrange_cases
from solver.parsing.lesson import Heading
from solver.snakes.board import Board
from tests.solver.parsing.test_round_trip import generate_batches
from tests.solver.samples import NOTATIONS, SNAKES, TREASURE


def rearrange_text(problem, text, items):
    return rearrange_cases(catalog.read(problem, text), text, items)


def build_commented_text(edition, cases, names, random):
    """Return `cases` with a note, a title, a question and a trailing comment each, in a random layout."""
    blocks = [
        f"# Note {name}\n# Title {name}\n# ask: Why {name}?\n{edition.notation.write(case).rstrip()}  # end {name}\n"
        for name, case in zip(names, cases, strict=True)
    ]
    if edition.notation.has_case_count:
        count_line = f"{len(cases)}\n"
        blocks[0] = random.choice([count_line + blocks[0], blocks[0].replace("?\n", f"?\n{count_line}")])
    text = random.choice(["", "\n", "\n\n"]).join(blocks).removesuffix(random.choice(["", "\n"]))
    return random.choice(["", "\ufeff"]) + text.replace("\n", random.choice(["\n", "\r\n"]))


@pytest.mark.parametrize("title", NOTATIONS)
def test_random_edits_match_list_model(title):
    problem, edition = NOTATIONS[title]
    random, batches = Random(title), generate_batches(title)
    for cases in batches[:8]:
        model = list(zip("ABC", cases, strict=False))
        text = build_commented_text(edition, cases, "ABC"[: len(cases)], random)
        for _ in range(3):
            items = random.choices(range(len(model)), k=random.randrange(4))
            if not items or random.random() < 0.5:
                new_case = NewCase(random.choice(batches)[0], Heading("Title N", ask="Why N?"))
                items.insert(random.randint(0, len(items)), new_case)
            text = rearrange_cases(catalog.read(problem, text, edition.key), text, items)
            model = [model[item] if isinstance(item, int) else ("N", item.case) for item in items]

            reading, names = catalog.read(problem, text, edition.key), [name for name, _ in model]
            assert (reading.error, reading.edition.key) == (None, edition.key)
            assert reading.parse.has_case_count == edition.notation.has_case_count
            assert reading.cases == [case for _, case in model]
            assert [(heading.title, heading.ask) for heading in reading.headings] == [
                (f"Title {name}", f"Why {name}?") for name in names
            ]
            for marker in "# Note ", "# end ":
                assert [part[0] for part in text.split(marker)[1:]] == [name for name in names if name != "N"]


@pytest.mark.parametrize(
    ("problem", "text", "items", "expected"),
    [
        (SNAKES, "# A\n2 2 0 0\n\n# B\n3 3 0 0\n", [1, 0], "# B\n3 3 0 0\n\n# A\n2 2 0 0\n"),
        (SNAKES, "# A\n2 2 0 0\n\n# B\n3 3 0 0\n", [1], "# B\n3 3 0 0\n"),
        (SNAKES, "2 2 0 0", [0, NewCase(Board(3, 4))], "2 2 0 0\n\n3 4 0 0\n"),
        (SNAKES, "Input\n2 2 0 0\n3 3 0 0\nOutput\n1\n2\n", [1, 0], "Input\n3 3 0 0\n2 2 0 0\nOutput\n1\n2\n"),
        (SNAKES, "2 2 0 0 3 3 0 0", [1, 0, 0], "3 3 0 0\n2 2 0 0\n2 2 0 0\n"),
        (TREASURE, "# A\n1\n0\n5 5\n# B\n1\n0\n6 6\n", [1, 0], "2\n# B\n0\n6 6\n# A\n0\n5 5\n"),
        (
            SNAKES,
            "size = 20\njumps = {3: 9}\n",
            [0, NewCase(Board(5, 6))],
            "size = 20\njumps = {3: 9}\n\nsize = 30\njumps = {}\n",
        ),
    ],
)
def test_edit_gives_expected_text(problem, text, items, expected):
    assert rearrange_text(problem, text, items) == expected


@pytest.mark.parametrize(
    ("text", "items", "message"),
    [
        ("2 2 0 0\n3 3 0 x\n", [0, 0], "has an error"),
        ("[[-1,-1],[-1,-1]]", [0, NewCase(Board(2, 3))], "only square boards"),
        ("# Both\n2 2 0 0 3 3 0 0\n", [1, 0], "lines of its own"),
    ],
)
def test_impossible_edit_raises_case_error(text, items, message):
    with pytest.raises(CaseError, match=message):
        rearrange_text(SNAKES, text, items)
