"""The fields of the built-in lessons, and the links to their released texts."""

import pytest

from pages.scenes.problem_page import LESSON_TITLE
from pages.scenes.snakes.page import PAGE as SNAKES
from pages.scenes.treasure.page import PAGE as TREASURE
from pages.state.events import Handshake
from pages.state.persistence import restore_page_state
from solver import catalog

EXPECTED_CASES = {
    "snakes": [
        ("From a board to a graph", "model", 2),
        ("Breadth-first search", "fewest", 3),
        ("The proof", "graph", 3),
        ("Why not greedy?", "greedy", 3),
        ("Why not depth-first search?", "depth-first", 3),
        ("Why not a table?", "table", 4),
        ("A row of snakes", "fewest", -1),
        ("Milton Bradley board", "graph", 7),
        ("A real game", "fair-die", 7),
    ],
    "treasure": [
        ("The judge's sample", "doors", 2),
        ("The proof", "sides", 3),
        ("Every exit", "exits", 2),
        ("Both methods", "both", 2),
        ("No walls", "exits", 1),
        ("Why not the nearest exit?", "nearest-exit", 1),
        ("A shared wall end", "slip-through", 2),
        ("Thirty walls, by doors", "doors", 9),
        ("Thirty walls, by lines", "exits", 9),
        ("Room by room", "map", 9),
    ],
}
"""The title, the view and the solver's answer of each case."""
MAX_FIELD_LENGTH = 200
"""A longer explanation or reply takes too much of the picture's height in Present."""
RELEASED_VIEWS = {
    "snakes": "fewest graph greedy depth-first table fewest fewest graph fair-die",
    "treasure": "doors exits exits nearest-exit exits doors exits map",
}
LINKS_WITHOUT_HEADINGS = {
    "snakes": (
        "v=1&case=3&view=greedy&hide=1&text=eNrlj8GRBSAMQu9UQQkSY2L6b2zx_-NuBzs6HkB4SfJQFNRMbGoD-VsqNhcDQRWG-_4pXV"
        "4HA5nU2LAWLvt8fseVw0Is2pDLw-GF2K_GmXi0A2jxewdyDtkMv0MJp3g2Kh6hkrVw7SZmszfmsA_msi_0-G7NN50-QGM8o5cqZuKI1Wh"
        "xhPt465-ifwCC2lHj"
    ),
    "treasure": (
        "v=1&case=4&view=nearest-exit&hide=1&text=eNrtUcGRxDAI-1MFFWTABmz339ghcG4ruM_NzuQhHCGEWDSEhediFSEDXlF4O1fl"
        "lBUf4COUD4rfHJpYrfDcxbGFD71uj7P7Y0TrrwdkIexC5BQpUQ2kmlBH4wV8CguPeBVfI5g0vCQmtJIjPQR4y20MaXK9G8hSpqbWShRte"
        "2dJd4X8KZBufEbxF_g5EniAcfV38OGWHMpnQ6b91Via5-oYDLzvKXqsc7QU8YwHnXKDYs2VfsnaMQYaBgKI_uc9duHd-hxxPqfZ-6aabo"
        "PXfpPsJetmVlHzSs_XzcRKlmPSzcSlK6tFMe4ae8BAVzrIwOkj-cfxOTQVp7ZnfRP_Jv7vE_8B_aDqRw"
    ),
}
LINKS_WITH_HEADINGS = {
    "snakes": (
        "v=1&case=2&hide=1&text=eNrFlD9v2zAQxXd-igd06JIUpv4ri5FOXYouBToz4tkkrJAOSVXQt-9RSmJnSAt0CWQIPkq83713R33CPeKjG"
        "kccbIgJD14FLT7ht6X5DgeaKSYOVTzd4ZdZYCMU4tOkAn2Oz3u0jUm5gTh0atyLCjUkpJAtKlFCloIz_DSEqB5pI9xwRk50DOpsXmkv0TNMJ"
        "TAFiTc6rynyHqcxX6-TPlJ8B5irdT5xViK97K8oOb5g7GAwKq0psBC9pn1g0c_akgl-xuD578SkBi12KEQB2YgeZXdN0nRO5nbbF0mFwVyoV"
        "89e0D_cuKy4p4kmgmFHBqPckfSXTX0ux7IANlu5RPQPvEJSDyNdmGv4VuisFmhP8SIz-CkRjp5X1GsODMpxyr3o0LGzhagqyJ6xTCzY7ZV7j"
        "2yNPyA6daL4ztB843deiZsrODlenA05JI-Y_Dkryxe3sEcjih2YI7mZBSvdiaLMmrmEIne3zvDvdkze4WtQeqTl72Nrk8GZwoGGhHEaTjcwz"
        "OeXtu5GzNbthdxh-_VCci2ialHwvYeUom5Ql6IpsglNhWYnOn5aib5EW4q-RluLvkPbCZkt4kqr3B65iuDS2UYezAZVJWqJphWtRC9Fl3m7_"
        "zsdxEfAsoGGT-TZDmnK8eaycnGm8MGKeDpIjTiyqEtflA232tKbzvig-bMRlqvWPCq3vPRmnR215uHZPNFHyvoDJpJgCQ&step=2"
    ),
    "treasure": (
        "v=1&case=2&hide=1&text=eNrtVbFu2zAQ3fkVB2TI0gakRFJSFqNoh3bpVCAzYxKRakkMSCqq_753pGQvHjqlSwDDPp54x_fuPVp38Kt38"
        "HuxL-4-QjTT6-jYHbwNbn0E632IuDLx9AhPvUlggoOEBbO3Lh4w5-aSW33ZDbMbXvpnv4R4YA2rOHCoGxCcM0lxo3PcKsgrxXAFHcUdZ5gQ9"
        "Bi0wFjIHNdt3iMb-lCtkg8KlHqQDKERekTt4Gii-wTPZzAQUzAIIsE4zFcy7s-QLmS-GsQ9nyH4JTkwb36wWLiacUR6yJM4UjUcg4_RvQ-Xn"
        "z4jiLch_4gZMU0Zh-yssweGDTgoTsVP_RlVKchnh5rElOsPl25b9jNl96bfvItgh5jMfHQwmZRcANJ5HA9MMY1cMnImBIaiKnFDcZdjDpXeq"
        "e0TIcqV2nB9gdjjubYM1832Nrsdvhmm6_A3IfJQ7qkWdaiJMp7Ky_wobvkGRfNyfM5LXvwxhHQuLbI9dk_fcPh3v-IIthlHdNQMc6nE9Mnh2"
        "TzLV4ssPtNF4BaXbBMbH3LiXuKuyvsb2o8zobiiHRvcVkMHpWUloGupTRlgZsHqbusjic-ex6adLI6T2EShkaiSb5YCgRO6bBbFcJoKKlJIl"
        "2eqHNtQXhbj6u5q4rbdZEe0Gpp2l7qQzO6W2QvQIOYNTU2UJB6DaGq6E3lWDdPVRqOtCEBZiYpJ2lNcpK6Iu47Vgi6FfGhuCvhP9ztLuRx7W"
        "H04wRDRR_g1udR7-6Hj_9cxeD-RmPR7UXAyr9e_A4dvldUvo4WzX6AfbHnxpOBMXMLHZXx_Ef8CZnvJWQ&step=2"
    ),
}


