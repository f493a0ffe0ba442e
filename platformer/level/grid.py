"""The grid of tiles that a level is built from.

Cell (column, row) is the square from x = column to column + 1, and from y = row to row + 1.
So row 0 is at the bottom.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from platformer.geometry import Rect
from platformer.level.tiles import EMPTY, is_solid

Cell = tuple[int, int]  # column, row


@dataclass
class Grid:
    rows: list[list[int]]  # tile codes, the bottom row first

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def has(self, column: int, row: int) -> bool:
        return 0 <= column < self.width and 0 <= row < self.height

    def at(self, column: int, row: int) -> int:
        """The code in a cell. Outside the grid, all is empty."""
        return self.rows[row][column] if self.has(column, row) else EMPTY

    def tiles_in(self, area: Rect) -> Iterator[tuple[int, int, int]]:
        """Column, row and code of each tile that reaches into an area. No other cell is visited."""
        columns = range(max(0, math.floor(area.left)), min(self.width, math.ceil(area.right)))
        for row in range(max(0, math.floor(area.bottom)), min(self.height, math.ceil(area.top))):
            codes = self.rows[row]
            for column in columns:
                if codes[column] != EMPTY:
                    yield column, row, codes[column]

    def first_free_ground(self) -> Cell:
        """The place to stand that is furthest left, and lowest: a free cell on a solid one."""
        for column in range(self.width):
            codes = [line[column] for line in self.rows]
            if codes.count(codes[0]) == self.height:  # all alike, as in a level just begun
                continue
            for row in range(1, self.height):
                if is_solid(codes[row - 1]) and not is_solid(codes[row]):
                    return column, row
        return 0, self.height
