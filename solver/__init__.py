"""Solvers for Snakes and Ladders and for Treasure Hunt. docs/command-line.md describes the API."""

__version__ = "0.4.1"
