"""The tools' buttons and keys, the play-test from the cursor, and the page of help."""

from dataclasses import dataclass, replace
from functools import partial

import pygame
from pygame.event import Event

from platformer.app.screen import Part
from platformer.editor.doors import Doors
from platformer.editor.editor import EDITOR_SIZE
from platformer.editor.ground import GroundBrush
from platformer.editor.painter import CONTROL
from platformer.editor.toolbar import MARGIN
from platformer.editor.tools import HIGHLIGHT, Tool, ToolPainter
from platformer.graphics.animation import Animation, Sheet
from platformer.graphics.colour import GOLD
from platformer.graphics.font import game_font
from platformer.graphics.renderer import Renderer
from platformer.gui.button import BUTTON_SIDE, Button
from platformer.gui.widget import Panel
from platformer.level.ents_file import Entity
from platformer.level.level import PLAYER, Level
from platformer.screens.ending import Action
from platformer.screens.hotkeys import Hotkeys
from platformer.support.paths import asset

TOOLBOX_LEFT = 320  # pixels
HELP = """Left button: use the tool | Right button: erase
B: pencil | Arrows, middle button: pan
R: rectangle | Wheel: zoom
F: fill | Ctrl+Z, Ctrl+Y: undo, redo
I: pick up a brush | Ctrl+S: save
M: select, then drag to move | Ctrl+C, Ctrl+X: copy, cut
T: turn a trap or a platform | Ctrl+V: paste at the mouse
G: ground that finds its edges | Delete: clear the selection
P: play from the mouse | Ctrl, held: snap an entity
0: play from the start | 1: hide the palette
H: this page | Esc: leave"""


class Toolbox(Panel):
    """A row of buttons, with the chosen tool's lit."""

    def __init__(self, painter: ToolPainter, doors: Doors, help_text: str = HELP) -> None:
        self.painter, self.doors, self.help_text = painter, doors, help_text
        actions: dict[str, Action] = {tool.value: partial(self.choose, tool) for tool in Tool}
        actions["Ground that finds its edges (G)"] = self.choose_ground
        actions["Play from the mouse (P)"] = self.play_from_cursor
        actions["Help (H)"] = self.help
        height = BUTTON_SIDE + 2 * MARGIN
        width = len(actions) * BUTTON_SIDE + 2 * MARGIN
        super().__init__((TOOLBOX_LEFT, EDITOR_SIZE[1] - height), (width, height))
        sheet = Sheet(asset("images/tools.bmp"))
        for column, (tooltip, action) in enumerate(actions.items()):
            look = Animation([sheet.sprite(column, 0)])
            self.add(Button((MARGIN + column * BUTTON_SIDE, MARGIN), look, action, tooltip))
        # Each tooltip ends in its key, and a letter key's number is its code point.
        self.keys = {ord(tooltip[-2].lower()): action for tooltip, action in actions.items()}

    def choose(self, tool: Tool) -> None:
        self.painter.tool = tool

    def choose_ground(self) -> None:
        self.painter.editor.brush = GroundBrush()
        if self.painter.tool not in (Tool.RECTANGLE, Tool.FILL):
            self.choose(Tool.PENCIL)

    def play_from_cursor(self) -> None:
        """The first `player` line wins. We put one in front, in a level that only the game sees."""
        (x, y), level, new_game = self.painter.point, self.doors.editor.level, self.doors.new_game
        moved = Level(level.grid, [Entity(PLAYER, x - 0.5, y - 0.5), *level.entries])
        replace(self.doors, new_game=lambda _, points: new_game(moved, points)).play_test()

    def help(self) -> None:
        self.doors.stack.overlay([HelpPage(self.help_text, self.doors.stack.pop)])

    def draw(self, renderer: Renderer) -> None:
        super().draw(renderer)
        renderer.fill(self.children[list(Tool).index(self.painter.tool)].box, HIGHLIGHT)


@dataclass
class ToolKeys(Part):
    toolbox: Toolbox

    def handle(self, event: Event) -> bool:
        selection = self.toolbox.painter.selection
        if event.type == pygame.KEYDOWN and event.mod & CONTROL:
            keys = {pygame.K_c: selection.copy, pygame.K_x: selection.cut, pygame.K_v: self.paste}
        else:
            deleting = (pygame.K_DELETE, pygame.K_BACKSPACE)  # a Mac's delete key is Backspace
            keys = self.toolbox.keys | dict.fromkeys(deleting, selection.delete)
        if self.toolbox.painter.tool is not Tool.SELECT:
            selection.chosen = None  # what cannot be seen must not be deleted
        return Hotkeys(keys).handle(event)

    def paste(self) -> None:
        self.toolbox.choose(Tool.SELECT)  # so that it can be dragged into place
        self.toolbox.painter.selection.paste_at(self.toolbox.painter.point)


@dataclass
class HelpPage(Part):
    text: str
    close: Action

    def handle(self, event: Event) -> bool:
        if closing := event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self.close()
        return closing

    def draw(self, renderer: Renderer, blend: float) -> None:
        game_font().draw(renderer, "The editor's keys", 480, 450, scale=4, tint=GOLD, align=0.5)
        for row, line in enumerate(self.text.splitlines()):
            for column, words in enumerate(line.split(" | ")):
                game_font().draw(renderer, words, 180 + 380 * column, 405 - 30 * row, scale=2)
