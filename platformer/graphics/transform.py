"""Transforms: matrices that move, turn and stretch. Join them with @, and read from the right.

translation(100, 50) @ rotation(30)    turns first, and then moves
"""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from platformer.geometry import Point

Transform = NDArray[np.float32]  # four rows of four, like the projection


def affine(across: tuple[float, float, float], up: tuple[float, float, float]) -> Transform:
    """From the recipes for the new x and the new y: so much of x, so much of y, and a shift."""
    (a, b, shift_x), (c, d, shift_y) = across, up
    rows = [[a, b, 0, shift_x], [c, d, 0, shift_y], [0, 0, 1, 0], [0, 0, 0, 1]]
    return np.array(rows, np.float32)


def translation(x: float, y: float) -> Transform:
    return affine((1, 0, x), (0, 1, y))


def scaling(x: float, y: float) -> Transform:
    return affine((x, 0, 0), (0, y, 0))


def rotation(degrees: float) -> Transform:
    """Anticlockwise, about (0, 0)."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return affine((cos, -sin, 0), (sin, cos, 0))


def transform_point(transform: Transform, point: Point) -> Point:
    x, y, _, _ = transform @ (*point, 0, 1)
    return float(x), float(y)


IDENTITY = translation(0, 0)  # changes nothing


@dataclass(kw_only=True)
class Transformable:
    """Something that can be placed, turned and stretched, in words instead of a matrix."""

    position: Point = (0, 0)
    rotation: float = 0  # degrees
    scale: Point = (1, 1)
    origin: Point = (0, 0)  # its own point that lands on `position`, and that it turns about

    @property
    def transform(self) -> Transform:
        from_origin = translation(-self.origin[0], -self.origin[1])
        turned = rotation(self.rotation) @ scaling(*self.scale) @ from_origin
        return translation(*self.position) @ turned
