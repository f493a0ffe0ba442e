"""The finished game's wiring: the title, one level to play, or one level to edit."""

import gc
from functools import partial
from pathlib import Path

import pygame

from platformer.app.scene import App, Scene
from platformer.app.stack import ScreenStack
from platformer.finished.shell import Shell
from platformer.finished.trail import Trail
from platformer.graphics.batch_renderer import BatchRenderer
from platformer.level.level import Level
from platformer.screens.play import Game
from platformer.screens.replays import Cameraman
from platformer.support.paths import asset

LEVELS = [
    asset("levels/meadow.lvl"),
    asset("levels/ruins.lvl"),
    asset("levels/heights.lvl"),
    asset("levels/timber_yard.lvl"),
    asset("levels/lake.lvl"),
    asset("levels/boar_wood.lvl"),
    asset("levels/gorge.lvl"),
    asset("levels/snowy_pass.lvl"),
    asset("levels/home_hill.lvl"),
]


# These three put off their imports until they are called, so that the title opens sooner.
def load(stack: Shell, path: Path) -> Level:
    from platformer.finished.playing import SPAWNERS
    from platformer.tiled.loading import load_for

    # Old screens refer to each other in circles, which Python is slow to notice by itself.
    # As a level loads, nobody will feel the pause.
    gc.collect()
    return load_for(stack, SPAWNERS, path)


def new_game(level: Level, points: int) -> Game:
    from platformer.finished import playing

    return playing.new_game(level, points)


def edit(app: App, stack: ScreenStack, path: Path) -> None:
    from platformer.finished.editing import open_editor

    open_editor(app, stack, path)


def new_campaign(app: App, levels: list[Path]) -> tuple[Trail, Cameraman]:
    app.title = "Foxglove Trail"
    stack = Shell(BatchRenderer())
    campaign = Trail(app, stack, levels, new_game, edit=partial(edit, app, stack))
    cameraman = Cameraman(campaign)
    campaign.load = partial(load, stack)
    campaign.keys[pygame.K_0] = lambda: campaign.edit(levels[campaign.number])
    campaign.keys |= {pygame.K_v: cameraman.watch, pygame.K_F5: cameraman.save}
    return campaign, cameraman


def build(app: App, editing: bool = False) -> Scene:
    campaign, _ = new_campaign(app, [app.level] if app.level and not editing else LEVELS)
    if app.level and not editing:
        campaign.play()
    else:
        campaign.show_title()
    if app.level and editing:
        campaign.edit(app.level)
    return campaign.stack
