"""Opens JupyterLab on the learner's own copies of the notebooks."""

import itertools
import os
import sys
from pathlib import Path

from lessons.workbook.catalog import NOTEBOOKS, Lesson
from lessons.workbook.progress import note_visit
from platformer.storage.safe_write import write_safely
from platformer.support.errors import UserError
from platformer.support.paths import user_folder


def own_copies() -> Path:
    """Copy each notebook that the learner does not have yet. Theirs are never written over."""
    folder = user_folder() / "notebooks"
    try:
        for source in [*NOTEBOOKS.glob("l*.ipynb"), *NOTEBOOKS.glob("*.md")]:
            if not (folder / source.name).exists():
                write_safely({folder / source.name: source.read_bytes()})
    except OSError as error:
        raise UserError(
            f"{folder}: cannot copy the notebooks here ({error.strerror}). "
            "Set PLATFORMER_HOME to a folder that you can write to."
        ) from error
    return folder


def reset(lesson: Lesson) -> Path:
    """Bring a fresh copy. Return the new name of the learner's old one."""
    folder = own_copies()
    names = (folder / f"{lesson.name}_mine_{number}.ipynb" for number in itertools.count(1))
    kept = next(name for name in names if not name.exists())
    (folder / lesson.notebook.name).rename(kept)
    own_copies()
    return kept


def open_lab(lesson: Lesson, jupyter_options: list[str]) -> None:
    from jupyterlab.labapp import LabApp

    folder = own_copies()
    note_visit(lesson.name)
    print(f"Your notebooks are in {folder}\nTo stop JupyterLab, press Ctrl+C twice.", flush=True)
    # Kernels and JupyterLab's terminals must find this Python, which has the course installed.
    os.environ["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), *os.get_exec_path()])
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"
    os.environ["PLATFORMER_HOME"] = str(user_folder())  # in full: kernels start in another folder
    LabApp.launch_instance(
        [
            "--ServerApp.ip=127.0.0.1",
            f"--ServerApp.root_dir={folder}",
            "--ServerApp.allow_root=True",  # in a container, root may be the only user
            f"--LabApp.default_url=/lab/tree/{lesson.notebook.name}",
            "--FileContentsManager.pre_save_hook=lessons.workbook.on_save.before_saving",
            *jupyter_options,
        ]
    )
