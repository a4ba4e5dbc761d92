//! The operators that a team can run, each in terms of a network's few steps.

use std::f32::consts::{FRAC_1_SQRT_2, FRAC_2_SQRT_PI};

use touchline_policy::network::Function::{self, *};
use touchline_policy::network::Operator::{self, *};
use touchline_policy::network::Reducer;

use crate::error::{Flaw, Result, unless};
use crate::graph::{Graph, Tensor, size};
use crate::node::Node;
use crate::proto::{DOUBLE, FLOAT, INT32, INT64};
use crate::reshaping;

pub enum Handler {
    One(fn(&mut Graph, &Node<'_>) -> Result<Tensor, Flaw>),
    Many(fn(&mut Graph, &Node<'_>) -> Result<Vec<Tensor>, Flaw>),
}

/// `docs/networks.md` lists them too.
pub fn handler(operator: &str) -> Option<Handler> {
    Some(Handler::One(match operator {
        "Gemm" => gemm,
        "MatMul" => |graph, node| graph.dense(node.input(0)?, node.input(1)?),

        "Abs" => |graph, node| map(graph, node, Abs),
        "Elu" => |graph, node| map(graph, node, Elu(node.float("alpha", 1.0))),
        "Erf" => |graph, node| map(graph, node, Erf),
        "Exp" => |graph, node| map(graph, node, Exp),
        "LeakyRelu" => |graph, node| map(graph, node, LeakyRelu(node.float("alpha", 0.01))),
        "Log" => |graph, node| map(graph, node, Log),
        "Relu" => |graph, node| map(graph, node, Relu),
        "Sigmoid" => |graph, node| map(graph, node, Sigmoid),
        "Softplus" => |graph, node| map(graph, node, Softplus),
        "Sqrt" => |graph, node| map(graph, node, Sqrt),
        "Tanh" => |graph, node| map(graph, node, Tanh),
        "Neg" => |graph, node| graph.with(Mul, node.input(0)?, -1.0),
        "Reciprocal" => |graph, node| graph.with(Pow, node.input(0)?, -1.0),
        "Clip" => clip,
        "Gelu" => gelu,
        "Cast" => cast,

        "Add" => |graph, node| fold(graph, node, Add),
        "Sub" => |graph, node| fold(graph, node, Sub),
        "Mul" => |graph, node| fold(graph, node, Mul),
        "Min" => |graph, node| fold(graph, node, Min),
        "Max" => |graph, node| fold(graph, node, Max),
        "Pow" => |graph, node| fold(graph, node, Pow),
        "Div" => divide,
        "Equal" => |graph, node| fold(graph, node, Equal),
        "Less" => |graph, node| fold(graph, node, Less),
        "Greater" => |graph, node| graph.zip(Less, node.input(1)?, node.input(0)?),
        "Not" => |graph, node| graph.with(Equal, node.input(0)?, 0.0),
        "Where" => choose,

        "ArgMax" => arg_max,
        "ReduceSum" => |graph, node| reduce(graph, node, |graph, x, axes| graph.reduce(Reducer::Sum, x, axes)),
        "ReduceMax" => |graph, node| reduce(graph, node, |graph, x, axes| graph.reduce(Reducer::Max, x, axes)),
        "ReduceMean" => |graph, node| reduce(graph, node, mean),
        "ReduceLogSumExp" => |graph, node| reduce(graph, node, log_sum_exp),
        "LogSoftmax" => log_softmax,
        "Softmax" => |graph, node| log_softmax(graph, node).and_then(|logs| graph.map(Exp, &logs)),
        "LayerNormalization" => layer_normalization,
        "BatchNormalization" => batch_normalization,

        "Identity" | "Dropout" => |_, node| node.input(0).cloned(),
        "Concat" => reshaping::concat,
        "ConstantOfShape" => reshaping::fill,
        "Expand" => reshaping::expand,
        "Flatten" => reshaping::flatten,
        "Gather" => reshaping::gather,
        "Reshape" => reshaping::reshape,
        "Shape" => reshaping::shape,
        "Slice" => reshaping::slice,
        "Squeeze" => reshaping::squeeze,
        "Transpose" => reshaping::transpose,
        "Unsqueeze" => reshaping::unsqueeze,
        "Split" => return Some(Handler::Many(reshaping::split)),
        _ => return None,
    }))
}

fn gemm(graph: &mut Graph, node: &Node<'_>) -> Result<Tensor, Flaw> {
    let mut factor = |place, flag| match node.int(flag, 0) {
        0 => node.input(place).cloned(),
        _ => graph.transpose(node.input(place)?, &[1, 0]),
    };
    let (rows, matrix) = (factor(0, "transA")?, factor(1, "transB")?);
    let matrix = graph.with(Mul, &matrix, node.float("alpha", 1.0))?;
    let product = graph.dense(&rows, &matrix)?;
    let Some(bias) = node.optional(2) else { return Ok(product) };
    let bias = graph.with(Mul, bias, node.float("beta", 1.0))?;
    graph.zip(Add, &product, &bias)
}

fn map(graph: &mut Graph, node: &Node<'_>, function: Function) -> Result<Tensor, Flaw> {
    graph.map(function, node.input(0)?)
}

fn fold(graph: &mut Graph, node: &Node<'_>, operator: Operator) -> Result<Tensor, Flaw> {
    node.inputs.iter().skip(1).flatten().try_fold(node.input(0)?.clone(), |all, one| graph.zip(operator, &all, one))
}

fn divide(graph: &mut Graph, node: &Node<'_>) -> Result<Tensor, Flaw> {
    let quotient = fold(graph, node, Div)?;
    if quotient.is_whole { graph.map(Trunc, &quotient) } else { Ok(quotient) }
}

fn choose(graph: &mut Graph, node: &Node<'_>) -> Result<Tensor, Flaw> {
    let (yes, no) = (node.input(0)?, graph.with(Equal, node.input(0)?, 0.0)?);
    let (first, second) = (graph.zip(Mask, yes, node.input(1)?)?, graph.zip(Mask, &no, node.input(2)?)?);
    Ok(Tensor { is_whole: node.input(1)?.is_whole, ..graph.zip(Add, &first, &second)? })
}

fn clip(graph: &mut Graph, node: &Node<'_>) -> Result<Tensor, Flaw> {
    let bound = |x: Tensor, (place, name, operator)| match (node.optional(place), node.attribute(name)) {
        (Some(bound), _) => graph.zip(operator, &x, bound),
        (_, Some(bound)) => graph.with(operator, &x, bound.float),
        _ => Ok(x),
    };
    [(1, "min", Max), (2, "max", Min)].into_iter().try_fold(node.input(0)?.clone(), bound)
}

fn gelu(graph: &mut Graph, node: &Node<'_>) -> Result<Tensor, Flaw> {
    let x = node.input(0)?;
    let (function, inner) = if node.attribute("approximate").is_some_and(|how| how.text == b"tanh") {
        let cube = graph.with(Pow, x, 3.0).and_then(|cube| graph.with(Mul, &cube, 0.044715))?;
        (Tanh, graph.zip(Add, x, &cube).and_then(|sum| graph.with(Mul, &sum, FRAC_2_SQRT_PI * FRAC_1_SQRT_2))?)
    } else {
        (Erf, graph.with(Mul, x, FRAC_1_SQRT_2)?)
    };
    let gate = graph.map(function, &inner).and_then(|curve| graph.with(Add, &curve, 1.0))?;
    graph.zip(Mul, x, &gate).and_then(|twice| graph.with(Mul, &twice, 0.5))
}

fn cast(graph: &mut Graph, node: &Node<'_>) -> Result<Tensor, Flaw> {
    match node.int("to", 0) {
        FLOAT | DOUBLE => Ok(Tensor { is_whole: false, ..node.input(0)?.clone() }),
        INT32 | INT64 => Ok(Tensor { is_whole: true, ..map(graph, node, Trunc)? }),
        other => Err(format!("casts to ONNX's type {other}, and only floats and integers of 32 or 64 bits will do")),
    }
}

type Reduction = fn(&mut Graph, &Tensor, &[usize]) -> Result<Tensor, Flaw>;

fn reduce(graph: &mut Graph, node: &Node<'_>, reduction: Reduction) -> Result<Tensor, Flaw> {
    let (x, axes) = (node.input(0)?, node.ints(graph, 1, "axes")?.unwrap_or_default());
    let axes = match axes[..] {
        [] if node.int("noop_with_empty_axes", 0) == 0 => (0..x.shape.len()).collect(),
        _ => axes.iter().map(|&axis| x.axis(axis)).collect::<Result<Vec<_>, _>>()?,
    };
    keeping_axes(node, reduction(graph, x, &axes)?, &axes)
}

fn arg_max(graph: &mut Graph, node: &Node<'_>) -> Result<Tensor, Flaw> {
    unless(node.int("select_last_index", 0) == 0, || "takes the last of equal scores, and not the first".into())?;
    let axis = [node.input(0)?.axis(node.int("axis", 0))?];
    keeping_axes(node, graph.reduce(Reducer::ArgMax, node.input(0)?, &axis)?, &axis)
}

fn keeping_axes(node: &Node<'_>, reduced: Tensor, axes: &[usize]) -> Result<Tensor, Flaw> {
    if node.int("keepdims", 1) == 0 { reshaping::without(&reduced, axes) } else { Ok(reduced) }
}

fn mean(graph: &mut Graph, x: &Tensor, axes: &[usize]) -> Result<Tensor, Flaw> {
    let sum = graph.reduce(Reducer::Sum, x, axes)?;
    graph.with(Div, &sum, x.size() as f32 / sum.size() as f32)
}

/// The highest is taken out first, so that nothing overflows.
fn log_sum_exp(graph: &mut Graph, x: &Tensor, axes: &[usize]) -> Result<Tensor, Flaw> {
    let highest = graph.reduce(Reducer::Max, x, axes)?;
    let powers = graph.zip(Sub, x, &highest).and_then(|lowered| graph.map(Exp, &lowered))?;
    let log = graph.reduce(Reducer::Sum, &powers, axes).and_then(|sum| graph.map(Log, &sum))?;
    graph.zip(Add, &log, &highest)
}

fn log_softmax(graph: &mut Graph, node: &Node<'_>) -> Result<Tensor, Flaw> {
    let x = node.input(0)?;
    let total = log_sum_exp(graph, x, &[x.axis(node.int("axis", -1))?])?;
    graph.zip(Sub, x, &total)
}

fn layer_normalization(graph: &mut Graph, node: &Node<'_>) -> Result<Tensor, Flaw> {
    let x = node.input(0)?;
    let axes = Vec::from_iter(x.axis(node.int("axis", -1))?..x.shape.len());
    let centred = mean(graph, x, &axes).and_then(|mean| graph.zip(Sub, x, &mean))?;
    let variance = graph.zip(Mul, &centred, &centred).and_then(|squares| mean(graph, &squares, &axes))?;
    standardise(graph, node, &centred, &variance, node.input(1)?, node.optional(2))
}

fn batch_normalization(graph: &mut Graph, node: &Node<'_>) -> Result<Tensor, Flaw> {
    unless(node.int("training_mode", 0) == 0, || "is in training mode; call `eval()` before exporting".into())?;
    let x = node.input(0)?;
    let by_channel = |place| {
        let numbers = node.input(place)?;
        numbers.reshaped([vec![size(&numbers.shape)], vec![1; x.shape.len().saturating_sub(2)]].concat())
    };
    let centred = graph.zip(Sub, x, &by_channel(3)?)?;
    standardise(graph, node, &centred, &by_channel(4)?, &by_channel(1)?, Some(&by_channel(2)?))
}

fn standardise(
    graph: &mut Graph,
    node: &Node<'_>,
    centred: &Tensor,
    variance: &Tensor,
    scale: &Tensor,
    bias: Option<&Tensor>,
) -> Result<Tensor, Flaw> {
    let deviation = graph.with(Add, variance, node.float("epsilon", 1e-5)).and_then(|sum| graph.map(Sqrt, &sum))?;
    let scaled = graph.zip(Div, centred, &deviation).and_then(|standard| graph.zip(Mul, &standard, scale))?;
    bias.map_or(Ok(scaled.clone()), |bias| graph.zip(Add, &scaled, bias))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    #[test]
    fn the_manual_lists_every_operator_and_no_other() {
        let between = |text: &'static str, start, end| text.split_once(start).unwrap().1.split_once(end).unwrap().0;
        let names = |text: &'static str, quote| {
            text.split(quote).skip(1).step_by(2).filter(|word| word.starts_with(char::is_uppercase))
        };
        let listed = between(include_str!("../../../docs/networks.md"), "| Operators |", "\n\n");
        let handled = between(include_str!("operators.rs"), "match operator {", "_ => return None");
        assert_eq!(BTreeSet::from_iter(names(listed, '`')), BTreeSet::from_iter(names(handled, '"')));
    }
}
