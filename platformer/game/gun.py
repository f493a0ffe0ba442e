"""The fox's gun, and the bullets that it adds to the world."""

from dataclasses import dataclass

from platformer.game.score import Scored
from platformer.game.world import Actor, Controls, Figure, World
from platformer.geometry import Rect
from platformer.physics.body import Body, Side

SHOOT = "shoot"

BULLET_SHAPE = Rect(0.3125, 0.3125, 0.375, 0.375)  # fits inside the player, so never in a wall
BULLET_SPEED = 6.0  # tiles a second, on top of the player's own
BULLET_STEPS = 120  # 2 s
TWIN_CLIMB = 2.0  # tiles a second; the second bullet of a twin shot rises
RELOAD_STEPS = 18  # 0.3 s
BULLET_POINTS = -15
HIT_POINTS = 100


class Fired(Scored):
    """A bullet left the gun, and was paid for."""


class EnemyShot(Scored):
    """A bullet found an enemy."""


@dataclass
class Gun(Actor):
    """Comes after Walking in the world's list, since it needs the player's speed."""

    twin: bool = False
    reload_steps: int = 0

    def act(self, world: World, controls: Controls) -> None:
        self.reload_steps = max(0, self.reload_steps - 1)
        if SHOOT in controls and self.reload_steps == 0:
            self.reload_steps = RELOAD_STEPS
            self.fire(world, climb=0.0)
            if self.twin:
                self.fire(world, climb=TWIN_CLIMB)

    def fire(self, world: World, climb: float) -> None:
        body = world.player.body
        vx = world.player.facing * BULLET_SPEED + body.vx
        world.add(Bullet(body.x, body.y, vx, climb))
        world.report(Fired(body.x, body.y, BULLET_POINTS))


class Bullet(Figure):
    def __init__(self, x: float, y: float, vx: float, vy: float) -> None:
        super().__init__(Body("bullet", x, y, BULLET_SHAPE, vx=vx, vy=vy), look="bullet")
        self.heading = (vx, vy)  # our own copy: a wall sets the body's velocity to zero
        self.steps_left = BULLET_STEPS

    def react(self, world: World) -> None:
        self.bounce(world)
        self.steps_left -= 1
        enemy = self.enemy_hit(world)
        if enemy is not None:
            world.remove(enemy)
            world.report(EnemyShot(enemy.body.x, enemy.body.y, HIT_POINTS))
        if enemy is not None or self.steps_left == 0:
            world.remove(self)

    def bounce(self, world: World) -> None:
        vx, vy = self.heading
        if world.blocked(self.body, Side.LEFT) or world.blocked(self.body, Side.RIGHT):
            vx = -vx
        if world.blocked(self.body, Side.BELOW) or world.blocked(self.body, Side.ABOVE):
            vy = -vy
        self.body.vx, self.body.vy = self.heading = (vx, vy)

    def enemy_hit(self, world: World) -> Figure | None:
        for contact in world.contacts_of(self.body):
            if contact.other.kind == "enemy":
                # It may be gone already, if it was stomped or shot earlier in this same step.
                for figure in world.every(Figure):
                    if figure.body is contact.other:
                        return figure
        return None
