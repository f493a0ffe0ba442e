"""This stage's program: which parts it has, and how they are wired together."""

from platformer.app.scene import App, Scene
from platformer.app.screen import Part, Screen
from platformer.game.movement import Gravity, Jumping, Walking
from platformer.game.player import Player
from platformer.game.world import Actor, World
from platformer.graphics.camera import Camera
from platformer.graphics.quad_renderer import QuadRenderer
from platformer.physics.flat_floor import FlatFloor
from platformer.screens.driver import MOVE_KEYS, Driver
from platformer.screens.figures import Figures
from platformer.screens.hero_looks import hero_looks
from platformer.screens.pictures import Picture

KEYS = "Arrows move · Space jumps · Shift runs"
FLOOR_HEIGHT = 2  # tiles


def build(app: App) -> Scene:
    app.title = f"Foxglove Trail · {KEYS}"
    rules: list[Actor] = [
        Walking(),
        Jumping(),
        Gravity(),
    ]
    world = World(FlatFloor(FLOOR_HEIGHT), Player(8, FLOOR_HEIGHT), rules)
    camera = Camera()
    parts: list[Part] = [
        Driver(world, MOVE_KEYS),
        Picture("images/sky.bmp"),
        Picture("images/floor.bmp"),
        Figures(world, camera, hero_looks()),
    ]
    return Screen(QuadRenderer(), parts)
