"""The door method: breadth-first search, in which two doors are neighbours if they share a room."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import comb

from solver.core import limits
from solver.search import NeighbourFunction, SearchResult, run_bfs
from solver.treasure.floor_plan import FloorPlan, build_floor_plan
from solver.treasure.pyramid import Point, Pyramid
from solver.treasure.walk import describe_doors


@dataclass(frozen=True, eq=False)
class DoorSolution:
    """The result of the door method. The graph's nodes are the doors of `plan`, followed by the treasure."""

    plan: FloorPlan
    get_neighbours: NeighbourFunction
    search: SearchResult

    @property
    def exit_door(self) -> int:
        """The index of the first outer door that the search finds."""
        return next(door for door in self.search.order[1:] if door >= len(self.plan.far_rooms))

    @property
    def answer(self) -> int:
        return len(self.search.get_path_to(self.exit_door)) - 1

    @property
    def walk(self) -> list[Point]:
        """The coordinates of the doors on the route, from the treasure outwards."""
        return [self.plan.get_door_midpoint(door) for door in self.search.get_path_to(self.exit_door)[1:]]

    def describe_route(self) -> list[str]:
        return describe_doors(self.walk)

    def to_json(self) -> dict[str, object]:
        return {"answer": self.answer, "doors": self.walk}


def search_doors(pyramid: Pyramid) -> DoorSolution:
    """Solve `pyramid` by breadth-first search over its doors, in O(n² log n) for n walls."""
    plan = build_floor_plan(pyramid)
    get_neighbours, treasure_node = _make_neighbour_function(plan), len(plan.doors)
    return DoorSolution(plan, get_neighbours, run_bfs(treasure_node, get_neighbours, treasure_node + 1))


def _make_neighbour_function(plan: FloorPlan) -> NeighbourFunction:
    """Return a function that maps a door of `plan`, or the treasure, to the other doors of its rooms, sorted."""
    doors_by_room: list[list[int]] = [[] for _ in plan.rooms]
    for rooms in (plan.near_rooms, plan.far_rooms):
        for door, room in enumerate(rooms):
            doors_by_room[room].append(door)
    near_rooms, far_rooms = [*plan.near_rooms, 0], plan.far_rooms

    def get_neighbours(node: int) -> list[int]:
        doors = doors_by_room[near_rooms[node]] + (doors_by_room[far_rooms[node]] if node < len(far_rooms) else [])
        return sorted([door for door in doors if door != node])

    return get_neighbours


def search_all_doors(pyramids: Sequence[Pyramid]) -> Iterator[DoorSolution]:
    check_door_limits(pyramids)
    return map(search_doors, pyramids)


def check_door_limits(pyramids: Sequence[Pyramid]) -> None:
    """Raise LimitError if `pyramids` exceed the size limits of the door method."""
    wall_counts = [len(pyramid.walls) for pyramid in pyramids]
    limits.check_limit(max(wall_counts, default=0), limits.MAX_DOOR_METHOD_WALLS, "walls in a case for the door method")
    pair_count = sum(comb(count, 2) for count in wall_counts)
    limits.check_limit(pair_count, limits.MAX_TOTAL_DOOR_PAIRS, "pairs of walls in all for the door method")
