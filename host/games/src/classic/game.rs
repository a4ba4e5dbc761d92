//! Turns, points and statistics.

use std::borrow::Borrow;

use serde::{Deserialize, Serialize};
use touchline_match::scene::{Backdrop, Scene};
use touchline_match::{
    About, Acting, Ending, Event, Flaw, Game, Never, NoOptions, Options, Referee, Setup, Side, Statistic, Stream,
};

use super::grid::{COLUMNS, ROWS};
use super::position::Layout;
use super::state::{KICK, Sight, State, Touch};
use super::{scene, trace};

/// After this many turns without a point, the ball is dropped again.
const TIME_OUT: u32 = 3000;
/// The original never ends if nobody can score. This is some thirty times what a point usually takes.
const TURNS_PER_GOAL: u32 = 20_000;

#[derive(Clone, Serialize, Deserialize)]
pub struct Classic {
    pub(crate) state: State,
    /// The original favours an end: East moves first, and a missed kick steps north. So the end that
    /// each side plays at belongs to its luck, and only mirrored luck makes West the right side.
    ends: [Side; 2],
    kick_offs: Stream,
    nudges: Stream,
    /// The tick on which the ball was last put on the centre line.
    dropped_at: u32,
    /// By end, as the counts are.
    last_touch: Option<(Side, usize, Touch)>,
    counts: [Counts; 2],
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TeamOptions {
    /// Any team may be given one, so that a command suits every game. Nobody is advised in this one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    advisor: Option<String>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Counts {
    passes: u32,
    shots: u32,
    possession_ticks: u32,
}

impl Game for Classic {
    const ABOUT: &About = &About {
        name: "classic",
        summary: "the grid game of ASCII Soccer, a turn at a time",
        modes: &[],
        versions: &[1],
        // The original has no clock. This is the pace at which a match is shown, and WASI's clocks run.
        tick_rate: 120,
        ending: Ending::FirstTo,
        goals: 7,
        ticks: |goals| goals.saturating_mul(TURNS_PER_GOAL),
        statistics: &[
            Statistic::share("possession_ticks", "Possession"),
            Statistic::count("passes", "Passes"),
            Statistic::count("shots", "Shots"),
        ],
    };
    const SHOWS_THE_END: bool = false;

    type Options = NoOptions;
    type TeamOptions = TeamOptions;
    type View = Sight;
    /// A heading from 0 to 8 to step in, or 9 to kick. Anything else stands still.
    type Command = i32;
    type Input = Never;
    type Event = Never;

    fn start(&Setup { luck, .. }: &Setup<Classic>, _: &mut Referee<Never>) -> Classic {
        let (mut kick_offs, nudges) = (luck.shared("kick-off").0, luck.shared("bounce").0);
        let (state, ends) = (State::kick_off(&mut kick_offs), Side::BOTH.map(|side| luck.end(side)));
        Classic { state, ends, kick_offs, nudges, dropped_at: 0, last_touch: None, counts: Default::default() }
    }

    #[inline]
    fn acting(&self, referee: &Referee<Never>) -> Acting {
        Acting::Only(self.ends[turn(referee.tick()).0])
    }

    #[inline]
    fn observe(&self, side: Side, referee: &Referee<Never>) -> impl Borrow<Sight> {
        self.state.sight(self.ends[side], turn(referee.tick()).1)
    }

    #[inline]
    fn step(&mut self, actions: &[i32; 2], referee: &mut Referee<Never>) {
        let (end, player) = turn(referee.tick() - 1);
        if let Some(touch) = self.state.turn(end, player, actions[self.ends[end]], &mut self.nudges) {
            self.count(end, player, touch);
        }
        referee.digest(bytemuck::bytes_of(&self.state.pieces));
        if let Some((end, ..)) = self.last_touch {
            self.counts[end].possession_ticks += 1;
        }
        let scorer = self.state.scorer();
        if scorer.is_some() || referee.tick() - self.dropped_at >= TIME_OUT {
            self.end_point(scorer, referee);
        }
    }

