"""The ending: the fox walks home."""

from platformer.app.screen import Part
from platformer.graphics.colour import GOLD
from platformer.graphics.font import game_font
from platformer.graphics.renderer import Renderer
from platformer.graphics.sprite import load_sprite
from platformer.screens.hero_looks import hero_looks
from platformer.support.paths import asset

START_X, HOME_X, GROUND_Y = -32, 246, 32  # pixels
STROLL_SPEED = 80  # pixels a second


class Homecoming(Part):
    def __init__(self) -> None:
        self.picture = load_sprite(asset("images/home.bmp"))
        self.looks = hero_looks()
        self.seconds = 0.0

    def update(self, dt: float) -> None:
        self.seconds += dt

    def draw(self, renderer: Renderer, blend: float) -> None:
        x = min(HOME_X, START_X + STROLL_SPEED * self.seconds)
        renderer.draw(self.picture, 0, 0)
        renderer.draw(
            self.looks["walk" if x < HOME_X else "cheer"].at(self.seconds), x, GROUND_Y, 2
        )
        if x == HOME_X:
            font = game_font()
            font.draw(renderer, "Just in time for supper.", 240, 205, scale=2, tint=GOLD, align=0.5)
            font.draw(renderer, "Thank you for playing · Enter goes on", 240, 186, align=0.5)
