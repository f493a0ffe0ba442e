"""play(): a real scene, running live in a notebook's cell."""

import asyncio
import io
import traceback
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import anywidget
import traitlets
from IPython.display import display
from PIL import Image

from lessons.workbook.browser_events import as_event
from lessons.workbook.on_save import WIDGET_TYPE
from lessons.workbook.pictures import picture
from lessons.workbook.runner import Runner
from lessons.workbook.script import wait
from lessons.workbook.sliders import Slider
from platformer.app.scene import Build
from platformer.support.paths import user_folder

POSTER_SECONDS = 0.4  # long enough for a fade to clear


class LiveStage(anywidget.AnyWidget):
    _esm = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
    alt = traitlets.Unicode().tag(sync=True)
    poster = traitlets.Bytes().tag(sync=True)
    sliders = traitlets.List(traitlets.Dict()).tag(sync=True)

    def __init__(
        self, runner: Runner, build: Build | None, sliders: Sequence[Slider], **state: Any
    ):
        super().__init__(sliders=[slider.describe(runner) for slider in sliders], **state)
        self.runner, self.build, self.controls = runner, build, sliders
        self.stopped = False
        # JupyterLab delivers messages on another thread, where OpenGL silently draws wrongly.
        loop = asyncio.get_running_loop()
        self.on_msg(lambda _, message, __: loop.call_soon_threadsafe(self.answer, message))

    def answer(self, message: dict[str, Any]) -> None:
        if "slider" in message:
            self.controls[message["slider"]].move(message["value"])
        elif not self.stopped:
            try:
                frame = self.frame(message["events"], message["seconds"])
            except Exception:  # the learner's code may raise anything
                self.stop("The game has stopped. Mend this, and run the cell again.")
            else:
                self.send({}, [frame])
                if not self.runner.app.running:
                    self.stopped = True
                    self.send({"stopped": "The game has quit. Run the cell to start it again."})

    def stop(self, reason: str) -> None:
        self.stopped = True
        self.send({"stopped": reason, "traceback": traceback.format_exc()})

    def frame(self, reports: list[dict[str, Any]], seconds: float) -> bytes:
        if self.build is not None:  # a person is playing, so what they save must be kept
            self.runner, self.build = Runner(self.build, home=user_folder()), None
        for slider in self.controls:
            slider.apply(self.runner)
        size = self.runner.loop.canvas.size
        self.runner.advance([as_event(report, size) for report in reports], seconds)
        file = io.BytesIO()
        Image.fromarray(self.runner.pixels()).save(file, "PNG", compress_level=1)
        return file.getvalue()


def play(stage: Build | Runner, alt: str = "", sliders: Sequence[Slider] = ()) -> None:
    """Click the picture, and play. Given a `build`, scores and levels are saved for real."""
    runner = stage if isinstance(stage, Runner) else Runner(stage)
    poster = picture(runner.run(wait(POSTER_SECONDS)), alt)
    build = None if isinstance(stage, Runner) else stage
    widget = LiveStage(runner, build, sliders, alt=alt, poster=poster.png)
    view = {"version_major": 2, "version_minor": 0, "model_id": widget.model_id}
    bundle = {WIDGET_TYPE: view, "image/png": poster.png, "text/plain": f"<live: {alt}>"}
    display(bundle, metadata={"image/png": {"alt": alt}}, raw=True)
