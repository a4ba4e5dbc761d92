//! The match loop.

use super::grid::{COLUMNS, Cell, ROWS};
use super::state::{Sight, State, Touch};
use crate::{Fault, Goal, Luck, Outcome, Rules, Side, Stoppage, Stream, Trouble};

/// After this many turns without a point, the ball is dropped again.
const TIME_OUT: u32 = 3000;

/// Whatever controls four players. `tick` is how many turns have been played.
pub trait Team {
    fn notify(&mut self, tick: u32, event: Event) -> Result<(), Stoppage>;
    /// A heading from 0 to 8 to step in, or 9 to kick. Anything else stands still.
    fn play(&mut self, tick: u32, sight: Sight) -> Result<i32, Stoppage>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    MatchStart,
    PointStart,
    PointWon,
    PointLost,
    MatchEnd,
}

/// One turn as a spectator gets it, before it is played.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub tick: u32,
    pub score: [u32; 2],
    pub players: [[Cell; 4]; 2],
    pub ball: Cell,
    pub side: Side,
    pub sight: Sight,
    pub action: i32,
}

/// Plays a whole match, showing `spectator` every turn.
pub fn play<T: Team>(
    rules: &Rules,
    luck: Luck,
    teams: &mut [T; 2],
    mut spectator: impl FnMut(&Moment, &mut [T; 2]),
) -> Result<Outcome, Trouble> {
    let mut game = Match::new(luck);
    let mut faults = Vec::new();
    let mut news = vec![[Event::MatchStart; 2], [Event::PointStart; 2]];

    while !rules.is_over(game.outcome.ticks, game.outcome.score) {
        let tick = game.outcome.ticks;
        if !news.is_empty() {
            // Both are told even if the first fails, so that going first decides nothing.
            for side in Side::BOTH {
                if let Err(stoppage) = news.iter().try_for_each(|events| teams[side].notify(tick, events[side])) {
                    faults.push(Fault::new(side, tick, stoppage)?);
                }
            }
            news.clear();
            if !faults.is_empty() {
                break;
            }
        }

        // East 1, West 1, East 2, and so on, straight through from one point to the next.
        let (side, player) = ([Side::Right, Side::Left][tick as usize % 2], tick as usize / 2 % 4);
        let sight = game.state.sight(side, player);
        match teams[side].play(tick, sight) {
            Ok(action) => {
                let (score, pieces) = (game.outcome.score, &game.state.pieces);
                spectator(
                    &Moment { tick, score, players: pieces.players, ball: pieces.ball, side, sight, action },
                    teams,
                );
                game.turn(rules, side, player, action, &mut news);
            }
            Err(stoppage) => {
                faults.push(Fault::new(side, tick, stoppage)?);
                break;
            }
        }
    }

    let mut outcome = game.outcome;
    outcome.award(faults, rules);
    news.push([Event::MatchEnd; 2]);
    for side in Side::BOTH.into_iter().filter(|&side| !outcome.forfeited()[side]) {
        // The whistle has gone: nothing that a team does now changes the result.
        let _ = news.iter().try_for_each(|events| teams[side].notify(outcome.ticks, events[side]));
    }
    Ok(outcome)
}

struct Match {
    state: State,
    kick_offs: Stream,
    nudges: Stream,
    /// The tick on which the ball was last put on the centre line.
    dropped_at: u32,
    last_touch: Option<(Side, usize, Touch)>,
    outcome: Outcome,
}

impl Match {
    fn new(luck: Luck) -> Match {
        let (mut kick_offs, nudges) = (luck.ball("kick-off").0, luck.ball("bounce").0);
        let state = State::kick_off(&mut kick_offs);
        Match { state, kick_offs, nudges, dropped_at: 0, last_touch: None, outcome: Outcome::default() }
    }

    #[inline]
    fn turn(&mut self, rules: &Rules, side: Side, player: usize, action: i32, news: &mut Vec<[Event; 2]>) {
        if let Some(touch) = self.state.turn(side, player, action, &mut self.nudges) {
            self.count(side, player, touch);
        }
        let outcome = &mut self.outcome;
        outcome.ticks += 1;
        outcome.digest.absorb(bytemuck::bytes_of(&self.state.pieces));
        if let Some((side, ..)) = self.last_touch {
            outcome.stats[side].possession_ticks += 1;
        }

        if let Some(scorer) = self.state.scorer() {
            outcome.score[scorer] += 1;
            outcome.goals.push(Goal { tick: outcome.ticks, team: scorer });
            news.push(Side::BOTH.map(|side| if side == scorer { Event::PointWon } else { Event::PointLost }));
            if !rules.is_over(outcome.ticks, outcome.score) {
                news.push([Event::PointStart; 2]);
                self.state = State::kick_off(&mut self.kick_offs);
            }
        } else if outcome.ticks - self.dropped_at >= TIME_OUT {
            news.push([Event::PointLost; 2]);
            self.state.drop_ball(&mut self.nudges);
        } else {
            return;
        }
        (self.dropped_at, self.last_touch) = (outcome.ticks, None);
    }

    fn count(&mut self, side: Side, player: usize, touch: Touch) {
        let stats = &mut self.outcome.stats[side];
        let before = self.last_touch.replace((side, player, touch));
        stats.passes +=
            u32::from(before.is_some_and(|last| last.0 == side && last.1 != player && last.2 == Touch::Kick));

        let pieces = &self.state.pieces;
        let (goal, forward) = [(COLUMNS - 1, 1), (0, -1)][side];
        let cells = (goal - pieces.ball.x).abs();
        let is_on_target = (1..ROWS - 1).contains(&(pieces.ball.y + cells * pieces.flight.y));
        stats.shots += u32::from(
            touch == Touch::Kick && pieces.flight.x == forward && cells <= pieces.flight_left as i8 && is_on_target,
        );
    }
}
