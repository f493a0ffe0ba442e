"""A game in play, and the plainest thing to do with one: start it again whenever it ends."""

from collections.abc import Callable
from typing import NamedTuple

from platformer.app.screen import Part, Screen
from platformer.game.world import World
from platformer.graphics.renderer import Renderer
from platformer.screens.ending import Ending


class Game(NamedTuple):
    world: World
    parts: list[Part]  # those that drive it and draw it


def again_and_again(renderer: Renderer, new_game: Callable[[], Game]) -> Screen:
    screen = Screen(renderer, [])

    def start() -> None:
        world, parts = new_game()
        screen.parts = [*parts, Ending(world, on_won=start, on_lost=start)]

    start()
    return screen
