"""Read pictures that are written as text, one character a pixel.

`sources/palette.txt` gives each character its colour. In a picture's file, spaces separate the
frames, and empty lines and lines that start with `#` are skipped.
"""

from pathlib import Path

from PIL import Image

SOURCES = Path(__file__).parent.parent / "sources"
TRANSPARENT = "."

Colour = tuple[int, int, int]


def read_lines(path: Path) -> list[str]:
    """Return a file's lines, without the empty ones and the comments."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line.strip() and not line.startswith("#")]


def read_palette() -> dict[str, Colour]:
    """Return the colour of each character."""
    palette = {}
    for line in read_lines(SOURCES / "palette.txt"):
        character, hexadecimal = line.split()[:2]
        red, green, blue = bytes.fromhex(hexadecimal)
        palette[character] = (red, green, blue)
    return palette


PALETTE = read_palette()


def read_picture(path: Path) -> Image.Image:
    """Return the picture in a text file. Short rows are transparent on the right."""
    rows = [line.replace(" ", "") for line in read_lines(path)]
    width = max(len(row) for row in rows)
    picture = Image.new("RGB", (width, len(rows)), PALETTE[TRANSPARENT])
    for y, row in enumerate(rows):
        for x, character in enumerate(row):
            if character not in PALETTE:
                raise ValueError(f"{path.name}: {character!r} in {row!r} is not in palette.txt")
            picture.putpixel((x, y), PALETTE[character])
    return picture
