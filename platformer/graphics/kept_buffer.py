"""Lends out buffers, and takes each back when its owner has gone."""

import weakref

from platformer.graphics.chunk_buffer import ChunkBuffer

# Python frees its own memory, but never the graphics card's. So a buffer whose owner has gone
# waits here for the next owner, and the card's memory stays level however long the game runs.
SPARE_BUFFERS: list[ChunkBuffer] = []


def borrow_buffer(owner: object) -> ChunkBuffer:
    """A buffer to use for as long as `owner` lives."""
    buffer = SPARE_BUFFERS.pop() if SPARE_BUFFERS else ChunkBuffer()
    weakref.finalize(owner, SPARE_BUFFERS.append, buffer)  # called when the owner is thrown away
    return buffer
