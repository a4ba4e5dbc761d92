//! A feed-forward network, as steps over flat rows of numbers. All that has to do with shapes was settled when it was
//! compiled. The same code works out its constants then, and runs it in a match.

use serde::{Deserialize, Serialize};

use crate::encoding::{best, flag};

/// A dense layer works out this many outputs at once, in registers.
pub const BLOCK: usize = 32;

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Network {
    /// The input, and then constants and the results of steps. Each is known by its place.
    pub values: Vec<Vec<f32>>,
    /// Each with the value that it works out.
    pub steps: Vec<(usize, Step)>,
    pub output: usize,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Step {
    /// Each row of `inputs` numbers times a matrix, which is kept in blocks of [`BLOCK`] columns.
    Dense {
        rows: usize,
        weights: usize,
        inputs: usize,
        outputs: usize,
    },
    Map(Function, usize),
    /// Of two values of one length.
    Zip(Operator, usize, usize),
    /// One number for each row of `width`.
    Reduce {
        reducer: Reducer,
        rows: usize,
        width: usize,
    },
    Pick {
        from: usize,
        places: Vec<u32>,
    },
    Join(Vec<usize>),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Function {
    Abs,
    Elu(f32),
    Erf,
    Exp,
    LeakyRelu(f32),
    Log,
    Relu,
    Sigmoid,
    Softplus,
    Sqrt,
    Tanh,
    Trunc,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Operator {
    Add,
    Sub,
    Mul,
    Div,
    Min,
    Max,
    Pow,
    /// These two give 1 or 0.
    Equal,
    Less,
    /// The second, or 0 where the first is. Unlike a product, it hides an infinity.
    Mask,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Reducer {
    Sum,
    Max,
    ArgMax,
}

impl Network {
    pub fn input(&mut self) -> &mut [f32] {
        &mut self.values[0]
    }

    pub fn run(&mut self) -> &[f32] {
        for (value, step) in &self.steps {
            let mut result = std::mem::take(&mut self.values[*value]);
            result.clear();
            step.apply(&self.values, &mut result);
            self.values[*value] = result;
        }
        &self.values[self.output]
    }
}

impl Step {
    /// The values that it reads.
    pub fn operands(&self) -> Vec<usize> {
        match *self {
            Step::Dense { rows: a, weights: b, .. } | Step::Zip(_, a, b) => vec![a, b],
            Step::Map(_, one) | Step::Reduce { rows: one, .. } | Step::Pick { from: one, .. } => vec![one],
            Step::Join(ref parts) => parts.clone(),
        }
    }

    /// Adds its numbers to `result`. Vectors take a sixth of the fuel, and change no sum, since none is reordered.
    #[cfg_attr(target_family = "wasm", target_feature(enable = "simd128"))]
    pub fn apply(&self, values: &[Vec<f32>], result: &mut Vec<f32>) {
        match *self {
            Step::Dense { rows, weights, inputs, outputs } => {
                for row in values[rows].chunks(inputs) {
                    let end = result.len() + outputs;
                    for block in values[weights].as_chunks::<BLOCK>().0.chunks(inputs) {
                        let mut sums = [0.0; BLOCK];
                        for (input, weights) in row.iter().zip(block) {
                            (0..BLOCK).for_each(|at| sums[at] += input * weights[at]);
                        }
                        result.extend(sums);
                    }
                    result.truncate(end);
                }
            }
            Step::Map(function, of) => result.extend(values[of].iter().map(|&x| function.of(x))),
            Step::Zip(operator, a, b) => {
                result.extend(values[a].iter().zip(&values[b]).map(|(&a, &b)| operator.of(a, b)));
            }
            Step::Reduce { reducer, rows, width } => {
                result.extend(values[rows].chunks(width).map(|row| reducer.of(row)));
            }
            Step::Pick { from, ref places } => result.extend(places.iter().map(|&at| values[from][at as usize])),
            Step::Join(ref parts) => parts.iter().for_each(|&part| result.extend(&values[part])),
        }
    }
}

impl Function {
    #[inline]
    fn of(self, x: f32) -> f32 {
        let bent = |below: f32| if x < 0.0 { below } else { x };
        match self {
            Function::Abs => x.abs(),
            Function::Elu(alpha) => bent(alpha * libm::expm1f(x)),
            Function::Erf => libm::erff(x),
            Function::Exp => libm::expf(x),
            Function::LeakyRelu(alpha) => bent(alpha * x),
            Function::Log => libm::logf(x),
            Function::Relu => bent(0.0),
            Function::Sigmoid => 1.0 / (1.0 + libm::expf(-x)),
            Function::Softplus => x.max(0.0) + libm::log1pf(libm::expf(-x.abs())),
            Function::Sqrt => x.sqrt(),
            Function::Tanh => libm::tanhf(x),
            Function::Trunc => x.trunc(),
        }
    }
}

impl Operator {
    #[inline]
    fn of(self, a: f32, b: f32) -> f32 {
        match self {
            Operator::Add => a + b,
            Operator::Sub => a - b,
            Operator::Mul => a * b,
            Operator::Div => a / b,
            Operator::Min => a.min(b),
            Operator::Max => a.max(b),
            Operator::Pow => libm::powf(a, b),
            Operator::Equal => flag(a == b),
            Operator::Less => flag(a < b),
            Operator::Mask if a == 0.0 => 0.0,
            Operator::Mask => b,
        }
    }
}

impl Reducer {
    fn of(self, row: &[f32]) -> f32 {
        match self {
            Reducer::Sum => row.iter().sum(),
            Reducer::Max => row.iter().copied().fold(f32::NEG_INFINITY, f32::max),
            Reducer::ArgMax => best(row),
        }
    }
}
