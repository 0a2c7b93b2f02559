"""The judges' constraints on a pyramid, checked independently of the solver."""

from collections import Counter

from tests.solver.treasure.oracle import list_crossings


def has_shared_wall_end(pyramid):
    ends = [end for wall in pyramid.exact_walls for end in (wall[:2], wall[2:])]
    return len(set(ends)) < len(ends)


def is_within_constraints(pyramid):
    """Return whether `pyramid` has at most 30 integer walls, none in a corner, and no three through one inner point."""
    walls = pyramid.walls
    crossing_counts = Counter(point for wall in walls for point in list_crossings(wall, walls)[1:-1])
    has_corner_end = any({*end} <= {0, 100} for wall in walls for end in (wall[:2], wall[2:]))
    return (
        pyramid.scale == 1 and len(walls) <= 30 and not has_corner_end and max(crossing_counts.values(), default=0) <= 2
    )
