"""The checks, hints and solutions of this lesson's exercises."""

from collections.abc import Callable
from dataclasses import replace

from lessons.workbook.exercise import Exercise, NotYet, expect, prediction
from lessons.workbook.script import steps_in
from lessons.workbook.sketch import sketch
from platformer.game.creatures import CREATURES, Orb, OrbTaken, Stomped, Walker
from platformer.game.lives import Hurt, LifeLost, Lives
from platformer.game.spawning import Spawners, populate
from platformer.game.world import Actor, GameEvent, World
from platformer.level.ents_file import Entity
from platformer.physics.tile_physics import TilePhysics


class Messenger(Actor):
    """Reports whatever events it is handed, in the next step."""

    def __init__(self) -> None:
        self.news: list[GameEvent] = []

    def react(self, world: World) -> None:
        for event in self.news:
            world.report(event)


def quiet_world(*rules: Actor) -> World:
    level = sketch("P\n#")
    return populate(level, TilePhysics(level.grid), [Messenger(), Lives(level), *rules], {})


def step_with(world: World, news: list[GameEvent]) -> None:
    world.find(Messenger).news = news
    world.step(set())


def costly_times(times: list[float]) -> list[float]:
    world, costly = quiet_world(), []
    time_of = {steps_in(seconds): seconds for seconds in times}
    for step in range(max(time_of) + 1):
        step_with(world, [Hurt(0, 0)] if step in time_of else [])
        if any(isinstance(event, LifeLost) for event in world.events):
            costly.append(time_of[step])
    return costly


which_count = prediction(
    answer=costly_times([1, 3, 4.3, 5, 7]),
    mistake=[1, 4.3],
    hints=[
        "The first one counts. Which method sets safe_steps, and when is it called?",
        "Safety starts at the thaw, not at the hit. A Hurt that is ignored does not lengthen it.",
    ],
    why="The hit at 1 freezes the world until 1.6, and he is safe from then until 4.6. "
    "The hit at 5 covers him until 8.6.",
)


def peaceful(spawners: Spawners) -> Spawners:
    return spawners | {"mush": lambda entity: Orb(replace(entity, y=entity.y + 1))}


def test_peaceful(attempt: Callable[[Spawners], Spawners]) -> None:
    original = CREATURES | {"toadstool": Walker}
    given = dict(original)
    table = attempt(given)
    if not isinstance(table, dict):
        raise NotYet(f"return a dictionary of spawners, not {table!r}.")
    if given != original:
        raise NotYet("the table that you were given has changed. Make a new one.")
    expect("the names in your table", sorted(table), sorted(original))
    cases = [
        (Entity("mush", 8, 1), "Orb", (8, 2)),
        (Entity("mush", 2.5, 6), "Orb", (2.5, 7)),
        (Entity("orb", 3, 4), "Orb", (3, 4)),
        (Entity("toadstool", 5, 1), "Walker", (5, 1)),
    ]
    for entity, kind, place in cases:
        line = f"`{entity.name} {entity.x} {entity.y}`"
        if not callable(table[entity.name]):
            raise NotYet(f"the spawner for {line} must be a function or a class, not yet called.")
        figure = table[entity.name](entity)
        made = "Orb" if isinstance(figure, Orb) else type(figure).__name__
        expect(f"what {line} becomes", made, kind)
        expect(f"where {line} appears", (figure.body.x, figure.body.y), place)


peaceful_game = Exercise(
    test_peaceful,
    hints=[
        'Join the table to a small one that has only the key "mush". Which side of | wins?',
        "The new spawner takes an entity, and gives Orb a copy of it with a larger y.",
    ],
    answer=peaceful,
    why="The level says only what things are called. The table decides what they are.",
    mistake=lambda spawners: {"mush": lambda one: Orb(replace(one, y=one.y + 1))} | spawners,
)


class ExtraLife(Actor):
    orbs = 0

    def hear(self, world: World, event: GameEvent) -> None:
        if isinstance(event, OrbTaken):
            self.orbs += 1
            if self.orbs % 5 == 0:
                world.find(Lives).left += 1


class TooGenerous(ExtraLife):
    """Gives another life for any event, while the count stands at five."""

    def hear(self, world: World, event: GameEvent) -> None:
        self.orbs += isinstance(event, OrbTaken)
        if self.orbs and self.orbs % 5 == 0:
            world.find(Lives).left += 1


def test_extra_life(attempt: type[Actor]) -> None:
    world = quiet_world(attempt())
    orb, stomp = OrbTaken(0, 0, 130), Stomped(0, 0, 200)
    story: list[tuple[str, list[GameEvent], int]] = [
        ("four orbs", [orb] * 4, 3),
        ("four orbs and a stomp", [stomp], 3),
        ("five orbs", [orb], 4),
        ("five orbs, and then a stomp", [stomp], 4),
        ("nine orbs", [orb] * 4, 4),
        ("ten orbs", [orb], 5),
    ]
    for case, events, wanted in story:
        for event in events:
            step_with(world, [event])
        step_with(world, [])
        expect(f"lives, from 3, after {case}", world.find(Lives).left, wanted)


extra_life = Exercise(
    test_extra_life,
    hints=[
        "Count in self.orbs. Every fifth count leaves no remainder when divided by 5.",
        "world.find(Lives) is the rule that keeps the lives, in its field `left`.",
    ],
    answer=ExtraLife,
    why="The orbs were already telling anyone who would listen, so a new rule needed only ears.",
    mistake=TooGenerous,
)
