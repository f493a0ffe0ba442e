"""A stack of screens that can be drawn on a finer canvas, for maps with finer art than ours."""

from dataclasses import dataclass

from pygame.event import Event

from platformer.app.stack import ScreenStack
from platformer.geometry import Size
from platformer.graphics.canvas import GAME_SIZE


@dataclass
class FineStack(ScreenStack):
    """Its screens still count in the game's pixels, but the canvas has `detail` times as many."""

    detail: int = 1

    @property
    def size(self) -> Size:
        width, height = self.top.size
        detail = self.detail if self.top.size == GAME_SIZE else 1  # the editor's is fine already
        return width * detail, height * detail

    def handle(self, event: Event) -> bool:
        if "pos" in event.dict:
            share = self.top.size[0] / self.size[0]
            event.pos = (event.pos[0] * share, event.pos[1] * share)
        return super().handle(event)
