use prost::Message;

use crate::proto::{FLOAT, Graph, Kind, Model, Node, OperatorSet, Port, Shape, Size, Tensor, TensorKind};

/// The ONNX file of a network of one layer. `weights` has a row for each input, with a number for each output.
pub fn linear(weights: &[Vec<f32>], bias: &[f32]) -> Vec<u8> {
    let (inputs, outputs) = (weights.len() as i64, bias.len() as i64);
    let tensor =
        |name: &str, shape, floats| Tensor { name: name.into(), shape, floats, element: FLOAT, ..Tensor::default() };
    let port = |name: &str, size| {
        let shape = Some(Shape { sizes: [1, size].map(|size| Size { fixed: Some(size) }).into() });
        Port { name: name.into(), kind: Some(Kind { tensor: Some(TensorKind { element: FLOAT, shape }) }) }
    };
    let node = Node {
        operator: "Gemm".into(),
        inputs: ["observation", "weights", "bias"].map(Into::into).into(),
        outputs: vec!["action".into()],
        ..Node::default()
    };
    let graph = Graph {
        name: "policy".into(),
        nodes: vec![node],
        initializers: vec![
            tensor("weights", vec![inputs, outputs], weights.concat()),
            tensor("bias", vec![outputs], bias.into()),
        ],
        inputs: vec![port("observation", inputs)],
        outputs: vec![port("action", outputs)],
    };
    let operator_sets = vec![OperatorSet { domain: String::new(), version: 20 }];
    Model { ir_version: 9, graph: Some(graph), operator_sets }.encode_to_vec()
}
