"""How a level looks while it is edited: on squared paper, with its entities standing still."""

from dataclasses import dataclass

from platformer.app.screen import Part
from platformer.editor.editor import Editor
from platformer.game.spawning import Spawners, warn_of_unknown
from platformer.geometry import Rect
from platformer.graphics.animation import Animation, Looks
from platformer.graphics.canvas import clear, clear_rect
from platformer.graphics.colour import Colour
from platformer.graphics.renderer import Renderer
from platformer.level.ents_file import Entity
from platformer.level.level import PLAYER
from platformer.screens.tile_map import TileSet

DESK = Colour(0.33, 0.35, 0.46)  # around the level
PAPER = Colour(0.62, 0.79, 0.87)
RULING = Colour(0.56, 0.73, 0.83)


@dataclass
class Paper(Part):
    """Goes first in the list of parts, since it clears the canvas."""

    editor: Editor

    def draw(self, renderer: Renderer, blend: float) -> None:
        camera, view, grid = self.editor.camera, self.editor.camera.view, self.editor.level.grid
        left, bottom = camera.to_canvas(0, 0)
        paper = Rect(left, bottom, grid.width * camera.scale, grid.height * camera.scale)
        clear(DESK)
        clear_rect(paper, PAPER)
        for column in range(max(1, int(view.left)), min(grid.width, int(view.right) + 1)):
            renderer.fill(paper._replace(left=left + column * camera.scale, width=1), RULING)
        for row in range(max(1, int(view.bottom)), min(grid.height, int(view.top) + 1)):
            renderer.fill(paper._replace(bottom=bottom + row * camera.scale, height=1), RULING)


@dataclass
class Markers(Part):
    editor: Editor
    spawners: Spawners
    looks: Looks
    changes_seen: int | None = None

    def __post_init__(self) -> None:
        warn_of_unknown(self.editor.level, self.spawners)
        self.placeholder = Animation([TileSet().placeholder])

    def look_of(self, entity: Entity) -> Animation:
        """We make the figure only to ask it how it looks. It never joins a world."""
        if entity.name in self.spawners:
            return self.looks[self.spawners[entity.name](entity).look]
        return self.looks["idle"] if entity.name == PLAYER else self.placeholder

    def draw(self, renderer: Renderer, blend: float) -> None:
        camera, view, history = self.editor.camera, self.editor.camera.view, self.editor.history
        # With no player in it, the whole level may be searched for a start. Once an edit is enough.
        if self.changes_seen != history.changes:
            self.changes_seen, self.start = history.changes, self.editor.level.start
        for entity in [*self.editor.level.entities, self.start]:
            if view.left - 1 < entity.x < view.right and view.bottom - 1 < entity.y < view.top:
                x, y = camera.to_canvas(entity.x, entity.y)
                renderer.draw(self.look_of(entity).at(0), x, y, camera.zoom)
