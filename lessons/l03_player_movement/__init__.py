"""Walking and jumping

Steer a fox with the keyboard, in a world that moves on one step at a time.
"""
