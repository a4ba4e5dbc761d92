//! The operators that only move numbers about.

use crate::error::{Flaw, Result, unless};
use crate::graph::{Graph, Tensor, place_among, size};
use crate::node::Node;

pub fn shape(graph: &mut Graph, node: &Node<'_>) -> Result<Tensor, Flaw> {
    let shape = &node.input(0)?.shape;
    let axes = range(shape.len(), node.int("start", 0), node.int("end", i64::MAX), 1)?;
    graph.constant(axes.iter().map(|&axis| shape[axis] as f32).collect(), vec![axes.len()], true)
}

pub fn reshape(graph: &mut Graph, node: &Node<'_>) -> Result<Tensor, Flaw> {
    let (x, asked) = (node.input(0)?, node.required_ints(graph, 1, "shape")?);
    let size_at = |(axis, &size): (usize, &i64)| match size {
        0 if node.int("allowzero", 0) == 0 => x.shape.get(axis).copied().unwrap_or(0),
        _ => usize::try_from(size).unwrap_or(1),
    };
    let mut shape = Vec::from_iter(asked.iter().enumerate().map(size_at));
    if let Some(open) = asked.iter().position(|&size| size == -1) {
        shape[open] = x.size().checked_div(size(&shape)).unwrap_or(0);
    }
    x.reshaped(shape)
}

pub fn flatten(_: &mut Graph, node: &Node<'_>) -> Result<Tensor, Flaw> {
    let x = node.input(0)?;
    let (before, after) = x.shape.split_at(range(x.shape.len(), 0, node.int("axis", 1), 1)?.len());
    x.reshaped(vec![size(before), size(after)])
}

pub fn squeeze(graph: &mut Graph, node: &Node<'_>) -> Result<Tensor, Flaw> {
    let x = node.input(0)?;
    let axes = match node.ints(graph, 1, "axes")? {
        Some(axes) => axes.iter().map(|&axis| x.axis(axis)).collect::<Result<_, _>>()?,
        None => Vec::from_iter((0..x.shape.len()).filter(|&axis| x.shape[axis] == 1)),
    };
    without(x, &axes)
}

pub fn without(x: &Tensor, axes: &[usize]) -> Result<Tensor, Flaw> {
    x.reshaped((0..x.shape.len()).filter(|axis| !axes.contains(axis)).map(|axis| x.shape[axis]).collect())
}

pub fn unsqueeze(graph: &mut Graph, node: &Node<'_>) -> Result<Tensor, Flaw> {
    let (x, asked) = (node.input(0)?, node.required_ints(graph, 1, "axes")?);
    let (count, mut sizes) = (x.shape.len() + asked.len(), x.shape.iter().copied());
    let is_new = |axis| asked.iter().any(|&asked| place_among(count, asked) == Some(axis));
    let shape = (0..count).map(|axis| if is_new(axis) { Some(1) } else { sizes.next() }).collect::<Option<_>>();
    x.reshaped(shape.ok_or_else(|| format!("cannot add the axes {asked:?} to the shape {:?}", x.shape))?)
}

pub fn expand(graph: &mut Graph, node: &Node<'_>) -> Result<Tensor, Flaw> {
    let shape = node.required_ints(graph, 1, "shape")?;
    graph.spread(node.input(0)?, &Vec::from_iter(shape.iter().map(|&size| size as usize)))
}

pub fn fill(graph: &mut Graph, node: &Node<'_>) -> Result<Tensor, Flaw> {
    let value = match node.attribute("value").and_then(|value| value.tensor.as_ref()) {
        Some(tensor) => graph.read(tensor, &tensor.raw)?,
        None => graph.constant(vec![0.0], Vec::new(), false)?,
    };
    let shape = node.required_ints(graph, 0, "shape")?;
    graph.spread(&value.reshaped(Vec::new())?, &Vec::from_iter(shape.iter().map(|&size| size as usize)))
}

