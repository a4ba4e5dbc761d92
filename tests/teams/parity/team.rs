//! Uses every field, command, hook and import, and logs what it gets. The C and Python teams beside
//! it do the same, so all three must write the same log and play the same match.

use touchline_sdk::prelude::*;

#[derive(Default)]
struct Parity {
    offset: usize,
}

macro_rules! numbers {
    ($label:literal $(, $number:expr)*) => {
        log!("{}{}", $label, [$(format!(" {}", (f64::from($number) * 1000.0) as i64)),*].concat())
    };
}

impl Team for Parity {
    const NAME: &str = "parity";
    const AUTHOR: &str = "the tests";
    const WANTS_ADVICE: bool = true;

    fn match_start(&mut self) {
        self.offset = parameter("offset").unwrap_or(0);
        log!("start {} {} {}", self.offset, parameter("absent").unwrap_or(9), random());
        numbers!("between", random_between(0.0, 1.0));
        let (before, after) = (fuel_left(), fuel_left());
        log!("fuel {}", if before > after { "falls" } else { "stays" });
    }

    fn point_start(&mut self) {
        log!("point");
    }

    fn point_won(&mut self) {
        log!("won");
    }

    fn point_lost(&mut self) {
        log!("lost");
    }

    fn advice(&mut self, advice: &Advice) {
        log!("advice {} {} {}", advice.player, advice.strategy as u8, advice.reasoning);
    }

    fn match_end(&mut self, score: Score) {
        log!("end {} {}", score.us, score.them);
    }

    fn play(&mut self, view: &View) -> [Command; 4] {
        if view.tick.is_multiple_of(37) {
            report_view(view);
            report_tools(view);
        }
        match view.tick % 185 {
            55 => report_model(view),
            80 => repeat_for(5),
            90 => repeat_until_touch(10),
            _ => {}
        }
        let phase = view.tick as usize / 100 + self.offset;
        let [keeper, defender, top, bottom] = &view.us;
        let chase = bottom.run_to(bottom.meeting_point).reporting(Strategy::BallPressure);
        let act = match phase % 5 {
            0 => chase.kick_at(THEIR_GOAL),
            1 => chase.lift_at(THEIR_GOAL),
            2 => chase.stop(),
            3 => chase.kick(Kick::ground(Vec2::new(2.0, 1.0), 0.5)),
            _ => chase.pass_to(view.ball.position + Vec2::new(512.0, 0.0)),
        };
        let idle = if phase.is_multiple_of(2) { defender.stand() } else { defender.run(Vec2::new(1.0, -1.0), 0.25) };
        [keeper.follow(Strategy::Goalkeeping), idle, top.follow(Strategy::ALL[phase % 14]), act]
    }
}

fn report_view(view: &View) {
    let ball = &view.ball;
    numbers!("match", view.tick, view.tick_limit, view.score.us, view.score.them, view.goal_limit);
    numbers!("ball", ball.position.x, ball.position.y, ball.velocity.x, ball.velocity.y, ball.height, ball.climb);
    numbers!("more", ball.spin, ball.radius, ball.last_touch.map_or(-1, |number| number as i32), ball.ticks_to_nudge);
    report_flight(&ball.flight);
    for player in view.us.iter().chain(&view.them) {
        let Player { position, velocity, meeting_point: point, .. } = player;
        numbers!("player", player.number as u8, player.role() as u8, position.x, position.y, velocity.x, velocity.y);
        let confidence = player.interception.map_or(-1.0, |interception| interception.confidence);
        numbers!("chance", player.wait, player.can_play(), point.x, point.y, player.ticks_to_ball(), confidence);
        let (sector, ticks) = player.order.map_or((-1, 0), |order| (order.sector.into(), order.ticks_left));
        numbers!("plan", player.ticks_to_end, player.strategy.map_or(-1, |strategy| strategy as i32), sector, ticks);
    }
}

fn report_tools(view: &View) {
    let kicks = [Kick::ground(Vec2::new(1.0, 0.25), 0.75), Kick::lifted(Vec2::new(-1.0, 2.0), 1.0)];
    let origin = Vec2::new(400.0, -20.0);
    for sample in [view.ball.path(), view.them[2].path(), kicks[1].path(origin)].concat() {
        numbers!("sample", sample.ticks, sample.position.x, sample.position.y, sample.height);
    }
    Kick::look_ahead(origin, &kicks).iter().for_each(report_flight);
    for pass in view.us[3].evaluate_passes(&kicks) {
        report_flight(&pass.flight);
        [pass.ours, pass.theirs].into_iter().for_each(report_meeting);
        numbers!("margin", pass.margin);
    }
    view.race().into_iter().for_each(report_meeting);

    if view.tick.is_multiple_of(370) {
        for snapshot in view.us[1].snapshots() {
            for Sighting { subject, player, centre, size, distance } in snapshot.sightings {
                numbers!(
                    "saw",
                    snapshot.tick,
                    subject as u8,
                    player.map_or(-1, i32::from),
                    centre.x,
                    centre.y,
                    size.x,
                    size.y,
                    distance
                );
            }
        }
        for thought in view.advice_log() {
            log!("thought {} {} {} {}", thought.tick, thought.player, thought.strategy as u8, thought.reasoning);
        }
    }

    draw::line(view.ball.position, THEIR_GOAL, Colour::Red);
    draw::circle(origin, 30.0, Colour::Blue);
    draw::text(origin, "hé", Colour::Magenta);
}

fn report_model(view: &View) {
    let mut world = view.world();
    report_world(&world);
    (world.luck, world.ball.position, world.us[2].position) = (7, Vec2::new(300.0, 40.0), Vec2::new(290.0, 30.0));
    let shot = world.run_to(2, THEIR_GOAL).lift_at(THEIR_GOAL);
    let plan = Plan::new(30).command(2, shot).commands_for(2).strategy(5, Strategy::BallPressure);
    report_world(&world.roll_out(&plan));
    report_world(&world.roll_out(&Plan::new(200).until_in_reach()));
    let ours = world.imagine(|seen| seen.us.map(|me| me.run_to(seen.ball.position).kick_at(THEIR_GOAL)));
    let theirs = world.imagine_as_them(|seen| {
        seen.race().into_iter().for_each(report_meeting);
        seen.us.map(|me| me.follow(Strategy::Balanced).mirrored())
    });
    world.step(ours, theirs);
    report_world(&world);
    view.race().into_iter().for_each(report_meeting);
}

fn report_world(world: &World) {
    let (ball, last_touch) = (&world.ball, world.last_touch().map_or(-1, |number| number as i32));
    numbers!("world", world.tick, world.score.us, last_touch, world.ticks_to_nudge, world.luck, world.goal);
    numbers!("its ball", ball.position.x, ball.velocity.y, ball.height, ball.climb, ball.spin);
    for body in world.us.iter().chain(&world.them) {
        numbers!("body", body.position.x, body.velocity.y, body.wait);
    }
}

fn report_flight(flight: &Flight) {
    numbers!("flight", flight.end.x, flight.end.y, flight.ticks, flight.fate as u8);
}

fn report_meeting(meeting: Option<Meeting>) {
    match meeting {
        Some(meeting) => numbers!("meeting", meeting.player, meeting.ticks, meeting.position.x, meeting.position.y),
        None => log!("nobody"),
    }
}

export_team!(Parity);
