"""Looks for controls that win a level.

First it finds a way through the level with all that moves left out, which is quick. Then it follows
that way among the enemies. Last, it plays the result in the real game, and believes only that.
"""

import itertools
import math
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from platformer.game.boons import HigherJump
from platformer.game.creatures import Walker
from platformer.game.hazards import ArrowTrap, Column, Thorns
from platformer.game.movement import Jumping
from platformer.game.world import Figure, World
from platformer.geometry import Point
from platformer.level.grid import Cell, Grid
from platformer.level.level import Level
from platformer.level.tiles import EXIT, is_solid
from platformer.proof.replay import NewWorld, Replay, rehearse
from platformer.proof.search import Search, State
from platformer.rigid.box2d_physics import Box2DPhysics
from platformer.support.errors import UserError

MOST_STATES = 40_000  # for each of the two searches
LEFT_OUT = (
    "The search never bounces off a walker to get higher, never shoots, never gives up a life, and "
    "changes keys only every 8 steps. So a person may still find a way."
)


@dataclass(frozen=True)
class Verdict:
    replay: Replay | None  # one that has won in the real game
    states: int
    nearest: Point  # the place closest to an exit that the search got to
    reason: str = ""


def only(world: World, *kinds: type[Figure]) -> World:
    """Take out every figure but the player and those of these kinds."""
    kept = [one for one in world.actors if not isinstance(one, Figure) or isinstance(one, kinds)]
    world.actors = [*kept, world.player]
    return world


def still_search(level: Level, new_world: NewWorld, cost: Callable[[State], float]) -> Search:
    """A search of the level with nothing in it that moves."""
    world = new_world(level)
    if isinstance(world.physics, Box2DPhysics):
        raise UserError("The solver does not apply: it cannot copy this level's Box2D world.")
    scenery = [one for one in world.every(Figure) if isinstance(one, Thorns | Column | HigherJump)]
    return Search(only(world), cost, scenery)


def distances_to_exit(grid: Grid) -> dict[Cell, int]:
    """For a bird: how many cells it is from each free cell to the nearest exit."""
    cells = itertools.product(range(grid.width), range(grid.height))
    exits = [cell for cell in cells if grid.at(*cell) == EXIT]
    distances, waiting = dict.fromkeys(exits, 0), deque(exits)
    while waiting:
        x, y = waiting.popleft()
        for cell in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]:
            in_range = -1 <= cell[0] <= grid.width and 0 <= cell[1] <= grid.height + 4
            if in_range and cell not in distances and not is_solid(grid.at(*cell)):
                distances[cell] = distances[x, y] + 1
                waiting.append(cell)
    return distances


class Trail:
    """The cost for the second search: how much of the first one's way is still to go."""

    def __init__(self, way: list[State]) -> None:
        self.way = way
        self.reached: dict[State, int] = {}  # how far along the way each state is

    def __call__(self, state: State) -> float:
        last = self.reached.get(state.parent, 0) if state.parent else 0
        ahead = range(max(0, last - 3), min(len(self.way), last + 6))
        cost, self.reached[state] = min((self.cost_via(state, n), n) for n in ahead)
        return cost

    def cost_via(self, state: State, number: int) -> float:
        guide = self.way[number].world
        here, there = state.world.player.body, guide.player.body
        astray = math.dist((here.x, here.y, here.vy / 20), (there.x, there.y, there.vy / 20))
        missed_upgrade = state.world.find(Jumping).speed < guide.find(Jumping).speed
        return 3 * (len(self.way) - number) + 5 * astray + 100 * missed_upgrade


def solve(
    level: Level, new_world: NewWorld, report: Callable[[int], object] = lambda count: None
) -> Verdict:
    """`report` is told the count of states as it grows."""
    distances = distances_to_exit(level.grid)

    def distance(state: State) -> float:
        return distances.get(state.cell, len(distances))

    search = still_search(level, new_world, distance)
    count, nearest = 0, (level.start.x, level.start.y)
    if not distances:
        return Verdict(None, count, nearest, "The level has no exit.")
    for obstacle in ("the level itself", "its enemies"):
        best = State(search.start)
        for state in itertools.islice(search.states(), MOST_STATES):
            count += 1
            report(count)
            best = min(best, state, key=lambda one: (not one.won, distance(one)))
            if state.won:
                break
        nearest = (best.world.player.body.x, best.world.player.body.y)
        if not best.won:
            return Verdict(None, count, nearest, f"No way was found past {obstacle}. {LEFT_OUT}")
        replay = rehearse(level, new_world, best.stretches())
        if replay.outcome.result == "won":
            return Verdict(replay, count, nearest)
        lively = only(new_world(level), Walker, ArrowTrap, Column, HigherJump)
        thorns = [one for one in search.scenery if isinstance(one, Thorns)]
        search = Search(lively, Trail(best.path()), thorns, repeats=4)
    return Verdict(None, count, nearest, "The way that was found fails in the real game.")
