//! Keeps the ball at its feet. A stopped ball takes on the player's velocity, so stopping it on the run carries it.

use touchline_sdk::prelude::*;

#[derive(Default)]
struct Carrier {
    pace: f32,
}

impl Team for Carrier {
    const NAME: &str = "carrier";
    const AUTHOR: &str = "Touchline";

    /// Its form comes and goes. `carrier:slowest=1,fastest=1` is always at its best.
    fn point_start(&mut self) {
        self.pace = random_between(parameter("slowest").unwrap_or(0.0), parameter("fastest").unwrap_or(0.7));
    }

    fn play(&mut self, view: &View) -> [Command; 4] {
        let first = view.us[1..].iter().min_by(|a, b| a.ticks_to_ball().total_cmp(&b.ticks_to_ball()));
        let is_first = |me: Player| first.is_some_and(|first| first.number == me.number);
        let ball = view.ball.position;
        let corner = THEIR_GOAL + Vec2::new(0.0, 50.0_f32.copysign(-view.them[0].position.y));
        // Toward the goal, and away from whoever is near.
        let push = |them: &Player| (ball - them.position).unit() * (1.5 - them.position.distance(ball) / 50.0).max(0.0);
        let way = view.them.iter().fold((corner - ball).unit(), |way, them| way + push(them)).unit();
        view.us.map(|me| {
            let target = match me.number {
                0 => return me.follow(Strategy::Goalkeeping),
                _ if is_first(me) => me.meeting_point,
                number => me.meeting_point.toward(OUR_GOAL, 200.0 - 50.0 * number as f32),
            };
            let run = me.run(target - me.position, self.pace);
            if ball.distance(corner) < 120.0 || view.them.iter().any(|them| them.ticks_to_ball() < 7.0) {
                run.kick_at(corner)
            } else if me.velocity.dot(way) > 2.0 * self.pace {
                run.stop()
            } else {
                run.kick(Kick::ground(way, 0.3))
            }
        })
    }
}

export_team!(Carrier);
