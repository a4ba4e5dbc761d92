from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import ClassVar

from touchline_common.vec2 import Vec2

from .view import View


class Team(ABC):
    """A team of gridiron. Each match makes a fresh one, which keeps its state to the end."""

    name: ClassVar[str] = ""
    """What the team is submitted under, unless it is given another."""
    author: ClassVar[str] = ""

    @abstractmethod
    def attack(self, view: View) -> Iterable[Vec2]:
        """This tick's directions for the runner and the six blockers. Each is shortened to length 1."""

    @abstractmethod
    def defend(self, view: View) -> Iterable[Vec2]:
        """The same for the eleven defenders, while the offence is theirs."""

    def match_start(self) -> None:
        """Called once, before anything else, with a large allowance of fuel."""

    def point_start(self) -> None:
        """Called before each play, ours or theirs."""

    def point_won(self) -> None:
        """Called after a round in which we gained at least as much as they did."""

    def point_lost(self) -> None:
        """Called after any other round."""

    def match_end(self) -> None:
        """Called after the final whistle."""


exported: list[type[Team]] = []


def export_team[T: type[Team]](team: T) -> T:
    """Makes this class the team of the component."""
    exported.append(team)
    return team
