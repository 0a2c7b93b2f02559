"""The statement of the problem follows the case's format and view."""

import pytest

from pages.scenes.problem_page import load_problem_page
from solver import catalog
from solver.snakes.board import ONE_JUMP_RULES, SPOJ_RULES, Board

SNAKES = load_problem_page("snakes")


@pytest.mark.parametrize(
    ("text", "expected"),
    [("4 5 1 1 17 4 3 13", "Start on 0 and finish on 20."), ("[[-1,-1],[-1,3]]", "Start on 1 and finish on 4.")],
)
def test_rule_names_start_square_of_format(text, expected):
    (board,) = catalog.read(SNAKES.problem, text).cases
    assert SNAKES.build_statement(board, "fewest")["rule"].startswith(f"{expected} You choose what the die shows")


@pytest.mark.parametrize(
    ("jumps", "rules", "expected"),
    [
        ([(2, 9), (9, 15)], SPOJ_RULES, "take that too."),
        ([(2, 9), (9, 15)], ONE_JUMP_RULES, "at most one of them."),
        ([(2, 9), (10, 15)], SPOJ_RULES, "you slide."),
    ],
)
def test_rule_explains_chained_jumps_only_if_board_has_them(jumps, rules, expected):
    assert SNAKES.build_statement(Board(4, 5, jumps, rules), "fewest")["rule"].endswith(expected)


def test_fair_die_rule_does_not_let_player_choose():
    rule = SNAKES.build_statement(Board(4, 5), "fair-die")["rule"]
    assert "The die is fair" in rule
    assert "choose" not in rule


def test_treasure_rule_counts_outer_door():
    page = load_problem_page("treasure")
    (pyramid,) = catalog.read(page.problem, "0\n50 50").cases
    assert "outer wall counts" in page.build_statement(pyramid, "exits")["rule"]