    fn backdrop(&self) -> Backdrop {
        scene::backdrop()
    }

    fn scene(&self, _: &[i32; 2]) -> Scene {
        scene::scene(&self.state.pieces)
    }

    /// Released JSON has the three counts of advice in this game too.
    fn statistics(&self, side: Side) -> Vec<(&'static str, i64)> {
        let Counts { passes, shots, possession_ticks } = self.counts[self.ends[side]];
        let advice = ["advice_given", "advice_followed", "advice_failed"].map(|key| (key, 0));
        let own = [("passes", passes), ("shots", shots), ("possession_ticks", possession_ticks)];
        own.into_iter().chain(advice).map(|(key, count)| (key, count.into())).collect()
    }

    fn position(&self, referee: &Referee<Never>) -> Options {
        Options::of(&Layout::of(&self.state, referee.tick() - self.dropped_at))
    }

    fn place(&mut self, state: &Options, referee: &Referee<Never>) -> Result<(), Flaw> {
        let layout: Layout = Flaw::read(&state.0)?;
        Flaw::outside(0..=referee.tick().min(TIME_OUT - 1), "turns_played", layout.turns_played)?;
        (self.state, self.dropped_at) = (layout.state()?, referee.tick() - layout.turns_played);
        Ok(())
    }

    fn streams(&mut self) -> Vec<&mut Stream> {
        vec![&mut self.kick_offs, &mut self.nudges]
    }

    fn trace(&self, referee: &Referee<Never>, actions: &[i32; 2], fuel: [u64; 2]) -> impl Serialize {
        let (end, player) = turn(referee.tick());
        let (side, sight) = (self.ends[end], self.state.sight(end, player));
        trace::line(referee, &self.state.pieces, side, sight, actions[side], fuel[side])
    }

    /// Mostly heads for the ball, and kicks it when that sends it forward.
    fn random_command(sight: &Sight, chance: &mut Stream) -> i32 {
        let is_ahead = [0, 3, 6].iter().any(|heading| (sight.area >> (3 * heading)) & 7 == 2);
        match chance.below(3) {
            0 => chance.below(11) as i32,
            _ if is_ahead => KICK,
            _ => sight.ball.into(),
        }
    }
}

impl Classic {
    /// As a team sees the field, attacking toward column 0. No team is told it.
    pub fn ball_column(&self, side: Side) -> i8 {
        self.state.pieces.ball.seen_from(self.ends[side]).x
    }

    #[cold]
    fn end_point(&mut self, scorer: Option<Side>, referee: &mut Referee<Never>) {
        if let Some(end) = scorer {
            referee.goal(self.ends[end]);
            if !referee.is_over() {
                self.state = State::kick_off(&mut self.kick_offs);
            }
        } else {
            Side::BOTH.into_iter().for_each(|side| referee.tell(side, Event::PointLost));
            self.state.drop_ball(&mut self.nudges);
        }
        (self.dropped_at, self.last_touch) = (referee.tick(), None);
    }

    fn count(&mut self, end: Side, player: usize, touch: Touch) {
        let counts = &mut self.counts[end];
        let before = self.last_touch.replace((end, player, touch));
        counts.passes +=
            u32::from(before.is_some_and(|last| last.0 == end && last.1 != player && last.2 == Touch::Kick));
        let pieces = &self.state.pieces;
        let (goal, forward) = [(COLUMNS - 1, 1), (0, -1)][end];
        let cells = (goal - pieces.ball.x).abs();
        let is_on_target = (1..ROWS - 1).contains(&(pieces.ball.y + cells * pieces.flight.y));
        counts.shots += u32::from(
            touch == Touch::Kick && pieces.flight.x == forward && cells <= pieces.flight_left as i8 && is_on_target,
        );
    }
}

/// The end and the player whose turn it is: East 1, West 1, East 2, and so on, straight through from one
/// point to the next.
#[inline]
fn turn(tick: u32) -> (Side, usize) {
    ([Side::Right, Side::Left][tick as usize % 2], tick as usize / 2 % 4)
}
