"""The palette: a panel with a button for every brush."""

import math

from platformer.editor.brushes import Brush, Eraser, TileBrush
from platformer.editor.editor import EDITOR_SIZE, Editor
from platformer.editor.status_bar import BAR
from platformer.geometry import Point
from platformer.graphics.colour import GOLD
from platformer.graphics.font import LINE_HEIGHT
from platformer.graphics.renderer import Renderer
from platformer.gui.button import BUTTON_SIDE, Button
from platformer.gui.widget import Caption, Panel
from platformer.level import tiles

COLUMNS = 4
MARGIN = 8  # pixels
MARK_WIDTH = 2  # pixels

# In rows of four, the pieces make a picture of a hill and a pillar. That is easier to pick from.
HILL = [tiles.TOP_LEFT, tiles.TOP, tiles.TOP_RIGHT, tiles.PILLAR_TOP]
HILL += [tiles.LEFT, tiles.MIDDLE, tiles.RIGHT, tiles.PILLAR]
DARKER = tiles.BACKGROUND[0] - tiles.GROUND[0]  # add this to a piece to get its background twin


class BrushButton(Button):
    def __init__(self, position: Point, brush: Brush, editor: Editor, side: int = BUTTON_SIDE):
        super().__init__(position, brush.look, self.pick, brush.name, side)
        self.brush = brush
        self.editor = editor

    def pick(self) -> None:
        self.editor.brush = self.brush

    def draw(self, renderer: Renderer) -> None:
        super().draw(renderer)
        # The button keeps no note of being chosen. It asks, so it can never be out of date.
        if self.editor.brush == self.brush:
            box = self.box
            for left in (box.left, box.right - MARK_WIDTH):
                renderer.fill(box._replace(left=left, width=MARK_WIDTH), GOLD)
            for bottom in (box.bottom, box.top - MARK_WIDTH):
                renderer.fill(box._replace(bottom=bottom, height=MARK_WIDTH), GOLD)


class Palette(Panel):
    """Lays its buttons out from the top down. `self.top` is where the next thing will go."""

    def __init__(self, editor: Editor, start: Brush, entities: list[Brush]) -> None:
        height = round(EDITOR_SIZE[1] - BAR.top)
        super().__init__((0, BAR.top), (COLUMNS * BUTTON_SIDE + 2 * MARGIN, height))
        self.editor = editor
        self.top = height - MARGIN
        self.add_first_row(start)
        self.add_group("Ground", [TileBrush(code) for code in HILL])
        self.add_group("Background", [TileBrush(code + DARKER) for code in HILL])
        self.add_group("Decorations", [TileBrush(code) for code in tiles.DECORATIONS])
        self.add_group("Entities", entities)

    def add_first_row(self, start: Brush) -> None:
        """The eraser is wanted most often, so its button is twice the size."""
        self.top -= 2 * BUTTON_SIDE
        self.add(BrushButton((MARGIN, self.top), Eraser(), self.editor, 2 * BUTTON_SIDE))
        for column, brush in enumerate([start, TileBrush(tiles.EXIT)], start=2):
            position = (MARGIN + column * BUTTON_SIDE, self.top + BUTTON_SIDE // 2)
            self.add(BrushButton(position, brush, self.editor))

    def add_group(self, title: str, brushes: list[Brush]) -> None:
        self.top -= LINE_HEIGHT + MARGIN // 2
        self.add(Caption((MARGIN, self.top), title))
        for number, brush in enumerate(brushes):
            row, column = divmod(number, COLUMNS)
            position = (MARGIN + column * BUTTON_SIDE, self.top - (row + 1) * BUTTON_SIDE)
            self.add(BrushButton(position, brush, self.editor))
        self.top -= math.ceil(len(brushes) / COLUMNS) * BUTTON_SIDE
