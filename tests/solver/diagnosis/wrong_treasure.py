"""Treasure Hunt solvers with typical mistakes, in floating point. They share no code with solver/."""

from collections import deque
from itertools import pairwise
from math import dist

CORNERS = [(0, 0), (100, 0), (100, 100), (0, 100)]


def _convert_to_floats(pyramid):
    walls = [[float(value) for value in wall] for wall in pyramid.exact_walls]
    return [((a, b), (c, d)) for a, b, c, d in walls], tuple(map(float, pyramid.treasure))


def _get_orientation(a, b, c, tolerance=0):
    cross_product = (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
    return (cross_product > tolerance) - (cross_product < -tolerance)


def _count_crossings(walls, start, end, tolerance=0):
    return sum(_get_orientation(a, b, start, tolerance) * _get_orientation(a, b, end, tolerance) < 0 for a, b in walls)


def _get_outer_doors(walls):
    points = {*CORNERS, *(end for wall in walls for end in wall)}
    sides = [sorted(p for p in points if p[axis] == coordinate) for axis in (0, 1) for coordinate in (0, 100)]
    return [((p[0] + q[0]) / 2, (p[1] + q[1]) / 2) for side in sides for p, q in pairwise(side)]


def _get_min_door_count(walls, treasure, exits, tolerance=0):
    return min(_count_crossings(walls, treasure, door, tolerance) for door in exits) + 1


def solve_correctly(pyramid):
    walls, treasure = _convert_to_floats(pyramid)
    return _get_min_door_count(walls, treasure, _get_outer_doors(walls))


def solve_without_outer_door(pyramid):
    return solve_correctly(pyramid) - 1


def solve_through_wall_ends(pyramid):
    walls, treasure = _convert_to_floats(pyramid)
    return _get_min_door_count(walls, treasure, [end for wall in walls for end in wall]) if walls else 1


def solve_counting_touches(pyramid):
    walls, treasure = _convert_to_floats(pyramid)
    ends = [end for wall in walls for end in wall]
    return min(
        (sum(_get_orientation(a, b, treasure) * _get_orientation(a, b, end) <= 0 for a, b in walls) for end in ends),
        default=1,
    )


def solve_without_last_unit(pyramid):
    walls, treasure = _convert_to_floats(pyramid)
    coordinates = [coordinate + 0.5 for coordinate in range(99)]
    return _get_min_door_count(
        walls,
        treasure,
        [
            point
            for coordinate in coordinates
            for point in ((coordinate, 0), (coordinate, 100), (0, coordinate), (100, coordinate))
        ],
    )


def solve_with_whole_wall_midpoints(pyramid):
    walls, treasure = _convert_to_floats(pyramid)
    outer_doors = _get_outer_doors(walls)
    doors = [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in walls] + outer_doors
    distance, queue = {treasure: 0}, deque([treasure])
    while queue:
        point = queue.popleft()
        if point in outer_doors:
            return distance[point]
        for door in doors:
            if door not in distance and not _count_crossings(walls, point, door):
                distance[door] = distance[point] + 1
                queue.append(door)
    return -1


def solve_with_tolerance(pyramid):
    walls, treasure = _convert_to_floats(pyramid)
    return _get_min_door_count(walls, treasure, _get_outer_doors(walls), 1e-8)


def solve_with_truncated_treasure(pyramid):
    walls, treasure = _convert_to_floats(pyramid)
    return _get_min_door_count(walls, tuple(map(int, treasure)), _get_outer_doors(walls))


def solve_with_rounded_treasure(pyramid):
    walls, treasure = _convert_to_floats(pyramid)
    return _get_min_door_count(walls, tuple(map(round, treasure)), _get_outer_doors(walls))


def solve_with_corner_exits(pyramid):
    return _get_min_door_count(*_convert_to_floats(pyramid), CORNERS)


def create_side_skipping_solver(axis, coordinate):
    def solve_skipping_side(pyramid):
        walls, treasure = _convert_to_floats(pyramid)
        return _get_min_door_count(
            walls, treasure, [door for door in _get_outer_doors(walls) if door[axis] != coordinate]
        )

    return solve_skipping_side


def solve_with_nearest_exit(pyramid):
    walls, treasure = _convert_to_floats(pyramid)
    return _get_min_door_count(
        walls,
        treasure,
        [min(_get_outer_doors(walls), key=lambda door: (dist(door, treasure), _get_perimeter_offset(door)))],
    )


def _get_perimeter_offset(door):
    """Return the distance along the outer wall from the origin to `door`, which breaks ties."""
    x, y = door
    return x + y if y == 0 or x == 100 else 400 - x - y


def create_one_end_solver(end_index):
    def solve_with_one_end(pyramid):
        walls, treasure = _convert_to_floats(pyramid)
        return _get_min_door_count(walls, treasure, [wall[end_index] for wall in walls]) if walls else 1

    return solve_with_one_end
