"""Solid ground

Stop a box exactly at a wall, at any speed, and make jumping feel fair.
"""
