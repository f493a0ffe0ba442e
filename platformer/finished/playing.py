"""The finished game's wiring for one level: its rules, and the parts that show it."""

import pygame

from platformer.app.screen import Part
from platformer.finished.juice import Shake, SpringyFigures
from platformer.finished.reminder import Reminder
from platformer.game.boons import BOONS
from platformer.game.creatures import CREATURES
from platformer.game.forgiving import CornerSlide, ForgivingJumping
from platformer.game.goal import Goal
from platformer.game.gun import SHOOT, Gun
from platformer.game.hazards import HAZARDS
from platformer.game.lives import Lives
from platformer.game.movement import Gravity, Walking
from platformer.game.props import PROPS, physics_for
from platformer.game.score import Score
from platformer.game.spawning import populate
from platformer.game.world import Actor, World
from platformer.graphics.animation import Looks
from platformer.graphics.camera import Camera
from platformer.level.level import Level
from platformer.screens.bursts import Bursts
from platformer.screens.creature_looks import creature_looks, creature_puffs
from platformer.screens.driver import MOVE_KEYS, Driver
from platformer.screens.follow import Follow
from platformer.screens.gadget_looks import gadget_looks, gadget_puffs
from platformer.screens.glows import Glows
from platformer.screens.hero_looks import hero_looks
from platformer.screens.hud import Hud
from platformer.screens.inspector import Inspector
from platformer.screens.play import Game
from platformer.screens.prop_sprites import PropSprites, prop_looks
from platformer.screens.puffs import Puffs
from platformer.screens.shadows import Shadows
from platformer.screens.sounds import Sounds
from platformer.tiled.scenery import scenery_for

KEYS = "Arrows move · Space jumps · Shift runs · X shoots · Esc pauses · 0 edits · V replays"
SPAWNERS = CREATURES | BOONS | HAZARDS | PROPS


def all_looks() -> Looks:
    return hero_looks() | creature_looks() | gadget_looks() | prop_looks()


def new_world(level: Level, points: int = 0) -> World:
    grid = level.grid
    rules: list[Actor] = [
        Walking(),
        Gun(),
        ForgivingJumping(),
        Gravity(),
        CornerSlide(grid),
        Lives(level),
        Score(points),
        Goal(grid),
    ]
    return populate(level, physics_for(level), rules, SPAWNERS)


def new_game(level: Level, points: int) -> Game:
    grid, world = level.grid, new_world(level, points)
    camera = Camera()
    behind, in_front = scenery_for(level, world, camera)
    parts: list[Part] = [
        Driver(world, MOVE_KEYS | {pygame.K_x: SHOOT}),
        Follow(world.player.body, camera, grid),
        Shake(world, camera),
        *behind,
        Shadows(world, camera, grid),
        Glows(world, camera, grid),
        PropSprites(world, camera),
        SpringyFigures(world, camera, all_looks()),
        Puffs(world, camera, creature_puffs() | gadget_puffs()),
        *in_front,
        Bursts(world, camera),
        Inspector(world, camera),
        Hud(world),
        Reminder(KEYS, world.player.body),
        Sounds(world),
    ]
    return Game(world, parts)
