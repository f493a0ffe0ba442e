"""Runs the finished game."""

import gc
import os

# PyOpenGL asks the driver for errors after every call. That helps in the lessons, but it is slow.
# It reads this setting once, so the setting must come before the import.
os.environ.setdefault("PYOPENGL_ERROR_CHECKING", "0")
# numpy would start a thread for each core, for large matrices, which we never have.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

# Python pauses now and then to look for garbage. Imports make a great many objects, and none of
# them is garbage. So we stop the search while they are made, and leave them out of it afterwards.
gc.disable()
from platformer.finished import command_line  # noqa: E402

gc.freeze()
gc.enable()

if __name__ == "__main__":
    command_line.main()
