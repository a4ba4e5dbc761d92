"""What players have seen."""

from dataclasses import dataclass

from wit_world.imports import football_tools as tools
from wit_world.imports.football_tools import Subject

from .vec2 import Vec2, from_host


@dataclass(slots=True)
class Sighting:
    """One thing in a first-person picture of 320 by 180, measured in its pixels from the top left."""

    subject: Subject
    player: int | None
    """The number of a teammate or an opponent."""
    centre: Vec2
    size: Vec2
    distance: float
    """On the pitch, from the player who saw it."""


@dataclass(slots=True)
class Snapshot:
    """What a player saw on one tick, facing the ball: nearest first."""

    tick: int
    sightings: list[Sighting]


def snapshots(player: int) -> list[Snapshot]:
    return [Snapshot(one.tick, [_sighting(seen) for seen in one.sightings]) for one in tools.snapshots(player)]


def _sighting(seen: tools.Sighting) -> Sighting:
    return Sighting(seen.subject, seen.player, from_host(seen.centre), from_host(seen.size), seen.distance)
