"""Tools. The brush says what to paint, and the tool says what a drag of the left button does."""

import math
from dataclasses import replace
from enum import Enum

import numpy as np
import pygame
from pygame.event import Event

from platformer.editor import areas
from platformer.editor.brushes import TILE_NAMES, Eraser, TileBrush, is_under
from platformer.editor.editor import Editor
from platformer.editor.entity_brushes import EntityBrush, LookOf, StartBrush
from platformer.editor.ground import GroundBrush, GroundEraser
from platformer.editor.painter import Painter
from platformer.editor.rewrite import Draft
from platformer.editor.selection import Selection
from platformer.game.hazards import LEFTWARDS
from platformer.game.props import PLATFORM_TRAVEL
from platformer.geometry import Point, Rect
from platformer.graphics.colour import GOLD
from platformer.graphics.renderer import Renderer
from platformer.level.ents_file import Entity
from platformer.level.level import PLAYER

USUAL_DIRECTIONS = {"arrow_trigger": LEFTWARDS, "platform": PLATFORM_TRAVEL}  # with no DIR
HIGHLIGHT = GOLD._replace(alpha=0.35)


class Tool(Enum):
    """In the order of their sheet. The value is the tooltip, which ends in the key."""

    PENCIL = "Pencil (B)"
    RECTANGLE = "Rectangle (R)"
    FILL = "Fill (F)"
    EYEDROPPER = "Pick up a brush (I)"
    SELECT = "Select and move (M)"
    TURN = "Turn a trap or a platform (T)"


class ToolPainter(Painter):
    """Lesson 11's painter is the pencil. Other tools take the left button from it."""

    def __init__(self, editor: Editor, look_of: LookOf) -> None:
        super().__init__(editor)
        self.look_of = look_of
        self.tool = Tool.PENCIL
        self.selection = Selection(editor)
        self.drag_start: Point | None = None
        self.point: Point = (0, 0)  # in the world: where the mouse was last seen over the map

    def handle(self, event: Event) -> bool:
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            self.point = self.editor.camera.to_world(*event.pos)
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.eraser = GroundEraser() if isinstance(self.editor.brush, GroundBrush) else Eraser()
            if event.button == pygame.BUTTON_LEFT and self.tool is not Tool.PENCIL:
                self.drag_start, self.editor.cursor = self.point, event.pos
                return True
        if event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            start, self.drag_start = self.drag_start, None
            if start is not None:
                self.use_tool(start, self.point)
        if event.type == pygame.WINDOWFOCUSLOST:
            self.drag_start = None
        return super().handle(event)

    def use_tool(self, start: Point, end: Point) -> None:
        if self.tool is Tool.SELECT:
            self.selection.drag(start, end)
        elif self.tool is Tool.EYEDROPPER:
            self.pick_up(end)
        elif self.tool is Tool.TURN:
            self.turn(end)
        elif area := areas.area_between(start, end, self.editor.level.grid):
            self.paint_area(area, end)

    def paint_area(self, area: Rect, end: Point) -> None:
        brush, draft = self.editor.brush, Draft(self.editor.history)
        if not isinstance(brush, TileBrush):
            self.editor.document.message = "This tool paints tiles. For entities, use the pencil."
        elif self.tool is Tool.RECTANGLE:
            where = np.zeros(draft.cells.shape, bool)
            where[areas.slices(area)] = True
            if isinstance(brush, Eraser):
                areas.clear_area(draft, area)
            areas.paint(draft, where, brush)
        elif self.tool is Tool.FILL and area.contains(end):
            areas.paint(draft, areas.flood(draft.cells, brush.place(end, False)), brush)
        draft.commit()

    def entity_at(self, point: Point) -> Entity | None:
        """The one on top, which is the last in the list."""
        return next((one for one in self.editor.level.entities[::-1] if is_under(one, point)), None)

    def pick_up(self, point: Point) -> None:
        entity, code = self.entity_at(point), self.editor.level.grid.at(*map(math.floor, point))
        if entity and entity.name == PLAYER:
            self.editor.brush = StartBrush(self.look_of)
        elif entity:
            template = replace(entity, comment="")
            self.editor.brush = EntityBrush(entity.name, self.look_of(entity), template)
        elif code in TILE_NAMES:
            self.editor.brush = TileBrush(code) if code else Eraser()
        self.tool = Tool.PENCIL

    def turn(self, point: Point) -> None:
        """A quarter turn clockwise."""
        entity = self.entity_at(point)
        direction = entity and (entity.direction or USUAL_DIRECTIONS.get(entity.name))
        if entity and direction:
            draft, turned = Draft(self.editor.history), (direction[1], 0 - direction[0])
            draft.entries = [
                replace(entity, direction=turned) if one is entity else one for one in draft.entries
            ]
            draft.commit()

    def draw(self, renderer: Renderer, blend: float) -> None:
        if self.tool in (Tool.PENCIL, Tool.RECTANGLE, Tool.FILL):
            super().draw(renderer, blend)
        area, camera = self.selection.area if self.tool is Tool.SELECT else None, self.editor.camera
        if self.drag_start and self.tool is Tool.SELECT:
            area = self.selection.after_drag(self.drag_start, self.point)
        elif self.drag_start and self.tool is Tool.RECTANGLE:
            area = areas.area_between(self.drag_start, self.point, self.editor.level.grid)
        if area:
            size = area.width * camera.scale, area.height * camera.scale
            renderer.fill(Rect(*camera.to_canvas(area.left, area.bottom), *size), HIGHLIGHT)
