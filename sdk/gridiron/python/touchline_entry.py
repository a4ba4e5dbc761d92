"""The component's exports, which `touchline build` gives to componentize-py. Teams never import it."""

from array import array
from collections.abc import Iterable

from touchline import ATTACKERS, DEFENDERS, Team, Vec2
from touchline.team import exported
from touchline.view import unpack
from touchline_common.runtime import guarded, load_team, start_match
from wit_world import exports
from wit_world.exports.gridiron_team import Description, Event

_TEAM = load_team(exported)


class GridironTeam(exports.GridironTeam):
    # componentize-py makes a new instance of this class for every call.
    team: Team

    def describe(self) -> Description:
        return Description(str(_TEAM.name), str(_TEAM.author))

    def notify(self, event: Event) -> None:
        guarded(lambda: self._dispatch(event))

    def tick(self, view: bytes) -> bytes:
        return guarded(lambda: self._play(view))

    def _dispatch(self, event: Event) -> None:
        if event is Event.MATCH_START:
            start_match()
            GridironTeam.team = _TEAM()
        # Each hook has the name of its event.
        getattr(self.team, event.name.lower())()

    def _play(self, packed: bytes) -> bytes:
        view = unpack(packed)
        method, count = ("attack", ATTACKERS) if view.is_attacking else ("defend", DEFENDERS)
        answer = getattr(self.team, method)(view)
        directions = list(answer) if isinstance(answer, Iterable) else [answer]
        if len(directions) != count or not all(isinstance(one, Vec2) for one in directions):
            raise TypeError(f"{method} must return a list of {count} Vec2, but returned {directions!r}")
        # Unlike `struct`, an array takes a number that is too large for it.
        numbers = array("f", [part for one in directions for part in (one.x, one.y)])
        return numbers.tobytes().ljust(8 * DEFENDERS, b"\0")
