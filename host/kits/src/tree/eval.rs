//! Running a tree once, on a state that a person gives.

use std::collections::HashMap;

use serde::Serialize;
use touchline_kit::keys::canonical;
use touchline_kit::tree::Machine;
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

impl Tree {
    /// `state` needs only the keys that the evaluation comes to.
    pub fn evaluate(&self, state: &[(String, f64)]) -> Result<Evaluation, Problem> {
        let state: HashMap<&str, f64> = state.iter().map(|(key, value)| (canonical(key), *value)).collect();
        let values = Vec::from_iter(self.program.state_keys.iter().map(|key| state.get(key.as_str()).copied()));
        let (mut machine, mut missing) = (Machine::new(&self.program), None);
        machine.evaluate(|key| {
            missing = missing.or(values[key].is_none().then_some(key));
            values[key].unwrap_or(0.0)
        });
        let path = machine.path().iter().map(|visit| Visit {
            node: self.program.nodes[visit.node].name.clone(),
            depth: visit.depth,
            decision: visit.decision,
        });
        let assigned = self.program.data_keys.iter().zip(machine.data());
        let mut data = Vec::from_iter(assigned.filter_map(|(key, value)| Some((key.clone(), (*value)?))));
        data.sort_by(|a, b| a.0.cmp(&b.0));

        let Some(missing) = missing else { return Ok(Evaluation { data, path: path.collect() }) };
        let key = brief(&self.program.state_keys[missing]);
        let unused = state.keys().copied().filter(|given| !self.program.state_keys.iter().any(|key| key == given));
        let help = closest(&key, unused)
            .map_or("add it to --state".into(), |near| format!("add it to --state, which has {near:?}"));
        Err(self.state_places[missing].error(format!("state[{key:?}] is needed, and was not given")).help(help))
    }
}
