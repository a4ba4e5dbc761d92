from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum
from struct import Struct

from wit_world.exports.football_team import Score
from wit_world.imports import football_tools as tools
from wit_world.imports.football_tools import Fate, Strategy, Thought

from .command import Command, from_playbook
from .look_ahead import Flight, Kick, Meeting, Pass, Sample, evaluate_passes, meeting, samples
from .snapshot import Snapshot, snapshots
from .vec2 import Vec2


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
class Ball:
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
class Player:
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
        x, y = target.x - self.position.x, target.y - self.position.y
        # The host holds an effort to 1.
        return Command(self._ball, (x, y, max(abs(x), abs(y)) / 16))

    def run(self, direction: Vec2, effort: float = 1.0) -> Command:
        """Runs in a direction of any length, at a share of top speed."""
        return Command(self._ball, (direction.x, direction.y, effort))

    def stand(self) -> Command:
        return Command(self._ball, (0, 0, 0))

    def follow(self, strategy: Strategy) -> Command:
        """The playbook's command for this strategy, for one of our own players."""
        return from_playbook(self.number, strategy, self._ball)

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
class View:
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

    def advice_log(self) -> list[Thought]:
        """All the advice that the team has had in this match, oldest first."""
        return tools.advice_log()

    def race(self) -> list[Meeting | None]:
        """When each of the eight players can first play the ball. Finer than `Player.interception`."""
        return [meeting(found) for found in tools.race()]


_HEADER = Struct("<7I4B10f2I4B4HI")
_COLUMNS = Struct("<80f")
_ROLES = (Role.KEEPER, Role.DEFENDER, Role.FORWARD, Role.FORWARD)
_STRATEGIES = (None, *Strategy)
_FATES = tuple(Fate)


def unpack(packed: bytes) -> View:
    header = _HEADER.unpack_from(packed)
    tick, tick_limit, our_goals, their_goals, goal_limit, last_touch, ticks_to_nudge = header[:7]
    x, y, vx, vy, height, climb, spin, radius, end_x, end_y, ticks, fate = header[11:23]
    strategies, sectors, order_ticks, can_play = header[7:11], header[23:27], header[27:31], header[31]
    flight = Flight(Vec2(end_x, end_y), ticks, _FATES[fate])
    touch = last_touch if last_touch < 8 else None
    ball = Ball(Vec2(x, y), Vec2(vx, vy), height, climb, spin, radius, flight, touch, ticks_to_nudge)

    columns = _COLUMNS.unpack_from(packed, _HEADER.size)
    players = []
    for number in range(8):
        x, y, vx, vy, wait, meet_x, meet_y, ticks, confidence, ticks_to_end = columns[number::8]
        point, is_ours = Vec2(meet_x, meet_y), number < 4
        players.append(
            Player(
                number,
                _ROLES[number % 4],
                Vec2(x, y),
                Vec2(vx, vy),
                wait,
                can_play >> number & 1 == 1,
                Interception(point, ticks, confidence) if ticks >= 0 else None,
                point,
                ticks if ticks >= 0 else ticks_to_end,
                ticks_to_end,
                _STRATEGIES[strategies[number]] if is_ours else None,
                Order(sectors[number], order_ticks[number]) if is_ours and order_ticks[number] else None,
                ball.position,
            )
        )
    return View(tick, tick_limit, Score(our_goals, their_goals), goal_limit, ball, players[:4], players[4:])
