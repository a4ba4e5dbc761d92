from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import ClassVar

from wit_world.exports.football_team import Advice, Score

from .command import Command
from .view import View


class Team(ABC):
    """A football team. Each match makes a fresh one, which keeps its state to the end."""

    name: ClassVar[str] = ""
    """What the team is submitted under, unless it is given another."""
    author: ClassVar[str] = ""
    wants_advice: ClassVar[bool] = False

    @abstractmethod
    def play(self, view: View) -> Iterable[Command]:
        """This tick's command for each of the four players, the keeper first."""

    def match_start(self) -> None:
        """Called once, before anything else, with a large allowance of fuel."""

    def point_start(self) -> None:
        """Called before each kick-off."""

    def point_won(self) -> None:
        """Called after a goal for this team."""

    def point_lost(self) -> None:
        """Called after a goal against it."""

    def advice(self, advice: Advice) -> None:
        """Called with a suggestion for one player, which the team is free to ignore."""

    def match_end(self, score: Score) -> None:
        """Called after the final whistle."""


exported: list[type[Team]] = []


def export_team[T: type[Team]](team: T) -> T:
    """Makes this class the team of the component."""
    exported.append(team)
    return team
