"""Records the game in play, and shows a replay with the game's own parts."""

import itertools
import math

import pygame

from platformer.app.screen import Part
from platformer.game.world import World
from platformer.level.level import Level
from platformer.proof.replay import Recorder, Replay, play_back, rehearse
from platformer.proof.replay_file import save_replay
from platformer.screens.campaign import Campaign
from platformer.screens.driver import Driver
from platformer.screens.ending import PAUSE_SECONDS, Action
from platformer.screens.hotkeys import Hotkeys
from platformer.screens.hud import Label
from platformer.screens.play import Game
from platformer.screens.question import ask
from platformer.support.errors import UserError, warn
from platformer.support.paths import own_version, user_folder


class Playback(Part):
    """Takes the Driver's place. The other parts cannot tell that nobody is at the keys."""

    def __init__(self, world: World, replay: Replay, on_end: Action) -> None:
        self.world = world
        self.steps = play_back(world, replay.stretches)
        self.on_end = on_end
        self.seconds_left = PAUSE_SECONDS

    def update(self, dt: float) -> None:
        if next(self.steps, "no more") is None:
            return
        self.world.frozen_steps = math.inf
        self.world.step(set())  # which only clears away the last step's events
        self.seconds_left -= dt
        if self.seconds_left <= 0 < self.seconds_left + dt:
            self.on_end()


def replay_parts(game: Game, replay: Replay, on_end: Action) -> list[Part]:
    """The game's parts, with no keyboard, and no line about the keys."""
    others = [part for part in game.parts if not isinstance(part, Driver | Label)]
    return [Playback(game.world, replay, on_end), *others]


class Cameraman:
    """Records each game of a campaign, so that the run so far can be watched at any moment."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.takes: list[tuple[Recorder, World, Level]] = []  # the last that won, and the latest
        self.new_game, campaign.new_game = campaign.new_game, self.recorded_game

    def recorded_game(self, level: Level, points: int) -> Game:
        game = self.new_game(level, points)
        recorder, self.points = Recorder(), points
        game.world.add(recorder)
        wins = [take for take in self.takes if take[0].result == "won"]
        self.takes = [*wins[-1:], (recorder, game.world, level)]
        return game

    def best(self) -> Replay:
        """The last try that won. If none did, the latest."""
        wins = [take for take in self.takes if take[0].result == "won"]
        recorder, world, level = (wins or self.takes)[-1]
        return recorder.replay(world, level)

    def save(self) -> None:
        """Write the run so far into the user's folder, under a name that is not taken."""
        (recorder, _, level), campaign = self.takes[-1], self.campaign
        source, folder = own_version(campaign.levels[campaign.number]), user_folder() / "replays"
        names = (folder / f"{source.stem}-{n}.replay" for n in itertools.count(1))
        path = next(name for name in names if not name.exists())
        # A replay starts with no points, so its outcome is that of a fresh run.
        fresh = rehearse(level, lambda one: self.new_game(one, 0).world, recorder.stretches)
        try:
            save_replay(fresh, source, path)
            ask(campaign.stack, f"Saved {path.name}", "Go on", [])
        except UserError as error:  # which must not end the game
            warn(str(error))
            ask(campaign.stack, "Not saved. The terminal says why", "Go on", [])

    def watch(self) -> None:
        stack, (recorder, world, level) = self.campaign.stack, self.takes[-1]
        replay = recorder.replay(world, level)
        parts = replay_parts(self.new_game(level, self.points), replay, stack.pop)
        back = Hotkeys({pygame.K_ESCAPE: stack.pop, pygame.K_v: stack.pop})
        stack.push([*parts, Label("A replay · Esc goes back to the game"), back])
