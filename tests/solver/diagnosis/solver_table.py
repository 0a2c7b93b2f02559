"""The wrong solvers, each with its mistake's key and the judges whose edge cases must detect it."""

from tests.solver.diagnosis import wrong_snakes, wrong_treasure

SNAKES_JUDGES = ["SPOJ", "LeetCode", "HackerRank", "Baekjoon", "GeeksforGeeks", "InterviewBit"]
TREASURE_JUDGES = ["POJ", "UVa"]

TEXTBOOK_MISTAKE_SOLVERS = [
    ("optional", wrong_snakes.solve_with_optional_jumps, SNAKES_JUDGES),
    ("one-jump", wrong_snakes.solve_with_one_jump, ["SPOJ"]),
    ("chained", wrong_snakes.solve_with_chained_jumps, ["LeetCode"]),
    ("first-jump", wrong_snakes.solve_with_first_duplicate_jump, ["SPOJ"]),
    ("start-on-one", wrong_snakes.solve_from_square_one, ["SPOJ"]),
    ("touch-top", wrong_snakes.solve_ignoring_jump_on_last_square, ["SPOJ"]),
    ("no-snakes", wrong_snakes.solve_ignoring_snakes, SNAKES_JUDGES),
    ("no-snakes", wrong_snakes.solve_avoiding_snakes, SNAKES_JUDGES),
    ("greedy", wrong_snakes.solve_greedily, SNAKES_JUDGES),
    ("zigzag", wrong_snakes.solve_with_rows_left_to_right, ["LeetCode"]),
    ("outer-door", wrong_treasure.solve_without_outer_door, TREASURE_JUDGES),
    ("slip-through", wrong_treasure.solve_through_wall_ends, TREASURE_JUDGES),
    ("touch-counts", wrong_treasure.solve_counting_touches, TREASURE_JUDGES),
    ("last-unit", wrong_treasure.solve_without_last_unit, TREASURE_JUDGES),
    ("whole-wall", wrong_treasure.solve_with_whole_wall_midpoints, TREASURE_JUDGES),
]
OBSERVED_MISTAKE_SOLVERS = [
    ("depth-first", wrong_snakes.solve_with_stack, SNAKES_JUDGES),
    ("depth-first", wrong_snakes.create_recursive_solver(reversed), SNAKES_JUDGES),
    ("depth-first", wrong_snakes.create_recursive_solver(list), SNAKES_JUDGES),
    ("table", wrong_snakes.solve_with_forward_table, SNAKES_JUDGES),
    ("top-before-jump", wrong_snakes.solve_with_goal_test_before_jump, ["LeetCode", "HackerRank", "InterviewBit"]),
    ("overwrite", wrong_snakes.solve_overwriting_distances, SNAKES_JUDGES),
    ("wrong-corner", wrong_snakes.solve_with_top_left_as_last_square, ["LeetCode"]),
    ("shared-visited", wrong_snakes.solve_with_shared_visited_set, ["LeetCode"]),
    ("seen-end", wrong_snakes.solve_skipping_jumps_to_visited_squares, SNAKES_JUDGES),
    ("free-edge-queue", wrong_snakes.create_jump_edge_solver(0), SNAKES_JUDGES),
    ("jump-costs", wrong_snakes.create_jump_edge_solver(1), SNAKES_JUDGES),
    ("five-snakes", wrong_snakes.solve_with_five_snakes_as_barrier, SNAKES_JUDGES),
    ("five-faces", wrong_snakes.solve_with_five_faces, SNAKES_JUDGES),
    ("zigzag-from-top", wrong_snakes.solve_with_zigzag_from_top, ["LeetCode"]),
    ("round-count", wrong_snakes.create_round_count_solver(0), ["SPOJ", "LeetCode", "HackerRank"]),
    ("round-count", wrong_snakes.create_round_count_solver(-1), ["SPOJ", "LeetCode", "HackerRank"]),
    ("within-six", wrong_snakes.solve_stopping_within_six_of_goal, ["LeetCode", "HackerRank", "InterviewBit"]),
    ("shared-visited", wrong_snakes.solve_skipping_jumps_to_landed_squares, ["LeetCode"]),
    ("nearest-exit", wrong_treasure.solve_with_nearest_exit, TREASURE_JUDGES),
    *(
        ("side-missed", wrong_treasure.create_side_skipping_solver(axis, coordinate), TREASURE_JUDGES)
        for axis in (0, 1)
        for coordinate in (0, 100)
    ),
    *(("one-end", wrong_treasure.create_one_end_solver(end_index), TREASURE_JUDGES) for end_index in (0, 1)),
    ("wrong-room", wrong_treasure.solve_with_truncated_treasure, TREASURE_JUDGES),
    ("wrong-room", wrong_treasure.solve_with_rounded_treasure, TREASURE_JUDGES),
]
UNKNOWN_MISTAKE_SOLVERS = [
    (wrong_snakes.solve_with_seven_faces, SNAKES_JUDGES),
    (wrong_snakes.solve_with_zero_for_unreachable, ["SPOJ", "LeetCode", "HackerRank"]),
    (wrong_snakes.solve_with_chain_limit_2, ["SPOJ"]),
    (wrong_snakes.solve_with_chain_limit_100, ["SPOJ"]),
    (wrong_treasure.solve_with_corner_exits, ["POJ"]),
]
