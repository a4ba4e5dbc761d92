from dataclasses import dataclass
from struct import Struct

from touchline_common.vec2 import Vec2
from wit_world.exports.duel_team import Mode

from .command import Command

FLOOR = -4.06
CEILING = 5.0
WALL = 8.89
"""The walls are at this x, and at minus this."""
STANDING = -3.45
"""The y of a player on the floor."""
TICKS_PER_SECOND = 50

_MATCH = Struct("<7I4x6f")
_PLAYER = Struct("<7fB3?")
_MODES = list(Mode)


@dataclass(slots=True)
class Ball:
    position: Vec2
    velocity: Vec2
    spin: float
    """The speed of its rim, anticlockwise."""
    radius: float


@dataclass(slots=True)
class Player:
    position: Vec2
    velocity: Vec2
    facing: float
    """1 toward +x, or -1."""
    aim: float
    """How far up a kick would go, from -1 to 1."""
    charge: float
    """How hard a kick would be, up to 1. It is 0 unless the button is held."""
    jumps_left: int
    holds_jump: bool
    """Whether `jump` must be let go before it jumps again."""
    holds_lift: bool
    can_play: bool
    """Whether the ball is in its reach."""


@dataclass(slots=True)
class Score:
    us: int
    them: int


@dataclass(slots=True)
class View:
    """All that a team knows on a tick."""

    tick: int
    tick_limit: int
    score: Score
    goal_limit: int
    mode: Mode
    ticks_to_whistle: int
    """In volley, until whoever has the ball in their half concedes. Otherwise, until a stuck ball starts again."""
    ball: Ball
    me: Player
    other: Player

    def run_to(self, x: float) -> Command:
        """Sprints to an x, easing off so as to stop there."""
        return Command(2 * (x - self.me.position.x) - self.me.velocity.x / 8, sprint=True)


def unpack(packed: bytes) -> View:
    tick, tick_limit, us, them, goal_limit, mode, whistle, x, y, across, up, spin, radius = _MATCH.unpack_from(packed)
    ball = Ball(Vec2(x, y), Vec2(across, up), spin, radius)
    me, other = _player(packed, 64), _player(packed, 96)
    return View(tick, tick_limit, Score(us, them), goal_limit, _MODES[mode], whistle, ball, me, other)


def _player(packed: bytes, offset: int) -> Player:
    x, y, across, up, *rest = _PLAYER.unpack_from(packed, offset)
    return Player(Vec2(x, y), Vec2(across, up), *rest)
