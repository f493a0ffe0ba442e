"""Vertex arrays

Draw any shape from its corners, and a crowd of sprites in one call.
"""
