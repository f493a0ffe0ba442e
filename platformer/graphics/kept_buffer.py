"""Vertices that stay on the graphics card from frame to frame, and are changed in place."""

import weakref

import numpy as np
from OpenGL import GL

from platformer.graphics.vertex_buffer import QUAD_AS_TRIANGLES, VertexBuffer, quads_to_triangles
from platformer.graphics.vertices import VERTEX, Table

# Python frees its own memory, but never the graphics card's. So a buffer whose owner has gone
# waits here for the next owner, and the card's memory stays level however long the game runs.
SPARE_BUFFERS: list[VertexBuffer] = []


def borrow_buffer(owner: object) -> VertexBuffer:
    """A buffer to use for as long as `owner` lives."""
    buffer = SPARE_BUFFERS.pop() if SPARE_BUFFERS else VertexBuffer()
    weakref.finalize(owner, SPARE_BUFFERS.append, buffer)  # called when the owner is thrown away
    return buffer


def replace_quads(buffer: VertexBuffer, first_quad: int, table: Table) -> None:
    """Write over some of a buffer's quads, and send none of the others again."""
    data = quads_to_triangles(table).view(np.uint8)
    start = first_quad * len(QUAD_AS_TRIANGLES) * VERTEX.itemsize
    GL.glBindBuffer(GL.GL_ARRAY_BUFFER, buffer.id)
    GL.glBufferSubData(GL.GL_ARRAY_BUFFER, start, data.nbytes, data)
