"""The geometry of the drawn jumps and of the route."""

from random import Random

import numpy as np
import pytest

from pages.scenes.snakes.drawing import BoardDrawing
from solver.snakes.board import ONE_JUMP_RULES, Board


def measure_distances(path, points):
    """Return the distance from each of `points` to the nearest segment of the polyline `path`."""
    directions, offsets = np.diff(path, axis=0), points[:, None] - path[:-1]
    fractions = np.clip((offsets * directions).sum(axis=2) / (directions**2).sum(axis=1), 0, 1)
    return np.linalg.norm(offsets - fractions[..., None] * directions, axis=2).min(axis=1)


@pytest.mark.parametrize(
    ("rows", "columns", "jump_count"), [(1, 12, 5), (12, 1, 5), (5, 6, 10), (10, 10, 16), (10, 10, 90), (27, 27, 90)]
)
@pytest.mark.parametrize("seed", range(4))
def test_no_jump_passes_through_end_of_another(rows, columns, jump_count, seed):
    random, squares = Random(seed), range(1, rows * columns + 1)
    jumps = [(start, random.choice(squares)) for start in random.sample(squares, jump_count)]
    drawing = BoardDrawing(Board(rows, columns, jumps, ONE_JUMP_RULES))
    for row, endpoints in enumerate(drawing.jumps.endpoints):
        spine = drawing.jumps.spines.get_row_points(row)
        other_ends = drawing.centers[np.setdiff1d(drawing.jumps.endpoints, endpoints)]
        assert spine[[0, -1]].tolist() == drawing.centers[endpoints].tolist()
        # A snake's head has radius 0.165, and a ladder has half-width 0.1.
        assert (measure_distances(spine, other_ends) > 0.3).all()
        assert (spine > -0.5).all()
        assert (spine < drawing.centers.max(axis=0) + 0.5).all()


def test_unobstructed_ladder_is_straight():
    jumps = BoardDrawing(Board(10, 10, [(1, 45), (99, 80)])).jumps
    assert jumps.spines.get_row_points(0).tolist() == [[0, 0], [4, 4]]


def test_route_avoids_corners_that_hold_labels():
    path = BoardDrawing(Board(4, 4)).build_hop_paths([0], [16]).get_row_points(0)
    assert (np.abs(path - path.round()).min(axis=1) < 0.15).all()
