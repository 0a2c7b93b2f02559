"""Snakes and Ladders: the fewest throws (route.py), and the expected number with a fair die (expected.py)."""
