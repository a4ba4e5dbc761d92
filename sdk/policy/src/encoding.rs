//! What every game's observations and actions have in common.

use std::fmt::Arguments;

use serde::{Deserialize, Serialize};

/// No number of an observation is further from 0. Nearly all are within 1.
pub const LIMIT: f32 = 4.0;
const MOST_OBSERVED: usize = 128;

/// A game's views as numbers, and numbers as its commands.
pub trait Encoding {
    const GAME: &str;
    const DIRECT: Space;
    /// For a game that has a playbook.
    const STRATEGIES: Option<Space> = None;
    /// Whether an action can stand for several ticks. It cannot where each is another player's turn.
    const CAN_SKIP: bool = true;

    type View;
    type Command;

    /// Any view, for the sake of the names.
    fn blank() -> Self::View;

    /// Gives `put` each number with its name, the same ones in the same order every time.
    fn observe(view: &Self::View, put: &mut impl FnMut(Arguments<'_>, f32));

    /// Of each number of a direct action, or of each thing that it can choose.
    fn action_names() -> Vec<String>;

    /// `action` is direct, and has been [settled](Space::settle).
    fn command(view: &Self::View, action: &[f32]) -> Self::Command;
}

/// What a policy's actions stand for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Actions {
    /// The game's own controls.
    #[default]
    Direct,
    /// One of the playbook's for each player.
    Strategies,
}

/// What an action is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Space {
    /// So many, each from −1 to 1.
    Numbers(usize),
    /// So many whole numbers, each from 0 to below `among`.
    Choices { count: usize, among: usize },
}

/// An [`Encoding`], for a game that is only known at run time.
#[derive(Clone, Copy)]
pub struct Layout {
    pub game: &'static str,
    pub can_skip: bool,
    pub observation_names: fn() -> Vec<String>,
    pub action_names: fn() -> Vec<String>,
    spaces: [Option<Space>; 2],
}

/// Fills `numbers`, which has a place for each.
#[inline(always)]
pub fn observe<E: Encoding>(view: &E::View, numbers: &mut [f32]) {
    // Of a fixed size, so that no place needs checking.
    let (mut all, mut count) = ([0.0; MOST_OBSERVED], 0);
    E::observe(view, &mut |_, number| {
        all[count] = number;
        count += 1;
    });
    for (place, number) in numbers.iter_mut().zip(&all) {
        *place = number.clamp(-LIMIT, LIMIT);
    }
}

#[inline]
pub(crate) fn flag(is_set: bool) -> f32 {
    u8::from(is_set).into()
}

impl Layout {
    pub const fn of<E: Encoding>() -> Layout {
        Layout {
            game: E::GAME,
            can_skip: E::CAN_SKIP,
            observation_names: || {
                let mut names = Vec::new();
                E::observe(&E::blank(), &mut |name, _| names.push(name.to_string()));
                names
            },
            action_names: E::action_names,
            spaces: [Some(E::DIRECT), E::STRATEGIES],
        }
    }

    pub fn space(&self, actions: Actions) -> Option<Space> {
        self.spaces[actions as usize]
    }
}

impl Space {
    /// How many numbers an action has.
    pub fn size(self) -> usize {
        let (Space::Numbers(count) | Space::Choices { count, .. }) = self;
        count
    }

    /// How many outputs a network has if it gives a score for each thing that can be chosen.
    pub fn scores(self) -> usize {
        if let Space::Choices { count, among } = self { count * among } else { self.size() }
    }

    /// The action that a network's outputs stand for. They are an action already, or [scores](Space::scores), of
    /// which the first of the highest counts. What is out of range is clamped, and what is not a number is 0.
    #[inline]
    pub fn settle(self, outputs: &[f32], action: &mut [f32]) {
        let (least, most) = match self {
            Space::Numbers(_) => (-1.0, 1.0),
            Space::Choices { count, among } if outputs.len() == count => (0.0, (among - 1) as f32),
            Space::Choices { among, .. } => {
                return action.iter_mut().zip(outputs.chunks(among)).for_each(|(one, scores)| *one = best(scores));
            }
        };
        for (one, output) in action.iter_mut().zip(outputs) {
            *one = if output.is_nan() { 0.0 } else { output.clamp(least, most) };
        }
    }
}

/// The place of the first of the highest.
#[inline]
pub(crate) fn best(scores: &[f32]) -> f32 {
    (0..scores.len()).fold(0, |best, at| if scores[at] > scores[best] { at } else { best }) as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(space: Space, outputs: &[f32], wanted: &[f32]) {
        let mut action = vec![9.0; space.size()];
        space.settle(outputs, &mut action);
        assert_eq!(action, wanted);
    }

    #[test]
    fn any_outputs_come_to_an_action() {
        check(Space::Numbers(4), &[0.5, -7.0, f32::INFINITY, f32::NAN], &[0.5, -1.0, 1.0, 0.0]);
        check(Space::Choices { count: 2, among: 3 }, &[0.0, 2.0, 2.0, -1.0, f32::NAN, -0.5], &[1.0, 2.0]);
        check(Space::Choices { count: 3, among: 3 }, &[1.0, 8.0, f32::NAN], &[1.0, 2.0, 0.0]);
    }
}
