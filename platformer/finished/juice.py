"""Feel, with no effect on the rules: the fox squashes and stretches, and the screen shakes."""

import math
from dataclasses import dataclass

from platformer.app.screen import Part
from platformer.game.creatures import Stomped
from platformer.game.lives import LifeLost
from platformer.game.movement import Jumped
from platformer.game.player import Landed
from platformer.game.world import GameEvent, World
from platformer.graphics.batch_renderer import as_batch
from platformer.graphics.camera import TILE_PIXELS, Camera
from platformer.graphics.drawables import sprite_shape
from platformer.graphics.renderer import Renderer
from platformer.screens.figures import Figures, drawn_position

# Pixels by which he grows taller and thinner. Below zero, he is squashed.
STRETCHES: dict[type[GameEvent], float] = {Jumped: 4.5, Stomped: 5.5, Landed: -4.5}
RECOVERY = 30.0  # pixels a second
SHAKES: dict[type[GameEvent], float] = {Stomped: 2.0, LifeLost: 4.0}  # pixels
CALMING = 12.0  # pixels a second
SHAKE_SPEED = 45.0  # radians a second


@dataclass
class SpringyFigures(Figures):
    stretch: float = 0.0

    def update(self, dt: float) -> None:
        super().update(dt)
        self.stretch = math.copysign(max(0, abs(self.stretch) - RECOVERY * dt), self.stretch)
        for event in self.world.events:
            self.stretch = STRETCHES.get(type(event), self.stretch)

    def draw(self, renderer: Renderer, blend: float) -> None:
        fox, pixels = self.world.player, round(self.stretch)
        if pixels == 0 or not fox.visible:
            super().draw(renderer, blend)
            return
        fox.visible = False  # only while the others are drawn
        super().draw(renderer, blend)
        fox.visible = True
        sprite = self.looks[fox.look].at(self.seconds)
        shape = sprite_shape(sprite.mirror() if fox.facing < 0 else sprite)
        left, bottom = self.camera.to_canvas(*drawn_position(fox.body, blend))
        shape.origin, shape.position = (TILE_PIXELS / 2, 0), (left + self.camera.scale / 2, bottom)
        zoom, share = self.camera.zoom, pixels / TILE_PIXELS
        shape.scale = (zoom * (1 - share), zoom * (1 + share))
        shape.draw(as_batch(renderer))


@dataclass
class Shake(Part):
    """Goes just after Follow. It only ever lifts the camera, so it never shows beneath the map."""

    world: World
    camera: Camera
    pixels: float = 0.0
    seconds: float = 0.0

    def update(self, dt: float) -> None:
        self.seconds += dt
        jolts = [SHAKES.get(type(event), 0) for event in self.world.events]
        self.pixels = max([0, self.pixels - CALMING * dt, *jolts])

    def draw(self, renderer: Renderer, blend: float) -> None:
        lift = round(self.pixels * abs(math.sin(SHAKE_SPEED * self.seconds)))
        self.camera.bottom += lift / self.camera.scale
