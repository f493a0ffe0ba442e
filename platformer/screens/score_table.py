"""Draws the top ten."""

from dataclasses import dataclass

from platformer.app.screen import Part
from platformer.game.records import PLACES
from platformer.geometry import Rect
from platformer.graphics.colour import GOLD, NIGHT, WHITE
from platformer.graphics.renderer import Renderer
from platformer.storage.record_file import Record
from platformer.support.any_letter import name_font

PANEL = Rect(136, 52, 208, 168)  # pixels
ROW_HEIGHT = 16  # pixels


@dataclass
class ScoreTable(Part):
    records: list[Record]
    newest: Record | None = None  # shown in gold

    def draw(self, renderer: Renderer, blend: float) -> None:
        font = name_font()
        renderer.fill(PANEL, NIGHT._replace(alpha=0.85))
        for place in range(1, PLACES + 1):
            y = PANEL.top - 3 - place * ROW_HEIGHT
            font.draw(renderer, f"{place}.", PANEL.left + 26, y, align=1)
            if place <= len(self.records):
                record = self.records[place - 1]
                tint = GOLD if record is self.newest else WHITE
                font.draw(renderer, record.name, PANEL.left + 34, y, tint=tint)
                font.draw(renderer, str(record.points), PANEL.right - 10, y, tint=tint, align=1)
