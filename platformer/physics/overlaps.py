"""Finds bodies that have run into each other, such as the player and an orb.

Comparing every body with every other would take half a million tests for a thousand bodies. So we
file each body under the cells that it covers, and compare it only with its neighbours there.
"""

import math
from collections import defaultdict
from dataclasses import dataclass

from platformer.geometry import Rect
from platformer.level.grid import Cell
from platformer.physics.body import Body, Contact, Physics, Side
from platformer.physics.boxes import overlap


@dataclass
class WithOverlaps:
    """A physics that lets another do the moving, then adds the overlaps to its contacts."""

    physics: Physics

    def step(self, bodies: list[Body], dt: float) -> list[Contact]:
        return self.physics.step(bodies, dt) + find_overlaps(bodies)


def find_overlaps(bodies: list[Body]) -> list[Contact]:
    """Two contacts for each pair that overlaps: one from each body's point of view."""
    contacts = []
    filed: dict[Cell, dict[Body, Rect]] = defaultdict(dict)
    for body in bodies:
        if body.solid:
            continue  # what runs into these is stopped, and has its contact already
        box = body.box
        neighbours: dict[Body, Rect] = {}
        for cell in cells_under(box):
            neighbours |= filed[cell]
            filed[cell][body] = box
        for other, other_box in neighbours.items():
            if overlap(box, other_box):
                contacts.append(Contact(body, side_of(body, other), other))
                contacts.append(Contact(other, side_of(other, body), body))
    return contacts


def cells_under(box: Rect) -> list[Cell]:
    columns = range(math.floor(box.left), math.ceil(box.right))
    rows = range(math.floor(box.bottom), math.ceil(box.top))
    return [(column, row) for column in columns for row in rows]


def side_of(body: Body, other: Body) -> Side:
    """On which side of `body` the other one is.

    A fast fall can sink deep in one step, so we judge by where they were before it. Feet that
    were higher than the other's middle came from above.
    """
    if previous_feet(body) >= previous_feet(other) + other.shape.height / 2:
        return Side.BELOW
    if previous_feet(other) >= previous_feet(body) + body.shape.height / 2:
        return Side.ABOVE
    return Side.RIGHT if other.x > body.x else Side.LEFT


def previous_feet(body: Body) -> float:
    _, previous_y = body.previous
    return previous_y + body.shape.bottom
