"""Draws the props, which may be wide and may be tilted."""

from platformer.app.screen import Part
from platformer.game.props import Boar, MovingPlatform, PropFigure, SeeSaw
from platformer.game.world import World
from platformer.geometry import Point
from platformer.graphics.animation import Animation, Looks, Sheet
from platformer.graphics.batch_renderer import as_batch
from platformer.graphics.camera import Camera
from platformer.graphics.drawables import sprite_shape
from platformer.graphics.renderer import Renderer
from platformer.graphics.sprite import load_sprite
from platformer.physics.body import Contact, Side
from platformer.screens.figures import drawn_position
from platformer.support.paths import asset

WIDEST_PROP = 3  # tiles, from its middle


def prop_looks() -> Looks:
    """One square for each, for the editor."""
    icons = Sheet(asset("images/prop_icons.bmp")).animation(row=0, length=4).frames
    names = ["seesaw", "platform_sideways", "platform_upright", "boar"]
    looks = {name: Animation([icon]) for name, icon in zip(names, icons, strict=True)}
    return looks | {"crate": Sheet(asset("images/things.bmp")).animation(row=0, length=1)}


class PropSprites(Part):
    def __init__(self, world: World, camera: Camera) -> None:
        self.world = world
        self.camera = camera
        boar = Sheet(asset("images/boar.bmp"), (30, 20))
        self.charging = boar.animation(row=1, length=4, frames_a_second=12)
        self.art = {  # by kind
            "crate": prop_looks()["crate"],
            "seesaw": Animation([load_sprite(asset("images/seesaw.bmp"))]),
            "platform": Animation([load_sprite(asset("images/platform.bmp"))]),
            "boar": boar.animation(row=0, length=2, frames_a_second=3),
        }
        self.seconds = 0.0

    def update(self, dt: float) -> None:
        self.seconds += dt

    def draw(self, renderer: Renderer, blend: float) -> None:
        for figure in self.world.every(PropFigure):
            self.draw_prop(renderer, figure, blend)

    def pixel_of(self, figure: PropFigure, blend: float) -> Point:
        """A platform and its rider, each rounded alone, would slip a pixel apart and back again."""
        (x, y), fox = drawn_position(figure.body, blend), self.world.player.body
        carrying = Contact(fox, Side.BELOW, figure.body) in self.world.contacts_of(fox)
        if not (carrying and isinstance(figure, MovingPlatform)):
            return self.camera.to_canvas(x, y)
        fox_x, fox_y = drawn_position(fox, blend)
        (left, bottom), scale = self.camera.to_canvas(fox_x, fox_y), self.camera.scale
        return left + round((x - fox_x) * scale), bottom + round((y - fox_y) * scale)

    def draw_prop(self, renderer: Renderer, figure: PropFigure, blend: float) -> None:
        camera, prop = self.camera, figure.prop
        if not camera.view.left - WIDEST_PROP < prop.x < camera.view.right + WIDEST_PROP:
            return
        left, bottom = self.pixel_of(figure, blend)
        if isinstance(figure, SeeSaw):
            renderer.draw(load_sprite(asset("images/pivot.bmp")), left, bottom, camera.zoom)
        look = self.charging if isinstance(figure, Boar) and prop.vx else self.art[prop.kind]
        sprite = look.at(self.seconds)
        shape = sprite_shape(sprite.mirror() if figure.facing < 0 else sprite)
        lift = round(prop.shape.bottom * camera.scale) + sprite.height * camera.zoom / 2
        shape.position = (left + camera.scale / 2, bottom + lift)
        shape.rotation, shape.scale = round(prop.degrees), (camera.zoom, camera.zoom)
        shape.draw(as_batch(renderer))
