"""Turn each text file in `sources/sprites` into a BMP file, and lay the floor from the tiles."""

from pathlib import Path

from PIL import Image

from assets.builders.pixels import PALETTE, SOURCES, TRANSPARENT, read_picture

CELL = 16
FLOOR_COLUMNS = 30

# Where things are in the sheet of tiles, as (column, row).
EARTH = (2, 0)
GRASS = (3, 0)
FOXGLOVES = (0, 2)
TUFT = (1, 2)
BUSH = (2, 2)
SIGNPOST = (3, 2)

# What stands on the floor, by column.
DECORATIONS = {
    1: BUSH,
    2: FOXGLOVES,
    6: TUFT,
    10: FOXGLOVES,
    11: TUFT,
    18: TUFT,
    21: BUSH,
    24: FOXGLOVES,
    27: SIGNPOST,
    28: TUFT,
}


def cut_cell(sheet: Image.Image, column: int, row: int) -> Image.Image:
    """Return one cell of a sheet."""
    return sheet.crop((column * CELL, row * CELL, (column + 1) * CELL, (row + 1) * CELL))


def lay_floor(tiles: Image.Image) -> Image.Image:
    """Return two rows of ground with a row of decorations above them."""
    floor = Image.new("RGB", (FLOOR_COLUMNS * CELL, 3 * CELL), PALETTE[TRANSPARENT])
    for column in range(FLOOR_COLUMNS):
        floor.paste(cut_cell(tiles, *GRASS), (column * CELL, CELL))
        floor.paste(cut_cell(tiles, *EARTH), (column * CELL, 2 * CELL))
    for column, decoration in DECORATIONS.items():
        floor.paste(cut_cell(tiles, *decoration), (column * CELL, 0))
    return floor


def build(out: Path) -> None:
    """Write the sprite sheets, the logo and the floor into `out/images`."""
    pictures = {path.stem: read_picture(path) for path in (SOURCES / "sprites").glob("*.txt")}
    pictures["floor"] = lay_floor(pictures["tiles"])
    for name, picture in pictures.items():
        picture.save(out / "images" / f"{name}.bmp")
