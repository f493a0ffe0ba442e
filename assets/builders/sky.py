"""Paint the backdrop from far to near: sky, clouds, mountains, forest.

Every shape is made of vertical strokes placed with whole numbers, so the picture comes out the
same on every computer. Colours are the characters of `sources/palette.txt`.
"""

from itertools import pairwise
from math import isqrt
from pathlib import Path

from PIL import Image

from assets.builders.pixels import PALETTE

WIDTH = 480
HEIGHT = 270

# A cloud is a row of puffs on a flat base. Each is (steps right, steps up, radius).
LARGE_CLOUD = [(-8, 14, 17), (13, 11, 13), (-27, 6, 11), (30, 4, 10), (-41, 1, 6), (43, 1, 5)]
SMALL_CLOUD = [(-5, 7, 9), (8, 4, 7), (-16, 2, 5), (17, 1, 4)]
CLOUDS = [
    (84, 66, LARGE_CLOUD),
    (214, 36, SMALL_CLOUD),
    (286, 84, SMALL_CLOUD),
    (404, 52, LARGE_CLOUD),
    (10, 104, SMALL_CLOUD),
]

# The top of each puff in the bank of cloud behind the mountains.
BANK_TOPS = [116, 122, 134, 130, 140, 136, 142, 134, 124, 128, 138, 132, 142, 136, 126, 118]

# The tip of each mountain, as (x, y).
PEAKS = [(128, 100), (348, 88), (56, 130), (412, 128), (190, 138), (280, 134), (478, 134)]
CRAGS = [0, 1, 2, 3, 2, 1, 0, -1, -2, -1, 0, 1, 0, -1, -2, -3, -2, -1]
SNOW_LINE = 122

# The ground under each forest, as (x, y) points to join.
FAR_GROUND = [(0, 186), (70, 194), (150, 204), (250, 192), (330, 202), (410, 194), (480, 184)]
NEAR_GROUND = [(0, 212), (80, 226), (170, 234), (260, 238), (350, 230), (420, 222), (480, 210)]
TREE_SIZES = [5, 3, 4, 6, 3, 5, 4, 3, 6, 4, 3]


def stroke(sky: Image.Image, x: int, top: int, bottom: int, colour: str) -> None:
    """Paint one column of pixels, from `top` to just above `bottom`."""
    if 0 <= x < WIDTH and top < bottom:
        sky.paste(PALETTE[colour], (x, top, x + 1, bottom))


def paint_band(sky: Image.Image, top: int, colour: str) -> None:
    """Colour the sky below `top`, and soften the edge with thinning stripes."""
    for x in range(WIDTH):
        stroke(sky, x, top, HEIGHT, colour)
        stroke(sky, x, top - 3, top - 1, colour)
        stroke(sky, x, top - 7, top - 6, colour)


def paint_puff(sky: Image.Image, x: int, y: int, radius: int, base: int, colour: str) -> None:
    """Paint a disc centred on (x, y), cut off at `base`."""
    for offset in range(-radius, radius + 1):
        half = isqrt(radius * radius + radius - offset * offset)
        stroke(sky, x + offset, y - half, min(y + half, base), colour)


def paint_cloud(sky: Image.Image, x: int, base: int, puffs: list[tuple[int, int, int]]) -> None:
    """Paint a cloud that is lit from the upper left."""
    for right, up, radius in puffs:
        paint_puff(sky, x + right, base - up, radius, base + 2, "i")
    for right, up, radius in puffs:
        paint_puff(sky, x + right - 1, base - up - 2, radius - 1, base - 1, "W")


def paint_mountain(sky: Image.Image, peak_x: int, peak_y: int) -> None:
    """Paint a mountain with a shaded right side, and snow if it is high enough."""
    for x in range(WIDTH):
        distance = abs(x - peak_x)
        top = peak_y + distance * 3 // 4 + CRAGS[distance // 4 % len(CRAGS)]
        snow = SNOW_LINE + 2 * CRAGS[x * 2 // 3 % len(CRAGS)] - distance // 6
        for y in range(top, HEIGHT):
            ridge = peak_x + (y - peak_y) // 4 + 2 * CRAGS[(y - peak_y) // 2 % len(CRAGS)]
            lit, shaded = ("W", "i") if y < snow else ("M", "N")
            sky.putpixel((x, y), PALETTE[lit if x < ridge else shaded])


def paint_fir(sky: Image.Image, x: int, base: int, tiers: int, colour: str) -> None:
    """Paint a fir tree as a stack of ever wider triangles."""
    for tier in range(tiers):
        top = base - (tiers - tier) * 5
        for offset in range(-tier - 2, tier + 3):
            stroke(sky, x + offset, top + 2 * (abs(offset) - tier), top + 6, colour)


def paint_forest(sky: Image.Image, ground: list[tuple[int, int]], scale: int, colour: str) -> None:
    """Paint a hillside covered in firs. A greater `scale` gives larger trees, further apart."""
    spacing = 7 * scale
    for (left, left_y), (right, right_y) in pairwise(ground):
        for x in range(left, right):
            y = left_y + (right_y - left_y) * (x - left) // (right - left)
            stroke(sky, x, y, HEIGHT, colour)
            if x % spacing == 0:
                size = TREE_SIZES[x // spacing % len(TREE_SIZES)]
                paint_fir(sky, x + size, y + 4, size * (scale + 1) // 3 + 1, colour)


def build(out: Path) -> None:
    """Write `out/images/sky.bmp`."""
    sky = Image.new("RGB", (WIDTH, HEIGHT), PALETTE["A"])
    paint_band(sky, 78, "a")
    paint_band(sky, 152, "i")
    for index, top in enumerate(BANK_TOPS):
        paint_puff(sky, index * 32, top + 22, 22, HEIGHT, "i")
    for x, base, puffs in CLOUDS:
        paint_cloud(sky, x, base, puffs)
    for x, y in PEAKS:
        paint_mountain(sky, x, y)
    paint_forest(sky, FAR_GROUND, 1, "F")
    paint_forest(sky, NEAR_GROUND, 2, "f")
    sky.save(out / "images" / "sky.bmp")
