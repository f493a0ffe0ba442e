"""This stage's program: which parts it has, and how they are wired together."""

from platformer.app.scene import App, Scene
from platformer.app.screen import Part, Screen
from platformer.game.movement import Gravity, Jumping, Walking
from platformer.game.player import Player
from platformer.game.world import Actor, World
from platformer.graphics.camera import Camera
from platformer.graphics.quad_renderer import QuadRenderer
from platformer.level.lvl_file import read_grid
from platformer.physics.flat_floor import FlatFloor
from platformer.screens.driver import MOVE_KEYS, Driver
from platformer.screens.figures import Figures
from platformer.screens.hero_looks import hero_looks
from platformer.screens.one_way import OneWayFollow
from platformer.screens.pictures import Picture
from platformer.screens.tile_map import TileMap
from platformer.support.paths import asset

KEYS = "Arrows move · Space jumps · Shift runs"
LEVEL = asset("levels/stroll.lvl")


def build(app: App) -> Scene:
    app.title = f"Foxglove Trail · {KEYS}"
    grid = read_grid(app.level or LEVEL)
    x, y = grid.first_free_ground()
    rules: list[Actor] = [
        Walking(),
        Jumping(),
        Gravity(),
    ]
    world = World(FlatFloor(y), Player(x, y), rules)
    camera = Camera()
    parts: list[Part] = [
        Driver(world, MOVE_KEYS),
        OneWayFollow(world.player.body, camera, grid),
        Picture("images/sky.bmp"),
        TileMap(grid, camera),
        Figures(world, camera, hero_looks()),
    ]
    return Screen(QuadRenderer(), parts)
