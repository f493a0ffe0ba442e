"""A tile map that costs the same however large it is.

The map is cut into square chunks. Each is sent to the graphics card when it first comes into view,
and from then on it takes one draw call, with no work for each tile.
"""

import math

import numpy as np

from platformer.app.screen import Part
from platformer.geometry import Rect
from platformer.graphics.batch_renderer import as_batch
from platformer.graphics.camera import Camera
from platformer.graphics.colour import WHITE
from platformer.graphics.kept_buffer import borrow_buffer, replace_quads
from platformer.graphics.renderer import Renderer
from platformer.graphics.states import RenderStates
from platformer.graphics.transform import affine
from platformer.graphics.vertices import VERTEX, Primitive
from platformer.level.grid import Cell, Grid
from platformer.level.tiles import EMPTY
from platformer.screens.tile_map import TileSet
from platformer.screens.tile_vertices import tile_vertices

CHUNK_SIDE = 32  # cells; larger means fewer draw calls, but a longer pause to build one
MOST_CHUNKS = 64  # that are kept on the card; the editor, zoomed right out, sees 20
# Zoomed out, each pixel would lie exactly between two of the art's, and flicker between them.
TIE_BREAK = 0.125  # pixels


def codes_of_chunk(grid: Grid, left: int, bottom: int) -> list[list[int]]:
    """A copy of one chunk's cells. Those beyond the map's edges are empty."""
    rows = [row[left : left + CHUNK_SIDE] for row in grid.rows[bottom : bottom + CHUNK_SIDE]]
    rows += [[]] * (CHUNK_SIDE - len(rows))
    return [row + [EMPTY] * (CHUNK_SIDE - len(row)) for row in rows]


class Chunk:
    def __init__(self, grid: Grid, tile_set: TileSet, left: int, bottom: int) -> None:
        self.tile_set = tile_set
        self.left, self.bottom = left, bottom
        self.codes = codes_of_chunk(grid, left, bottom)  # as the card has them
        self.buffer = borrow_buffer(self)
        self.buffer.upload(tile_vertices(self.codes, tile_set, left, bottom).table, Primitive.QUADS)

    def patch(self, column: int, row: int, code: int) -> None:
        """Send the card one cell's quad. For so few vertices, plain Python beats numpy."""
        across, up = column - self.left, row - self.bottom
        self.codes[up][across] = code
        sprite, side = self.tile_set.sprite(code), code != EMPTY
        u, v, size = sprite.left, sprite.top + sprite.height, sprite.width
        corners = [
            (column + side * x, row + side * y, *WHITE, u + size * x, v - size * y)
            for x, y in [(0, 0), (1, 0), (1, 1), (0, 1)]
        ]
        replace_quads(self.buffer, up * CHUNK_SIDE + across, np.array(corners, VERTEX))


class ChunkMap(Part):
    """Takes TileMap's place. Whoever changes a cell must call `cell_changed`."""

    def __init__(self, grid: Grid, camera: Camera) -> None:
        self.grid = grid
        self.camera = camera
        self.tile_set = TileSet()
        self.chunks: dict[Cell, Chunk] = {}  # by their first cell; the longest unseen comes first

    def corners_in(self, view: Rect) -> list[Cell]:
        """The first cell of each chunk that reaches into the view."""
        lefts = chunk_starts(view.left, min(view.right, self.grid.width))
        bottoms = chunk_starts(view.bottom, min(view.top, self.grid.height))
        return [(left, bottom) for left in lefts for bottom in bottoms]

    def chunk_at(self, corner: Cell) -> Chunk:
        # A dictionary keeps its order, so taking a chunk out and putting it back makes it the last.
        chunk = self.chunks.pop(corner, None) or Chunk(self.grid, self.tile_set, *corner)
        self.chunks[corner] = chunk
        if len(self.chunks) > MOST_CHUNKS:
            del self.chunks[next(iter(self.chunks))]
        return chunk

    def cell_changed(self, column: int, row: int) -> None:
        corner = (column - column % CHUNK_SIDE, row - row % CHUNK_SIDE)
        if corner in self.chunks:  # one that is not built yet will be built from the new grid
            self.chunks[corner].patch(column, row, self.grid.at(column, row))

    def draw(self, renderer: Renderer, blend: float) -> None:
        chunks = [self.chunk_at(corner) for corner in self.corners_in(self.camera.view)]
        scale, (x, y) = self.camera.scale, self.camera.to_canvas(0, 0)
        tiles_to_pixels = affine((scale, 0, x + TIE_BREAK), (0, scale, y + TIE_BREAK))
        states = RenderStates(self.tile_set.placeholder.texture, tiles_to_pixels)
        as_batch(renderer).draw_buffers([chunk.buffer for chunk in chunks], states)


class WatchfulChunkMap(ChunkMap):
    """For the editor. It checks each chunk that it draws, so no command has to tell it anything."""

    def chunk_at(self, corner: Cell) -> Chunk:
        if corner in self.chunks and self.chunks[corner].codes != codes_of_chunk(
            self.grid, *corner
        ):
            del self.chunks[corner]  # a fill may have changed every cell, so we build it afresh
        return super().chunk_at(corner)


def chunk_starts(low: float, high: float) -> range:
    """Where the chunks begin that cover a stretch of one axis."""
    return range(max(0, math.floor(low / CHUNK_SIDE)) * CHUNK_SIDE, math.ceil(high), CHUNK_SIDE)
