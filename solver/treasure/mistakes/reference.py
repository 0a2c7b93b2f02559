"""The reference solutions in textbook form. Each defines every name except its input: `walls`, `x` and `y`."""

import re
from textwrap import dedent

from solver.core.code_snippet import CodeSnippet

_INPUT_COMMENT = "# Input: walls, each a pair of points,\n# and the treasure's coordinates x and y."

# Keyed by a regular expression for the names that each defines. A definition uses only those above it.
_DEFINITIONS = {
    "deque": "from collections import deque",
    "Fraction": "from fractions import Fraction",
    "dist": "from math import dist",
    "bottom|right|top|left": """
        bottom = (0, 0), (100, 0)
        right = (100, 0), (100, 100)
        top = (100, 100), (0, 100)
        left = (0, 100), (0, 0)
    """,
    "cross": """
        def cross(wall, point):
            # The sign tells the point's side of
            # the wall; 0 means on the wall.
            (x1, y1), (x2, y2) = wall
            x, y = point
            return (x2-x1)*(y-y1) - (y2-y1)*(x-x1)
    """,
    "midpoint": """
        def midpoint(segment):
            (x1, y1), (x2, y2) = segment
            return (x1 + x2) / 2, (y1 + y2) / 2
    """,
    "find_exits": """
        def find_exits(side):
            # Cut the side at each wall end on it.
            cuts = set(side)
            for wall in walls:
                for end in wall:
                    if cross(side, end) == 0:
                        cuts.add(end)
            backwards = side[0] > side[1]
            cuts = sorted(cuts, reverse=backwards)
            pieces = zip(cuts, cuts[1:])
            return list(map(midpoint, pieces))
    """,
    "find_doors": """
        def find_doors(wall):
            # Cut the wall where others cross it:
            # 0 is its start, and 1 its end.
            cuts = {Fraction(0), Fraction(1)}
            for other in walls:
                a = cross(other, wall[0])
                b = cross(other, wall[1])
                if a * b < 0:
                    cuts.add(Fraction(a, a - b))
            cuts = sorted(cuts)
            (x1, y1), (x2, y2) = wall
            for start, end in zip(cuts, cuts[1:]):
                t = (start + end) / 2
                yield x1 + t*(x2-x1), y1 + t*(y2-y1)
    """,
    "can_see": """
        def can_see(p, q):
            for wall in walls:
                if cross(wall, p) * cross(wall, q) < 0:
                    return False
            return True
    """,
}


def add_definitions(body: CodeSnippet) -> CodeSnippet:
    """Return `body` below a comment on its input, and the imports and helpers that it uses."""
    text = dedent(body.text).strip()
    for pattern, definition in reversed(_DEFINITIONS.items()):
        if re.search(rf"\b({pattern})\b", re.sub("#.*", "", text)):
            separator = "\n" if text.startswith("from ") else "\n\n"
            text = dedent(definition).strip() + separator + text
    return CodeSnippet(text).prepend_lines(_INPUT_COMMENT)


COUNT_CROSSINGS = CodeSnippet("""
    treasure = x, y
    exits = []
    for side in bottom, right, top, left:
        exits += find_exits(side)  #: doors
    door_count = {}
    for exit in exits:
        crossed = 0
        for wall in walls:
            a = cross(wall, treasure)
            b = cross(wall, exit)
            if a * b < 0:
                crossed += 1
        door_count[exit] = crossed + 1  #: count
    return min(door_count.values())  #: end
""")

SWEEP_WALL_ENDS = CodeSnippet("""
    def get_position(point):
        # Its distance along the outer wall,
        # anticlockwise from (0, 0).
        x, y = point
        if y == 0 or x == 100:
            return x + y
        return 400 - x - y

    change = {}
    crossed = 0
    for wall in walls:
        start, end = map(get_position, wall)
        if cross(wall, (x, y)) < 0:
            start, end = end, start
        # The line to any exit from start to
        # end crosses this wall.
        change[start] = change.get(start, 0) + 1
        change[end] = change.get(end, 0) - 1
        if start > end:  # that passes (0, 0)
            crossed += 1
    fewest = crossed
    for position in sorted(change):
        crossed += change[position]
        fewest = min(fewest, crossed)
    return fewest + 1
""")

SEARCH_DOORS = CodeSnippet("""
    treasure = x, y
    doors = []
    for wall in walls:
        doors += find_doors(wall)
    exits = []
    for side in bottom, right, top, left:
        exits += find_doors(side)
    distance = {treasure: 0}
    queue = deque([treasure])
    while queue:  #: loop
        node = queue.popleft()
        for door in doors + exits:
            if door in distance:  #: test
                continue
            if not can_see(node, door):
                continue
            distance[door] = distance[node] + 1
            queue.append(door)  #: append
        for exit in exits:
            if exit in distance:
                return distance[exit]  #: end
""")
