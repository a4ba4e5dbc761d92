from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from wit_world.exports.duel_team import Mode

from .command import Command
from .view import View


class Team(ABC):
    """A team of the duel. Each match makes a fresh one, which keeps its state to the end."""

    name: ClassVar[str] = ""
    """What the team is submitted under, unless it is given another."""
    author: ClassVar[str] = ""
    modes: ClassVar[Sequence[Mode]] = tuple(Mode)
    """Those that it plays. It joins the ladder of each."""

    @abstractmethod
    def play(self, view: View) -> Command:
        """This tick's command."""

    def match_start(self) -> None:
        """Called once, before anything else, with a large allowance of fuel."""

    def point_start(self) -> None:
        """Called whenever the players and the ball have been put in their places."""

    def point_won(self) -> None:
        """Called after a point for this team."""

    def point_lost(self) -> None:
        """Called after a point against it."""

    def match_end(self) -> None:
        """Called after the final whistle."""


exported: list[type[Team]] = []


def export_team[T: type[Team]](team: T) -> T:
    """Makes this class the team of the component."""
    if not isinstance(team.modes, Sequence) or not all(isinstance(mode, Mode) for mode in team.modes):
        raise TypeError(f"modes must be a list such as [Mode.VOLLEY], but is {team.modes!r}")
    exported.append(team)
    return team
