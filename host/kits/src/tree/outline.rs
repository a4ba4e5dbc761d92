use serde::{Deserialize, Serialize};

use super::Tree;

/// All that a plot shows of a tree. A component carries its own, so this format only gains fields.
#[derive(Serialize, Deserialize)]
pub struct Outline {
    /// The root first.
    pub(super) nodes: Vec<OutlineNode>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct OutlineNode {
    pub name: String,
    pub info: String,
    pub actions: Vec<String>,
    pub decision: Option<String>,
    pub yes: Vec<usize>,
    pub no: Vec<usize>,
}

impl Tree {
    pub fn outline(&self) -> Outline {
        let nodes = self.program.nodes.iter().zip(&self.written).map(|(node, written)| OutlineNode {
            name: node.name.clone(),
            info: written.info.clone(),
            actions: written.actions.iter().map(|action| action.to_string()).collect(),
            decision: written.decision.as_ref().map(|decision| decision.to_string()),
            yes: node.yes.clone(),
            no: node.no.clone(),
        });
        Outline { nodes: nodes.collect() }
    }
}
