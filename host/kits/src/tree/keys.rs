//! What a tree must obey to play a game: its keys are the game's.

use std::collections::HashSet;

use touchline_kit::tree::Op;
use touchline_source::{Problem, Problems, brief, suggest};

use super::Tree;
use crate::header::Target;

/// Past this many, the rest are more of the same.
const REPORTED: usize = 10;

impl Tree {
    /// Gives the warnings.
    pub(crate) fn fit_for(&self, target: &Target, all: &[Target]) -> Result<Vec<Problem>, Problems> {
        let mut problems = self.warnings.clone();
        let suits = |game: &&Target| self.unknown_state(game).next().is_none();
        if let Some(meant) = all.iter().find(suits).filter(|_| !suits(&target)) {
            return Err(meant.was_meant("keys", target, &self.written[0].name.place).into());
        }
        problems.extend(self.unknown_state(target).take(REPORTED).chain(self.idle_data(target).take(REPORTED)));
        if problems.iter().any(Problem::is_error) { Err(Problems(problems)) } else { Ok(problems) }
    }

    fn unknown_state(&self, target: &Target) -> impl Iterator<Item = Problem> {
        let (vocabulary, keys) =
            (target.interpreter.vocabulary, self.program.state_keys.iter().zip(&self.state_places));
        let known = (vocabulary.state)();
        let unknown = Vec::from_iter(keys.filter(|(key, _)| !known.contains(key)));
        unknown.into_iter().map(move |(key, place)| {
            let manual = format!("{} lists the state keys", vocabulary.manual);
            let help = suggest(key, known.iter().map(String::as_str), manual);
            place.error(format!("there is no state key {:?}", brief(key))).help(help)
        })
    }

    fn idle_data(&self, target: &Target) -> impl Iterator<Item = Problem> {
        let (mut read, mut assigned) = (HashSet::new(), HashSet::new());
        for op in self.program.nodes.iter().flat_map(|node| node.action.iter().chain(&node.decision)) {
            match *op {
                Op::Data(key) => _ = read.insert(key),
                Op::Store(key) => _ = assigned.insert(key),
                _ => {}
            }
        }
        let (keys, commands) = (&self.program.data_keys, (target.interpreter.vocabulary.data)());
        keys.iter().zip(&self.data_places).enumerate().filter_map(move |(number, (key, place))| {
            match (read.contains(&number), assigned.contains(&number)) {
                (true, false) => {
                    let others = keys.iter().enumerate().filter(|(other, _)| assigned.contains(other));
                    let help =
                        suggest(key, others.map(|(_, key)| key.as_str()), "data starts empty on each evaluation");
                    Some(place.error(format!("data[{:?}] is read, but never assigned", brief(key))).help(help))
                }
                (false, true) if !commands.contains(&key.as_str()) && !key.starts_with('_') => {
                    let help = suggest(key, commands.iter().copied(), "start the names of your own keys with _");
                    Some(
                        place
                            .error(format!("data[{:?}] is no command, and is never read", brief(key)))
                            .help(help)
                            .as_warning(),
                    )
                }
                _ => None,
            }
        })
    }
}
