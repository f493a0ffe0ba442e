"""The finished game's wiring for the editor."""

from pathlib import Path

import pygame

from platformer.app.scene import App
from platformer.app.screen import Part
from platformer.app.stack import ScreenStack
from platformer.editor.editor import EDITOR_SIZE, Editor
from platformer.editor.entity_brushes import TEMPLATES, StartBrush, entity_brushes
from platformer.editor.level_view import Markers, Paper
from platformer.editor.navigator import Navigator
from platformer.editor.palette import Palette
from platformer.editor.prop_markers import PROP_TEMPLATES, PropMarkers
from platformer.editor.reach import Reach
from platformer.editor.shortcuts import Shortcuts
from platformer.editor.status_bar import StatusBar
from platformer.editor.toolbar import Toolbar
from platformer.editor.toolbox import HELP, Toolbox, ToolKeys
from platformer.editor.tools import ToolPainter
from platformer.finished.playing import SPAWNERS, all_looks, new_game, new_world
from platformer.gui.gui import Gui
from platformer.screens.chunk_map import WatchfulChunkMap
from platformer.screens.question import ask
from platformer.support.autosave import SafeDoors
from platformer.support.tiled_file import is_tiled

EDITOR_KEYS = (
    "H help · 1 palette · Ctrl snaps · "
    "Left paints · Right erases · Arrows or middle button pan · Wheel zooms · "
    "Ctrl+Z/Y undo/redo · Ctrl+S saves · 0 plays · Esc leaves"
)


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
    toolbox = Toolbox(painter, doors, HELP + "\n9: shade where he can get to")
    parts: list[Part] = [
        Paper(editor),
        WatchfulChunkMap(editor.level.grid, editor.camera),
        PropMarkers(editor),
        markers,
        Reach(editor, new_world),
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
