"""Keeps a spare copy of unsaved work, and brings it back after a crash."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

import pygame
from pygame.event import Event

from platformer.editor.doors import Doors
from platformer.level.level import Level, level_files, load_level
from platformer.level.saving import save_level
from platformer.screens.ending import Action
from platformer.screens.menu import Item
from platformer.screens.question import ask
from platformer.support.errors import UserError
from platformer.support.paths import user_folder

AUTOSAVE_SECONDS = 15


@dataclass
class Swap:
    """A command that trades a level's contents for another's. Doing it again takes it back."""

    other: Level

    def apply(self, level: Level) -> None:
        level.grid.rows, self.other.grid.rows = self.other.grid.rows, level.grid.rows
        level.entries, self.other.entries = self.other.entries, level.entries

    revert = apply


@dataclass
class SafeDoors(Doors):
    seconds: float = 0.0  # since the spare copy was last brought up to date
    looked: bool = False  # for one that an earlier run left behind
    kept: int | None = None  # the history's count of changes, when the spare copy was made

    @property
    def spare(self) -> Path:
        path = self.editor.document.path.resolve()
        return user_folder() / "recovery" / f"{hashlib.sha256(bytes(path)).hexdigest()[:16]}.lvl"

    def handle(self, event: Event) -> bool:
        if event.type == pygame.WINDOWFOCUSLOST:  # under a play-test, we get no updates
            self.keep()
        return super().handle(event)

    def update(self, dt: float) -> None:
        if not self.looked:
            self.looked = True
            self.recover()
        self.seconds += dt
        if self.seconds >= AUTOSAVE_SECONDS or not self.editor.document.unsaved:
            self.keep()

    def leave(self, go: Action) -> None:
        def forget_and_go() -> None:
            self.forget()
            go()

        super().leave(forget_and_go)

    def recover(self) -> None:
        """The work comes back first, so that no answer to the question can lose it for good."""
        if not self.spare.exists():
            return
        work, history = load_level(self.spare), self.editor.history
        if work != self.editor.level:
            history.end_stroke()
            history.do(Swap(work))
            history.end_stroke()
        self.kept = history.changes
        if self.editor.document.unsaved:
            ask(self.stack, "Unsaved work was found", "Keep it", [Item("Drop it", history.undo)])

    def keep(self) -> None:
        document, changes = self.editor.document, self.editor.history.changes
        self.seconds = 0.0
        if not document.unsaved:
            self.forget()
        elif self.kept != changes:
            try:
                save_level(self.editor.level, self.spare)
                self.kept = changes
            except (OSError, UserError) as error:
                document.message = document.message or f"No spare copy could be kept. {error}"

    def forget(self) -> None:
        if self.kept is not None:
            for file in level_files(self.spare):
                file.unlink(missing_ok=True)
            self.kept = None
