# mypy forgets the slots that a dataclass inherits.
# mypy: disable-error-code="misc"
"""The forward model. A world stays packed, but for what a team reads of it, so a roll-out costs little but itself."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from struct import Struct
from typing import Any

from touchline_command import Command, bare, run_to
from touchline_common.floats import narrowed
from touchline_common.lazy import NOTHING_YET, Packed, lazily
from touchline_common.plans import ByPlayer, numbered, span
from wit_world.exports.football_team import Score
from wit_world.imports import football_tools as tools
from wit_world.imports.football_tools import Strategy

from .vec2 import Vec2

_WORD, _SIGNED, _SCORE, _BALL, _BODY = Struct("<I"), Struct("<i"), Struct("<2I"), Struct("<7f"), Struct("<5f")
_NO_COMMAND = bytes(28)


@dataclass(slots=True)
class BallState:
    """The ball of a world."""

    position: Vec2
    velocity: Vec2
    height: float
    climb: float
    spin: float


@dataclass(slots=True)
class Body:
    """A player of a world."""

    position: Vec2
    velocity: Vec2
    wait: float


@dataclass(slots=True)
class World(Packed):
    """All that moves. Its methods give a new world, and leave this one as it is."""

    tick: int
    score: Score
    last_touch: int | None
    ticks_to_nudge: int
    luck: int
    """Any number of 32 bits. It decides where a contested or stuck ball goes, in place of the match's own luck."""
    ball: BallState
    goal: int
    """1 once we have scored, and -1 once they have. Then nothing moves."""
    us: list[Body]
    them: list[Body]

    def roll_out(
        self,
        ticks: int,
        commands: ByPlayer[Command] = (),
        command_ticks: int = 0,
        strategies: ByPlayer[Strategy] = (),
        until_in_reach: bool = False,
    ) -> World:
        """The world after so many ticks, 1,200 at most, or at a goal. The playbook steers whoever has no command.

        Commands go by the player's number, as in `{me.number: command}`, and are as we see the pitch even for theirs.
        They hold throughout, or for `command_ticks`. The playbook follows `strategies`, or else Goalkeeping for a
        keeper and Balanced for the rest. `until_in_reach` ends it as soon as somebody can play the ball.
        """
        given, codes, packed = numbered(commands, 8), bytearray(8), [_NO_COMMAND] * 8
        for number, command in given.items():
            packed[number] = Command.__bytes__(command)
        for number, strategy in numbered(strategies, 8).items() if strategies else ():
            codes[number] = strategy.value + 1
        plan = b"".join([span(ticks, command_ticks, given), _WORD.pack(bool(until_in_reach)), codes, *packed])
        return world_of(tools.roll_out(self.__bytes__(), plan))

    def step(self, ours: Sequence[Command], theirs: Sequence[Command]) -> World:
        """The world after one tick. Both teams' commands are as we see the pitch."""
        return self.roll_out(1, numbered(ours, 4) | numbered(theirs, 4, 4))

    def copy(self) -> World:
        """Another to change."""
        return world_of(self.__bytes__())

    def run_to(self, player: int, target: Vec2) -> Command:
        """As `Player.run_to`, for the player with this number, 0 to 7."""
        return run_to(self.ball.position, (self.us[player] if player < 4 else self.them[player - 4]).position, target)

    def __bytes__(self) -> bytes:
        packed = getattr(self, "_packed", None) or bytes(236)
        for name, value in self._known.items():
            offset, _, write = _FIELDS[name]
            part = write(value)
            packed = packed[:offset] + part + packed[offset + len(part) :]
        return packed


def world_of(packed: bytes) -> World:
    world = bare(World)
    world._packed, world._known = packed, NOTHING_YET
    return world


def _read_ball(packed: bytes, offset: int) -> BallState:
    x, y, across, down, height, climb, spin = _BALL.unpack_from(packed, offset)
    return BallState(Vec2(x, y), Vec2(across, down), height, climb, spin)


def _write_ball(ball: BallState) -> bytes:
    position, velocity = ball.position, ball.velocity
    return narrowed((position.x, position.y, velocity.x, velocity.y, ball.height, ball.climb, ball.spin)).tobytes()


def _read_bodies(packed: bytes, offset: int) -> list[Body]:
    each = _BODY.iter_unpack(packed[offset : offset + 4 * _BODY.size])
    return [Body(Vec2(x, y), Vec2(across, down), wait) for x, y, across, down, wait in each]


def _write_bodies(bodies: list[Body]) -> bytes:
    if len(bodies) != 4:
        raise ValueError(f"a team of a world must have 4 players, but it has {len(bodies)}")
    numbers = [(one.position.x, one.position.y, one.velocity.x, one.velocity.y, one.wait) for one in bodies]
    return narrowed([number for five in numbers for number in five]).tobytes()


def _read_word(packed: bytes, offset: int) -> Any:
    return _WORD.unpack_from(packed, offset)[0]


def _read_signed(packed: bytes, offset: int) -> Any:
    return _SIGNED.unpack_from(packed, offset)[0]


def _write_word(number: int | None) -> bytes:
    return _WORD.pack((-1 if number is None else int(number)) & 0xFFFFFFFF)


# Each field's offset, and how to read it and write it.
_FIELDS: dict[str, tuple[int, Callable[[bytes, int], object], Callable[[Any], bytes]]] = {
    "tick": (0, _read_word, _write_word),
    "score": (4, lambda packed, at: Score(*_SCORE.unpack_from(packed, at)), lambda of: _SCORE.pack(of.us, of.them)),
    "last_touch": (12, lambda packed, at: None if packed[at] > 7 else packed[at], _write_word),
    "ticks_to_nudge": (16, _read_word, _write_word),
    "luck": (28, _read_word, _write_word),
    "ball": (32, _read_ball, _write_ball),
    "goal": (60, _read_signed, _write_word),
    "us": (64, _read_bodies, _write_bodies),
    "them": (144, _read_bodies, _write_bodies),
}


def _reader(offset: int, read: Callable[[bytes, int], object]) -> Callable[[World], object]:
    return lambda world: read(world._packed, offset)


lazily(World, **{name: _reader(offset, read) for name, (offset, read, _) in _FIELDS.items()})
