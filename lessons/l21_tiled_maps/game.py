"""This stage's program: which parts it has, and how they are wired together."""

from functools import partial
from pathlib import Path

import pygame

from platformer.app.scene import App, Scene
from platformer.app.screen import Part
from platformer.app.stack import ScreenStack
from platformer.editor.editor import EDITOR_SIZE, Editor
from platformer.editor.entity_brushes import TEMPLATES, StartBrush, entity_brushes
from platformer.editor.level_view import Markers, Paper
from platformer.editor.navigator import Navigator
from platformer.editor.palette import Palette
from platformer.editor.prop_markers import PROP_TEMPLATES, PropMarkers
from platformer.editor.shortcuts import Shortcuts
from platformer.editor.status_bar import StatusBar
from platformer.editor.toolbar import Toolbar
from platformer.editor.toolbox import Toolbox, ToolKeys
from platformer.editor.tools import ToolPainter
from platformer.game.boons import BOONS
from platformer.game.creatures import CREATURES
from platformer.game.forgiving import CornerSlide, ForgivingJumping
from platformer.game.goal import Goal
from platformer.game.gun import SHOOT, Gun
from platformer.game.hazards import HAZARDS
from platformer.game.lives import Lives
from platformer.game.movement import Gravity, Walking
from platformer.game.props import PROPS, physics_for
from platformer.game.score import Score
from platformer.game.spawning import populate
from platformer.game.world import Actor
from platformer.graphics.animation import Looks
from platformer.graphics.batch_renderer import BatchRenderer
from platformer.graphics.camera import Camera
from platformer.gui.gui import Gui
from platformer.level.level import Level
from platformer.screens.bursts import Bursts
from platformer.screens.chunk_map import WatchfulChunkMap
from platformer.screens.creature_looks import creature_looks, creature_puffs
from platformer.screens.driver import MOVE_KEYS, Driver
from platformer.screens.figures import Figures
from platformer.screens.follow import Follow
from platformer.screens.gadget_looks import gadget_looks, gadget_puffs
from platformer.screens.glows import Glows
from platformer.screens.hero_looks import hero_looks
from platformer.screens.hud import Hud, Label
from platformer.screens.inspector import Inspector
from platformer.screens.play import Game
from platformer.screens.prop_sprites import PropSprites, prop_looks
from platformer.screens.puffs import Puffs
from platformer.screens.question import ask
from platformer.screens.recorded_campaign import RecordedCampaign
from platformer.screens.shadows import Shadows
from platformer.screens.sounds import Sounds
from platformer.support.autosave import SafeDoors
from platformer.support.paths import asset
from platformer.support.tiled_file import is_tiled
from platformer.tiled.fine_stack import FineStack
from platformer.tiled.loading import load_for
from platformer.tiled.scenery import scenery_for

KEYS = "Arrows move · Space jumps · Shift runs · X shoots · Esc pauses · 0 edits"
EDITOR_KEYS = (
    "H help · 1 palette · Ctrl snaps · "
    "Left paints · Right erases · Arrows or middle button pan · Wheel zooms · "
    "Ctrl+Z/Y undo/redo · Ctrl+S saves · 0 plays · Esc leaves"
)
LEVELS = [asset("levels/meadow.lvl"), asset("levels/ruins.lvl"), asset("levels/heights.lvl")]
LEVELS += [asset("levels/timber_yard.lvl"), asset("levels/boar_wood.lvl")]
LEVELS += [asset("maps/orchard.tmx")]
SPAWNERS = CREATURES | BOONS | HAZARDS | PROPS


def all_looks() -> Looks:
    return hero_looks() | creature_looks() | gadget_looks() | prop_looks()


def new_game(level: Level, points: int) -> Game:
    grid = level.grid
    rules: list[Actor] = [
        Walking(),
        Gun(),
        ForgivingJumping(),
        Gravity(),
        CornerSlide(grid),
        Lives(level),
        Score(points),
        Goal(grid),
    ]
    world = populate(level, physics_for(level), rules, SPAWNERS)
    camera = Camera()
    behind, in_front = scenery_for(level, world, camera)
    parts: list[Part] = [
        Driver(world, MOVE_KEYS | {pygame.K_x: SHOOT}),
        Follow(world.player.body, camera, grid),
        *behind,
        Shadows(world, camera, grid),
        Glows(world, camera, grid),
        PropSprites(world, camera),
        Figures(world, camera, all_looks()),
        Puffs(world, camera, creature_puffs() | gadget_puffs()),
        *in_front,
        Bursts(world, camera),
        Inspector(world, camera),
        Hud(world),
        Label(KEYS),
        Sounds(world),
    ]
    return Game(world, parts)


def open_editor(app: App, stack: ScreenStack, path: Path) -> None:
    if is_tiled(path):
        ask(stack, "Edit this map in Tiled", "Go on", [])
        return
    editor = Editor(path)
    markers = Markers(editor, SPAWNERS, all_looks())
    navigator = Navigator(editor)
    doors = SafeDoors(editor, app, stack, new_game)
    brushes = entity_brushes(markers.look_of, TEMPLATES | PROP_TEMPLATES)
    palette = Palette(editor, StartBrush(markers.look_of), brushes)
    toolbar = Toolbar(editor, navigator, doors.play_test)
    painter = ToolPainter(editor, markers.look_of)
    toolbox = Toolbox(painter, doors)
    parts: list[Part] = [
        Paper(editor),
        WatchfulChunkMap(editor.level.grid, editor.camera),
        PropMarkers(editor),
        markers,
        painter,
        navigator,
        StatusBar(editor, EDITOR_KEYS),
        Gui(
            [palette, toolbar, toolbox],
            EDITOR_SIZE,
            editor.lose_cursor,
            {pygame.K_1: palette.toggle},
        ),
        ToolKeys(toolbox),
        Shortcuts(editor),
        doors,
    ]
    stack.push(parts, EDITOR_SIZE)


def build(app: App) -> Scene:
    app.title = "Foxglove Trail"
    stack = FineStack(BatchRenderer())
    levels = [app.level] if app.level else LEVELS
    campaign = RecordedCampaign(app, stack, levels, new_game)
    campaign.keys[pygame.K_0] = lambda: open_editor(app, stack, levels[campaign.number])
    campaign.load = partial(load_for, stack, SPAWNERS)
    campaign.play(len(levels) - 1)  # the map
    return stack
