//! A network as it is put together. A step whose operands are all known is worked out at once.

use touchline_policy::network::{BLOCK, Function, Network, Operator, Reducer, Step};

use crate::error::{Flaw, Result, unless};
use crate::proto::{self, DOUBLE, FLOAT};

/// These keep compiling quick, and are several times what a team has the fuel for.
const MOST_NUMBERS: usize = 64 << 20;
const MOST_PRODUCTS: usize = 1 << 30;
const MOST_AXES: usize = 8;

#[derive(Clone, Debug)]
pub struct Tensor {
    pub value: usize,
    pub shape: Vec<usize>,
    /// Whether its type is one of the integers. They are held as floats too, which is exact for any size or place.
    pub is_whole: bool,
}

#[derive(Default)]
pub struct Graph {
    network: Network,
    /// For each value, whether it is the same for every observation.
    is_known: Vec<bool>,
    numbers: usize,
    products: usize,
}

/// How many numbers a shape has. One past counting has the most.
pub fn size(shape: &[usize]) -> usize {
    shape.iter().fold(1, |all, &size| all.saturating_mul(size))
}

impl Tensor {
    pub fn size(&self) -> usize {
        size(&self.shape)
    }

    pub fn reshaped(&self, shape: Vec<usize>) -> Result<Tensor, Flaw> {
        unless(size(&shape) == self.size(), || format!("cannot make the shape {:?} into {shape:?}", self.shape))?;
        Ok(Tensor { shape, ..self.clone() })
    }

    /// A negative one counts from the last.
    pub fn axis(&self, axis: i64) -> Result<usize, Flaw> {
        place_among(self.shape.len(), axis).ok_or_else(|| format!("asks for axis {axis} of the shape {:?}", self.shape))
    }
}

/// A negative place counts from the end.
pub fn place_among(count: usize, place: i64) -> Option<usize> {
    usize::try_from(if place < 0 { place + count as i64 } else { place }).ok().filter(|&place| place < count)
}

impl Graph {
    /// It comes before anything else.
    pub fn input(&mut self, shape: Vec<usize>) -> Result<Tensor, Flaw> {
        self.make_room(&shape)?;
        Ok(self.add(vec![0.0; size(&shape)], false, shape, false))
    }

    pub fn constant(&mut self, numbers: Vec<f32>, shape: Vec<usize>, is_whole: bool) -> Result<Tensor, Flaw> {
        unless(numbers.len() == size(&shape), || format!("has {} numbers for the shape {shape:?}", numbers.len()))?;
        self.make_room(&shape)?;
        Ok(self.add(numbers, true, shape, is_whole))
    }

    /// `raw` is its bytes, wherever they were kept.
    pub fn read(&mut self, tensor: &proto::Tensor, raw: &[u8]) -> Result<Tensor, Flaw> {
        let unknown = || format!("is of ONNX's type {}; only numbers of 32 or 64 bits will do", tensor.element);
        let numbers = tensor.numbers(raw).ok_or_else(unknown)?;
        unless(!numbers.iter().any(|one| one.is_nan()), || "has a NaN in it, so its training has gone wrong".into())?;
        let shape = tensor.shape.iter().map(|&size| size as usize).collect();
        self.constant(numbers, shape, !matches!(tensor.element, FLOAT | DOUBLE))
    }

    /// What is the same for every observation.
    pub fn known(&self, tensor: &Tensor) -> Result<&[f32], Flaw> {
        unless(self.is_known[tensor.value], || "needs a constant, where it has what the observation changes".into())?;
        Ok(&self.network.values[tensor.value])
    }

    pub fn map(&mut self, function: Function, of: &Tensor) -> Result<Tensor, Flaw> {
        self.step(Step::Map(function, of.value), of.shape.clone(), of.is_whole)
    }

    /// Each is first spread to the shape of the other.
    pub fn zip(&mut self, operator: Operator, a: &Tensor, b: &Tensor) -> Result<Tensor, Flaw> {
        let a = self.spread(a, &b.shape)?;
        let b = self.spread(b, &a.shape)?;
        self.step(Step::Zip(operator, a.value, b.value), a.shape, a.is_whole && b.is_whole)
    }

    pub fn with(&mut self, operator: Operator, a: &Tensor, number: f32) -> Result<Tensor, Flaw> {
        let number = self.constant(vec![number], Vec::new(), false)?;
        self.zip(operator, a, &number)
    }

    /// Broadcasting, as NumPy has it.
    pub fn spread(&mut self, tensor: &Tensor, to: &[usize]) -> Result<Tensor, Flaw> {
        let axes = tensor.shape.len().max(to.len());
        let [own, wanted] = [&tensor.shape[..], to].map(|shape| [&vec![1; axes - shape.len()], shape].concat());
        let fits = own.iter().zip(&wanted).all(|(&a, &b)| a == b || a == 1 || b == 1);
        unless(fits, || format!("cannot put the shapes {:?} and {to:?} together", tensor.shape))?;
        let shape = own.iter().zip(wanted).map(|(&own, wanted)| if own == 1 { wanted } else { own }).collect();
        self.pick(&tensor.reshaped(own.clone())?, shape, |at| at.iter().zip(&own).map(|(at, size)| at % size).collect())
    }

    /// The axes in this order.
    pub fn transpose(&mut self, tensor: &Tensor, order: &[usize]) -> Result<Tensor, Flaw> {
        let places = (0..tensor.shape.len()).map(|axis| order.iter().position(|&one| one == axis));
        let places = places.collect::<Option<Vec<_>>>().filter(|places| places.len() == order.len());
        let places = places.ok_or_else(|| format!("cannot put the shape {:?} in the order {order:?}", tensor.shape))?;
        let shape = order.iter().map(|&axis| tensor.shape[axis]).collect();
        self.pick(tensor, shape, |at| places.iter().map(|&place| at[place]).collect())
    }

