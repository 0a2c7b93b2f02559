"""Conversion of a solved case to a scene: all the graphics and text that the player shows.

It must not import Streamlit.
"""
