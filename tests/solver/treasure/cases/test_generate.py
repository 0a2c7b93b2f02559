"""Tests of random pyramid generation."""

import pytest

from solver.treasure.cases.generate import generate_random_pyramid
from tests.solver.treasure.constraints import has_shared_wall_end, is_within_constraints


@pytest.mark.parametrize("wall_count", [0, 1, 7, 30])
def test_random_pyramids_meet_constraints(wall_count):
    for seed in range(5):
        pyramid = generate_random_pyramid(wall_count, seed)
        assert len(pyramid.walls) == wall_count
        assert is_within_constraints(pyramid)
        assert not has_shared_wall_end(pyramid)


def test_large_random_pyramid_is_determined_by_seed():
    assert len(generate_random_pyramid(300, 1).walls) == 300
    assert generate_random_pyramid(300, 1) == generate_random_pyramid(300, 1) != generate_random_pyramid(300, 2)
