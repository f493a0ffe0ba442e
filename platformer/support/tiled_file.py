"""Opens a Tiled map with the library pytiled-parser, and refuses what we could not show rightly."""

import re
from pathlib import Path
from typing import Any

from platformer.level.lvl_file import size_allowed
from platformer.level.text_file import read_lines
from platformer.support.errors import UserError

TILED_SUFFIXES = (".tmx", ".tmj", ".json")
SLANTED = re.compile(r"<map\b[^>]*orientation=.(isometric|hexagonal|staggered)")


def is_tiled(path: Path) -> bool:
    return path.suffix.lower() in TILED_SUFFIXES


def read_map(path: Path) -> Any:
    import pytiled_parser  # only now: most games never need it, and it is slow to load

    # The library gives up on many old files before it could tell us that they are slanted.
    if slanted := SLANTED.search(" ".join(read_lines(path)[:9])):
        raise not_orthogonal(path, slanted[1])
    try:
        tiled_map = pytiled_parser.parse_map(path.absolute(), encoding="utf-8-sig")
    except OSError as error:
        raise UserError(f"{path}: needs {error.filename}, which cannot be read.") from error
    except Exception as error:  # the library raises whatever it happens to trip over
        raise UserError(
            f"{path}: cannot be read as a Tiled map ({type(error).__name__}: {error}). "
            "If it is an old one, open it in Tiled and save it again."
        ) from error
    if tiled_map.orientation != "orthogonal":
        raise not_orthogonal(path, tiled_map.orientation)
    if tiled_map.infinite:
        raise UserError(f"{path}: is an infinite map. In Tiled's Map Properties, untick Infinite.")
    if not size_allowed(*map(int, tiled_map.map_size)) or min(tiled_map.tile_size) < 1:
        raise UserError(f"{path}: the map is too large, or it or its tiles have no size.")
    return tiled_map


def not_orthogonal(path: Path, orientation: str) -> UserError:
    return UserError(f"{path}: the map is {orientation}. We can play only orthogonal maps.")
