"""Scripted keys and mouse, for clips and tests.

A script is a list of moves, such as [hold("right", 1.0), press("space"), wait(0.5)].
Keys go by name, and several are joined with spaces: "shift right space". Mouse positions are
canvas pixels, with y up.
"""

from dataclasses import dataclass

import pygame
from pygame.event import Event

from platformer.geometry import Point
from platformer.timing import STEP_SECONDS, between

SHORT_NAMES = {"shift": "LSHIFT", "ctrl": "LCTRL", "enter": "RETURN", "esc": "ESCAPE"}
BUTTONS = {"left": pygame.BUTTON_LEFT, "middle": pygame.BUTTON_MIDDLE, "right": pygame.BUTTON_RIGHT}


@dataclass(frozen=True)
class Beat:
    """Some events, and then some steps in which nothing new is pressed."""

    events: list[Event]
    steps: int = 1


Move = list[Beat]


def steps_in(seconds: float) -> int:
    return round(seconds / STEP_SECONDS)


def key_code(name: str) -> int:
    for constant in (f"K_{name}", f"K_{SHORT_NAMES.get(name, name.upper())}"):
        if hasattr(pygame, constant):
            return int(getattr(pygame, constant))
    raise ValueError(f"No key is called {name!r}. Try left, space, shift or x.")


def key_events(kind: int, keys: str) -> list[Event]:
    return [Event(kind, key=key_code(name), mod=0) for name in keys.split()]


def key_down(keys: str) -> Move:
    """Put keys down, and leave them there until `key_up`."""
    return [Beat(key_events(pygame.KEYDOWN, keys), steps=0)]


def key_up(keys: str) -> Move:
    return [Beat(key_events(pygame.KEYUP, keys), steps=0)]


def wait(seconds: float) -> Move:
    return [Beat([], steps_in(seconds))]


def hold(keys: str, seconds: float) -> Move:
    return key_down(keys) + wait(seconds) + key_up(keys)


def press(keys: str) -> Move:
    """Down for one step, and up for one."""
    return hold(keys, STEP_SECONDS) + wait(STEP_SECONDS)


def type_text(text: str) -> Move:
    return [Beat([Event(pygame.TEXTINPUT, text=character)], steps=8) for character in text]


def move_mouse(position: Point) -> Move:
    return [Beat([Event(pygame.MOUSEMOTION, pos=position)])]


def mouse_down(position: Point, button: str = "left") -> Move:
    event = Event(pygame.MOUSEBUTTONDOWN, pos=position, button=BUTTONS[button])
    return [*move_mouse(position), Beat([event])]


def mouse_up(position: Point, button: str = "left") -> Move:
    return [Beat([Event(pygame.MOUSEBUTTONUP, pos=position, button=BUTTONS[button])])]


def click(position: Point, button: str = "left") -> Move:
    return mouse_down(position, button) + mouse_up(position, button)


def glide(start: Point, end: Point, seconds: float = 0.4) -> Move:
    """Move the mouse in a straight line, with one motion event in each step."""
    count = max(1, steps_in(seconds))
    shares = [number / count for number in range(1, count + 1)]
    points = [(between(start[0], end[0], s), between(start[1], end[1], s)) for s in shares]
    return [beat for point in points for beat in move_mouse(point)]


def drag(start: Point, end: Point, seconds: float = 0.4, button: str = "left") -> Move:
    return mouse_down(start, button) + glide(start, end, seconds) + mouse_up(end, button)


def wheel(notches: int) -> Move:
    """Positive is away from you."""
    return [Beat([Event(pygame.MOUSEWHEEL, x=0, y=notches)])]


def close_window() -> Move:
    return [Beat([Event(pygame.QUIT)])]
