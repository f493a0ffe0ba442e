"""Where files are: the ones that come with the game, and the user's own."""

import os
from pathlib import Path

import platformdirs

ROOT = Path(__file__).resolve().parents[2]
ASSETS = ROOT / "assets"


def asset(name: str) -> Path:
    """A file that comes with the game, such as asset("images/NAME.bmp")."""
    return ASSETS / name


def is_shipped(path: Path) -> bool:
    return path.resolve().is_relative_to(ASSETS)


def user_folder() -> Path:
    """Where the user's levels, scores and notebooks are kept. It may not exist yet."""
    chosen = os.environ.get("PLATFORMER_HOME")
    if chosen:
        return Path(chosen).expanduser().absolute()
    return platformdirs.user_data_path("platformer-workbook", appauthor=False)


def own_version(level: Path) -> Path:
    """The user's own copy of one of our levels, if they have saved one. Otherwise, the level."""
    copy = user_folder() / "levels" / level.name
    return copy if is_shipped(level) and copy.exists() else level
