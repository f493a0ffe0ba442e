"""A level editor

Paint a level with the mouse, undo your mistakes, and play it with one key.
"""
