"""Make the pictures that have an alpha channel: a shadow, a glow, a star, and the fox again."""

from pathlib import Path

from PIL import Image

from assets.builders.pixels import PALETTE, SOURCES, TRANSPARENT, read_picture

WHITE = (255, 255, 255)
STAR_SIDE = 9


def with_alpha(picture: Image.Image) -> Image.Image:
    """Return a picture with its colour key turned into clear black."""
    result = picture.convert("RGBA")
    for y in range(picture.height):
        for x in range(picture.width):
            if picture.getpixel((x, y)) == PALETTE[TRANSPARENT]:
                result.putpixel((x, y), (0, 0, 0, 0))
    return result


def blob(width: int, height: int, colour: tuple[int, int, int]) -> Image.Image:
    """Return an oval that is solid in the middle, and fades to nothing at its rim."""
    picture = Image.new("RGBA", (width, height))
    for y in range(height):
        for x in range(width):
            across, down = (2 * x + 1 - width) * 255 // width, (2 * y + 1 - height) * 255 // height
            nearness = max(0, 255 - (across * across + down * down) // 255)
            alpha = nearness * nearness // 255
            picture.putpixel((x, y), (*colour, alpha) if alpha else (0, 0, 0, 0))
    return picture


def star() -> Image.Image:
    """Return a small white star with hard edges, on clear black."""
    picture = Image.new("RGBA", (STAR_SIDE, STAR_SIDE))
    for y in range(1, STAR_SIDE - 1):
        for x in range(1, STAR_SIDE - 1):
            if (abs(x - STAR_SIDE // 2) + 1) * (abs(y - STAR_SIDE // 2) + 1) <= 4:
                picture.putpixel((x, y), (*WHITE, 255))
    return picture


def build(out: Path) -> None:
    """Write the PNG files into `out/images`."""
    pictures = {
        "hero": with_alpha(read_picture(SOURCES / "sprites" / "hero.txt")),
        "shadow": blob(20, 8, PALETTE["k"]),
        "glow": blob(40, 40, WHITE),
        "star": star(),
    }
    for name, picture in pictures.items():
        picture.save(out / "images" / f"{name}.png", optimize=True)
