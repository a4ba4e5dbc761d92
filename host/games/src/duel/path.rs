use touchline_duel::{Ball, FORECAST_TICKS, View};

/// The ball's path from now, as one team sees it. A ball that nobody touches stays on it, so most ticks add one step.
#[derive(Default)]
pub struct Path {
    /// The ball on each tick from `from`.
    balls: Vec<Ball>,
    from: u32,
    /// Whether the last is in a goal.
    scores: bool,
}

impl Path {
    /// The ball now and after each tick, as far as a forecast looks, and whether it ends in a goal.
    pub fn ahead(&mut self, view: &View) -> (&[Ball], bool) {
        let mut now = view.tick.saturating_sub(self.from) as usize;
        let is_goal = self.scores && now + 1 == self.balls.len();
        if self.balls.get(now) != Some(&view.ball) || is_goal {
            self.balls.clear();
            self.balls.push(view.ball);
            (self.from, self.scores, now) = (view.tick, false, 0);
        } else if now > FORECAST_TICKS {
            self.balls.drain(..now);
            (self.from, now) = (view.tick, 0);
        }
        let mut ball = self.balls[self.balls.len() - 1];
        while !self.scores && self.balls.len() <= now + FORECAST_TICKS {
            self.scores = ball.fly(view.mode);
            self.balls.push(ball);
        }
        (&self.balls[now..], self.scores)
    }
}
