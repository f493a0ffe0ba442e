"""Chooses what is drawn round the figures: our own tiles and sky, or the layers of a Tiled map."""

from platformer.app.screen import Part
from platformer.arena.backdrop import Backdrop
from platformer.game.world import Figure, World
from platformer.graphics.camera import Camera
from platformer.level.level import Level
from platformer.screens.chunk_map import ChunkMap
from platformer.screens.parallax import Parallax
from platformer.tiled.map_art import BareExits, LayerView
from platformer.tiled.tiled_level import OWN_ART, TiledLevel


def scenery_for(level: Level, world: World, camera: Camera) -> tuple[list[Part], list[Part]]:
    """The parts that go behind the figures, and those that go in front."""
    if not isinstance(level, TiledLevel):
        return [Parallax(camera), ChunkMap(level.grid, camera)], []
    dressed = {(entity.x, entity.y) for entity in level.dressed.values()}
    for figure in world.every(Figure):
        if figure.look in OWN_ART and (figure.body.x, figure.body.y) in dressed:
            figure.visible = False  # the map draws it
    views = [LayerView(layer, level, world, camera) for layer in level.layers if layer.pieces]
    back: list[Part] = [view for view in views if not view.layer.in_front]
    front: list[Part] = [view for view in views if view.layer.in_front]
    colour = level.background
    sky = Backdrop(lambda: colour) if colour else Parallax(camera)
    return [sky, *back, BareExits(level, camera)], front
