"""team.rs, in Python."""

from touchline import (
    THEIR_GOAL,
    Colour,
    Kick,
    Strategy,
    Team,
    Vec2,
    draw,
    export_team,
    fuel_left,
    imagine,
    look_ahead,
    parameter,
    random_between,
    random_bits,
    repeat_for,
    repeat_until_touch,
)


@export_team
class Parity(Team):
    name = "parity"
    author = "the tests"
    wants_advice = True

    def match_start(self):
        self.offset = int(parameter("offset", "0"))
        print("start", self.offset, parameter("absent", "9"), random_bits())
        numbers("between", random_between(0, 1))
        print("fuel", "falls" if fuel_left() > fuel_left() else "stays")

    def point_start(self):
        print("point")

    def point_won(self):
        print("won")

    def point_lost(self):
        print("lost")

    def advice(self, advice):
        print("advice", advice.player, advice.strategy.value, advice.reasoning)

    def match_end(self, score):
        print("end", score.us, score.them)

    def play(self, view):
        if view.tick % 37 == 0:
            report_view(view)
            report_tools(view)
        if view.tick % 185 == 55:
            report_model(view)
        elif view.tick % 185 == 80:
            repeat_for(5)
        elif view.tick % 185 == 90:
            repeat_until_touch(10)
        phase = view.tick // 100 + self.offset
        keeper, defender, top, bottom = view.us
        chase = bottom.run_to(bottom.meeting_point).reporting(Strategy.BALL_PRESSURE)
        acts = [
            chase.kick_at(THEIR_GOAL),
            chase.lift_at(THEIR_GOAL),
            chase.stop(),
            chase.kick(Kick(Vec2(2, 1), 0.5)),
            chase.pass_to(view.ball.position + Vec2(512, 0)),
        ]
        idle = defender.run(Vec2(1, -1), 0.25) if phase % 2 else defender.stand()
        return [keeper.follow(Strategy.GOALKEEPING), idle, top.follow(Strategy(phase % 14)), acts[phase % 5]]


def numbers(label, *values):
    print(label, *(int(value * 1000) for value in values))


def report_view(view):
    ball = view.ball
    numbers("match", view.tick, view.tick_limit, view.score.us, view.score.them, view.goal_limit)
    numbers("ball", ball.position.x, ball.position.y, ball.velocity.x, ball.velocity.y, ball.height, ball.climb)
    numbers("more", ball.spin, ball.radius, -1 if ball.last_touch is None else ball.last_touch, ball.ticks_to_nudge)
    report_flight(ball.flight)
    for p in view.us + view.them:
        numbers("player", p.number, p.role.value, p.position.x, p.position.y, p.velocity.x, p.velocity.y)
        confidence = p.interception.confidence if p.interception else -1
        numbers("chance", p.wait, p.can_play, p.meeting_point.x, p.meeting_point.y, p.ticks_to_ball, confidence)
        order = (p.order.sector, p.order.ticks_left) if p.order else (-1, 0)
        numbers("plan", p.ticks_to_end, p.strategy.value if p.strategy else -1, *order)


def report_tools(view):
    kicks = [Kick(Vec2(1, 0.25), 0.75), Kick(Vec2(-1, 2), lift=True)]
    origin = Vec2(400, -20)
    for sample in view.ball.path() + view.them[2].path() + kicks[1].path(origin):
        numbers("sample", sample.ticks, sample.position.x, sample.position.y, sample.height)
    for flight in look_ahead(origin, kicks):
        report_flight(flight)
    for one in view.us[3].evaluate_passes(kicks):
        report_flight(one.flight)
        report_meeting(one.ours)
        report_meeting(one.theirs)
        numbers("margin", one.margin)
    for meeting in view.race():
        report_meeting(meeting)

    if view.tick % 370 == 0:
        for snapshot in view.us[1].snapshots():
            for s in snapshot.sightings:
                who = (snapshot.tick, s.subject.value, -1 if s.player is None else s.player)
                numbers("saw", *who, s.centre.x, s.centre.y, s.size.x, s.size.y, s.distance)
        for thought in view.advice_log():
            print("thought", thought.tick, thought.player, thought.strategy.value, thought.reasoning)

    draw.line(view.ball.position, THEIR_GOAL, Colour.RED)
    draw.circle(origin, 30, Colour.BLUE)
    draw.text(origin, "hé", Colour.MAGENTA)


def report_model(view):
    world = view.world()
    report_world(world)
    world = world.copy()
    world.luck, world.ball.position, world.us[2].position = 7, Vec2(300, 40), Vec2(290, 30)
    shot = world.run_to(2, THEIR_GOAL).lift_at(THEIR_GOAL)
    report_world(world.roll_out(30, {2: shot}, command_ticks=2, strategies={5: Strategy.BALL_PRESSURE}))
    report_world(world.roll_out(200, until_in_reach=True))
    with imagine(world) as seen:
        ours = [me.run_to(seen.ball.position).kick_at(THEIR_GOAL) for me in seen.us]
    with imagine(world, as_them=True) as seen:
        for meeting in seen.race():
            report_meeting(meeting)
        theirs = [me.follow(Strategy.BALANCED).mirrored() for me in seen.us]
    report_world(world.step(ours, theirs))
    for meeting in view.race():
        report_meeting(meeting)


def report_world(world):
    ball, last_touch = world.ball, -1 if world.last_touch is None else world.last_touch
    numbers("world", world.tick, world.score.us, last_touch, world.ticks_to_nudge, world.luck, world.goal)
    numbers("its ball", ball.position.x, ball.velocity.y, ball.height, ball.climb, ball.spin)
    for body in world.us + world.them:
        numbers("body", body.position.x, body.velocity.y, body.wait)


def report_flight(flight):
    numbers("flight", flight.end.x, flight.end.y, flight.ticks, flight.fate.value)


def report_meeting(meeting):
    if meeting:
        numbers("meeting", meeting.player, meeting.ticks, meeting.position.x, meeting.position.y)
    else:
        print("nobody")
