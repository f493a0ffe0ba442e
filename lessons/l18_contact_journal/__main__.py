"""Runs this stage in a window."""

from platformer.arena.layout import ARENA_SIZE
from platformer.support.launcher import launch

from .game import build

launch(build, size=ARENA_SIZE)
