"""The first two things that a level can hold: walkers to stomp on, and orbs to collect."""

from platformer.game.lives import Hurt
from platformer.game.movement import launch
from platformer.game.score import Scored
from platformer.game.spawning import Spawners
from platformer.game.world import Controls, Figure, World
from platformer.geometry import Rect
from platformer.level.ents_file import Entity
from platformer.physics.body import Body, Side

WALKER_SHAPE = Rect(0.125, 0, 0.75, 0.75)
WALKER_SPEED = 2.0  # tiles a second
BOUNCE_SPEED = 26.0  # tiles a second; higher than a jump, so a walker is also a springboard
STOMP_POINTS = 200

PICKUP_SHAPE = Rect(0.125, 0.125, 0.75, 0.75)
ORB_POINTS = 130


class Stomped(Scored):
    """The player landed on an enemy."""


class OrbTaken(Scored):
    """The player collected an orb."""


class Walker(Figure):
    def __init__(self, entity: Entity) -> None:
        body = Body("enemy", entity.x, entity.y, WALKER_SHAPE, falls=True)
        super().__init__(body, look="mush", facing=-1)

    def act(self, world: World, controls: Controls) -> None:
        self.body.vx = self.facing * WALKER_SPEED

    def react(self, world: World) -> None:
        if self.way_is_blocked(world) or self.at_ledge(world):
            self.facing = -self.facing
        for contact in world.contacts_of(self.body):
            if contact.other.kind == "player":
                self.meet_player(world, contact.side)

    def way_is_blocked(self, world: World) -> bool:
        ahead = Side.RIGHT if self.facing > 0 else Side.LEFT
        return any(
            contact.side is ahead and (contact.other.solid or contact.other.kind == "enemy")
            for contact in world.contacts_of(self.body)
        )

    def at_ledge(self, world: World) -> bool:
        """Whether it stands on something, but has nothing under its front foot."""
        front = self.body.box.right if self.facing > 0 else self.body.box.left
        contacts = world.contacts_of(self.body)
        floor = [one.other.box for one in contacts if one.side is Side.BELOW and one.other.solid]
        return bool(floor) and not any(box.left - 0.01 < front < box.right + 0.01 for box in floor)

    def meet_player(self, world: World, side: Side) -> None:
        if side is Side.ABOVE:
            launch(world.player.body, BOUNCE_SPEED)
            world.report(Stomped(self.body.x, self.body.y, STOMP_POINTS))
            world.remove(self)
        else:
            world.report(Hurt(self.body.x, self.body.y))


class Orb(Figure):
    def __init__(self, entity: Entity) -> None:
        super().__init__(Body("pickup", entity.x, entity.y, PICKUP_SHAPE), look="orb")

    def react(self, world: World) -> None:
        if touches_player(world, self.body):
            world.report(OrbTaken(self.body.x, self.body.y, ORB_POINTS))
            world.remove(self)


def touches_player(world: World, body: Body) -> bool:
    return any(contact.other.kind == "player" for contact in world.contacts_of(body))


CREATURES: Spawners = {"mush": Walker, "orb": Orb}
