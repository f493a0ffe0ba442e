"""Things that stand in the player's way: thorns, columns, and traps that fire arrows."""

import math

from platformer.game.creatures import touches_player
from platformer.game.lives import Hurt
from platformer.game.spawning import Spawners
from platformer.game.world import Controls, Figure, World
from platformer.geometry import Point, Rect
from platformer.level.ents_file import Entity
from platformer.physics.body import Body

THORNS_SHAPE = Rect(0.125, 0, 0.75, 0.6)
ARROW_SHAPE = Rect(0.3125, 0.3125, 0.375, 0.375)
ARROW_SPEED = 3.0  # tiles a second
TRAP_STEPS = 180  # 3 s from one arrow to the next
FLIGHT_STEPS = 3600  # a minute; an arrow that meets no wall must not fly for ever
STUCK_STEPS = 90  # 1.5 s in the wall before it is tidied away
LEFTWARDS = (-1.0, 0.0)


class Thorns(Figure):
    def __init__(self, entity: Entity) -> None:
        super().__init__(Body("hazard", entity.x, entity.y, THORNS_SHAPE), look="thorns")

    def react(self, world: World) -> None:
        if touches_player(world, self.body):
            world.report(Hurt(self.body.x, self.body.y))


class Column(Figure):
    """Needs no rules of its own: the physics already stops everything at a solid body."""

    def __init__(self, entity: Entity) -> None:
        super().__init__(Body("column", entity.x, entity.y, solid=True), look="column")


class ArrowTrap(Figure):
    def __init__(self, entity: Entity) -> None:
        self.aim = unit_length(entity.direction or LEFTWARDS)
        super().__init__(Body("trap", entity.x, entity.y), look=f"trap_{compass(self.aim)}")
        self.steps_left = TRAP_STEPS

    def act(self, world: World, controls: Controls) -> None:
        self.steps_left -= 1
        if self.steps_left == 0:
            self.steps_left = TRAP_STEPS
            world.add(Arrow(self.body.x, self.body.y, self.aim))


class Arrow(Figure):
    def __init__(self, x: float, y: float, aim: Point) -> None:
        body = Body("arrow", x, y, ARROW_SHAPE, vx=aim[0] * ARROW_SPEED, vy=aim[1] * ARROW_SPEED)
        super().__init__(body, look=f"arrow_{compass(aim)}")
        self.steps_left = FLIGHT_STEPS
        self.stuck = False

    def react(self, world: World) -> None:
        if any(contact.other.solid for contact in world.contacts_of(self.body)):
            self.stuck = True
            self.steps_left = STUCK_STEPS
            self.body.vx = self.body.vy = 0.0
        if not self.stuck and touches_player(world, self.body):
            world.report(Hurt(self.body.x, self.body.y))
        self.steps_left -= 1
        if self.steps_left == 0:
            world.remove(self)


def unit_length(direction: Point) -> Point:
    """The same direction with a length of one, so that DIR sets the aim and not the speed."""
    length = math.hypot(*direction)
    return (direction[0] / length, direction[1] / length) if length > 0 else LEFTWARDS


def compass(direction: Point) -> str:
    """The nearest of the four directions that we have pictures for."""
    dx, dy = direction
    if abs(dx) >= abs(dy):
        return "right" if dx > 0 else "left"
    return "up" if dy > 0 else "down"


HAZARDS: Spawners = {"thorns": Thorns, "column": Column, "arrow_trigger": ArrowTrap}
