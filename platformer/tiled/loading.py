"""Loads a level of either kind, and gives a map with fine art a finer canvas to be drawn on."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pygame.event import Event

from platformer.app.stack import ScreenStack
from platformer.geometry import Size
from platformer.graphics.canvas import GAME_SIZE
from platformer.level.level import Level, load_level
from platformer.support.paths import own_version
from platformer.support.tiled_file import is_tiled, stamp_of_map
from platformer.tiled.map_art import detail_for
from platformer.tiled.tiled_level import TiledLevel, load_tiled, make_playable


@cache  # so that playing it again makes no new textures, unless it has been saved since
def playable_map(path: Path, entity_names: tuple[str, ...], stamp: object) -> TiledLevel:
    return make_playable(load_tiled(path, entity_names), path)


def load_any(path: Path, names: Collection[str]) -> Level:
    return playable_map(path, (*names,), stamp_of_map(path)) if is_tiled(path) else load_level(path)


@dataclass
class FineStack(ScreenStack):
    """Its screens still count in the game's pixels, but the canvas has `detail` times as many."""

    detail: int = 1

    @property
    def size(self) -> Size:
        width, height = self.top.size
        return (
            (width * self.detail, height * self.detail)
            if self.top.size == GAME_SIZE
            else self.top.size
        )

    def handle(self, event: Event) -> bool:
        if "pos" in event.dict:
            share = self.top.size[0] / self.size[0]
            event.pos = (event.pos[0] * share, event.pos[1] * share)
        return super().handle(event)

    def load(self, entity_names: Collection[str], path: Path) -> Level:
        """For a campaign. As before, the user's own copy of one of our levels comes first."""
        level = load_any(own_version(path), entity_names)
        self.suit(level)
        return level

    def suit(self, level: Level) -> None:
        self.detail = detail_for(level) if isinstance(level, TiledLevel) else 1
