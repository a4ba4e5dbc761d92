//! What only a football tree must obey: its keys are the game's.

use std::collections::HashSet;

use touchline_kit::keys::{DataKey, StateKey};
use touchline_kit::tree::Op;
use touchline_source::{Problem, Problems, brief, suggest};

use super::Tree;

/// Past this many, the rest are more of the same.
const REPORTED: usize = 10;

impl Tree {
    /// Gives the warnings.
    pub(crate) fn fit_for_football(&self) -> Result<Vec<Problem>, Problems> {
        let mut problems = self.warnings.clone();
        problems.extend(self.unknown_state().take(REPORTED).chain(self.idle_data().take(REPORTED)));
        if problems.iter().any(Problem::is_error) { Err(Problems(problems)) } else { Ok(problems) }
    }

    fn unknown_state(&self) -> impl Iterator<Item = Problem> {
        let (known, keys) = (StateKey::names(), self.program.state_keys.iter().zip(&self.state_places));
        keys.filter(|(key, _)| StateKey::named(key).is_none()).map(move |(key, place)| {
            let help = suggest(key, known.iter().map(String::as_str), "docs/trees.md lists the state keys");
            place.error(format!("there is no state key {:?}", brief(key))).help(help)
        })
    }

    fn idle_data(&self) -> impl Iterator<Item = Problem> {
        let (mut read, mut assigned) = (HashSet::new(), HashSet::new());
        for op in self.program.nodes.iter().flat_map(|node| node.action.iter().chain(&node.decision)) {
            match *op {
                Op::Data(key) => _ = read.insert(key),
                Op::Store(key) => _ = assigned.insert(key),
                _ => {}
            }
        }
        let keys = &self.program.data_keys;
        keys.iter().zip(&self.data_places).enumerate().filter_map(move |(number, (key, place))| {
            match (read.contains(&number), assigned.contains(&number)) {
                (true, false) => {
                    let others = keys.iter().enumerate().filter(|(other, _)| assigned.contains(other));
                    let help =
                        suggest(key, others.map(|(_, key)| key.as_str()), "data starts empty on each evaluation");
                    Some(place.error(format!("data[{:?}] is read, but never assigned", brief(key))).help(help))
                }
                (false, true) if DataKey::named(key).is_none() && !key.starts_with('_') => {
                    let commands = DataKey::NAMED.iter().map(|(name, _)| *name);
                    let help = suggest(key, commands, "start the names of your own keys with _");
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
