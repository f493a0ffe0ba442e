"""A vertex buffer: the graphics card's own copy of some vertices."""

import ctypes

import numpy as np
from OpenGL import GL

# The same function as GL's, without a slow wrapper that works out sizes which we already know.
from OpenGL.raw.GL.VERSION.GL_1_5 import glBufferData

from platformer.graphics.vertices import VERTEX, Primitive, Table

GL_MODES = {
    Primitive.POINTS: GL.GL_POINTS,
    Primitive.LINES: GL.GL_LINES,
    Primitive.LINE_STRIP: GL.GL_LINE_STRIP,
    Primitive.TRIANGLES: GL.GL_TRIANGLES,
    Primitive.TRIANGLE_STRIP: GL.GL_TRIANGLE_STRIP,
    Primitive.TRIANGLE_FAN: GL.GL_TRIANGLE_FAN,
    Primitive.QUADS: GL.GL_TRIANGLES,  # today's OpenGL has no quads
}
QUAD_AS_TRIANGLES = [0, 1, 2, 0, 2, 3]
FLOAT_BYTES = 4


class VertexBuffer:
    def __init__(self) -> None:
        self.layout: int = GL.glGenVertexArrays(1)  # OpenGL's record of how to read the buffer
        self.id: int = GL.glGenBuffers(1)
        self.primitive = Primitive.POINTS
        self.count = 0
        GL.glBindVertexArray(self.layout)
        GL.glBindBuffer(GL.GL_ARRAY_BUFFER, self.id)
        describe_inputs({0: 2, 1: 4, 2: 2}, VERTEX.itemsize)

    def upload(self, table: Table, primitive: Primitive) -> None:
        if primitive is Primitive.QUADS:
            table = quads_to_triangles(table)
        self.primitive, self.count = primitive, len(table)
        send(self.id, table)

    def draw(self) -> None:
        GL.glBindVertexArray(self.layout)
        GL.glDrawArrays(GL_MODES[self.primitive], 0, self.count)


def describe_inputs(
    floats_by_location: dict[int, int], row_bytes: int, per_square: bool = False
) -> None:
    """Tell OpenGL that each row of the bound buffer holds these shader inputs, in this order."""
    offset = 0
    for location, floats in floats_by_location.items():
        start = ctypes.c_void_p(offset)  # OpenGL wants this number dressed as an address
        GL.glVertexAttribPointer(location, floats, GL.GL_FLOAT, GL.GL_FALSE, row_bytes, start)
        GL.glEnableVertexAttribArray(location)
        GL.glVertexAttribDivisor(location, per_square)  # a row for each square, or for each vertex
        offset += floats * FLOAT_BYTES


def send(buffer: int, table: np.ndarray) -> None:
    """Replace all that a buffer holds."""
    packed = np.ascontiguousarray(table)
    address = ctypes.c_void_p(packed.ctypes.data)
    GL.glBindBuffer(GL.GL_ARRAY_BUFFER, buffer)
    glBufferData(GL.GL_ARRAY_BUFFER, packed.nbytes, address, GL.GL_DYNAMIC_DRAW)


def quads_to_triangles(table: Table) -> Table:
    """Six vertices for every four. Any left over are dropped, as OpenGL does for triangles."""
    quads = table[: len(table) // 4 * 4].reshape(-1, 4)
    return quads.take(QUAD_AS_TRIANGLES, axis=1).reshape(-1)
