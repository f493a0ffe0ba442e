"""Brings a level to life: each entity in its list becomes a figure in a new world."""

import math
from collections.abc import Callable

from platformer.game.player import Player
from platformer.game.world import Actor, Figure, World
from platformer.level.ents_file import Entity
from platformer.level.grid import Grid
from platformer.level.level import PLAYER, Level
from platformer.physics.body import Body, Physics
from platformer.physics.boxes import ground_in
from platformer.support.errors import warn

Spawners = dict[str, Callable[[Entity], Figure]]  # for each entity name, what to make of it
_MOST_WARNINGS = 10


def populate(level: Level, physics: Physics, rules: list[Actor], spawners: Spawners) -> World:
    warn_of_unknown(level, spawners)
    start = level.start
    player = Player(start.x, start.y)
    figures = [spawners[one.name](one) for one in level.entities if one.name in spawners]
    for figure in [player, *figures]:
        if figure.body.falls:
            lift_out(figure.body, level.grid)
    return World(physics, player, [*figures, *rules])


def warn_of_unknown(level: Level, spawners: Spawners) -> None:
    unknown = sorted({entity.name for entity in level.entities} - {PLAYER, *spawners})
    for name in unknown[:_MOST_WARNINGS]:
        warn(f"The entity {name!r} is unknown, and will not appear in the game.")
    if len(unknown) > _MOST_WARNINGS:
        warn(f"In all, {len(unknown):,} different entities are unknown.")


def lift_out(body: Body, grid: Grid) -> None:
    """Free a body that starts inside solid tiles, as happens when levels are made by hand."""
    if ground_in(grid, body.box):
        body.x = round(body.x)  # enough, if it only clips a wall
    while ground_in(grid, body.box):
        body.y = math.floor(body.y) + 1
    body.previous = (body.x, body.y)
