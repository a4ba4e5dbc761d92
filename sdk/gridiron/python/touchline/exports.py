"""What the interpreter needs of this game. Teams never import it."""

from collections.abc import Iterable

from touchline_common.answers import wrong_answer
from touchline_common.floats import narrowed
from touchline_common.vec2 import Vec2
from wit_world.exports.gridiron_team import Description, Event

from .team import Team
from .view import ATTACKERS, DEFENDERS, View, unpack


def describe(team: type[Team]) -> Description:
    return Description(str(team.name), str(team.author))


def hook(event: Event) -> tuple[str, tuple[object, ...]]:
    return event.name.lower(), ()


def play(team: Team, packed: bytes) -> bytes:
    view = unpack(packed)
    method, count = (team.attack, ATTACKERS) if view.is_attacking else (team.defend, DEFENDERS)
    answer = method(view)
    directions = list(answer) if isinstance(answer, Iterable) else [answer]
    if len(directions) != count or not all(isinstance(one, Vec2) for one in directions):
        raise wrong_answer(method, f"a list of {count} Vec2", directions)
    numbers = narrowed([part for one in directions for part in (one.x, one.y)])
    return numbers.tobytes().ljust(8 * DEFENDERS, b"\0")


class Rehearsal(Team):
    def attack(self, view: View) -> list[Vec2]:
        return [me.position for me in view.offence]

    def defend(self, view: View) -> list[Vec2]:
        return [view.nearest_free_defender(me.position).position - me.position for me in view.defence]
