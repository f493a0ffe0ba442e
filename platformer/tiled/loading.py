"""Loads a level of either kind, and chooses how fine a canvas it needs."""

from collections.abc import Collection
from functools import cache
from pathlib import Path

from platformer.level.level import Level, load_level
from platformer.support.paths import own_version
from platformer.support.tiled_file import is_tiled, stamp_of_map
from platformer.tiled.fine_stack import FineStack
from platformer.tiled.map_art import detail_for
from platformer.tiled.tiled_level import TiledLevel, load_tiled, make_playable


@cache  # so that playing it again makes no new textures, unless it has been saved since
def playable_map(path: Path, entity_names: tuple[str, ...], stamp: object) -> TiledLevel:
    return make_playable(load_tiled(path, entity_names), path)


def load_any(path: Path, names: Collection[str]) -> Level:
    return playable_map(path, (*names,), stamp_of_map(path)) if is_tiled(path) else load_level(path)


def load_for(stack: FineStack, entity_names: Collection[str], path: Path) -> Level:
    """For a campaign. As before, the user's own copy of one of our levels comes first."""
    level = load_any(own_version(path), entity_names)
    suit(stack, level)
    return level


def suit(stack: FineStack, level: Level) -> None:
    stack.detail = detail_for(level) if isinstance(level, TiledLevel) else 1
