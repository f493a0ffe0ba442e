"""What holds on every screen: music, a gamepad, and errors that do not end the game."""

import textwrap
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

import pygame
from pygame.event import Event

from platformer.app.screen import Part
from platformer.app.speaker import speaker_works
from platformer.finished.gamepad import Gamepads
from platformer.finished.once_drawn import OnceDrawn
from platformer.screens.driver import Driver
from platformer.screens.hotkeys import Hotkeys
from platformer.screens.hud import Label
from platformer.screens.menu import CONFIRM_KEYS
from platformer.screens.name_entry import NameEntry
from platformer.support.errors import UserError
from platformer.support.paths import asset
from platformer.tiled.fine_stack import FineStack

MUSIC_VOLUME = 0.5
NOTICE_LETTERS = 70  # on one line


@dataclass
class Shell(FineStack):
    muted: bool = False
    gamepads: Gamepads = field(default_factory=Gamepads)

    def __post_init__(self) -> None:
        self.music = OnceDrawn(self.start_music)  # since the speaker is slow to open

    def start_music(self) -> None:
        if speaker_works():
            pygame.mixer.music.load(asset("sounds/theme.wav"))
            pygame.mixer.music.set_volume(0 if self.muted else MUSIC_VOLUME)
            pygame.mixer.music.play(loops=-1)

    def top_has(self, kind: type[Part]) -> bool:
        return any(isinstance(part, kind) for part in self.top.parts)

    def handle(self, event: Event) -> bool:
        for key_event in self.gamepads.as_keys(event, playing=self.top_has(Driver)):
            self.handle(key_event)
        with self.errors_as_notices():
            if super().handle(event):
                return True
        if event.type == pygame.KEYDOWN and event.key == pygame.K_m and not self.top_has(NameEntry):
            self.muted = not self.muted
            if speaker_works():
                pygame.mixer.music.set_volume(0 if self.muted else MUSIC_VOLUME)
        return False

    def update(self, dt: float) -> None:
        self.music.update(dt)
        with self.errors_as_notices():
            super().update(dt)

    def draw(self, blend: float) -> None:
        super().draw(blend)
        self.music.draw(self.renderer, blend)

    @contextmanager
    def errors_as_notices(self) -> Iterator[None]:
        """A level that cannot be opened from a menu is no reason to close the game."""
        try:
            yield
        except UserError as error:
            lines = [*textwrap.wrap(str(error), NOTICE_LETTERS), "", "Enter goes back"]
            labels = [Label(line, y=190 - 14 * number) for number, line in enumerate(lines)]
            self.overlay(
                [*labels, Hotkeys(dict.fromkeys([pygame.K_ESCAPE, *CONFIRM_KEYS], self.pop))]
            )
