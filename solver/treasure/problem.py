"""The `Problem` definition of Treasure Hunt. The case is in pyramid.py, and the algorithms in exits.py and doors.py."""

from solver.core.problem import Problem
from solver.treasure.doors import search_all_doors
from solver.treasure.exits import sweep
from solver.treasure.judges.editions import EDITIONS
from solver.treasure.pyramid import Pyramid
lazy from solver.core.stress_test_config import StressTestConfig
lazy from solver.treasure.cases import edge_cases, generate, shrinking
lazy from solver.treasure.mistakes import MISTAKES, causes


def _load_stress_test_config() -> StressTestConfig[Pyramid]:
    return StressTestConfig(
        generate_edge_cases=edge_cases.generate_edge_cases,
        generate_random_cases=generate.generate_stress_pyramids,
        get_homework_config=generate.build_homework_config,
        estimate_graph_size=shrinking.estimate_graph_size,
        describe_size=shrinking.describe_size,
        shrink_passes=(shrinking.shrink_walls,),
        simplify_pass=shrinking.round_coordinates,
        generate_neighbours=shrinking.generate_neighbours,
        mistakes=MISTAKES,
        find_divergence=causes.find_divergence,
        estimate_variant_microseconds=lambda pyramid: 4 * len(pyramid.walls) ** 2,
    )


PROBLEM = Problem[Pyramid](
    name="treasure",
    title="Treasure Hunt",
    editions=EDITIONS,
    methods={"exits": lambda pyramids: map(sweep, pyramids), "doors": search_all_doors},
    answer_template="Number of doors = {}",
    get_size_key=lambda pyramid: (len(pyramid.walls),),
    get_parts=lambda pyramid: pyramid.walls,
    replace_parts=Pyramid.with_walls,
    part_noun="wall",
    load_stress_test_config=_load_stress_test_config,
    allows_decimals=True,
)
