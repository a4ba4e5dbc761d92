//! The thread of a live match.

use std::cell::RefCell;
use std::time::{Duration, Instant};

use axum::http::StatusCode;
use touchline_league::{League, Participant, Playable};
use touchline_match::{AnyMatch, Input, Pad, Side, Source, Trouble};
use touchline_sandbox::{Frame, PlayOptions};

use super::shared::{LiveMatch, Turn};
use crate::address::MatchId;
use crate::extensions::recording::Framer;
use crate::failure::{Failure, Result};

/// Enough for two sticks that move on every tick of a standard match. After these, the teams play the rest.
const MOST_PADS: usize = 25_000;
/// After a pause or a longer stall it carries on from now, and does not rush to catch up.
const SLACK: Duration = Duration::from_millis(100);
/// A person needs a moment to see where everything has gone.
const AT_A_RESTART: Duration = Duration::from_millis(900);

/// Holds each tick back until it is due, and gives what people did meanwhile.
struct Pacer<'a> {
    live: &'a LiveMatch,
    league: &'a League,
    show: &'a dyn Fn(&dyn AnyMatch),
    due: Instant,
    /// As the match was last told them.
    pads: [Option<Pad>; 2],
    given: usize,
    score: [u32; 2],
    is_abandoned: bool,
}

/// Plays the match, and keeps it as a friendly. One that a person has walked away from is dropped.
pub fn play(live: &LiveMatch, league: &League, by: Option<&Participant>, mut playable: Playable) -> Result<MatchId> {
    let framer = RefCell::new(Framer::new(playable.plugin));
    let show = |state: &dyn AnyMatch| {
        let frame = serde_json::value::to_raw_value(&framer.borrow_mut().frame(state, None));
        live.show(frame.expect("a frame is plain numbers"));
    };
    let is_steered = live.setting.people.contains(&true);
    // A spectator sees a tick only once the next is due, which is too late for somebody who is steering.
    let mut spectator = |Frame { state, .. }: Frame<'_>| {
        if !is_steered || state.is_over() {
            show(state);
        }
    };
    let (pads, given, score, is_abandoned) = Default::default();
    let mut pacer = Pacer { live, league, show: &show, due: Instant::now(), pads, given, score, is_abandoned };
    let spectator = Some(&mut spectator as _);
    let options = PlayOptions { spectator, source: Some(&mut pacer), outlasts_a_halt: true, ..PlayOptions::default() };
    let played = league.matches().play(&playable, options);
    if pacer.is_abandoned {
        return Err(Failure::new(StatusCode::GONE, "the match was given up; start another"));
    }
    let played = played?;
    playable.spec.inputs = played.inputs;
    Ok(MatchId::Friendly(league.matches().keep_friendly(by, &playable, &played.outcome)?))
}

impl Source for Pacer<'_> {
    fn inputs(&mut self, state: &dyn AnyMatch) -> Result<Vec<Input>, Trouble> {
        let (tick, people) = (state.tick(), self.live.setting.people);
        let is_steered = people.contains(&true);
        if is_steered {
            (self.show)(state);
            if tick > 0 && state.is_starting() {
                self.due += AT_A_RESTART;
            }
        }
        // A goal clears the orders that are in force, and those that wait were meant for the same attack.
        if std::mem::replace(&mut self.score, state.score()) != state.score() {
            self.live.drop_orders();
        }
        let (has_room, coaching) = (self.given < MOST_PADS, self.live.coaching);
        let can_obey = coaching.is_some_and(|game| (game.can_obey)(state));
        let (pads, order) = match self.live.await_turn(self.due, can_obey, || self.league.check_interrupt().is_err()) {
            Turn::Abandon if is_steered => {
                self.is_abandoned = true;
                return Err(Trouble { side: None, reason: "it was given up".into() });
            }
            Turn::Abandon | Turn::Finish => ([None; 2], None),
            Turn::Play { pads, order, speed } => {
                let from = if self.due.elapsed() > SLACK { Instant::now() } else { self.due };
                self.due = from + Duration::from_secs_f32(1.0 / (speed * self.live.setting.rate as f32));
                (Side::BOTH.map(|side| (people[side] && has_room).then_some(pads[side])), order)
            }
        };
        let before = std::mem::replace(&mut self.pads, pads);
        let changed = Side::BOTH.into_iter().filter(|&side| pads[side] != before[side]);
        let steering = changed.map(|side| Input::steering(tick, side, pads[side]));
        let order = order.zip(coaching).and_then(|(order, game)| (game.read)(order).ok());
        let inputs = Vec::from_iter(steering.chain(order.map(|order| Input::new(tick, Side::Left, &order))));
        self.given += inputs.len();
        Ok(inputs)
    }
}
