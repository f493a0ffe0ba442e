"""Brushes that place entities. These go wherever the mouse is, or into a cell with Ctrl held."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

from platformer.editor.brushes import Brush
from platformer.editor.commands import Command, SetEntries
from platformer.geometry import Point
from platformer.graphics.animation import Animation
from platformer.graphics.camera import TILE_PIXELS
from platformer.level.ents_file import Entity, Entry
from platformer.level.level import PLAYER, Level

# What each brush is called, and the entity that it makes copies of.
TEMPLATES = {
    "Walker": Entity("mush", 0, 0),
    "Orb": Entity("orb", 0, 0),
    "Twin shot": Entity("twinshot_upgrade", 0, 0),
    "Higher jump": Entity("higherjump_upgrade", 0, 0),
    "Savepoint": Entity("savepoint", 0, 0),
    "Thorns": Entity("thorns", 0, 0),
    "Column": Entity("column", 0, 0),
    "Arrow trap, firing left": Entity("arrow_trigger", 0, 0, direction=(-1, 0)),
    "Arrow trap, firing right": Entity("arrow_trigger", 0, 0, direction=(1, 0)),
}

LookOf = Callable[[Entity], Animation]


@dataclass
class EntityBrush:
    name: str
    look: Animation
    template: Entity
    drags: bool = False  # or one drag would leave a crowd

    def place(self, point: Point, snap: bool) -> Point:
        x, y = point
        if snap:
            return math.floor(x), math.floor(y)
        return nearest_pixel(x - 0.5), nearest_pixel(y - 0.5)  # its middle under the mouse

    def commands(self, level: Level, point: Point, snap: bool) -> list[Command]:
        x, y = self.place(point, snap)
        entity = replace(self.template, x=x, y=y)
        if not level.grid.has(math.floor(point[0]), math.floor(point[1])):
            return []
        if entity in level.entries:
            return []  # a twin in the very same place could not be seen
        return [SetEntries(level.entries, self.added(level.entries, entity))]

    def added(self, entries: list[Entry], entity: Entity) -> list[Entry]:
        return [*entries, entity]


class StartBrush(EntityBrush):
    """A level has one start, so this brush moves it."""

    def __init__(self, look_of: LookOf) -> None:
        template = Entity(PLAYER, 0, 0)
        super().__init__("The player's start", look_of(template), template)

    def added(self, entries: list[Entry], entity: Entity) -> list[Entry]:
        for number, entry in enumerate(entries):
            if isinstance(entry, Entity) and entry.name == PLAYER:
                moved = replace(entry, x=entity.x, y=entity.y)  # its comment stays with it
                return [*entries[:number], moved, *entries[number + 1 :]]
        return [entity, *entries]


def entity_brushes(look_of: LookOf, templates: dict[str, Entity] = TEMPLATES) -> list[Brush]:
    return [EntityBrush(name, look_of(entity), entity) for name, entity in templates.items()]


def nearest_pixel(tiles: float) -> float:
    """The art can show no finer place, and the file stays easy to read."""
    return round(tiles * TILE_PIXELS) / TILE_PIXELS
