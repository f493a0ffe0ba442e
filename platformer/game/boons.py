"""Things that help the player. Each works by changing one value in one of the rules."""

from platformer.game.creatures import PICKUP_SHAPE, touches_player
from platformer.game.gun import Gun
from platformer.game.lives import Lives
from platformer.game.movement import Jumping
from platformer.game.score import Scored
from platformer.game.spawning import Spawners
from platformer.game.world import Figure, GameEvent, World
from platformer.level.ents_file import Entity
from platformer.physics.body import Body

UPGRADE_POINTS = 40
HIGHER_JUMP_SPEED = 23.0  # tiles a second; reaches 4.4 tiles


class Upgraded(Scored):
    """The player collected an upgrade."""


class Saved(GameEvent):
    """The player lit a savepoint."""


class Upgrade(Figure):
    def __init__(self, entity: Entity) -> None:
        super().__init__(Body("pickup", entity.x, entity.y, PICKUP_SHAPE), look=entity.name)

    def react(self, world: World) -> None:
        if touches_player(world, self.body):
            self.grant(world)
            world.report(Upgraded(self.body.x, self.body.y, UPGRADE_POINTS))
            world.remove(self)

    def grant(self, world: World) -> None:
        """Each kind of upgrade overrides this."""


class TwinShot(Upgrade):
    def grant(self, world: World) -> None:
        world.find(Gun).twin = True


class HigherJump(Upgrade):
    def grant(self, world: World) -> None:
        world.find(Jumping).speed = HIGHER_JUMP_SPEED


class Savepoint(Figure):
    def __init__(self, entity: Entity) -> None:
        super().__init__(Body("savepoint", entity.x, entity.y), look="savepoint")
        self.was_touched = False

    def react(self, world: World) -> None:
        touched = touches_player(world, self.body)
        if touched and self.look != "savepoint_lit" and not self.was_touched:
            world.find(Lives).restart_at = (self.body.x, self.body.y)
            world.report(Saved(self.body.x, self.body.y))
        self.was_touched = touched  # once a visit, or two close ones would take turns for ever

    def hear(self, world: World, event: GameEvent) -> None:
        if isinstance(event, Saved):
            is_mine = (event.x, event.y) == (self.body.x, self.body.y)
            self.look = "savepoint_lit" if is_mine else "savepoint"


BOONS: Spawners = {
    "twinshot_upgrade": TwinShot,
    "higherjump_upgrade": HigherJump,
    "savepoint": Savepoint,
}
