"""This lesson's demo: a map of 16 by 8 tiles, 32 pixels each, in one array and one draw call."""

import math

from platformer.app.screen import Part
from platformer.geometry import Rect
from platformer.graphics.batch_renderer import as_batch
from platformer.graphics.colour import Colour
from platformer.graphics.drawables import Shape
from platformer.graphics.font import game_font
from platformer.graphics.renderer import Renderer
from platformer.level import tiles
from platformer.screens.tile_map import TileSet
from platformer.screens.tile_vertices import tile_vertices

DEMO_SIZE = (960, 540)  # pixels
DAYLIGHT = Colour(0.56, 0.78, 0.93)

# Digits are the eight pieces of ground, and a to l are the background and the decorations.
ISLAND = [
    "..........i.E.k.",
    ".........1444447",
    "..adg.i..2333338",
    "..bccddg.2333338",
    "ljbcccch.2333338",
    "1444444443333338",
    "2333333333333338",
    "2333333333333338",
]
CODES = {
    ".": tiles.EMPTY,
    "E": tiles.EXIT,
    **dict(zip("12345678", tiles.GROUND, strict=True)),
    **dict(zip("abcdefghijkl", [*tiles.BACKGROUND, *tiles.DECORATIONS], strict=True)),
}


def island_codes() -> list[list[int]]:
    return [[CODES[mark] for mark in row] for row in reversed(ISLAND)]


class Island(Part):
    """It rocks as one piece. Only its transform changes, and never a vertex."""

    def __init__(self) -> None:
        tile_set = TileSet()
        array, texture = tile_vertices(island_codes(), tile_set), tile_set.placeholder.texture
        self.map = Shape(array, texture, position=(480, 280), scale=(32, 32), origin=(8, 4))
        self.seconds = 0.0

    def update(self, dt: float) -> None:
        self.seconds += dt
        self.map.rotation = 3 * math.sin(1.5 * self.seconds)

    def draw(self, renderer: Renderer, blend: float) -> None:
        batch = as_batch(renderer)
        batch.fill(Rect(0, 0, *DEMO_SIZE), DAYLIGHT)
        batch.flush()
        before = batch.draw_calls
        self.map.draw(batch)
        caption = f"{len(self.map.array)} vertices · draw calls: {batch.draw_calls - before}"
        game_font().draw(batch, caption, 480, 76, scale=2, align=0.5)


def demo_parts() -> list[Part]:
    return [Island()]
