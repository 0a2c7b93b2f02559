"""Treasure Hunt: the fewest doors between a treasure and the outside, computed in exact integer arithmetic.

The two methods are exits.py and doors.py. pyramid.py defines the case; floor_plan.py and walk.py locate the doors.
"""
