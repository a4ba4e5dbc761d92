# mypy forgets the slots that a dataclass inherits.
# mypy: disable-error-code="misc"
"""The packed view of the contract. What nearly every team reads is unpacked at once, and the rest when it is read."""

from struct import Struct
from typing import Any

from touchline_command import bare
from touchline_common.lazy import NOTHING_YET, Packed, lazily
from wit_world.exports.football_team import Score
from wit_world.imports.football_tools import Fate, Strategy

from .look_ahead import Flight
from .vec2 import Vec2
from .view import Ball, Interception, Order, Player, Role, View

_WORD = Struct("<I").unpack_from
_FLOAT = Struct("<f").unpack_from
_PAIR = Struct("<2f").unpack_from
# A player's values in two neighbouring columns.
_ACROSS = Struct("<f28xf").unpack_from
# For four players: x, y, the ticks to an interception and the ticks to the ball's end.
_FOUR = Struct("<96x4f16x4f176x4f48x4f").unpack_from
_ORDERS = Struct("<4B4H").unpack_from
_KEEPER, _DEFENDER, _FORWARD = Role
_STRATEGIES = (None, *Strategy)
_FATES = tuple(Fate)


def unpack(packed: bytes) -> View:
    x, y = _PAIR(packed, 32)
    ball, view = bare(Ball), bare(View)
    ball._packed = view._packed = packed
    ball._known = view._known = NOTHING_YET
    ball.position = position = Vec2(x, y)
    view.ball, view.us = ball, _players(packed, 0, position)
    return view


def _players(packed: bytes, first: int, ball: Vec2) -> list[Player]:
    # Written out, since a loop over them would cost half as much again.
    x0, x1, x2, x3, y0, y1, y2, y3, meet0, meet1, meet2, meet3, end0, end1, end2, end3 = _FOUR(packed, 4 * first)
    a, b, c, d = bare(Player), bare(Player), bare(Player), bare(Player)
    a._packed = b._packed = c._packed = d._packed = packed
    a._known = b._known = c._known = d._known = NOTHING_YET
    a._ball = b._ball = c._ball = d._ball = ball
    a.number, a.role, a.position = first, _KEEPER, Vec2(x0, y0)
    b.number, b.role, b.position = first + 1, _DEFENDER, Vec2(x1, y1)
    c.number, c.role, c.position = first + 2, _FORWARD, Vec2(x2, y2)
    d.number, d.role, d.position = first + 3, _FORWARD, Vec2(x3, y3)
    a.ticks_to_ball, b.ticks_to_ball = meet0 if meet0 >= 0.0 else end0, meet1 if meet1 >= 0.0 else end1
    c.ticks_to_ball, d.ticks_to_ball = meet2 if meet2 >= 0.0 else end2, meet3 if meet3 >= 0.0 else end3
    return [a, b, c, d]


def _word(of: Packed, offset: int) -> Any:
    return _WORD(of._packed, offset)[0]


def _float(of: Packed, offset: int) -> Any:
    return _FLOAT(of._packed, offset)[0]


def _column(player: Player, offset: int) -> Any:
    return _FLOAT(player._packed, offset + 4 * player.number)[0]


def _meeting_point(player: Player) -> Vec2:
    x, y = _ACROSS(player._packed, 256 + 4 * player.number)
    return Vec2(x, y)


def _interception(player: Player) -> Interception | None:
    ticks, confidence = _ACROSS(player._packed, 320 + 4 * player.number)
    return Interception(player.meeting_point, ticks, confidence) if ticks >= 0.0 else None


def _order(player: Player) -> Order | None:
    sector, ticks_left = _ORDERS(player._packed, 80)[player.number :: 4] if player.number < 4 else (0, 0)
    return Order(sector, ticks_left) if ticks_left else None


lazily(
    View,
    tick=lambda view: _word(view, 0),
    tick_limit=lambda view: _word(view, 4),
    score=lambda view: Score(_word(view, 8), _word(view, 12)),
    goal_limit=lambda view: _word(view, 16),
    them=lambda view: _players(view._packed, 4, view.ball.position),
)
lazily(
    Ball,
    velocity=lambda ball: Vec2(*_PAIR(ball._packed, 40)),
    height=lambda ball: _float(ball, 48),
    climb=lambda ball: _float(ball, 52),
    spin=lambda ball: _float(ball, 56),
    radius=lambda ball: _float(ball, 60),
    flight=lambda ball: Flight(Vec2(*_PAIR(ball._packed, 64)), _word(ball, 72), _FATES[_word(ball, 76)]),
    last_touch=lambda ball: touch if (touch := _word(ball, 20)) < 8 else None,
    ticks_to_nudge=lambda ball: _word(ball, 24),
)
lazily(
    Player,
    velocity=lambda player: Vec2(*_ACROSS(player._packed, 160 + 4 * player.number)),
    wait=lambda player: _column(player, 224),
    meeting_point=_meeting_point,
    ticks_to_end=lambda player: _column(player, 384),
    can_play=lambda player: player._packed[92] >> player.number & 1 == 1,
    interception=_interception,
    strategy=lambda player: _STRATEGIES[player._packed[28 + player.number]] if player.number < 4 else None,
    order=_order,
)
