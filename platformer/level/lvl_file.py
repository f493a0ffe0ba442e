"""Reads a .lvl file: a line with the width and height, then the rows of tiles, top row first.

4 2
0     0     0     1
10001 10004 10004 10007
"""

import re
from pathlib import Path

from platformer.level import tiles
from platformer.level.grid import Grid
from platformer.level.text_file import LevelError, read_lines
from platformer.support.errors import warn

LONGEST_SIDE = 10_000  # cells
MOST_CELLS = 4_000_000
WHOLE_NUMBERS = re.compile(r"\s*+([0-9]{1,9}+\b\s*+)*+")
_MOST_WARNINGS = 10

# A file with no code of 10000 or more uses an earlier, shorter numbering.
FIRST_LATER_CODE = 10_000
EARLY_CODES = {1: tiles.TOP_LEFT, 2: tiles.TOP, 3: tiles.TOP_RIGHT, 4: tiles.EXIT}


def read_grid(path: Path) -> Grid:
    numbered = enumerate(read_lines(path), start=1)
    lines = [(number, line) for number, line in numbered if line.strip()]
    if not lines:
        raise LevelError(path, 1, "the file is empty. A level begins with its width and height.")
    width, height = read_size(path, *lines[0])
    if len(lines) - 1 != height:
        # Point at the first row too many, or else at the last row that there is.
        number, _ = lines[min(height + 1, len(lines) - 1)]
        problem = f"there are {len(lines) - 1} rows, but the first line says {height}."
        raise LevelError(path, number, f"{problem} Make them agree.")
    for number, line in lines[1:]:
        check_row(path, number, line, width)
    rows = [read_row(line) for _, line in reversed(lines[1:])]
    if uses_early_numbering(rows):
        rows = [[EARLY_CODES.get(code, code) for code in row] for row in rows]
    _warn_of_unknown(path, rows)
    return Grid(rows)


def _warn_of_unknown(path: Path, rows: list[list[int]]) -> None:
    unknown = sorted(set().union(*rows) - tiles.KNOWN_CODES)
    for code in unknown[:_MOST_WARNINGS]:
        warn(f"{path}: tile {code} is unknown, and is drawn as a question mark.")
    if len(unknown) > _MOST_WARNINGS:
        warn(f"{path}: in all, {len(unknown):,} different tiles are unknown.")


def read_size(path: Path, number: int, line: str) -> tuple[int, int]:
    if len(line.split(maxsplit=2)) != 2:
        raise LevelError(path, number, "a level begins with its width and height, such as 50 20.")
    check_row(path, number, line, 2)
    width, height = read_row(line)
    if not size_allowed(width, height):
        limits = f"1 to {LONGEST_SIDE:,} cells a side, and {MOST_CELLS:,} in all"
        raise LevelError(path, number, f"the size is {width}x{height}. A level has {limits}.")
    return width, height


def read_row(line: str) -> list[int]:
    return [int(word) for word in line.split()]


def check_row(path: Path, number: int, line: str, width: int) -> None:
    words = line.split(maxsplit=LONGEST_SIDE)  # stop there, in case the row is endless
    if len(words) != width:
        count = len(words) if len(words) <= LONGEST_SIDE else "too many"
        problem = f"this row has {count} cells, but the first line says {width}."
        raise LevelError(path, number, f"{problem} Make them agree.")
    if WHOLE_NUMBERS.fullmatch(line):  # one look at the whole row is quickest
        return
    for word in words:
        if not WHOLE_NUMBERS.fullmatch(word):
            raise LevelError(path, number, f"{word[:20]!r} must be a whole number, 0 to 999999999.")


def size_allowed(width: int, height: int) -> bool:
    sides_fit = 1 <= width <= LONGEST_SIDE and 1 <= height <= LONGEST_SIDE
    return sides_fit and width * height <= MOST_CELLS


def uses_early_numbering(rows: list[list[int]]) -> bool:
    return all(max(row) < FIRST_LATER_CODE for row in rows)
