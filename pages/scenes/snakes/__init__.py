"""Scenes for Snakes and Ladders."""
