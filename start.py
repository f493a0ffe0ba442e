"""Sets up the workbook in .venv, then starts it.

    python3 start.py          opens lesson 1 in JupyterLab
    python3 start.py test     runs every test; further words go to pytest
    python3 start.py ARGS     runs `python -m lessons ARGS`

This file needs only Python 3.9 and its standard library. The installing is done by uv, which
also finds a Python that the course's libraries support.
"""

from __future__ import annotations

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
UV_VENV = ROOT / ".uv"
STAMP = VENV / "installed.txt"


def program(venv: Path, name: str) -> Path:
    if os.name == "nt":
        return venv / "Scripts" / f"{name}.exe"
    return venv / "bin" / name


def succeeds(*command: str | Path) -> bool:
    environment = {**os.environ, "UV_PROJECT_ENVIRONMENT": str(VENV)}
    environment.pop("VIRTUAL_ENV", None)
    return subprocess.call(command, cwd=ROOT, env=environment, stdout=sys.stderr) == 0


def fail(message: str) -> None:
    print(message, file=sys.stderr)
    sys.exit(2)


def find_uv() -> str | Path:
    """The uv on PATH, or else a private one that leaves the system's Python alone."""
    on_path = shutil.which("uv")
    if on_path:
        return on_path
    uv = program(UV_VENV, "uv")
    if not uv.exists():
        if not succeeds(sys.executable, "-m", "venv", "--clear", UV_VENV):
            fail("Python cannot make a virtual environment. On Debian: apt install python3-venv")
        if not succeeds(program(UV_VENV, "python"), "-m", "pip", "install", "--quiet", "uv"):
            fail("Could not download uv, the installer. Check the network, then start again.")
    return uv


def set_up() -> None:
    # The folder counts too: a virtual environment stops working when it is moved.
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    if program(VENV, "python").exists() and STAMP.exists() and STAMP.read_text() == wanted:
        return
    print("Setting up .venv. This happens once, and takes a minute or two.", file=sys.stderr)
    sync = [find_uv(), "sync", "--quiet", "--inexact"]
    if not succeeds(*sync):
        fail("The install failed, for the reason above. Mend that, then start again.")
    if not succeeds(*sync, "--extra", "box2d-source"):
        print("Going on without Box2D. `python3 start.py doctor` has the cure.", file=sys.stderr)
    STAMP.write_text(wanted)  # last, so that an interrupted install is tried again


def main(arguments: list[str]) -> None:
    set_up()
    if arguments[:1] == ["test"]:
        os.chdir(ROOT)
        words = ["pytest", "--numprocesses", "2", *arguments[1:]]
    else:
        words = ["lessons", *(arguments or ["notebook", "1"])]
    command = [str(program(VENV, "python")), "-m", *words]
    if os.name != "nt":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C is for the child to answer
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    main(sys.argv[1:])
