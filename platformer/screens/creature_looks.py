"""How walkers and orbs look, and what they leave behind."""

from platformer.game.creatures import OrbTaken, Stomped
from platformer.graphics.animation import Looks, Sheet
from platformer.screens.puffs import PuffTable
from platformer.support.paths import asset

SHEET = asset("images/creatures.bmp")


def creature_looks() -> Looks:
    sheet = Sheet(SHEET)
    return {"mush": sheet.animation(row=0, length=4), "orb": sheet.animation(row=2, length=6)}


def creature_puffs() -> PuffTable:
    sheet = Sheet(SHEET)
    return {
        Stomped: sheet.animation(row=1, length=4, frames_a_second=10),
        OrbTaken: sheet.animation(row=3, length=4, frames_a_second=14),
    }
