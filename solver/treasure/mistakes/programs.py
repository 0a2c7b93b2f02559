"""The mistaken programs. Each is a reference solution with a few lines changed; "# !" marks the faulty lines."""

from solver.treasure.mistakes import causes
from solver.treasure.mistakes.reference import COUNT_CROSSINGS, SEARCH_DOORS
from solver.treasure.mistakes.variant_run import MistakeProgram

_SIDES = ["bottom", "right", "top", "left"]
_SIDE_LOOP = "for side in bottom, right, top, left:"
_EXIT_LOOP = f"{_SIDE_LOOP}\n    exits += find_exits(side)"
_CROSSING_TEST = "if a * b < 0:"
_COUNT = "door_count[exit] = crossed + 1"
_RETURN = "return min(door_count.values())"
# Without walls, a program that aims at wall ends has no exits.
_WITH_DEFAULT = COUNT_CROSSINGS.replace_lines(_RETURN, "return min(door_count.values(), default=1)")
_WALL_ENDS = _WITH_DEFAULT.replace_lines(_EXIT_LOOP, "for start, end in walls:\n    exits += [start, end]  # !")

OUTER_DOOR = MistakeProgram(
    COUNT_CROSSINGS.replace_lines(_COUNT, "door_count[exit] = crossed  # !"), causes.find_omitted_outer_door
)

SHARED_END_MISSED = MistakeProgram(_WALL_ENDS, causes.find_shared_end)

TOUCH_COUNTS = MistakeProgram(
    _WALL_ENDS.replace_lines(_CROSSING_TEST, "if a * b <= 0:  # !").replace_lines(_COUNT, "door_count[exit] = crossed"),
    causes.find_counted_touches,
)

LAST_UNIT = MistakeProgram(
    COUNT_CROSSINGS.replace_lines(
        f"exits = []\n{_EXIT_LOOP}",
        """
        steps = [k + 0.5 for k in range(99)]  # !
        exits = [(t, 0) for t in steps]
        exits += [(100, t) for t in steps]
        exits += [(t, 100) for t in steps]
        exits += [(0, t) for t in steps]
        """,
    ),
    causes.make_untried_exit_finder("tries only 0.5, 1.5 … 98.5 along each side"),
)

TOLERANCE = MistakeProgram(
    COUNT_CROSSINGS.replace_lines(_CROSSING_TEST, f"if abs(a) <= 1e-8:  # !\n    a = 0  # !\n{_CROSSING_TEST}"),
    causes.find_wall_within_tolerance,
)

NEAREST_EXIT = MistakeProgram(
    COUNT_CROSSINGS.replace_lines(
        _EXIT_LOOP, f"{_EXIT_LOOP}\nexits.sort(key=lambda p: dist(treasure, p))  # !\nexits = exits[:1]  # !"
    ),
    causes.find_nearest_exit,
)

SIDE_MISSED = [
    MistakeProgram(
        COUNT_CROSSINGS.replace_lines(
            _SIDE_LOOP, f"for side in {', '.join(side for side in _SIDES if side != missed_side)}:  # !"
        ),
        causes.make_untried_exit_finder(f"skips the {missed_side} side"),
    )
    for missed_side in _SIDES
]

ONE_END = [
    MistakeProgram(
        _WITH_DEFAULT.replace_lines(_EXIT_LOOP, f"for start, end in walls:\n    exits.append({variable})  # !"),
        causes.make_untried_exit_finder(f"aims only at each wall's {ordinal} end"),
    )
    for variable, ordinal in [("start", "first"), ("end", "second")]
]

WRONG_ROOM = [
    MistakeProgram(
        COUNT_CROSSINGS.replace_lines("treasure = x, y", f"treasure = {function}(x), {function}(y)  # !"),
        causes.find_moved_treasure,
    )
    for function in ("int", "round")
]

_INNER_MIDPOINTS = SEARCH_DOORS.replace_lines("doors += find_doors(wall)", "doors.append(midpoint(wall))  # !")
WHOLE_WALL = [
    MistakeProgram(_INNER_MIDPOINTS.replace_lines("exits += find_doors(side)", exit_line), causes.find_misplaced_door)
    for exit_line in ("exits += find_exits(side)", "exits.append(midpoint(side))  # !")
]
