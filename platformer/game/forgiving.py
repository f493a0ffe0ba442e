"""Jumps that do what the player meant, even when their finger was a moment early or late."""

import math
from dataclasses import dataclass

from platformer.game.movement import JUMP, Jumping
from platformer.game.world import Actor, Controls, World
from platformer.level.grid import Grid
from platformer.physics.body import Side
from platformer.physics.boxes import ground_in, sweep
from platformer.timing import STEP_SECONDS

LATE_STEPS = 6  # 0.1 s: a jump still works this long after leaving a ledge
EARLY_STEPS = 6  # 0.1 s: a jump pressed this long before landing is kept
LET_GO_SPEED = 10.0  # tiles a second; even the lightest tap clears one tile
CORNER_TILES = 0.25  # a head that clips a corner by this much slides past it


@dataclass
class ForgivingJumping(Jumping):
    late_steps: int = LATE_STEPS
    early_steps: int = EARLY_STEPS
    let_go_speed: float = LET_GO_SPEED
    steps_since_ground: float = math.inf
    steps_since_press: float = math.inf
    was_down: bool = False
    rising: bool = False  # from a jump of our own, and not from being thrown

    def act(self, world: World, controls: Controls) -> None:
        body = world.player.body
        down = JUMP in controls
        pressed = down and not self.was_down
        self.was_down = down
        on_ground = world.blocked(body, Side.BELOW)
        self.steps_since_press = 0 if pressed else self.steps_since_press + 1
        self.steps_since_ground = 0 if on_ground else self.steps_since_ground + 1

        self.rising = self.rising and 0 < body.vy <= self.speed
        wanted = self.steps_since_press <= self.early_steps
        allowed = self.steps_since_ground <= self.late_steps and body.vy <= 0
        if wanted and allowed:
            self.jump(world)
            self.rising = True
            self.steps_since_press = self.steps_since_ground = math.inf  # both are used up
        elif self.rising and not down:
            body.vy = min(body.vy, self.let_go_speed)


@dataclass
class CornerSlide(Actor):
    """Steers the player's head round a corner that it is about to clip.

    It overrules the velocity for one step, so it comes after the rules that set it.
    """

    grid: Grid
    reach: float = CORNER_TILES

    def act(self, world: World, controls: Controls) -> None:
        body = world.player.body
        if body.vy <= 0:
            return
        box = body.box
        path = sweep(box, 0, body.vy * STEP_SECONDS)
        for tile in ground_in(self.grid, path):
            for shift in (tile.box.left - box.right, tile.box.right - box.left):
                # Never push the player against their own steering, and never slow them down.
                steered = body.vx * STEP_SECONDS
                helps = shift * steered >= 0 and abs(steered) < abs(shift) <= self.reach
                if helps and not ground_in(self.grid, path._replace(left=path.left + shift)):
                    body.vx = shift / STEP_SECONDS
                    return
