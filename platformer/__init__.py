"""The engine and the game that the lessons build, one module at a time."""

import os

# Without this, importing pygame prints an advertisement.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
