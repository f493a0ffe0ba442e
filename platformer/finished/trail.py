"""The finished game's campaign: a title that plays itself, the map, your own levels, an ending."""

import itertools
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from platformer.app.scene import App
from platformer.app.screen import Part
from platformer.app.stack import ScreenStack
from platformer.finished.homecoming import Homecoming
from platformer.finished.once_drawn import OnceDrawn
from platformer.finished.trail_map import STOPS, TrailMap
from platformer.level.level import load_level
from platformer.proof.replay_file import load_replay
from platformer.screens.campaign import NewGame
from platformer.screens.fade import FadeIn
from platformer.screens.hotkeys import Hotkeys
from platformer.screens.hud import Hud, Label
from platformer.screens.menu import MENU_KEYS, Item, Menu
from platformer.screens.pictures import Picture
from platformer.screens.question import heading
from platformer.screens.recorded_campaign import RecordedCampaign
from platformer.screens.replays import replay_parts
from platformer.screens.sounds import Sounds
from platformer.screens.title import logo, scenery
from platformer.support.paths import asset, user_folder

LEVELS_A_PAGE = 4
TITLE_MENU_X = 396  # pixels; to one side, since the fox runs in the middle


class Trail(RecordedCampaign):
    def __init__(
        self,
        app: App,
        stack: ScreenStack,
        levels: list[Path],
        new_game: NewGame,
        edit: Callable[[Path], None],
    ) -> None:
        super().__init__(app, stack, levels, new_game)
        self.unrecorded_game = new_game
        self.edit = edit

    @property
    def is_whole_game(self) -> bool:
        return len(self.levels) == len(STOPS)

    def show_title(self) -> None:
        menu = Menu([*self.title_items(), Item("Quit", self.app.quit)])
        menu.middle = TITLE_MENU_X
        front = [logo(), menu, Label(f"{MENU_KEYS} · M mutes the music")]

        def roll() -> None:
            title.parts = [*self.attraction(on_end=roll), FadeIn(), *front]

        # The fade begins in darkness anyway, so the menu need not wait for the game behind it.
        self.stack.start_over([OnceDrawn(roll), FadeIn(), *front])
        title = self.stack.top

    def attraction(self, on_end: Callable[[], None]) -> list[Part]:
        replay, level_path = load_replay(asset("replays/title.replay"))
        parts = replay_parts(self.unrecorded_game(load_level(level_path), 0), replay, on_end)
        return [part for part in parts if not isinstance(part, Hud | Sounds)]

    def title_items(self) -> list[Item]:
        return [*super().title_items(), Item("Your own levels", self.show_own_levels)]

    def show_levels(self) -> None:
        if not self.is_whole_game:
            super().show_levels()
            return
        names = [self.level_name(number) for number in range(len(self.levels))]
        trail = TrailMap(
            names, [self.progress.best(one) is not None for one in self.levels], self.play
        )
        keys = Label("Left and Right choose · Enter plays · Esc goes back", y=8)
        self.stack.push([trail, keys, Hotkeys({pygame.K_ESCAPE: self.stack.pop}), FadeIn()])

    def show_own_levels(self, first: int = 0) -> None:
        folder = user_folder() / "levels"
        paths = sorted(folder.glob("*.[lL][vV][lL]"))
        page = paths[first : first + LEVELS_A_PAGE]
        items = [Item(path.stem[:40], partial(self.instead, self.edit, path)) for path in page]
        if len(paths) > LEVELS_A_PAGE:
            following = first + LEVELS_A_PAGE if first + LEVELS_A_PAGE < len(paths) else 0
            items.append(Item("More", partial(self.instead, self.show_own_levels, following)))
        names = (folder / f"my_level_{number}.lvl" for number in itertools.count(1))
        unused = next(path for path in names if not path.exists())
        items.append(Item("Make a new level", partial(self.instead, self.edit, unused)))
        menu, back = Menu([*items, Item("Back", self.stack.pop)]), {pygame.K_ESCAPE: self.stack.pop}
        self.stack.push([*scenery(), heading("Your own levels"), menu, Hotkeys(back)])

    def instead(self, show: Callable[..., None], argument: object) -> None:
        """Close the list first. Made afresh each time, it never misses a level just saved."""
        self.stack.pop()
        show(argument)

    def level_won(self, points: int) -> None:
        if self.is_whole_game and self.number == len(self.levels) - 1:
            self.progress.note_win(self.levels[self.number], points - self.points_at_start)
            go_on = partial(self.finish_at_home, points)
            keys = Hotkeys(dict.fromkeys([pygame.K_RETURN, pygame.K_ESCAPE], go_on))
            self.stack.start_over([Homecoming(), keys, FadeIn(duration=1.5)])
        else:
            super().level_won(points)

    def finish_at_home(self, points: int) -> None:
        self.stack.top.parts = [Picture("images/home.bmp")]
        self.finish("Home at last!", points)
