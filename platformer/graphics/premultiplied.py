"""A renderer for textures whose colours have been multiplied by their alpha already.

Our BMP sheets need no change. Their pixels are either solid, or all zero.
"""

from OpenGL import GL

from platformer.geometry import Rect, Size
from platformer.graphics.colour import Colour
from platformer.graphics.quad_renderer import QuadRenderer
from platformer.graphics.sprite import Sprite


class PremultipliedRenderer(QuadRenderer):
    def begin(self, size: Size) -> None:
        super().begin(size)
        GL.glBlendFunc(GL.GL_ONE, GL.GL_ONE_MINUS_SRC_ALPHA)

    def draw_quad(self, sprite: Sprite, place: Rect, tint: Colour) -> None:
        # Scenes go on giving plain colours, so a tint is premultiplied here.
        red, green, blue, alpha = tint
        super().draw_quad(sprite, place, Colour(red * alpha, green * alpha, blue * alpha, alpha))
