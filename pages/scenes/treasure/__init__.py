"""Scenes of a pyramid."""
