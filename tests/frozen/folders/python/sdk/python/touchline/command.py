from __future__ import annotations

from array import array

from wit_world.imports import football_tools as tools
from wit_world.imports.football_tools import Strategy

from .look_ahead import Kick
from .pitch import KICK_RANGE
from .vec2 import Vec2

_NOTHING, _KICK, _LIFT, _STOP = range(4)

type _Three = tuple[float, float, float]


class Command:
    """What one player does on one tick: a run, and perhaps something to do if the ball is in reach.

    Start from `Player.run_to`, or another of a player's methods. Each method gives a new command.
    """

    __slots__ = ("_action", "_ball", "_kick", "_run", "_strategy")

    def __init__(
        self, ball: Vec2, run: _Three, kick: _Three = (0, 0, 0), action: int = _NOTHING, strategy: int = 0
    ) -> None:
        self._ball = ball
        self._run = run
        self._kick = kick
        self._action = action
        self._strategy = strategy

    def kick_at(self, target: Vec2) -> Command:
        """Shoots at a point as hard as possible."""
        return self._with((target.x - self._ball.x, target.y - self._ball.y, 1), _KICK)

    def pass_to(self, target: Vec2) -> Command:
        """Kicks so that the standard ball rolls a little way past a point, or as far toward it as it can."""
        direction = target - self._ball
        return self.kick(Kick(direction, (direction.length() + 30) / KICK_RANGE))

    def lift_at(self, target: Vec2) -> Command:
        """Chips toward a point as hard as possible."""
        return self.kick(Kick(target - self._ball, lift=True))

    def kick(self, kick: Kick) -> Command:
        """Makes exactly this kick or lift."""
        return self._with((kick.direction.x, kick.direction.y, kick.power), _LIFT if kick.lift else _KICK)

    def stop(self) -> Command:
        """Traps the ball, which then has the player's velocity."""
        return self._with(self._kick, _STOP)

    def leave_ball(self) -> Command:
        return self._with(self._kick, _NOTHING)

    def reporting(self, strategy: Strategy) -> Command:
        """Reports the player's strategy, for teammates and spectators. It changes nothing else."""
        return Command(self._ball, self._run, self._kick, self._action, strategy.value + 1)

    def __bytes__(self) -> bytes:
        # Unlike `struct`, an array takes a number too large for 32 bits, as infinity.
        return array("f", self._run + self._kick).tobytes() + bytes((self._action, self._strategy, 0, 0))

    def _with(self, kick: _Three, action: int) -> Command:
        return Command(self._ball, self._run, kick, action, self._strategy)


def from_playbook(player: int, strategy: Strategy, ball: Vec2) -> Command:
    run_x, run_y, effort, aim_x, aim_y, power, codes = tools.playbook(player, strategy)
    return Command(ball, (run_x, run_y, effort), (aim_x, aim_y, power), codes & 0xFF, codes >> 8 & 0xFF)
