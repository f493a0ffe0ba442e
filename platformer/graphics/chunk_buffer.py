"""A block of tiles that stays on the graphics card, as three numbers for each cell.

The card repeats lesson 2's unit square once for each cell. Where a cell is follows from its
number, so all that we send is which picture it shows.
"""

import struct
from functools import cache

from OpenGL import GL

# The same function as GL's, without a slow wrapper that works out sizes which we already know.
from OpenGL.raw.GL.VERSION.GL_1_5 import glBufferSubData

from platformer.graphics.camera import TILE_PIXELS
from platformer.graphics.quad_renderer import upload_square
from platformer.graphics.shader import link_program
from platformer.graphics.states import PLAIN_FRAGMENT_SHADER, BlendMode
from platformer.graphics.texture import Texture
from platformer.graphics.vertex_buffer import describe_inputs

# In cells, about the size of the game's view. Larger means fewer draw calls, but a longer pause
# to build one.
CHUNK_WIDTH, CHUNK_HEIGHT = 32, 16
CHUNK_CELLS = CHUNK_WIDTH * CHUNK_HEIGHT
CELL = struct.Struct("3f")  # its picture's left and top in the sheet; its side, 0 if it is empty

CHUNK_VERTEX_SHADER = f"""#version 330 core
layout(location = 0) in vec2 corner;
layout(location = 1) in vec2 sheet_corner;
layout(location = 2) in float side;
uniform vec4 view;  // left, bottom, width and height, in tiles from the chunk's first cell
out vec4 tint;
out vec2 texel;

void main() {{
    vec2 cell = vec2(gl_InstanceID % {CHUNK_WIDTH}, gl_InstanceID / {CHUNK_WIDTH});
    vec2 across_view = (cell + side * corner - view.xy) / view.zw;  // from 0 to 1
    gl_Position = vec4(2.0 * across_view - 1.0, 0.0, 1.0);
    texel = sheet_corner + {TILE_PIXELS} * vec2(corner.x, 1.0 - corner.y);
    tint = vec4(1.0);
}}
"""


class ChunkBuffer:
    def __init__(self) -> None:
        self.layout = upload_square()
        self.id: int = GL.glGenBuffers(1)
        GL.glBindBuffer(GL.GL_ARRAY_BUFFER, self.id)
        # With None for its data, this only makes the room.
        GL.glBufferData(GL.GL_ARRAY_BUFFER, CHUNK_CELLS * CELL.size, None, GL.GL_DYNAMIC_DRAW)
        describe_inputs({1: 2, 2: 1}, CELL.size, per_square=True)

    def write(self, first_cell: int, cells: bytes) -> None:
        """Write over some of the cells, and send none of the others again."""
        GL.glBindBuffer(GL.GL_ARRAY_BUFFER, self.id)
        glBufferSubData(GL.GL_ARRAY_BUFFER, first_cell * CELL.size, len(cells), cells)


class ChunkShader:
    def __init__(self) -> None:
        self.program = link_program(CHUNK_VERTEX_SHADER, PLAIN_FRAGMENT_SHADER)
        self.view_location: int = GL.glGetUniformLocation(self.program, "view")

    def use(self, sheet: Texture) -> None:
        GL.glUseProgram(self.program)
        GL.glBindTexture(GL.GL_TEXTURE_2D, sheet.id)
        GL.glBlendFunc(*BlendMode.ALPHA.value)

    def draw(self, buffer: ChunkBuffer, view: tuple[float, float, float, float]) -> None:
        GL.glUniform4f(self.view_location, *view)
        GL.glBindVertexArray(buffer.layout)
        GL.glDrawArraysInstanced(GL.GL_TRIANGLE_STRIP, 0, 4, CHUNK_CELLS)


@cache
def chunk_shader() -> ChunkShader:
    return ChunkShader()
