"""python -m solver"""

from solver.cli.main import run_and_exit

run_and_exit("python -m solver")
