"""The page definition for Snakes and Ladders."""

from pages.scenes.problem_page import ProblemPage, View, create_mistake_view
from pages.scenes.snakes.bug import BUG_SCENE_BUILDER
from pages.scenes.snakes.drawing import QUESTION, BoardDrawing
from pages.scenes.snakes.editing import apply_edit
from pages.scenes.snakes.fair_die import build_fair_die_scene
from pages.scenes.snakes.fewest import build_fewest_throws_scene, fits_graph_view
from pages.scenes.snakes.graph import build_graph_scene
from pages.scenes.snakes.graph_model import build_model_scene
from pages.scenes.snakes.statement import HEADLINE, RULE_TEXT, build_statement
from solver.snakes.cases.generate import generate_random_board
from solver.snakes.mistakes import MISTAKES
from solver.snakes.problem import PROBLEM

_METHOD_DESCRIPTIONS = {
    "greedy": "Always take the throw that goes furthest",
    "depth-first": "A stack in place of the queue",
    "table": "Each square is filled in once, in order",
}

PAGE = ProblemPage(
    PROBLEM,
    HEADLINE,
    RULE_TEXT,
    QUESTION,
    answer_unit="throw",
    views=[
        View("fewest", "Search on the board", build_fewest_throws_scene, "Breadth-first, one throw further at a time"),
        View(
            "graph",
            "Search as a graph",
            build_graph_scene,
            "A column for each distance, and why no route is shorter",
            is_applicable=fits_graph_view,
        ),
        View(
            "model",
            "Build the graph",
            build_model_scene,
            "Squares become nodes, and throws become edges",
            is_applicable=fits_graph_view,
        ),
        View("fair-die", "With a fair die", build_fair_die_scene, "How long a real game lasts", "follow_up"),
        *(
            create_mistake_view(BUG_SCENE_BUILDER, mistake, _METHOD_DESCRIPTIONS[mistake.key])
            for mistake in MISTAKES
            if mistake.method
        ),
    ],
    bug_scenes=BUG_SCENE_BUILDER,
    apply_edit=apply_edit,
    generate_random_case=generate_random_board,
    size_name="Side",
    size_range=(4, 10, 100),
    build_statement=build_statement,
    build_worksheet=lambda case: BoardDrawing(case).build_worksheet(),
)
