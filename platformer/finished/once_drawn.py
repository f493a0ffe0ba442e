"""Puts off something slow until the player has a picture to look at."""

from collections.abc import Callable
from dataclasses import dataclass

from platformer.app.screen import Part
from platformer.graphics.renderer import Renderer


@dataclass
class OnceDrawn(Part):
    """Acts once, in the first step after it has been drawn."""

    action: Callable[[], None]
    drawn: bool = False
    done: bool = False

    def draw(self, renderer: Renderer, blend: float) -> None:
        self.drawn = True

    def update(self, dt: float) -> None:
        if self.drawn and not self.done:
            self.done = True
            self.action()
