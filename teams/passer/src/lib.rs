//! Asks before it kicks: the host says who would get to each of a fan of kicks, and it makes a safe one that gains ground.

mod kicks;

use touchline_sdk::prelude::*;

#[derive(Default)]
struct Passer {
    pace: f32,
}

impl Team for Passer {
    const NAME: &str = "passer";
    const AUTHOR: &str = "Touchline";

    /// Its form comes and goes. `passer:slowest=1,fastest=1` is always at its best.
    fn point_start(&mut self) {
        self.pace = random_between(parameter("slowest").unwrap_or(0.4), parameter("fastest").unwrap_or(1.0));
    }

    fn play(&mut self, view: &View) -> [Command; 4] {
        let first = view.us[1..].iter().min_by(|a, b| a.ticks_to_ball().total_cmp(&b.ticks_to_ball()));
        let is_first = |me: Player| first.is_some_and(|first| first.number == me.number);
        let next = first.map_or(view.ball.position, |first| first.meeting_point);
        view.us.map(|me| {
            let target = match me.number {
                0 => return me.follow(Strategy::Goalkeeping),
                _ if is_first(me) => me.meeting_point,
                1 => next.toward(OUR_GOAL, 150.0),
                2 => Vec2::new((next.x + 140.0).min(430.0), next.y * 0.6 - 80.0),
                _ => Vec2::new((next.x + 140.0).min(430.0), next.y * 0.6 + 80.0),
            };
            let run = me.run(target - me.position, self.pace);
            if me.can_play() { run.kick(kicks::rated(view, &me, 12)[0].0) } else { run }
        })
    }
}

export_team!(Passer);
