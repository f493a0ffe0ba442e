"""Starts the game or arcade, and prints a line as soon as the first frame is in the window.

run.py holds the stopwatch. Nothing of the benchmark's is imported here, since that would count.
"""

# mypy: disable-error-code="import-not-found"

import itertools
import os
import sys
from collections.abc import Callable


def ours(frames: int = 1) -> None:
    """What `python -m platformer --frames N` does. The second loads the game behind the title."""
    import platformer.__main__  # noqa: F401  # which sets Python and the libraries up for speed
    from platformer.app.window import Window
    from platformer.finished.command_line import main
    from platformer.graphics.canvas import Canvas

    show, numbers = Window.show, itertools.count(1)

    def show_and_tell(self: Window, canvas: Canvas) -> None:
        from OpenGL import GL

        show(self, canvas)
        if next(numbers) < frames:
            return
        GL.glFinish()
        print("shown", flush=True)
        pixels = canvas.read()
        if (pixels == pixels[0, 0]).all():
            sys.exit("The game's frame is blank.")

    Window.show = show_and_tell  # type: ignore[method-assign]
    sys.argv[1:] = ["--frames", str(frames)]
    main()


def our_empty_window() -> None:
    """What the game would take if it had no code and no pictures of its own."""
    os.environ["PYOPENGL_ERROR_CHECKING"] = "0"
    from platformer.finished.sharp_window import SharpWindow
    from platformer.graphics.canvas import GAME_SIZE, Canvas
    from platformer.support.launcher import open_window

    # isort: split
    from OpenGL import GL

    open_window((960, 540), kind=SharpWindow).show(Canvas(GAME_SIZE))
    GL.glFinish()
    print("shown", flush=True)


def with_arcade() -> None:
    import pyglet

    pyglet.options.debug_gl = False
    import arcade

    window = arcade.Window(960, 540, antialiasing=False)
    window.dispatch_events()
    window.clear()
    window.flip()
    window.ctx.finish()
    print("shown", flush=True)


CONTENDERS: dict[str, Callable[[], None]] = {
    "ours": ours,
    "ours, second frame": lambda: ours(frames=2),
    "ours, empty window": our_empty_window,
    "arcade": with_arcade,
}

if __name__ == "__main__":
    CONTENDERS[sys.argv[1]]()
