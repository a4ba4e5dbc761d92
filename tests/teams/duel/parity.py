"""The twin of parity.rs."""

from touchline import (
    Colour,
    Command,
    Mode,
    Team,
    Vec2,
    ball_path,
    draw,
    export_team,
    forecast,
    parameter,
    repeat_until_touch,
)


def say(label, *numbers):
    print(" ".join([label, *(str(int(number * 1000)) for number in numbers)]))


@export_team
class Parity(Team):
    name = "parity"
    modes = (Mode.VOLLEY, Mode.BASKET)

    def play(self, view):
        tick, ball = view.tick, view.ball
        if tick % 29 == 0:
            position, velocity = ball.position, ball.velocity
            say("match", tick, view.tick_limit, view.score.us, view.score.them, view.goal_limit, view.mode.value)
            say("ball", position.x, position.y, velocity.x, velocity.y, ball.spin, ball.radius, view.ticks_to_whistle)
            for one in (view.me, view.other):
                at, speed = one.position, one.velocity
                say("player", at.x, at.y, speed.x, speed.y, one.facing, one.aim, one.charge)
                say("flags", one.jumps_left, one.holds_jump, one.holds_lift, one.can_play)
            ahead = forecast()
            for one in (ahead.soon, ahead.landing, ahead.meeting, ahead.end, *ball_path(3)):
                say("moment", one.ticks, one.position.x, one.position.y, one.velocity.x, one.velocity.y)
            say("fate", ahead.fate.value)
            copy = view.roll_out(0)
            copy.ball.position = Vec2(position.x, 3)
            later = copy.roll_out(12, Command(-1, jump=True), Command())
            say("later", later.goal != 0, later.ball.position.y, later.me.position.x, later.me.velocity.y)
            for one in (forecast(later).landing, *ball_path(0, later)):
                say("moment", one.ticks, one.position.x, one.position.y, one.velocity.x, one.velocity.y)
            draw.line(view.me.position, position, Colour.RED)
            draw.circle(position, 0.5, Colour.BLUE)
            draw.text(position, "here", Colour.WHITE)
        if tick % 29 == 5:
            repeat_until_touch(2)
        horizontal = 1 if view.run_to(ball.position.x).horizontal > 0 else -1
        return Command(horizontal, 0.75, tick % 3 > 0, tick % 23 < 9, tick % 17 > 2, tick % 5 == 0, tick % 7 == 0)

    def match_start(self):
        print("start", parameter("offset", "0"))

    def point_start(self):
        print("point")

    def point_won(self):
        print("won")

    def point_lost(self):
        print("lost")

    def match_end(self):
        print("end")
