"""Imports Box2D only when something needs it, so that all else runs where it is not installed."""

import importlib
import warnings
from functools import cache
from typing import Any

from platformer.support.errors import UserError

BOX2D_CURE = (
    "Install a C++ compiler (sudo apt install g++ python3-dev), delete the .venv folder and run "
    "`python3 start.py` again. With pip: `pip install swig setuptools`, then "
    "`pip install --no-build-isolation box2d-py`."
)


@cache
def box2d() -> Any:
    """The Box2D module."""
    try:
        with warnings.catch_warnings(action="ignore"):  # its wrapper is older than Python likes
            return importlib.import_module("Box2D")
    except ImportError as error:
        raise UserError(f"This needs Box2D, which is not installed. {BOX2D_CURE}") from error
