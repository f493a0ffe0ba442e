"""This stage's program: which parts it has, and how they are wired together."""

from platformer.app.scene import App, Scene
from platformer.app.screen import Part, Screen
from platformer.arena.backdrop import Backdrop
from platformer.arena.body_sprites import BodySprites, Outlines, sandbox_costumes
from platformer.arena.duel import Duel
from platformer.arena.duel_view import DANGER_COLOURS, DuelView, boar_costume
from platformer.arena.layout import ARENA_SIZE
from platformer.arena.stonework import Stonework
from platformer.graphics.batch_renderer import BatchRenderer
from platformer.rigid.simulation import Simulation
from platformer.screens.hud import Label

KEYS = "A and D move · Space jumps · F3 outlines · R restarts"


def build(app: App) -> Scene:
    app.title = "Foxglove Trail · the arena"
    simulation = Simulation()
    duel = Duel(simulation)
    parts: list[Part] = [
        Backdrop(lambda: DANGER_COLOURS[duel.danger]),
        DuelView(duel),
        Stonework(simulation),
        BodySprites(simulation, sandbox_costumes() | {"enemy": boar_costume()}),
        Outlines(simulation),
        Label(KEYS, x=ARENA_SIZE[0] / 2, y=50, scale=2),
    ]
    return Screen(BatchRenderer(), parts, ARENA_SIZE)
