"""The problem as a lesson states it."""

from pages.scenes.problem_page import Statement
from solver.treasure.pyramid import Pyramid

HEADLINE = "How few doors lead to the treasure?"
RULE_TEXT = "Straight walls run right across a square pyramid. A door may be made only in the middle of a room's wall."


def build_statement(_pyramid: Pyramid, _view_key: str) -> Statement:
    """Return the question and its rule, which are the same in every format and view."""
    return Statement(question=HEADLINE, rule=f"{RULE_TEXT} The door in the outer wall counts too.")
