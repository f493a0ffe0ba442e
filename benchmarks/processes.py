"""The two environments, the display, and the starting of a process in them."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from start import ROOT, VENV, find_uv, program

PEERS = VENV / "peers"  # apart from ours, since pyscroll's pygame-ce would overwrite pygame
PEER_LIST = ROOT / "benchmarks" / "peers.txt"
SETTINGS = {
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "SDL_FRAMEBUFFER_ACCELERATION": "0",  # or SDL sends pygame's finished frame through OpenGL
}
NO_WAIT_FOR_MONITOR = {"vblank_mode": "0", "__GL_SYNC_TO_VBLANK": "0"}  # Mesa's, and Nvidia's
UNWANTED = ("PYTHONDONTWRITEBYTECODE", "GALLIUM_NOOP", "SDL_VIDEODRIVER")
XVFB = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset"]

Environment = dict[str, str]


def install_peers() -> None:
    stamp, wanted = PEERS / "installed.txt", PEER_LIST.read_text()
    python = program(PEERS, "python")
    if python.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing the peers in .venv/peers. This happens once.", file=sys.stderr)
    uv = find_uv()
    steps: list[list[str | Path]] = [
        [uv, "venv", "--quiet", "--clear", "--python", sys.executable, PEERS],
        [uv, "pip", "install", "--quiet", "--python", python, "--requirement", PEER_LIST],
    ]
    if any(subprocess.call(step, stdout=sys.stderr) for step in steps):
        sys.exit("The peers could not be installed, for the reason above.")
    stamp.write_text(wanted)


@contextmanager
def desktop() -> Iterator[Environment]:
    """Variables for a child: a display, which may be a private one, and a home for its scores."""
    with ExitStack() as stack:
        kept = {name: value for name, value in os.environ.items() if name not in UNWANTED}
        home = stack.enter_context(tempfile.TemporaryDirectory())
        environment = {**kept, **SETTINGS, "PLATFORMER_HOME": home}
        if sys.platform == "linux" and not environment.get("DISPLAY"):
            if not shutil.which("Xvfb"):
                sys.exit("There is no display. On Debian or Ubuntu: sudo apt install xvfb")
            server = subprocess.Popen(XVFB, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
            stack.enter_context(server)
            stack.callback(server.terminate)
            number = server.stdout.readline().decode().strip() if server.stdout else ""
            if not number:
                sys.exit("There is no display, and Xvfb would not start.")
            environment |= {"DISPLAY": f":{number}", "SDL_VIDEODRIVER": "x11"}
        else:
            environment |= NO_WAIT_FOR_MONITOR
        yield environment


@contextmanager
def first_line(contender: str, words: list[str], environment: Environment) -> Iterator[str]:
    """Run `python -m WORDS` in a contender's environment, and give what it prints first at once."""
    python = sys.executable if contender.startswith("ours") else program(PEERS, "python")
    with subprocess.Popen(
        [python, "-m", *words], cwd=ROOT, env=environment, stdout=subprocess.PIPE, text=True
    ) as process:
        line = process.stdout.readline() if process.stdout else ""
        if line:
            yield line
    if process.returncode or not line:
        sys.exit(f"Stopped, because this failed: python -m {' '.join(words)}")