    /// `source` says, of each index of the new shape, the index in the old one that it is taken from.
    pub fn pick(
        &mut self,
        from: &Tensor,
        shape: Vec<usize>,
        source: impl Fn(&[usize]) -> Vec<usize>,
    ) -> Result<Tensor, Flaw> {
        self.make_room(&shape)?;
        let mut index = vec![0; shape.len()];
        let place = |mut flat: usize| {
            for (at, size) in index.iter_mut().zip(&shape).rev() {
                (*at, flat) = (flat % size, flat / size);
            }
            source(&index).iter().zip(&from.shape).fold(0, |flat, (at, size)| flat * size + at) as u32
        };
        let places = Vec::from_iter((0..size(&shape)).map(place));
        if places.iter().copied().eq(0..from.size() as u32) {
            return from.reshaped(shape);
        }
        self.step(Step::Pick { from: from.value, places }, shape, from.is_whole)
    }

    /// Along the first axis. They are alike in the others.
    pub fn join(&mut self, parts: &[Tensor], shape: Vec<usize>) -> Result<Tensor, Flaw> {
        let is_whole = parts.iter().all(|part| part.is_whole);
        self.step(Step::Join(parts.iter().map(|part| part.value).collect()), shape, is_whole)
    }

    /// The axes stay, each with a size of 1.
    pub fn reduce(&mut self, reducer: Reducer, tensor: &Tensor, axes: &[usize]) -> Result<Tensor, Flaw> {
        let (last, first): (Vec<_>, Vec<_>) = (0..tensor.shape.len()).partition(|axis| axes.contains(axis));
        let width = size(&Vec::from_iter(last.iter().map(|&axis| tensor.shape[axis])));
        unless(width > 0, || "has nothing to work on".into())?;
        let rows = self.transpose(tensor, &[first, last].concat())?.value;
        let shape = (0..).zip(&tensor.shape).map(|(axis, &size)| if axes.contains(&axis) { 1 } else { size }).collect();
        self.step(Step::Reduce { reducer, rows, width }, shape, tensor.is_whole || matches!(reducer, Reducer::ArgMax))
    }

    /// Its last axis times a matrix.
    pub fn dense(&mut self, rows: &Tensor, matrix: &Tensor) -> Result<Tensor, Flaw> {
        let (inputs, outputs, others) = match (&rows.shape[..], &matrix.shape[..]) {
            ([others @ .., last], &[inputs, outputs]) if *last == inputs && inputs > 0 => (inputs, outputs, others),
            (a, b) => return Err(format!("cannot multiply the shape {a:?} by {b:?}")),
        };
        self.products = self.products.saturating_add(rows.size().saturating_mul(outputs));
        unless(self.products <= MOST_PRODUCTS, || format!("takes it past the limit of {MOST_PRODUCTS} products"))?;
        // The last block is filled up with a column whose sums are thrown away.
        let blocks = vec![outputs.div_ceil(BLOCK), inputs, BLOCK];
        let weights = self.pick(matrix, blocks, |at| vec![at[1], (at[0] * BLOCK + at[2]).min(outputs - 1)])?.value;
        self.step(Step::Dense { rows: rows.value, weights, inputs, outputs }, [others, &[outputs]].concat(), false)
    }

    /// The network, with only what its output needs; and how many products that takes.
    pub fn finish(self, output: &Tensor) -> (Network, usize) {
        let mut network = Network { output: output.value, ..self.network };
        let mut is_needed = vec![false; network.values.len()];
        (is_needed[0], is_needed[output.value]) = (true, true);
        for (value, step) in network.steps.iter().rev() {
            if is_needed[*value] {
                step.operands().into_iter().for_each(|operand| is_needed[operand] = true);
            }
        }
        network.steps.retain(|(value, _)| is_needed[*value]);
        network.values.iter_mut().zip(is_needed).filter(|(_, is_needed)| !is_needed).for_each(|(one, _)| one.clear());
        (network, self.products)
    }

    fn step(&mut self, step: Step, shape: Vec<usize>, is_whole: bool) -> Result<Tensor, Flaw> {
        self.make_room(&shape)?;
        let (is_known, mut numbers) = (step.operands().iter().all(|&value| self.is_known[value]), Vec::new());
        if is_known {
            step.apply(&self.network.values, &mut numbers);
        } else {
            self.network.steps.push((self.network.values.len(), step));
        }
        Ok(self.add(numbers, is_known, shape, is_whole))
    }

    fn add(&mut self, numbers: Vec<f32>, is_known: bool, shape: Vec<usize>, is_whole: bool) -> Tensor {
        self.network.values.push(numbers);
        self.is_known.push(is_known);
        Tensor { value: self.is_known.len() - 1, shape, is_whole }
    }

    fn make_room(&mut self, shape: &[usize]) -> Result<(), Flaw> {
        unless(shape.len() <= MOST_AXES, || format!("has {} axes, and the limit is {MOST_AXES}", shape.len()))?;
        // A size of 0 must not hide another that is past counting.
        self.numbers = self.numbers.saturating_add(shape.iter().fold(1, |all, &size| size.max(1).saturating_mul(all)));
        unless(self.numbers <= MOST_NUMBERS, || format!("takes it past the limit of {MOST_NUMBERS} numbers"))
    }
}
