use touchline_match::Side;

use super::ball::{Ball, BallModel, Fate, Flight};
use super::options::Models;

/// The standard ball stops within this many.
pub const USUAL_TICKS: usize = 64;

/// The ball's path by one model, tick by tick. It is kept for as long as the ball follows it, so most
/// ticks of an exact model predict nothing.
#[derive(Clone)]
pub struct Forecast {
    pub model: BallModel,
    path: Vec<Ball>,
    /// The index of the present in `path`.
    now: usize,
    fate: Fate,
}

/// What the ball will do, and what each team believes that it will, all in the left team's frame.
#[derive(Clone, Default)]
pub struct Forecasts {
    /// One for each different model, the physics first.
    all: Vec<Forecast>,
    believed: [usize; 2],
}

impl Forecast {
    pub fn new(ball: Ball, model: &BallModel) -> Forecast {
        let mut forecast =
            Forecast { model: model.clone(), path: Vec::with_capacity(USUAL_TICKS), now: 0, fate: Fate::Moving };
        forecast.predict(ball);
        forecast
    }

    /// Moves on one tick, to where the ball really is.
    #[inline]
    fn advance(&mut self, ball: Ball) {
        let next = (self.now + 1).min(self.path.len() - 1);
        if self.path[next] != ball || (self.fate.is_goal() && next + 1 == self.path.len()) {
            return self.predict(ball);
        }
        self.now = next;
        if self.fate == Fate::Moving {
            self.extend();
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

    fn predict(&mut self, ball: Ball) {
        // Moved out, so that its length can stay in a register.
        let mut path = std::mem::take(&mut self.path);
        path.clear();
        path.push(ball);
        let fate = self.model.follow(ball, |_, ball, _| path.push(*ball)).fate;
        (self.path, self.now, self.fate) = (path, 0, fate);
    }

    /// A path that the horizon cut short has a new last step on every tick.
    fn extend(&mut self) {
        let mut last = self.path[self.path.len() - 1];
        self.fate = self.model.step(&mut last);
        self.path.push(last);
        if self.now > self.model.horizon as usize {
            self.path.drain(..std::mem::take(&mut self.now));
        }
    }
}

impl Forecasts {
    pub fn new(ball: Ball, Models { physics, predictors }: &Models) -> Forecasts {
        let mut all = vec![Forecast::new(ball, physics)];
        let believed = predictors.each_ref().map(|model| {
            all.iter().position(|forecast| forecast.model == *model).unwrap_or_else(|| {
                all.push(Forecast::new(ball, model));
                all.len() - 1
            })
        });
        Forecasts { all, believed }
    }

    /// For a world in which both teams are told what the ball will really do.
    pub fn exact(ball: Ball, physics: &BallModel) -> Forecasts {
        Forecasts { all: vec![Forecast::new(ball, physics)], believed: [0; 2] }
    }

    #[inline]
    pub fn advance(&mut self, ball: Ball) {
        self.all.iter_mut().for_each(|forecast| forecast.advance(ball));
    }

    #[inline]
    pub fn truth(&self) -> &Forecast {
        &self.all[0]
    }

    #[inline]
    pub fn believed_by(&self, side: Side) -> &Forecast {
        &self.all[self.believed[side]]
    }

    #[inline]
    pub fn are_agreed(&self) -> bool {
        self.believed[0] == self.believed[1]
    }
}
