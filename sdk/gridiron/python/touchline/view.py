from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from math import inf
from struct import Struct

from touchline_common.floats import narrowed
from touchline_common.plans import ByPlayer, numbered, span
from touchline_common.vec2 import Vec2
from wit_world.imports import gridiron_tools as tools

WIDTH = 53.33
"""The sidelines are at x = 0 and at this."""
SPOT = Vec2(26, 75)
"""Every play starts around it, and gains are measured from it."""
PLAY_TICKS = 1200
"""No play lasts longer."""
ATTACKERS = 7
DEFENDERS = 11

_HEAD = Struct("<4I2?2x2fIIfIf")
_PLAYER = Struct("<5f?3x")


class End(Enum):
    """Why a play is over."""

    TOUCHDOWN = 1
    TACKLE = 2
    OUT_OF_BOUNDS = 3
    CLOCK = 4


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
    end: End | None = None
    """After a roll-out, why the play is over. Then nothing moves."""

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

    def roll_out(
        self, ticks: int, offence: ByPlayer[Vec2] = (), defence: ByPlayer[Vec2] = (), command_ticks: int = 0
    ) -> View:
        """The view after so many ticks, 1,200 at most, or at the end of the play.

        Directions go by the player's number, as in `{0: way}` for the runner alone. They hold throughout, or for
        `command_ticks`. With none, the runner goes north, a blocker at the nearest free defender, and a defender at
        the runner.
        """
        given = numbered(offence, ATTACKERS) | numbered(defence, DEFENDERS, ATTACKERS)
        parts = [0.0] * (2 * (ATTACKERS + DEFENDERS))
        for number, way in given.items():
            parts[2 * number : 2 * number + 2] = way.x, way.y
        return unpack(tools.roll_out(self.__bytes__(), span(ticks, command_ticks, given) + narrowed(parts).tobytes()))

    def __bytes__(self) -> bytes:
        clock, to_beat = (self.tick, self.play_tick, self.round, self.rounds), self.gain_to_beat
        play = (self.is_attacking, to_beat is not None, to_beat or 0, self.gain, self.end.value if self.end else 0)
        head = _HEAD.pack(*clock, *play, self.us.points, self.us.yards, self.them.points, self.them.yards)
        pack, each = _PLAYER.pack, self.offence + self.defence
        return head + b"".join(
            [pack(p.position.x, p.position.y, p.velocity.x, p.velocity.y, p.pace, p.is_held) for p in each]
        )


def unpack(packed: bytes) -> View:
    tick, play_tick, round_, rounds, is_attacking, is_second, to_beat, gain, end, *tallies = _HEAD.unpack_from(packed)
    us, them = Tally(*tallies[:2]), Tally(*tallies[2:])
    players = [
        Player(Vec2(x, y), Vec2(east, south), pace, is_held)
        for x, y, east, south, pace, is_held in _PLAYER.iter_unpack(packed[_HEAD.size :])
    ]
    offence, defence, to_beat = players[:ATTACKERS], players[ATTACKERS:], to_beat if is_second else None
    return View(
        tick,
        play_tick,
        round_,
        rounds,
        is_attacking,
        to_beat,
        gain,
        us,
        them,
        offence,
        defence,
        End(end) if end else None,
    )


def _nearest(players: list[Player], to: Vec2) -> Player:
    # With no Vec2 and no call for each, which would cost several times the fuel.
    x, y, nearest, least = to.x, to.y, players[0], inf
    for one in players:
        across, down = one.position.x - x, one.position.y - y
        if (squared := across * across + down * down) < least:
            nearest, least = one, squared
    return nearest
