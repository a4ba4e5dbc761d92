use serde::{Deserialize, Serialize};
use touchline_match::Side;

use super::ball::Fate;
use super::command::{Action, Commands};
use super::instruction::Advice;
use super::pitch::SHORTEST_PASS;
use super::state::{Incidents, State};
use super::touch::Touch;
use super::vec2::Vec2;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Statistics {
    pub counts: [Counts; 2],
    /// The last touch, while it is a kick or lift that could still become a pass.
    struck: Option<Struck>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Counts {
    pub passes: u32,
    shots: u32,
    /// Ticks on which this team was the last to have played the ball.
    possession_ticks: u32,
    advice_given: u32,
    advice_followed: u32,
    /// Requests that brought no usable advice.
    pub advice_failed: u32,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Struck {
    side: Side,
    player: usize,
    from: Vec2,
}

impl Statistics {
    /// `heading` is where the ball will end if left alone, in the left team's frame.
    #[inline]
    pub fn count(&mut self, state: &State, incidents: &Incidents, heading: Fate) {
        if let Some(touch) = incidents.touch {
            self.count_touch(touch, heading);
        }
        match state.possession() {
            Some(side) => self.counts[side].possession_ticks += 1,
            None => self.struck = None,
        }
    }

    /// A team has followed advice if it reports that strategy on the tick that the advice arrives.
    pub fn count_advice(&mut self, side: Side, advice: &Advice, commands: &Commands) {
        let counts = &mut self.counts[side];
        counts.advice_given += 1;
        counts.advice_followed += u32::from(commands[usize::from(advice.player)].strategy() == Some(advice.strategy));
    }

    fn count_touch(&mut self, Touch { side, player, action, ball }: Touch, heading: Fate) {
        let counts = &mut self.counts[side];
        if let Some(struck) = self.struck
            && struck.side == side
            && struck.player != player
            && struck.from.distance(ball.position) >= SHORTEST_PASS
        {
            counts.passes += 1;
        }
        self.struck = matches!(action, Action::Kick(_)).then_some(Struck { side, player, from: ball.position });
        if self.struck.is_some() && heading.seen_from(side) == Fate::GoalFor {
            counts.shots += 1;
        }
    }
}

impl Counts {
    pub fn by_key(&self) -> Vec<(&'static str, u32)> {
        vec![
            ("passes", self.passes),
            ("shots", self.shots),
            ("possession_ticks", self.possession_ticks),
            ("advice_given", self.advice_given),
            ("advice_followed", self.advice_followed),
            ("advice_failed", self.advice_failed),
        ]
    }
}
