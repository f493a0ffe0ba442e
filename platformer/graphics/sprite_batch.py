"""A renderer that saves sprites up, and draws all those that share a texture in one call.

It draws lesson 2's unit square once for each row of a table, which is called instancing. What
were uniforms there are columns here.
"""

import struct

import numpy as np
from OpenGL import GL

from platformer.geometry import Rect, Size
from platformer.graphics.colour import WHITE, Colour
from platformer.graphics.projection import orthographic
from platformer.graphics.quad_renderer import UNIT_SQUARE, upload_square
from platformer.graphics.shader import link_program
from platformer.graphics.sprite import Sprite
from platformer.graphics.states import PLAIN_FRAGMENT_SHADER, BlendMode
from platformer.graphics.texture import Texture
from platformer.graphics.vertex_buffer import describe_inputs, send
from platformer.graphics.vertices import Table

BATCH_VERTEX_SHADER = """#version 330 core
layout(location = 0) in vec2 corner;
layout(location = 1) in vec2 place;
layout(location = 2) in vec4 source;
layout(location = 3) in vec2 scale;
layout(location = 4) in vec4 sprite_tint;
uniform mat4 projection;
out vec4 tint;
out vec2 texel;

void main() {
    vec2 size = abs(source.zw) * scale;
    vec2 whole_pixel = roundEven(place);
    gl_Position = projection * vec4(whole_pixel + corner * size, 0.0, 1.0);
    tint = vec4(sprite_tint.rgb * sprite_tint.a, sprite_tint.a);
    texel = source.xy + corner * source.zw;
}
"""

COLUMNS = "x y u v u_span v_span scale_x scale_y red green blue alpha"
SPRITE_ROW = np.dtype([(name, np.float32) for name in COLUMNS.split()])

# Turning numbers into bytes is most of the cost of `draw`, so those that repeat are turned once.
pack_source = struct.Struct("4f").pack
pack_style = struct.Struct("6f").pack  # the two scales, and the tint
pack_row = struct.Struct("2f 16s 24s").pack  # x and y, then a packed source and a packed style


class SpriteBatch:
    def __init__(self) -> None:
        self.program = link_program(BATCH_VERTEX_SHADER, PLAIN_FRAGMENT_SHADER)
        self.projection_location: int = GL.glGetUniformLocation(self.program, "projection")
        self.layout, self.buffer = squares_layout()
        self.white_pixel = Sprite(Texture(np.full((1, 1, 4), 255, np.uint8)), 0, 0, 1, 1)
        self.texture = self.white_pixel.texture  # of the sprites that are waiting
        self.waiting: list[bytes] = []
        self.sources: dict[Sprite, bytes] = {}  # of the sprites that are waiting
        self.scale: float = 1  # of the last sprite, since the next is likely to be the same
        self.tint, self.style = WHITE, pack_style(1, 1, *WHITE)
        self.size = (0, 0)  # of the canvas
        self.draw_calls = 0  # since the frame began

    def begin(self, size: Size) -> None:
        self.draw_calls = 0
        self.waiting.clear()  # in case the last frame ended in an error
        GL.glEnable(GL.GL_BLEND)
        if size != self.size:  # a program remembers its uniforms from frame to frame
            self.size, self.projection = size, orthographic(Rect(0, 0, *size))
            GL.glUseProgram(self.program)
            GL.glUniformMatrix4fv(self.projection_location, 1, GL.GL_TRUE, self.projection.data)

    def draw(
        self, sprite: Sprite, x: float, y: float, scale: float = 1, tint: Colour = WHITE
    ) -> None:
        source = self.sources.get(sprite) or self.admit(sprite)
        if scale != self.scale or tint is not self.tint:
            self.scale, self.tint, self.style = scale, tint, pack_style(scale, scale, *tint)
        self.waiting.append(pack_row(x, y, source, self.style))

    def fill(self, rect: Rect, colour: Colour) -> None:
        source = self.admit(self.white_pixel)
        style = pack_style(rect.width, rect.height, *colour)
        self.waiting.append(pack_row(rect.left, rect.bottom, source, style))

    def end(self) -> None:
        self.flush()

    def admit(self, sprite: Sprite) -> bytes:
        """Let a new sprite into the batch. One draw call can read only one texture."""
        if sprite.texture is not self.texture:
            self.flush()
            self.texture = sprite.texture
        self.sources[sprite] = pack_source(*source_of(sprite))
        return self.sources[sprite]

    def flush(self) -> None:
        """Draw whatever is waiting."""
        if self.waiting:
            table = np.frombuffer(b"".join(self.waiting), SPRITE_ROW)
            self.waiting.clear()
            self.draw_table(table, self.texture)
        self.sources.clear()  # so that the next sprite's texture is checked

    def draw_table(self, table: Table, texture: Texture) -> None:
        """Draw one sprite for each row of a table, such as `sprite_table` makes."""
        self.flush()  # what was asked for earlier must be drawn earlier
        send(self.buffer, table)
        self.draw_squares(self.layout, len(table), texture)

    def draw_squares(self, layout: int, count: int, texture: Texture) -> None:
        """The draw call itself, for rows that are on the card already."""
        GL.glUseProgram(self.program)
        GL.glBindVertexArray(layout)
        GL.glBindTexture(GL.GL_TEXTURE_2D, texture.id)
        GL.glBlendFunc(*BlendMode.ALPHA.value)
        GL.glDrawArraysInstanced(GL.GL_TRIANGLE_STRIP, 0, len(UNIT_SQUARE), count)
        self.draw_calls += 1


def squares_layout() -> tuple[int, int]:
    """A layout, which is OpenGL's record of how to read our buffers, and a buffer for the rows.

    Both are left bound, so `describe_inputs` can go on to change the layout.
    """
    layout, buffer = upload_square(), GL.glGenBuffers(1)
    GL.glBindBuffer(GL.GL_ARRAY_BUFFER, buffer)
    describe_inputs({1: 2, 2: 4, 3: 2, 4: 4}, SPRITE_ROW.itemsize, per_square=True)
    return layout, buffer


def source_of(sprite: Sprite) -> tuple[int, int, int, int]:
    """Where in its texture a sprite's lower left corner is, and the way to its upper right one."""
    if sprite.mirrored:
        return sprite.left + sprite.width, sprite.top + sprite.height, -sprite.width, -sprite.height
    return sprite.left, sprite.top + sprite.height, sprite.width, -sprite.height


def sprite_table(sprites: list[Sprite]) -> Table:
    """A row for each sprite, all at (0, 0). Set whole columns, like table["x"], to place them."""
    return np.array([(0, 0, *source_of(sprite), 1, 1, *WHITE) for sprite in sprites], SPRITE_ROW)
