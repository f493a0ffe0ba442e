"""The art that every contender draws, and the check that it was drawn. Rows go from the bottom."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

ROOT = Path(__file__).resolve().parents[1]
SIZE = WIDTH, HEIGHT = 960, 540
SIDE = 32  # pixels, of a sprite and of a tile
COLOUR_KEY = (255, 0, 255)

Pixels = NDArray[np.uint8]


class WrongPicture(Exception):
    """A contender did not draw the scene."""


def cut(sheet: str, cells: list[tuple[int, int]]) -> list[Pixels]:
    """RGBA pictures from one of the game's sheets, by column and row, doubled to 32 pixels."""
    with Image.open(ROOT / "assets" / "images" / sheet) as image:
        pixels = np.array(image.convert("RGBA")).repeat(2, axis=0).repeat(2, axis=1)
    pixels[(pixels[:, :, :3] == COLOUR_KEY).all(axis=2)] = 0
    corners = [(column * SIDE, row * SIDE) for column, row in cells]
    return [pixels[top : top + SIDE, left : left + SIDE][::-1] for left, top in corners]


def paste(frame: Pixels, picture: Pixels, x: int, y: int) -> None:
    solid = picture[:, :, 3:] > 0
    np.copyto(frame[y : y + SIDE, x : x + SIDE], picture[:, :, :3], where=solid)


def compare(drawn: Pixels, expected: Pixels, levels: int = 0, share: float = 0) -> None:
    """Only `share` of the scene's lit pixels may be more than `levels` out. By default, none."""
    if drawn.shape != expected.shape:
        raise WrongPicture(f"The frame's shape is {drawn.shape}, not {expected.shape}.")
    wrong = np.count_nonzero(np.abs(drawn.astype(int) - expected).max(axis=2) > levels)
    lit = np.count_nonzero(expected.any(axis=2))
    if wrong > share * lit:
        raise WrongPicture(f"{wrong} pixels are wrong, in a scene that lights {lit}.")
