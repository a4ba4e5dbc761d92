from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum

from touchline_command import Command, from_parts, run_to
from touchline_common.lazy import Packed
from wit_world.exports.football_team import Score
from wit_world.imports import football_tools as tools
from wit_world.imports.football_tools import Strategy, Thought

from .look_ahead import Flight, Kick, Meeting, Pass, Sample, evaluate_passes, meeting, samples
from .snapshot import Snapshot, snapshots
from .vec2 import Vec2
from .world import World, world_of


class Role(Enum):
    """Where a player starts. Only the keeper's has a rule of its own."""

    KEEPER = 0
    DEFENDER = 1
    FORWARD = 2


@dataclass(slots=True)
class Interception:
    """The first sample of the ball's path that a player can get to at top speed."""

    point: Vec2
    ticks: float
    confidence: float
    """1 - needed speed / top speed."""


@dataclass(slots=True)
class Order:
    """While a player is under a coach's order the host does its running."""

    sector: int
    """0 to 8, by rows: 0 is our own top corner."""
    ticks_left: int


@dataclass(slots=True)
class Ball(Packed):
    position: Vec2
    velocity: Vec2
    height: float
    climb: float
    spin: float
    radius: float
    flight: Flight
    """How its path ends if nobody plays it."""
    last_touch: int | None
    """The number of the player who played it last; None after a kick-off, a nudge or a contest."""
    ticks_to_nudge: int

    def path(self) -> list[Sample]:
        """Its path from now to its end: unless the predictor differs, every 6 ticks for up to 3 seconds."""
        return samples(tools.ball_path())


@dataclass(slots=True)
class Player(Packed):
    number: int
    """0 to 3 for ours, 4 to 7 for theirs."""
    role: Role
    position: Vec2
    velocity: Vec2
    wait: float
    """Ticks until it may play the ball again."""
    can_play: bool
    """Whether a kick, lift or stop would play the ball on this tick."""
    interception: Interception | None
    meeting_point: Vec2
    """The interception point, or else where the ball's path ends."""
    ticks_to_ball: float
    """How soon it can be at its meeting point."""
    ticks_to_end: float
    """Ticks at top speed to where the ball's path ends."""
    strategy: Strategy | None
    """What we reported for it on the last tick. Theirs are secret."""
    order: Order | None
    _ball: Vec2 = field(repr=False)

    def run_to(self, target: Vec2) -> Command:
        """Runs flat out to a point, easing off so as to come to rest there."""
        return run_to(self._ball, self.position, target)

    def run(self, direction: Vec2, effort: float = 1.0) -> Command:
        """Runs in a direction of any length, at a share of top speed."""
        return from_parts(self._ball, direction.x, direction.y, effort, 0.0, 0.0, 0.0, 0)

    def stand(self) -> Command:
        return from_parts(self._ball, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0)

    def follow(self, strategy: Strategy) -> Command:
        """The playbook's command for this strategy, for one of our own players."""
        return from_parts(self._ball, *tools.playbook(self.number, strategy))

    def path(self) -> list[Sample]:
        """Its path for two seconds if it keeps its velocity."""
        return samples(tools.player_path(self.number))

    def snapshots(self) -> list[Snapshot]:
        """What this player of ours saw in its last five snapshots, newest first."""
        return snapshots(self.number)

    def evaluate_passes(self, kicks: Iterable[Kick]) -> list[Pass]:
        """Who would get to each of these kicks, if this player of ours made it from where the ball is."""
        return evaluate_passes(self.number, kicks)


@dataclass(slots=True)
class View(Packed):
    """All that a team knows on one tick."""

    tick: int
    tick_limit: int
    score: Score
    goal_limit: int
    ball: Ball
    us: list[Player]
    """Our players, the keeper first."""
    them: list[Player]

    def player(self, number: int) -> Player:
        return self.us[number] if number < 4 else self.them[number - 4]

    def world(self) -> World:
        """A copy of all that moves, to change at will and to play on."""
        return world_of(tools.copy_world())

    def advice_log(self) -> list[Thought]:
        """All the advice that the team has had in this match, oldest first."""
        return tools.advice_log()

    def race(self) -> list[Meeting | None]:
        """When each of the eight players can first play the ball. Finer than `Player.interception`."""
        return [meeting(found) for found in tools.race()]
