//! Reading a model, and compiling the part of it that its first output needs.

use std::collections::{BTreeSet, HashMap, HashSet};

use prost::Message;
use touchline_policy::network::Network;

use crate::error::{Error, Flaw, Result};
use crate::graph::{Graph, Tensor, size};
use crate::node::Node;
use crate::operators::{Handler, handler};
use crate::proto::{self, FLOAT, INT64};

/// Finds a file of weights, by its path from the model.
type Beside<'a> = &'a dyn Fn(&str) -> Option<&'a [u8]>;

pub struct Model {
    graph: proto::Graph,
    input: String,
    /// For one observation, whatever batch it was exported with.
    input_shape: Vec<usize>,
    output: String,
}

pub struct Compiled {
    pub network: Network,
    pub outputs: usize,
    /// How many weights are multiplied in one pass.
    pub products: usize,
}

impl Model {
    pub fn read(bytes: &[u8]) -> Result<Model> {
        let model = proto::Model::decode(bytes).map_err(|error| Error::NotOnnx(error.to_string()))?;
        let graph = model.graph.ok_or_else(|| Error::NotOnnx("it has no graph".into()))?;
        let output = graph.outputs.first().ok_or_else(|| Error::NotOnnx("it has no output".into()))?.name.clone();
        let weights = HashSet::<_>::from_iter(graph.initializers.iter().map(|tensor| &tensor.name));
        let inputs = Vec::from_iter(graph.inputs.iter().filter(|input| !weights.contains(&input.name)));
        let [input] = inputs[..] else {
            return Err(Error::Inputs(inputs.iter().map(|one| one.name.clone()).collect()));
        };
        Ok(Model { input: input.name.clone(), input_shape: shape_of(input)?, output, graph })
    }

    pub fn input_shape(&self) -> &[usize] {
        &self.input_shape
    }

    pub fn inputs(&self) -> usize {
        size(&self.input_shape)
    }

    /// The paths of the files that hold its larger weights.
    pub fn weight_files(&self) -> BTreeSet<&str> {
        let pairs = self.graph.initializers.iter().flat_map(|tensor| &tensor.external);
        pairs.filter(|pair| pair.key == "location").map(|pair| &*pair.value).collect()
    }

    /// Other outputs, such as a critic's, are left out, with any operator that only they need.
    pub fn compile(&self, beside: Beside<'_>) -> Result<Compiled> {
        let (nodes, needed) = self.needed();
        let is_known = |node: &proto::Node| {
            ["", "ai.onnx"].contains(&&*node.domain)
                && (node.operator == "Constant" || handler(&node.operator).is_some())
        };
        let unknown =
            BTreeSet::from_iter(nodes.iter().filter(|node| !is_known(node)).map(|node| node.operator.clone()));
        if !unknown.is_empty() {
            return Err(Error::Operators(unknown.into_iter().collect()));
        }

        let mut graph = Graph::default();
        let input = graph.input(self.input_shape.clone()).map_err(|flaw| in_tensor(&self.input, flaw))?;
        let mut tensors = HashMap::from([(&*self.input, input)]);
        for tensor in self.graph.initializers.iter().filter(|tensor| needed.contains(&*tensor.name)) {
            tensors.insert(&tensor.name, constant(&mut graph, tensor, beside)?);
        }
        for node in nodes {
            let results = match node.attributes.first().filter(|_| node.operator == "Constant") {
                Some(value) => vec![constant(&mut graph, &as_tensor(value), beside)?],
                None => apply(&mut graph, node, &tensors).map_err(|flaw| Error::Node {
                    operator: node.operator.clone(),
                    name: node.name.clone(),
                    flaw,
                })?,
            };
            tensors.extend(node.outputs.iter().map(String::as_str).zip(results));
        }
        let output = tensors.get(&*self.output).ok_or_else(|| in_tensor(&self.output, "is never worked out".into()))?;
        let (network, products) = graph.finish(output);
        Ok(Compiled { network, outputs: output.size(), products })
    }