pub fn transpose(graph: &mut Graph, node: &Node<'_>) -> Result<Tensor, Flaw> {
    let x = node.input(0)?;
    let order = match node.attribute("perm") {
        Some(order) => order.ints.iter().map(|&axis| axis as usize).collect(),
        None => Vec::from_iter((0..x.shape.len()).rev()),
    };
    graph.transpose(x, &order)
}

pub fn concat(graph: &mut Graph, node: &Node<'_>) -> Result<Tensor, Flaw> {
    let first = node.input(0)?;
    let axis = first.axis(node.int("axis", 0))?;
    let mut order = Vec::from_iter(0..first.shape.len());
    order.swap(0, axis);
    let parts =
        node.inputs.iter().flatten().map(|part| graph.transpose(part, &order)).collect::<Result<Vec<_>, _>>()?;
    let rest = &parts[0].shape[1..];
    unless(parts.iter().all(|part| part.shape[1..] == *rest), || "joins parts of different shapes".into())?;
    let joined = graph.join(&parts, [&[parts.iter().map(|part| part.shape[0]).sum()], rest].concat())?;
    graph.transpose(&joined, &order)
}

pub fn gather(graph: &mut Graph, node: &Node<'_>) -> Result<Tensor, Flaw> {
    let (x, indices) = (node.input(0)?, node.input(1)?);
    let axis = x.axis(node.int("axis", 0))?;
    let place = |&asked: &f32| {
        place_among(x.shape[axis], asked as i64).ok_or_else(|| format!("asks for number {asked} of {}", x.shape[axis]))
    };
    let places = graph.known(indices)?.iter().map(place).collect::<Result<Vec<_>, _>>()?;
    along(graph, x, axis, &places)?.reshaped([&x.shape[..axis], &indices.shape, &x.shape[axis + 1..]].concat())
}

pub fn slice(graph: &mut Graph, node: &Node<'_>) -> Result<Tensor, Flaw> {
    let (starts, ends) = (node.required_ints(graph, 1, "starts")?, node.required_ints(graph, 2, "ends")?);
    let axes = node.ints(graph, 3, "axes")?.unwrap_or_else(|| (0..starts.len() as i64).collect());
    let steps = node.ints(graph, 4, "steps")?.unwrap_or_else(|| vec![1; starts.len()]);
    let mut cuts = starts.into_iter().zip(ends).zip(axes.into_iter().zip(steps));
    cuts.try_fold(node.input(0)?.clone(), |x, ((start, end), (axis, step))| {
        let axis = x.axis(axis)?;
        along(graph, &x, axis, &range(x.shape[axis], start, end, step)?)
    })
}

pub fn split(graph: &mut Graph, node: &Node<'_>) -> Result<Vec<Tensor>, Flaw> {
    let x = node.input(0)?;
    let axis = x.axis(node.int("axis", 0))?;
    let even = || vec![x.shape[axis].div_ceil(node.outputs) as i64; node.outputs];
    let (sizes, mut end) = (node.ints(graph, 1, "split")?.unwrap_or_else(even), 0_i64);
    let part = |size| {
        let start = end;
        end = end.saturating_add(size);
        along(graph, x, axis, &range(x.shape[axis], start, end, 1)?)
    };
    sizes.into_iter().map(part).collect()
}

/// Those places of one axis.
fn along(graph: &mut Graph, x: &Tensor, axis: usize, places: &[usize]) -> Result<Tensor, Flaw> {
    let with = |all: &[usize], one| [&all[..axis], &[one], &all[axis + 1..]].concat();
    graph.pick(x, with(&x.shape, places.len()), |at| with(at, places[at[axis]]))
}

/// The places among `count` that Python's `[start:end:step]` gives.
fn range(count: usize, start: i64, end: i64, step: i64) -> Result<Vec<usize>, Flaw> {
    unless(step != 0, || "has a step of 0".into())?;
    let (count, shift) = (count as i64, i64::from(step < 0));
    let [start, end] =
        [start, end].map(|at| (if at < 0 { at + count } else { at }).saturating_add(shift).clamp(0, count) as usize);
    let stride = step.unsigned_abs() as usize;
    Ok(if step > 0 { (start..end).step_by(stride).collect() } else { (end..start).rev().step_by(stride).collect() })
}
