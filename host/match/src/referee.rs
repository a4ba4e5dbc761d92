use serde::{Deserialize, Serialize};

use crate::digest::Digest;
use crate::outcome::Goal;
use crate::position::Success;
use crate::rules::Rules;
use crate::side::Side;

/// Keeps what every match has: the clock, the score, the digest, and what the teams are yet to be told.
/// `X` is the game's own kind of event.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Referee<X> {
    pub(crate) rules: Rules,
    pub(crate) tick: u32,
    pub(crate) score: [u32; 2],
    pub(crate) goals: Vec<Goal>,
    pub(crate) digest: Digest,
    pub(crate) news: [Vec<Event<X>>; 2],
    /// Of a drill.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) success: Option<Success>,
    /// On the latest tick.
    #[serde(skip)]
    pub(crate) was_touched: bool,
}

/// What a team is told between ticks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event<X> {
    MatchStart,
    PointStart,
    PointWon,
    PointLost,
    MatchEnd,
    Own(X),
}

impl<X> Referee<X> {
    pub(crate) fn new(rules: Rules) -> Referee<X> {
        let news = Side::BOTH.map(|_| vec![Event::MatchStart, Event::PointStart]);
        Referee {
            rules,
            tick: 0,
            score: [0; 2],
            goals: Vec::new(),
            digest: Digest::default(),
            news,
            success: None,
            was_touched: false,
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// How many ticks have been played. During a step, that includes it.
    #[inline]
    pub fn tick(&self) -> u32 {
        self.tick
    }

    #[inline]
    pub fn score(&self) -> [u32; 2] {
        self.score
    }

    #[inline]
    pub fn is_over(&self) -> bool {
        self.tick >= self.rules.ticks || self.score[0].max(self.score[1]) >= self.rules.goals
    }

    /// Adds a state to the match's digest. A game calls this on every step.
    #[inline]
    pub fn digest(&mut self, state: &[u8]) {
        self.digest.absorb(state);
    }

    /// Notes that the ball was touched on this tick, which ends the commands that were to stand until then.
    #[inline]
    pub fn touch(&mut self) {
        self.was_touched = true;
    }

    /// Counts a goal and tells both teams. Unless the match is now over, the game starts the next point.
    pub fn goal(&mut self, scorer: Side) {
        self.award(scorer);
        self.tell(scorer, Event::PointWon);
        self.tell(scorer.other(), Event::PointLost);
        if !self.is_over() {
            Side::BOTH.into_iter().for_each(|side| self.tell(side, Event::PointStart));
        }
    }

    /// Counts a point and tells nobody, for a game that has news of its own to give.
    pub fn award(&mut self, scorer: Side) {
        self.score[scorer] += 1;
        self.goals.push(Goal { tick: self.tick, team: scorer });
        if self.success.is_some_and(Success::ends_at_a_goal) {
            self.end();
        }
    }

    /// Makes this tick the last.
    pub fn end(&mut self) {
        self.rules.ticks = self.tick;
    }

    /// The team hears of it before the next tick.
    pub fn tell(&mut self, side: Side, event: Event<X>) {
        self.news[side].push(event);
    }

    #[inline]
    pub(crate) fn has_news(&self) -> bool {
        self.news.iter().any(|news| !news.is_empty())
    }
}
