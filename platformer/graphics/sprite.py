"""Sprites: rectangles cut from a texture. One texture can hold a whole cast of them."""

from dataclasses import dataclass, replace
from pathlib import Path

from platformer.graphics.texture import Texture, load_texture


@dataclass(frozen=True, eq=False)  # eq=False: a sprite is equal only to itself
class Sprite:
    """Measured in pixels from the texture's top left corner, as a paint program does."""

    texture: Texture
    left: int
    top: int
    width: int
    height: int
    mirrored: bool = False

    def mirror(self) -> "Sprite":
        """The same picture, facing the other way."""
        return replace(self, mirrored=not self.mirrored)


def load_sprite(path: Path) -> Sprite:
    """A whole picture as one sprite."""
    texture = load_texture(path)
    return Sprite(texture, 0, 0, texture.width, texture.height)
