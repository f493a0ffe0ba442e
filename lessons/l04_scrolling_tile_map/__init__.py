"""A scrolling tile map

Read a level from a file, and follow the player through it with a camera.
"""
