"""What a job is, and how one contender's attempt at it is checked and timed."""

import gc
import time
from collections.abc import Callable
from dataclasses import dataclass

from benchmarks.screens import Screen


@dataclass
class Entry:
    """One contender, set up and ready to go."""

    screen: Screen
    draw: Callable[[int], None]  # does all the work of the frame with this number
    prepare: Callable[[], None] = lambda: None  # before each round, and not timed


@dataclass
class Job:
    title: str
    contenders: dict[str, Callable[[], Entry]]  # "ours" comes first, and the rest are peers
    check: Callable[[Entry], None]  # raises an error if the warm-up has gone wrong
    warm_up_frames: int
    round_frames: int


def warm_up(job: Job, entry: Entry) -> None:
    """Leaves the last frame drawn but not shown, so that it can still be read."""
    entry.prepare()
    for frame in range(job.warm_up_frames):
        entry.screen.show()
        entry.draw(frame)


def time_round(job: Job, entry: Entry, wall: bool) -> float:
    """Milliseconds a frame. It is a mean, so that rare work, like building a chunk, counts."""
    clock = time.perf_counter if wall else time.thread_time
    entry.prepare()
    entry.screen.finish()
    start = clock()
    for frame in range(job.round_frames):
        entry.draw(frame)
        entry.screen.show()
        if wall:
            entry.screen.finish()
    return 1000 * (clock() - start) / job.round_frames


def time_rounds(job: Job, entry: Entry, wall: bool, seconds: float) -> float:
    """The best of as many rounds as fit in the time. They all do the same work."""
    gc.collect()  # what setting up left behind; the collector stays on, as it would in a game
    deadline = time.monotonic() + seconds
    rounds = [time_round(job, entry, wall)]
    while time.monotonic() < deadline:
        rounds.append(time_round(job, entry, wall))
    return min(rounds)
