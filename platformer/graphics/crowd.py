"""Sprites that move but never change their looks, so that only their places are sent again."""

import numpy as np
from OpenGL import GL

from platformer.graphics.sprite_batch import SpriteBatch, squares_layout
from platformer.graphics.texture import Texture
from platformer.graphics.vertex_buffer import FLOAT_BYTES, describe_inputs, send
from platformer.graphics.vertices import Table


class Crowd:
    """Like a texture, it takes memory on the card. So make it once, and not in every frame."""

    def __init__(self, table: Table, texture: Texture) -> None:
        self.texture = texture
        self.places = np.column_stack([table["x"], table["y"]])  # a row for each sprite
        self.layout, looks = squares_layout()
        send(looks, table)
        # Input 1, the place, is to come from a second buffer instead.
        self.buffer: int = GL.glGenBuffers(1)
        GL.glBindBuffer(GL.GL_ARRAY_BUFFER, self.buffer)
        describe_inputs({1: 2}, 2 * FLOAT_BYTES, per_square=True)

    def draw(self, batch: SpriteBatch) -> None:
        batch.flush()
        send(self.buffer, self.places.astype(np.float32, copy=False))
        batch.draw_squares(self.layout, len(self.places), self.texture)
