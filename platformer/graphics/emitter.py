"""The classic emitter: particles stream from one point, and each that dies is reborn there."""

from dataclasses import dataclass

from platformer.geometry import Point
from platformer.graphics.batch_renderer import BatchRenderer
from platformer.graphics.particles import Particles, Span
from platformer.graphics.point_buffer import point_buffer
from platformer.graphics.states import DEFAULT_STATES, RenderStates

EMITTER_SPEED = (50.0, 100.0)  # pixels a second
EMITTER_LIFE = (1.0, 3.0)  # seconds


@dataclass
class Emitter:
    particles: Particles
    position: Point
    speed: Span = EMITTER_SPEED
    life: Span = EMITTER_LIFE

    def update(self, dt: float) -> None:
        self.particles.move(dt)
        self.particles.launch(self.particles.dead(), self.position, self.speed, self.life)
        self.particles.fade(seconds=self.life[1])

    def draw(self, renderer: BatchRenderer, states: RenderStates = DEFAULT_STATES) -> None:
        point_buffer().fill(self.particles.position, self.particles.colour)
        renderer.draw_buffers([point_buffer()], states)
