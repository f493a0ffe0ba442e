"""Menus

Join a title, a pause menu and three levels into a game, with a stack of screens.
"""
