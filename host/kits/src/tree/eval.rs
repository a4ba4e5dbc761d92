//! Running a tree once, on a state that a person gives.

use std::collections::HashMap;

use serde::Serialize;
use touchline_kit::keys::canonical;
use touchline_kit::tree::{Machine, Node, World};
use touchline_source::{Problem, brief, closest};

use super::Tree;

pub struct Evaluation {
    /// The keys that were assigned, in order of name.
    pub data: Vec<(String, f64)>,
    pub path: Vec<Visit>,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Visit {
    pub node: String,
    pub depth: usize,
    pub decision: Option<bool>,
}

struct Given {
    values: Vec<Option<f64>>,
    /// The first key that was needed and not given.
    missing: Option<usize>,
    path: Vec<Visit>,
}

impl Tree {
    /// `state` needs only the keys that the evaluation comes to.
    pub fn evaluate(&self, state: &[(String, f64)]) -> Result<Evaluation, Problem> {
        let state: HashMap<&str, f64> = state.iter().map(|(key, value)| (canonical(key), *value)).collect();
        let values = self.program.state_keys.iter().map(|key| state.get(key.as_str()).copied()).collect();
        let mut given = Given { values, missing: None, path: Vec::new() };
        let mut machine = Machine::new(&self.program);
        let assigned = self.program.data_keys.iter().zip(machine.evaluate(&mut given));
        let mut data = Vec::from_iter(assigned.filter_map(|(key, value)| Some((key.clone(), (*value)?))));
        data.sort_by(|a, b| a.0.cmp(&b.0));

        let Some(missing) = given.missing else { return Ok(Evaluation { data, path: given.path }) };
        let key = brief(&self.program.state_keys[missing]);
        let unused = state.keys().copied().filter(|given| !self.program.state_keys.iter().any(|key| key == given));
        let help = closest(&key, unused)
            .map_or("add it to --state".into(), |near| format!("add it to --state, which has {near:?}"));
        Err(self.state_places[missing].error(format!("state[{key:?}] is needed, and was not given")).help(help))
    }
}

impl World for Given {
    fn state(&mut self, key: usize) -> f64 {
        self.values[key].unwrap_or_else(|| {
            self.missing.get_or_insert(key);
            0.0
        })
    }

    fn visit(&mut self, node: &Node, depth: usize, decision: Option<bool>) {
        self.path.push(Visit { node: node.name.clone(), depth, decision });
    }
}
