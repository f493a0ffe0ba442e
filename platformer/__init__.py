"""The engine and the game that the lessons build, one module at a time."""

import os

# Without this, importing pygame prints an advertisement.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
# SDL's own order. Left unset, PyOpenGL may insist on Wayland, even where none is running.
os.environ.setdefault("SDL_VIDEODRIVER", "cocoa,windows,x11,wayland,kmsdrm,offscreen")
