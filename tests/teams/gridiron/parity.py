"""The twin of parity.rs."""

from touchline import ATTACKERS, SPOT, Colour, Team, Vec2, draw, export_team, parameter, repeat_for


def say(label, *numbers):
    print(" ".join([label, *(str(int(number * 1000)) for number in numbers)]))


def report(view):
    if view.tick % 97 == 5:
        repeat_for(2)
    if view.tick % 97:
        return
    runner, to_beat = view.runner.position, 99 if view.gain_to_beat is None else view.gain_to_beat
    say("match", view.tick, view.play_tick, view.round, view.rounds, view.us.points, view.them.points)
    say("yards", view.is_attacking, to_beat, view.gain, view.us.yards, view.them.yards)
    near = (view.nearest_free_defender(runner), view.nearest_blocker(runner))
    for one in (view.offence[0], view.offence[6], view.defence[0], view.defence[10], *near):
        say("player", one.position.x, one.position.y, one.velocity.x, one.velocity.y, one.pace, one.is_held)
    later = view.roll_out(40, {0: Vec2(0.5, -1)})
    nearest = later.nearest_blocker(SPOT).position
    say("later", later.end.value if later.end else 0, later.gain, later.defence[5].position.x, nearest.y)
    draw.line(runner, SPOT, Colour.RED)
    draw.circle(runner, 0.5, Colour.BLUE)
    draw.text(runner, "here", Colour.WHITE)


@export_team
class Parity(Team):
    def attack(self, view):
        report(view)
        if parameter("short"):
            return [Vec2(0, -1)]
        return [Vec2(number / 8 - 0.5, -1) for number in range(ATTACKERS)]

    def defend(self, view):
        report(view)
        return (view.runner.position - me.position for me in view.defence)

    def match_start(self):
        print("start", parameter("offset", "0"))

    def point_start(self):
        print("play")

    def point_won(self):
        print("won")

    def point_lost(self):
        print("lost")

    def match_end(self):
        print("end")
