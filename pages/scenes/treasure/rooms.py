"""The rooms as polygons, and the number of walls between any two of them."""

from functools import cached_property

import numpy as np

from pages.scenes.types.columns import Column, Shapes
from pages.scenes.types.legend import LegendEntry, create_ramp_entry
from pages.scenes.types.palette import DISTANCE_COLORS
from pages.scenes.types.picture import Shade, Times, VisibilityFlags, compute_ramp_levels
from solver.treasure.floor_plan import FloorPlan


class RoomGeometry:
    """The geometry of a floor plan's rooms, as arrays. Room 0 contains the treasure."""

    def __init__(self, plan: FloorPlan) -> None:
        self._plan, wall_count = plan, len(plan.pyramid.walls)
        packed = b"".join(mask.to_bytes(8 * (wall_count // 64 + 1), "little") for mask in plan.rooms)
        self._wall_masks = np.frombuffer(packed, np.uint64).reshape(len(plan.rooms), -1)
        self.is_behind_wall = np.unpackbits(
            self._wall_masks.view(np.uint8), axis=1, count=wall_count, bitorder="little"
        ).astype(bool)
        """For each room and wall, whether the wall separates the room from the treasure."""
        self.depths = np.count_nonzero(self.is_behind_wall, axis=1)
        self.exit_rooms = np.array(plan.near_rooms[len(plan.far_rooms) :])
        """For each outer door, the index of its room."""
        self.incident_rooms = np.array([*plan.near_rooms, *plan.far_rooms])
        self.incident_doors = np.concatenate([np.arange(len(plan.near_rooms)), np.arange(len(plan.far_rooms))])
        """Parallel to `incident_rooms`: one (room, door) pair for each side of each door."""

    def __len__(self) -> int:
        return len(self.depths)

    @cached_property
    def doors(self) -> list[Column]:
        """For each room, the indices of its doors."""
        return np.split(
            self.incident_doors[np.argsort(self.incident_rooms)], np.bincount(self.incident_rooms).cumsum()[:-1]
        )

    @cached_property
    def door_segments(self) -> Column:
        """For each door, the endpoints of the wall segment whose midpoint it is."""
        return np.array([self._plan.get_door_ends(door) for door in range(len(self._plan.doors))])

    @cached_property
    def centers(self) -> Column:
        points = self.door_segments.mean(axis=1)[self.incident_doors]
        sums = np.column_stack([np.bincount(self.incident_rooms, values) for values in points.T])
        return np.asarray(sums / np.bincount(self.incident_rooms)[:, None])

    @cached_property
    def polygons(self) -> Shapes:
        """Each room's polygon. Rooms are convex, so corners are sorted by angle. Each corner ends two wall segments."""
        corners, room = self.door_segments[self.incident_doors].reshape(-1, 2), np.repeat(self.incident_rooms, 2)
        x, y = (corners - self.centers[room]).T
        return Shapes.from_ragged_points(
            corners[np.lexsort((np.arctan2(y, x), room))][::2].round(3), np.bincount(self.incident_rooms)
        )

    @cached_property
    def clearances(self) -> Column:
        """For each room, the distance from its centre to its nearest wall."""
        starts, ends = self.door_segments[self.incident_doors].transpose(1, 0, 2)
        (dx, dy), (x, y) = (ends - starts).T, (self.centers[self.incident_rooms] - starts).T
        min_distances = np.full(len(self), np.inf)
        np.minimum.at(min_distances, self.incident_rooms, np.abs(dx * y - dy * x) / np.maximum(np.hypot(dx, dy), 1e-12))
        return min_distances

    def count_walls_between(self, room_indices: Column) -> Column:
        """Return a matrix of the number of walls that separate each room from each of `room_indices`."""
        return np.asarray(
            np.bitwise_count(self._wall_masks[:, None] ^ self._wall_masks[room_indices]).sum(axis=2, dtype=int)
        )

    @cached_property
    def exit_door_counts(self) -> Column:
        """For each room and each outer door, the number of doors on the route from that room through that door."""
        return self.count_walls_between(self.exit_rooms) + 1

    def build_shade(self, start_times: Times, strength: float = 1, hidden_while: VisibilityFlags = ()) -> Shade:
        """Return a shade that colours each room by its depth, from `start_times`."""
        return Shade(
            start_times, DISTANCE_COLORS, compute_ramp_levels(self.depths, self.max_depth), strength, hidden_while
        )

    def create_legend_entry(self, start_step: int, hidden_while: VisibilityFlags = ()) -> LegendEntry:
        """Return the entry that explains the colours of `build_shade`."""
        return create_ramp_entry(f"rooms behind 0 to {self.max_depth} walls", start_step, hidden_while=hidden_while)

    @property
    def max_depth(self) -> int:
        """The depth at the end of the colour scale, which is at least 2."""
        return max(int(self.depths.max()), 2)
