"""Points, sizes and rectangles. Everywhere in this program, x runs right and y runs up."""

from typing import NamedTuple

Point = tuple[float, float]  # x, y
Size = tuple[int, int]  # width, height


class Rect(NamedTuple):
    """A rectangle, given by its lower left corner and its size."""

    left: float
    bottom: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def top(self) -> float:
        return self.bottom + self.height

    def contains(self, point: Point) -> bool:
        x, y = point
        return self.left <= x < self.right and self.bottom <= y < self.top
