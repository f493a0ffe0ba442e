"""Which exercises the learner has passed, and where they left off.

Each fact is an empty file, so that two notebooks can never spoil each other's record.
"""

import ast
from contextlib import suppress
from pathlib import Path

from lessons.workbook.catalog import Lesson, all_lessons
from lessons.workbook.stage import syntax_of
from platformer.support.paths import user_folder


def folder() -> Path:
    return user_folder() / "workbook"


def touch(path: Path) -> None:
    with suppress(OSError):  # a tick that cannot be kept must not spoil a right answer
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()


def note_visit(lesson_name: str) -> None:
    if any(lesson.name == lesson_name for lesson in all_lessons()):
        touch(folder() / f"{lesson_name}.visited")


def note_pass(lesson_name: str, exercise: str) -> None:
    touch(folder() / f"{lesson_name}.{exercise}.passed")


def exercise_names(lesson: Lesson) -> list[str]:
    """Read from the source, since importing the exercises would open a window."""
    names = []
    for node in syntax_of(lesson.folder / "exercises.py").body:
        match node:
            case ast.Assign([ast.Name(name)], ast.Call(ast.Name("Exercise" | "prediction"))):
                names.append(name)
    return names


def has_passed(lesson: Lesson, exercise: str) -> bool:
    return (folder() / f"{lesson.name}.{exercise}.passed").exists()


def left_off_at() -> Lesson:
    """The lesson that was last opened, saved or worked on."""

    def last_touched(lesson: Lesson) -> int:
        return max(
            (file.stat().st_mtime_ns for file in folder().glob(f"{lesson.name}.*")), default=0
        )

    return max(all_lessons(), key=last_touched)
