"""A tile map that costs the same however large it is.

The map is cut into chunks. Each is sent to the graphics card when it first comes into view,
and from then on it takes one draw call, with no work for each tile.
"""

import math
from collections import defaultdict
from functools import cache

from platformer.app.screen import Part
from platformer.geometry import Rect
from platformer.graphics.batch_renderer import as_batch
from platformer.graphics.camera import Camera
from platformer.graphics.chunk_buffer import (
    CELL,
    CHUNK_CELLS,
    CHUNK_HEIGHT,
    CHUNK_WIDTH,
    chunk_shader,
)
from platformer.graphics.kept_buffer import borrow_buffer
from platformer.graphics.renderer import Renderer
from platformer.level.grid import Cell, Grid
from platformer.level.tiles import EMPTY
from platformer.screens.tile_map import TileSet

MOST_CHUNKS = 64  # that are kept on the card; the editor, zoomed right out, sees up to 30
# Zoomed out, each pixel would lie exactly between two of the art's, and flicker between them.
TIE_BREAK = 0.125  # pixels


class PackedTiles:
    """Each tile code, as the bytes that stand for it on the card."""

    def __init__(self) -> None:
        tile_set = TileSet()
        self.sheet = tile_set.placeholder.texture
        unknown = CELL.pack(tile_set.placeholder.left, tile_set.placeholder.top, 1)
        self.cells = defaultdict(lambda: unknown, {EMPTY: CELL.pack(0, 0, 0)})
        for code, sprite in tile_set.sprites.items():
            self.cells[code] = CELL.pack(sprite.left, sprite.top, 1)


@cache
def packed_tiles() -> PackedTiles:
    return PackedTiles()


def codes_of_chunk(grid: Grid, left: int, bottom: int) -> list[int]:
    """A copy of one chunk's cells, row after row. Those beyond the map's edges are empty."""
    codes = [EMPTY] * CHUNK_CELLS
    for up, row in enumerate(grid.rows[bottom : bottom + CHUNK_HEIGHT]):
        piece, start = row[left : left + CHUNK_WIDTH], up * CHUNK_WIDTH
        codes[start : start + len(piece)] = piece
    return codes


class Chunk:
    def __init__(self, codes: list[int]) -> None:
        self.codes = codes  # as the card has them
        self.buffer = borrow_buffer(self)
        packed = packed_tiles().cells
        self.buffer.write(0, b"".join([packed[code] for code in codes]))

    def patch(self, across: int, up: int, code: int) -> None:
        number = up * CHUNK_WIDTH + across
        self.codes[number] = code
        self.buffer.write(number, packed_tiles().cells[code])


class ChunkMap(Part):
    """Takes TileMap's place. Whoever changes a cell must call `cell_changed`."""

    def __init__(self, grid: Grid, camera: Camera) -> None:
        self.grid = grid
        self.camera = camera
        self.chunks: dict[Cell, Chunk] = {}  # by their first cell; the longest unseen comes first

    def corners_in(self, view: Rect) -> list[Cell]:
        """The first cell of each chunk that reaches into the view."""
        lefts = chunk_starts(view.left, min(view.right, self.grid.width), CHUNK_WIDTH)
        bottoms = chunk_starts(view.bottom, min(view.top, self.grid.height), CHUNK_HEIGHT)
        return [(left, bottom) for left in lefts for bottom in bottoms]

    def chunk_at(self, corner: Cell) -> Chunk:
        # A dictionary keeps its order, so taking a chunk out and putting it back makes it the last.
        chunk = self.chunks.pop(corner, None) or Chunk(codes_of_chunk(self.grid, *corner))
        self.chunks[corner] = chunk
        if len(self.chunks) > MOST_CHUNKS:
            del self.chunks[next(iter(self.chunks))]
        return chunk

    def cell_changed(self, column: int, row: int) -> None:
        across, up = column % CHUNK_WIDTH, row % CHUNK_HEIGHT
        corner = (column - across, row - up)
        if corner in self.chunks:  # one that is not built yet will be built from the new grid
            self.chunks[corner].patch(across, up, self.grid.at(column, row))

    def draw(self, renderer: Renderer, blend: float) -> None:
        batch, shader, view = as_batch(renderer), chunk_shader(), self.camera.view
        batch.flush()  # what was asked for earlier goes underneath
        shader.use(packed_tiles().sheet)
        x, y = self.camera.to_world(-TIE_BREAK, -TIE_BREAK)
        corners, width, height = self.corners_in(view), view.width, view.height
        for left, bottom in corners:
            buffer = self.chunk_at((left, bottom)).buffer
            shader.draw(buffer, (x - left, y - bottom, width, height))
        batch.draw_calls += len(corners)


class WatchfulChunkMap(ChunkMap):
    """For the editor. It checks each chunk that it draws, so no command has to tell it anything."""

    def chunk_at(self, corner: Cell) -> Chunk:
        codes = codes_of_chunk(self.grid, *corner)
        if corner in self.chunks and self.chunks[corner].codes != codes:
            del self.chunks[corner]  # a fill may have changed every cell, so we build it afresh
        return super().chunk_at(corner)


def chunk_starts(low: float, high: float, length: int) -> range:
    """Where the chunks begin that cover a stretch of one axis."""
    return range(max(0, math.floor(low / length)) * length, math.ceil(high), length)
