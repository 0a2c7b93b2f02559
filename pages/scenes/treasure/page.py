"""The definition of the Treasure Hunt page."""

from pages.scenes.problem_page import ProblemPage, View, create_mistake_view
from pages.scenes.treasure.both_methods import build_both_methods_scene
from pages.scenes.treasure.bug import BUG_SCENE_BUILDER
from pages.scenes.treasure.door_search import build_door_search_scene
from pages.scenes.treasure.drawing import QUESTION, PyramidDrawing, can_colour_rooms
from pages.scenes.treasure.editing import apply_edit
from pages.scenes.treasure.line_sweep import build_line_sweep_scene
from pages.scenes.treasure.room_map import build_room_map_scene
from pages.scenes.treasure.sides import build_sides_scene
from pages.scenes.treasure.statement import HEADLINE, RULE_TEXT, build_statement
from solver.treasure.cases.generate import generate_random_pyramid
from solver.treasure.mistakes import MISTAKES
from solver.treasure.problem import PROBLEM

PAGE = ProblemPage(
    PROBLEM,
    HEADLINE,
    RULE_TEXT,
    QUESTION,
    answer_unit="door",
    views=[
        View("exits", "Draw a straight line", build_line_sweep_scene, "Count the walls on the way to each outer door"),
        View("doors", "Search the door graph", build_door_search_scene, "Breadth-first, one door further at a time"),
        View(
            "sides",
            "One wall at a time",
            build_sides_scene,
            "Why counting crossings gives the fewest doors",
            is_applicable=can_colour_rooms,
        ),
        View("both", "Both methods", build_both_methods_scene, "Why they always agree", is_applicable=can_colour_rooms),
        View(
            "map",
            "Map of the rooms",
            build_room_map_scene,
            "How many doors each room needs",
            is_applicable=can_colour_rooms,
        ),
        *(
            create_mistake_view(BUG_SCENE_BUILDER, mistake, "Head for the closest outer door")
            for mistake in MISTAKES
            if mistake.method
        ),
    ],
    bug_scenes=BUG_SCENE_BUILDER,
    apply_edit=apply_edit,
    generate_random_case=lambda _, wall_count, seed: generate_random_pyramid(wall_count, seed),
    size_name="Walls",
    size_range=(1, 12, 100),
    build_statement=build_statement,
    build_worksheet=lambda case: PyramidDrawing(case).build_worksheet(),
)
