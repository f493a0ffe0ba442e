"""Build the WAV files in sounds/ from the recipes in sources/sounds.toml.

Every computer adds, multiplies and divides alike, but math.sin can differ in its last digit.
The waves here use plain arithmetic, so the files come out the same everywhere.
"""

import math
import random
import struct
import tomllib
import wave
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

SOURCE = Path(__file__).parent.parent / "sources" / "sounds.toml"

SAMPLES_PER_SECOND = 22_050
BYTES_PER_SAMPLE = 2
LARGEST_SAMPLE = 32_767
FADE_IN_SECONDS = 0.005  # A note that starts at full volume clicks.
SQUARE_STEEPNESS = 3  # Higher is brighter and harsher.

A4_HERTZ = 440
SEMITONES_PER_OCTAVE = 12
SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}


@dataclass
class Voice:
    """One line of a recipe. The top of sounds.toml explains each field."""

    wave: str
    notes: str
    beat_seconds: float
    envelope: str
    volume: float = 1.0


# A wave gives the loudspeaker's position, from -1 to 1, after some number of cycles.


def triangle(cycles: float) -> float:
    return 4 * abs(cycles % 1 - 0.5) - 1


def sine(cycles: float) -> float:
    """A triangle with its points rounded off, which is very nearly a sine wave."""
    level = triangle(cycles)
    return level * (3 - level * level) / 2


def square(cycles: float) -> float:
    """A square wave with sloping sides, which is kinder to the ear than a true one."""
    return max(-1, min(1, sine(cycles) * SQUARE_STEEPNESS))


def noise(cycles: float) -> float:
    """Glide to a new random level in each cycle. The same seed always gives the same level."""
    start = random.Random(int(cycles)).uniform(-1, 1)
    end = random.Random(int(cycles) + 1).uniform(-1, 1)
    return start + (end - start) * (cycles % 1)


# An envelope gives a note's loudness as its progress goes from 0 to 1.


def pluck(progress: float) -> float:
    return (1 - progress) * (1 - progress)


def hold(progress: float) -> float:
    return 1 - progress * progress


WAVES = {"triangle": triangle, "sine": sine, "square": square, "noise": noise}
ENVELOPES = {"pluck": pluck, "hold": hold}


def hertz(pitch: str) -> float:
    """Return the frequency of a pitch such as "C5"."""
    letter, octave = pitch[0], int(pitch[1:])
    octaves_from_a4 = octave - 4 + SEMITONES_FROM_A[letter] / SEMITONES_PER_OCTAVE
    # Like math.sin, math.pow can differ in its last digit. Rounding hides that.
    return round(A4_HERTZ * math.pow(2, octaves_from_a4), 2)


def play_note(note: str, voice: Voice) -> list[float]:
    """Return the samples of one note, such as "C5", "C5>G5" or "C5*3"."""
    slide, _, beats = note.partition("*")
    pitches = slide.split(">")
    start_hertz, end_hertz = hertz(pitches[0]), hertz(pitches[-1])
    sample_count = int(beats or 1) * round(voice.beat_seconds * SAMPLES_PER_SECOND)

    samples = []
    envelope = []
    cycles = 0.0
    for number in range(sample_count):
        progress = number / (sample_count - 1)
        fade_in = min(1, number / SAMPLES_PER_SECOND / FADE_IN_SECONDS)
        loudness = fade_in * ENVELOPES[voice.envelope](progress)
        envelope.append(loudness)
        samples.append(loudness * WAVES[voice.wave](cycles))
        cycles += (start_hertz + (end_hertz - start_hertz) * progress) / SAMPLES_PER_SECOND

    # Centre the note on zero. One that leans to one side makes the loudspeaker thump.
    lean = math.fsum(samples) / math.fsum(envelope)
    return [
        (sample - lean * loudness) * voice.volume
        for sample, loudness in zip(samples, envelope, strict=True)
    ]


def play_voice(voice: Voice) -> list[float]:
    return [sample for note in voice.notes.split() for sample in play_note(note, voice)]


def mix(voices: list[Voice], peak: float) -> list[float]:
    """Add the voices together, and scale the result so that its loudest sample is `peak`."""
    tracks = [play_voice(voice) for voice in voices]
    samples = [math.fsum(moment) for moment in zip_longest(*tracks, fillvalue=0.0)]
    loudest = max(abs(sample) for sample in samples)
    return [sample / loudest * peak for sample in samples]


def write_wav(path: Path, samples: list[float]) -> None:
    whole_numbers = [round(sample * LARGEST_SAMPLE) for sample in samples]
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(BYTES_PER_SAMPLE)
        file.setframerate(SAMPLES_PER_SECOND)
        # "h" is struct's code for a 16-bit whole number.
        file.writeframes(b"".join(struct.pack("h", number) for number in whole_numbers))


def build(out: Path) -> None:
    """Write sounds/NAME.wav inside the folder `out`, for every recipe."""
    recipes = tomllib.loads(SOURCE.read_text(encoding="utf-8"))
    (out / "sounds").mkdir(parents=True, exist_ok=True)
    for name, recipe in recipes.items():
        voices = [Voice(**fields) for fields in recipe["voices"]]
        write_wav(out / "sounds" / f"{name}.wav", mix(voices, recipe["peak"]))
