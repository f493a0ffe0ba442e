"""How bullets, boons and hazards look."""

from platformer.game.boons import Saved, Upgraded
from platformer.game.creatures import OrbTaken, Stomped
from platformer.game.gun import EnemyShot
from platformer.graphics.animation import Animation, Looks, Sheet
from platformer.screens.creature_looks import creature_puffs
from platformer.screens.puffs import PuffTable
from platformer.support.paths import asset


def gadget_looks() -> Looks:
    sheet = Sheet(asset("images/gadgets.bmp"))
    looks = {
        "bullet": sheet.animation(row=0, length=4, frames_a_second=14),
        "twinshot_upgrade": sheet.animation(row=1, length=4, frames_a_second=6),
        "higherjump_upgrade": sheet.animation(row=2, length=4, frames_a_second=6),
        "savepoint": sheet.animation(row=3, length=1),
        "savepoint_lit": sheet.animation(row=4, length=4),
        "thorns": sheet.animation(row=5, length=1),
        "column": sheet.animation(row=6, length=1),
    }
    for column, direction in enumerate(["right", "left", "up", "down"]):
        looks[f"trap_{direction}"] = Animation([sheet.sprite(column, row=7)])
        looks[f"arrow_{direction}"] = Animation([sheet.sprite(column, row=8)])
    return looks


def gadget_puffs() -> PuffTable:
    squash, sparkle = creature_puffs()[Stomped], creature_puffs()[OrbTaken]
    return {EnemyShot: squash, Upgraded: sparkle, Saved: sparkle}
