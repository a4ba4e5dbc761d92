use super::pitch::SHORTEST_PASS;
use super::state::{Incidents, State};
use super::touch::Touch;
use super::{Action, Fate};
use crate::Stats;

/// Counts passes, shots and possession.
#[derive(Default)]
pub struct Statistics {
    pub stats: [Stats; 2],
    /// The last touch, while it is a kick or lift that could still become a pass.
    struck: Option<Touch>,
}

impl Statistics {
    /// `heading` is where the ball will end if left alone, in the left team's frame.
    #[inline]
    pub fn count(&mut self, state: &State, incidents: &Incidents, heading: Fate) {
        if let Some(touch) = incidents.touch {
            self.count_touch(touch, heading);
        }
        match state.possession() {
            Some(side) => self.stats[side].possession_ticks += 1,
            None => self.struck = None,
        }
    }

    fn count_touch(&mut self, touch: Touch, heading: Fate) {
        let stats = &mut self.stats[touch.side];
        if let Some(struck) = self.struck
            && struck.side == touch.side
            && struck.player != touch.player
            && struck.ball.position.distance(touch.ball.position) >= SHORTEST_PASS
        {
            stats.passes += 1;
        }
        self.struck = matches!(touch.action, Action::Kick(_)).then_some(touch);
        if self.struck.is_some() && heading.seen_from(touch.side) == Fate::GoalFor {
            stats.shots += 1;
        }
    }
}
