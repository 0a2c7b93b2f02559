"""Tests of the walk to every outer door, optimal or not."""

from solver.treasure.exits import sweep
from tests.solver.treasure.oracle import compute_cross_product, generate_oracle_cases, list_crossings, to_fraction_point


def test_walk_to_every_outer_door_is_legal():
    for pyramid, oracle in generate_oracle_cases():
        solution = sweep(pyramid)
        for door, crossed_count in enumerate(solution.crossed):
            walk = solution.find_walk_to(door)
            assert len(walk) == crossed_count + 1
            assert oracle.check_walk(walk) == to_fraction_point(pyramid, solution.get_door_point(door))


def test_oracle_cases_include_exit_lines_through_crossings():
    lines = (
        (crossing, (*oracle.treasure, *door))
        for _, oracle in generate_oracle_cases()
        for wall in oracle.walls
        for crossing in list_crossings(wall, oracle.walls)[1:-1]
        for door in oracle.outer_doors
        if (crossing[0] - oracle.treasure[0]) * (door[0] - crossing[0]) > 0
    )
    assert any(compute_cross_product(line, crossing) == 0 for crossing, line in lines)
