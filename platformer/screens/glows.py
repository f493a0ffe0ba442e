"""A halo of light round whatever shines: orbs, upgrades, lanterns and the exit."""

import math
from dataclasses import dataclass

from platformer.app.screen import Part
from platformer.game.world import Figure, World
from platformer.graphics.camera import Camera
from platformer.graphics.colour import Colour
from platformer.graphics.png import load_light
from platformer.graphics.renderer import Renderer
from platformer.level.grid import Grid
from platformer.level.tiles import EXIT
from platformer.screens.figures import drawn_position
from platformer.support.paths import asset

LAMPLIGHT = Colour(0.75, 0.5, 0.12)
GLOW_COLOURS = {  # by a figure's look
    "orb": Colour(0.36, 0.24, 0.02),
    "bullet": Colour(0.16, 0.32, 0.04),
    "twinshot_upgrade": Colour(0.22, 0.42, 0.06),
    "higherjump_upgrade": Colour(0.2, 0.34, 0.46),
    "savepoint_lit": LAMPLIGHT,
}
PULSE_SPEED = 3.0  # radians a second
PULSE_DEPTH = 0.15  # how much of the brightness comes and goes


@dataclass
class Glows(Part):
    """Goes before the figures, so that the light does not wash out the thing that gives it."""

    world: World
    camera: Camera
    grid: Grid
    seconds: float = 0.0

    def update(self, dt: float) -> None:
        self.seconds += dt

    def draw(self, renderer: Renderer, blend: float) -> None:
        view = self.camera.view
        for column, row, code in self.grid.tiles_in(view):
            if code == EXIT:
                self.draw_glow(renderer, column, row, LAMPLIGHT)
        for figure in self.world.every(Figure):
            shines = figure.visible and figure.look in GLOW_COLOURS
            if shines and view.left - 2 < figure.body.x < view.right + 1:
                x, y = drawn_position(figure.body, blend)
                self.draw_glow(renderer, x, y, GLOW_COLOURS[figure.look])

    def draw_glow(self, renderer: Renderer, x: float, y: float, colour: Colour) -> None:
        glow, zoom = load_light(asset("images/glow.png")), self.camera.zoom
        middle_x, middle_y = self.camera.to_canvas(x + 0.5, y + 0.5)
        # Adding x keeps a row of orbs from pulsing all together.
        brightness = 1 - PULSE_DEPTH * (1 + math.sin(PULSE_SPEED * self.seconds + x))
        left, bottom = middle_x - glow.width * zoom / 2, middle_y - glow.height * zoom / 2
        renderer.draw(glow, left, bottom, zoom, colour._replace(alpha=brightness))
