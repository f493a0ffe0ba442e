"""Runs the finished game."""

from platformer.finished.command_line import main

main()
