"""Walkers, orbs and lives

Fill a level with things to stomp on and collect, and make it possible to win or lose.
"""
