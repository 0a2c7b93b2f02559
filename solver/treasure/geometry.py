"""Walls and points in integer coordinates, so that every predicate is exact."""

Wall = tuple[int, int, int, int]
"""A segment as x1, y1, x2, y2."""
ExactPoint = tuple[int, int, int]
"""Homogeneous coordinates x, y and a positive weight: the point is at (x / weight, y / weight)."""
LineEquation = tuple[int, int, int]
"""The coefficients a, b, c of the line a·x + b·y + c = 0."""


def separates_points(wall: Wall, first_point: ExactPoint, second_point: ExactPoint) -> bool:
    """Return whether `first_point` and `second_point` lie strictly on opposite sides of `wall`.

    Both methods depend on this: a wall runs from side to side, so no route can bypass it, and every route between the
    two points needs a door in it.
    """
    return compute_orientation(wall, first_point) * compute_orientation(wall, second_point) < 0


def compute_orientation(wall: Wall, point: ExactPoint) -> int:
    """Return a cross product that is positive if `point` is left of `wall`, negative if right, and zero if on it."""
    x1, y1, x2, y2 = wall
    x, y, weight = point
    return (x2 - x1) * (y - y1 * weight) - (y2 - y1) * (x - x1 * weight)


def get_oriented_equation(wall: Wall, point: ExactPoint) -> LineEquation:
    """Return the equation of `wall`, signed so that it is negative at `point` and positive on the other side."""
    x1, y1, x2, y2 = wall
    a, b, c = y1 - y2, x2 - x1, x1 * y2 - x2 * y1
    return (a, b, c) if compute_orientation(wall, point) < 0 else (-a, -b, -c)


def get_perimeter_position(x: int, y: int, side_length: int) -> int:
    """Return the anticlockwise distance along the outer wall from (0, 0) to (`x`, `y`), or -1 if not on it."""
    if 0 <= x <= side_length and 0 <= y <= side_length:
        if y == 0 or x == side_length:
            return x + y
        if x == 0 or y == side_length:
            return 4 * side_length - x - y
    return -1


def get_perimeter_point(position: int, side_length: int) -> tuple[int, int]:
    """Return the point at `position` on the outer wall. This is the inverse of `get_perimeter_position`."""
    side_index, offset = divmod(position, side_length)
    return [(offset, 0), (side_length, offset), (side_length - offset, side_length), (0, side_length - offset)][
        side_index % 4
    ]


def get_perimeter_midpoint(start: int, end: int, side_length: int) -> ExactPoint:
    """Return the point of the outer wall halfway between the perimeter positions `start` and `end`."""
    return (*get_perimeter_point(start + end, 2 * side_length), 2)
