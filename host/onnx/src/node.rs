use crate::error::{Flaw, Result};
use crate::graph::{Graph, Tensor};
use crate::proto::Attribute;

/// A node, with its inputs found.
pub struct Node<'a> {
    /// None for one that is left out.
    pub inputs: Vec<Option<Tensor>>,
    pub outputs: usize,
    pub attributes: &'a [Attribute],
}

impl Node<'_> {
    pub fn input(&self, place: usize) -> Result<&Tensor, Flaw> {
        self.optional(place).ok_or_else(|| format!("lacks its input {}", place + 1))
    }

    pub fn optional(&self, place: usize) -> Option<&Tensor> {
        self.inputs.get(place)?.as_ref()
    }

    pub fn attribute(&self, name: &str) -> Option<&Attribute> {
        self.attributes.iter().find(|attribute| attribute.name == name)
    }

    pub fn int(&self, name: &str, otherwise: i64) -> i64 {
        self.attribute(name).map_or(otherwise, |attribute| attribute.int)
    }

    pub fn float(&self, name: &str, otherwise: f32) -> f32 {
        self.attribute(name).map_or(otherwise, |attribute| attribute.float)
    }

    /// Later versions of ONNX give as an input what earlier ones gave as an attribute.
    pub fn ints(&self, graph: &Graph, place: usize, name: &str) -> Result<Option<Vec<i64>>, Flaw> {
        match self.optional(place) {
            Some(tensor) => Ok(Some(graph.known(tensor)?.iter().map(|&number| number as i64).collect())),
            None => Ok(self.attribute(name).map(|attribute| attribute.ints.clone())),
        }
    }

    pub fn required_ints(&self, graph: &Graph, place: usize, name: &str) -> Result<Vec<i64>, Flaw> {
        self.ints(graph, place, name)?.ok_or_else(|| format!("lacks its {name}"))
    }
}
