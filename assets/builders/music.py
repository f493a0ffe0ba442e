"""Build the theme tune from the score in sources/theme.toml, with the sound effects' voices."""

import tomllib
from pathlib import Path

from assets.builders.pixels import SOURCES
from assets.builders.sounds import Voice, mix, write_wav


def count_beats(bar: str) -> int:
    """Return the length of some notes: "C5 E5*3" is four beats."""
    return sum(int(note.partition("*")[2] or 1) for note in bar.split())


def build(out: Path) -> None:
    """Write `out/sounds/theme.wav`. Every note ends in silence, so it loops without a click."""
    score = tomllib.loads((SOURCES / "theme.toml").read_text(encoding="utf-8"))
    voices = []
    for name, part in score["voices"].items():
        bars = [bar for section in score["order"] for bar in part[section].split("|")]
        for bar in bars:
            if count_beats(bar) != score["beats_per_bar"]:
                raise ValueError(f"theme.toml: the {name}'s bar {bar.strip()!r} does not fit")
        notes = " ".join(bars)
        voices.append(
            Voice(part["wave"], notes, score["beat_seconds"], part["envelope"], part["volume"])
        )
    write_wav(out / "sounds" / "theme.wav", mix(voices, score["peak"]))
