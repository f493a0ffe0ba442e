"""10,000 sprites, each a Python object. Every contender moves them with the same function."""

# mypy: disable-error-code="import-not-found"

from typing import Any

from benchmarks.job import Entry, Job
from benchmarks.pictures import HEIGHT, SIDE, WIDTH
from benchmarks.screens import ArcadeScreen, OurScreen, PygameScreen, PygletScreen
from benchmarks.swarm import (
    COUNT,
    PICTURES,
    ROUND_FRAMES,
    WARM_UP_FRAMES,
    check,
    mixed,
    move,
    movers_of,
    our_pictures,
)


def ours() -> Entry:
    screen = OurScreen()
    renderer = screen.renderer
    movers = movers_of(mixed(our_pictures()))

    def draw(frame: int) -> None:
        move(movers)
        screen.begin()
        for mover in movers:
            renderer.draw(mover.sprite, mover.x, mover.y)
        renderer.end()

    return Entry(screen, draw)


def arcade_sprite_list(screen: ArcadeScreen) -> Any:
    """Of BasicSprites, its lightest. It places them by their middles, so the camera makes up."""
    import arcade

    arcade.Camera2D(position=((WIDTH - SIDE) / 2, (HEIGHT - SIDE) / 2)).use()
    sprites = arcade.SpriteList(capacity=COUNT)
    sprites.extend(arcade.BasicSprite(texture) for texture in mixed(screen.load(PICTURES)))
    return sprites


def with_arcade() -> Entry:
    screen = ArcadeScreen()
    sprites = arcade_sprite_list(screen)
    movers = movers_of(list(sprites))

    def draw(frame: int) -> None:
        move(movers)
        for mover in movers:
            mover.sprite.position = mover.x, mover.y  # quicker than setting x and then y
        screen.window.clear()
        sprites.draw(pixelated=True)

    return Entry(screen, draw)


def with_pyglet() -> Entry:
    import pyglet

    screen = PygletScreen()
    batch = pyglet.graphics.Batch()
    images = mixed(screen.load(PICTURES))
    movers = movers_of([pyglet.sprite.Sprite(image, batch=batch) for image in images])

    def draw(frame: int) -> None:
        move(movers)
        for mover in movers:
            mover.sprite.position = mover.x, mover.y, 0.0
        screen.window.clear()
        batch.draw()

    return Entry(screen, draw)


def with_pygame() -> Entry:
    screen = PygameScreen()
    movers = movers_of(mixed(screen.load(PICTURES)))

    def draw(frame: int) -> None:
        move(movers)
        screen.surface.fill(0)
        # fblits is pygame-ce's quicker `blits`.
        screen.surface.fblits((mover.sprite, (mover.x, mover.y)) for mover in movers)

    return Entry(screen, draw)


JOB = Job(
    "10,000 sprites, one by one",
    {"ours": ours, "arcade": with_arcade, "pyglet": with_pyglet, "pygame": with_pygame},
    check,
    WARM_UP_FRAMES,
    ROUND_FRAMES,
)
