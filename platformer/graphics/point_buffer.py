"""A vertex buffer for points, which takes their positions and their colours as two arrays."""

from functools import cache

import numpy as np
from numpy.typing import NDArray
from OpenGL import GL

from platformer.graphics.vertex_buffer import FLOAT_BYTES, VertexBuffer, describe_inputs, send


class PointBuffer(VertexBuffer):
    def __init__(self) -> None:
        super().__init__()
        describe_inputs({0: 2}, 2 * FLOAT_BYTES)
        self.colours_id: int = GL.glGenBuffers(1)
        GL.glBindBuffer(GL.GL_ARRAY_BUFFER, self.colours_id)
        # Input 1 is four bytes. GL_TRUE has the card turn each 0 to 255 into 0 to 1.
        GL.glVertexAttribPointer(1, 4, GL.GL_UNSIGNED_BYTE, GL.GL_TRUE, 0, None)
        GL.glDisableVertexAttribArray(2)  # every texel is then (0, 0)

    def fill(self, positions: NDArray[np.float32], colours: NDArray[np.uint8]) -> None:
        self.count = len(positions)
        send(self.id, positions)
        send(self.colours_id, colours)


@cache  # it is filled afresh for each draw call, so one is enough for everybody
def point_buffer() -> PointBuffer:
    return PointBuffer()
