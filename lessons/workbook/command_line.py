"""The commands of `python -m lessons`."""

import argparse
import runpy
import sys

from lessons.workbook.catalog import all_lessons, builds_on, find_lesson
from platformer.support.errors import plain_messages


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m lessons", description="With no command, lists the lessons."
    )
    commands = parser.add_subparsers(dest="command")
    notebook = commands.add_parser("notebook", help="open your own copy of a lesson's notebook")
    notebook.add_argument("lesson", nargs="?", default="1", metavar="N")
    notebook.add_argument("--no-browser", action="store_true", help="only print the address")
    notebook.add_argument("--port", type=int, help="the port on localhost")
    run = commands.add_parser("run", help="run a lesson's stage in a window")
    run.add_argument("lesson", metavar="N")
    run.add_argument("options", nargs=argparse.REMAINDER, help="passed on to the stage")
    diff = commands.add_parser("diff", help="show what changed between two stages")
    diff.add_argument("first", metavar="N")
    diff.add_argument("second", nargs="?", metavar="M", help="without it, show what N added")
    diff.add_argument("--stat", action="store_true", help="only list the files")
    commands.add_parser("doctor", help="check this machine")
    refresh = commands.add_parser("refresh", help="for authors: store the notebooks' outputs anew")
    refresh.add_argument("lessons", nargs="*", metavar="N")
    return parser


def list_lessons() -> None:
    for lesson in all_lessons():
        print(f"{lesson.number:2}  {lesson.title:28}{lesson.name}\n    {lesson.goal}")
    print("\nRead one with `python -m lessons notebook N`. Play it with `python -m lessons run N`.")


def run_command(options: argparse.Namespace) -> None:
    # Each command imports its own module, so that `doctor` still runs when a library is missing.
    match options.command:
        case "notebook":
            from lessons.workbook.lab import open_lab

            flags = ["--no-browser"] if options.no_browser else []
            flags += [f"--port={options.port}"] if options.port else []
            open_lab(find_lesson(options.lesson), flags)
        case "run":
            sys.argv[1:] = options.options
            runpy.run_module(find_lesson(options.lesson).package, run_name="__main__")
        case "diff":
            from lessons.workbook.diff import print_diff

            first = find_lesson(options.first)
            if options.second is None:
                print_diff(builds_on(first), first, options.stat)
            else:
                print_diff(first, find_lesson(options.second), options.stat)
        case "doctor":
            from lessons.workbook.doctor import examine

            sys.exit(0 if examine() else 1)
        case "refresh":
            from lessons.workbook.refresh import refresh

            for lesson in [find_lesson(word) for word in options.lessons] or all_lessons():
                refresh(lesson)
        case _:
            list_lessons()


def main() -> None:
    with plain_messages():
        run_command(make_parser().parse_args())