    /// In order, with the names of all that they read.
    fn needed(&self) -> (Vec<&proto::Node>, HashSet<&str>) {
        let (mut nodes, mut names) = (Vec::new(), HashSet::from([&*self.output]));
        for node in self.graph.nodes.iter().rev() {
            if node.outputs.iter().any(|output| names.contains(&**output)) {
                names.extend(node.inputs.iter().map(String::as_str).filter(|name| !name.is_empty()));
                nodes.push(node);
            }
        }
        nodes.reverse();
        (nodes, names)
    }
}

fn apply(graph: &mut Graph, node: &proto::Node, tensors: &HashMap<&str, Tensor>) -> Result<Vec<Tensor>, Flaw> {
    let find = |name: &String| match tensors.get(&**name) {
        None if !name.is_empty() => Err(format!("reads {name:?}, which nothing before it works out")),
        found => Ok(found.cloned()),
    };
    let inputs = node.inputs.iter().map(find).collect::<Result<_, _>>()?;
    let found = Node { inputs, outputs: node.outputs.len(), attributes: &node.attributes };
    match handler(&node.operator).ok_or("has no value")? {
        Handler::One(handler) => Ok(vec![handler(graph, &found)?]),
        Handler::Many(handler) => handler(graph, &found),
    }
}

fn shape_of(input: &proto::Port) -> Result<Vec<usize>> {
    let shape = input.kind.as_ref().and_then(|kind| kind.tensor.as_ref()?.shape.as_ref());
    let mut sizes = Vec::from_iter(shape.iter().flat_map(|shape| &shape.sizes).map(|size| size.fixed));
    if let [batch, _, ..] = &mut sizes[..] {
        *batch = Some(1);
    }
    sizes.iter().map(|size| usize::try_from((*size)?).ok()).collect::<Option<_>>().ok_or_else(|| {
        let sizes = Vec::from_iter(sizes.iter().map(|size| size.map_or("?".into(), |size| size.to_string())));
        Error::OpenShape { name: input.name.clone(), shape: sizes.join(", ") }
    })
}

/// The value of a `Constant` node, in whichever way it is given.
fn as_tensor(value: &proto::Attribute) -> proto::Tensor {
    let floats = |floats, shape| proto::Tensor { element: FLOAT, floats, shape, ..proto::Tensor::default() };
    let ints = |int64s, shape| proto::Tensor { element: INT64, int64s, shape, ..proto::Tensor::default() };
    match &*value.name {
        "value_float" => floats(vec![value.float], Vec::new()),
        "value_floats" => floats(value.floats.clone(), vec![value.floats.len() as i64]),
        "value_int" => ints(vec![value.int], Vec::new()),
        "value_ints" => ints(value.ints.clone(), vec![value.ints.len() as i64]),
        _ => value.tensor.clone().unwrap_or_default(),
    }
}

fn constant(graph: &mut Graph, tensor: &proto::Tensor, beside: Beside<'_>) -> Result<Tensor> {
    graph.read(tensor, raw_bytes(tensor, beside)?).map_err(|flaw| in_tensor(&tensor.name, flaw))
}

fn raw_bytes<'a, 'file: 'a>(tensor: &'a proto::Tensor, beside: Beside<'file>) -> Result<&'a [u8]> {
    let given = |key| tensor.external.iter().find(|pair| pair.key == key).map(|pair| &*pair.value);
    let Some(path) = given("location") else { return Ok(&tensor.raw) };
    let file = beside(path).ok_or_else(|| Error::MissingData(path.into()))?;
    let number = |key, otherwise: usize| given(key).map_or(Some(otherwise), |text| text.parse().ok());
    let rest = number("offset", 0).and_then(|offset| file.get(offset..));
    let part = rest.and_then(|rest| rest.get(..number("length", rest.len())?));
    part.ok_or_else(|| in_tensor(&tensor.name, format!("lies past the end of {path}, which must be of another export")))
}

fn in_tensor(name: &str, flaw: Flaw) -> Error {
    Error::Tensor { name: name.into(), flaw }
}
