"""Replays and the solver

Record a run as a list of keys, and let a search prove that a level can be won.
"""
