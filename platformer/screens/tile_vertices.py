"""Turns a block of tile codes into one vertex array, with a quad for every cell."""

import numpy as np

from platformer.graphics.camera import TILE_PIXELS
from platformer.graphics.vertices import Primitive, VertexArray
from platformer.level.tiles import EMPTY
from platformer.screens.tile_map import TileSet

# A quad's four corners, anticlockwise from the lower left.
CORNER_X = np.array([0, 1, 1, 0])
CORNER_Y = np.array([0, 0, 1, 1])


def tile_vertices(codes: list[list[int]], tile_set: TileSet) -> VertexArray:
    """Positions are in tiles. An empty cell gets a quad of no size, which draws nothing."""
    cells = np.array(codes)
    # Each of these is one tall column, with a row for each cell. Adding the row of four corners
    # to such a column gives a table of cells by corners.
    rows, columns = (indices.reshape(-1, 1) for indices in np.indices(cells.shape))
    side = (cells != EMPTY).reshape(-1, 1)
    kinds, kind_of_cell = np.unique(cells, return_inverse=True)
    sprites = [tile_set.sprite(code) for code in kinds.tolist()]
    sheet_left = np.array([sprite.left for sprite in sprites])[kind_of_cell].reshape(-1, 1)
    sheet_top = np.array([sprite.top for sprite in sprites])[kind_of_cell].reshape(-1, 1)

    array = VertexArray(Primitive.QUADS)
    array.resize(4 * cells.size)
    corners = array.table.reshape(-1, 4)
    corners["x"] = columns + side * CORNER_X
    corners["y"] = rows + side * CORNER_Y
    corners["u"] = sheet_left + TILE_PIXELS * CORNER_X
    corners["v"] = sheet_top + TILE_PIXELS * (1 - CORNER_Y)  # the sheet's rows count down
    return array
