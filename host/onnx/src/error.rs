pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Each reads as a sentence about the file.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("it is not an ONNX model: {0}")]
    NotOnnx(String),
    #[error("it has {} inputs ({}), and a policy has one: the observation", .0.len(), .0.join(", "))]
    Inputs(Vec<String>),
    #[error("its input {name} has the shape [{shape}], in which only the first size may be left open")]
    OpenShape { name: String, shape: String },
    #[error("it uses {}, which a team cannot run: {}", if .0.len() == 1 { "an operator" } else { "operators" }, .0.join(", "))]
    Operators(Vec<String>),
    #[error("its weights are in the file {0:?}, which is not beside it")]
    MissingData(String),
    #[error("its tensor {name:?} {flaw}")]
    Tensor { name: String, flaw: String },
    #[error("its {operator} node {name:?} {flaw}")]
    Node { operator: String, name: String, flaw: String },
}

/// What is wrong with a node or a tensor, as the rest of a sentence about it.
pub type Flaw = String;

pub fn unless(is_right: bool, flaw: impl FnOnce() -> Flaw) -> Result<(), Flaw> {
    if is_right { Ok(()) } else { Err(flaw()) }
}
