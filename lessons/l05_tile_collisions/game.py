"""This stage's program: which parts it has, and how they are wired together."""

from platformer.app.scene import App, Scene
from platformer.app.screen import Part, Screen
from platformer.game.forgiving import CornerSlide, ForgivingJumping
from platformer.game.movement import Gravity, Walking
from platformer.game.player import Player
from platformer.game.safety_net import SafetyNet
from platformer.game.world import Actor, World
from platformer.graphics.camera import Camera
from platformer.graphics.quad_renderer import QuadRenderer
from platformer.level.lvl_file import read_grid
from platformer.physics.tile_physics import TilePhysics
from platformer.screens.driver import MOVE_KEYS, Driver
from platformer.screens.figures import Figures
from platformer.screens.follow import Follow
from platformer.screens.hero_looks import hero_looks
from platformer.screens.pictures import Picture
from platformer.screens.tile_map import TileMap
from platformer.support.paths import asset

KEYS = "Arrows move · Space jumps · Shift runs"
LEVEL = asset("levels/meadow.lvl")


def build(app: App) -> Scene:
    app.title = f"Foxglove Trail · {KEYS}"
    grid = read_grid(app.level or LEVEL)
    x, y = grid.first_free_ground()
    rules: list[Actor] = [
        Walking(),
        ForgivingJumping(),
        Gravity(),
        CornerSlide(grid),
        SafetyNet((x, y)),
    ]
    world = World(TilePhysics(grid), Player(x, y), rules)
    camera = Camera()
    parts: list[Part] = [
        Driver(world, MOVE_KEYS),
        Follow(world.player.body, camera, grid),
        Picture("images/sky.bmp"),
        TileMap(grid, camera),
        Figures(world, camera, hero_looks()),
    ]
    return Screen(QuadRenderer(), parts)
