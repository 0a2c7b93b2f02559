"""The problem as a lesson states it."""

from pages.scenes.problem_page import Statement
from solver.snakes.board import FACE_COUNT, Board

HEADLINE = "How few throws reach the top?"
_JUMP_RULE = "Land on a ladder and you climb; land on a snake and you slide."
RULE_TEXT = f"You choose what the die shows. {_JUMP_RULE}"


def build_statement(board: Board, view_key: str) -> Statement:
    """Return the question that the view `view_key` answers, and the rules of the format of `board`."""
    if view_key == "fair-die":
        question, die_rule = "How many throws does a game take?", "The die is fair; a throw past the top is wasted."
    else:
        question, die_rule = HEADLINE, f"You choose what the die shows, 1 to {FACE_COUNT}."
    sentences = [f"Start on {board.rules.start} and finish on {board.top:,}.", die_rule, _JUMP_RULE]
    # The formats differ only where one jump ends on the start of another.
    if not board.jump_to.keys().isdisjoint(board.jump_to.values()):
        sentences.append(
            "If it ends on another, take that too."
            if board.rules.chains_jumps
            else "A throw takes at most one of them."
        )
    return Statement(question=question, rule=" ".join(sentences))
