//! Sits deep: one player goes for the ball, and the rest line up between it and the goal.

use touchline_sdk::prelude::*;

#[derive(Default)]
struct Bunker {
    pace: f32,
}

impl Team for Bunker {
    const NAME: &str = "bunker";
    const AUTHOR: &str = "Touchline";

    /// Its form comes and goes. `bunker:slowest=1,fastest=1` is always at its best.
    fn point_start(&mut self) {
        self.pace = random_between(parameter("slowest").unwrap_or(0.65), parameter("fastest").unwrap_or(1.0));
    }

    fn play(&mut self, view: &View) -> [Command; 4] {
        let first = view.us[1..].iter().min_by(|a, b| a.ticks_to_ball().total_cmp(&b.ticks_to_ball()));
        let is_first = |me: Player| first.is_some_and(|first| first.number == me.number);
        view.us.map(|me| {
            let target = match me.number {
                0 => return me.follow(Strategy::Goalkeeping),
                _ if is_first(me) => me.meeting_point,
                number => OUR_GOAL.toward(view.ball.position, 70.0 + 45.0 * number as f32),
            };
            me.run(target - me.position, self.pace).kick_at(THEIR_GOAL)
        })
    }
}

export_team!(Bunker);
