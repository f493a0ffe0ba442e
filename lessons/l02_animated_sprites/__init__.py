"""Animated sprites

Draw pictures with a shader, cut them from a sheet, and bring them to life.
"""
