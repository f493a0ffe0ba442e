"""Levels, and the files that hold them."""
