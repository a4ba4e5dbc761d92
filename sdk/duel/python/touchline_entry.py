"""The component's exports, which `touchline build` gives to componentize-py. Teams never import it."""

from touchline import Command, Team
from touchline.team import exported
from touchline.view import unpack
from touchline_common.runtime import guarded, load_team, start_match
from wit_world import exports
from wit_world.exports.duel_team import Description, Event

_TEAM = load_team(exported)


class DuelTeam(exports.DuelTeam):
    # componentize-py makes a new instance of this class for every call.
    team: Team

    def describe(self) -> Description:
        return Description(str(_TEAM.name), str(_TEAM.author), list(_TEAM.modes))

    def notify(self, event: Event) -> None:
        guarded(lambda: self._dispatch(event))

    def tick(self, view: bytes) -> bytes:
        return guarded(lambda: self._play(view))

    def _dispatch(self, event: Event) -> None:
        if event is Event.MATCH_START:
            start_match()
            DuelTeam.team = _TEAM()
        # Each hook has the name of its event.
        getattr(self.team, event.name.lower())()

    def _play(self, view: bytes) -> bytes:
        command = self.team.play(unpack(view))
        if not isinstance(command, Command):
            raise TypeError(f"play must return a Command, but returned {command!r}")
        return bytes(command)
