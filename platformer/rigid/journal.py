"""The contact journal: every contact that has begun, and has not yet ended.

A listener hears of changes, but rules ask about states: is he touching the enemy and a wall? The
journal turns the one into the other, as lesson 3's Keyboard did for keys.
"""

from collections import Counter
from typing import NamedTuple

from platformer.geometry import Point
from platformer.physics.body import Side
from platformer.rigid.listening import Meeting, kinds_in_order, listen
from platformer.rigid.rigid_body import RigidBody
from platformer.rigid.simulation import Simulation


class Touch(NamedTuple):
    """A meeting, as one of its two bodies sees it."""

    other: RigidBody
    normal: Point | None  # towards the other. A sensor has no surface, and so no normal.
    piece: int  # of the other's shape

    @property
    def side(self) -> Side | None:
        """The side that the normal is nearest to. So a slope of up to 45 degrees is below."""
        if self.normal is None:
            return None
        x, y = self.normal
        if abs(x) > abs(y):
            return Side.RIGHT if x > 0 else Side.LEFT
        return Side.ABOVE if y > 0 else Side.BELOW


class Journal:
    def __init__(self, simulation: Simulation) -> None:
        self.simulation = simulation
        self.counts: Counter[tuple[str, str]] = Counter()  # by pair of kinds
        self.meetings: dict[RigidBody, list[Meeting]] = {}  # each stands under both its bodies
        self.changes: list[tuple[int, bool, Meeting]] = []  # step, whether it began, and what
        listen(simulation, self)

    def begin(self, meeting: Meeting) -> None:
        self.counts[meeting.kinds] += 1
        for body in (meeting.first, meeting.second):
            self.meetings.setdefault(body, []).append(meeting)
        self.note_change(meeting, began=True)

    def end(self, meeting: Meeting) -> None:
        """This asks Box2D nothing, since one of the bodies may have been destroyed."""
        self.counts[meeting.kinds] -= 1
        if self.counts[meeting.kinds] == 0:
            del self.counts[meeting.kinds]
        for body in (meeting.first, meeting.second):
            self.meetings[body].remove(meeting)
            if not self.meetings[body]:
                del self.meetings[body]
        self.note_change(meeting, began=False)

    def note_change(self, meeting: Meeting, began: bool) -> None:
        if self.changes and self.changes[0][0] != self.simulation.steps:
            self.changes.clear()  # they are from an earlier step
        self.changes.append((self.simulation.steps, began, meeting))

    @property
    def began(self) -> list[Meeting]:
        """In the last step."""
        now = self.simulation.steps
        return [meeting for step, began, meeting in self.changes if step == now and began]

    @property
    def ended(self) -> list[Meeting]:
        """In the last step, or since then because a body was destroyed."""
        now = self.simulation.steps
        return [meeting for step, began, meeting in self.changes if step == now and not began]

    def open_meetings(self) -> list[Meeting]:
        return [one for body, ones in self.meetings.items() for one in ones if one.first is body]

    def is_empty(self) -> bool:
        return not self.counts

    def holds(self, kind: str, other_kind: str) -> bool:
        """Whether any body of one kind touches any body of the other."""
        return kinds_in_order(kind, other_kind) in self.counts

    def touches_of(self, body: RigidBody) -> list[Touch]:
        """A box can roll round a corner in one long meeting, so normals are read afresh."""
        touches = []
        for meeting in self.meetings.get(body, []):
            normal = meeting.normal
            if meeting.first is body:
                touches.append(Touch(meeting.second, normal, meeting.pieces[1]))
            else:
                backwards = None if normal is None else (-normal[0], -normal[1])
                touches.append(Touch(meeting.first, backwards, meeting.pieces[0]))
        return touches

    def lines(self) -> list[str]:
        """What it holds, for a person to read."""
        return [f"{a}-{b}: {count}" for (a, b), count in sorted(self.counts.items())]
