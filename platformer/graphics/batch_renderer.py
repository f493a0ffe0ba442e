"""The renderer that the game uses from now on: the sprite batch, and vertex arrays beside it."""

from OpenGL import GL

from platformer.graphics.renderer import Renderer
from platformer.graphics.sprite_batch import SpriteBatch
from platformer.graphics.states import DEFAULT_STATES, RenderStates, Shader
from platformer.graphics.vertex_buffer import VertexBuffer
from platformer.graphics.vertices import Primitive, Vertex, VertexArray


class BatchRenderer(SpriteBatch):
    def __init__(self) -> None:
        super().__init__()
        self.plain_shader = Shader()
        self.passing = VertexBuffer()  # filled afresh for each array that is drawn

    def draw_array(self, array: VertexArray, states: RenderStates = DEFAULT_STATES) -> None:
        self.passing.upload(array.table, array.primitive)
        self.draw_buffers([self.passing], states)

    def draw_list(
        self, vertices: list[Vertex], primitive: Primitive, states: RenderStates = DEFAULT_STATES
    ) -> None:
        self.draw_array(VertexArray(primitive, vertices), states)

    def draw_buffers(self, buffers: list[VertexBuffer], states: RenderStates) -> None:
        """Set the states, and draw vertices that are on the graphics card already."""
        self.flush()  # sprites that were asked for earlier go underneath
        shader = states.shader or self.plain_shader
        texture = states.texture or self.white_pixel.texture  # white leaves the colours alone
        matrix = self.projection @ states.transform
        GL.glUseProgram(shader.program)
        GL.glUniformMatrix4fv(shader.matrix_location, 1, GL.GL_TRUE, matrix.data)
        GL.glBindTexture(GL.GL_TEXTURE_2D, texture.id)
        GL.glBlendFunc(*states.blend_mode.value)
        for buffer in buffers:
            buffer.draw()
        self.draw_calls += len(buffers)


def as_batch(renderer: Renderer) -> BatchRenderer:
    """A part is promised only a Renderer. One that draws vertices asks for more with this."""
    if not isinstance(renderer, BatchRenderer):
        raise TypeError(f"This part needs a BatchRenderer, not a {type(renderer).__name__}.")
    return renderer
