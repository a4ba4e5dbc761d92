from dataclasses import dataclass
from math import inf
from struct import Struct

from touchline_common.vec2 import Vec2

WIDTH = 53.33
"""The sidelines are at x = 0 and at this."""
SPOT = Vec2(26, 75)
"""Every play starts around it, and gains are measured from it."""
PLAY_TICKS = 1200
"""No play lasts longer."""
ATTACKERS = 7
DEFENDERS = 11

_HEAD = Struct("<4I2?2x2f4xIfIf")
_PLAYER = Struct("<5f?3x")


@dataclass(slots=True)
class Player:
    position: Vec2
    velocity: Vec2
    pace: float
    """Its top speed is a fifth of this."""
    is_held: bool
    """Whether it is in a block, where it stays for the rest of the play."""


@dataclass(slots=True)
class Tally:
    """From the rounds that are over."""

    points: int
    yards: float


@dataclass(slots=True)
class View:
    """All that a team knows on a tick. Both teams see the field the same way round."""

    tick: int
    play_tick: int
    round: int
    """From 0."""
    rounds: int
    is_attacking: bool
    gain_to_beat: float | None
    """In the second play of a round, the gain of the first."""
    gain: float
    """What this play would gain if it ended now."""
    us: Tally
    them: Tally
    offence: list[Player]
    """The runner, and then the blockers."""
    defence: list[Player]
    """Four linemen, three linebackers and four backs."""

    @property
    def runner(self) -> Player:
        return self.offence[0]

    @property
    def blockers(self) -> list[Player]:
        return self.offence[1:]

    def nearest_free_defender(self, to: Vec2) -> Player:
        """Of those who are not held; or of all, if they all are."""
        return _nearest([one for one in self.defence if not one.is_held] or self.defence, to)

    def nearest_blocker(self, to: Vec2) -> Player:
        """Held or not, since either holds whoever touches it."""
        return _nearest(self.blockers, to)


def unpack(packed: bytes) -> View:
    tick, play_tick, round_, rounds, is_attacking, is_second, to_beat, gain, *tallies = _HEAD.unpack_from(packed)
    us, them = Tally(*tallies[:2]), Tally(*tallies[2:])
    players = [
        Player(Vec2(x, y), Vec2(east, south), pace, is_held)
        for x, y, east, south, pace, is_held in _PLAYER.iter_unpack(packed[_HEAD.size :])
    ]
    offence, defence, to_beat = players[:ATTACKERS], players[ATTACKERS:], to_beat if is_second else None
    return View(tick, play_tick, round_, rounds, is_attacking, to_beat, gain, us, them, offence, defence)


def _nearest(players: list[Player], to: Vec2) -> Player:
    # With no Vec2 and no call for each, which would cost several times the fuel.
    x, y, nearest, least = to.x, to.y, players[0], inf
    for one in players:
        across, down = one.position.x - x, one.position.y - y
        if (squared := across * across + down * down) < least:
            nearest, least = one, squared
    return nearest
