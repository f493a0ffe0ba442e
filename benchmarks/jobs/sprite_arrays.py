"""The same sprites, moved by numpy. Every contender moves them with the same method."""

# mypy: disable-error-code="import-not-found"

import numpy as np

from benchmarks.job import Entry, Job
from benchmarks.jobs.sprites import arcade_sprite_list
from benchmarks.screens import ArcadeScreen, OurScreen, PygameScreen, PygletScreen
from benchmarks.swarm import (
    COUNT,
    PICTURES,
    ROUND_FRAMES,
    WARM_UP_FRAMES,
    Swarm,
    check,
    mixed,
    our_pictures,
)


def ours() -> Entry:
    from platformer.graphics.crowd import Crowd
    from platformer.graphics.sprite_batch import sprite_table

    screen, swarm = OurScreen(), Swarm()
    pictures = our_pictures()
    crowd = Crowd(sprite_table(mixed(pictures)), pictures[0].texture)

    def draw(frame: int) -> None:
        swarm.move()
        crowd.places[:, 0], crowd.places[:, 1] = swarm.x, swarm.y
        screen.begin()
        crowd.draw(screen.renderer)
        screen.renderer.end()

    return Entry(screen, draw)


def with_arcade() -> Entry:
    screen, swarm = ArcadeScreen(), Swarm()
    sprites = arcade_sprite_list(screen)

    def draw(frame: int) -> None:
        swarm.move()
        for sprite, x, y in zip(sprites, swarm.x.tolist(), swarm.y.tolist(), strict=True):
            sprite.position = x, y
        screen.window.clear()
        sprites.draw(pixelated=True)

    return Entry(screen, draw)


def with_arcade_buffer() -> Entry:
    """Writes to the list's OpenGL buffer, which is public. Its sprites never learn their places."""
    screen, swarm = ArcadeScreen(), Swarm()
    sprites = arcade_sprite_list(screen)
    sprites.write_sprite_buffers_to_gpu()
    places = np.zeros((COUNT, 4), np.float32)  # x, y, depth and angle

    def draw(frame: int) -> None:
        swarm.move()
        places[:, 0], places[:, 1] = swarm.x, swarm.y
        sprites.data.storage_positions_angle.write(places)
        screen.window.clear()
        sprites.draw(pixelated=True)

    return Entry(screen, draw)


def with_pyglet() -> Entry:
    import pyglet

    screen, swarm = PygletScreen(), Swarm()
    batch = pyglet.graphics.Batch()
    sprites = [pyglet.sprite.Sprite(image, batch=batch) for image in mixed(screen.load(PICTURES))]

    def draw(frame: int) -> None:
        swarm.move()
        for sprite, x, y in zip(sprites, swarm.x.tolist(), swarm.y.tolist(), strict=True):
            sprite.position = x, y, 0.0
        screen.window.clear()
        batch.draw()

    return Entry(screen, draw)


def with_pygame() -> Entry:
    screen, swarm = PygameScreen(), Swarm()
    surfaces = mixed(screen.load(PICTURES))

    def draw(frame: int) -> None:
        swarm.move()
        places = zip(swarm.x.tolist(), swarm.y.tolist(), strict=True)
        screen.surface.fill(0)
        screen.surface.fblits(zip(surfaces, places, strict=True))

    return Entry(screen, draw)


JOB = Job(
    "10,000 sprites, as arrays",
    {
        "ours": ours,
        "arcade": with_arcade,
        "arcade, raw buffer": with_arcade_buffer,
        "pyglet": with_pyglet,
        "pygame": with_pygame,
    },
    check,
    WARM_UP_FRAMES,
    ROUND_FRAMES,
)
