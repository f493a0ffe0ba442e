"""Particles: a crowd of specks, too many and too simple to deserve an object each.

Each property is one numpy array, with an entry for every particle. So one line of Python moves
them all.
"""

import numpy as np
from numpy.typing import NDArray

from platformer.geometry import Point
from platformer.graphics.colour import Colour

Span = tuple[float, float]  # the least and the most of something that is chosen by chance
Indices = NDArray[np.intp]  # which particles, by number

ALL_ROUND = (0.0, 360.0)  # degrees, anticlockwise from the right


class Particles:
    """A fixed number of them. One whose life has run out is dead, and can be born again."""

    def __init__(self, count: int, random: np.random.Generator) -> None:
        self.random = random
        self.position = np.zeros((count, 2), np.float32)
        self.velocity = np.zeros((count, 2), np.float32)
        self.x, self.y = self.position.T  # no copies, but names for the two columns
        self.vx, self.vy = self.velocity.T
        self.colour = np.full((count, 4), 255, np.uint8)  # red, green, blue and alpha
        self.life = np.zeros(count, np.float32)  # seconds left

    def __setattr__(self, name: str, value: object) -> None:
        """Python calls this for `particles.y = ...`. A new array would be no part of `position`,
        and would never be drawn. So we copy its numbers into the array that we have."""
        old = getattr(self, name, None)
        if isinstance(old, np.ndarray):
            old[:] = value
        else:
            super().__setattr__(name, value)

    def dead(self) -> Indices:
        return np.flatnonzero(self.life <= 0)

    def launch(
        self, which: Indices, place: Point, speed: Span, life: Span, degrees: Span = ALL_ROUND
    ) -> None:
        angles = np.radians(self.random.uniform(*degrees, len(which)))
        speeds = self.random.uniform(*speed, len(which))
        self.x[which], self.y[which] = place
        self.vx[which] = speeds * np.cos(angles)
        self.vy[which] = speeds * np.sin(angles)
        self.life[which] = self.random.uniform(*life, len(which))

    def paint(self, which: Indices, colour: Colour) -> None:
        self.colour[which, :3] = np.round(255 * np.clip(colour[:3], 0, 1))

    def move(self, dt: float) -> None:
        self.position += self.velocity * dt
        self.life -= dt

    def fade(self, seconds: float) -> None:
        """Make each one fade away over the last so many seconds of its life."""
        self.colour[:, 3] = np.clip(self.life * (255 / seconds), 0, 255)
