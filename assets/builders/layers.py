"""Paint the backdrop again as separate layers, each of which joins up with itself side by side."""

from pathlib import Path

from PIL import Image

from assets.builders import sky
from assets.builders.pixels import PALETTE, TRANSPARENT
from assets.builders.soft import with_alpha

# The rows of each layer that the next one does not always cover, from the top.
ROWS = {"far_sky": (0, 176), "mountains": (86, 208), "far_forest": (160, 242), "forest": (176, 270)}

CLOUDS = [(x + 20 if x < 30 else x, base, puffs) for x, base, puffs in sky.CLOUDS]  # off the join
PEAKS = sky.PEAKS[:-1]
JOINING_PEAK_Y = 134
FAR_GROUND = [(0, 186), (70, 194), (150, 204), (250, 192), (330, 202), (410, 194), (480, 186)]
NEAR_GROUND = [(0, 212), (80, 226), (170, 234), (260, 238), (350, 230), (420, 222), (480, 212)]


def blank(colour: str = TRANSPARENT) -> Image.Image:
    """Return a layer with nothing on it yet."""
    return Image.new("RGB", (sky.WIDTH, sky.HEIGHT), PALETTE[colour])


def far_sky() -> Image.Image:
    """Return the sky and its clouds."""
    layer = blank("A")
    sky.paint_band(layer, 78, "a")
    sky.paint_band(layer, 152, "i")
    for index, top in enumerate([*sky.BANK_TOPS[:-1], sky.BANK_TOPS[0]]):
        sky.paint_puff(layer, index * 32, top + 22, 22, sky.HEIGHT, "i")
    for x, base, puffs in CLOUDS:
        sky.paint_cloud(layer, x, base, puffs)
    return layer


def mountains() -> Image.Image:
    """Return the mountains."""
    layer = blank()
    for x, y in PEAKS:
        sky.paint_mountain(layer, x, y)
    # The peak on the join is painted whole in the middle, and then its halves change sides.
    joining = blank()
    sky.paint_mountain(joining, sky.WIDTH // 2, JOINING_PEAK_Y)
    joining = with_alpha(joining)
    for shift in (-sky.WIDTH // 2, sky.WIDTH // 2):
        layer.paste(joining, (shift, 0), joining)
    return layer


def forest(ground: list[tuple[int, int]], scale: int, colour: str) -> Image.Image:
    """Return a hillside of firs. Those that stand on the join are painted on both sides of it."""
    layer = blank()
    sky.paint_forest(layer, ground, scale, colour)
    for x in (0, sky.WIDTH):
        sky.paint_fir(layer, x, ground[0][1] + 2, 2 * scale + 3, colour)
    return layer


def build(out: Path) -> None:
    """Write the layers into `out/images`."""
    layers = {
        "far_sky": far_sky(),
        "mountains": mountains(),
        "far_forest": forest(FAR_GROUND, 1, "F"),
        "forest": forest(NEAR_GROUND, 2, "f"),
    }
    for name, layer in layers.items():
        top, bottom = ROWS[name]
        picture = with_alpha(layer.crop((0, top, sky.WIDTH, bottom)))
        picture.save(out / "images" / f"{name}.png", optimize=True)
