"""Draws every figure in the world, each with the animation that its look names."""

from dataclasses import dataclass

from platformer.app.screen import Part
from platformer.game.world import Figure, World
from platformer.geometry import Point
from platformer.graphics.animation import Looks
from platformer.graphics.camera import Camera
from platformer.graphics.renderer import Renderer
from platformer.physics.body import Body
from platformer.timing import between


@dataclass
class Figures(Part):
    world: World
    camera: Camera
    looks: Looks
    seconds: float = 0.0

    def update(self, dt: float) -> None:
        self.seconds += dt

    def draw(self, renderer: Renderer, blend: float) -> None:
        view = self.camera.view
        for figure in self.world.every(Figure):
            x, y = drawn_position(figure.body, blend)
            in_view = view.left - 1 < x < view.right and view.bottom - 1 < y < view.top
            if figure.visible and in_view:
                sprite = self.looks[figure.look].at(self.seconds)
                if figure.facing < 0:
                    sprite = sprite.mirror()
                renderer.draw(sprite, *self.camera.to_canvas(x, y), self.camera.zoom)


def drawn_position(body: Body, blend: float) -> Point:
    """Where to draw a body in a frame that falls between two steps."""
    previous_x, previous_y = body.previous
    return between(previous_x, body.x, blend), between(previous_y, body.y, blend)
