"""Analysis of why a mistaken run gives a wrong answer.

Each finder returns None unless its cause is present in the run.
"""

from collections.abc import Callable
from math import dist

from solver.treasure.exits import sweep
from solver.treasure.geometry import (
    ExactPoint,
    compute_orientation,
    get_perimeter_point,
    get_perimeter_position,
    separates_points,
)
from solver.treasure.mistakes import divergence
from solver.treasure.mistakes.divergence import PyramidDivergence
from solver.treasure.mistakes.variant_run import VariantRun
from solver.treasure.pyramid import Point, Pyramid

_TOLERANCE = 1e-8


def find_divergence(run: VariantRun) -> PyramidDivergence | None:
    """Return the cause of the wrong answer of `run`, or else just the two answers. Return None if it is correct."""
    expected, actual = _get_answers(run)
    if actual == expected:
        return None
    return run.program.find_cause(run) or PyramidDivergence(expected, actual)


def find_omitted_outer_door(run: VariantRun) -> PyramidDivergence | None:
    return divergence.OmittedOuterDoor(*_get_answers(run), run.pyramid.to_float_point(run.path[-1]))


def find_shared_end(run: VariantRun) -> PyramidDivergence | None:
    if not _is_too_low(run):
        return None
    pyramid, point = run.pyramid, run.path[-1]
    wall_indices = _find_walls_through(pyramid, point)
    if len(wall_indices) < 2:
        return None
    return divergence.SharedEnd(*_get_answers(run), pyramid.to_float_point(point), wall_indices)


def find_counted_touches(run: VariantRun) -> PyramidDivergence | None:
    """Find the wall end nearest the best exit at which the touched walls alone make the count too high."""
    pyramid, (expected, actual) = run.pyramid, _get_answers(run)
    best_exit = _get_best_exit(pyramid)
    points = [point for point in run.door_counts if len(pyramid.find_separating_walls(point)) < expected]
    if _is_too_low(run) or not points:
        return None
    point = min(points, key=lambda point: dist(pyramid.to_float_point(point), best_exit))
    wall_indices, door_count = _find_walls_through(pyramid, point), run.door_counts[point]
    return divergence.CountedTouches(
        expected, actual, best_exit, pyramid.to_float_point(point), wall_indices, door_count
    )


def make_untried_exit_finder(restriction: str) -> Callable[[VariantRun], PyramidDivergence | None]:
    """Return the cause finder for a program that tries too few exits, as `restriction` describes."""

    def find_untried_exit(run: VariantRun) -> PyramidDivergence | None:
        if _is_too_low(run):
            return find_shared_end(run)
        pyramid, solution = run.pyramid, sweep(run.pyramid)
        breakpoints = solution.breakpoints[solution.best_door : solution.best_door + 2]
        positions = (
            get_perimeter_position(x, y, weight * pyramid.side_length) / weight for x, y, weight in run.candidates
        )
        if any(breakpoints[0] <= position <= breakpoints[1] for position in positions):
            return None
        start, end = (
            pyramid.to_float_point((*get_perimeter_point(end_position, pyramid.side_length), 1))
            for end_position in breakpoints
        )
        return divergence.UntriedExit(*_get_answers(run), _get_best_exit(pyramid), (start, end), restriction)

    return find_untried_exit


def find_nearest_exit(run: VariantRun) -> PyramidDivergence | None:
    pyramid = run.pyramid
    return divergence.NearestExit(*_get_answers(run), _get_best_exit(pyramid), pyramid.to_float_point(run.path[-1]))


def find_wall_within_tolerance(run: VariantRun) -> PyramidDivergence | None:
    pyramid, exit_point = run.pyramid, run.path[-1]
    treasure = pyramid.treasure_in_units
    for index, wall in enumerate(pyramid.walls):
        cross_product = abs(compute_orientation(wall, treasure)) / (treasure[2] * pyramid.scale**2)
        if cross_product <= _TOLERANCE and separates_points(wall, treasure, exit_point):
            distance = cross_product / (dist(wall[:2], wall[2:]) / pyramid.scale)
            return divergence.WallWithinTolerance(
                *_get_answers(run), pyramid.to_float_point(exit_point), index, distance
            )
    return None


def find_moved_treasure(run: VariantRun) -> PyramidDivergence | None:
    pyramid = run.pyramid
    wall_indices = _find_walls_passed(pyramid, run.treasure)
    if not wall_indices:
        return None
    read_point = pyramid.to_float_point(run.treasure)
    return divergence.MovedTreasure(*_get_answers(run), pyramid.treasure, read_point, wall_indices)


def find_misplaced_door(run: VariantRun) -> PyramidDivergence | None:
    """Find a door that the program lacks or, if its answer is too low, one of its doors that passes several walls."""
    pyramid, answers = run.pyramid, _get_answers(run)
    if not _is_too_low(run):
        candidates = set(map(pyramid.to_float_point, run.candidates))
        missing_doors = (door for door in sweep(pyramid).walk if door not in candidates)
        return next((divergence.MissingDoor(*answers, door) for door in missing_doors), None)
    passed_indices = set(_find_walls_passed(pyramid, run.path[-1]))
    for point in run.path:
        wall_indices, is_exit = _find_walls_through(pyramid, point), point == run.path[-1]
        if len(passed_indices.intersection(wall_indices)) + is_exit > 1:
            return divergence.DoorAtCrossing(*answers, pyramid.to_float_point(point), wall_indices, is_exit)
    return None


def _get_answers(run: VariantRun) -> tuple[int, int | None]:
    """Return the expected and the actual answer of `run`."""
    return sweep(run.pyramid).answer, run.answer


def _is_too_low(run: VariantRun) -> bool:
    expected, actual = _get_answers(run)
    return actual is not None and actual < expected


def _get_best_exit(pyramid: Pyramid) -> Point:
    solution = sweep(pyramid)
    return pyramid.to_float_point(solution.get_door_point(solution.best_door))


def _find_walls_through(pyramid: Pyramid, point: ExactPoint) -> list[int]:
    return [index for index, wall in enumerate(pyramid.walls) if compute_orientation(wall, point) == 0]


def _find_walls_passed(pyramid: Pyramid, point: ExactPoint) -> list[int]:
    """Return the indices of the walls that `point` lies on or beyond, seen from the treasure."""
    treasure = pyramid.treasure_in_units
    return [
        index
        for index, wall in enumerate(pyramid.walls)
        if compute_orientation(wall, treasure) * compute_orientation(wall, point) <= 0
    ]
