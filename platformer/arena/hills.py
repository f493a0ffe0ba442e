"""Lesson 15's landscape, standing still behind the yard, and enlarged as the yard's own art is."""

from platformer.app.screen import Part
from platformer.arena.body_sprites import ART_SCALE
from platformer.graphics.png import load_png
from platformer.graphics.renderer import Renderer
from platformer.screens.parallax import LAYERS
from platformer.support.paths import asset


class Hills(Part):
    def __init__(self) -> None:
        # The first layer is the sky, and the backdrop paints that far more cheaply.
        self.layers = [(load_png(asset(layer.picture)), layer.y) for layer in LAYERS[1:]]

    def draw(self, renderer: Renderer, blend: float) -> None:
        for sprite, y in self.layers:
            renderer.draw(sprite, 0, y * ART_SCALE, ART_SCALE)
