"""What the loop and a game know about each other. It is very little."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from pygame.event import Event

from platformer.geometry import Size


class Scene(Protocol):
    """Anything that the loop can run."""

    @property
    def size(self) -> Size:
        """The size of canvas that it draws on, in pixels."""

    def handle(self, event: Event) -> bool:
        """React to a key or the mouse. Return True if the event was for you."""

    def update(self, dt: float) -> None:
        """Move on by `dt` seconds."""

    def draw(self, blend: float) -> None:
        """Draw yourself, `blend` of the way from before the last update to after it."""


@dataclass
class App:
    """The running program, as a scene sees it."""

    level: Path | None = None  # the file named on the command line, if any
    title: str = ""  # shown on the window
    running: bool = True

    def quit(self) -> None:
        self.running = False


# Every lesson's game.py has one function of this type, called build.
Build = Callable[[App], Scene]
