"""A window and a loop

Open an OpenGL window, and move something at the same speed on every computer.
"""
