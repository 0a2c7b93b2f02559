"""The `Problem` definition of Snakes and Ladders. The board is in board.py, and the algorithm in route.py."""

from collections.abc import Sequence

from solver.core import limits
from solver.core.problem import Problem
from solver.snakes.board import Board, resolve_chains
from solver.snakes.judges.editions import EDITIONS
from solver.snakes.route import solve_all
lazy from solver.core.stress_test_config import StressTestConfig
lazy from solver.snakes.cases import edge_cases, generate, shrinking
lazy from solver.snakes.judges import declarations
lazy from solver.snakes.mistakes import MISTAKES, causes


def _load_stress_test_config() -> StressTestConfig[Board]:
    return StressTestConfig(
        generate_edge_cases=edge_cases.generate_edge_cases,
        generate_random_cases=generate.generate_stress_boards,
        get_homework_config=generate.build_homework_config,
        estimate_graph_size=shrinking.estimate_graph_size,
        describe_size=shrinking.describe_size,
        shrink_passes=(shrinking.shrink_jumps, shrinking.shrink_dimensions),
        simplify_pass=shrinking.simplify_board,
        generate_neighbours=shrinking.generate_neighbours,
        mistakes=MISTAKES,
        find_divergence=causes.find_divergence,
        estimate_variant_microseconds=shrinking.estimate_graph_size,
        may_hang=_has_jump_loop,
    )


def _has_jump_loop(board: Board) -> bool:
    _, loops = resolve_chains(board.jump_to)
    return bool(loops)


def _check_total_squares(boards: Sequence[Board]) -> None:
    limits.check_limit(sum(board.top for board in boards), limits.MAX_TOTAL_SQUARES, "squares in all")


PROBLEM = Problem[Board](
    name="snakes",
    title="Snakes and Ladders",
    editions=EDITIONS,
    methods={"fewest": solve_all},
    answer_template="{}",
    get_size_key=lambda board: (board.top, len(board.jumps)),
    get_parts=lambda board: board.jumps,
    replace_parts=Board.with_jumps,
    part_noun="jump",
    load_stress_test_config=_load_stress_test_config,
    load_literal_finder=lambda: declarations,
    check_total_size=_check_total_squares,
)
