"""`python -m platformer`, and its commands: play, edit and info."""

import argparse
import sys
from functools import partial
from pathlib import Path

from platformer.finished.game import build
from platformer.finished.info import print_info
from platformer.support.errors import plain_messages
from platformer.support.launcher import add_window_options, start


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m platformer",
        description="Foxglove Trail. With no command, it opens on its title screen.",
    )
    commands = parser.add_subparsers(dest="command", required=True)
    play = commands.add_parser("play", help="play a level, or the whole game")
    play.add_argument("level", type=Path, nargs="?", metavar="FILE")
    add_window_options(play)
    edit = commands.add_parser("edit", help="edit a level, or start a new one")
    edit.add_argument("level", type=Path, metavar="FILE")
    add_window_options(edit)
    info = commands.add_parser("info", help="say what a level holds")
    info.add_argument("level", type=Path, metavar="FILE")
    info.add_argument("--json", action="store_true", help="print one JSON object")
    return parser


def main() -> None:
    words = sys.argv[1:]
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words.insert(0, "play")
    options = make_parser().parse_args(words)
    with plain_messages():
        if options.command == "info":
            print_info(options.level, options.json)
        else:
            start(partial(build, editing=options.command == "edit"), options)
