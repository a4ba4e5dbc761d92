from __future__ import annotations

from dataclasses import dataclass
from struct import Struct

from touchline_common.plans import numbered, span
from touchline_common.vec2 import Vec2
from wit_world.exports.duel_team import Mode
from wit_world.imports import duel_tools as tools

from .command import Command

FLOOR = -4.06
CEILING = 5.0
WALL = 8.89
"""The walls are at this x, and at minus this."""
STANDING = -3.45
"""The y of a player on the floor."""
TICKS_PER_SECOND = 50

_MATCH = Struct("<7Ii6f8x")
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
    goal: int = 0
    """After a roll-out: 1 if we have scored, and -1 if they have. Then nothing moves."""

    def run_to(self, x: float) -> Command:
        """Sprints to an x, easing off so as to stop there."""
        return Command(2 * (x - self.me.position.x) - self.me.velocity.x / 8, sprint=True)

    def roll_out(
        self, ticks: int, me: Command | None = None, other: Command | None = None, command_ticks: int = 0
    ) -> View:
        """The view after so many ticks, 1,200 at most, or at a goal. Whoever has no command runs to the ball.

        Both commands are as we see the arena. They hold throughout, or for `command_ticks`. There is no whistle.
        """
        commands = b"".join([Command.__bytes__(one or Command()) for one in (me, other)])
        return unpack(tools.roll_out(self.__bytes__(), span(ticks, command_ticks, numbered((me, other), 2)) + commands))

    def __bytes__(self) -> bytes:
        ball, score = self.ball, self.score
        match = (self.tick, self.tick_limit, score.us, score.them, self.goal_limit, self.mode.value)
        motion = (ball.position.x, ball.position.y, ball.velocity.x, ball.velocity.y, ball.spin, ball.radius)
        return _MATCH.pack(*match, self.ticks_to_whistle, self.goal, *motion) + _pack(self.me) + _pack(self.other)


def unpack(packed: bytes) -> View:
    tick, limit, us, them, goal_limit, mode, whistle, goal, x, y, across, up, spin, radius = _MATCH.unpack_from(packed)
    ball = Ball(Vec2(x, y), Vec2(across, up), spin, radius)
    me, other = _player(packed, 64), _player(packed, 96)
    return View(tick, limit, Score(us, them), goal_limit, _MODES[mode], whistle, ball, me, other, goal)


def _player(packed: bytes, offset: int) -> Player:
    x, y, across, up, *rest = _PLAYER.unpack_from(packed, offset)
    return Player(Vec2(x, y), Vec2(across, up), *rest)


def _pack(of: Player) -> bytes:
    motion = (of.position.x, of.position.y, of.velocity.x, of.velocity.y, of.facing, of.aim, of.charge)
    return _PLAYER.pack(*motion, of.jumps_left, of.holds_jump, of.holds_lift, of.can_play)
