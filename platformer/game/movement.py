"""The rules of getting about: walking, jumping and gravity. They only ever set velocities."""

from dataclasses import dataclass

from platformer.game.world import Actor, Controls, Figure, GameEvent, World
from platformer.physics.body import Body, Side
from platformer.timing import STEP_SECONDS

LEFT = "left"
RIGHT = "right"
RUN = "run"
JUMP = "jump"

WALK_SPEED = 4.0  # tiles a second
RUN_SPEED = 8.0  # tiles a second
JUMP_SPEED = 20.0  # tiles a second; reaches 3.33 tiles, so a ledge of three is in reach
GRAVITY = 60.0  # tiles a second, every second; far more than Earth's, so that jumps feel crisp
FASTEST_FALL = 22.0  # tiles a second; any faster and a long drop could not be steered


class Jumped(GameEvent):
    """The player pushed off the ground."""


@dataclass
class Walking(Actor):
    walk_speed: float = WALK_SPEED
    run_speed: float = RUN_SPEED

    def act(self, world: World, controls: Controls) -> None:
        direction = int(RIGHT in controls) - int(LEFT in controls)
        speed = self.run_speed if RUN in controls else self.walk_speed
        world.player.body.vx = direction * speed
        if direction != 0:
            world.player.facing = direction


@dataclass
class Jumping(Actor):
    speed: float = JUMP_SPEED

    def act(self, world: World, controls: Controls) -> None:
        if JUMP in controls and world.blocked(world.player.body, Side.BELOW):
            self.jump(world)

    def jump(self, world: World) -> None:
        body = world.player.body
        launch(body, self.speed)
        world.report(Jumped(body.x, body.y))


@dataclass
class Gravity(Actor):
    """Comes after the jump in the world's list: see `launch`."""

    strength: float = GRAVITY

    def act(self, world: World, controls: Controls) -> None:
        for figure in world.every(Figure):
            body = figure.body
            if body.falls:
                body.vy = max(body.vy - self.strength * STEP_SECONDS, -FASTEST_FALL)


def launch(body: Body, speed: float) -> None:
    """Throw a body upwards, so that it rises as high as the school formula says.

    Gravity takes a whole step's speed away before the body moves, where a real throw would have
    lost only half as much on average. We give that half back.
    """
    body.vy = speed + GRAVITY * STEP_SECONDS / 2
