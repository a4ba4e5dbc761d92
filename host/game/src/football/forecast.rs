use super::{Ball, BallModel, Fate, Flight};

/// The ball's predicted path, tick by tick. It is kept for as long as the ball follows it, so most
/// ticks predict nothing.
pub struct Forecast {
    path: Vec<Ball>,
    /// The index of the present in `path`.
    now: usize,
    fate: Fate,
}

impl Forecast {
    pub fn new(ball: Ball, model: &BallModel) -> Forecast {
        let mut forecast = Forecast { path: Vec::new(), now: 0, fate: Fate::Moving };
        forecast.predict(ball, model);
        forecast
    }

    /// Moves on one tick, to where the ball really is.
    #[inline]
    pub fn advance(&mut self, ball: Ball, model: &BallModel) {
        let next = (self.now + 1).min(self.path.len() - 1);
        // A path that the horizon cut short has a new last step on every tick.
        if self.path[next] == ball && self.fate != Fate::Moving {
            self.now = next;
        } else {
            self.predict(ball, model);
        }
    }

    /// From the present on: the index is the number of ticks ahead.
    #[inline]
    pub fn path(&self) -> &[Ball] {
        &self.path[self.now..]
    }

    #[inline]
    pub fn flight(&self) -> Flight {
        let ticks = self.path().len() - 1;
        Flight { end: self.path()[ticks].position, ticks: ticks as u32, fate: self.fate }
    }

    fn predict(&mut self, ball: Ball, model: &BallModel) {
        self.path.clear();
        self.path.push(ball);
        self.now = 0;
        self.fate = model.follow(ball, |_, ball, _| self.path.push(*ball)).fate;
    }
}
