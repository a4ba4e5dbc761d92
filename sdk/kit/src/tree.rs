//! A compiled decision tree, and the one machine that runs it: in a match, and for `tree eval`.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Program {
    /// The root first. They form no cycle.
    pub nodes: Vec<Node>,
    /// The keys that [`Op::State`] and [`Op::Data`] stand for.
    pub state_keys: Vec<String>,
    pub data_keys: Vec<String>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Node {
    pub name: String,
    pub action: Vec<Op>,
    /// Empty if there is none.
    pub decision: Vec<Op>,
    pub yes: Vec<usize>,
    pub no: Vec<usize>,
}

impl Program {
    /// Where a key is in [`Machine::data`], if the tree has it.
    pub fn place_of(&self, data_key: &str) -> Option<usize> {
        self.data_keys.iter().position(|key| key == data_key)
    }
}

/// For a stack of numbers, in which true is 1 and whatever is not 0 is true.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Op {
    Number(f64),
    State(usize),
    Data(usize),
    Store(usize),
    Unary(Unary),
    Binary(Binary),
    Skip(usize),
    /// Takes a number, and skips so many operations if it is false.
    SkipUnless(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Unary {
    Negate,
    Not,
    Truth,
    Abs,
    Sqrt,
    Floor,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Binary {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Equal,
    Unequal,
    Min,
    Max,
    Hypot,
}

/// A node that an evaluation came to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Visit {
    pub node: usize,
    pub depth: usize,
    pub decision: Option<bool>,
}

pub struct Machine<'a> {
    program: &'a Program,
    stack: Vec<f64>,
    state: Vec<Option<f64>>,
    data: Vec<Option<f64>>,
    path: Vec<Visit>,
}

/// The path that the host was last told of, for one player.
#[derive(Default)]
pub struct Told(Vec<Visit>);

impl Told {
    /// The viewer is shown no more of a path than this.
    const LONGEST: usize = 500;

    /// What to give `explain`, if the path is another: each node's number, and then 1 for yes, 0 for no or −1.
    pub fn news(&mut self, machine: &Machine<'_>) -> Option<Vec<f32>> {
        let path = &machine.path[..machine.path.len().min(Told::LONGEST)];
        (self.0 != path).then(|| {
            path.clone_into(&mut self.0);
            path.iter().flat_map(|visit| [visit.node as f32, visit.decision.map_or(-1.0, f32::from)]).collect()
        })
    }
}

impl<'a> Machine<'a> {
    pub fn new(program: &'a Program) -> Machine<'a> {
        let (state, data) = (vec![None; program.state_keys.len()], vec![None; program.data_keys.len()]);
        Machine { program, stack: Vec::new(), state, data, path: Vec::new() }
    }

    /// `state` gives a key's value. It is asked once in an evaluation, and only if the key is needed.
    pub fn evaluate(&mut self, mut state: impl FnMut(usize) -> f64) {
        self.state.fill(None);
        self.data.fill(None);
        self.path.clear();
        self.run_node(0, 0, &mut state);
    }

    /// The value of each data key that the last evaluation assigned.
    pub fn data(&self) -> &[Option<f64>] {
        &self.data
    }

    pub fn path(&self) -> &[Visit] {
        &self.path
    }

    /// The last evaluation's path and data, for a log.
    pub fn in_words(&self) -> String {
        let names = self.path.iter().map(|visit| self.program.nodes[visit.node].name.as_str());
        let values = self.program.data_keys.iter().zip(&self.data);
        let values = values.filter_map(|(key, value)| Some(format!("{key}={}", (*value)? as f32)));
        format!("{}; {}", Vec::from_iter(names).join(" > "), Vec::from_iter(values).join(" "))
    }

    fn run_node(&mut self, number: usize, depth: usize, state: &mut impl FnMut(usize) -> f64) {
        let node = &self.program.nodes[number];
        self.run(&node.action, state);
        self.run(&node.decision, state);
        let decision = self.stack.pop().map(|answer| answer != 0.0);
        self.path.push(Visit { node: number, depth, decision });
        for &child in if decision == Some(false) { &node.no } else { &node.yes } {
            self.run_node(child, depth + 1, state);
        }
    }

    fn run(&mut self, code: &[Op], state: &mut impl FnMut(usize) -> f64) {
        let mut next = 0;
        while let Some(op) = code.get(next) {
            next += 1;
            let value = match *op {
                Op::Number(number) => number,
                Op::State(key) => *self.state[key].get_or_insert_with(|| state(key)),
                Op::Data(key) => self.data[key].unwrap_or(0.0),
                Op::Unary(unary) => unary.of(self.pop()),
                Op::Binary(binary) => {
                    let right = self.pop();
                    binary.of(self.pop(), right)
                }
                Op::Store(key) => {
                    self.data[key] = Some(self.pop());
                    continue;
                }
                Op::SkipUnless(_) if self.pop() != 0.0 => continue,
                Op::Skip(count) | Op::SkipUnless(count) => {
                    next += count;
                    continue;
                }
            };
            self.stack.push(value);
        }
    }

    fn pop(&mut self) -> f64 {
        self.stack.pop().expect("the compiler gives each operation its operands")
    }
}

impl Unary {
    fn of(self, value: f64) -> f64 {
        match self {
            Unary::Negate => -value,
            Unary::Not => (value == 0.0).into(),
            Unary::Truth => (value != 0.0).into(),
            Unary::Abs => value.abs(),
            Unary::Sqrt => value.sqrt(),
            Unary::Floor => value.floor(),
        }
    }
}

impl Binary {
    fn of(self, left: f64, right: f64) -> f64 {
        match self {
            Binary::Add => left + right,
            Binary::Subtract => left - right,
            Binary::Multiply => left * right,
            Binary::Divide => left / right,
            Binary::Remainder => left % right,
            Binary::Less => (left < right).into(),
            Binary::AtMost => (left <= right).into(),
            Binary::Greater => (left > right).into(),
            Binary::AtLeast => (left >= right).into(),
            Binary::Equal => (left == right).into(),
            Binary::Unequal => (left != right).into(),
            Binary::Min => left.min(right),
            Binary::Max => left.max(right),
            Binary::Hypot => (left * left + right * right).sqrt(),
        }
    }
}
