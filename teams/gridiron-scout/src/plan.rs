//! The offence: a lane for the runner and a defender for each blocker, bettered a little on every tick.

use touchline_sdk::gridiron::impulse::Dice;
use touchline_sdk::gridiron::prelude::*;

use crate::pursuit::{Pursuit, ahead_of, steer};

const NORTH: Vec2 = Vec2::new(0.0, -1.0);
/// A trial looks this many ticks ahead, and everybody in it keeps a direction for a few.
const HORIZON: u32 = 140;
const STRIDE: u32 = 4;
/// The real defence will not run as the tried one does, so coming this near to it is partly a tackle.
const CLOSE_SHAVE: f32 = 1.3;
/// What it is worth, in yards, to be still running at the horizon.
const ALIVE: f32 = 6.0;

#[derive(Clone, Copy)]
pub struct Plan {
    /// The runner's directions, each with the tick of the play until which it holds. After them it runs north.
    legs: [(Vec2, u32); 3],
    /// The defender whom each blocker goes for.
    marks: [usize; ATTACKERS - 1],
}

impl Plan {
    /// Up the middle, behind blocks on the linemen and the outer linebackers.
    pub const FIRST: Plan = Plan { legs: [(NORTH, 0); 3], marks: [4, 0, 1, 2, 3, 6] };

    pub fn improve(&mut self, play: &Play, tries: u32, dice: &mut Dice) {
        let mut best = self.worth(*play);
        for _ in 0..tries {
            let other = self.varied(play, dice);
            let worth = other.worth(*play);
            if worth > best {
                (*self, best) = (other, worth);
            }
        }
    }

    pub fn directions(&self, play: &Play) -> [Vec2; ATTACKERS] {
        std::array::from_fn(|number| {
            let me = &play.offence[number];
            match number {
                0 => steer(me, self.heading(play.tick)),
                _ if me.is_held => Vec2::ZERO,
                _ => steer(me, (ahead_of(self.mark(play, number), me, 0.5) - me.position).unit()),
            }
        })
    }

    pub fn draw(&self, play: &Play) {
        for (number, blocker) in play.offence.iter().enumerate().skip(1).filter(|(_, blocker)| !blocker.is_held) {
            draw::line(blocker.position, self.mark(play, number).position, Colour::White);
        }
    }

    fn heading(&self, tick: u32) -> Vec2 {
        self.legs.iter().find(|&&(_, until)| tick < until).map_or(NORTH, |&(way, _)| way)
    }

    /// A blocker whose mark is held already takes the runner's greatest threat.
    fn mark<'a>(&self, play: &'a Play, blocker: usize) -> &'a Player {
        let mark = &play.defence[self.marks[blocker - 1]];
        if mark.is_held { play.nearest_free_defender(play.runner().position + NORTH * 3.0) } else { mark }
    }

    fn varied(mut self, play: &Play, dice: &mut Dice) -> Plan {
        let has_blockers = play.blockers().iter().any(|blocker| !blocker.is_held);
        let is_current = |&(_, until): &(Vec2, u32)| play.tick < until;
        match dice.below(if has_blockers { 4 } else { 3 }) {
            0 | 1 if self.legs.iter().any(is_current) => {
                let current = self.legs.iter().position(is_current).unwrap_or(0);
                let (way, until) = &mut self.legs[current + dice.below(self.legs.len() - current)];
                *way = (*way + Vec2::new(dice.between(-0.5, 0.5), dice.between(-0.5, 0.4))).unit();
                *until = (*until + dice.below(21) as u32).saturating_sub(10);
            }
            0..=2 => {
                let mut until = play.tick;
                self.legs = self.legs.map(|_| {
                    until += 8 + dice.below(50) as u32;
                    (Vec2::new(dice.between(-1.0, 1.0), dice.between(-1.0, 0.25)).unit(), until)
                });
            }
            _ => self.marks[dice.below(self.marks.len())] = dice.below(DEFENDERS),
        }
        self
    }

    /// In yards.
    fn worth(&self, mut play: Play) -> f32 {
        let (mut first_shave, until) = (None, play.tick + HORIZON);
        let gain = 'trial: loop {
            let (offence, defence) = (self.directions(&play), Pursuit::USUAL.directions(&play));
            for _ in 0..STRIDE {
                match play.step(&offence, &defence) {
                    // Sooner is safer.
                    Some(End::Touchdown) => {
                        break 'trial play.gain() + ALIVE + (until as f32 - play.tick as f32) / 10.0;
                    }
                    Some(_) => break 'trial play.gain(),
                    None => {}
                }
            }
            let runner = play.runner().position;
            if first_shave.is_none() && play.nearest_free_defender(runner).position.distance(runner) < CLOSE_SHAVE {
                first_shave = Some(play.gain());
            }
            if play.tick >= until {
                break play.gain() + ALIVE;
            }
        };
        0.7 * gain + 0.3 * first_shave.unwrap_or(gain)
    }
}
