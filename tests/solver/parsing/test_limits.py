"""Tests that input at a limit is parsed, and input above it is rejected entirely."""

import pytest

from solver import catalog
from solver.core.text import decode_text
from solver.errors import LimitError
from solver.treasure.doors import check_door_limits
from solver.treasure.pyramid import Pyramid
from tests.solver.samples import SNAKES, TREASURE, parse_valid_cases


def format_pyramid_with_walls(count):
    return (
        f"{count}\n"
        + "".join(f"0 {1 + index // 1000}e-1 {1 + index % 1000}e-1 0\n" for index in range(count))
        + "99 99\n"
    )


LIMITS = {
    "10 MB": (SNAKES, 10_000_000, lambda size: "1 1 0 0".ljust(size)),
    "more cases than the limit of 20,000": (SNAKES, 20_000, lambda count: "1 1 0 0\n" * count),
    "20,001 cases": (TREASURE, 20_000, lambda count: f"{count}\n" + "0\n5 5\n" * count),
    "101 digits": (TREASURE, 100, lambda digits: "0\n5 5." + "1" * (digits - 1)),
    "digits in a number": (TREASURE, 100, lambda digits: f"0\n5 1e-{digits}"),
    "1,000,001 squares on a board": (SNAKES, 1_000_000, lambda squares: f"1 1 0 0\n1 {squares} 0 0"),
    "1,002,001 squares on a board": (SNAKES, 1000, lambda side: f"n = {side}, lad[] = [], sn[] = []"),
    "squares in all": (SNAKES, 50, lambda count: "1000 1000 0 0\n" * count),
    "more words than the limit of 500,000": (SNAKES, 500_000, lambda count: "1 1 0 0\n" + "x " * count),
    "rows of numbers outside the cases": (SNAKES, 20_000, lambda count: "1 1 0 0\n" + "by way of 7 8 9\n" * count),
    "100,001 walls": (TREASURE, 100_000, format_pyramid_with_walls),
}


@pytest.mark.parametrize("message", LIMITS)
def test_input_at_limit_is_accepted_and_above_limit_is_rejected(message):
    problem, limit, build_text = LIMITS[message]
    assert parse_valid_cases(problem, build_text(limit))
    with pytest.raises(LimitError, match=message):
        catalog.read(problem, build_text(limit + 1))


@pytest.mark.parametrize("text", ["[" + "[-1]" * 1001, "[[" + "-1," * 1001 + "]"], ids=["rows", "columns"])
def test_oversized_nested_list_is_rejected_before_its_end(text):
    with pytest.raises(LimitError, match="squares on a board"):
        catalog.read(SNAKES, text)


def test_oversized_file_is_rejected_before_decoding():
    with pytest.raises(LimitError, match="10 MB"):
        decode_text(b"\xff" * 10_000_001)


def test_door_method_enforces_wall_limits():
    def create_fan_pyramid(count):
        return Pyramid(
            [(0, 1, index + 1, 0) for index in range(count)], parse_valid_cases(TREASURE, "0 99 99")[0].treasure, 10
        )

    check_door_limits([create_fan_pyramid(300)] * 44)
    with pytest.raises(LimitError, match="301 walls"):
        check_door_limits([create_fan_pyramid(301)])
    with pytest.raises(LimitError, match="pairs of walls"):
        check_door_limits([create_fan_pyramid(300)] * 45)
