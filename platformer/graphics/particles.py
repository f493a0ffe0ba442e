"""Particles: a crowd of specks, too many and too simple to deserve an object each.

Each property is one numpy array, with an entry for every particle. So one line of Python moves
them all.
"""

import numpy as np
from numpy.typing import NDArray

from platformer.geometry import Point
from platformer.graphics.colour import Colour
from platformer.graphics.vertices import Primitive, VertexArray

Span = tuple[float, float]  # the least and the most of something that is chosen by chance
Indices = NDArray[np.intp]  # which particles, by number

ALL_ROUND = (0.0, 360.0)  # degrees, anticlockwise from the right


class Particles:
    """A fixed number of them. One whose life has run out is dead, and can be born again."""

    def __init__(self, count: int, random: np.random.Generator) -> None:
        self.random = random
        self.points = VertexArray(Primitive.POINTS)  # their positions and colours
        self.points.resize(count)
        self.table = self.points.table
        self.vx = np.zeros(count, np.float32)
        self.vy = np.zeros(count, np.float32)
        self.life = np.zeros(count, np.float32)  # seconds left

    def dead(self) -> Indices:
        return np.flatnonzero(self.life <= 0)

    def launch(
        self, which: Indices, place: Point, speed: Span, life: Span, degrees: Span = ALL_ROUND
    ) -> None:
        angles = np.radians(self.random.uniform(*degrees, len(which)))
        speeds = self.random.uniform(*speed, len(which))
        self.table["x"][which], self.table["y"][which] = place
        self.vx[which] = speeds * np.cos(angles)
        self.vy[which] = speeds * np.sin(angles)
        self.life[which] = self.random.uniform(*life, len(which))

    def paint(self, which: Indices, colour: Colour) -> None:
        for name in ("red", "green", "blue"):
            self.table[name][which] = getattr(colour, name)

    def move(self, dt: float) -> None:
        self.table["x"] += self.vx * dt
        self.table["y"] += self.vy * dt
        self.life -= dt

    def fade(self, seconds: float) -> None:
        """Make each one fade away over the last so many seconds of its life."""
        self.table["alpha"] = np.clip(self.life / seconds, 0, 1)
