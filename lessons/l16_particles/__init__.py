"""Particles

Move a hundred thousand specks with numpy, and kick up dust and sparks in the game.
"""
