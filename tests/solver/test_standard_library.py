"""The solvers, generators and mistake variants need only the standard library, so they can be distributed as a zip."""

import subprocess
import sys
from pathlib import Path

SMOKE_TEST_SCRIPT = """
from solver import catalog
from solver.snakes.board import Board
from solver.snakes.cases.generate import generate_random_board
from solver.treasure.cases.generate import generate_random_pyramid

snakes, treasure = map(catalog.problem_named, catalog.PROBLEM_NAMES)
board = generate_random_board(snakes.edition(), 30, seed=1)
for mistake in snakes.stress_test_config.get_mistakes_for(snakes.edition()):
    snakes.stress_test_config.find_divergence(mistake.keyed_variants[0].run_case(board))
pyramid = generate_random_pyramid(8, seed=1)
for mistake in treasure.stress_test_config.get_mistakes_for(treasure.edition()):
    treasure.stress_test_config.find_divergence(mistake.keyed_variants[0].run_case(pyramid))
print(snakes.compute_answer(Board(1000, 1000, [(2, 999_999)])))
print(len({next(method([pyramid])).answer for method in treasure.methods.values()}))
"""


def test_solver_runs_without_site_packages():
    command = [sys.executable, "-S", "-E", "-c", SMOKE_TEST_SCRIPT]
    result = subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[2])
    assert (result.stdout, result.stderr) == ("2\n1\n", "")
