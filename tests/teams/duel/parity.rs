//! Uses all of the duel's contract, and logs what it gets. Its twins in C and Python must write the same log.

use touchline_sdk::duel::prelude::*;

#[derive(Default)]
struct Parity;

fn say(label: &str, numbers: &[f32]) {
    log!("{label}{}", String::from_iter(numbers.iter().map(|&one| format!(" {}", (f64::from(one) * 1000.0) as i64))));
}

fn say_moment(Moment { ticks, position, velocity }: Moment) {
    say("moment", &[ticks as f32, position.x, position.y, velocity.x, velocity.y]);
}

impl Team for Parity {
    const NAME: &str = "parity";
    const MODES: &[Mode] = &[Mode::Volley, Mode::Basket];

    fn play(&mut self, view: &View) -> Command {
        let (tick, ball) = (view.tick, view.ball);
        if tick % 29 == 0 {
            let counts = [tick, view.tick_limit, view.score.us, view.score.them, view.goal_limit, view.mode as u32];
            say("match", &counts.map(|count| count as f32));
            let (position, velocity, radius) = (ball.position, ball.velocity, view.mode.arena().radius);
            say(
                "ball",
                &[position.x, position.y, velocity.x, velocity.y, ball.spin, radius, view.ticks_to_whistle as f32],
            );
            for one in [view.me, view.other] {
                say(
                    "player",
                    &[one.position.x, one.position.y, one.velocity.x, one.velocity.y, one.facing, one.aim, one.charge],
                );
                let flags = [one.holds_jump, one.holds_lift, one.reaches(position, view.mode)].map(f32::from);
                say("flags", &[one.jumps_left.into(), flags[0], flags[1], flags[2]]);
            }
            let ahead = forecast();
            [ahead.soon, ahead.landing, ahead.meeting, ahead.end].into_iter().chain(ball_path(3)).for_each(say_moment);
            say("fate", &[f32::from(ahead.fate as u8)]);
            let mut world = view.world();
            world.ball.position.y = 3.0;
            let jump = Command { horizontal: -1.0, jump: true, ..Command::default() };
            let scorer = (0..12).find_map(|_| world.step(&[Command::default(), jump]).scorer);
            let later = View { ball: world.ball, me: world.players[RIGHT], other: world.players[LEFT], ..*view };
            say(
                "later",
                &[f32::from(scorer.is_some()), later.ball.position.y, later.me.position.x, later.me.velocity.y],
            );
            [forecast_from(&later).landing, ball_path_from(&later, 0)[0]].into_iter().for_each(say_moment);
            draw::line(view.me.position, position, Colour::Red);
            draw::circle(position, 0.5, Colour::Blue);
            draw::text(position, "here", Colour::White);
        }
        if tick % 29 == 5 {
            repeat_until_touch(2);
        }
        let [jump, kick, lift, stop] = [tick % 23 < 9, tick % 17 > 2, tick % 5 == 0, tick % 7 == 0];
        let horizontal = if view.run_to(ball.position.x).horizontal > 0.0 { 1.0 } else { -1.0 };
        Command { horizontal, vertical: 0.75, sprint: tick % 3 > 0, jump, kick, lift, stop }
    }

    fn match_start(&mut self) {
        log!("start {}", parameter("offset").unwrap_or(0));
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

    fn match_end(&mut self) {
        log!("end");
    }
}

export_duel_team!(Parity);
