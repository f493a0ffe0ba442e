"""Weapons and hazards

Add bullets, traps and upgrades without changing the rules that you already have.
"""
