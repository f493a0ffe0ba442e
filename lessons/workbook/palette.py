"""Chooses the 255 colours of a clip."""

from collections import Counter
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray
from PIL import Image

UNCHANGED = 255  # the entry that lets a clip's previous frame show through
EXACT_COLOURS = 140  # if there are too many, these stay exact and the others share what is left


def packed(frame: Image.Image) -> NDArray[np.uint32]:
    """Each pixel as one number."""
    data = np.frombuffer(frame.convert("RGBX").tobytes(), "<u4")
    return np.asarray(data.reshape(frame.height, frame.width) & 0xFFFFFF, np.uint32)


class Palette:
    def __init__(self, frames: list[Image.Image]) -> None:
        # The square root keeps a small thing that is always there ahead of one frame of a fade.
        weights: Counter[tuple[int, ...]] = Counter()
        for frame in frames:
            for count, colour in frame.getcolors(frame.width * frame.height) or []:
                assert isinstance(colour, tuple)
                weights[colour] += round(count**0.5)
        used = np.array([colour for colour, _ in weights.most_common()], np.uint8)
        self.colours = used
        if len(used) > UNCHANGED:
            rest = Image.fromarray(used[None, EXACT_COLOURS:]).quantize(UNCHANGED - EXACT_COLOURS)
            shared = np.array(rest.getpalette(), np.uint8).reshape(-1, 3)
            self.colours = np.vstack([used[:EXACT_COLOURS], shared])[:UNCHANGED]
        self.entry_for = np.zeros(1 << 24, np.uint8)  # by packed colour
        for batch in np.array_split(used, len(used) // 4096 + 1):
            distances = np.square(batch[:, None].astype(np.int32) - self.colours).sum(axis=2)
            self.entry_for[packed(Image.fromarray(batch[None]))[0]] = distances.argmin(axis=1)

    def as_bytes(self) -> bytes:
        return self.colours.tobytes().ljust(3 * 256, b"\0")

    def changes(self, frames: list[Image.Image]) -> Iterator[NDArray[np.uint8]]:
        """Each frame as palette entries, with UNCHANGED wherever it repeats the one before."""
        before = None
        for frame in frames:
            entries = self.entry_for[packed(frame)]
            yield entries if before is None else np.where(entries == before, UNCHANGED, entries)
            before = entries
