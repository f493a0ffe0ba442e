"""Draws the tiles that the camera can see, and no others."""

from platformer.app.screen import Part
from platformer.graphics.animation import Sheet
from platformer.graphics.camera import Camera
from platformer.graphics.renderer import Renderer
from platformer.graphics.sprite import Sprite
from platformer.level import tiles
from platformer.level.grid import Grid
from platformer.support.paths import asset

SHEET_ROWS = [[*tiles.GROUND], [*tiles.BACKGROUND], [*tiles.DECORATIONS, tiles.EXIT]]
PLACEHOLDER_CELL = (5, 2)  # column, row: the question mark


class TileSet:
    """The picture for each tile code."""

    def __init__(self) -> None:
        sheet = Sheet(asset("images/tiles.bmp"))
        self.placeholder = sheet.sprite(*PLACEHOLDER_CELL)
        self.sprites = {
            code: sheet.sprite(column, row)
            for row, codes in enumerate(SHEET_ROWS)
            for column, code in enumerate(codes)
        }

    def sprite(self, code: int) -> Sprite:
        return self.sprites.get(code, self.placeholder)


class TileMap(Part):
    def __init__(self, grid: Grid, camera: Camera) -> None:
        self.grid = grid
        self.camera = camera
        self.tile_set = TileSet()

    def draw(self, renderer: Renderer, blend: float) -> None:
        for column, row, code in self.grid.tiles_in(self.camera.view):
            x, y = self.camera.to_canvas(column, row)
            renderer.draw(self.tile_set.sprite(code), x, y, self.camera.zoom)
