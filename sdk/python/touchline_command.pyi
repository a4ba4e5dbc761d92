"""Football's commands. The interpreter has them in C, since they are made several times on every tick."""

from typing import final

from touchline.look_ahead import Kick
from touchline.vec2 import Vec2
from wit_world.imports.football_tools import Strategy

@final
class Command:
    """What one player does on one tick: a run, and perhaps something to do if the ball is in reach.

    Start from `Player.run_to`, or another of a player's methods. Each method gives a new command.
    """

    def kick_at(self, target: Vec2) -> Command:
        """Shoots at a point as hard as possible."""

    def pass_to(self, target: Vec2) -> Command:
        """Kicks so that the standard ball rolls a little way past a point, or as far toward it as it can."""

    def lift_at(self, target: Vec2) -> Command:
        """Chips toward a point as hard as possible."""

    def kick(self, kick: Kick) -> Command:
        """Makes exactly this kick or lift."""

    def stop(self) -> Command:
        """Traps the ball, which then has the player's velocity."""

    def leave_ball(self) -> Command: ...
    def reporting(self, strategy: Strategy) -> Command:
        """Reports the player's strategy, for teammates and spectators. It changes nothing else."""

    def mirrored(self) -> Command:
        """The same run and kick, as the other team sees the pitch."""

    def __bytes__(self) -> bytes: ...

def run_to(ball: Vec2, position: Vec2, target: Vec2, /) -> Command: ...
def from_parts(
    ball: Vec2, x: float, y: float, effort: float, aim_x: float, aim_y: float, power: float, codes: int, /
) -> Command: ...
def reply(commands: list[Command], /) -> bytes: ...
def bare[T](cls: type[T], /) -> T: ...
