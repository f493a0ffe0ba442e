"""The props' brushes, and marks that show how wide each is and where a platform will go."""

from dataclasses import dataclass

from platformer.app.screen import Part
from platformer.editor.editor import Editor
from platformer.game.props import PROPS, MovingPlatform
from platformer.geometry import Rect
from platformer.graphics.colour import Colour
from platformer.graphics.renderer import Renderer
from platformer.level.ents_file import Entity

PROP_TEMPLATES = {
    "Crate": Entity("crate", 0, 0),
    "See-saw": Entity("seesaw", 0, 0),
    "Boar": Entity("boar", 0, 0),
    "Platform, going sideways": Entity("platform", 0, 0, direction=(5, 0)),
    "Platform, going up": Entity("platform", 0, 0, direction=(0, 4)),
}
EXTENT = Colour(0.15, 0.2, 0.55, alpha=0.35)


@dataclass
class PropMarkers(Part):
    editor: Editor

    def draw(self, renderer: Renderer, blend: float) -> None:
        camera = self.editor.camera
        for figure in [PROPS[e.name](e) for e in self.editor.level.entities if e.name in PROPS]:
            box = figure.body.box
            dx, dy = figure.travel if isinstance(figure, MovingPlatform) else (0, 0)
            for share in {0, 1} if dx or dy else {0}:
                corner = camera.to_canvas(box.left + share * dx, box.bottom + share * dy)
                size = round(box.width * camera.scale), round(box.height * camera.scale)
                renderer.fill(Rect(*corner, *size), EXTENT)
