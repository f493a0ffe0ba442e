"""The scene of both sprite jobs: 10,000 sprites that bounce around the window.

Positions are floats, as in a game, but whole ones, since each library rounds in its own way.
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np

from benchmarks.job import Entry
from benchmarks.pictures import HEIGHT, SIDE, WIDTH, Pixels, compare, cut, paste

if TYPE_CHECKING:
    from platformer.graphics.sprite import Sprite

COUNT = 10_000
FASTEST = 4  # pixels a frame
# A sprite turns round once it is past one of these, and so it never leaves the window.
LOW, RIGHT, TOP = float(FASTEST), float(WIDTH - SIDE - FASTEST), float(HEIGHT - SIDE - FASTEST)
WARM_UP_FRAMES = 5
ROUND_FRAMES = 10
PICTURES = cut("creatures.bmp", [(column, row) for column in range(2) for row in range(4)])


class Swarm:
    """The sprites as arrays."""

    def __init__(self) -> None:
        random = np.random.default_rng(1)
        self.kinds: list[int] = random.integers(len(PICTURES), size=COUNT).tolist()
        self.x = random.integers(int(LOW), int(RIGHT), COUNT).astype(np.float32)
        self.y = random.integers(int(LOW), int(TOP), COUNT).astype(np.float32)
        self.dx, self.dy = random.integers(-FASTEST, FASTEST + 1, (2, COUNT)).astype(np.float32)

    def move(self) -> None:
        self.x += self.dx
        self.y += self.dy
        self.dx[(self.x < LOW) | (self.x > RIGHT)] *= -1
        self.dy[(self.y < LOW) | (self.y > TOP)] *= -1


@dataclass(slots=True)
class Mover:
    """One sprite as an object."""

    sprite: Any  # the library's own
    x: float
    y: float
    dx: float
    dy: float


def movers_of(sprites: list[Any]) -> list[Mover]:
    swarm = Swarm()
    columns = [column.tolist() for column in (swarm.x, swarm.y, swarm.dx, swarm.dy)]
    return [Mover(*row) for row in zip(sprites, *columns, strict=True)]


def move(movers: list[Mover]) -> None:
    for mover in movers:
        x = mover.x = mover.x + mover.dx
        y = mover.y = mover.y + mover.dy
        if x < LOW or x > RIGHT:
            mover.dx = -mover.dx
        if y < LOW or y > TOP:
            mover.dy = -mover.dy


def mixed(pictures: list[Any]) -> list[Any]:
    """Each sprite's picture."""
    return [pictures[kind] for kind in Swarm().kinds]


def our_pictures() -> list["Sprite"]:
    from platformer.graphics.sprite import Sprite
    from platformer.graphics.texture import Texture

    sheet = Texture(np.hstack(PICTURES)[::-1])
    return [Sprite(sheet, n * SIDE, 0, SIDE, SIDE) for n in range(len(PICTURES))]


def check(entry: Entry) -> None:
    swarm = Swarm()
    for _ in range(WARM_UP_FRAMES):
        swarm.move()
    expected: Pixels = np.zeros((HEIGHT, WIDTH, 3), np.uint8)
    for kind, x, y in zip(swarm.kinds, swarm.x, swarm.y, strict=True):
        paste(expected, PICTURES[kind], int(x), int(y))
    compare(entry.screen.pixels(), expected)
