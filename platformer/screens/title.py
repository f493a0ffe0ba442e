"""What stands behind the menus: the game's name, and the fox waiting to begin."""

from platformer.app.screen import Part
from platformer.graphics.canvas import GAME_SIZE
from platformer.screens.creature_looks import creature_looks
from platformer.screens.hero_looks import hero_looks
from platformer.screens.pictures import Animated, Picture

FLOOR_PIXELS = 32


def scenery() -> list[Part]:
    return [
        Picture("images/sky.bmp"),
        Picture("images/floor.bmp"),
        Animated(hero_looks()["idle"], x=96, y=FLOOR_PIXELS, scale=2),
        Animated(creature_looks()["orb"], x=352, y=FLOOR_PIXELS + 12, scale=2),
    ]


def logo() -> Picture:
    picture = Picture("images/logo.bmp", y=172)
    picture.x = (GAME_SIZE[0] - picture.sprite.width) // 2
    return picture
