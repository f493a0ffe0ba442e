"""Tiled maps

Play a map that was made in another editor, with its own art.
"""