@pytest.mark.parametrize("page", [SNAKES, TREASURE], ids=EXPECTED_CASES)
def test_every_case_has_expected_fields(page):
    text = page.example_texts[LESSON_TITLE]
    reading = catalog.read(page.problem, text)
    assert [
        (heading.title, heading.view, page.problem.compute_answer(case))
        for heading, case in zip(reading.headings, reading.cases, strict=True)
    ] == EXPECTED_CASES[page.problem.name]
    for heading, paragraph in zip(reading.headings, text.split("\n\n"), strict=True):
        for field in "say", "ask", "answer":
            prefix = f"# {field}: "
            expected_lines = [line.removeprefix(prefix) for line in paragraph.splitlines() if line.startswith(prefix)]
            assert getattr(heading, field).splitlines() == expected_lines
            assert 0 < len(getattr(heading, field)) <= MAX_FIELD_LENGTH


@pytest.mark.parametrize("page", [SNAKES, TREASURE], ids=RELEASED_VIEWS)
def test_released_links_open_released_lesson(page):
    name = page.problem.name
    states = [
        restore_page_state(page, Handshake(query=links[name]))
        for links in (LINKS_WITHOUT_HEADINGS, LINKS_WITH_HEADINGS)
    ]
    assert states[0].batch.text == states[1].batch.text
    assert (states[1].case_index, states[1].player_command.step) == (1, 2)
    expected_views = RELEASED_VIEWS[name].split()
    for state in states:
        assert (state.view.key, state.history.hide_answer) == (expected_views[state.case_index], True)
        assert state.batch.case_count == len(expected_views)
        for case_index, view_key in enumerate(expected_views):
            state.select_case(case_index)
            assert (state.view.key, state.scene.error, state.heading.ask[-1]) == (view_key, "", "?")


def test_lesson_headings_keep_only_view_of_edited_case_and_skip_other_texts():
    first_case_text = "4 5 1 1\n17 4\n3 13\n"
    assert SNAKES.restore_lesson_headings(f"{first_case_text}{first_case_text}5 5 0 0\n").endswith(
        "3 13\n# view: greedy\n5 5 0 0\n"
    )
    for text in first_case_text, f"{first_case_text}5 5 0 0\n", f"# Mine\n{first_case_text * 3}":
        assert SNAKES.restore_lesson_headings(text) == text
