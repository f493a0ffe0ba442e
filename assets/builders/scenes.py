"""Paint each file in `sources/scenes` as a picture that fills the screen.

Each line of a scene is one step: a word, a paint, and points written as x,y from the top left.

    size 240,135            comes first; a small scene is enlarged to fill the screen
    box A 0,0 9,9           a rectangle between two corners
    polygon S 0,9 5,0 9,9   a shape with sharp corners
    blob 3 0,9 5,0 9,9      the same, with its corners rounded off
    dots w 0,9 5,0 9,9      a dotted line that curves past the points
    stamp fir 5,9 20,9      `sources/stamps/fir.txt`, standing on each point

A paint is characters from `sources/palette.txt`. A shape painted `443/Ee` has two rows of 4 along
its top, a row of E and a row of e along its bottom, and 3 everywhere between.

Only whole numbers are used, so the pictures come out the same on every computer.
"""

from itertools import pairwise
from pathlib import Path

from PIL import Image

from assets.builders.pixels import PALETTE, SOURCES, read_lines, read_picture
from assets.builders.sky import HEIGHT, WIDTH
from assets.builders.soft import with_alpha

FINE = 256  # Shapes are worked out in 256ths of a pixel.
DOT_SPACING = 5

Point = tuple[int, int]


def read_point(word: str) -> Point:
    x, y = word.split(",")
    return int(x), int(y)


def round_off(points: list[Point]) -> list[Point]:
    """Cut the corners off a line again and again, until it is a curve."""
    for _ in range(5):
        cut = []
        for (x1, y1), (x2, y2) in pairwise(points):
            cut.append(((3 * x1 + x2) // 4, (3 * y1 + y2) // 4))
            cut.append(((x1 + 3 * x2) // 4, (y1 + 3 * y2) // 4))
        points = cut
    return points


def paint_column(scene: Image.Image, paint: str, x: int, top: int, bottom: int) -> None:
    """Paint one column of a shape, from `top` to just above `bottom`."""
    upper, _, lower = paint.partition("/")
    colours = upper.ljust(bottom - top, upper[-1])[: max(0, bottom - top - len(lower))] + lower
    for y, colour in zip(range(top, bottom), colours, strict=False):
        if 0 <= y < scene.height:
            scene.putpixel((x, y), PALETTE[colour])


def paint_shape(scene: Image.Image, paint: str, outline: list[Point]) -> None:
    """Fill a shape. Down each column, the outline is crossed on the way in and on the way out."""
    for x in range(scene.width):
        middle = x * FINE + FINE // 2
        crossings = sorted(
            (y1 + (y2 - y1) * (middle - x1) // (x2 - x1)) // FINE
            for (x1, y1), (x2, y2) in pairwise([*outline, outline[0]])
            if (x1 < middle) != (x2 < middle)
        )
        for top, bottom in zip(crossings[::2], crossings[1::2], strict=True):
            paint_column(scene, paint, x, top, bottom)


def paint_dots(scene: Image.Image, paint: str, curve: list[Point]) -> None:
    """Paint a dot each time the curve gets far enough from the last one."""
    last_x, last_y = curve[0]
    for x, y in curve:
        if (x - last_x) ** 2 + (y - last_y) ** 2 >= (DOT_SPACING * FINE) ** 2:
            for column in (x // FINE - 1, x // FINE):
                paint_column(scene, paint, column, y // FINE - 1, y // FINE + 2)
            last_x, last_y = x, y


def paint_step(scene: Image.Image, step: str, paint: str, points: list[Point]) -> None:
    """Carry out one line of a scene."""
    fine = [(x * FINE, y * FINE) for x, y in points]
    if step == "box":
        (left, top), (right, bottom) = fine
        paint_shape(scene, paint, [(left, top), (right, top), (right, bottom), (left, bottom)])
    elif step == "polygon":
        paint_shape(scene, paint, fine)
    elif step == "blob":
        paint_shape(scene, paint, round_off(fine + fine[:2]))
    elif step == "dots":
        paint_dots(scene, paint, round_off([fine[0], *fine, fine[-1]]))
    elif step == "stamp":
        stamp = with_alpha(read_picture(SOURCES / "stamps" / f"{paint}.txt"))
        for x, y in points:
            scene.paste(stamp, (x - stamp.width // 2, y - stamp.height), stamp)
    else:
        raise ValueError(f"{step!r} is not box, polygon, blob, dots or stamp")


def build(out: Path) -> None:
    """Write `out/images/NAME.bmp` for every scene."""
    for path in (SOURCES / "scenes").glob("*.txt"):
        size, *lines = read_lines(path)
        scene = Image.new("RGB", read_point(size.split()[-1]))
        for line in lines:
            step, paint, *words = line.split()
            paint_step(scene, step, paint, [read_point(word) for word in words])
        screen = scene.resize((WIDTH, HEIGHT), Image.Resampling.NEAREST)
        screen.save(out / "images" / f"{path.stem}.bmp")
