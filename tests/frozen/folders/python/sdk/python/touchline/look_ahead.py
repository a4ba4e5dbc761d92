"""Kicks, and the host's answers about what would come of them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from wit_world.imports import football_tools as tools
from wit_world.imports.football_tools import Fate

from .vec2 import Vec2, from_host, to_host


@dataclass(slots=True)
class Kick:
    """A kick along the ground, or a lift. The direction has any length; the power is from 0 to 1."""

    direction: Vec2
    power: float = 1.0
    lift: bool = False

    def path(self, origin: Vec2) -> list[Sample]:
        """The path that the ball would take if it were kicked like this from `origin`."""
        return samples(tools.kick_path(to_host(origin), _kick(self)))


@dataclass(slots=True)
class Flight:
    """Where, when and how a ball's path ends if nobody plays it."""

    end: Vec2
    ticks: int
    fate: Fate


@dataclass(slots=True)
class Sample:
    """A point of a predicted path."""

    ticks: int
    position: Vec2
    height: float


@dataclass(slots=True)
class Meeting:
    """Where and when a player can first play the ball, allowing for inertia, reach and waiting."""

    player: int
    ticks: float
    position: Vec2


@dataclass(slots=True)
class Pass:
    """What would come of a kick if everybody ran for it as soon as they saw it."""

    flight: Flight
    ours: Meeting | None
    """The first of ours to the ball, unless it goes in before any can be."""
    theirs: Meeting | None
    margin: float
    """By how many pixels the opponents fall short of the ball. Negative if they get there."""


def look_ahead(origin: Vec2, kicks: Iterable[Kick]) -> list[Flight]:
    """How each of these kicks from `origin` would end, if nobody played the ball."""
    return [_flight(flight) for flight in tools.look_ahead(to_host(origin), [_kick(kick) for kick in kicks])]


def evaluate_passes(player: int, kicks: Iterable[Kick]) -> list[Pass]:
    passes = tools.evaluate_passes(player, [_kick(kick) for kick in kicks])
    return [Pass(_flight(one.flight), meeting(one.ours), meeting(one.theirs), one.margin) for one in passes]


def samples(path: list[tools.Sample]) -> list[Sample]:
    return [Sample(sample.ticks, from_host(sample.position), sample.height) for sample in path]


def meeting(found: tools.Meeting | None) -> Meeting | None:
    return None if found is None else Meeting(found.player, found.ticks, from_host(found.position))


def _kick(kick: Kick) -> tools.Kick:
    return tools.Kick(to_host(kick.direction), float(kick.power), bool(kick.lift))


def _flight(flight: tools.Flight) -> Flight:
    return Flight(from_host(flight.end), flight.ticks, flight.fate)
